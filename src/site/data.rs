//! The data that the pages load: wording, levels, rotation tables and puzzles.

use anyhow::Result;
use serde_json::{Value, json};

use super::edition::Edition;
use super::script_data::ScriptData;
use crate::bank::{Bank, GameBank, Shelf};
use crate::settings::Settings;

/// A game page loads one such file, so its weight does not grow with the bank.
pub const PUZZLES_PER_FILE: usize = 10;

/// Each file's path within the assets folder, and its text.
pub fn bake(bank: &Bank, settings: &Settings, editions: &[Edition]) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for game in &bank.games {
        for shelf in &game.shelves {
            let folder = format!("{}/{}", game.settings.game.id(), shelf.level.id);
            files.push((format!("{folder}/rotation"), Value::from(periods(bank, shelf)?)));
            for (name, pool) in [("daily", &shelf.dailies), ("practice", &shelf.practice)] {
                for (index, entries) in pool.entries.chunks(PUZZLES_PER_FILE).enumerate() {
                    files.push((
                        format!("{folder}/{name}-{index}"),
                        entries.iter().map(|entry| entry.text.as_str()).collect(),
                    ));
                }
            }
        }
    }
    let puzzles = files.into_iter().map(|(name, value)| Ok((format!("data/{name}.json"), value.to_string())));
    puzzles.chain(editions.iter().map(|edition| ScriptData { bank, settings, edition }.file())).collect()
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
