// The teacher's guide, as part of the game: in its colours, and with a way back to what was on the board.
const game = new URL(document.referrer || "about:blank");
const isFromGame = game.origin === location.origin && game.pathname.startsWith(new URL(".", location.href).pathname) && !/(ghid|guide)\.html$/.test(game.pathname);

function chosenTheme() {
  try {
    return (isFromGame && game.searchParams.get("theme")) || JSON.parse(localStorage.getItem("pozitia-initiala:2:setting:theme") ?? "{}").theme;
  } catch {
    // Storage is blocked, and the device's own choice stands.
    return undefined;
  }
}

const theme = chosenTheme();
document.documentElement.classList.toggle("dark", theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches));

addEventListener("click", (event) => {
  const isBack = event.target instanceof Element && event.target.closest("nav a");
  if (!isBack || !isFromGame || history.length === 1) return;
  event.preventDefault();
  history.back();
});
