import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { eventually } from "./support/game.js";
import { PHONE, framed, newPage, open, openHost, origin, visit } from "./support/site.js";

const BLACK_ALONE = "fen=rkbbqnnr/8/8/8/8/8/8/8";
const field = (game, name) => game.find(`[name=${name}]`);

/** The sizes of a PDF's pages, in millimetres. */
async function printedPages(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  return [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)/g)].map((box) => box.slice(1).map((points) => Math.round((points * 25.4) / 72)).join("×"));
}

test("the editor shows par at once, warns of an unfair race, and says why a position can't be played", async () => {
  const game = await open("", PHONE);
  await game.click("menu", "adults", "editor");
  await field(game, "fen").fill("8/8/2n5/8/8/1R6/8/8 w - - 0 1");
  await eventually(() => game.panels("par"), ["2", "1"]);
  assert.match(await game.text(".bubble"), /nu este echilibrată: negrul/);
  await game.drag("b3", "b6");
  assert.match(await game.text("[data-error]"), /Turnul alb de pe b6 este în jumătatea greșită/);
  assert.equal(await game.button("play").getAttribute("aria-disabled"), "true");
  await game.drag("b6", "[data-tray=x]");
  await game.place("B", 3);
  await eventually(() => game.panels("par"), ["1", "1"]);
  assert.doesNotMatch(await game.text(".bubble"), /echilibrată/);
  await game.button("time").selectOption("180");
  await game.click("mode-computer", "allow-hints", "play");
  assert.deepEqual([await game.get("fen", "mode"), await game.panels("clock"), await game.button("hint").count()], [["8/8/2n5/8/8/B7/8/8", "computer"], ["3:00", "3:00"], 0]);
});

test("a position is shared as a link, as a QR code that decodes to it, and as embed code that runs", async () => {
  const game = await open("mode=editor&variant=4&time=60&lang=en", { permissions: ["clipboard-read", "clipboard-write"] });
  const fen = await game.get("fen");
  await game.click("share", "copy-link");
  await eventually(() => game.text(".copyable:has(:focus) [role=status]"), "Copied!");
  const link = await game.page.evaluate(() => navigator.clipboard.readText());
  await game.click("view-site", "offer-homework");
  const code = await game.page.inputValue("[data-field=snippet]");
  await game.click("view-homework");
  await game.click("enlarge");
  const { data, width, height } = PNG.sync.read(await game.find("[data-qr]").screenshot());
  assert.deepEqual([jsQR(new Uint8ClampedArray(data), width, height).data, height > 650], [link, true]);
  for (const shared of [await visit(await newPage(), link), await framed(await openHost(code))]) {
    assert.deepEqual([await shared.get("fen", "mode"), await shared.panels("clock")], [[fen, "duel"], ["1:00", "1:00"]]);
  }
});

test("where the clipboard is blocked, the text is selected", async () => {
  const game = await open("tasks=variant-1&mode=solo", { init: () => navigator.clipboard && (navigator.clipboard.writeText = () => Promise.reject(new Error("blocked"))) });
  await game.click("menu", "adults", "teacher", "copy-link");
  await eventually(() => game.text(".copyable:has(:focus) [role=status]"), /selectat/);
  assert.equal(await field(game, "link").evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)), `${origin}/?tasks=variant-1&mode=solo`);
});

test("a copy on a disk asks once for a public address", async () => {
  const game = await open("tasks=variant-1&mode=solo", { at: pathToFileURL("dist/pozitia-initiala.html").href });
  await game.click("menu", "adults", "teacher");
  await field(game, "address").fill("my computer");
  await game.click("save-address");
  assert.deepEqual([await field(game, "address").inputValue(), await field(game, "link").count()], ["my computer", 0]);
  await field(game, "address").fill("school.example/chess/");
  await game.click("save-address");
  await game.page.reload();
  assert.equal(await field(game, "link").inputValue(), "https://school.example/chess/?tasks=variant-1&mode=solo");
});

test("homework opens at its result with the review at hand, and leaves the teacher's own data alone", async () => {
  const pupil = await open("mode=solo", PHONE);
  await pupil.click("hint");
  await pupil.finish();
  await pupil.click("menu", "homework");
  const link = await field(pupil, "link").inputValue();

  const teacher = await open();
  await teacher.play("b1c3");
  const stored = () => teacher.page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  await visit(teacher.page, link);
  assert.equal(await teacher.get("result"), "solved");
  assert.match(await teacher.text(".result"), /8 mutări.*1 indiciu/s);
  await teacher.click("review");
  await eventually(() => teacher.find("[data-waste='0']").count(), 8);
  assert.equal(await stored(), before);
});

test("the position on the board becomes an A4 page of tasks, with an answer key on its own page", async () => {
  const worksheetOf = async (query) => {
    const game = await open(query);
    await game.click("menu", "adults", "teacher", "view-print", "sheet-notation");
    await game.find(".sheet:nth-child(2) .task li").first().waitFor();
    return game;
  };
  for (const query of ["variant=3&theme=dark&lang=en", "mode=editor&variant=4", "fen=8/1n3b2/1b1r2q1/kn3r2/KN3R2/1B1R2Q1/1N3B2/8"]) {
    assert.deepEqual(await printedPages((await worksheetOf(query)).page), ["210×297", "210×297"], query);
  }
  const game = await worksheetOf(BLACK_ALONE);
  const lines = (sheet) => game.find(`.sheet:nth-child(${sheet}) .task:last-child li`).allTextContents();
  assert.deepEqual(await lines(1), Array(8).fill(""));
  const answer = (await lines(2)).join(" ");
  assert.match(answer, /^([RDTNC][a-h][5-8]–[a-h][5-8] ?){8}$/);
  await visit(game.page, `${origin}/?${BLACK_ALONE}`);
  await game.play(answer);
  assert.equal(await game.get("result"), "solved");
});

for (const [lang, limit] of [["ro", /Nimic nu arată însă cine a lucrat/], ["en", /nothing shows who did the work/]]) {
  test(`the teacher's guide in ${lang} fits the two sides of a sheet, and says what a report can't prove`, async () => {
    const { page } = await open(`lang=${lang}`).then(async (game) => (await game.click("menu", "adults", "teacher", "guide"), game));
    await page.waitForURL(/\.html$/, { waitUntil: "load" });
    assert.match(await page.textContent("main"), limit);
    assert.deepEqual(await printedPages(page), ["210×297", "210×297"]);
  });
}

test("the editor takes a pasted link, and offers to take the pawns off a Chess960 start", async () => {
  const game = await open("mode=editor");
  await field(game, "fen").fill("https://lichess.org/editor/bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN_w_KQkq_-_0_1?color=white");
  assert.match(await game.text("[data-error]"), /pion/);
  await game.click("remove-pawns");
  assert.deepEqual([await game.get("fen"), await game.find("[data-error]").count()], ["bqnbrkrn/8/8/8/8/8/8/BQNBRKRN", 0]);
});
