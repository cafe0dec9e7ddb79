// The progress page's suggestion and its lists of techniques.

import { recordTechniques } from "../record/analyse-solved.js";
import { site } from "../site/data.js";
import { part } from "../site/dom.js";
import { historyOf } from "./history.js";
import { suggestionCard } from "./suggestion-card.js";
import { suggest } from "./suggestion.js";
import { techniqueLists } from "./technique-lists.js";

/**
 * What has not changed stays, and so does the focus in it.
 * @type {(name: string, content: HTMLElement) => void}
 */
function show(name, content) {
  if (!part(name).firstChild?.isEqualNode(content)) part(name).replaceChildren(content);
}

function draw() {
  const histories = site.games.map(historyOf);
  show("suggestion", suggestionCard(suggest(histories, Date.now() / 60_000)));
  show("techniques", techniqueLists(histories));
}

/** It draws at once, and again if a tab was closed before its puzzle had been analysed. */
export async function drawCoach() {
  draw();
  const haveAnalysed = await Promise.all(site.games.map(recordTechniques));
  if (haveAnalysed.includes(true)) draw();
}
