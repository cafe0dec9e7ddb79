// The promise: every reason is true of the board that the page draws with it.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { hardExamples } from "../browser/support/hard-puzzles.js";
import { digitsOf, notesOf } from "../browser/support/labels.js";
import { bank } from "../browser/support/puzzles.js";
import { IS_THOROUGH, jsonLines } from "../browser/support/product.js";
import { assertArgumentHolds, isUpper } from "./support/arguments/check.js";
import { candidatesIn, digitsIn } from "./support/arguments/grid.js";
import { View } from "./support/claims.js";
import { client } from "./support/client.js";
import { randomFrom } from "./support/random.js";
import { assertReasonSuffices, assertStepReads, kindsIn } from "./support/reason.js";
import { sees } from "./support/rules.js";
import { VARIANTS, VARIANT_LEVELS, examples, sampleOf, withEveryRung } from "./support/samples.js";
import { upperLadder } from "./support/upper.js";
import { smallVariants } from "./support/variant/maker.js";
import { assertWorkingHolds } from "./support/working.js";

/** A player who writes notes at random, may remove wrong ones, and takes hints. */
/** As much of a `GamePage` as drawing needs. */
const pageOf = ({ Message }) => ({ message: new Message(), downloads: {} });

class Game {
  constructor(modules, text, analysis, seed) {
    Object.assign(this, { modules, random: randomFrom(seed) });
    this.session = new modules.Session({ level: "", text }, text);
    this.session.analysis = analysis;
    this.puzzle = this.session.puzzle;
    this.scene = {
      page: pageOf(modules),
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
        !digits.some((placed, other) => placed === digit && sees(this.puzzle, cell, other)) &&
        !this.struck.has(`${cell}:${digit}`) &&
        !isGone(`${cell}:${digit}`),
    );
  }

  writeNote() {
    const { digits, notes } = this.session.save;
    const empty = [...digits.keys()].filter((cell) => !digits[cell]);
    const [cell, digit] = [empty[this.random(empty.length)], 1 + this.random(this.puzzle.size)];
    const isGone = [this.removed, this.struck].some((gone) => gone.has(`${cell}:${digit}`));
    if (!isGone && !digitsIn(notes[cell]).includes(digit))
      this.session.move({ type: "note", cells: [cell], digit });
  }

  /** Of a note from before the last hint, since one that is tapped on and straight off is no removal. */
  removeNote() {
    const { save, solution } = this.session;
    const wrong = candidatesIn(save.notes).filter(([cell, digit]) => digit !== solution[cell]);
    if (!wrong.length) return;
    const [cell, digit] = wrong[this.random(wrong.length)];
    this.session.move({ type: "note", cells: [cell], digit });
    this.removed.add(`${cell}:${digit}`);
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
    const lines = this.modules.hasWorking(step) ? await this.modules.linesOf(step, this.puzzle) : [];
    assertStepReads(this.modules, onShow, step, lines);
    assertWorkingHolds(onShow, step, lines);

    // The reason holds with none of the player's removals but those that it owns up to.
    const owned = (step.restsOn?.slice(1) ?? []).flatMap(([bits, cells]) =>
      cells.flatMap((cell) => digitsIn(bits).map((digit) => `${cell}:${digit}`)),
    );
    assert.ok(owned.every((name) => this.removed.has(name)));
    const unaided = (cell) => this.candidates(cell, (name) => owned.includes(name));
    assertReasonSuffices(this.modules, new View(this.puzzle, digits, unaided), step, lines);
    assert.equal(this.modules.part("status").textContent.includes("rests on your removal"), owned.length > 0);

    for (const name of [...kindsIn(step), ...lines.map(([key]) => key), ...(owned.length ? ["restsOn"] : [])])
      seen.add(name);
  }
}

