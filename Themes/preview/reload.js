// Reloads a previewed page after each build. Filters live in the URL, so only the scroll position needs carrying.
(() => {
  const pollMilliseconds = 250;
  const version = document.currentScript?.dataset.version;
  const scrollKey = `icon-gallery-scroll:${location.pathname}`;
  // The error page has nothing to scroll, and must not make the gallery forget where it was.
  const keepsScroll = !document.documentElement.hasAttribute("data-preview-error");

  function restoreScroll() {
    const saved = sessionStorage.getItem(scrollKey);
    if (saved === null) return;
    sessionStorage.removeItem(scrollKey);
    scrollTo({ top: Number(saved), behavior: "instant" });
  }

  /** @returns {Promise<string | undefined>} The server's version, or ours while the server is away. */
  async function latestVersion() {
    try {
      const response = await fetch("/.preview/version", { cache: "no-store" });
      return response.ok ? (await response.text()).trim() : version;
    } catch {
      return version;
    }
  }

  async function poll() {
    history.scrollRestoration = "auto";
    if ((await latestVersion()) === version) {
      setTimeout(poll, pollMilliseconds);
      return;
    }
    if (keepsScroll) sessionStorage.setItem(scrollKey, String(scrollY));
    // The browser would put the gallery back where the error page was, at the top.
    history.scrollRestoration = "manual";
    location.reload();
  }

  addEventListener("load", () => {
    if (keepsScroll) restoreScroll();
    setTimeout(poll, pollMilliseconds);
  });
})();
