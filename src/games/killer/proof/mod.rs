//! Killer as exact cover. The cages alone would make a long search, so the totals of houses narrow it.

mod id;
mod sums;

use alloc::string::String;
use alloc::vec::Vec;

use anyhow::{Context, Result};

use crate::proof::{DigitBits, Square, digits_between};
use id::{Cage, Killer};

pub fn solutions(text: &str) -> Result<Vec<String>> {
    let mut killer = id::read(text).context("the second proof cannot read the Solo ID")?;
    killer.cages.sort_by_key(|cage| cage.cells.len());
    let mut square = Square::new(killer.size(), Some((killer.box_height, killer.box_width)));
    for cage in &killer.cages {
        square.add_cage(&cage.cells, |digits| may_follow(digits, cage, &killer))?;
    }
    let mut sums = sums::of_innies(&killer);
    square
        .solutions(&mut |labels| sums.iter_mut().try_fold(false, |any, sum| Some(sum.narrow(labels)? | any)))
}

/// The new digits that leave the cage's sum within reach after these.
fn may_follow(digits: &[usize], cage: &Cage, killer: &Killer) -> DigitBits {
    let size = killer.size();
    let (row, column) = cage.cells[digits.len()];
    let mut rest = cage.sum;
    let mut free = match killer.givens[row * size + column] {
        0 => digits_between(1, size),
        given => digits_between(given, given),
    };
    for digit in digits {
        rest -= digit;
        free &= !(1 << (digit - 1));
    }
    let cells_after = cage.cells.len() - digits.len() - 1;
    let least_after = cells_after * (cells_after + 1) / 2;
    let most_after = cells_after * (size + 1) - least_after;
    free & digits_between(rest.saturating_sub(most_after), rest.saturating_sub(least_after))
}
