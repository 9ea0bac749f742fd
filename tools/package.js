// Trunk's last step: turns its staging folder into the finished site.
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleScript, bundleStyle } from "./package/bundle.js";
import { plainPages } from "./package/pages.js";
import { scormPackage } from "./package/scorm.js";
import { serviceWorker, singleFile, site, wasmAsScript } from "./package/site.js";
import { numberSharedNames, optimiseWasm } from "./package/wasm.js";

const folder = process.env.TRUNK_STAGING_DIR;
if (!folder) throw new Error("Trunk runs this script: use scripts/build");

const [wasmFile, glueFile] = ["pozitia-initiala_bg.wasm", "pozitia-initiala.js"].map((name) => join(folder, name));
numberSharedNames(wasmFile, glueFile);
const parts = {
  html: readFileSync(join(folder, "index.html"), "utf8"),
  wasm: optimiseWasm(wasmFile),
  style: bundleStyle("style.css"),
  guard: bundleScript("web/guard.js", { target: "es5" }),
  loader: bundleScript("web/loader.js", { alias: { "wasm-glue": glueFile } }),
};

const { page, hashed, wasmName } = site(parts);
const icons = Object.fromEntries(["icon-192.png", "icon-512.png"].map((name) => [name, readFileSync(`assets/${name}`)]));
const manifest = { "manifest.webmanifest": readFileSync("web/manifest.webmanifest") };
const game = { "index.html": page, ...hashed, [`${wasmName}.js`]: wasmAsScript(parts.wasm), ...icons, ...manifest };
const oneFile = singleFile(parts, icons["icon-192.png"]);
const files = {
  ...game,
  ...plainPages(),
  "service-worker.js": serviceWorker(page, hashed, { "icon-192.png": icons["icon-192.png"], ...manifest }),
  "embed.js": bundleScript("web/embed.js"),
  "pozitia-initiala.html": oneFile,
  "pozitia-initiala-scorm.zip": scormPackage(game),
  "LICENSE.txt": readFileSync("LICENSE"),
};

for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
