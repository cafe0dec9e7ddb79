//! Two cells whose digits must suit each other.

use alloc::vec;
use alloc::vec::Vec;

use super::{Logic, Options, Reason};
use crate::engine::{Cell, Cells, Digits, Fact, Phrase, Puzzle};

/// A longer list of a cell's candidates is hard to take in.
const FEW_DIGITS: usize = 3;

pub struct Pair {
    cells: [Cell; 2],
    /// For each digit of either cell, those that it leaves the other.
    partners: [[Digits; 9]; 2],
    digits: Digits,
}

impl Pair {
    /// `suit` is shown a value for each cell. Cells that see each other also have to differ.
    pub fn new(cells: [Cell; 2], puzzle: &Puzzle, suit: impl Fn(u32, u32) -> bool) -> Self {
        let may_repeat = !puzzle.peers(cells[0]).contains(cells[1]);
        let mut partners = [[Digits::NONE; 9]; 2];
        for first in puzzle.digits() {
            for second in puzzle.digits() {
                if (may_repeat || first != second) && suit(first.value(), second.value()) {
                    partners[0][first.index()] |= Digits::of(second);
                    partners[1][second.index()] |= Digits::of(first);
                }
            }
        }
        Self { cells, partners, digits: puzzle.digits() }
    }

    /// What these digits, in the cell on this side, leave the other.
    fn left_by(&self, side: usize, digits: Digits) -> Digits {
        digits.iter().map(|digit| self.partners[side][digit.index()]).collect()
    }

    /// It names what the other cell lacks, or else the digits that stay or, if those are many, the ones that go.
    fn by_partner(&self, side: usize, options: &Options) -> Reason {
        let other = self.cells[side];
        let cell = self.cells[1 - side];
        let left = self.left_by(side, options[other]);
        let has_few = options[other].len() <= FEW_DIGITS;
        // A long list would only hide that a digit has no partner at all.
        let barred = options[cell] - left - if has_few { Digits::NONE } else { self.unpaired(1 - side) };
        let needed = self.left_by(1 - side, barred);
        let reason = |key, name, named, digits, allowed| {
            let phrase = Phrase::new(key).with_cell("other", other).with(name, Fact::Choice(named));
            Reason::new(cell, allowed, phrase.with("digits", Fact::Choice(digits))).reading(Cells::of(other))
        };
        if !has_few && needed.len() < options[other].len() {
            reason("pair_needs", "needed", needed, barred, self.digits - barred)
        } else if left.len() <= barred.len().max(FEW_DIGITS) {
            reason("pair_leaves", "left", left, options[other], left)
        } else {
            reason("pair_bars", "barred", barred, options[other], self.digits - barred)
        }
    }

    /// The digits that would go from the cell on this side, whatever the other had.
    fn unpaired(&self, side: usize) -> Digits {
        self.digits - self.left_by(1 - side, self.digits)
    }

    /// One reason for both cells, if the rule is the same either way round.
    fn without_partner(&self, options: &Options) -> Vec<Reason> {
        let reason = |key, side: usize, cells: Cells| {
            let struck = cells.iter().map(|cell| options[cell]).collect::<Digits>() & self.unpaired(side);
            let phrase = Phrase::new(key).with_cell("other", self.cells[1 - side]);
            let phrase = phrase.with("digits", Fact::Choice(struck));
            Reason { cells, ..Reason::new(self.cells[side], self.digits - struck, phrase) }
        };
        if self.unpaired(0) == self.unpaired(1) {
            vec![reason("pair_never", 0, self.cells())]
        } else {
            [0, 1].map(|side| reason("pair_alone", side, Cells::of(self.cells[side]))).into()
        }
    }
}

impl Logic for Pair {
    fn cells(&self) -> Cells {
        Cells::from_iter(self.cells)
    }

    fn narrow(&self, options: &mut Options) -> bool {
        let [first, second] = self.cells;
        options.keep(second, self.left_by(0, options[first]))
            && options.keep(first, self.left_by(1, options[second]))
    }

    fn reasons(&self, options: &Options) -> Vec<Reason> {
        let fewer = usize::from(options[self.cells[1]].len() < options[self.cells[0]].len());
        let mut reasons = Vec::from([fewer, 1 - fewer].map(|side| self.by_partner(side, options)));
        // A short list of the other cell's candidates says more, and no less plainly.
        let place = usize::from(options[self.cells[fewer]].len() <= FEW_DIGITS);
        reasons.splice(place..place, self.without_partner(options));
        reasons
    }

    fn cost(&self) -> usize {
        20
    }
}
