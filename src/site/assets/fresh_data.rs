//! What a page needs in order to make fresh puzzles, and what it falls back on.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::bank::{GameBank, Proofs, Shelf};
use crate::engine::{Game, Rung};
use crate::games::LevelKeys;
use crate::lessons::Course;
use crate::settings::Level;

/// Past this size there are too many puzzles for a fresh one ever to be the bank's.
const LARGEST_THAT_RECURS: usize = 5;

/// Each file's path within the assets folder, and its text.
pub fn files(bank: &GameBank, course: &Course, proofs: &Proofs) -> Vec<(String, String)> {
    let game = bank.settings.game;
    let levels = bank.shelves.iter().map(|shelf| (&shelf.level.id, level(shelf)));
    let techniques = game.ladder().rungs.iter().map(|rung| {
        let level = level_to_practise(rung, bank, proofs).map(|shelf| &shelf.level.id);
        (rung.id, json!({ "level": level, "spares": spares(rung, course) }))
    });
    let files = [("fresh", levels.collect()), ("techniques", techniques.collect()), ("sheets", sheets(bank))];
    files.map(|(name, data)| (format!("data/{}/{name}.json", game.id()), data.to_string())).into()
}

fn level(shelf: &Shelf) -> Value {
    let may_recur = shelf.entries().filter(|entry| entry.puzzle.size() <= LARGEST_THAT_RECURS);
    let banked = Vec::from_iter(may_recur.map(|entry| entry.puzzle.fingerprint()));
    json!({ "recipe": shelf.level.keys.to_recipe(), "banked": banked })
}

/// What the sheet maker offers: each level at each size that it can have.
fn sheets(bank: &GameBank) -> Value {
    let offer = |size, level: &Level| {
        let keys = keys_at_size(bank.settings.game, level, size)?;
        Some(json!({ "size": size, "level": level.id, "recipe": keys.to_recipe() }))
    };
    let at_size = |size| bank.shelves.iter().filter_map(move |shelf| offer(size, &shelf.level));
    let drafted = bank.settings.game.drafting().sizes.iter().copied();
    let sizes = BTreeSet::from_iter(drafted.chain(bank.settings.levels.iter().map(Level::size)));
    sizes.into_iter().flat_map(at_size).collect()
}

/// At another size a level keeps its grade, rules and operations. Its limits on cages and effort suit only its own.
fn keys_at_size(game: Game, level: &Level, size: usize) -> Option<LevelKeys> {
    if !level.generator.makes_puzzles() {
        return None;
    }
    if size == level.size() {
        return Some(level.keys.clone());
    }
    let LevelKeys { grade, rules, operations, hide_operations, .. } = level.keys.clone();
    let keys =
        LevelKeys { grade, size: Some(size), rules, operations, hide_operations, ..LevelKeys::default() };
    (grade <= (game.publishing().top_grade_at_size)(size) && game.level_generator(&keys).is_ok())
        .then_some(keys)
}

/// Of the levels that need nothing harder, the one whose puzzles most often need the rung. If none of them
/// does, it is too rare to wait for.
fn level_to_practise<'a>(rung: &Rung, bank: &'a GameBank, proofs: &Proofs) -> Option<&'a Shelf> {
    let share = |shelf: &Shelf| {
        let needing = shelf.entries().filter(|entry| proofs.of(entry).rungs.contains(&rung.index));
        needing.count() as f64 / shelf.entries().count() as f64
    };
    let shelves = bank.shelves.iter().filter(|shelf| shelf.level.grade == rung.tier);
    let shelves = shelves.filter(|shelf| shelf.level.generator.makes_puzzles());
    let shares = shelves.map(|shelf| (shelf, share(shelf))).filter(|&(_, share)| share > 0.0);
    shares.rev().max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(shelf, _)| shelf)
}

/// The lesson's own puzzles, easiest first. None of them is a daily, so none spoils one.
fn spares(rung: &Rung, course: &Course) -> Vec<String> {
    let mut examples = Vec::from_iter(course.examples(rung));
    examples.sort_by_key(|example| example.grade());
    examples.iter().map(|example| example.puzzle.text()).collect()
}
