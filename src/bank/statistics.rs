//! The figures on a method page.

use serde::Serialize;

use super::ledger::{Seeds, upper_run};
use super::{Bank, GameBank, Proofs, Shelf};
use crate::engine::{Game, Puzzle, STANDARD_TIERS};

#[derive(Serialize)]
pub struct Statistics {
    pub puzzles: usize,
    pub imported: usize,
    /// What the seeds tried with the standard ladder gave, whether or not the puzzle was needed.
    pub seeds: Seeds,
    /// The same for the levels past it, which start again from the first seed.
    pub upper_seeds: Option<Seeds>,
    pub levels: Vec<LevelStatistics>,
}

#[derive(Serialize)]
pub struct LevelStatistics {
    pub puzzles: usize,
    /// Cages in a game of cages, and otherwise givens.
    pub fewest_clues: usize,
    pub most_clues: usize,
    pub mean_clues: f64,
    pub mean_steps: f64,
    pub efforts: Efforts,
    /// For each rung of the ladder, the puzzles that used it.
    pub rungs: Vec<usize>,
}

/// A third of a level's puzzles are lighter than the first, half than the second, and two thirds than the last.
#[derive(Serialize)]
pub struct Efforts {
    pub light: f64,
    pub usual: f64,
    pub heavy: f64,
}

impl Proofs {
    pub fn efforts_of(&self, shelf: &Shelf) -> Efforts {
        let mut efforts = Vec::from_iter(shelf.entries().map(|entry| self.of(entry).effort));
        efforts.sort();
        let at =
            |sixths: usize| efforts.get(efforts.len() * sixths / 6).map_or(0.0, |effort| effort.number());
        Efforts { light: at(2), usual: at(3), heavy: at(4) }
    }
}

impl Bank {
    pub fn statistics(&self, bank: &GameBank, proofs: &Proofs) -> Statistics {
        let game = bank.settings.game;
        let keys = || bank.shelves.iter().map(|shelf| shelf.key.as_str());
        let runs: Vec<&Seeds> =
            keys().chain([game.id()]).filter_map(|key| self.ledger.seeds.get(key)).collect();
        let seeds_at = |index: usize| runs.iter().filter_map(|run| run.grades.get(index)).sum();
        let tiers = runs.iter().map(|run| run.grades.len()).fold(STANDARD_TIERS.into(), usize::max);
        Statistics {
            puzzles: bank.shelves.iter().flat_map(Shelf::entries).count(),
            imported: keys()
                .filter_map(|key| self.ledger.levels.get(key))
                .map(|record| record.imported)
                .sum(),
            seeds: Seeds {
                grades: (0..tiers).map(seeds_at).collect(),
                discarded: runs.iter().map(|run| run.discarded).sum(),
            },
            upper_seeds: self.ledger.seeds.get(&upper_run(game)).cloned(),
            levels: bank.shelves.iter().map(|shelf| LevelStatistics::of(shelf, game, proofs)).collect(),
        }
    }
}

fn clue_count(puzzle: &Puzzle) -> usize {
    if puzzle.game.has_cages() { puzzle.cages.len() } else { puzzle.givens.filled().len() }
}

impl LevelStatistics {
    fn of(shelf: &Shelf, game: Game, proofs: &Proofs) -> Self {
        let graded = || shelf.entries().map(|entry| proofs.of(entry));
        let clues = || shelf.entries().map(|entry| clue_count(&entry.puzzle));
        let puzzles = shelf.entries().count();
        let mean = |total: usize| total as f64 / puzzles as f64;
        Self {
            puzzles,
            fewest_clues: clues().min().unwrap_or(0),
            most_clues: clues().max().unwrap_or(0),
            mean_clues: mean(clues().sum()),
            mean_steps: mean(graded().map(|graded| graded.steps).sum()),
            efforts: proofs.efforts_of(shelf),
            rungs: game
                .ladder()
                .rungs
                .iter()
                .map(|rung| graded().filter(|graded| graded.rungs.contains(&rung.index)).count())
                .collect(),
        }
    }
}
