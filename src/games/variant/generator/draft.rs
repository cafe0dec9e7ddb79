//! A design with its solution, and choosing what it gives away.
//!
//! A puzzle that the ladder finishes has one solution, so this needs no search.

use alloc::vec::Vec;

use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::fill;
use super::kinds::Kind;
use super::symmetry::Symmetry;
use crate::engine::{Cell, Cells, Grid, Marking, Position, Puzzle, STANDARD_TIERS};
use crate::games::variant::Design;
use crate::games::variant::ladder::WHOLE_LADDER;

/// Each given is the most telling of so many cells.
const CELLS_COMPARED: usize = 12;
const GUESSES_FOR_A_RIVAL: usize = 1000;

pub struct Draft {
    pub design: Design,
    pub solution: Grid,
    /// The highest tier that it may need.
    pub grade: u8,
}

impl Draft {
    /// Empties the solution in pairs that match after a half turn, for as long as the ladder can do without them.
    pub fn give_pattern(&mut self, fewest: usize, rng: &mut ChaCha8Rng) -> Option<()> {
        self.design.givens = self.solution;
        self.take_back(&shuffled_pairs(self.design.size, rng), fewest)
    }

    /// A few such pairs, to start from. None unless they are enough.
    pub fn give_pairs(&mut self, count: usize, rng: &mut ChaCha8Rng) -> Option<()> {
        for cell in shuffled_pairs(self.design.size, rng).into_iter().take(count).flatten() {
            self.design.givens[cell] = self.solution[cell];
        }
        self.finishes(&self.design.clone().puzzle().ok()?).then_some(())
    }

    /// Gives a digit wherever the ladder is stuck, and then takes back those that later ones make needless.
    pub fn give_handful(&mut self, most: usize, rng: &mut ChaCha8Rng) -> Option<()> {
        let puzzle = self.design.clone().puzzle().ok()?;
        let mut position = Position::start(&puzzle).ok()?;
        let mut given = Vec::new();
        position.climb(&WHOLE_LADDER, self.grade);
        while let Some((cell, further)) = self.most_telling(&position, rng) {
            self.design.givens[cell] = self.solution[cell];
            given.push(Cells::of(cell));
            position = further;
            position.climb(&WHOLE_LADDER, self.grade);
        }
        self.take_back(&given, 0)?;
        (self.design.givens.filled().len() <= most).then_some(())
    }

    /// An empty cell, and where the first tier gets to once it is given.
    fn most_telling<'p>(
        &self,
        position: &Position<'p>,
        rng: &mut ChaCha8Rng,
    ) -> Option<(Cell, Position<'p>)> {
        let giving = |&cell: &Cell| {
            let mut further = position.clone();
            further.place(cell, self.solution[cell]?);
            further.climb(&WHOLE_LADDER, 1);
            Some((cell, further))
        };
        let doubt = |(_, further): &(Cell, Position)| -> usize {
            further.puzzle.digits().iter().map(|digit| further.places(digit).len()).sum()
        };
        // A digit is hard to read with an arrow through it.
        let shafts = self.design.markings.iter().flat_map(|marking| marking.others.iter().skip(1).copied());
        let clear = position.empty() - shafts.collect();
        Vec::from_iter(if clear.is_empty() { position.empty() } else { clear })
            .sample(rng, CELLS_COMPARED)
            .filter_map(giving)
            .min_by_key(doubt)
    }

    fn take_back(&mut self, groups: &[Cells], fewest: usize) -> Option<()> {
        let mut puzzle = self.design.clone().puzzle().ok()?;
        for &group in groups {
            group.iter().for_each(|cell| puzzle.givens[cell] = None);
            if puzzle.givens.filled().len() >= fewest && self.finishes(&puzzle) {
                self.design.givens = puzzle.givens;
            }
            puzzle.givens = self.design.givens;
        }
        Some(())
    }

    /// Rubs out each line, dot or cage that the ladder can do without. Dots go first, or they would leave no lines.
    pub fn drop_idle_clues(&mut self, rng: &mut ChaCha8Rng) {
        self.design.markings.shuffle(rng);
        self.design.markings.sort_by_key(|marking| Kind::of(marking) == Some(Kind::Kropki));
        for index in (0..self.design.markings.len()).rev() {
            let mut fewer = self.design.clone();
            if Kind::of(&fewer.markings.remove(index)).is_some_and(Kind::is_clue)
                && fewer.clone().puzzle().is_ok_and(|puzzle| self.finishes(&puzzle))
            {
                self.design = fewer;
            }
        }
    }

    /// Whether the lines still make a symmetric pattern.
    pub fn has_matching_lines(&self) -> bool {
        let Design { size, markings, .. } = &self.design;
        let lines = markings.iter().filter(|marking| Kind::of(marking).is_some_and(Kind::is_line));
        let cells: Cells = lines.map(Marking::all_cells).collect();
        Symmetry::ALL
            .iter()
            .any(|symmetry| cells.iter().all(|cell| cells.contains(symmetry.image(cell, *size))))
    }

    /// Whether the puzzle would have a second solution without this rule.
    pub fn needs(&self, kind: Kind, rng: &mut ChaCha8Rng) -> bool {
        let rival = |puzzle| fill::other_solution(&puzzle, &self.solution, GUESSES_FOR_A_RIVAL, rng);
        without(kind, &self.design).puzzle().ok().and_then(rival).is_some()
    }

    fn finishes(&self, puzzle: &Puzzle) -> bool {
        let Ok(mut position) = Position::start(puzzle) else { return false };
        position.climb(&WHOLE_LADDER, self.grade.min(STANDARD_TIERS));
        // The upper ladder takes long to give up on a puzzle with several solutions, and its top finishes any other.
        if !position.is_full() && self.grade > STANDARD_TIERS && position.has_one_solution() {
            if self.grade == WHOLE_LADDER.top_tier() {
                return true;
            }
            position.climb(&WHOLE_LADDER, self.grade);
        }
        position.is_full()
    }
}

/// Each cell with the one that a half turn takes it to.
fn shuffled_pairs(size: usize, rng: &mut ChaCha8Rng) -> Vec<Cells> {
    let upper_half = Cells::square(size).iter().take((size * size).div_ceil(2));
    let mut pairs =
        Vec::from_iter(upper_half.map(|cell| Cells::of(cell).with(Symmetry::HalfTurn.image(cell, size))));
    pairs.shuffle(rng);
    pairs
}

/// A jigsaw is left with only its rows and columns.
pub fn without(kind: Kind, design: &Design) -> Design {
    let mut design = design.clone();
    let size = design.size;
    design.markings.retain(|marking| Kind::of(marking) != Some(kind));
    if kind == Kind::Jigsaw {
        design.regions =
            (0..size).map(|row| (0..size).map(|column| Cell::new(row, column)).collect()).collect();
    }
    design
}
