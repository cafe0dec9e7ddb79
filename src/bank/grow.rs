//! Tops the bank up from the seeds that it has not tried yet.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result};

use super::ledger::{Seeds, upper_run};
use super::{Bank, GameBank, Pool, Shelf};
use crate::engine::{Game, Puzzle, STANDARD_TIERS};
use crate::games::Proved;
use crate::generate::{Generated, Verdict, try_seeds};
use crate::settings::GameSettings;

impl Shelf {
    /// Its name in the ledger. A run keeps to one ladder, so that what it counts as discarded means one thing.
    pub(super) fn run_of_seeds(&self, game: Game) -> String {
        match (self.level.generator.shares_seeds(), self.level.grade > STANDARD_TIERS) {
            (false, _) => self.key.clone(),
            (true, false) => game.id().into(),
            (true, true) => upper_run(game),
        }
    }

    fn shortfall(&self) -> usize {
        self.level.dailies.saturating_sub(self.dailies.entries.len())
            + self.level.practice.saturating_sub(self.practice.entries.len())
    }

    /// Effort takes long to find, and most levels do not ask for any.
    fn wants(&self, puzzle: &Puzzle, grade: u8) -> bool {
        let range = self.level.keys.effort;
        self.level.grade == grade
            && self.shortfall() > 0
            && (range.is_open() || Proved::of(puzzle).is_ok_and(|proved| range.contains(proved.effort)))
    }

    fn pool_to_fill(&mut self) -> &mut Pool {
        if self.dailies.entries.len() < self.level.dailies { &mut self.dailies } else { &mut self.practice }
    }
}

impl Bank {
    /// How many puzzles it lacks against the counts in the settings.
    pub fn shortfall(&self) -> usize {
        self.games.iter().flat_map(|bank| bank.shelves.iter().map(Shelf::shortfall)).sum()
    }

    /// Calls `on_added` for each new puzzle.
    pub fn top_up(&mut self, on_added: &dyn Fn()) -> Result<()> {
        let mut known =
            self.all_pools().flat_map(|pool| &pool.entries).map(|entry| entry.puzzle.clone()).collect();
        for bank in &mut self.games {
            let GameBank { settings, shelves, .. } = bank;
            let mut filler =
                Filler { settings, known: &mut known, first_seed: self.ledger.first_seed, on_added };
            let mut runs: BTreeMap<String, Vec<&mut Shelf>> = BTreeMap::new();
            for shelf in shelves.iter_mut().filter(|shelf| shelf.level.generator.makes_puzzles()) {
                runs.entry(shelf.run_of_seeds(settings.game)).or_default().push(shelf);
            }
            for (key, shelves) in &mut runs {
                let seeds = self.ledger.seeds.entry(key.clone()).or_default();
                let outcome = filler.fill(shelves, seeds);
                outcome.with_context(|| format!("site.toml: cannot fill {}", left_unfilled(key, shelves)))?;
            }
        }
        Ok(())
    }

    pub fn replace_examples(&mut self, find: &dyn Fn(Game) -> Vec<Puzzle>) {
        for bank in &mut self.games {
            let mut puzzles = find(bank.settings.game);
            let dormant = self.dormant.iter().flat_map(|level| &level.pools).flat_map(|pool| &pool.entries);
            let on_shelves: HashSet<_> = bank
                .shelves
                .iter()
                .flat_map(Shelf::entries)
                .chain(dormant)
                .map(|entry| &entry.puzzle)
                .collect();
            puzzles.retain(|puzzle| !on_shelves.contains(puzzle));
            bank.examples.replace(puzzles);
        }
    }
}

/// The run of seeds, or a level of it whose range of effort is the likely cause.
fn left_unfilled(run: &str, shelves: &[&mut Shelf]) -> String {
    match shelves.iter().find(|shelf| shelf.shortfall() > 0 && !shelf.level.keys.effort.is_open()) {
        Some(shelf) => format!("{}, whose effort must be {}", shelf.key, shelf.level.keys.effort),
        None => run.into(),
    }
}

struct Filler<'a> {
    settings: &'a GameSettings,
    known: &'a mut HashSet<Puzzle>,
    first_seed: u64,
    on_added: &'a dyn Fn(),
}

impl Filler<'_> {
    fn fill(&mut self, shelves: &mut [&mut Shelf], seeds: &mut Seeds) -> Result<()> {
        let settings = self.settings;
        let shortfall = |shelves: &[&mut Shelf]| shelves.iter().map(|shelf| shelf.shortfall()).sum();
        let generator = shelves[0].level.generator.clone();
        let is_upper = shelves[0].level.grade > STANDARD_TIERS;
        let tiers = if is_upper { settings.game.publishing().top_grade } else { STANDARD_TIERS };
        seeds.grades.resize(seeds.grades.len().max(tiers.into()), 0);
        try_seeds(&*generator, self.first_seed + seeds.tried(), shortfall(shelves), &mut |outcome| {
            let Some(Generated { puzzle, grade: Some(grade) }) = outcome else {
                seeds.discarded += 1;
                return Verdict::Rejected;
            };
            seeds.grades[usize::from(grade) - 1] += 1;
            match shelves.iter_mut().find(|shelf| shelf.wants(&puzzle, grade)) {
                Some(shelf) if self.known.insert(puzzle.clone()) => shelf.pool_to_fill().push(puzzle),
                _ => return Verdict::Rejected,
            }
            (self.on_added)();
            Verdict::Accepted { still_wanted: shortfall(shelves) }
        })
    }
}
