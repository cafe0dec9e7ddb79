//! The puzzles, each with its effort, and the rotation tables that the pages fetch.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value, json};

use super::filing::puzzles_per_file;
use crate::bank::{Bank, Entry, GameBank, Proofs, Rotation, Shelf};
use crate::files::digest;
use crate::settings::Settings;

/// A pool as it is published: in small files, so that a game page's weight does not grow with the bank.
pub struct FiledPool {
    /// `daily` or `practice`.
    pub kind: &'static str,
    pub count: usize,
    pub per_file: usize,
    /// A digest of the whole pool, which each of its files has.
    pub stamp: String,
    /// Each file's path within the assets folder, and its text.
    pub files: Vec<(String, String)>,
    /// Where each day's puzzle is among them. Only dailies have any.
    pub periods: Vec<Value>,
}

/// By the start of their files' paths.
pub type FiledPools = BTreeMap<String, FiledPool>;

pub fn pools(bank: &Bank, proofs: &Proofs, settings: &Settings) -> Result<FiledPools> {
    let mut pools = FiledPools::new();
    for (game, shelf) in shelves(bank) {
        let per_file = puzzles_per_file(game.settings.game, settings);
        let mut add = |kind, entries: Vec<&Entry>, periods| {
            let path = format!("data/{}/{}/{kind}", game.settings.game.id(), shelf.level.id);
            let puzzles =
                Vec::from_iter(entries.iter().map(|entry| json!([entry.text, proofs.of(entry).effort])));
            let stamp = digest(json!([per_file, puzzles]).to_string().as_bytes());
            let file = |(index, puzzles)| {
                (format!("{path}-{index}.json"), json!({ "pool": stamp, "puzzles": puzzles }).to_string())
            };
            let files = puzzles.chunks(per_file).enumerate().map(file).collect();
            pools.insert(path, FiledPool { kind, count: puzzles.len(), per_file, stamp, files, periods });
        };
        let rotation = bank.rotation(shelf)?;
        let order = filing_order(rotation);
        let dailies = order.iter().map(|number| &shelf.dailies.entries[number - 1]);
        add("daily", dailies.collect(), periods_by_place(rotation, &order));
        if !shelf.practice.entries.is_empty() {
            add("practice", shelf.practice.entries.iter().collect(), Vec::new());
        }
    }
    Ok(pools)
}

fn shelves(bank: &Bank) -> impl Iterator<Item = (&GameBank, &Shelf)> {
    bank.games.iter().flat_map(|game| game.shelves.iter().map(move |shelf| (game, shelf)))
}

/// The dailies' numbers in the order of their days, so that some months of them are a few files. It starts at 1,
/// and those that pins brought come last. `placeOfDaily` in the scripts finds the same.
fn filing_order(rotation: &Rotation) -> Vec<usize> {
    let mut order = rotation.tables().pop().map(|period| period.order).unwrap_or_default();
    let first = order.iter().position(|&number| number == 1).unwrap_or_default();
    order.rotate_left(first);
    order.extend(rotation.reserved_days().keys());
    order
}

/// Each period's days, as stretches of the filing order: a first place, and a length.
fn periods_by_place(rotation: &Rotation, order: &[usize]) -> Vec<Value> {
    let place_of: BTreeMap<usize, usize> = order.iter().copied().zip(0..).collect();
    let periods = rotation.tables().into_iter().map(|period| {
        let places = Vec::from_iter(period.order.iter().map(|number| place_of[number]));
        let stretches = places.chunk_by(|&one, &next| one + 1 == next).map(|run| [run[0], run.len()]);
        json!({ "from": period.first_day_number(), "stretches": Vec::from_iter(stretches) })
    });
    periods.collect()
}

/// A game's periods, by level: the file's path within the assets folder, and its text.
pub fn rotation_file(game: &GameBank, bank: &Bank) -> Result<(String, String)> {
    let levels = game.shelves.iter().map(|shelf| Ok((&shelf.level.id, periods(bank, shelf)?)));
    let levels: Value = levels.collect::<Result<_>>()?;
    Ok((format!("data/{}/rotation.json", game.settings.game.id()), levels.to_string()))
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
