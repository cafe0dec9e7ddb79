// On the page that stands in for one which is not stored: offers it in each language that has it stored.

const offer = /** @type {HTMLElement} */ (document.querySelector("[data-part=stored]"));
const home = new URL(`${offer.dataset.home}`, document.baseURI);
const route = location.pathname.slice(home.pathname.length).replace(/(^|\/)index\.html$/, "$1");

for (const link of offer.querySelectorAll("a")) {
  // It leads to its language's home page so far.
  const version = link.href + route;
  Promise.all([version, `${version}/`].map((url) => caches.match(url, { ignoreVary: true }))).then(
    (found) => {
      if (!found.some(Boolean)) return;
      link.href = version;
      offer.hidden = false;
      link.closest("li")?.removeAttribute("hidden");
    },
  );
}

export {};
