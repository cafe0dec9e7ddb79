// A lesson is plain HTML until the reader asks for its drills.

const start = /** @type {HTMLButtonElement} */ (document.querySelector("[data-part=start]"));
start.onclick = async () => {
  await import("./drill.js");
  start.hidden = true;
};

export {};
