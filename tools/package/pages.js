// The plain pages beside the game: the example lesson, the frame for platforms, and the teacher's guides from docs/.
import { readFileSync, readdirSync } from "node:fs";
import { marked } from "marked";

const GUIDES = [
  { source: "teaching.ro.md", page: "ghid.html", language: "ro", back: "Înapoi la joc" },
  { source: "teaching.md", page: "guide.html", language: "en", back: "Back to the game" },
];

/** @param {typeof GUIDES[number]} guide */
function guidePage({ source, language, back }) {
  const text = GUIDES.reduce((linked, other) => linked.replaceAll(`(${other.source})`, `(${other.page})`), readFileSync(`docs/${source}`, "utf8"));
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text.split("\n")[0].replace("# ", "")}</title>
<link rel="icon" href="icon-192.png">
<link rel="stylesheet" href="pages.css">
<script src="guide.js"></script>
</head>
<body>
<main>
<nav><a href="./?lang=${language}">${back}</a></nav>
${marked.parse(text, { async: false })}</main>
</body>
</html>
`;
}

/** @returns {import("./site.js").Files} */
export function plainPages() {
  const copied = readdirSync("web/pages").map((name) => [name, readFileSync(`web/pages/${name}`)]);
  return Object.fromEntries([...copied, ...GUIDES.map((guide) => [guide.page, guidePage(guide)])]);
}
