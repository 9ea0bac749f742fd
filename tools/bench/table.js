// Figures, as Markdown.

/** @param {number} bytes */
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
/** @param {number} time */
export const milliseconds = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** @param {string[][]} rows The first is the heading. */
export function printTable([heading, ...rows]) {
  const rule = heading.map((_, column) => (column === 0 ? "---" : "--:"));
  console.log(`${[heading, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}
