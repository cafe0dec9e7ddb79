//! The data that the pages load: wording, levels, rotation tables and puzzles.

use anyhow::Result;
use serde_json::{Value, json};

use super::edition::Edition;
use super::word_modules;
use crate::bank::{Bank, GameBank, Shelf};
use crate::engine::Game;
use crate::settings::Settings;

/// A game page loads one such file, so its weight does not grow with the bank.
const PUZZLES_PER_FILE: usize = 10;

pub struct Baked {
    /// Within the assets folder.
    pub path: String,
    pub text: String,
    /// The game whose script is to go before the text.
    pub notation_of: Option<Game>,
}

pub fn bake(bank: &Bank, settings: &Settings, editions: &[Edition]) -> Result<Vec<Baked>> {
    let mut modules = Vec::new();
    for edition in editions {
        modules.extend(word_modules::bake(bank, settings, edition)?);
    }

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
    let files = files.into_iter().map(|(name, value)| Baked {
        path: format!("data/{name}.json"),
        text: value.to_string(),
        notation_of: None,
    });
    Ok(files.chain(modules).collect())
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
fn last_periods(game: &GameBank, bank: &Bank) -> Result<Value> {
    game.shelves.iter().map(|shelf| Ok((&shelf.level.id, periods(bank, shelf)?.pop()))).collect()
}

pub fn describe(game: &GameBank, bank: &Bank, edition: &Edition) -> Result<Value> {
    let id = game.settings.game;
    let mut levels = Vec::new();
    for shelf in &game.shelves {
        let rotation = bank.rotation(shelf)?;
        levels.push(json!({
            "id": shelf.level.id,
            "name": edition.labels.level_name(id, &shelf.level.id),
            "dailies": rotation.count(),
            "practice": shelf.practice.entries.len(),
            "heldBack": rotation.reserved_days(),
        }));
    }
    let name = edition.words.strings.get("games", id.id());
    Ok(json!({
        "id": id,
        "name": name,
        "clock": game.settings.clock,
        "levels": levels,
        "puzzlesPerFile": PUZZLES_PER_FILE,
        "topTier": id.ladder().top_tier(),
        "hasCages": id.has_cages(),
        "lastPeriods": last_periods(game, bank)?,
    }))
}
