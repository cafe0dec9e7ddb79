//! Proves each puzzle twice, and grades it.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;

use super::{Bank, Entry, GameBank, Pool, Shelf};
use crate::effort::Effort;
use crate::engine::Puzzle;
use crate::games::Proved;
use crate::settings::Level;

const MOST_FAULTS_LISTED: usize = 20;
/// A few seconds' worth. A setter's puzzle with rules may take minutes to grade, at every build.
const WORK_FOR_A_GRADE: u64 = 300_000_000;

/// What the ladder needed for a puzzle with one solution.
#[derive(Clone)]
pub struct Graded {
    pub grade: u8,
    pub effort: Effort,
    pub steps: usize,
    /// The indexes of the rungs that it used.
    pub rungs: Vec<usize>,
}

impl Graded {
    pub fn prove(puzzle: &Puzzle) -> Result<Self> {
        Ok(Self::of(puzzle, Proved::of(puzzle)?))
    }

    /// None for a puzzle with rules that has one solution, and is too hard to grade quickly.
    fn prove_quickly(puzzle: &Puzzle) -> Result<Option<Self>> {
        if puzzle.rules().is_none() {
            return Self::prove(puzzle).map(Some);
        }
        Ok(Proved::within(puzzle, WORK_FOR_A_GRADE)?.map(|proved| Self::of(puzzle, proved)))
    }

    fn of(puzzle: &Puzzle, Proved { path, grade, effort, .. }: Proved) -> Self {
        let used = puzzle.game.ladder().rungs.iter().filter(|rung| path.uses(rung) > 0);
        let rungs = used.map(|rung| rung.index).collect();
        Self { grade, effort, steps: path.steps.len(), rungs }
    }
}

/// The puzzles proved so far, by canonical text.
#[derive(Default)]
pub struct Proofs {
    graded: HashMap<String, Graded>,
    /// Never the bank's.
    ungraded: HashSet<String>,
}

impl Proofs {
    /// Only for a puzzle of a bank that has passed `prove`.
    pub fn of(&self, entry: &Entry) -> &Graded {
        &self.graded[&entry.text]
    }

    /// None unless it has passed `add_all` with a grade, or is the bank's.
    pub fn of_puzzle(&self, puzzle: &Puzzle) -> Option<&Graded> {
        self.graded.get(&puzzle.text())
    }

    /// Proves puzzles from outside the bank, and gives each one's outcome.
    pub fn add_all(&mut self, puzzles: &[&Puzzle]) -> Vec<Result<()>> {
        let prove = |puzzle: &&Puzzle| match self.of_puzzle(puzzle) {
            None if !self.ungraded.contains(&puzzle.text()) => Graded::prove_quickly(puzzle),
            known => Ok(known.cloned()),
        };
        let results: Vec<_> = puzzles.par_iter().with_max_len(16).map(prove).collect();
        let add = |(puzzle, result): (&&Puzzle, Result<_>)| {
            result.map(|graded| match graded {
                Some(graded) => _ = self.graded.insert(puzzle.text(), graded),
                None => _ = self.ungraded.insert(puzzle.text()),
            })
        };
        puzzles.iter().zip(results).map(add).collect()
    }
}

impl Bank {
    /// Fails with the file and line of each puzzle that should not be in the bank, or not there.
    pub fn prove(&self, proofs: &mut Proofs) -> Result<()> {
        let mut faults: Vec<String> = self.games.iter().flat_map(|bank| bank.faults(proofs)).collect();
        if faults.is_empty() {
            return self.check_record();
        }
        if faults.len() > MOST_FAULTS_LISTED {
            let more = faults.drain(MOST_FAULTS_LISTED..).count();
            faults.push(format!("and {more} more"));
        }
        bail!("{}\nUndo the change to the bank, or to the level in site.toml.", faults.join("\n"))
    }

    /// Puzzles are never taken out again, so none may be added to a level that would not build. Each puzzle that
    /// the ledger knows was proved when it came, so all are proved again only if something has changed.
    pub fn check_before_adding(&self) -> Result<()> {
        let shelves = Vec::from_iter(self.games.iter().flat_map(|bank| &bank.shelves));
        let is_unchanged = |shelf: &&Shelf| self.has_digests_of(shelf) && shelf.still_fits_its_level();
        if self.check_record().is_ok() && shelves.par_iter().all(is_unchanged) {
            return Ok(());
        }
        self.prove(&mut Proofs::default())
    }

    fn has_digests_of(&self, shelf: &Shelf) -> bool {
        let record = self.ledger.levels.get(&shelf.key);
        record.is_none_or(|record| record.dailies.is_some() && record.practice.is_some())
    }
}

impl Shelf {
    /// Its puzzles all came in with one grade, so the first speaks for the rest.
    fn still_fits_its_level(&self) -> bool {
        let Some(first) = self.entries().next() else { return true };
        Graded::prove(&first.puzzle).is_ok_and(|Graded { grade, .. }| {
            self.entries().all(|entry| check_level(&self.level, &entry.puzzle, grade).is_ok())
        })
    }
}

impl GameBank {
    fn faults(&self, proofs: &mut Proofs) -> Vec<String> {
        let on_shelves = self
            .shelves
            .iter()
            .flat_map(|shelf| [&shelf.dailies, &shelf.practice].map(|pool| (pool, Some(&shelf.level))));
        let lines: Vec<(&Pool, Option<&Level>, &Entry)> = on_shelves
            .chain([(&self.examples, None)])
            .flat_map(|(pool, level)| pool.entries.iter().map(move |entry| (pool, level, entry)))
            .collect();
        let known = &proofs.graded;
        let prove =
            |entry: &Entry| known.get(&entry.text).cloned().map_or_else(|| Graded::prove(&entry.puzzle), Ok);
        // In short runs, since the hardest level would otherwise be left to one thread.
        let results: Vec<Result<Graded>> =
            lines.par_iter().with_max_len(16).map(|(_, _, entry)| prove(entry)).collect();

        let mut faults = Vec::new();
        let mut first_seen = HashMap::new();
        for ((pool, level, entry), result) in lines.into_iter().zip(results) {
            let checked = result.and_then(|graded| {
                if let Some((pool, first)) = first_seen.insert(&entry.text, (pool, entry)) {
                    bail!("a duplicate of {}", pool.place(first));
                }
                level.map_or(Ok(()), |level| check_level(level, &entry.puzzle, graded.grade))?;
                proofs.graded.insert(entry.text.clone(), graded);
                Ok(())
            });
            faults.extend(checked.err().map(|cause| format!("{}: {cause}", pool.place(entry))));
        }
        faults
    }
}

/// A level's cage rules and effort are not checked, so that an owner can change them for puzzles to come.
pub(super) fn check_level(level: &Level, puzzle: &Puzzle, grade: u8) -> Result<()> {
    let id = &level.id;
    let size = puzzle.size();
    let wanted = level.size();
    ensure!(size == wanted, "the puzzle is {size}×{size}, but the level `{id}` is {wanted}×{wanted}");
    ensure!(level.generator.has_rules_of(puzzle), "the puzzle has other rules than the level `{id}`");
    ensure!(
        grade == level.grade,
        "the puzzle is grade {grade}, but the level `{id}` is grade {}",
        level.grade
    );
    Ok(())
}
