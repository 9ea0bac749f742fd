// The example site counts the stars once its course is complete, and moves on to its second part at `next-game`.
const [game, after, stars] = ["game", "after", "stars"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const course = /** @type {HTMLElement} */ (game.querySelector("pozitia-initiala"));

course.addEventListener("complete", (event) => {
  /** @type {{ stars: number }[]} */
  const results = /** @type {CustomEvent} */ (event).detail.results;
  stars.textContent = `Ai strâns ${results.reduce((sum, result) => sum + result.stars, 0)} stele din ${3 * results.length}.`;
});

course.addEventListener("next-game", () => {
  const test = document.createElement("pozitia-initiala");
  test.setAttribute("mode", "memory");
  for (const name of ["accent", "background", "squares"]) test.setAttribute(name, course.getAttribute(name) ?? "");
  game.remove();
  after.hidden = false;
  after.append(test);
  after.focus();
});
