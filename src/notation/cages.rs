//! What a cage must satisfy, however it was written.

use super::Fault;
use super::fault::CageName;
use crate::engine::{Cage, Cells, Operation};

/// In a cage that may repeat a digit.
pub const MOST_CELLS: usize = 8;
/// Eight nines, multiplied.
const LARGEST_TARGET: u32 = 43_046_721;

pub fn check_size(size: usize) -> Result<(), Fault> {
    if (3..=9).contains(&size) { Ok(()) } else { Err(Fault::GridSize(size)) }
}

pub fn checked(name: CageName, cage: Cage, size: usize) -> Result<Cage, Fault> {
    let count = cage.cells.len();
    let largest_target = if count == 1 { size as u32 } else { LARGEST_TARGET };
    if count > MOST_CELLS {
        Err(Fault::LargeCage(name, count))
    } else if cage.operation.needs_two_cells() && count != 2 {
        Err(Fault::NeedsTwoCells(name, count))
    } else if !(1..=largest_target).contains(&cage.target) {
        Err(Fault::Target(name))
    } else {
        Ok(Cage { operation: if count == 1 { Operation::Add } else { cage.operation }, ..cage })
    }
}

/// A cage of different digits.
pub fn checked_sum(cage: CageName, cells: Cells, sum: u32, size: usize) -> Result<Cage, Fault> {
    let count = cells.len();
    if count > size {
        return Err(Fault::LargeSumCage { cage, count, limit: size });
    }
    let least = count * (count + 1) / 2;
    let most = least + count * (size - count);
    if (least..=most).contains(&(sum as usize)) {
        Ok(Cage::of_different_digits(cells, sum))
    } else {
        Err(Fault::ImpossibleSum { cage, count, least, most })
    }
}

/// Takes the number at the front of `text`. One too large to hold comes out as `u32::MAX`.
pub fn take_number(text: &mut &[u8]) -> Option<u32> {
    let mut number = None;
    while let [figure @ b'0'..=b'9', rest @ ..] = text {
        number = Some(number.unwrap_or(0_u32).saturating_mul(10).saturating_add((figure - b'0').into()));
        *text = rest;
    }
    number
}
