// The form that writes the code for a site's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "./support/game.js";
import { framed, openHost, origin } from "./support/site.js";
import { openTeachersPage, press } from "./support/teachers-page.js";

const snippet = (page) => page.inputValue("[data-field=snippet]");
const source = async (page) => /src="([^"]*)"/.exec(await snippet(page))[1].replaceAll("&amp;", "&");

test("the form starts with the plain race, and Copy takes its code", async () => {
  const page = await openTeachersPage("?view=site", { permissions: ["clipboard-read", "clipboard-write"] });
  assert.equal(await source(page), `${origin}/?embed=1`);
  assert.deepEqual(await (await framed(page)).get("mode", "variant"), ["duel", "1"]);
  await press(page, "copy-snippet");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), await snippet(page));
});

test("the preview and the pasted code show the choices, and a reload keeps them", async () => {
  const page = await openTeachersPage("?view=site");
  await page.fill("[data-field=next]", " www.example.org/jocul-2?a=1&b=2 ");
  await press(page, "offer-computer");
  await press(page, "level-2");
  await page.fill("[data-field=background]", "#ffffff");
  await eventually(() => source(page), /background=ffffff/);
  const code = await snippet(page);
  assert.match(code, /level=2.* name="game-\w+"/);
  assert.equal(new URL(await source(page)).searchParams.get("next"), "https://www.example.org/jocul-2?a=1&b=2");
  for (const game of [await framed(page), await framed(await openHost(code))]) {
    const ground = await game.frame.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.deepEqual([await game.get("mode"), ground, await game.find("[data-error]").count()], ["computer", "rgb(255, 255, 255)", 0]);
  }
  await page.reload();
  assert.equal(await snippet(page), code);
});

test("what is no address is named, and stays out of the code", async () => {
  const page = await openTeachersPage("?view=site");
  for (const text of ["javascript:alert(1)", "jocul doi", '"><b>']) {
    await page.fill("[data-field=next]", text);
    await page.waitForSelector("[data-error]");
    assert.deepEqual([await source(page), await page.isDisabled("[data-action=copy-snippet]")], [`${origin}/?embed=1`, true]);
  }
});
