// Shows the artwork in the chosen appearance, tint, mask and size.
(() => {
  const root = document.documentElement;

  /**
   * An icon that lacks the appearance stays in view, and is marked.
   * @param {HTMLElement} art
   * @param {string} appearance
   */
  function showAppearance(art, appearance) {
    const shown = [appearance, "light", "dark", "tinted"].find((name) => art.dataset[name]) ?? appearance;
    art.toggleAttribute("data-lacking", shown !== appearance && appearance !== "light");
    art.dataset.appearance = shown;
    // A thumbnail would look soft where icons are large.
    const isLarge = art.closest('.lineup, :is([data-size="4"], [data-few]) .tile') !== null;
    const source = art.dataset[isLarge ? `${shown}Original` : shown] ?? "";
    const image = Gallery.one("img", HTMLImageElement, art);
    if (image.getAttribute("src") !== source) image.src = source;
  }

  function showAll() {
    for (const art of Gallery.all("[data-follows]", HTMLElement))
      showAppearance(art, root.dataset.appearance ?? "light");
  }

  Gallery.follow(() => {
    // Only a new value is applied, since each restyles every icon.
    const changed = ["appearance", "tint", "size", "mask"].filter(
      (name) => Gallery.setting(name) !== (root.dataset[name] ?? ""),
    );
    for (const name of changed) {
      root.dataset[name] = Gallery.setting(name);
      root.style.setProperty(`--${name}`, Gallery.setting(name));
    }
    if (changed.includes("appearance") || changed.includes("size")) showAll();
  });
  document.addEventListener("artadded", showAll);
  // Paper has no scrolling that would load the rest.
  addEventListener("beforeprint", () => {
    for (const image of document.images) image.loading = "eager";
  });
})();
