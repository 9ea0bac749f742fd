// Gets the page styled. The game's page holds its styles, which saves a round trip, and the others link to theirs.

/** A strict CSP blocks a `<style>`, but not a sheet that a script has made. Safari before 16.4 can't make one. */
function applyHeldStyles() {
  const held = /** @type {HTMLTemplateElement | null} */ (document.querySelector("#styles"))?.content;
  if (!held) return;
  if (!document.adoptedStyleSheets) return document.head.append(...held.querySelectorAll("link"));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(held.querySelector("style")?.textContent ?? "");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

function isStyled() {
  return document.adoptedStyleSheets?.length > 0 || getComputedStyle(document.documentElement).getPropertyValue("--ink") !== "";
}

/** Once the page has loaded, no stylesheet is on its way. */
export async function applyStyles() {
  applyHeldStyles();
  await new Promise((resolve) => {
    function look() {
      if (isStyled() || document.readyState === "complete") resolve(document.removeEventListener("load", look, true));
    }
    document.addEventListener("load", look, true);
    addEventListener("load", resolve);
    look();
  });
  if (!isStyled()) throw new Error("The stylesheet is missing");
}
