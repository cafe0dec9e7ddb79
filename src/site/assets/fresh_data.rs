//! What a page needs in order to make fresh puzzles, and what it falls back on.

use serde_json::{Value, json};

use crate::bank::{GameBank, Proofs, Shelf};
use crate::engine::Rung;
use crate::lessons::Course;

/// Each file's path within the assets folder, and its text.
pub fn files(bank: &GameBank, course: &Course, proofs: &Proofs) -> Vec<(String, String)> {
    let game = bank.settings.game;
    let levels = bank.shelves.iter().map(|shelf| (format!("{}/fresh", shelf.level.id), level(shelf)));
    let techniques = game.ladder().rungs.iter().map(|rung| {
        let level = level_to_practise(rung, bank, proofs).map(|shelf| &shelf.level.id);
        (rung.id, json!({ "level": level, "spares": spares(rung, course) }))
    });
    let files = levels.chain([("techniques".into(), techniques.collect())]);
    files.map(|(name, data)| (format!("data/{}/{name}.json", game.id()), data.to_string())).collect()
}

fn level(shelf: &Shelf) -> Value {
    let banked = Vec::from_iter(shelf.entries().map(|entry| entry.puzzle.fingerprint()));
    json!({ "recipe": shelf.level.keys.to_recipe(), "banked": banked })
}

/// Of the levels that need nothing harder, the one whose puzzles most often need the rung. If none of them
/// does, it is too rare to wait for.
fn level_to_practise<'a>(rung: &Rung, bank: &'a GameBank, proofs: &Proofs) -> Option<&'a Shelf> {
    let share = |shelf: &Shelf| {
        let needing = shelf.entries().filter(|entry| proofs.of(entry).rungs.contains(&rung.index));
        needing.count() as f64 / shelf.entries().count() as f64
    };
    let shelves = bank.shelves.iter().filter(|shelf| shelf.level.grade == rung.tier);
    let shares = shelves.map(|shelf| (shelf, share(shelf))).filter(|&(_, share)| share > 0.0);
    shares.rev().max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(shelf, _)| shelf)
}

/// The lesson's own puzzles, easiest first. None of them is a daily, so none spoils one.
fn spares(rung: &Rung, course: &Course) -> Vec<String> {
    let mut examples = Vec::from_iter(course.examples(rung));
    examples.sort_by_key(|example| example.grade());
    examples.iter().map(|example| example.puzzle.text()).collect()
}
