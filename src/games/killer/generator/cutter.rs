//! Cuts a solved grid into cages that repeat no digit.

use alloc::vec::Vec;

use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand_chacha::ChaCha8Rng;

use super::Recipe;
use crate::engine::{Cage, Cells, Digit, Digits, Grid};
use crate::generate::{pick, random_patch};

/// For each grade, how often a cage is meant to have 2, 3, … 9 cells. Small cages say more.
const SIZE_WEIGHTS: [[u32; 8]; 4] = [
    [110, 60, 16, 4, 2, 1, 1, 1],
    [80, 70, 32, 10, 3, 1, 1, 1],
    [60, 70, 44, 18, 4, 2, 1, 1],
    [44, 70, 54, 24, 6, 3, 2, 1],
];

pub struct Cutter<'a> {
    pub recipe: &'a Recipe,
    pub solution: Grid,
    pub rng: &'a mut ChaCha8Rng,
}

impl Cutter<'_> {
    /// `cages` with a few near `focus` cut afresh, or a first cut if there are none. The cut may fail.
    pub fn recut(&mut self, cages: &[Cage], focus: Cells) -> Option<Vec<Cage>> {
        let region = random_patch(cages, focus, self.rng);
        let mut cages: Vec<Cage> = cages.iter().filter(|cage| !cage.cells.meets(region)).copied().collect();
        let singles = cages.iter().filter(|cage| cage.cells.len() == 1).count();
        for cells in self.cut(region, self.recipe.max_singles - singles)? {
            let sum = self.digits_in(cells).iter().map(Digit::value).sum();
            cages.push(Cage::of_different_digits(cells, sum));
        }
        cages.sort_unstable_by_key(|cage| cage.cells.first());
        Some(cages)
    }

    fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().filter_map(|cell| self.solution[cell]).collect()
    }

    /// The cells beside a shape that would repeat none of its digits.
    fn room_beside(&self, shape: Cells) -> Cells {
        let digits = self.digits_in(shape);
        let is_new = |cell: &_| self.solution[*cell].is_some_and(|digit| !digits.contains(digit));
        shape.neighbours().iter().filter(is_new).collect()
    }

    fn cut(&mut self, mut uncut: Cells, mut spare_singles: usize) -> Option<Vec<Cells>> {
        let weights = &SIZE_WEIGHTS[usize::from(self.recipe.grade).min(SIZE_WEIGHTS.len()) - 1];
        let sizes = WeightedIndex::new(&weights[..self.recipe.max_cage - 1]).ok()?;
        let mut shapes: Vec<Cells> = Vec::new();
        while let Some(first) = uncut.first() {
            let mut shape = Cells::of(first);
            let wanted = 2 + sizes.sample(self.rng);
            while shape.len() < wanted
                && let Some(cell) = pick(self.room_beside(shape) & uncut, self.rng)
            {
                shape |= Cells::of(cell);
            }
            uncut -= shape;
            let takes_it = |other: &&mut Cells| {
                other.len() < self.recipe.max_cage && self.room_beside(**other).contains(first)
            };
            if shape.len() > 1 {
                shapes.push(shape);
            } else if let Some(neighbour) = shapes.iter_mut().filter(takes_it).min_by_key(|other| other.len())
            {
                *neighbour |= shape;
            } else {
                spare_singles = spare_singles.checked_sub(1)?;
                shapes.push(shape);
            }
        }
        Some(shapes)
    }
}
