// The promise: every reason is true of the board that the page draws with it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { hardExamples } from "../browser/support/hard-puzzles.js";
import { digitsOf, notesOf } from "../browser/support/labels.js";
import { REPOSITORY, jsonLines } from "../browser/support/product.js";
import { assertArgumentHolds, isUpper } from "./support/arguments/check.js";
import { View, assertReasonHolds, digitsIn } from "./support/claims.js";
import { client } from "./support/client.js";
import { randomFrom } from "./support/random.js";
import { upperLadder } from "./support/upper.js";
import { assertWorkingHolds } from "./support/working.js";

/** A player who writes notes at random, may remove wrong ones, and takes hints. */
class Game {
  constructor(modules, text, analysis, seed) {
    Object.assign(this, { modules, random: randomFrom(seed) });
    this.session = new modules.Session({ level: "", text }, text);
    this.session.analysis = analysis;
    this.puzzle = this.session.puzzle;
    this.scene = {
      session: this.session,
      board: new modules.Board(modules.part("board"), this.puzzle),
      guide: {},
    };
    // Kept apart from the page's own account of them, as "cell:digit".
    this.removed = new Set();
    this.struck = new Set();
  }

  candidates(cell, isGone = (name) => this.removed.has(name)) {
    const { digits } = this.session.save;
    return digitsIn((1 << this.puzzle.size) - 1).filter(
      (digit) =>
        !this.puzzle.peers[cell].some((peer) => digits[peer] === digit) &&
        !this.struck.has(`${cell}:${digit}`) &&
        !isGone(`${cell}:${digit}`),
    );
  }

  pick() {
    const empty = [...this.session.save.digits.keys()].filter((cell) => !this.session.save.digits[cell]);
    const [cell, digit] = [empty[this.random(empty.length)], 1 + this.random(this.puzzle.size)];
    return {
      cell,
      digit,
      name: `${cell}:${digit}`,
      isNoted: digitsIn(this.session.save.notes[cell]).includes(digit),
    };
  }

  writeNote() {
    const { cell, digit, name, isNoted } = this.pick();
    if (!isNoted && !this.removed.has(name) && !this.struck.has(name))
      this.session.move({ type: "note", cells: [cell], digit });
  }

  removeNote() {
    const { cell, digit, name, isNoted } = this.pick();
    if (digit === this.session.solution[cell] || this.struck.has(name)) return;
    for (let presses = isNoted ? 1 : 2; presses; presses--)
      this.session.move({ type: "note", cells: [cell], digit });
    this.removed.add(name);
  }

  async press() {
    await this.modules.pressHint(this.scene);
    return this.scene.guide;
  }

  async takeHint(seen) {
    const before = (await this.press()).hint;
    for (let notes = this.random(4); notes; notes--) this.writeNote();
    this.scene.guide = {};
    const { hint } = await this.press();
    assert.deepEqual(hint, before, "partial notes changed the hint");
    for (const step of hint.steps) {
      assert.equal((await this.press()).step, step);
      await this.checkStep(step, seen);
      step.strikes.forEach((bits, cell) =>
        digitsIn(bits).forEach((digit) => this.struck.add(`${cell}:${digit}`)),
      );
    }
    await this.press();
  }

  async checkStep(step, seen) {
    this.modules.draw(this.scene);
    const labels = this.scene.board.cells.map((cell) => cell.getAttribute("aria-label"));
    const digits = [...digitsOf(labels)].map((digit) => +digit || 0);
    const notes = notesOf(labels).map((own) => [...own].map(Number));
    assert.deepEqual(digits, this.session.save.digits);
    notes.forEach(
      (own, cell) => own.length && assert.ok(own.every((digit) => this.candidates(cell).includes(digit))),
    );

    const onShow = new View(this.puzzle, digits, (cell) => {
      assert.deepEqual(
        notes[cell],
        this.candidates(cell),
        `the reason reads cell ${cell}, which is not drawn whole`,
      );
      return notes[cell];
    });
    assertReasonHolds(onShow, step);
    const lines = step.facts.cage ? await this.modules.linesOf(step, this.puzzle) : [];
    assert.equal(lines.length > 0, !!step.facts.cage);
    assertWorkingHolds(onShow, step, lines);

    // The reason holds with none of the player's removals but those that it owns up to.
    const owned = (step.restsOn?.slice(1) ?? []).flatMap(([bits, cells]) =>
      cells.flatMap((cell) => digitsIn(bits).map((digit) => `${cell}:${digit}`)),
    );
    assert.ok(owned.every((name) => this.removed.has(name)));
    assertReasonHolds(
      new View(this.puzzle, digits, (cell) => this.candidates(cell, (name) => owned.includes(name))),
      step,
    );
    assert.equal(this.modules.part("status").textContent.includes("rests on your removal"), owned.length > 0);

    for (const name of [step.rung, ...lines.map(([key]) => key), ...(owned.length ? ["restsOn"] : [])])
      seen.add(name);
  }
}

