// Functions that are run in a game page. Each stands alone, since only its text is sent there.

/**
 * Plays the puzzle to its end, and times each event from its dispatch until its frame has been painted.
 * @param {any} modules From `modulesIn`.
 * @param {"hints" | "digits"} by With `digits`, every cell has its candidates written in first.
 * @returns {Promise<Record<string, number[]>>} Milliseconds, for each kind of event.
 */
export async function timeEvents(modules, by) {
  const times = { hint: [], note: [], undo: [], digit: [], least: [] };
  const button = (selector) => document.querySelector(`.game button${selector}`);
  const press = (command) => button(`[data-command=${command}]`).click();
  const isSolved = () => document.querySelector(".game").dataset.state === "solved";
  const nextTask = () => new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));

  // Sent at the start of a frame, an event spends none of its time waiting for the display.
  async function timed(send) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    send();
    await nextTask();
    return performance.now() - began;
  }

  while (by === "hints" && !isSolved()) {
    const presses = () => button("[data-command=hint]").dataset.presses;
    const before = presses();
    times.hint.push(await timed(() => press("hint")));
    if (presses() === before) throw new Error("the hint was not in the frame that was timed");
  }
  if (by === "hints") return times;

  const { solve, game, choose, entryOf } = modules;
  const { text } = await entryOf(game, choose(location.hash));
  const { solution } = await solve({ game: game.id, text });
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  };
  press("menu");
  await until("dialog[open]");
  press("candidates");
  await until(".board .notes");
  const clock = document.querySelector("[role=timer]");
  for (let second = 10; second < 60; second++)
    times.least.push(await timed(() => (clock.textContent = `9:${second}`)));
  for (const [index, cell] of document.querySelectorAll("[role=gridcell]").entries()) {
    if (cell.ariaReadOnly) continue;
    const enter = () => button(`[data-digit="${solution[index]}"]`).click();
    await timed(() => cell.focus());
    await timed(() => press("notes"));
    times.note.push(await timed(enter));
    await timed(() => press("notes"));
    times.undo.push(await timed(() => press("undo")));
    times.digit.push(await timed(enter));
  }
  if (!isSolved()) throw new Error("the digits did not solve the puzzle");
  return times;
}

/**
 * Plays puzzles by hints, and times each as far as the steps to show. A page would ask the upper ladder in
 * a worker, but only the page's own thread can be slowed.
 * @param {any} modules From `modulesIn`.
 * @param {string[]} texts
 */
export async function timeHints(modules, texts) {
  const { boardArguments, call, findHint, game, moduleFor, play, puzzleOf, start } = modules;
  const upper = moduleFor("upper", game.id);
  const times = { standard: [], upper: [] };
  for (const text of texts) {
    const puzzle = puzzleOf(game, text);
    const { solution } = await call(upper, "solve", game.id, text);
    for (let state = start(puzzle); state.digits.includes(0);) {
      const began = performance.now();
      const standard = (await findHint(puzzle, state, [...solution])).steps;
      const { steps } = standard.length
        ? { steps: standard }
        : await call(upper, "hint", game.id, text, ...boardArguments(state), solution);
      times[standard.length ? "standard" : "upper"].push(performance.now() - began);
      state = play(puzzle, state, { type: "steps", steps, tidy: true });
    }
  }
  return times;
}

/**
 * Notes when an element is first painted. It runs before the page's own scripts.
 * @param {string} selector
 */
export function watchFor(selector) {
  window.painted = new Promise((resolve) => {
    const look = () => {
      if (document.querySelector(selector)?.checkVisibility({ visibilityProperty: true }))
        setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
}
