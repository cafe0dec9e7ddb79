//! Adds the owner's own puzzles to the dailies of the levels that they fit.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use super::prove::check_level;
use super::{Bank, Graded, Shelf};
use crate::effort::Effort;
use crate::engine::Puzzle;
use crate::settings::{Level, MOST_PUZZLES_IN_A_POOL};

pub enum Verdict {
    /// To this `GAME/LEVEL`, under this number.
    Added {
        level: String,
        number: usize,
    },
    Skipped(anyhow::Error),
}

impl Bank {
    /// Takes each puzzle with its `FILE:LINE`, and says what became of it.
    pub fn import(&mut self, puzzles: &[(String, Puzzle)]) -> Vec<Verdict> {
        let mut places: BTreeMap<String, String> = BTreeMap::new();
        for pool in self.all_pools() {
            for entry in &pool.entries {
                places.entry(entry.text.clone()).or_insert_with(|| pool.place(entry));
            }
        }
        let results: Vec<Result<Graded>> =
            puzzles.par_iter().map(|(_, puzzle)| Graded::prove(puzzle)).collect();
        let mut imported: BTreeMap<String, (usize, usize)> = BTreeMap::new();
        let mut verdicts = Vec::new();
        for ((place, puzzle), result) in puzzles.iter().zip(results) {
            let added = result.and_then(|graded| {
                let text = puzzle.text();
                if let Some(first) = places.get(&text) {
                    bail!("a duplicate of {first}");
                }
                let (level, number) = self.shelve(puzzle, &graded)?;
                places.insert(text, place.clone());
                let (added, total) = imported.entry(level.clone()).or_default();
                (*added, *total) = (*added + 1, number);
                Ok(Verdict::Added { level, number })
            });
            verdicts.push(added.unwrap_or_else(Verdict::Skipped));
        }
        for (level, (added, total)) in imported {
            self.ledger.level(&level, total).imported += added;
        }
        verdicts
    }

    fn shelve(&mut self, puzzle: &Puzzle, graded: &Graded) -> Result<(String, usize)> {
        let shelf = self.shelf_for(puzzle, graded, None)?;
        Ok((shelf.key.clone(), shelf.add_daily(puzzle)?))
    }

    /// The level that is named, if the puzzle fits it, or else the first that it fits.
    pub(super) fn shelf_for(
        &mut self,
        puzzle: &Puzzle,
        &Graded { grade, effort, .. }: &Graded,
        named: Option<&str>,
    ) -> Result<&mut Shelf> {
        let game = puzzle.game.id();
        let size = puzzle.size();
        let bank = self.games.iter_mut().find(|bank| bank.settings.game == puzzle.game);
        let bank = bank.with_context(|| format!("{game} is turned off in site.toml, so it fits no level"))?;
        if let Some(id) = named {
            let shelf = &mut bank.shelves[bank.settings.level_number(id)?];
            check_level(&shelf.level, puzzle, grade)?;
            ensure!(shelf.level.admits(puzzle, grade, effort), objection(&shelf.level, effort));
            return Ok(shelf);
        }
        let shelves = &mut bank.shelves;
        if let Some(index) = shelves.iter().position(|shelf| shelf.level.admits(puzzle, grade, effort)) {
            return Ok(&mut shelves[index]);
        }
        let mut alike =
            shelves.iter().map(|shelf| &shelf.level).filter(|level| level.generator.has_rules_of(puzzle));
        let with_rules =
            if puzzle.rules().is_some() { " with its rules, or with `rules = [\"any\"]`" } else { "" };
        match alike.find(|level| (level.size(), level.grade) == (size, grade)) {
            Some(near) => bail!("it fits no level: {}", objection(near, effort)),
            None => bail!(
                "it fits no level: site.toml has no {size}×{size} {game} level of grade {grade}{with_rules}"
            ),
        }
    }
}

/// Why a level does not admit a puzzle of its grade and size.
fn objection(Level { id, keys, .. }: &Level, effort: Effort) -> String {
    if keys.effort.contains(effort) {
        format!("`{id}` does not allow one of its operations or cage sizes")
    } else {
        format!("its effort is {}, and that of `{id}` must be {}", effort.number(), keys.effort)
    }
}

impl Shelf {
    /// Returns its number.
    pub(super) fn add_daily(&mut self, puzzle: &Puzzle) -> Result<usize> {
        let has_room = self.dailies.entries.len() < MOST_PUZZLES_IN_A_POOL;
        ensure!(has_room, "{} is at the limit of {MOST_PUZZLES_IN_A_POOL} dailies", self.key);
        self.dailies.push(puzzle.clone());
        Ok(self.dailies.entries.len())
    }
}
