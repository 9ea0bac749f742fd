// A stand-in for Moodle's SCORM 1.2 runtime. A commit is a synchronous request. It sends only the values that have changed,
// and takes them for sent before the request. It saves in every mode.
import { replyWith } from "../../../tools/server.js";
import { sleep } from "./game.js";

function runtime(stored, initializes) {
  const sent = { "cmi.core.lesson_mode": "normal", "cmi.core.credit": "credit", "cmi.core.lesson_status": "not attempted", ...stored };
  const values = { ...sent };
  let isOpen = false;
  window.commitsSent = 0;
  const store = () => {
    const changed = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    Object.assign(sent, values);
    const address = `/commit/${encodeURIComponent(JSON.stringify(changed))}`;
    window.commitsSent++;
    if (window.isLeaving) return String(navigator.sendBeacon(address));
    const request = new XMLHttpRequest();
    request.open("POST", address, false);
    request.send();
    return String(request.status === 200);
  };
  addEventListener("pagehide", ({ persisted }) => (window.isLeaving = !persisted), true);
  window.API = {
    LMSInitialize: () => String(!isOpen && (isOpen = initializes)),
    LMSGetValue: (name) => (isOpen ? values[name] ?? "" : ""),
    LMSSetValue: (name, value) => String(isOpen && ((values[name] = value), true)),
    LMSCommit: () => (isOpen ? store() : "false"),
    LMSFinish() {
      if (!isOpen) return "false";
      isOpen = false;
      if (values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
      return store();
    },
  };
}

export class Moodle {
  /** What the server holds. */
  stored = {};
  commits = 0;
  /** How many of them it has dealt with. */
  answered = 0;
  delay = 0;
  /** How many of the next commits fail. */
  failures = 0;
  initializes = true;
  language = "";
  missing = [];

  /** `files` are the unpacked package. */
  constructor(files, settings) {
    Object.assign(this, { files }, settings);
  }

  get grade() {
    return [this.stored["cmi.core.lesson_status"], this.stored["cmi.core.score.raw"]];
  }

  answer = async (path) => {
    if (path.startsWith("/commit/")) return this.commit(JSON.parse(decodeURIComponent(path.slice("/commit/".length))));
    const start = `<script>(${runtime})(${JSON.stringify(this.stored)}, ${this.initializes})</script>`;
    if (path === "/") return replyWith("page.html", `<html lang="${this.language}"><meta charset="utf-8"><link rel="icon" href="data:,">${start}<iframe src="course/index.html" width="900" height="600"></iframe>`);
    const file = this.files[path.replace("/course/", "")];
    if (!file) this.missing.push(path);
    return replyWith(path, file);
  };

  async commit(changed) {
    this.commits++;
    await sleep(this.delay);
    this.answered++;
    if (this.failures-- > 0) return { status: 503, headers: {}, body: "" };
    Object.assign(this.stored, Object.fromEntries(changed));
    return replyWith("answer.txt", "true");
  }
}
