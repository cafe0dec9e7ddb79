// Added to each page by `gridpress serve`: reloads it when there is a newer build.

const shown = document.querySelector("script[data-build]")?.getAttribute("data-build");
/** @type {EventSource | undefined} */
let builds;

// A browser allows six connections to a host, so only a visible tab holds one.
function listenWhileVisible() {
  builds?.close();
  if (document.hidden) return;
  builds = new EventSource(new URL("builds", import.meta.url));
  builds.onmessage = (event) => event.data === shown || location.reload();
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
