//! The puzzles, each with its effort, and the rotation tables that the pages fetch.

use anyhow::Result;
use serde_json::{Value, json};

use crate::bank::{Bank, GameBank, Proofs, Shelf};
use crate::engine::Game;

/// A game page loads one such file, so its weight does not grow with the bank. Some hosts limit the number of
/// files, and beside the code for rules a longer one adds little.
pub fn puzzles_per_file(game: Game) -> usize {
    if game.has_rules() { 25 } else { 10 }
}

/// Each file's path within the assets folder, and its text.
pub fn files(bank: &Bank, proofs: &Proofs) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for game in &bank.games {
        for shelf in &game.shelves {
            let folder = format!("data/{}/{}", game.settings.game.id(), shelf.level.id);
            files.push((format!("{folder}/rotation.json"), Value::from(periods(bank, shelf)?).to_string()));
            for (name, pool) in [("daily", &shelf.dailies), ("practice", &shelf.practice)] {
                for (index, entries) in pool.entries.chunks(puzzles_per_file(game.settings.game)).enumerate() {
                    let puzzles: Value =
                        entries.iter().map(|entry| json!([entry.text, proofs.of(entry).effort])).collect();
                    files.push((format!("{folder}/{name}-{index}.json"), puzzles.to_string()));
                }
            }
        }
    }
    Ok(files)
}

/// Each period's order is given as the gaps between its numbers. They repeat, so they compress to little.
fn periods(bank: &Bank, shelf: &Shelf) -> Result<Vec<Value>> {
    let periods = bank.rotation(shelf)?.tables().into_iter().map(|period| {
        let before = [0].iter().chain(&period.order);
        let gaps: Vec<i64> = period.order.iter().zip(before).map(|(&a, &b)| a as i64 - b as i64).collect();
        json!({ "from": period.from, "gaps": gaps })
    });
    Ok(periods.collect())
}

/// By level. Most days are in these, so a page can go straight to the day's puzzle.
pub fn last_periods(game: &GameBank, bank: &Bank) -> Result<Value> {
    game.shelves.iter().map(|shelf| Ok((&shelf.level.id, periods(bank, shelf)?.pop()))).collect()
}
