// The part of the Chromium tests' Player that the main flows need, over WebDriver.

import { expect } from "@playwright/test";
import { By } from "selenium-webdriver";
import { digitsOf, emptyCellsOf, notesOf } from "../../browser/support/labels.js";
import { saveOf, storageKey } from "../../browser/support/puzzles.js";

const SOON = { intervals: [20, 50, 100, 250], timeout: 15_000 };

/** Runs in the page: the first button or link on show, and not dimmed, whose name starts so. */
const findControl = (name) =>
  [...document.querySelectorAll("button, a")].find(
    (each) =>
      (each.ariaLabel ?? each.textContent).trim().startsWith(name) &&
      each.checkVisibility() &&
      each.ariaDisabled !== "true",
  );

export class Player {
  constructor(driver, url) {
    this.driver = driver;
    this.url = url;
  }

  evaluate(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** Loads a page afresh, even if only the fragment differs. */
  async visit(path) {
    await this.driver.get("about:blank");
    await this.driver.get(this.url + path);
    // WebKit's driver may return before the page's modules have run.
    await expect.poll(() => this.evaluate(() => document.readyState), SOON).toBe("complete");
  }

  async open(path) {
    await this.visit(path);
    await expect.poll(this.labels, SOON).not.toEqual([]);
  }

  async reload() {
    await this.driver.navigate().refresh();
    await expect.poll(this.labels, SOON).not.toEqual([]);
  }

  async install() {
    await this.visit("");
    await expect.poll(() => this.evaluate(() => !!navigator.serviceWorker.controller), SOON).toBe(true);
  }

  async resume(puzzle, save) {
    await this.driver.get(`${this.url}icon.svg`);
    const key = storageKey(this.url, puzzle.game, `game:${puzzle.id}`);
    await this.evaluate(
      (key, text) => localStorage.setItem(key, text),
      key,
      JSON.stringify(saveOf(puzzle, save)),
    );
    await this.open(puzzle.path);
  }

  /** Clicks a button or a link, once it is on show. */
  click(name) {
    return expect(async () => (await this.evaluate(findControl, name)).click(), `click ${name}`).toPass(SOON);
  }

  async clickCell(cell) {
    await (await this.evaluate((cell) => document.querySelectorAll("[role=gridcell]")[cell], cell)).click();
  }

  /** Each is a character, or one of selenium-webdriver's `Key`s. */
  press(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys.map(String))
      .perform();
  }

  async enter(cell, ...keys) {
    await this.clickCell(cell);
    await this.press(...keys);
  }

  type(part, text) {
    return this.driver.findElement(By.css(`[data-part=${part}]`)).sendKeys(text);
  }

  async finishByHints() {
    for (let message; !(message = await this.text("status")).includes("Solved");) {
      await this.press("h");
      await expect.poll(() => this.text("status"), SOON).not.toBe(message);
    }
  }

  text = (part) =>
    this.evaluate((part) => document.querySelector(`[data-part=${part}]`)?.textContent ?? "", part);
  labels = () =>
    this.evaluate(() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel));
  digits = async () => digitsOf(await this.labels());
  notes = async () => notesOf(await this.labels());
  emptyCells = async () => emptyCellsOf(await this.digits());

  says(textOrPattern, part = "status") {
    return expect.poll(() => this.text(part), SOON).toMatch(textOrPattern);
  }

  hasDigits(digits) {
    return expect.poll(this.digits, SOON).toBe(digits);
  }

  hasLabels(labels) {
    return expect.poll(this.labels, SOON).toEqual(labels);
  }
}
