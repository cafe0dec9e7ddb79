// Importing this adds the wording that only the extras use, the upper ladder's among it. It also
// brings every game's script and sentences.

// @ts-expect-error The build writes it.
import extra from "../../data/extra-words.js";
import { site } from "../play/page.js";

for (const [section, lines] of Object.entries(extra.words))
  site.words[section] = { ...site.words[section], ...lines };
for (const { id, rungs } of site.games) rungs.push(...extra.upperRungs[id]);
