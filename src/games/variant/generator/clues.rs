//! Dots and cages, which are read off a solution.

use alloc::vec::Vec;

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::kinds::marking;
use crate::engine::{Cell, Cells, Digit, Digits, Grid, Marking};
use crate::games::variant::form::neighbour_pairs;
use crate::generate::pick;

const CAGE_SIZES: [usize; 6] = [2, 2, 2, 3, 3, 4];

/// Every dot that the solution has, except within one of the `others`. Between 1 and 2 it is black.
pub fn dots(solution: &Grid, size: usize, others: &[Marking]) -> Vec<Marking> {
    let dot = |pair: [Cell; 2]| {
        let [first, second] = [solution[pair[0]]?, solution[pair[1]]?].map(Digit::value);
        match (first.min(second), first.max(second)) {
            (low, high) if high == 2 * low => Some(marking("black", pair)),
            (low, high) if high == low + 1 => Some(marking("white", pair)),
            _ => None,
        }
    };
    let is_clear =
        |pair: &[Cell; 2]| others.iter().all(|other| !Cells::from_iter(*pair).is_within(other.all_cells()));
    neighbour_pairs(size).filter(is_clear).filter_map(dot).collect()
}

/// Cages on about so many of the `free` cells.
pub fn cages(solution: &Grid, mut free: Cells, cells: usize, rng: &mut ChaCha8Rng) -> Vec<Marking> {
    let digits_in = |cells: Cells| cells.iter().filter_map(|cell| solution[cell]).collect::<Digits>();
    let mut cages = Vec::new();
    let mut caged = 0;
    while caged < cells
        && let Some((first, &wanted)) = pick(free, rng).zip(CAGE_SIZES.choose(rng))
    {
        let mut cage = Cells::of(first);
        let room_beside = |cage: Cells| {
            let is_new = |&cell: &Cell| digits_in(cage.with(cell)) != digits_in(cage);
            (cage.neighbours() & free).iter().filter(is_new).collect()
        };
        while cage.len() < wanted
            && let Some(cell) = pick(room_beside(cage), rng)
        {
            cage = cage.with(cell);
        }
        free -= cage;
        if cage.len() > 1 {
            caged += cage.len();
            cages.push(Marking { value: Some(digits_in(cage).sum()), ..marking("cage", cage) });
        }
    }
    cages
}
