// The SCORM 1.2 package: the course's page, with the game in a folder beside it.
import { readFileSync } from "node:fs";
import { zip } from "./zip.js";
import { bundleScript } from "./bundle.js";

/** @param {import("./site.js").Files} game */
export function scormPackage(game) {
  const files = {
    "index.html": readFileSync("web/scorm/index.html"),
    "course.css": readFileSync("web/scorm/course.css"),
    "course.js": bundleScript("web/scorm/course.js"),
    ...Object.fromEntries(Object.entries(game).map(([name, content]) => [`game/${name}`, content])),
  };
  const listed = Object.keys(files).map((name) => `<file href="${name}"/>`).join("\n      ");
  return zip({ "imsmanifest.xml": readFileSync("web/scorm/imsmanifest.xml", "utf8").replace("<!-- files -->", listed), ...files });
}
