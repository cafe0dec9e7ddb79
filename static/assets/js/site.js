// Runs on every page before it is drawn: sets the chosen theme, and installs the offline copy.
// It is a classic script, so the block keeps its names to itself.
{
  const page = document.documentElement;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("../../../", script.src);
  page.dataset.script = "on";
  try {
    const stored = localStorage.getItem(
      `${page.dataset.prefix}.${page.dataset.firstGame}.v1:${root.pathname}:settings`,
    );
    page.dataset.theme = JSON.parse(stored ?? "{}").theme;
  } catch {
    // Storage is blocked or the entry is corrupt, and the system's theme will do.
  }

  addEventListener("load", async () => {
    const ignore = () => undefined;
    const worker = await navigator.serviceWorker
      ?.register(new URL("sw.js", root), { updateViaCache: "none" })
      .catch(ignore);
    // An installed site can stay open for weeks without the navigation that would look for updates.
    document.addEventListener("visibilitychange", () => document.hidden || worker?.update().catch(ignore));
  });
}
