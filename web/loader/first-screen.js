// Shows the race as the build drew it, until the game runs.

/** Whether the game is sure to open on the screen that the build drew: no link, no host and nothing stored. */
function isPlainFirstVisit() {
  const [page] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // A page from the cache has its wasm there too, and drawing twice would only delay the game.
  if (location.search || location.hash || parent !== self || page?.transferSize === 0) return false;
  try {
    return ![localStorage, sessionStorage].flatMap(Object.keys).some((key) => key.startsWith("pozitia-initiala"));
  } catch {
    // The game opens with a warning that it can't save.
    return false;
  }
}

/** Says whether it has shown the screen. */
export function showFirstScreen() {
  const drawn = /** @type {HTMLTemplateElement | null} */ (document.querySelector("#first-screen"));
  const isShown = drawn !== null && isPlainFirstVisit();
  if (isShown) document.querySelector(".waiting")?.replaceWith(drawn.content);
  return isShown;
}
