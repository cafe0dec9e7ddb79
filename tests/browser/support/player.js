// A page, seen as a player or a screen reader sees it.

import assert from "node:assert/strict";
import { after } from "node:test";
import { host } from "./host.js";
import { LAPTOP, build, jsonLines, launchChromium } from "./product.js";

export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.cells = page.getByRole("gridcell");
    this.status = page.locator("[data-part=status]");
    this.hint = page.getByRole("button", { name: /^Hint/ });
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on(
      "console",
      (line) => /Content Security Policy/.test(line.text()) && this.errors.push(line.text()),
    );
  }

  /** Loads a page afresh, even if only the fragment differs. */
  async visit(path) {
    await this.page.goto("about:blank");
    return this.page.goto(this.url + path);
  }

  async open(path) {
    await this.visit(path);
    await this.cells.first().waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.cells.first().waitFor();
  }

  /** Another tab of the same browser. */
  async tab(path) {
    return new Player(await this.page.context().newPage(), this.url).open(path);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(`${key}`);
  }

  async enter(cell, ...keys) {
    await this.cells.nth(cell).focus();
    await this.press(...keys);
  }

  says(pattern) {
    return this.status.filter({ hasText: pattern }).waitFor();
  }

  labels() {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  async digits() {
    return (await this.labels()).map((label) => /^Row \d, column \d, (\d)/.exec(label)?.[1] ?? ".").join("");
  }

  async notes() {
    return (await this.labels()).map((label) => /notes ([\d ]+)/.exec(label)?.[1].replaceAll(" ", "") ?? "");
  }

  async emptyCells() {
    return [...(await this.digits())].flatMap((digit, cell) => (digit === "." ? [cell] : []));
  }

  selected() {
    return this.cells.evaluateAll((cells) =>
      cells.flatMap((cell, index) => (cell.ariaSelected === "true" ? [index] : [])),
    );
  }

  async seconds() {
    const parts = (await this.page.getByRole("timer").textContent()).split(":");
    return parts.reduce((total, part) => total * 60 + +part, 0);
  }

  /** Types the solution into all the empty cells but the last `leaving`. */
  async fill(solution, leaving = 0) {
    const empty = await this.emptyCells();
    for (const cell of empty.slice(0, empty.length - leaving)) await this.enter(cell, solution[cell]);
  }

  async finishByHints() {
    for (let presses = 0; !(await this.status.textContent()).includes("Solved"); presses++) {
      assert.ok(presses < 1000, "hints did not finish the puzzle");
      await this.press("h");
    }
  }

  /** Visits the home page, and waits until the whole site is stored. */
  async install() {
    await this.visit("");
    await this.page.waitForFunction(
      () => navigator.serviceWorker.controller?.scriptURL === `${location.href}sw.js`,
    );
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

/** The browser, the repository's site under a sub-path, and a way to get fresh players. */
export async function setUp() {
  const [dist, browser] = [build(), await launchChromium()];
  const server = await host({ "/games/daily/": dist });
  after(() => Promise.all([browser.close(), server.stop()]));

  /** `time` starts the browser's clock, which then runs. Each player must end with no page error. */
  async function player(test, { url = server.url, time, script, ...options } = {}) {
    const context = await browser.newContext({
      ...LAPTOP,
      serviceWorkers: "block",
      timezoneId: "UTC",
      ...options,
    });
    context.setDefaultTimeout(20_000);
    if (time) await context.clock.install({ time: new Date(time) });
    if (script) await context.addInitScript(script);
    const made = new Player(await context.newPage(), url);
    test.after(async () => {
      await context.close();
      assert.deepEqual(made.errors, []);
    });
    return made;
  }

  /** A player who has visited once, and whose host has then gone away. */
  async function offlinePlayer(test, options = {}) {
    const own = await host({ "/games/daily/": dist });
    const made = await player(test, { url: own.url, serviceWorkers: "allow", ...options });
    await made.install().finally(own.stop);
    return made;
  }

  return { dist, browser, server, player, offlinePlayer };
}

const solved = (puzzle) => jsonLines(["grade", "-"], puzzle)[0];

/** What the command line says of a day's puzzle. */
export function daily(game, level, date, root = ".") {
  const days = jsonLines(["--root", root, "bank", "schedule", "--from", date, "--days", "1"]);
  return solved(days.find((day) => day.game === game && day.level === level).puzzle);
}

export const NOON = "2027-03-10T12:00:00Z";
export const DATE = NOON.slice(0, 10);
