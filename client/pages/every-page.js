// Runs on every page before it is drawn: sets the chosen theme, and starts the offline copy.

const page = document.documentElement;
const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const root = new URL("../../../", script.src);
// A home page with a game on it puts its puzzle in the address.
const arrivedAt = location.hash;
page.dataset.script = "on";
try {
  const stored = localStorage.getItem(
    `${page.dataset.prefix}.${page.dataset.firstGame}.v1:${root.pathname}:settings`,
  );
  const { theme, showTools } = JSON.parse(stored ?? "{}");
  // The tools load later, and a short screen has to keep room for them.
  Object.assign(page.dataset, { theme, showTools });
} catch {
  // Storage is blocked or the entry is corrupt, and the system's theme will do.
}

const ignore = () => undefined;
/** @param {string} path */
const load = (path) => import(new URL(path, script.src).href).catch(ignore);

addEventListener("click", ({ target }) => {
  if (/** @type {Element} */ (target).closest?.(".fold")) load("folded-links.js");
});

addEventListener("load", async () => {
  if (arrivedAt === "#moved") load("copy/page.js").then((copy) => copy?.welcomeBack());

  const { serviceWorker } = navigator;
  const isFromCopy = !!serviceWorker?.controller;
  serviceWorker?.addEventListener("message", ({ data }) => console.warn(data));
  const registration = await serviceWorker
    ?.register(new URL("sw.js", root), { updateViaCache: "none" })
    .catch(ignore);
  if (!registration) return;
  // Until the copy answers this page's requests, there is nothing to look after.
  if (!serviceWorker.controller)
    await new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  load("copy/page.js").then((copy) => copy?.lookAfter(registration, isFromCopy));
});

export {};
