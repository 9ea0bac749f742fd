// The plain pages beside the game: the guides from docs/, the frame for platforms, and the example site.
import { readFileSync, readdirSync } from "node:fs";
import { marked } from "marked";

/** @typedef {{ source: string, page: string, language: string, back: string, summary: string }} Guide */

/** @type {Guide[]} */
const GUIDES = [
  { source: "teaching.ro.md", page: "ghid.html", language: "ro", back: "Înapoi", summary: "Șase lecții de șah de 45 de minute cu jocul „Poziția inițială”." },
  { source: "teaching.md", page: "guide.html", language: "en", back: "Back", summary: "Six 45-minute chess lessons with the game Poziția inițială." },
];
/** @type {Guide[]} */
const SITE_GUIDES = [
  { source: "embedding.ro.md", page: "pentru-site.html", language: "ro", back: "Înapoi", summary: "Cum puneți jocul „Poziția inițială” pe un site." },
  { source: "wordpress.ro.md", page: "pentru-wordpress.html", language: "ro", back: "Înapoi", summary: "Cum puneți jocul „Poziția inițială” pe un site WordPress." },
];

/**
 * @param {Guide} guide
 * @param {string} home Where Back leads, up to the option for the language.
 */
function guidePage({ source, language, back, summary }, home) {
  const text = [...GUIDES, ...SITE_GUIDES].reduce((linked, other) => linked.replaceAll(`(${other.source})`, `(${other.page})`), readFileSync(`docs/${source}`, "utf8"));
  const title = text.split("\n")[0].replace("# ", "");
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta property="og:title" content="${title}">
<meta property="og:description" content="${summary}">
<link rel="icon" href="icon-32.png">
<link rel="stylesheet" href="pages.css">
<script src="guide.js"></script>
</head>
<body>
<main>
<nav><a href="${home}lang=${language}">${back}</a></nav>
${marked.parse(text.replace("`example.html`", "[$&](example.html)"), { async: false })}</main>
</body>
</html>
`;
}

/**
 * @param {string} folder
 * @param {Guide[]} guides
 * @param {string} home
 * @returns {import("./site.js").Files}
 */
function pages(folder, guides, home) {
  const copied = readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]);
  return Object.fromEntries([...copied, ...guides.map((guide) => [guide.page, guidePage(guide, home)])]);
}

/** A class may need these with no network. */
export const classroomPages = () => pages("web/pages", GUIDES, "./?");

export const siteOwnersPages = () => pages("web/example", SITE_GUIDES, "teacher.html?view=site&amp;");
