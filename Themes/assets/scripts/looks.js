// Shows the artwork in the chosen look. It waits for the other scripts, since it reads the controls that they set.
addEventListener("DOMContentLoaded", () => {
  const root = document.documentElement;
  /** The most device pixels across that a thumbnail fills without looking soft. */
  const thumbnailReach = 280;
  const gray = ["tinted", "dark", "light"];
  /** The artwork that each look is made from, best first. */
  const sources = new Map([
    ["default", ["light"]],
    ["dark", ["dark", "light"]],
    ["clear-light", gray],
    ["clear-dark", gray],
    ["tinted-light", gray],
    ["tinted-dark", gray],
  ]);
  /** `?appearance=` is in links that people have shared, and in the switch of themes that they have copied. */
  const looksByAppearance = new Map([
    ["dark", "dark"],
    ["tinted", "tinted-dark"],
  ]);
  const lookOfAppearance = () => looksByAppearance.get(Gallery.query.get("appearance") ?? "");

  function chosenLook() {
    const look = lookOfAppearance() ?? Gallery.query.get("look") ?? "";
    return sources.has(look) ? look : "default";
  }

  /**
   * @param {HTMLElement} art
   * @param {string} look
   * @param {boolean} isLarge
   */
  function showArt(art, look, isLarge) {
    const wanted = sources.get(look) ?? [];
    const shown = [...wanted, "light", "dark", "tinted"].find((name) => art.dataset[name]) ?? "light";
    // Only iOS makes looks that nobody drew.
    const isAsDrawn = art.hasAttribute("data-underived") && (shown !== wanted[0] || wanted === gray);
    art.dataset.look = isAsDrawn ? "default" : look;
    art.dataset.appearance = shown;
    art.toggleAttribute("data-derived", shown !== wanted[0]);
    const source = art.dataset[isLarge ? `${shown}Original` : shown] ?? "";
    const image = Gallery.one("img", HTMLImageElement, art);
    if (image.getAttribute("src") !== source) image.src = source;
  }

  function showAll() {
    const look = chosenLook();
    // Every width is read before anything changes, so that the page is laid out once.
    const arts = Gallery.all("[data-follows]", HTMLElement).map((art) => ({ art, width: art.offsetWidth }));
    root.dataset.look = look;
    root.dataset.appearance = sources.get(look)?.[0];
    for (const { art, width } of arts) {
      const pinned = art.closest("[data-pins]")?.getAttribute("data-pins");
      showArt(art, pinned ?? look, width * devicePixelRatio > thumbnailReach);
    }
    for (const neighbor of Gallery.all(".neighbor", HTMLElement)) neighbor.dataset.look = look;
    for (const backdrop of Gallery.all("[data-follows-look]", HTMLElement)) backdrop.dataset.backdrop = look;
    for (const tile of Gallery.all("[data-chooses]", HTMLElement)) {
      tile.toggleAttribute("data-chosen", tile.dataset.chooses === look);
    }
  }

  /**
   * The ends of the two tinted ramps, by the same formulas as the `pictures` command.
   * @param {string} tint
   */
  function showTint(tint) {
    const channels = [1, 3, 5].map((start) => Number.parseInt(tint.slice(start, start + 2), 16) / 255);
    /** @param {(channel: number) => number} curve */
    const color = (curve) => `rgb(${channels.map((channel) => Math.round(255 * curve(channel))).join(" ")})`;
    const floor = color((channel) => Math.max(0, 1 - 1.08 * (1 - channel)));
    const ceiling = color((channel) => Math.max(channel - 0.14, 0.4 * channel));
    root.style.setProperty("--tint-floor", floor);
    root.style.setProperty("--tint-ceiling", ceiling);
  }

  const renamed = lookOfAppearance();
  if (renamed && !document.querySelector('[name="appearance"]')) Gallery.change({ appearance: [], look: [renamed] });

  const state = () => [chosenLook(), root.dataset.appearance, root.dataset.size].join();
  let shownState = "";
  let shownTint = "";
  Gallery.follow(() => {
    if (state() !== shownState) showAll();
    shownState = state();
    const tint = Gallery.setting("tint");
    if (tint !== shownTint) showTint(tint);
    shownTint = tint;
    const vision = Gallery.setting("vision");
    if (vision !== root.dataset.vision) root.dataset.vision = vision;
  });
  document.addEventListener("artadded", showAll);

  // A shortcut for the pointer. The keyboard has the switch.
  for (const tile of Gallery.all("[data-chooses]", HTMLElement)) {
    const look = tile.dataset.chooses ?? "default";
    tile.addEventListener("click", () => Gallery.change({ appearance: [], look: look === "default" ? [] : [look] }));
  }
});