/** Plays each puzzle that the standard ladder finishes, with removals and without. Returns what came up. */
async function playAll(game, texts) {
  const modules = await client(game)(
    "game/session",
    "board/board",
    "hints/guide",
    "game/screen",
    "game/message",
    "solver/wasm",
    "hints/sentence",
    "hints/working",
  );
  const seen = new Set();
  for (const [seed, { puzzle, solution, grade }] of jsonLines(["grade", "-"], texts.join("\n")).entries()) {
    if (!grade) continue;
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

const assertSeen = (seen, names) =>
  assert.deepEqual(
    names.filter((name) => !seen.has(name)),
    [],
  );

const KILLER_SHARES = ["share_whole", "share_rest", "share_placed"];
/** The keys of the wording's `[working]` that a game's hints never use. */
const UNUSED_LINES = { calcudoku: KILLER_SHARES, killer: ["share", "not_without_repeat"] };

/** A hint seldom keeps a hidden triple, so each puzzle that has one is played. */
function sampleWithEveryRung(texts) {
  const withTriple = jsonLines(["grade", "-"], texts.join("\n")).filter(
    ({ rungs }) => rungs?.["hidden-triple"],
  );
  return [...new Set([...withEveryRung(texts), ...withTriple.map(({ puzzle }) => puzzle)])];
}

for (const game of ["sudoku", "calcudoku"]) {
  test(`every reason is true of the board on show, whatever notes are written: a sample of ${game}`, async () => {
    const { seen } = await playAll(
      game,
      examples(game).filter((_, index) => index % 20 === 0),
    );
    assertSeen(seen, ["restsOn"]);
    assert.ok([...seen].filter((name) => !name.endsWith("sentence")).length > 8, `${[...seen]}`);
  });

  // Between them, the lessons' puzzles need every rung.
  test(`the same for every standard rung and every line of working: ${game}`, { tag: "@slow" }, async () => {
    const texts = IS_THOROUGH ? examples(game) : sampleWithEveryRung(examples(game));
    const { seen, rungs, words } = await playAll(game, texts);
    assertSeen(seen, [...rungs, ...(game === "calcudoku" ? linesOfWorking(words, game) : [])]);
  });
}

function linesOfWorking({ working }, game) {
  return Object.keys(working).filter(
    (key) => !["show", "left", "none_left", ...UNUSED_LINES[game]].includes(key),
  );
}

test("every reason is true of the board on show, whatever notes are written: a sample of killer", async () => {
  const { seen } = await playAll("killer", examples("killer").slice(0, 2));
  assertSeen(seen, ["restsOn", "rule-of-45", "share_whole"]);
});

test("the same for every standard rung and every line of working: killer", { tag: "@slow" }, async () => {
  const { seen, rungs, words } = await playAll("killer", withEveryRung(examples("killer")));
  const outies = ["rule-of-45", "wide-rule-of-45", "innies-outies", "wide-innies-outies"].flatMap((rung) => [
    `${rung} sentence`,
    `${rung} outie_sentence`,
  ]);
  assertSeen(seen, [...rungs, ...outies, ...linesOfWorking(words, "killer")]);
});

for (const [name, { game, texts, needs }] of Object.entries(VARIANTS)) {
  test(`every reason is true of the board on show: ${name} @slow`, async () => {
    assertSeen((await playAll(game, texts())).seen, needs);
  });
}

for (const level of VARIANT_LEVELS) {
  test(`every reason is true of the board on show, whatever notes are written: variant ${level}`, async () => {
    const texts = bank("variant", level);
    const { seen } = await playAll("variant", IS_THOROUGH ? texts.slice(0, 10) : sampleOf(texts, 1));
    assertSeen(seen, ["hidden-single"]);
  });
}

test("the same for small variants that have every rule between them @slow", async () => {
  const { analyse } = await client("variant")("solver/standard");
  const { seen } = await playAll("variant", await smallVariants(analyse, IS_THOROUGH ? 3 : 1));
  assertSeen(seen, ["restsOn", "rule-digits", "rule-pointing", "common-peers"]);
});

for (const game of ["sudoku", "calcudoku", "killer"]) {
  test(`an upper step and each of its lines are drawn with the candidates that they read: ${game} @slow`, async () => {
    const modules = await upperLadder(
      game,
      "game/session",
      "board/board",
      "hints/guide",
      "hints/following",
      "game/screen",
      "game/message",
    );
    const { upper, introduce, pressHint, withArgument, draw, part } = modules;
    const positions = new Map();
    for (const puzzle of hardExamples(game).map(modules.parse)) {
      const steps = await upper.steps(puzzle);
      steps.forEach(
        ({ rung, lines }, index) => lines && positions.set(rung, [puzzle, steps.slice(0, index)]),
      );
    }
    assert.equal(positions.size, modules.game.rungs.filter(([id]) => isUpper(id)).length);

    for (const [rung, [puzzle, before]] of positions) {
      const { text } = puzzle;
      const session = new modules.Session({ level: "", text }, text);
      session.analysis = await upper.analyse(puzzle);
      session.move({ type: "restart" });
      session.move({ type: "steps", steps: before, tidy: true });
      const hint = await upper.hint(puzzle, session.save, session.analysis.solution);
      const scene = {
        page: pageOf(modules),
        session,
        board: new modules.Board(part("board"), puzzle),
        guide: introduce(hint, session),
      };
      await pressHint(scene);
      const { step } = scene.guide;
      assert.equal(step.rung, rung);

      const whole = withArgument(scene.guide, scene);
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
