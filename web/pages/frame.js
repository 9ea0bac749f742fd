// frame.html is for platforms that allow an iframe but no script. It hosts the element, hands its own options to the game
// as they came, and speaks the platform's resize messages.
const game = document.createElement("pozitia-initiala");
game.setAttribute("src", `index.html${location.search}${location.hash}`);
const [, platforms] = [...new URLSearchParams(location.search)].find(([name]) => /^(amp;)*\s*resize\s*$/i.test(name)) ?? [];
game.setAttribute("resize", platforms?.trim() || "h5p canvas");
document.body.append(game);
