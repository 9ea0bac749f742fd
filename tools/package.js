// Turns Trunk's release build into the finished site, in dist/.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { bundleScript, bundleStyle } from "./package/bundle.js";
import { sealed, serviceWorker } from "./package/offline.js";
import { plainPages } from "./package/pages.js";
import { scormPackage } from "./package/scorm.js";
import { singleFile, site, wasmAsScript } from "./package/site.js";
import { optimiseWasm } from "./package/wasm.js";

/** As in package/Trunk.toml. */
const folder = resolve("target/site");

/** @param {import("./package/site.js").Files} texts */
const sealAll = (texts) => Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, sealed(name, text)]));

const [wasmFile, glueFile] = ["pozitia-initiala_bg.wasm", "pozitia-initiala.js"].map((name) => join(folder, name));
const parts = {
  html: readFileSync(join(folder, "index.html"), "utf8"),
  wasm: optimiseWasm(wasmFile),
  style: bundleStyle("style.css"),
  guard: bundleScript("web/guard.js", { target: "es5" }),
  loader: bundleScript("web/loader.js", { alias: { "wasm-glue": glueFile } }),
};

const { page, hashed, wasmName } = site(parts);
const icons = Object.fromEntries(["icon-192.png", "icon-512.png"].map((name) => [name, readFileSync(`assets/${name}`)]));
const gameTexts = sealAll({ "index.html": page, "manifest.webmanifest": readFileSync("web/manifest.webmanifest") });
const otherTexts = sealAll({ ...plainPages(), "embed.js": bundleScript("web/embed.js") });
const game = { ...gameTexts, ...hashed, [`${wasmName}.js`]: wasmAsScript(parts.wasm), ...icons };
const oneFile = singleFile(parts, icons["icon-192.png"]);
const files = {
  ...game,
  ...otherTexts,
  "service-worker.js": serviceWorker(hashed, { ...gameTexts, ...otherTexts, "icon-192.png": icons["icon-192.png"] }),
  "pozitia-initiala.html": oneFile,
  "pozitia-initiala-scorm.zip": scormPackage(game),
  "LICENSE.txt": readFileSync("LICENSE"),
};

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const [name, content] of Object.entries(files)) writeFileSync(join("dist", name), content);
