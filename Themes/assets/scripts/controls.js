// Ties each named control to the query key of that name, and carries the query along links between pages.
(() => {
  const inputs = Gallery.all("input[name]", HTMLInputElement);
  const menus = Gallery.all("select[name]", HTMLSelectElement);

  /** @param {HTMLInputElement | HTMLSelectElement} control */
  function defaultOf(control) {
    if (control instanceof HTMLSelectElement) return "";
    if (control.type !== "radio") return control.defaultValue;
    return inputs.find((input) => input.name === control.name && input.defaultChecked)?.value ?? "";
  }

  /** @param {HTMLInputElement} input */
  function showInput(input) {
    const wanted = Gallery.query.get(input.name) ?? defaultOf(input);
    if (input.type === "radio") {
      const isOffered = inputs.some((other) => other.name === input.name && other.value === wanted);
      input.checked = isOffered ? input.value === wanted : input.defaultChecked;
    } else if (input.value !== wanted) {
      input.value = input.type === "color" && !/^#[\da-f]{6}$/i.test(wanted) ? input.defaultValue : wanted;
    }
  }

  Gallery.follow(() => {
    for (const input of inputs) showInput(input);
    for (const menu of menus) {
      menu.value = Gallery.query.get(menu.name) ?? "";
      if (menu.selectedIndex < 0) menu.value = "";
    }
  });

  for (const control of [...inputs, ...menus]) {
    const isDragged = control.type === "range" || control.type === "color";
    /** @param {boolean} isFinal */
    const store = (isFinal) =>
      Gallery.change({ [control.name]: control.value === defaultOf(control) ? [] : [control.value] }, isFinal);
    control.addEventListener("input", () => store(!isDragged));
    if (isDragged) control.addEventListener("change", () => store(true));
  }

  // A form only keeps its radio buttons apart from others of the same name.
  document.addEventListener("submit", (event) => event.preventDefault());

  // A link gets the query just before it is used, which spares rewriting a thousand of them on each key press.
  for (const type of ["pointerdown", "focusin", "click"]) {
    document.addEventListener(type, ({ target }) => {
      const link = target instanceof Element && target.closest("[data-keeps-state]");
      if (link instanceof HTMLAnchorElement) link.search = Gallery.query.toString();
    });
  }
})();
