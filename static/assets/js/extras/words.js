// Importing this adds the wording that only the extras use, the upper ladder's among it.

// @ts-expect-error The build writes it.
import extra from "../../data/extra-words.js";
import { site } from "../play/page.js";

Object.assign(site.words, extra.words);
for (const { id, rungs } of site.games) rungs.push(...extra.upperRungs[id]);
