// The SCORM 1.2 course: solo, as White, through the four variants. The platform keeps the progress, so a pupil resumes
// on any device, and pupils who share one don't mix.

const VARIANTS = 4;
const MOST_STARS = 3 * VARIANTS;
/** What SCORM 1.2 allows in `cmi.suspend_data`. */
const LONGEST_SUSPEND_DATA = 4096;

/** @typedef {{ stars: number[], variant: number, record: string }} Progress */

/**
 * A platform puts its runtime on a window above the course's own, or above the one that opened it.
 * @param {Window | null} start
 */
function findApi(start) {
  for (let view = start; view; view = view.parent === view ? null : view.parent) {
    try {
      if (view.API) return view.API;
    } catch {
      // A window of another origin: look further up.
    }
  }
  return undefined;
}

/**
 * @param {string} text
 * @returns {Progress}
 */
function readProgress(text) {
  try {
    const { stars, variant, record } = JSON.parse(text);
    const areStars = stars.length === VARIANTS && stars.every((/** @type {number} */ won) => [0, 1, 2, 3].includes(won));
    if (areStars && stars[variant - 1] !== undefined && typeof record === "string") return { stars, variant, record };
  } catch {
    // A first visit.
  }
  return { stars: Array.from({ length: VARIANTS }, () => 0), variant: 1, record: "" };
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

const found = findApi(window) ?? findApi(window.opener) ?? findApi(top?.opener ?? null);
let api = String(found?.LMSInitialize("")) === "true" ? found : undefined;
const progress = readProgress(api?.LMSGetValue("cmi.suspend_data") ?? "");
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));

function save() {
  const whole = JSON.stringify(progress);
  api?.LMSSetValue("cmi.suspend_data", whole.length <= LONGEST_SUSPEND_DATA ? whole : JSON.stringify({ ...progress, record: "" }));
  api?.LMSSetValue("cmi.core.lesson_location", String(progress.variant));
  api?.LMSSetValue("cmi.core.exit", "suspend");
  api?.LMSCommit("");
}

/**
 * @param {number} variant
 * @param {number} stars
 */
function reportFinish(variant, stars) {
  progress.stars[variant - 1] = Math.max(progress.stars[variant - 1], stars);
  const unfinished = progress.stars.indexOf(0);
  Object.assign(progress, { variant: unfinished < 0 ? (variant % VARIANTS) + 1 : unfinished + 1, record: "" });
  const total = progress.stars.reduce((sum, won) => sum + won);
  api?.LMSSetValue("cmi.core.score.min", "0");
  api?.LMSSetValue("cmi.core.score.max", "100");
  api?.LMSSetValue("cmi.core.score.raw", String(Math.round((total / MOST_STARS) * 10000) / 100));
  if (unfinished < 0) api?.LMSSetValue("cmi.core.lesson_status", "completed");
}

function leave() {
  api?.LMSSetValue("cmi.core.session_time", timespan(performance.now()));
  save();
  api?.LMSFinish("");
  api = undefined;
}

addEventListener("message", ({ source, data }) => {
  const variant = Number(data?.state?.variant);
  // A random start is practice, and is no part of the course.
  if (source !== frame.contentWindow || data?.source !== "pozitia-initiala" || !variant) return;
  if (data.type === "finish") reportFinish(variant, data.stars ?? 0);
  else if (["start", "move", "help"].includes(data.type) && data.state.result === "none") Object.assign(progress, { variant, record: data.record });
  else return;
  save();
});
addEventListener("pagehide", leave);

if (api?.LMSGetValue("cmi.core.lesson_status") === "not attempted") api.LMSSetValue("cmi.core.lesson_status", "incomplete");
save();
const language = /^en/i.test(api?.LMSGetValue("cmi.student_preference.language") ?? "") ? "&lang=en" : "";
frame.src = `game/index.html?embed=1&lms=1${language}&${progress.record || `mode=solo&side=white&variant=${progress.variant}`}`;
