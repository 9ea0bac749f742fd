// Packs dist/ for a site owner to unpack on any static host.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { zip } from "./package/zip.js";

const version = /^version = "(.+)"/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1];
const archive = `pozitia-initiala-${version}.zip`;
writeFileSync(archive, zip(Object.fromEntries(readdirSync("dist").map((name) => [`pozitia-initiala/${name}`, readFileSync(`dist/${name}`)]))));
console.log(`Wrote ${archive}`);
