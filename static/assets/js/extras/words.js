// The wording that only the extras use, the upper ladder's among it.

/** @import {RungWords, Site} from "../types.js" */
import { site } from "../play/site-data.js";

/**
 * `data/words/LANGUAGE/extras.js` calls this, once it has imported every game's script and sentences.
 * @param {{words: Site["words"], upperRungs: Record<string, [string, RungWords][]>}} extra
 */
export function addWords(extra) {
  for (const [section, lines] of Object.entries(extra.words))
    site.words[section] = { ...site.words[section], ...lines };
  for (const { id, rungs } of site.games) rungs.push(...extra.upperRungs[id]);
}
