// Runs on `embed.html` before it is drawn, in place of `every-page.js`. It makes no offline copy, since
// someone reading an article has not asked for one.

const page = document.documentElement;
const query = new URLSearchParams(location.search);
Object.assign(page.dataset, { script: "on", theme: query.get("theme")?.toLowerCase() });
page.toggleAttribute("data-in-block", query.has("block"));

// With no level the game page would go back to an earlier game, and an article wants today's.
const choice = new URLSearchParams(location.hash.slice(1));
page.toggleAttribute("data-chosen", !!location.hash);
page.toggleAttribute("data-titled", choice.has("title"));
if (!choice.has("puzzle")) {
  choice.set("level", choice.get("level")?.toLowerCase() || `${page.dataset.firstLevel}`);
  history.replaceState(null, "", `#${choice}`);
}

addEventListener("message", ({ source, data }) => {
  if (source === parent && typeof data?.gridpressTheme === "string") page.dataset.theme = data.gridpressTheme;
});

new ResizeObserver(() => {
  const height = Math.ceil(page.getBoundingClientRect().height);
  parent.postMessage({ gridpressHeight: height, gridpressGame: page.dataset.game }, "*");
}).observe(page);

export {};
