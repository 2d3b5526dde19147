// Passes the chosen tint, mask and size on to the styles.
(() => {
  const root = document.documentElement;

  Gallery.follow(() => {
    // Only a new value is applied, since each restyles every icon.
    const changed = ["tint", "size", "mask"].filter((name) => Gallery.setting(name) !== (root.dataset[name] ?? ""));
    for (const name of changed) {
      root.dataset[name] = Gallery.setting(name);
      root.style.setProperty(`--${name}`, Gallery.setting(name));
    }
  });
  // Paper has no scrolling that would load the rest.
  addEventListener("beforeprint", () => {
    for (const image of document.images) image.loading = "eager";
  });
})();
