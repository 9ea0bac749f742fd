// The game's page in its two forms: beside its files, and with them written into it.
import { hash, sealed } from "./offline.js";
import { fontRules, typefaceLicence } from "./typeface.js";

/** @typedef {Record<string, string | Buffer>} Files */
/** @typedef {{ html: string, wasm: Buffer, style: string, faces: import("./typeface.js").Face[], guard: string, loader: string }} Parts */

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
export function site({ html, wasm, style, faces, guard, loader }) {
  /** @type {Files} */
  const hashed = {};
  const head = `<link rel="preload" href="style.css" as="style">
    <link rel="preload" href="game.wasm" as="fetch" crossorigin>
    <script async src="guard.js"></script>
    <script defer src="loader.js" data-wasm="game.wasm"${WORKER}></script>
    ${MANIFEST}`;
  let page = tidy(html.replace(/<!-- scripts\/build .*?-->/, head).replace('"./style.css"', '"style.css"'));
  const fonts = Object.fromEntries(faces.map(({ name, font }) => [name, font]));
  for (const [name, content] of Object.entries({ "game.wasm": wasm, "style.css": style + fontRules(faces, ({ name }) => name), "guard.js": guard, "loader.js": loader })) {
    const hashedName = name.replace(".", `-${hash(content)}.`);
    hashed[hashedName] = sealed(name, content);
    page = page.replaceAll(`"${name}"`, `"${hashedName}"`);
  }
  // A platform's copy is never installed or used offline.
  const packagedPage = page.replace(WORKER, "").replace(MANIFEST, "").replace(/<(link rel="apple|meta property="og:)[^>]*>/g, "");
  return { page, packagedPage, hashed: { ...hashed, ...fonts }, wasmName: Object.keys(hashed)[0] };
}

/** @param {Buffer} wasm */
export function wasmAsScript(wasm) {
  return `self.pozitiaInitialaWasm="${wasm.toString("base64")}";`;
}

/**
 * @param {Parts} parts
 * @param {Buffer} icon
 */
export function singleFile({ html, wasm, style, faces, guard, loader }, icon) {
  const fonts = `/* ${typefaceLicence()} */${fontRules(faces, ({ font }) => `data:font/woff2;base64,${font.toString("base64")}`)}`;
  const head = `<link rel="icon" href="data:image/png;base64,${icon.toString("base64")}">\n<style>${style}${fonts}</style>\n`;
  const scripts = [guard, wasmAsScript(wasm), loader].map((script) => `<script>${script}</script>\n`).join("");
  const bare = tidy(html).replace(/<(link |meta property="og:image)[^>]*>\n?/g, "");
  return bare.replace("</head>", () => `${head}</head>`).replace("</body>", () => `${scripts}</body>`);
}
