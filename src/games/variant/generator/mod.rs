//! Lay out a board, solve it at random, draw the clues, and give away no more than the wanted grade needs.

mod clues;
mod draft;
mod fill;
mod kinds;
mod lines;
mod regions;
#[cfg(test)]
mod tests;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use rand_chacha::ChaCha8Rng;

use super::Design;
use super::ladder::WHOLE_LADDER;
use crate::engine::{Cell, Cells, Grid, Marking, Path, Position, Puzzle, Solutions};
use crate::generate::{Generated, Generator};
use draft::Draft;
pub use kinds::{Kind, windows};

const GUESSES_FOR_A_BOARD: usize = 2000;
/// Some regions have no solution, and it is quicker to cut others than to show that.
const GUESSES_FOR_REGIONS: usize = 150;
/// In hundredths of the grid: how much of it lines and cages cover between them, before any is dropped.
const COVER: usize = 60;
const COVER_OF_CAGES_ALONE: usize = 80;
/// The same for the givens of a first-grade puzzle with one rule and no clues, which is for newcomers.
const GENTLE_GIVENS: usize = 30;
/// The work allowed for showing that a board has no solution.
const WORK_FOR_A_DIAGNOSIS: u64 = 50_000_000;

#[derive(Clone, Debug)]
pub struct Recipe {
    /// Each once, in the order of `Kind::ALL`.
    pub kinds: Vec<Kind>,
    pub size: usize,
    pub grade: u8,
}

impl Generator for Recipe {
    fn size(&self) -> usize {
        self.size
    }

    fn make(&self, rng: &mut ChaCha8Rng) -> Option<Generated> {
        // Levels that start from the same seed should not share their solutions.
        rng.set_stream(self.kinds.iter().map(|&kind| 256 << kind as u8).sum::<u64>() + u64::from(self.grade));
        let mut draft = self.draft(rng)?;
        if self.kinds.iter().any(|kind| kind.is_clue()) {
            draft.give_handful(self.size, rng)?;
            draft.drop_idle_clues(rng);
        } else {
            let is_gentle = self.grade == 1 && self.kinds.len() == 1;
            draft.give_pattern(if is_gentle { self.share(GENTLE_GIVENS) } else { 0 }, rng)?;
        }
        let puzzle = draft.design.clone().puzzle().ok()?;
        let is_sound = Position::start(&puzzle).ok()?.climb(&WHOLE_LADDER, self.grade) == self.grade
            && self.kinds.iter().all(|&kind| draft.needs(kind, rng))
            && !is_plain_killer(&puzzle)
            && Path::of(&puzzle, &WHOLE_LADDER).ok()?.grade() == Some(self.grade);
        is_sound.then_some(Generated { puzzle, grade: Some(self.grade) })
    }

    /// A small grid seldom needs the higher tiers, but its seeds are quick.
    fn patience(&self) -> u64 {
        if self.size > 6 { 500 } else { 4000 }
    }

    fn obstacle(&self) -> String {
        let &Self { size, grade, .. } = self;
        let names = |wanted: fn(&Kind) -> bool| {
            Vec::from_iter(self.kinds.iter().copied().filter(wanted).map(Kind::name)).join(" and ")
        };
        if self.has_no_solution() {
            return format!("no {size}×{size} grid can keep the rules of {}", names(|kind| !kind.is_clue()));
        }
        format!(
            "a {size}×{size} grid may not have so many puzzles of grade {grade} that need {}; try a lower grade, \
             a larger size or fewer rules",
            names(|_| true)
        )
    }

    fn has_rules_of(&self, puzzle: &Puzzle) -> bool {
        let markings = puzzle.markings();
        let is_clue =
            |marking: &&Marking| Kind::of(marking).is_some_and(|kind| kind.is_clue() && self.has(kind));
        let is_used = |&kind: &Kind| markings.iter().any(|marking| Kind::of(marking) == Some(kind));
        self.has(Kind::Jigsaw) != puzzle.geometry().has_regular_boxes()
            && self.kinds.iter().filter(|kind| kind.is_clue()).all(is_used)
            && markings.iter().filter(|marking| !is_clue(marking)).eq(&self.board().markings)
    }
}

