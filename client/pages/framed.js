// Runs on `embed.html` before it is drawn, in place of `every-page.js`. It makes no offline copy, since
// someone reading an article has not asked for one.

const page = document.documentElement;
const theme = new URLSearchParams(location.search).get("theme")?.toLowerCase();
Object.assign(page.dataset, { script: "on", theme });

// With no level the game page would go back to an earlier game, and an article wants today's.
const choice = new URLSearchParams(location.hash.slice(1));
page.toggleAttribute("data-chosen", !!location.hash);
if (!choice.has("puzzle")) {
  choice.set("level", choice.get("level")?.toLowerCase() || `${page.dataset.firstLevel}`);
  history.replaceState(null, "", `#${choice}`);
}

addEventListener("message", ({ source, data }) => {
  if (source === parent && typeof data?.gridpressTheme === "string") page.dataset.theme = data.gridpressTheme;
});

// The styles put the controls beside the board in a frame that is this wide, and this much wider than high.
const wide = matchMedia("(min-width: 40rem)");
const LEAST_RATIO = 1.1;
new ResizeObserver(() => {
  const height = Math.ceil(page.getBoundingClientRect().height);
  // A frame that kept its old height when the phone turned would keep its tall layout too.
  const most = wide.matches ? Math.floor(innerWidth / LEAST_RATIO) : Infinity;
  parent.postMessage({ gridpressHeight: Math.min(height, most), gridpressGame: page.dataset.game }, "*");
}).observe(page);

export {};
