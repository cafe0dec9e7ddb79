//! Adds the owner's own puzzles to the dailies of the levels that they fit.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use super::{Bank, Graded};
use crate::engine::Puzzle;
use crate::settings::MOST_PUZZLES_IN_A_POOL;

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
                let (level, number) = self.shelve(puzzle, graded.grade)?;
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

    fn shelve(&mut self, puzzle: &Puzzle, grade: u8) -> Result<(String, usize)> {
        let (game, size) = (puzzle.game.id(), puzzle.size());
        let bank = self.games.iter_mut().find(|bank| bank.settings.game == puzzle.game);
        let shelves = &mut bank
            .with_context(|| format!("{game} is turned off in site.toml, so it fits no level"))?
            .shelves;
        if let Some(shelf) = shelves.iter_mut().find(|shelf| shelf.level.admits(puzzle, grade)) {
            let has_room = shelf.dailies.entries.len() < MOST_PUZZLES_IN_A_POOL;
            ensure!(has_room, "{} is at the limit of {MOST_PUZZLES_IN_A_POOL} dailies", shelf.key);
            shelf.dailies.push(puzzle.clone());
            return Ok((shelf.key.clone(), shelf.dailies.entries.len()));
        }
        match shelves.iter().find(|shelf| (shelf.level.size(), shelf.level.grade) == (size, grade)) {
            Some(near) => bail!(
                "it fits no level: `{}` does not allow one of its operations or cage sizes",
                near.level.id
            ),
            None => bail!("it fits no level: site.toml has no {size}×{size} {game} level of grade {grade}"),
        }
    }
}
