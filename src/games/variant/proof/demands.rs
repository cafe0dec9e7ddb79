//! What rules ask, other than sums and that cells differ.

use alloc::vec::Vec;

use super::board::{Board, Cell, digit_bit, digits_in, highest, is_single, lowest};
use crate::proof::{DigitBits, digits_between};

pub trait Demand {
    /// Drops options that cannot meet it, and gives `None` if it cannot be met. It need not see everything,
    /// except when each of its cells has one option.
    fn prune(&self, board: &mut Board) -> Option<()>;
}

pub struct Pair {
    pub one: Cell,
    pub other: Cell,
    /// For each digit of the one, those that the other may have.
    pub partners: [DigitBits; 9],
}

impl Demand for Pair {
    fn prune(&self, board: &mut Board) -> Option<()> {
        let (mut for_one, mut for_other) = (0, 0);
        for digit in digits_in(board.digits[self.one]) {
            let partners = self.partners[digit - 1] & board.digits[self.other];
            for_one |= if partners == 0 { 0 } else { digit_bit(digit) };
            for_other |= partners;
        }
        board.keep(self.one, for_one)?;
        board.keep(self.other, for_other)
    }
}

pub struct Between {
    pub ends: [Cell; 2],
    pub inner: Vec<Cell>,
}

impl Demand for Between {
    fn prune(&self, board: &mut Board) -> Option<()> {
        board.work += self.inner.len();
        let inner = || self.inner.iter().map(|&cell| board.digits[cell]);
        let below_all = digits_between(1, inner().map(highest).min()? - 1);
        let above_all = digits_between(inner().map(lowest).max()? + 1, 9);
        let (mut at_ends, mut inside) = ([0; 2], 0);
        for (low, high) in [(0, 1), (1, 0)] {
            let lows = board.digits[self.ends[low]] & below_all;
            let highs = board.digits[self.ends[high]] & above_all;
            if lows != 0 && highs != 0 {
                at_ends[low] |= lows;
                at_ends[high] |= highs;
                inside |= digits_between(lowest(lows) + 1, highest(highs) - 1);
            }
        }
        self.ends.iter().zip(at_ends).try_for_each(|(&end, digits)| board.keep(end, digits))?;
        self.inner.iter().try_for_each(|&cell| board.keep(cell, inside))
    }
}

/// The cells have these digits, each at least as often as it is listed.
pub struct Including {
    pub cells: [Cell; 4],
    pub listed: Vec<usize>,
}

impl Demand for Including {
    fn prune(&self, board: &mut Board) -> Option<()> {
        let options = self.cells.map(|cell| board.digits[cell]);
        let (mut owed, mut owed_count) = (0, 0);
        for (index, &digit) in self.listed.iter().enumerate() {
            let earlier = self.listed[..index].iter().filter(|&&each| each == digit).count();
            let bit = digit_bit(digit);
            (options.iter().filter(|&digits| digits & bit != 0).count() > earlier).then_some(())?;
            if options.iter().filter(|&&digits| digits == bit).count() <= earlier {
                owed |= bit;
                owed_count += 1;
            }
        }
        let mut open = self.cells.into_iter().zip(options).filter(|&(_, digits)| !is_single(digits));
        if open.clone().count().checked_sub(owed_count)? == 0 {
            open.try_for_each(|(cell, _)| board.keep(cell, owed))?;
        }
        digits_in(owed).try_for_each(|digit| board.confine(digit_bit(digit), &self.cells))
    }
}

/// Cells that all differ have one of these sets of digits between them.
pub struct OneSet {
    pub cells: Vec<Cell>,
    pub sets: Vec<DigitBits>,
}

impl Demand for OneSet {
    fn prune(&self, board: &mut Board) -> Option<()> {
        keep_sets(&self.cells, self.sets.iter().copied(), board)
    }
}

/// A whole line, with one of these sets between its lowest digit and its highest.
pub struct Sandwich {
    pub line: Vec<Cell>,
    pub fillings: Vec<DigitBits>,
}

impl Demand for Sandwich {
    fn prune(&self, board: &mut Board) -> Option<()> {
        let size = self.line.len();
        let crusts = digit_bit(1) | digit_bit(size);
        let may_be_crust = |place: usize| board.digits[self.line[place]] & crusts != 0;
        let mut allowed = [0; 9];
        for &filling in &self.fillings {
            for (start, end) in (filling.count_ones() as usize + 1..size).enumerate() {
                if may_be_crust(start) && may_be_crust(end) {
                    let mut shares = [!(filling | crusts); 9];
                    shares[start..end].fill(filling);
                    (shares[start], shares[end]) = (crusts, crusts);
                    if let Some(dealt) = deal(digits_between(1, size), &self.line, shares, board) {
                        allowed.iter_mut().zip(dealt).for_each(|(digits, more)| *digits |= more);
                    }
                }
            }
        }
        board.work += self.fillings.len() * size * size / 2;
        self.line.iter().zip(allowed).try_for_each(|(&cell, digits)| board.keep(cell, digits))
    }
}

/// Leaves cells that all differ only what they have in one of the sets.
pub fn keep_sets(cells: &[Cell], sets: impl Iterator<Item = DigitBits>, board: &mut Board) -> Option<()> {
    let (mut allowed, mut in_every_set) = ([0; 9], digits_between(1, 9));
    for set in sets {
        board.work += cells.len();
        if let Some(dealt) = deal(set, cells, [set; 9], board) {
            allowed.iter_mut().zip(dealt).for_each(|(digits, more)| *digits |= more);
            in_every_set &= set;
        }
    }
    cells.iter().zip(allowed).try_for_each(|(&cell, digits)| board.keep(cell, digits))?;
    let settled = allowed.iter().filter(|digits| digits.is_power_of_two()).fold(0, |all, digit| all | digit);
    digits_in(in_every_set & !settled).try_for_each(|digit| board.confine(digit_bit(digit), cells))
}

/// What each cell may have if they share out the set, a digit each, and each keeps to its share of it.
/// `None` if they plainly cannot.
pub fn deal(set: DigitBits, cells: &[Cell], shares: [DigitBits; 9], board: &Board) -> Option<[DigitBits; 9]> {
    let (mut dealt, mut offered, mut taken) = ([0; 9], 0, 0);
    for ((digits, &cell), share) in dealt.iter_mut().zip(cells).zip(shares) {
        *digits = board.digits[cell] & share;
        if *digits & !taken == 0 {
            return None;
        }
        offered |= *digits;
        taken |= if is_single(*digits) { *digits } else { 0 };
    }
    let untaken =
        |digits: DigitBits| if digits & digits.wrapping_sub(1) == 0 { digits } else { digits & !taken };
    (offered == set).then(|| dealt.map(untaken))
}
