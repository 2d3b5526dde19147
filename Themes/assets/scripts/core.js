// What the other scripts share. They are classic scripts, since a page on disk may not load modules.
// A view's state lives in the URL's query, so that it can be shared and survives a reload.
// biome-ignore lint/correctness/noUnusedVariables: the other scripts use it.
const Gallery = (() => {
  const query = new URLSearchParams(location.search);
  /** @type {(() => void)[]} */
  const followers = [];

  document.documentElement.classList.add("scripted");

  /**
   * @template {Element} T
   * @param {string} selector
   * @param {new () => T} type
   * @param {ParentNode} within
   * @returns {T[]}
   */
  function all(selector, type, within = document) {
    return [...within.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));
  }

  /**
   * @template {Element} T
   * @param {string} selector
   * @param {new () => T} type
   * @param {ParentNode} within
   * @returns {T}
   */
  function one(selector, type, within = document) {
    const element = within.querySelector(selector);
    if (element instanceof type) return element;
    throw new Error(`The page has no ${selector}.`);
  }

  /**
   * The value of the page's control of that name, which has rejected whatever nonsense the URL holds.
   * @param {string} name
   */
  function setting(name) {
    const control = document.querySelector(`[name="${name}"]:is(:checked, :not([type="radio"]))`);
    return control instanceof HTMLInputElement || control instanceof HTMLSelectElement ? control.value : "";
  }

  /**
   * Sets each key's values, and an empty list removes the key.
   * @param {Record<string, string[]>} changes
   * @param {boolean} isFinal False while a slider moves, since Safari limits how often the URL may change.
   */
  function change(changes, isFinal = true) {
    for (const [key, values] of Object.entries(changes)) {
      query.delete(key);
      for (const value of values) query.append(key, value);
    }
    for (const follower of followers) follower();
    if (!isFinal) return;
    const url = new URL(location.href);
    url.search = query.toString();
    history.replaceState(null, "", url);
  }

  /**
   * Calls `follower` now and after each change.
   * @param {() => void} follower
   */
  function follow(follower) {
    followers.push(follower);
    follower();
  }

  /**
   * Whether a key press is meant for the page, rather than for a field or the browser.
   * @param {KeyboardEvent} event
   * @param {string} fields The elements that have their own use for the key.
   */
  function isShortcut(event, fields) {
    const isInField = event.target instanceof Element && event.target.closest(fields) !== null;
    return !(isInField || event.metaKey || event.ctrlKey || event.altKey || event.defaultPrevented);
  }

  /**
   * Shows an element's `data-words`, with numbers in place of %1 and %2.
   * @param {HTMLElement} element
   * @param {number[]} numbers
   */
  function say(element, ...numbers) {
    const text = (element.dataset.words ?? "").replace(/%(\d)/g, (_, place) => String(numbers[place - 1]));
    if (element.textContent !== text) element.textContent = text;
  }

  return { query, all, one, setting, change, follow, isShortcut, say };
})();
