//! What the templates are told about games, lessons and statistics.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::bank::{GameBank, Seeds, Statistics};
use crate::course::Course;
use crate::draw::Picture;
use crate::engine::{Game, Rung};
use crate::words::Words;

pub struct GameSource<'a> {
    pub bank: &'a GameBank,
    pub statistics: Statistics,
    pub course: Course,
}

pub fn game(source: &GameSource, words: &Words) -> Value {
    let settings = &source.bank.settings;
    let levels = settings.levels.iter().map(|level| {
        json!({ "id": level.id, "name": level.name, "about": level.about, "grade": level.grade, "size": level.size() })
    });
    let tiers = settings.game.ladder().rungs.chunk_by(|a, b| a.tier == b.tier).map(|rungs| {
        let levels = settings.levels.iter().filter(|level| level.grade == rungs[0].tier);
        json!({
            "number": rungs[0].tier,
            "first": rungs[0].index + 1,
            "levels": levels.map(|level| level.name.as_str()).collect::<Value>(),
            "rungs": rungs.iter().map(|each| rung(settings.game, each, words)).collect::<Value>(),
        })
    });
    json!({
        "id": settings.game,
        "tiers": tiers.collect::<Value>(),
        "name": words.strings.get("games", settings.game.id()),
        "clock": settings.clock,
        "has_practice": settings.has_practice(),
        "has_cages": settings.game.has_cages(),
        "levels": levels.collect::<Value>(),
        "rungs": settings.game.ladder().rungs.iter().map(|each| rung(settings.game, each, words)).collect::<Value>(),
    })
}

fn rung(game: Game, rung: &Rung, words: &Words) -> Value {
    let wording = words.rung(game, rung);
    let url = format!("{}/techniques/{}/", game.id(), rung.id);
    json!({ "id": rung.id, "tier": rung.tier, "is_upper": rung.is_upper(), "title": wording.title, "description": wording.description, "url": url })
}

/// The figures of a method page, written out.
pub fn tables(source: &GameSource, words: &Words) -> Value {
    let statistics = &source.statistics;
    let levels = statistics.levels.iter().map(|level| {
        json!({
            "puzzles": grouped(level.puzzles as u64, words),
            "clues": format!("{}–{}", level.fewest_clues, level.most_clues),
            "mean_clues": format!("{:.1}", level.mean_clues),
            "mean_steps": format!("{:.1}", level.mean_steps),
            "rungs": level.rungs,
        })
    });
    with_outcomes(json!({ "levels": levels.collect::<Value>() }), &statistics.seeds, words)
}

/// Sets the figures of one run of seeds.
pub fn with_outcomes(mut tables: Value, seeds: &Seeds, words: &Words) -> Value {
    let outcome = |count: u64| {
        let share = 100.0 * count as f64 / seeds.tried().max(1) as f64;
        json!({ "count": grouped(count, words), "share": format!("{share:.1}%") })
    };
    tables["grades"] = seeds.grades.iter().copied().map(outcome).collect();
    tables["discarded"] = outcome(seeds.discarded);
    tables["tried"] = outcome(seeds.tried());
    tables
}

/// The rung's clearest example, with the sentence that a hint would give.
pub fn figure(source: &GameSource, rung: &Rung, words: &Words) -> Result<Value> {
    let example = source.course.examples(rung).first().with_context(|| {
        format!(
            "{}: no puzzle here needs {}; run `gridpress bank generate --examples`",
            source.bank.examples.name(),
            rung.id
        )
    })?;
    let (position, step) = example.replay()?;
    let picture = Picture::of_step(&position, &step);
    Ok(json!({
        "svg": picture.svg(),
        "view_box": picture.view_box(),
        "size": picture.size,
        "sentence": words.sentence(&step, &position),
        "lines": step.evidence.lines.iter().map(|line| words.line(line, position.puzzle)).collect::<Vec<_>>(),
        "puzzle": example.puzzle.text(),
        "step": example.steps_before,
    }))
}

pub fn lesson(source: &GameSource, this: &Rung, words: &Words) -> Result<Value> {
    let game = source.bank.settings.game;
    let rungs = game.ladder().rungs;
    let drills = source.course.examples(this).iter().skip(1);
    Ok(json!({
        "rung": rung(game, this, words),
        "previous": rungs[..this.index].last().map(|other| rung(game, other, words)),
        "next": rungs.get(this.index + 1).map(|other| rung(game, other, words)),
        "figure": figure(source, this, words)?,
        "has_drills": drills.len() > 0,
        "drills": drills.map(|drill| json!([drill.puzzle.text(), drill.steps_before])).collect::<Value>().to_string(),
    }))
}

/// 11011 as "11,011".
pub fn grouped(number: u64, words: &Words) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!(
            "{}{}{:03}",
            grouped(thousands, words),
            words.strings.get("method", "thousands"),
            number % 1000
        ),
    }
}
