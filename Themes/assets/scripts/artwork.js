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
    if (art.dataset.appearance === shown) return;
    art.dataset.appearance = shown;
    Gallery.one("img", HTMLImageElement, art).src = art.dataset[shown] ?? "";
  }

  /**
   * @param {string} name
   * @param {(value: string) => void} apply Runs only for a new value, since each restyles every icon.
   */
  function followSetting(name, apply) {
    Gallery.follow(() => {
      const value = Gallery.setting(name);
      if (value === "" || value === root.dataset[name]) return;
      root.dataset[name] = value;
      apply(value);
    });
  }

  followSetting("appearance", (appearance) => {
    for (const art of Gallery.all("[data-follows]", HTMLElement)) showAppearance(art, appearance);
  });
  for (const name of ["tint", "size", "mask"]) {
    followSetting(name, (value) => root.style.setProperty(`--${name}`, value));
  }
})();
