// The Copy button of each snippet.
(() => {
  const noticeMilliseconds = 1600;

  /**
   * Without HTTPS there is no clipboard API. The text is then selected, and stays so if even that copy fails.
   * @param {HTMLElement} code
   * @returns {Promise<boolean>}
   */
  async function copy(code) {
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      return true;
    } catch {
      getSelection()?.selectAllChildren(code);
      return document.execCommand("copy");
    }
  }

  for (const snippet of Gallery.all(".snippet", HTMLElement)) {
    const button = Gallery.one("[data-copy]", HTMLElement, snippet);
    const label = Gallery.one("[aria-live]", HTMLElement, button);
    const restingWords = label.textContent;
    let timer = 0;
    button.addEventListener("click", async () => {
      const isCopied = await copy(Gallery.one("pre code", HTMLElement, snippet));
      label.textContent = (isCopied ? button.dataset.done : button.dataset.failed) ?? "";
      button.toggleAttribute("data-copied", isCopied);
      clearTimeout(timer);
      timer = setTimeout(() => {
        label.textContent = restingWords;
        button.removeAttribute("data-copied");
      }, noticeMilliseconds);
    });
  }
})();
