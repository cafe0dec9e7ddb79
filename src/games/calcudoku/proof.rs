//! Calcudoku as exact cover: the second proof's own reading of a Keen ID, and its own arithmetic.

use alloc::string::String;
use alloc::vec::Vec;

use anyhow::{Context, Result};

use crate::proof::{Cell, DigitBits, Square, cages_between_walls, digits_between, letters_with_numbers};

struct Cage {
    cells: Vec<Cell>,
    operation: char,
    target: usize,
}

pub fn solutions(id: &str) -> Result<Vec<String>> {
    let (size, mut cages) = read_id(id).context("the second proof cannot read the Keen ID")?;
    cages.sort_by_key(|cage| cage.cells.len());
    let mut square = Square::new(size, None);
    for cage in &cages {
        square.add_cage(&cage.cells, |digits| cage.may_follow(cage.operation, digits, size))?;
    }
    square.solutions(&mut |_| Some(false))
}

impl Cage {
    /// The digits that leave the target within reach after these. For the last cell, those that meet it.
    fn may_follow(&self, operation: char, digits: &[usize], size: usize) -> DigitBits {
        let target = self.target;
        let cells_after = self.cells.len() - digits.len() - 1;
        let only = |digit| digits_between(digit, digit);
        match (operation, digits) {
            ('u', _) => {
                "amsd".chars().fold(0, |any, operation| any | self.may_follow(operation, digits, size))
            }
            ('a', _) => {
                let rest = target.saturating_sub(digits.iter().sum());
                digits_between(rest.saturating_sub(cells_after * size), rest.saturating_sub(cells_after))
            }
            ('m', _) => match exact_quotient(target, digits.iter().product()) {
                rest if cells_after == 0 => only(rest),
                rest => divisors(rest) & digits_between(rest.div_ceil(size.pow(cells_after as u32)), rest),
            },
            _ if self.cells.len() != 2 => 0,
            ('s' | 'd', []) => digits_between(1, size),
            ('s', &[first]) => only(first + target) | only(first.saturating_sub(target)),
            ('d', &[first]) => only(first * target) | only(exact_quotient(first, target)),
            _ => 0,
        }
    }
}

/// 0 if there is none.
fn exact_quotient(number: usize, divisor: usize) -> usize {
    number.checked_div(divisor).filter(|quotient| quotient * divisor == number).unwrap_or(0)
}

fn divisors(number: usize) -> DigitBits {
    (0..9).fold(0, |digits, index| digits | DigitBits::from(number.is_multiple_of(index + 1)) << index)
}

fn read_id(id: &str) -> Option<(usize, Vec<Cage>)> {
    let (size, rest) = id.split_once(':')?;
    let (walls, clues) = rest.split_once(',')?;
    let size: usize = size.parse().ok()?;

    let shapes = cages_between_walls(walls, size);
    let count = shapes.len();
    let cage =
        |(cells, (operation, target)): (_, (_, Option<_>))| Some(Cage { cells, operation, target: target? });
    let cages: Vec<Cage> =
        shapes.into_iter().zip(letters_with_numbers(clues)).map(cage).collect::<Option<_>>()?;
    (cages.len() == count).then_some((size, cages))
}
