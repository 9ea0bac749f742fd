// The example lesson moves on to its second part when the button after variant 4 is pressed.
document.querySelector("pozitia-initiala")?.addEventListener("next-game", () => {
  const [game, after] = [document.getElementById("game"), document.getElementById("after")];
  const test = document.createElement("pozitia-initiala");
  test.setAttribute("mode", "memory");
  game?.remove();
  after?.removeAttribute("hidden");
  after?.append(test);
  after?.focus();
});
