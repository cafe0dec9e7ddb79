//! Lay out a board, solve it at random, draw the clues, and give away no more than the wanted grade needs.

mod clues;
mod draft;
mod fill;
mod kinds;
mod lines;
mod regions;
mod symmetry;
#[cfg(test)]
mod tests;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use rand_chacha::ChaCha8Rng;

use super::Design;
use super::ladder::WHOLE_LADDER;
use crate::engine::{Cells, Grid, Marking, Path, Position, Puzzle, Solutions};
use crate::generate::{Generated, Generator};
use draft::Draft;
pub use kinds::Kind;

const GUESSES_FOR_A_BOARD: usize = 2000;
/// Some regions have no solution, and it is quicker to cut others than to show that.
const GUESSES_FOR_REGIONS: usize = 150;
/// Beside further rules, regions that are cut blindly seldom have a solution.
const CUTS_TRIED: usize = 12;
/// In hundredths of the grid: how much of it lines and cages cover between them, before any is dropped.
const COVER: usize = 60;
const COVER_OF_CAGES_ALONE: usize = 80;
/// The same for the givens of a first-grade puzzle with one rule and no clues, which is for newcomers.
const GENTLE_GIVENS: usize = 33;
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
        self.choose_givens(&mut draft, rng)?;
        draft.drop_idle_clues(rng);
        let puzzle = draft.design.clone().puzzle().ok()?;
        let is_sound = (!self.lays_lines_first() || draft.has_matching_lines())
            && Position::start(&puzzle).ok()?.climb(&WHOLE_LADDER, self.grade) == self.grade
            && self.kinds.iter().all(|&kind| draft.needs(kind, rng))
            && !is_plain_killer(&puzzle)
            && Path::of(&puzzle, &WHOLE_LADDER).ok()?.grade() == Some(self.grade);
        is_sound.then_some(Generated { puzzle, grade: Some(self.grade) })
    }

    /// A small grid seldom needs the higher tiers, but its seeds are quick.
    fn patience(&self) -> u64 {
        if self.size > 6 { 500 } else { 4000 }
    }

    fn impossibility(&self) -> Option<String> {
        let size = self.size;
        let rules = self.names(|kind| !kind.is_clue());
        if !self.has(Kind::Jigsaw) {
            return has_no_solution(self.board())
                .then(|| format!("no {size}×{size} grid can keep the rules {rules}"));
        }
        if has_no_solution(draft::without(Kind::Jigsaw, &self.board())) {
            return Some(format!("no {size}×{size} grid can keep the rules {rules}, whatever its regions"));
        }
        // Only on a smaller grid do blind cuts happen on the few regions that would suit.
        (size == 9 && has_no_solution(self.board())).then(|| {
            format!("regions for {rules} are cut from a grid with boxes, and none keeps those rules")
        })
    }

    fn obstacle(&self) -> String {
        let &Self { size, grade, .. } = self;
        let rules = self.names(|_| true);
        format!(
            "a {size}×{size} puzzle seldom or never needs both grade {grade} and all of {rules}; try another grade, \
             a larger size or fewer rules"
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

    fn names(&self, wanted: fn(Kind) -> bool) -> String {
        let names = self.kinds.iter().filter(|&&kind| wanted(kind)).map(|kind| kind.name());
        format!("`{}`", Vec::from_iter(names).join(","))
    }

    fn share(&self, hundredths: usize) -> usize {
        self.size * self.size * hundredths / 100
    }

    /// A plain board has solutions to spare, so its lines can be laid for their looks.
    fn lays_lines_first(&self) -> bool {
        self.kinds.iter().all(|kind| kind.is_clue()) && self.kinds.iter().any(|kind| kind.is_line())
    }

    fn choose_givens(&self, draft: &mut Draft, rng: &mut ChaCha8Rng) -> Option<()> {
        match self.kinds[..] {
            [Kind::Kropki] => draft.give_pairs(self.size / 3, rng),
            _ if self.kinds.iter().any(|kind| kind.is_clue()) => draft.give_handful(self.size - 1, rng),
            [_] if self.grade == 1 => draft.give_pattern(self.share(GENTLE_GIVENS), rng),
            _ => draft.give_pattern(0, rng),
        }
    }

    /// With the usual boxes, and no clues.
    fn board(&self) -> Design {
        let markings = self.kinds.iter().flat_map(|kind| kind.fixed_markings()).collect();
        Design { markings, ..Design::blank(self.size) }
    }

    /// It has more clues than it needs, and no givens.
    fn draft(&self, rng: &mut ChaCha8Rng) -> Option<Draft> {
        let size = self.size;
        let lines = Vec::from_iter(self.kinds.iter().copied().filter(|kind| kind.is_line()));
        let clue_kinds = self.kinds.iter().filter(|kind| kind.is_clue()).count();
        let cover_of_each = self.share(COVER) / clue_kinds.max(1);
        let mut design = self.board();
        let solution = if self.lays_lines_first() {
            lines::lay_pattern(&mut design, &lines, lines.len() * cover_of_each, rng)?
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
        for _ in 0..CUTS_TRIED {
            design.regions = regions::symmetric(self.size, rng)?;
            if let found @ Some(_) = solve(design.clone(), GUESSES_FOR_REGIONS, rng) {
                return found;
            }
        }
        let solution = solve(self.board(), GUESSES_FOR_A_BOARD, rng)?;
        design.regions = regions::around(&solution, self.size, rng)?;
        Some(solution)
    }
}

/// Whether search soon shows that of a board without clues.
fn has_no_solution(board: Design) -> bool {
    let Ok(mut puzzle) = board.puzzle() else { return false };
    // Its digits are only names, so any first row will do.
    puzzle.givens = puzzle.cells().iter().zip(puzzle.digits()).collect();
    let Ok(position) = Position::start(&puzzle) else { return false };
    position.budget.leave_only(WORK_FOR_A_DIAGNOSIS);
    Solutions::from(position) == Ok(Solutions::None)
}

/// A Killer writes a given as a cage of one cell.
fn is_plain_killer(puzzle: &Puzzle) -> bool {
    puzzle.geometry().has_regular_boxes()
        && puzzle.markings().len() == puzzle.cages.len()
        && puzzle.uncaged().is_within(puzzle.givens.filled())
}
