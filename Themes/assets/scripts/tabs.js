// Turns snippets that are alternatives into tabs. Without it they stand one below the other.
for (const group of Gallery.all("[data-tabs]", HTMLElement)) {
  const list = Object.assign(document.createElement("div"), { role: "tablist", ariaLabel: group.dataset.tabs });
  const pairs = Gallery.all(".snippet", HTMLElement, group).map((panel) => {
    const tab = Object.assign(document.createElement("button"), { className: "button", role: "tab" });
    tab.textContent = Gallery.one("h3", HTMLElement, panel).textContent;
    Object.assign(panel, { id: `snippet-${panel.dataset.kind}`, role: "tabpanel", ariaLabel: tab.textContent });
    tab.setAttribute("aria-controls", panel.id);
    return { tab, panel };
  });

  /** @param {number} chosen */
  const select = (chosen) => {
    for (const [index, { tab, panel }] of pairs.entries()) {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      panel.hidden = index !== chosen;
    }
  };

  for (const [index, { tab }] of pairs.entries()) {
    tab.addEventListener("click", () => select(index));
    tab.addEventListener("keydown", (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      const chosen = (target + pairs.length) % pairs.length;
      select(chosen);
      pairs[chosen]?.tab.focus();
    });
    list.append(tab);
  }
  group.prepend(list);
  // An xcconfig opens in the way that is in use, which the page puts first.
  const suited = pairs.findIndex(({ panel }) => panel.dataset.kind === group.dataset.opens);
  select(group.dataset.opens === "xcconfig" ? 0 : Math.max(suited, 0));
}
