// The game's page in its two forms: beside its files, and with them written into it.
import { hash, sealed } from "./offline.js";

/** @typedef {Record<string, string | Buffer>} Files */
/** @typedef {{ html: string, wasm: Buffer, style: string, guard: string, loader: string }} Parts */

const WORKER = ' data-worker="service-worker.js"';
const MANIFEST = '<link rel="manifest" href="manifest.webmanifest">';

/** @param {string} html */
function tidy(html) {
  return html.replace(/<!--.*?-->/gs, "").replace(/\s*\n\s*/g, "\n");
}

/**
 * A hash in each name lets a server cache the file for good, and keeps two releases from mixing.
 * @param {Parts} parts
 */
export function site({ html, wasm, style, guard, loader }) {
  /** @type {Files} */
  const hashed = {};
  const head = `<link rel="preload" href="style.css" as="style">
    <link rel="preload" href="game.wasm" as="fetch" crossorigin>
    <script async src="guard.js"></script>
    <script defer src="loader.js" data-wasm="game.wasm"${WORKER}></script>
    ${MANIFEST}`;
  let page = tidy(html.replace(/<!-- scripts\/build .*?-->/, head).replace('"./style.css"', '"style.css"'));
  for (const [name, content] of Object.entries({ "game.wasm": wasm, "style.css": style, "guard.js": guard, "loader.js": loader })) {
    const hashedName = name.replace(".", `-${hash(content)}.`);
    hashed[hashedName] = sealed(name, content);
    page = page.replaceAll(`"${name}"`, `"${hashedName}"`);
  }
  // A platform's copy is never installed or used offline.
  const packagedPage = page.replace(WORKER, "").replace(MANIFEST, "").replace(/<(link rel="apple|meta property="og:)[^>]*>/g, "");
  return { page, packagedPage, hashed, wasmName: Object.keys(hashed)[0] };
}

/** @param {Buffer} wasm */
export function wasmAsScript(wasm) {
  return `self.pozitiaInitialaWasm="${wasm.toString("base64")}";`;
}

/**
 * @param {Parts} parts
 * @param {Buffer} icon
 */
export function singleFile({ html, wasm, style, guard, loader }, icon) {
  const head = `<link rel="icon" href="data:image/png;base64,${icon.toString("base64")}">\n<style>${style}</style>\n`;
  const scripts = [guard, wasmAsScript(wasm), loader].map((script) => `<script>${script}</script>\n`).join("");
  const bare = tidy(html).replace(/<(link |meta property="og:image)[^>]*>\n?/g, "");
  return bare.replace("</head>", () => `${head}</head>`).replace("</body>", () => `${scripts}</body>`);
}
