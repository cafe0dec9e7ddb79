// Any page with a puzzle block in it, or with a list of posts that have them.

import { startBlock } from "../posts/blocks.js";
import { drawMarks } from "../posts/marks.js";

/** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".puzzle-block")).forEach(startBlock);
drawMarks();
for (const event of ["pageshow", "storage"]) addEventListener(event, drawMarks);
