import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { replyWith } from "../../tools/server.js";
import { eventually } from "./support/game.js";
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

test("a pupil's link asks for the game's public address", async () => {
  const { game } = await openCourse();
  await game.finish();
  await game.click("homework");
  assert.match(await game.text("[role=dialog]"), /adresă publică/);
});
