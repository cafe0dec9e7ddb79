// A game's printable page, where a teacher makes a sheet of fresh puzzles.

import { addEveryGamesBoards } from "../board/every-game.js";
import { markBorrowedWords } from "../language/borrowed.js";
import { say } from "../language/words.js";
import { chosenLayout, form, loadOffers, startForm, wantedPuzzles } from "../sheets/form.js";
import { TOO_RARE, makePuzzles } from "../sheets/making.js";
import { fittingPerPage, pagesOf } from "../sheets/pages.js";
import { keepSheet, lastSheet } from "../sheets/sheet.js";
import { part, set, setText } from "../site/dom.js";
import { NotLoaded } from "../site/download.js";

addEveryGamesBoards();
let sheet = lastSheet();
/** @type {AbortController | undefined} */
let making;

const tell = (/** @type {string} */ text) => setText(part("status"), text);

function drawSheet() {
  const layout = chosenLayout();
  part("preview").replaceChildren(...(sheet ? pagesOf(sheet, layout) : []));
  part("print").hidden = !sheet;
  part("make").classList.toggle("primary", !sheet);
  part("crowded").hidden = !sheet || fittingPerPage(sheet, layout.perPage) === layout.perPage;
  document.body.classList.toggle("has-sheet", !!sheet);
}

/** @param {AbortController} [work] */
function setMaking(work) {
  making = work;
  if (document.activeElement === part("stop")) part("make").focus();
  part("making").hidden = !work;
  set(part("make"), { "aria-disabled": work && true });
}

/** @param {AbortController} work */
async function makeSheet(work) {
  const showProgress = (/** @type {number} */ value) => set(part("bar"), { value });
  showProgress(0);
  tell(say("sheets.making"));
  await loadOffers();
  const wanted = wantedPuzzles();
  set(part("bar"), { max: wanted.count });
  const puzzles = await makePuzzles(wanted, showProgress, work);
  const count = puzzles.length;
  if (count) sheet = keepSheet({ game: wanted.game.id, level: wanted.offer.level, puzzles });
  drawSheet();
  const cause =
    work.signal.aborted && say(work.signal.reason === TOO_RARE ? "sheets.too_rare" : "sheets.stopped");
  tell([cause, count && say("sheets.ready", { count })].filter(Boolean).join(" "));
}

/** @param {unknown} error */
function reportFailure(error) {
  if (!(error instanceof NotLoaded)) throw error;
  tell(say("sheets.not_loaded"));
}

form.onsubmit = (event) => {
  event.preventDefault();
  if (making) return;
  const work = new AbortController();
  setMaking(work);
  makeSheet(work)
    .catch(reportFailure)
    .finally(() => setMaking());
};
part("stop").onclick = () => making?.abort();
part("print").onclick = () => print();

markBorrowedWords(document.body);
startForm(drawSheet);
drawSheet();
tell("");
set(part("make"), { disabled: undefined });
loadOffers().catch(reportFailure);