impl Recipe {
    pub fn has(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }

    fn share(&self, hundredths: usize) -> usize {
        self.size * self.size * hundredths / 100
    }

    /// With the usual boxes, and no clues.
    fn board(&self) -> Design {
        let markings = self.kinds.iter().flat_map(|kind| kind.fixed_markings(self.size)).collect();
        Design { markings, ..Design::blank(self.size) }
    }

    /// It has more clues than it needs, and no givens.
    fn draft(&self, rng: &mut ChaCha8Rng) -> Option<Draft> {
        let size = self.size;
        let lines = Vec::from_iter([Kind::Thermo, Kind::Arrow].into_iter().filter(|&kind| self.has(kind)));
        let clue_kinds = self.kinds.iter().filter(|kind| kind.is_clue()).count();
        let cover_of_each = self.share(COVER) / clue_kinds.max(1);
        let mut design = self.board();
        let solution = if clue_kinds == self.kinds.len() && !lines.is_empty() {
            lines::lay_in_pairs(&mut design, &lines, lines.len() * cover_of_each, rng)?
        } else {
            let solution = self.solve_board(&mut design, rng)?;
            design.markings.extend(lines::trace(&solution, size, &lines, lines.len() * cover_of_each, rng));
            solution
        };
        let is_clue = |marking: &&Marking| Kind::of(marking).is_some_and(Kind::is_clue);
        let mut drawn = Vec::from_iter(design.markings.iter().filter(is_clue).cloned());
        if self.has(Kind::Killer) {
            let free = Cells::square(size) - drawn.iter().map(Marking::all_cells).collect();
            let cover = if clue_kinds == 1 { self.share(COVER_OF_CAGES_ALONE) } else { cover_of_each };
            let cages = clues::cages(&solution, free, cover, rng);
            drawn.extend_from_slice(&cages);
            design.markings.extend(cages);
        }
        if self.has(Kind::Kropki) {
            design.markings.extend(clues::dots(&solution, size, &drawn));
        }
        Some(Draft { design, solution, grade: self.grade })
    }

    /// Cuts a jigsaw's regions too.
    fn solve_board(&self, design: &mut Design, rng: &mut ChaCha8Rng) -> Option<Grid> {
        let solve = |design: Design, guesses, rng: &mut ChaCha8Rng| {
            fill::solution(&design.puzzle().ok()?, guesses, rng)
        };
        if !self.has(Kind::Jigsaw) {
            return solve(self.board(), GUESSES_FOR_A_BOARD, rng);
        }
        design.regions = regions::symmetric(self.size, rng)?;
        let solution = solve(design.clone(), GUESSES_FOR_REGIONS, rng);
        if solution.is_some() || design.markings.is_empty() {
            return solution;
        }
        // Beside further rules, regions that were cut blindly seldom have a solution.
        let solution = solve(self.board(), GUESSES_FOR_A_BOARD, rng)?;
        design.regions = regions::around(&solution, self.size, rng)?;
        Some(solution)
    }

    /// Whether search shows that the board has none, whatever its regions and clues.
    fn has_no_solution(&self) -> bool {
        let board =
            if self.has(Kind::Jigsaw) { draft::without(Kind::Jigsaw, &self.board()) } else { self.board() };
        let Ok(mut puzzle) = board.puzzle() else { return false };
        // Without clues, digits are only names, so any first row will do.
        puzzle.givens = puzzle.cells().iter().zip(puzzle.digits()).collect();
        let Ok(position) = Position::start(&puzzle) else { return false };
        position.budget.leave_only(WORK_FOR_A_DIAGNOSIS);
        Solutions::from(position) == Ok(Solutions::None)
    }
}

/// Where a half turn takes the cell.
fn opposite(cell: Cell, size: usize) -> Cell {
    Cell::new(size - 1 - cell.row(), size - 1 - cell.column())
}

/// A Killer writes a given as a cage of one cell.
fn is_plain_killer(puzzle: &Puzzle) -> bool {
    puzzle.geometry().has_regular_boxes()
        && puzzle.markings().len() == puzzle.cages.len()
        && puzzle.uncaged().is_within(puzzle.givens.filled())
}
