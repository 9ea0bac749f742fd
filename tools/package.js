// Turns Trunk's release build into the finished site, in dist/.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { bundleScript, bundleStyle } from "./package/bundle.js";
import { sealed, serviceWorker } from "./package/offline.js";
import { siteOwnersPages, classroomPages } from "./package/pages.js";
import { scormPackage } from "./package/scorm.js";
import { TEACHERS, singleFile, site, wasmAsScript } from "./package/site.js";
import { cutTypeface, typefaceLicence } from "./package/typeface.js";
import { optimiseWasm } from "./package/wasm.js";

/** @param {import("./package/site.js").Files} texts */
const sealAll = (texts) => Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, sealed(name, text)]));

const common = { faces: await cutTypeface(), guard: bundleScript("web/guard.js", { target: "es5" }) };

/**
 * @param {string} page Trunk's build of it is in target/site/.
 * @param {string} binary
 * @param {string} style
 */
function partsOf(page, binary, style) {
  const folder = resolve("target/site", page);
  return {
    ...common,
    html: readFileSync(join(folder, "index.html"), "utf8"),
    wasm: optimiseWasm(join(folder, `${binary}_bg.wasm`)),
    style: bundleStyle(style),
    loader: bundleScript("web/loader.js", { alias: { "wasm-glue": join(folder, `${binary}.js`) } }),
  };
}

const [parts, teachersParts] = [partsOf("index", "pozitia-initiala", "style.css"), partsOf("teacher", "teacher", "teacher.css")];
const { page, packagedPage, hashed, wasmName } = site(parts);
const teachers = site(teachersParts, TEACHERS);
const teachersPage = sealAll({ "teacher.html": teachers.page });
const icons = Object.fromEntries(["icon-192.png", "icon-512.png", "icon-maskable.png"].map((name) => [name, readFileSync(`assets/${name}`)]));
const smallIcon = { "icon-192.png": icons["icon-192.png"] };
const wasmScript = { [`${wasmName}.js`]: wasmAsScript(parts.wasm) };
const licence = { "LICENSE.txt": `${readFileSync("LICENSE", "utf8")}\n\n${typefaceLicence()}` };
const offlineTexts = sealAll({
  "index.html": page,
  "manifest.webmanifest": readFileSync("web/manifest.webmanifest"),
  "embed.js": bundleScript("web/embed/element.js"),
  ...classroomPages(),
});
const files = {
  ...hashed,
  ...wasmScript,
  ...icons,
  ...offlineTexts,
  ...siteOwnersPages(),
  "service-worker.js": serviceWorker(hashed, { ...offlineTexts, ...smallIcon }),
  "pozitia-initiala.html": singleFile(parts, icons["icon-192.png"]),
  ...teachers.hashed,
  ...teachersPage,
  [`${teachers.wasmName}.js`]: wasmAsScript(teachersParts.wasm),
  "teacher-worker.js": serviceWorker(teachers.hashed, { ...teachersPage, ...smallIcon }),
  "pozitia-initiala-teacher.html": singleFile(teachersParts, icons["icon-192.png"]),
  "pozitia-initiala-scorm.zip": scormPackage({ "index.html": packagedPage, ...hashed, ...wasmScript, ...smallIcon, ...licence }),
  ...licence,
};

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const [name, content] of Object.entries(files)) writeFileSync(join("dist", name), content);
