// Picking icons, and the view that shows them side by side and on mock Home Screens.
(() => {
  const iconsInTray = 6;
  const appsInRow = 4;
  const leastOnScreen = 8;
  const mostOnScreen = 24;
  const dialog = Gallery.one("#compare", HTMLDialogElement);
  const cards = new Map(Gallery.all(".card", HTMLElement).map((card) => [card.dataset.name, card]));
  const boxes = Gallery.all(".pick", HTMLInputElement);
  const neighbors = Gallery.all("#neighbors", HTMLTemplateElement).flatMap(({ content }) => [...content.children]);

  /** @param {string} id */
  const part = (id) => Gallery.one(`#${id}`, HTMLElement);
  const pickedNames = () => [...new Set(Gallery.query.getAll("pick"))].filter((name) => cards.has(name));

  /** @param {HTMLElement} card */
  const artOf = (card) => Gallery.one(".art", HTMLElement, card).cloneNode(true);

  /** @param {HTMLElement} card */
  function labelled(card) {
    const item = document.createElement("li");
    const label = document.createElement("span");
    label.textContent = Gallery.one("h3", HTMLElement, card).textContent;
    item.append(artOf(card), label);
    return item;
  }

  /** @param {HTMLElement[]} picked */
  function showTray(picked) {
    document.documentElement.toggleAttribute("data-picking", picked.length > 0);
    part("tray").hidden = picked.length === 0;
    part("tray-icons").replaceChildren(...picked.slice(-iconsInTray).map(artOf));
    Gallery.say(part("tray-count"), picked.length);
  }

  /**
   * With nothing picked, the Home Screens show the icons that are in view.
   * @param {HTMLElement[]} picked
   */
  function fillDialog(picked) {
    part("compare-hint").hidden = picked.length > 0;
    part("lineup-section").hidden = picked.length === 0;
    part("lineup").replaceChildren(
      ...picked.map((card) => {
        const item = labelled(card);
        item.append(Object.assign(document.createElement("small"), { textContent: card.dataset.weight ?? "" }));
        item.append(...Gallery.all(".lacks", HTMLElement, card).map((mark) => mark.cloneNode(true)));
        return item;
      }),
    );
    const inView = [...cards.values()].filter((card) => !card.hidden).slice(0, mostOnScreen);
    for (const screen of Gallery.all(".screen", HTMLElement)) {
      const apps = (picked.length > 0 ? picked : inView).map(labelled);
      for (const app of apps) app.className = "app";
      const lacking = Math.max(leastOnScreen, Math.ceil(apps.length / appsInRow) * appsInRow) - apps.length;
      screen.replaceChildren(...apps, ...neighbors.slice(0, lacking).map((neighbor) => neighbor.cloneNode(true)));
    }
  }

  let shownNames = "";
  Gallery.follow(() => {
    const names = pickedNames();
    const picked = names.flatMap((name) => cards.get(name) ?? []);
    if (JSON.stringify(names) !== shownNames) {
      shownNames = JSON.stringify(names);
      for (const box of boxes) box.checked = names.includes(box.value);
      showTray(picked);
    }
    if (Gallery.query.get("view") !== "compare") {
      dialog.close();
    } else if (!dialog.open) {
      fillDialog(picked);
      dialog.showModal();
      document.dispatchEvent(new Event("artadded"));
    }
  });

  for (const box of boxes) {
    box.addEventListener("change", () => {
      const others = pickedNames().filter((name) => name !== box.value);
      Gallery.change({ pick: box.checked ? [...others, box.value] : others });
    });
  }
  for (const button of Gallery.all("[data-opens-compare]", HTMLElement)) {
    button.addEventListener("click", () => Gallery.change({ view: ["compare"] }));
  }
  part("unpick").addEventListener("click", () => Gallery.change({ pick: [] }));
  part("close-compare").addEventListener("click", () => Gallery.change({ view: [] }));
  // Escape closes the dialog by itself.
  dialog.addEventListener("close", () => dialog.open || Gallery.change({ view: [] }));
})();
