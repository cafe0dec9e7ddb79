// The build puts these modules end to end in this file, and the rest of `play/` in `main.js`. So no two
// may have the same name at their top level. These need no page, so workers and the words can use them.

export * from "./download.js";
export * from "./lines.js";
export * from "./puzzle.js";
export * from "./site-data.js";
export * from "./solver.js";
