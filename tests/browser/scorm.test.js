import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { replyWith } from "../../tools/server.js";
import { eventually } from "./support/game.js";
import { Moodle } from "./support/moodle.js";
import { framed, newPage, server } from "./support/site.js";

const files = unzipSync(readFileSync("dist/pozitia-initiala-scorm.zip"));

/** A platform with scorm-again's runtime. `stored` is what it kept from the pupil's last visit. */
async function openCourse(stored = {}) {
  const platform = `<script src="runtime.js"></script><script>
    API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify(stored)});
    refused = [];
    const set = API.LMSSetValue.bind(API);
    API.LMSSetValue = (name, value) => (set(name, value) === "true" ? "true" : refused.push(name) && "false");
  </script><iframe src="course/index.html" width="900" height="600"></iframe>`;
  const own = { "/": platform, "/runtime.js": readFileSync("node_modules/scorm-again/dist/scorm12.js") };
  const page = await newPage();
  await page.goto(await server((path) => replyWith(path === "/" ? "platform.html" : path, own[path] ?? files[path.replace("/course/", "")])));
  const game = await framed(await (await page.waitForSelector("iframe")).contentFrame());
  const report = () => page.evaluate(() => [window.API.cmi.core.lesson_status, window.API.cmi.core.score.raw, ...window.refused]);
  const leave = async () => {
    await page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
    await page.waitForFunction(() => window.API.isTerminated());
    return page.evaluate(() => window.API.renderCMIToJSONObject().cmi).then(({ suspend_data, core }) => ({ suspend_data, core: { lesson_status: core.lesson_status, score: core.score } }));
  };
  return { game, report, leave };
}

test("the manifest is SCORM 1.2 and lists exactly the package's files", () => {
  const manifest = Buffer.from(files["imsmanifest.xml"]).toString();
  assert.match(manifest, /<schemaversion>1\.2<.*adlcp:scormtype="sco" href="index\.html"/s);
  const listed = [...manifest.matchAll(/<file href="(.*?)"/g)].map(([, name]) => name);
  assert.deepEqual(["imsmanifest.xml", ...listed].sort(), Object.keys(files).sort());
});

test("the course scores each variant, resumes mid-game on another device, and completes after the fourth", async () => {
  const first = await openCourse();
  assert.deepEqual([await first.game.get("mode", "variant", "turn"), await first.report()], [["solo", "1", "white"], ["incomplete", ""]]);
  await first.game.finish();
  await eventually(first.report, ["incomplete", "25"]);
  await first.game.click("next", "hint");
  await first.game.play("h1g3");
  await eventually(() => first.game.page.evaluate(() => window.API.cmi.suspend_data), /h1g3/);

  const { game, report } = await openCourse(await first.leave());
  assert.deepEqual([await game.get("variant"), await game.marked("last"), await game.button("review").count()], ["2", "g3 h1", 0]);
  for (const expected of [["incomplete", "41.67"], ["incomplete", "66.67"], ["completed", "91.67"]]) {
    await game.finish();
    await eventually(report, expected);
    await game.click("next");
  }
  assert.equal(await game.frame.evaluate(() => localStorage.length), 0);
});

test("scorm-again accepts all that is sent again after a commit has thrown", async () => {
  const { game, report } = await openCourse({ suspend_data: JSON.stringify({ stars: [0, 3, 3, 2], record: "" }), core: { lesson_status: "incomplete", score: { raw: "66.67" } } });
  await game.page.evaluate(() => {
    const commit = window.API.LMSCommit.bind(window.API);
    window.API.LMSCommit = () => {
      window.API.LMSCommit = commit;
      throw new Error("The network is down");
    };
  });
  await game.finish();
  await game.find("[data-notice]").waitFor();
  await game.find("[data-notice]").waitFor({ state: "detached" });
  assert.deepEqual(await report(), ["completed", "91.67"]);
});

