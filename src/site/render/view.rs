//! What the templates are told about games, lessons and statistics.

use anyhow::Result;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::figure;
use crate::bank::{GameBank, Seeds, Statistics};
use crate::engine::{Game, Rung};
use crate::language::words::Words;
use crate::lessons::{Course, drills_show_the_pattern};
use crate::site::content::edition::Edition;
use crate::site::content::shared_lessons::route_of_lesson;
use crate::site::urls::encoded;

pub struct GameSource<'a> {
    pub bank: &'a GameBank,
    pub statistics: Statistics,
    pub course: &'a Course,
}

/// A game in one language.
pub struct GameView<'a> {
    pub source: &'a GameSource<'a>,
    pub game: Value,
    /// For each rung. Its lesson shows it, and so may any page.
    pub figures: Vec<Value>,
    /// The figure of a first move.
    pub opening: Value,
}

impl<'a> GameView<'a> {
    pub fn new(source: &'a GameSource<'a>, edition: &Edition) -> Result<Self> {
        let rungs = source.bank.settings.game.ladder().rungs.par_iter().with_max_len(1);
        let figures: Vec<_> = rungs.map(|rung| figure::of_rung(source, rung, &edition.words)).collect();
        Ok(Self {
            source,
            game: game(source, edition),
            opening: figure::of_opening(source, &edition.words)?,
            figures: figures.into_iter().collect::<Result<_>>()?,
        })
    }

    /// The game, for a page of one of its levels. The level joins the data for the script, which any
    /// template with a board has.
    pub fn opening_on(&self, level: &str) -> Value {
        let mut game = self.game.clone();
        let data = game["script_data"].as_str().unwrap_or_default();
        game["script_data"] = data.replacen('{', &format!("{{\"pageLevel\":{},", json!(level)), 1).into();
        game
    }

    /// The techniques that a level's puzzles use: those of its own grade, and the easier ones.
    pub fn techniques_of_level(&self, number: usize, edition: &Edition) -> Value {
        let settings = &self.source.bank.settings;
        let uses = &self.source.statistics.levels[number].rungs;
        let used = settings.game.ladder().rungs.iter().filter(|each| uses[each.index] > 0);
        let (hardest, easier): (Vec<_>, Vec<_>) =
            used.partition(|each| each.tier >= settings.levels[number].grade);
        let describe =
            |rungs: Vec<&Rung>| Value::from_iter(rungs.iter().map(|each| rung(settings.game, each, edition)));
        json!({ "hardest": describe(hardest), "easier": describe(easier) })
    }

    pub fn lesson(&self, this: &Rung, edition: &Edition) -> Value {
        let game = self.source.bank.settings.game;
        let rungs = game.ladder().rungs;
        let has_page = |other: &&Rung| edition.content.host_of_lesson(game, other).is_none();
        let guests =
            Game::ALL.into_iter().filter(|&other| edition.content.host_of_lesson(other, this) == Some(game));
        let drills = self.source.course.examples(this).iter().skip(1);
        json!({
            "rung": rung(game, this, edition),
            "previous": rungs[..this.index].iter().rfind(has_page).map(|other| rung(game, other, edition)),
            "next": rungs[this.index + 1..].iter().find(has_page).map(|other| rung(game, other, edition)),
            "guests": Vec::from_iter(guests),
            "figure": self.figures[this.index],
            "has_drills": drills.len() > 0,
            "shows_pattern": drills_show_the_pattern(this),
            "drills": drills.map(|drill| json!([drill.puzzle.text(), drill.steps_before])).collect::<Value>().to_string(),
        })
    }
}

fn game(source: &GameSource, edition: &Edition) -> Value {
    let settings = &source.bank.settings;
    let Edition { words, labels, content, .. } = edition;
    let levels = settings.levels.iter().map(|level| {
        json!({
            "id": level.id,
            "name": labels.level_name(settings.game, &level.id),
            "about": labels.level_about(settings.game, &level.id),
            "url": content.page_of_level(settings.game, &level.id).map(|page| encoded(&page.url)),
            "grade": level.grade,
            "size": level.size(),
        })
    });
    let tiers = settings.game.ladder().rungs.chunk_by(|a, b| a.tier == b.tier).map(|rungs| {
        let levels = settings.levels.iter().filter(|level| level.grade == rungs[0].tier);
        json!({
            "number": rungs[0].tier,
            "first": rungs[0].index + 1,
            "levels": levels.map(|level| labels.level_name(settings.game, &level.id)).collect::<Value>(),
            "rungs": rungs.iter().map(|each| rung(settings.game, each, edition)).collect::<Value>(),
        })
    });
    json!({
        "id": settings.game,
        "tiers": tiers.collect::<Value>(),
        "name": words.strings.get("games", settings.game.id()),
        "clock": settings.clock,
        "has_practice": settings.has_practice(),
        "has_rules": settings.game.has_rules(),
        "has_cages": settings.game.has_cages(),
        "levels": levels.collect::<Value>(),
        "rungs": settings.game.ladder().rungs.iter().map(|each| rung(settings.game, each, edition)).collect::<Value>(),
    })
}

fn rung(game: Game, rung: &Rung, edition: &Edition) -> Value {
    let wording = edition.words.rung(game, rung);
    let host = edition.content.host_of_lesson(game, rung);
    let query = host.map(|_| format!("?from={}", game.id())).unwrap_or_default();
    json!({
        "id": rung.id,
        "tier": rung.tier,
        "is_upper": rung.is_upper(),
        "title": wording.title,
        "description": wording.description,
        "url": format!("{}{}{query}", edition.folder, route_of_lesson(host.unwrap_or(game), rung)),
        "host": host.map(|host| json!({ "id": host, "name": edition.words.strings.get("games", host.id()) })),
    })
}

/// The figures of a method page, written out.
pub fn tables(source: &GameSource, words: &Words) -> Value {
    let statistics = &source.statistics;
    let levels = statistics.levels.iter().map(|level| {
        json!({
            "puzzles": words.strings.amount(level.puzzles as u64).text,
            "clues": format!("{}–{}", level.fewest_clues, level.most_clues),
            "mean_clues": words.strings.language.tenths(level.mean_clues),
            "mean_steps": words.strings.language.tenths(level.mean_steps),
            "median_effort": words.strings.language.tenths(level.efforts.usual),
            "rungs": level.rungs,
        })
    });
    with_outcomes(json!({ "levels": levels.collect::<Value>() }), &statistics.seeds, words)
}

/// Sets the figures of one run of seeds.
pub fn with_outcomes(mut tables: Value, seeds: &Seeds, words: &Words) -> Value {
    let outcome = |count: u64| {
        let share = 100.0 * count as f64 / seeds.tried().max(1) as f64;
        let share = words.strings.say(
            "method",
            "percent",
            &[("number", words.strings.language.tenths(share).into())],
        );
        json!({ "count": words.strings.amount(count).text, "share": share })
    };
    tables["grades"] = seeds.grades.iter().copied().map(outcome).collect();
    tables["discarded"] = outcome(seeds.discarded);
    tables["tried"] = outcome(seeds.tried());
    tables
}
