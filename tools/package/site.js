// The game's page, or the teacher's, in its two forms: beside its files, and with them written into it.
import { readFileSync } from "node:fs";
import { hash, sealed } from "./offline.js";
import { fontRules, typefaceLicence } from "./typeface.js";

/** @typedef {Record<string, string | Buffer>} Files */
/** @typedef {{ html: string, wasm: Buffer, style: string, faces: import("./typeface.js").Face[], guard: string, loader: string }} Build The contents of a page's files. */

const WORKER = ' data-worker="service-worker.js"';
/** Where the teacher's files differ from the game's. Its own worker keeps them, so a child's device never fetches them. */
export const TEACHERS = { wasm: "teacher.wasm", style: "teacher.css", loader: "teacher.js", workers: `${WORKER} data-teacher-worker="teacher-worker.js"` };
const GAMES = { wasm: "game.wasm", style: "style.css", loader: "loader.js", workers: WORKER };
const MANIFEST = '<link rel="manifest" href="manifest.webmanifest">';

/** @param {string} html */
function tidy(html) {
  // Trunk leaves its link to the crate in the page, since the release has a loader of its own.
  return html.replace(/<!--.*?-->|<link data-trunk[^>]*>/gs, "").replace(/\s*\n\s*/g, "\n");
}

/**
 * @param {string} style
 * @param {(name: string, picture: string) => string} addressOf
 */
function withPlaces(style, addressOf) {
  return style.replace(/places\/(\w+)\.svg/g, (path, name) => addressOf(name, tidy(readFileSync(`styles/${path}`, "utf8"))));
}

/**
 * A chat shows a link's picture only by its whole address, so a build that is given the site's writes both.
 * @param {string} html
 * @param {string} page The page's address within the site.
 */
export function withAddress(html, page, address = process.env.SITE_URL) {
  if (!address) return html;
  const whole = (/** @type {string} */ name) => new URL(name, address.replace(/\/?$/, "/")).href;
  return html.replace(/(<meta property="og:image" content=")([^"]*)">/, (_, start, image) => `${start}${whole(image)}"><meta property="og:url" content="${whole(page)}">`);
}

/**
 * For web/loader/styles.js. In the page, the rules come with no request of their own.
 * @param {string} rules
 * @param {string} name The file with the same rules.
 */
function stylesTemplate(rules, name) {
  const link = `<link rel="stylesheet" href="${name}">`;
  return `<template id="styles"><style>${rules}</style>${link}</template><noscript>${link}</noscript>`;
}

/**
 * A hash in each name lets a server cache the file for good, and keeps two releases from mixing.
 * @param {Build} build
 */
export function site({ html, wasm, style, faces, guard, loader }, names = GAMES) {
  const wasmName = names.wasm.replace(".", `-${hash(wasm)}.`);
  const scriptName = `${wasmName}.js`;
  /** @type {Files} */
  const hashed = { [wasmName]: wasm };
  const placeFile = (/** @type {string} */ name, /** @type {string} */ picture) => {
    const file = `${name}-${hash(picture)}.svg`;
    hashed[file] = sealed(file, picture);
    return file;
  };
  const rules = withPlaces(style, placeFile) + fontRules(faces, ({ name }) => name);
  const head = `<link rel="preload" href="${wasmName}" as="fetch" crossorigin>
    <link rel="preload" href="${names.loader}" as="script">
    <script async src="guard.js"></script>
    ${MANIFEST}`;
  // The loader needs all of the page.
  const end = `${stylesTemplate(rules, names.style)}
    <script async src="${names.loader}" data-wasm="${wasmName}" data-wasm-script="${scriptName}"${names.workers}></script>`;
  let page = tidy(html.replace(/<!-- scripts\/build .*?-->/, head).replace(/<link rel="stylesheet"[^>]*>/, () => end));
  const fonts = Object.fromEntries(faces.map(({ name, font }) => [name, font]));
  const contents = { [names.style]: rules, "guard.js": guard, [names.loader]: loader };
  for (const [name, content] of Object.entries(contents)) {
    const hashedName = name.replace(".", `-${hash(content)}.`);
    hashed[hashedName] = sealed(name, content);
    page = page.replaceAll(`"${name}"`, `"${hashedName}"`);
  }
  // A platform's copy is never installed or used offline.
  const packagedPage = page.replace(WORKER, "").replace(MANIFEST, "").replace(/<(link rel="apple|meta property="og:)[^>]*>/g, "");
  return { page, packagedPage, hashed: { ...hashed, ...fonts }, wasmScript: { [scriptName]: wasmAsScript(wasm) } };
}

/**
 * Adds the markup that examples/first_screen.rs has prerendered. Only a game that runs may have `data-game`.
 * @param {string} page
 * @param {string} screen
 */
export function withFirstScreen(page, screen) {
  const template = screen.replace(/ data-game(="")?/g, "");
  return page.replace('<script async src="loader', (loader) => template + loader);
}

/** @param {Buffer} wasm */
function wasmAsScript(wasm) {
  return `self.pozitiaInitialaWasm="${wasm.toString("base64")}";`;
}

/**
 * @param {Build} build
 * @param {Buffer} icon
 */
export function singleFile({ html, wasm, style, faces, guard, loader }, icon) {
  const fonts = `/* ${typefaceLicence()} */${fontRules(faces, ({ font }) => `data:font/woff2;base64,${font.toString("base64")}`)}`;
  const head = `<link rel="icon" href="data:image/png;base64,${icon.toString("base64")}">\n<style>${withPlaces(style, (_, picture) => `data:image/svg+xml;base64,${Buffer.from(picture).toString("base64")}`)}${fonts}</style>\n`;
  const scripts = [guard, wasmAsScript(wasm), loader].map((script) => `<script>${script}</script>\n`).join("");
  const bare = tidy(html).replace(/<(link |meta property="og:image)[^>]*>\n?/g, "");
  return bare.replace("</head>", () => `${head}</head>`).replace("</body>", () => `${scripts}</body>`);
}