async function launch(moodle, settings) {
  const [page, answeredBefore] = [await newPage(settings), moodle.answered];
  await page.goto(await server(moodle.answer));
  const course = await (await page.waitForSelector("iframe")).contentFrame();
  const hide = () => course.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const leave = async () => {
    await page.evaluate(() => {
      window.isLeaving = true;
      document.querySelector("iframe").remove();
    });
    await eventually(() => moodle.answered - answeredBefore, await page.evaluate(() => window.commitsSent));
  };
  return { game: await framed(course), course, hide, leave };
}

const withStars = (stars, status = "incomplete", score = "75") => ({
  "cmi.suspend_data": JSON.stringify({ version: 2, stars, record: "" }),
  "cmi.core.lesson_status": status,
  "cmi.core.score.raw": score,
});

test("on a slow Moodle no move waits for the server, and the package asks for nothing that it lacks", async () => {
  const moodle = new Moodle(files, { stored: withStars([0, 3, 3, 3]), delay: 1000 });
  const { game } = await launch(moodle, { serviceWorkers: "allow" });
  await game.play("b1c3 c3b1 b1c3 c3b1");
  await eventually(() => game.panels("moves").then(([white]) => white), "4");
  assert.equal(moodle.commits, 0);
  await game.finish();
  await eventually(() => moodle.grade, ["completed", "83.33"]);
  assert.deepEqual([moodle.commits, moodle.missing, await game.button("homework").count()], [1, [], 0]);
});

test("a game in progress is committed on a slow timer", async () => {
  const moodle = new Moodle(files, { stored: withStars([0, 3, 3, 3]) });
  const hurry = "{ const timer = setTimeout; setTimeout = (task, delay) => timer(task, delay >= 60000 ? 1000 : delay) }";
  await (await launch(moodle, { init: hurry })).game.play("b1c3");
  await eventually(() => moodle.stored["cmi.suspend_data"], /b1c3/);
});

test("a commit that fails is told to the pupil, and sent again in full", async () => {
  const moodle = new Moodle(files, { stored: withStars([0, 3, 3, 3]), failures: 1 });
  const { game } = await launch(moodle);
  await game.finish();
  await game.find("[data-notice]").waitFor();
  await game.find("[data-notice]").waitFor({ state: "detached" });
  assert.deepEqual([moodle.grade, JSON.parse(moodle.stored["cmi.suspend_data"]).stars], [["completed", "100"], [3, 3, 3, 3]]);
});

test("a failure that the platform doesn't report is mended by leaving and coming back", async () => {
  const moodle = new Moodle(files, { stored: withStars([0, 3, 3, 3]), failures: 1 });
  const { game, leave } = await launch(moodle);
  await game.page.evaluate(() => (window.isLeaving = true));
  await game.finish();
  await eventually(() => moodle.commits, 1);
  await leave();
  await eventually(() => JSON.parse(moodle.stored["cmi.suspend_data"]).stars, [3, 3, 3, 3]);
  assert.deepEqual(moodle.grade, ["incomplete", "75"]);
  await launch(moodle);
  await eventually(() => moodle.grade, ["completed", "100"]);
});

test("a grade doesn't fall where the player has dropped the stars", async () => {
  const moodle = new Moodle(files, { stored: { "cmi.core.lesson_status": "completed", "cmi.core.score.raw": "100" } });
  await (await launch(moodle)).game.finish();
  await eventually(() => [moodle.grade, JSON.parse(moodle.stored["cmi.suspend_data"]).stars], [["completed", "100"], [3, 0, 0, 0]]);
});

for (const preview of [{ "cmi.core.lesson_mode": "browse" }, { "cmi.core.lesson_mode": "review" }, { "cmi.core.credit": "no-credit" }]) {
  test(`a visit with ${Object.values(preview)} changes nothing, and says so`, async () => {
    const stored = { ...withStars([0, 3, 3, 3]), ...preview };
    const moodle = new Moodle(files, { stored: { ...stored } });
    const { game, hide, leave } = await launch(moodle);
    await game.finish();
    assert.equal(await game.find("[data-notice]").count(), 1);
    await hide();
    await leave();
    assert.deepEqual(moodle.stored, stored);
  });
}

