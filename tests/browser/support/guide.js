// The snippets of the guides for site owners, pointed at the test's server.
import { readFileSync } from "node:fs";
import { origin } from "./site.js";

const SNIPPET = /```\w+\n(.*?)```/s;

/** The headings that have a snippet, each with its snippet. */
export function snippets(guide = "docs/embedding.md") {
  const sections = readFileSync(guide, "utf8").split(/^#+ /m).filter((text) => SNIPPET.test(text));
  return Object.fromEntries(sections.map((text) => [text.split("\n")[0], SNIPPET.exec(text)[1].replaceAll("https://example.org/pozitia-initiala", origin)]));
}
