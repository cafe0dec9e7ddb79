//! Cuts a solved grid into cages and gives each a clue.

use alloc::vec::Vec;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::Recipe;
use crate::engine::{Cage, Cells, Grid, Operation};
use crate::generate::{pick, random_patch};

/// How often a cage is meant to have 2, 3, … 8 cells. Pairs lead, since only they can take − and ÷.
const SIZE_WEIGHTS: [u32; 7] = [60, 27, 8, 4, 2, 1, 1];
/// Counts against +, −, × and ÷. Any cage can take + or ×, while few pairs of digits divide.
const HANDICAPS: [usize; 4] = [9, 6, 8, 0];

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
        let mut shapes = self.cut(region, self.recipe.max_singles - singles)?;
        let largest =
            shapes.iter().chain(cages.iter().map(|cage| &cage.cells)).map(|cells| cells.len()).max()?;
        if largest < self.recipe.min_largest_cage {
            return None;
        }
        // Larger cages have fewer operations to choose from, so they choose first.
        shapes.sort_by_key(|shape| core::cmp::Reverse(shape.len()));
        for shape in shapes {
            cages.push(self.label(shape, &cages)?);
        }
        cages.sort_unstable_by_key(|cage| cage.cells.first());
        Some(cages)
    }

    fn cut(&mut self, mut uncut: Cells, mut spare_singles: usize) -> Option<Vec<Cells>> {
        let mut shapes: Vec<Cells> = Vec::new();
        while let Some(first) = uncut.first() {
            let mut shape = Cells::of(first);
            let wanted = self.cage_size();
            while shape.len() < wanted
                && let Some(cell) = pick(shape.neighbours() & uncut, self.rng)
            {
                shape |= Cells::of(cell);
            }
            uncut -= shape;
            if shape.len() > 1 {
                shapes.push(shape);
            } else if spare_singles > 0 {
                spare_singles -= 1;
                shapes.push(shape);
            } else {
                let has_room = |other: &&mut Cells| {
                    (2..self.recipe.max_cage).contains(&other.len()) && other.meets(shape.neighbours())
                };
                *shapes.iter_mut().filter(has_room).min_by_key(|other| other.len())? |= shape;
            }
        }
        Some(shapes)
    }

    fn cage_size(&mut self) -> usize {
        let weights = &SIZE_WEIGHTS[..self.recipe.max_cage - 1];
        let mut draw = self.rng.random_range(0..weights.iter().sum::<u32>());
        let mut index = 0;
        while draw >= weights[index] {
            draw -= weights[index];
            index += 1;
        }
        index + 2
    }

    /// Gives a shape the operation that is rarest so far, with some chance in it, to keep the mix even.
    fn label(&mut self, cells: Cells, others: &[Cage]) -> Option<Cage> {
        let values: Vec<u32> = cells.iter().filter_map(|cell| Some(self.solution[cell]?.value())).collect();
        if let [target] = values[..] {
            return Some(Cage::new(cells, Operation::Add, target));
        }
        let uses = |operation| {
            others.iter().filter(|cage| cage.operation == operation && cage.cells.len() > 1).count()
        };
        let possible = self
            .recipe
            .operations
            .iter()
            .filter_map(|&operation| Some(Cage::new(cells, operation, operation.apply(&values)?)));
        possible.min_by_key(|cage| {
            4 * uses(cage.operation) + HANDICAPS[cage.operation as usize] + self.rng.random_range(0..10)
        })
    }
}
