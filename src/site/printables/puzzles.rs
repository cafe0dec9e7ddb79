//! The puzzles of a level's PDF. They are made here, since one from the bank would spoil its day.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use crate::bank::{GameBank, Shelf};
use crate::engine::{Grid, Puzzle};
use crate::files::digest;
use crate::games::Proved;
use crate::settings::Level;

const PUZZLES_IN_A_PDF: usize = 6;
/// Of the right grade. A narrow range of effort may refuse nearly all, and some take long to make.
const MOST_CANDIDATES: usize = 6 * PUZZLES_IN_A_PDF;
/// The bank's seeds start below 2^52.
const LOWEST_SEED: u64 = 1 << 63;

/// A puzzle and its solution.
pub type Solved = (Puzzle, Grid);

/// What earlier builds made, by the recipe and the first seed.
#[derive(Default)]
pub struct Stock(Mutex<HashMap<(String, u64), Vec<Solved>>>);

impl Stock {
    /// If too few can be made, practice puzzles make up the number, as far as the level has any.
    pub fn puzzles(&self, bank: &GameBank, shelf: &Shelf) -> Vec<Solved> {
        let banked =
            HashSet::from_iter(bank.shelves.iter().flat_map(Shelf::entries).map(|entry| &*entry.text));
        let seed = first_seed(shelf);
        let key = (shelf.level.keys.to_recipe(), seed);
        let kept = self.0.lock().ok().and_then(|stock| stock.get(&key).cloned());
        let kept = kept.filter(|kept| kept.iter().all(|(puzzle, _)| !banked.contains(&*puzzle.text())));
        let made = kept.unwrap_or_else(|| make(&shelf.level, seed, &banked));
        if let Ok(mut stock) = self.0.lock() {
            stock.insert(key, made.clone());
        }
        let practice = shelf.practice.entries.iter();
        let spares = practice
            .filter_map(|entry| Some((entry.puzzle.clone(), Proved::of(&entry.puzzle).ok()?.solution)));
        made.into_iter().chain(spares).take(PUZZLES_IN_A_PDF).collect()
    }
}

/// It comes from the level's first daily, which is the site's own and stays as the bank grows.
fn first_seed(shelf: &Shelf) -> u64 {
    let first = shelf.dailies.entries.first().map_or("", |entry| &entry.text);
    LOWEST_SEED | u64::from_str_radix(&digest(first.as_bytes()), 16).expect("a digest is 48 bits")
}

/// The work is limited by counting and not by the clock, so that every machine gives the same.
fn make(level: &Level, first_seed: u64, banked: &HashSet<&str>) -> Vec<Solved> {
    let generator = &level.generator;
    // The slower a generator's seeds, the less patience it has.
    let seeds = generator.patience() / 2;
    let outcomes = (first_seed..first_seed + seeds).filter_map(|seed| generator.try_seed(seed));
    let candidates = outcomes.filter(|made| made.grade == Some(level.grade)).take(MOST_CANDIDATES);
    let mut seen = HashSet::new();
    let new = candidates
        .map(|made| made.puzzle)
        .filter(|new| !banked.contains(&*new.text()) && seen.insert(new.text()));
    let prove = |puzzle| {
        let Proved { solution, grade, effort, .. } = Proved::of(&puzzle).ok()?;
        level.keys.takes(grade, effort).then_some((puzzle, solution))
    };
    new.filter_map(prove).take(PUZZLES_IN_A_PDF).collect()
}
