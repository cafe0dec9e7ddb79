//! What `parts/figure.html` is told: a step's picture, its legend, and the sentence that a hint would give.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::legend::legend;
use super::view::GameSource;
use crate::draw::Picture;
use crate::draw::picture::{CELL, Ink, Shape};
use crate::engine::{Cell, Cells, Facts, Game, Position, Puzzle, Rung};
use crate::games::Statement;
use crate::language::words::Words;
use crate::lessons::Example;

/// The rung's clearest example.
pub fn of_rung(source: &GameSource, rung: &Rung, words: &Words) -> Result<Value> {
    let example = source.course.examples(rung).first();
    let example = example.with_context(|| no_example(source, &format!("needs {}", rung.id)))?;
    let position = example.position()?;
    Ok(describe(&Picture::of_step(&position, example.step()), example, &position, words))
}

/// A new game has no notes, so this has only those of the cells that the move takes some from.
pub fn of_opening(source: &GameSource, words: &Words) -> Result<Value> {
    let example = source.course.opening().with_context(|| no_example(source, "has a simple first move"))?;
    let position = example.position()?;
    let mut picture = Picture::of_step(&position, example.step());
    keep_notes_in(example.step().struck_cells(), &mut picture);
    Ok(describe(&picture, example, &position, words))
}

/// What `parts/sample.html` is told of each of a game's finished grids, by its name.
pub fn of_samples(game: Game) -> impl Iterator<Item = (&'static str, Value)> {
    game.publishing().samples.lines().filter_map(|line| line.split_once(' ')).map(move |(name, text)| {
        let puzzle = game.parse(text).expect("a test reads every sample");
        let picture = Picture::of_grid(&puzzle, &puzzle.givens);
        (name, json!({ "svg": picture.svg(), "view_box": picture.view_box(), "size": picture.size }))
    })
}

fn no_example(source: &GameSource, lack: &str) -> String {
    let file = source.bank.examples.name();
    format!("{file}: no puzzle here {lack}; run `gridpress bank generate --examples`")
}

/// The notes that the step marks stay too.
fn keep_notes_in(cells: Cells, picture: &mut Picture) {
    for layer in &mut picture.layers {
        if let (Ink::Note, Shape::Texts { texts, .. }) = layer {
            texts.retain(|&((x, y), _)| cells.contains(Cell::new((y / CELL) as usize, (x / CELL) as usize)));
        }
    }
}

fn describe(picture: &Picture, example: &Example, position: &Position, words: &Words) -> Value {
    let step = example.step();
    let lines = || step.evidence.argument.iter();
    json!({
        "svg": picture.svg(),
        "view_box": picture.view_box(),
        "size": picture.size,
        "rules": stated_rules(position.puzzle, words),
        "legend": legend(picture, step, &words.strings),
        "sentence": words.sentence(step, position),
        "lines": lines().map(|line| words.line(line, position.puzzle)).collect::<Vec<_>>(),
        // What those were filled in from, which tells their language.
        "sentence_wording": words.rung(position.puzzle.game, step.rung).sentences[Facts::of(step, position).sentence],
        "line_wordings": lines().map(|line| words.strings.get("argument", line.key)).collect::<Vec<_>>(),
        "puzzle": example.puzzle.text(),
        "step": example.steps_before,
    })
}

/// Each with the wording that it was filled in from.
fn stated_rules(puzzle: &Puzzle, words: &Words) -> Value {
    let describe = |Statement { phrase, .. }: &Statement| {
        json!({
            "sentence": words.phrase("rule_guide", phrase, puzzle),
            "wording": words.strings.get("rule_guide", phrase.key),
        })
    };
    puzzle.rule_guide().statements.iter().map(describe).collect()
}
