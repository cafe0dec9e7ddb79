// Runs on every page before it is drawn: sets the chosen theme, and looks after the offline copy.

const page = document.documentElement;
const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const root = new URL("../../../", script.src);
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

addEventListener("load", async () => {
  const ignore = () => undefined;
  /** @returns {Promise<typeof import("../offline/moving.js")>} */
  const moving = async () => {
    await import(new URL(`../data/words/${page.lang.toLowerCase()}.js`, script.src).href);
    return import(new URL("moving/page.js", script.src).href);
  };
  if (location.hash === "#moved") moving().then((loaded) => loaded.offerImport(), ignore);

  const { serviceWorker } = navigator;
  serviceWorker?.addEventListener("message", ({ data }) => console.warn(data));
  const worker = await serviceWorker
    ?.register(new URL("sw.js", root), { updateViaCache: "none" })
    .catch(ignore);
  const lookForSite = () =>
    serviceWorker?.controller &&
    worker
      ?.update()
      .then(
        // The site is here, whatever `offline/host-status.js` may have noted.
        () => caches.delete(`gridpress-absence ${root}`),
        async () => (await moving()).offerToLeave(),
      )
      .catch(ignore);
  lookForSite();
  // An installed site can stay open for weeks without a page being loaded.
  document.addEventListener("visibilitychange", () => document.hidden || lookForSite());
});

export {};
