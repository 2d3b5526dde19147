// Review notes, in the browser's storage. Galleries on one host share that, so each app has its own key.
// biome-ignore lint/correctness/noUnusedVariables: the other scripts of this folder use it.
const Notes = (() => {
  /**
   * @typedef {object} Note
   * @property {string} verdict `approved`, `changes` or empty.
   * @property {string} text
   * @property {string} artwork What the icon looked like when the note was last changed.
   */

  const key = `icon-gallery-notes:${Gallery.one("#verdict, #notes", HTMLElement).dataset.app}`;

  /** @returns {Map<string, Note>} By icon name. Empty where the browser keeps nothing. */
  function read() {
    try {
      return new Map(JSON.parse(localStorage.getItem(key) ?? "[]"));
    } catch {
      return new Map();
    }
  }

  /**
   * @param {Map<string, Note>} notes
   * @returns {boolean} Whether the browser kept them.
   */
  function write(notes) {
    try {
      localStorage.setItem(key, JSON.stringify([...notes]));
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Images are named by their content, so the names of an icon's originals change when it is redrawn.
   * @param {ParentNode} within
   */
  function artworkIn(within) {
    const originals = Gallery.all(".art", HTMLElement, within)[0]?.dataset ?? {};
    return ["light", "dark", "tinted"].map((name) => originals[`${name}Original`]?.split("/").pop()).join();
  }

  /**
   * Calls `follower` now, when another tab writes a note, and on coming back to a page that the browser had kept.
   * @param {() => void} follower
   */
  function follow(follower) {
    for (const type of ["storage", "pageshow"]) addEventListener(type, follower);
    follower();
  }

  return { read, write, artworkIn, follow };
})();