async function playExamples(game, isWanted) {
  const load = client(game);
  const modules = await load(
    ..."session board guide screen page solver".split(" ").map((name) => `play/${name}`),
    "extras/working",
  );
  const seen = new Set();
  // Between them, the lessons' puzzles need every rung. Those past the standard ladder have no grade.
  const examples = jsonLines(["grade", "-"], readFileSync(join(REPOSITORY, `bank/examples/${game}.txt`)));
  for (const [seed, { puzzle, solution, grade }] of examples.entries()) {
    if (!grade || !isWanted(seed)) continue;
    for (const removes of [false, true]) {
      const played = new Game(modules, puzzle, await modules.solve({ game, text: puzzle }), seed);
      played.session.replay();
      while (!played.session.result) {
        if (removes) played.removeNote();
        await played.takeHint(seen).catch((error) => assert.fail(`${puzzle}: ${error.stack}`));
      }
      assert.equal(played.session.digits.join(""), solution);
    }
  }
  // `arguments.test.js` holds the upper ladder's to the same promise.
  const rungs = modules.game.rungs.map(([id]) => id).filter((id) => !isUpper(id));
  return { seen, rungs, words: modules.site.words };
}

for (const game of ["sudoku", "calcudoku"]) {
  test(`every reason is true of the board on show, whatever notes are written: a sample of ${game}`, async () => {
    const { seen } = await playExamples(game, (seed) => seed % 20 === 0);
    assert.ok(seen.has("restsOn") && seen.size > 8, `${[...seen]}`);
  });

  test(`the same for every standard rung and every line of working: ${game}`, { tag: "@slow" }, async () => {
    const { seen, rungs, words } = await playExamples(game, () => true);
    const lines = Object.keys(words.working).filter((key) => !["show", "left", "none_left"].includes(key));
    assert.deepEqual(
      [...rungs, ...(game === "calcudoku" ? lines : [])].filter((name) => !seen.has(name)),
      [],
    );
  });
}

for (const game of ["sudoku", "calcudoku"]) {
  test(`an upper step and each of its lines are drawn with the candidates that they read: ${game} @slow`, async () => {
    const modules = await upperLadder(
      game,
      ..."session board guide screen".split(" ").map((name) => `play/${name}`),
    );
    const { upper, introduce, pressHint, withArgument, draw, part } = modules;
    const examples = new Map();
    for (const puzzle of hardExamples(game).map(modules.parse)) {
      const steps = await upper.steps(puzzle);
      steps.forEach(({ rung, lines }, index) => lines && examples.set(rung, [puzzle, steps.slice(0, index)]));
    }
    assert.equal(examples.size, modules.game.rungs.filter(([id]) => isUpper(id)).length);

    for (const [rung, [puzzle, before]] of examples) {
      const { text } = puzzle;
      const session = new modules.Session({ level: "", text }, text);
      session.analysis = await upper.analyse(puzzle);
      session.move({ type: "restart" });
      session.move({ type: "steps", steps: before, tidy: true });
      const hint = await upper.hint(puzzle, session.save, session.analysis.solution);
      const scene = {
        session,
        board: new modules.Board(part("board"), puzzle),
        guide: introduce(hint, session),
      };
      await pressHint(scene);
      const { step } = scene.guide;
      assert.equal(step.rung, rung);

      const whole = withArgument(scene.guide, puzzle);
      for (const guide of [whole, ...step.lines.map((_, line) => whole.argument.turn(line))]) {
        draw({ ...scene, guide });
        const notes = notesOf(scene.board.cells.map((cell) => cell.getAttribute("aria-label")));
        const drawn = notes.map((own) => [...own].reduce((bits, digit) => bits | modules.bit(+digit), 0));
        for (const cell of step.scope)
          assert.equal(drawn[cell], step.candidates[cell], `${text} ${step.rung}`);
        assertArgumentHolds(puzzle, step, drawn);
      }
    }
  });
}
