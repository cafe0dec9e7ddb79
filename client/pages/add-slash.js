// Some hosts serve `page/` at `page` with no redirect, and its relative links then start a folder too high.
// `slash.rs` says how this script is found from there. It runs after `every-page.js`, if that was found too.

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const address = new URL(location.href);
const isAstray = !document.documentElement.dataset.script && !/(\/|\.html)$/.test(address.pathname);
// A host that takes the slash off would send the player back for ever.
if (isAstray && !arrival?.redirectCount) {
  address.pathname += "/";
  location.replace(address);
}

export {};
