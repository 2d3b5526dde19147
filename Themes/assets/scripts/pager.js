// The arrow keys lead to the previous and the next icon.
document.addEventListener("keydown", (event) => {
  const relation = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  if (!relation || event.shiftKey || !Gallery.isShortcut(event, "input, select, pre")) return;
  Gallery.all(`a[rel="${relation}"]`, HTMLElement)[0]?.click();
});
