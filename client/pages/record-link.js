// Moves a link's record from the address to the history entry, where a reload still finds it. This runs
// before an owner's analytics, which may report the whole address.

function takeFromAddress() {
  const { hash, pathname, search } = location;
  if (/^#record(=|%3D)/.test(hash)) history.replaceState({ recordLink: hash }, "", pathname + search);
}

takeFromAddress();
// When only the fragment changes, this comes first, and so before `hashchange`.
addEventListener("popstate", takeFromAddress);
addEventListener("hashchange", takeFromAddress);

export {};
