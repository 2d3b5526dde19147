// Moves the divider or the blend of a pair of pictures, by its slider or by dragging across the picture.
(() => {
  const root = document.documentElement;

  Gallery.follow(() => {
    root.dataset.mode = Gallery.setting("mode");
  });

  for (const pair of Gallery.all("[data-stacks]", HTMLElement)) {
    const slider = Gallery.one(".amount", HTMLInputElement, pair);
    const sides = Gallery.one(".sides", HTMLElement, pair);
    const show = () => pair.style.setProperty("--amount", `${slider.value}%`);

    /** @param {PointerEvent} event */
    const drag = (event) => {
      if (event.buttons !== 1 || root.dataset.mode !== "slider") return;
      const box = sides.getBoundingClientRect();
      slider.valueAsNumber = (100 * (event.clientX - box.left)) / box.width;
      sides.setPointerCapture(event.pointerId);
      show();
    };

    slider.addEventListener("input", show);
    sides.addEventListener("pointerdown", drag);
    sides.addEventListener("pointermove", drag);
    show();
  }
})();
