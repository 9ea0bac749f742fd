// Measures what is on the screen.

export const CONTROLS = ":is(button, select, a, input, textarea):visible:not([aria-hidden=true] *)";

/** Those of the elements that are not wholly on the screen, or that something covers. */
export function outOfView(game, selector) {
  return game.find(selector).evaluateAll((elements) => elements.filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isOnTop = element.contains(document.elementFromPoint((left + right) / 2, bottom - 3));
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || !isOnTop;
  }).map((element) => element.outerHTML.slice(0, 90)));
}

/** Text that sticks out of its button or panel, and a page that scrolls sideways. */
export function spills(game) {
  return game.page.evaluate(() => {
    const boxes = [...document.querySelectorAll(".button:not(.stop), .panel, .bubble, .dialog-body"), document.documentElement];
    boxes.push(...[...document.querySelectorAll("h1")].filter((title) => getComputedStyle(title).overflow === "visible"));
    return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.outerHTML.slice(0, 120));
  });
}

/** As the reader does in the browser's settings. */
export async function setFontSize(page, standard) {
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard, fixed: standard } });
}
