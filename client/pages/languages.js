// On a site with several languages: the switch leads to the puzzle that is on show.

for (const event of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(event, ({ target }) => {
    const link = /** @type {Element} */ (target).closest?.("a[rel=alternate][hreflang]");
    // Any other fragment is a heading's anchor, which is made from its words.
    if (link instanceof HTMLAnchorElement && location.hash.includes("=")) link.hash = location.hash;
  });
}
