// A page, seen as a player or a screen reader sees it.

import { expect } from "@playwright/test";
import { digitsOf, emptyCellsOf, notesOf } from "./labels.js";
import { saveOf, storageKey } from "./puzzles.js";

/** Runs in the page, since a whole game takes hundreds of presses. Returns the last message. */
async function pressHintUntil(pattern) {
  const status = document.querySelector("[data-part=status]");
  for (let presses = 0; presses < 1000 && !pattern.test(status.textContent); presses++) {
    const before = status.textContent;
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (status.textContent === before) return;
        watcher.disconnect();
        resolve();
      });
      watcher.observe(status, { childList: true, subtree: true });
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
    });
  }
  return status.textContent;
}

export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.cells = page.getByRole("gridcell");
    this.status = this.part("status");
    this.hint = page.getByRole("button", { name: /^Hint/ });
  }

  part(name) {
    return this.page.locator(`[data-part=${name}]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  // Going places.

  /** Loads a page afresh, even if only the fragment differs. */
  async visit(path) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    return this.page.goto(this.url + path);
  }

  /** Visits a page, and waits for its board. */
  async open(path) {
    await this.visit(path);
    await this.cells.first().waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.cells.first().waitFor();
  }

  /** Keeps downloads waiting until the function that it returns is called. */
  async holdBack(files) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.page.route(files, (route) => released.then(() => route.continue()));
    return release;
  }

  /** Another tab of the same browser. */
  async tab(path) {
    return new Player(await this.page.context().newPage(), this.url).open(path);
  }

  /** Visits the home page, and waits until the whole site is stored. */
  async install() {
    await this.visit("");
    await this.page.waitForFunction(
      () => navigator.serviceWorker.controller?.scriptURL === `${location.href}sw.js`,
      undefined,
      // Hundreds of files take longer than any one action, on a busy machine.
      { timeout: 60_000 },
    );
  }

  /** Leaves the page, and writes a game's entries, by name, into storage. */
  async store(game, entries) {
    // The icon has the site's origin, and no script that could write over them.
    await this.page.goto(`${this.url}icon.svg`);
    await this.page.evaluate(
      (items) => items.forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
      Object.entries(entries).map(([name, value]) => [storageKey(this.url, game, name), value]),
    );
  }

  /** Stores a save of a puzzle from `puzzles.js`: by default one digit from the end. See `saveOf`. */
  seed(puzzle, save) {
    return this.store(puzzle.game, { [`game:${puzzle.id}`]: saveOf(puzzle, save) });
  }

  /** Seeds a save, and opens it. */
  async resume(puzzle, save) {
    await this.seed(puzzle, save);
    return this.open(puzzle.path);
  }

  // What is one press away. The second press is a key's, which is never taken for half of a double tap.

  /** Presses one of the page's buttons, and returns the dialog that it opens. */
  async openDialog(command) {
    await this.page.locator(`[data-command=${command}]`).click();
    const dialog = this.page.getByRole("dialog");
    await dialog.waitFor();
    return dialog;
  }

  openPicker = () => this.openDialog("pick");

  /** A link's name may go on to say how far its puzzle has got. */
  async pressIn(command, name) {
    const dialog = await this.openDialog(command);
    const link = dialog.getByRole("link", { name: new RegExp(`^${name}(, \\D+)?$`) });
    await dialog.getByRole("button", { name, exact: true }).or(link).press("Enter");
  }

  choose = (name) => this.pressIn("menu", name);
  pick = (name) => this.pressIn("pick", name);

  /** In any language: presses a command's button, which may be in the menu or among the tools. */
  async command(name, within) {
    if (!within) return this.page.locator(`[data-command=${name}]:visible`).first().click();
    await (await this.openDialog(within)).locator(`[data-command=${name}]`).press("Enter");
  }

  async fillCandidates() {
    const before = await this.labels();
    await this.command("candidates", "menu");
    await expect.poll(this.labels).not.toEqual(before);
  }

  async closeDialog() {
    await this.press("Escape");
    await expect(this.page.locator("dialog")).toHaveCount(0);
  }

  // Playing.

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(`${key}`);
  }

  async enter(cell, ...keys) {
    await this.cells.nth(cell).focus();
    await this.press(...keys);
  }

  /** Types the solution into all the empty cells but the last `leaving`. */
  async fill(solution, leaving = 0) {
    const empty = await this.emptyCells();
    for (const cell of empty.slice(0, empty.length - leaving)) await this.enter(cell, solution[cell]);
  }

  /** Presses Hint until the message matches, and returns the match. */
  async hintUntil(pattern) {
    const message = await this.page.evaluate(pressHintUntil, pattern);
    expect(message).toMatch(pattern);
    return pattern.exec(message);
  }

  finishByHints() {
    return this.hintUntil(/Solved/);
  }

  // Reading the page at one instant. To assert on one of these, pass it to `expect.poll`.

  labels = () => this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  digits = async () => digitsOf(await this.labels());
  notes = async () => notesOf(await this.labels());
  emptyCells = async () => emptyCellsOf(await this.digits());
  selected = () =>
    this.cells.evaluateAll((cells) =>
      cells.flatMap((cell, index) => (cell.ariaSelected === "true" ? [index] : [])),
    );
  seconds = async () =>
    (await this.page.getByRole("timer").textContent())
      .split(":")
      .reduce((total, part) => total * 60 + +part, 0);
  stored = () => this.page.evaluate(() => ({ ...localStorage }));
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  // Assertions, which wait.

  says(textOrPattern) {
    return expect(this.status).toContainText(textOrPattern);
  }

  hasDigits(digits) {
    return expect.poll(this.digits).toBe(digits);
  }

  hasLabels(labels) {
    return expect.poll(this.labels).toEqual(labels);
  }

  /** `notes` maps cells to their notes, as in `{ 4: "137", 5: "" }`. Other cells may have any. */
  hasNotes(notes) {
    return expect.poll(async () => ({ ...(await this.notes()) })).toMatchObject({ ...notes });
  }

  hasNoNotes() {
    return expect.poll(async () => [...new Set(await this.notes())]).toEqual([""]);
  }

  hasSelected(cells) {
    return expect.poll(this.selected).toEqual(cells);
  }
}