test("a first look in browse mode doesn't complete the course", async () => {
  const moodle = new Moodle(files, { stored: { "cmi.core.lesson_mode": "browse" } });
  await (await launch(moodle)).leave();
  await eventually(() => moodle.grade, ["browsed", undefined]);
});

test("a pupil is told when the platform won't start", async () => {
  const { game } = await launch(new Moodle(files, { initializes: false }));
  assert.match(await game.text("[data-notice]"), /nu îți înregistrează/);
});

test("a page that comes back by Back goes on recording", async () => {
  const moodle = new Moodle(files);
  const { game, course } = await launch(moodle);
  await course.evaluate(() => ["pagehide", "pageshow"].forEach((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))));
  await game.finish();
  await eventually(() => moodle.grade, ["incomplete", "25"]);
});

for (const [version, sample] of Object.entries(JSON.parse(readFileSync("tests/data/suspend-data.json", "utf8")))) {
  test(`progress of version ${version} resumes mid-game, with its stars on show, and says what is missing`, async () => {
    const { game } = await launch(new Moodle(files, { stored: { "cmi.suspend_data": JSON.stringify(sample) } }));
    const labels = await game.find("[data-action^=variant-]").evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel));
    assert.deepEqual([await game.marked("last"), labels], ["g3 h1", ["Varianta 1, 3 stele", "Varianta 2", "Varianta 3, 2 stele", "Varianta 4"]]);
    await game.click("variant-4");
    await game.finish();
    assert.equal(await game.button("next").innerText(), "Varianta 2");
  });
}

test("a hint before the first move, the clock and the pupil's language outlast the visit", async () => {
  const moodle = new Moodle(files);
  const first = await launch(moodle);
  await first.game.button("time").selectOption("60");
  await first.game.click("lang-en", "hint");
  await eventually(() => first.hide().then(() => moodle.stored["cmi.suspend_data"]), /help=1/);

  const second = await launch(moodle);
  assert.equal(await second.game.button("hint").innerText(), "Hint");
  await second.game.play("b1c3");
  await eventually(() => second.hide().then(() => moodle.stored["cmi.suspend_data"]), /help=1,0,0,0&used=([2-9]|\d\d),/);
  assert.match((await (await launch(moodle)).game.panels("clock"))[0], /^0:(5[0-8]|[0-4]\d)$/);
});

test("the course speaks the language of the platform's page", async () => {
  const { game } = await launch(new Moodle(files, { language: "en-GB" }));
  assert.equal(await game.button("hint").innerText(), "Hint");
});

test("every half-done variant outlasts the visit, and one that is restarted or finished does not come back", async () => {
  const first = await openCourse();
  await first.game.click("variant-3");
  await first.game.play("a1b3");
  await first.game.click("variant-2");
  await first.game.play("h1g3");
  await first.game.click("variant-4");
  await eventually(() => first.game.page.evaluate(() => JSON.parse(window.API.cmi.suspend_data).record), /^variant=4/);

  const second = await openCourse(await first.leave());
  await eventually(() => second.game.get("variant"), "4");
  await second.game.click("variant-3");
  assert.equal(await second.game.marked("last"), "a1 b3");
  await second.game.finish();
  await second.game.click("variant-2");
  assert.equal(await second.game.marked("last"), "g3 h1");
  await second.game.click("restart", "variant-1");
  await eventually(() => second.game.page.evaluate(() => JSON.parse(window.API.cmi.suspend_data).record), /^variant=1/);
  assert.deepEqual(JSON.parse((await second.leave()).suspend_data).waiting, []);
});
