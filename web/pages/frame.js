// frame.html is for platforms that allow an iframe but no script. It hosts the element, with its own options as the
// attributes, and speaks the platform's resize messages.
const game = document.createElement("pozitia-initiala");
game.setAttribute("resize", "h5p canvas");
const known = ["resize", .../** @type {any} */ (customElements.get("pozitia-initiala")).observedAttributes];
for (const [given, value] of new URLSearchParams(location.search)) {
  const name = given.trim().toLowerCase();
  if (known.includes(name) && value.trim()) game.setAttribute(name, value);
}
document.body.append(game);
