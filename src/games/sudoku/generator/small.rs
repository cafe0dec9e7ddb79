//! A 4×4 or a 6×6, made in the same way as a 9×9. At these sizes the plain search is fast enough.

use alloc::vec::Vec;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::engine::{Cell, Cells, Geometry, Position, Solutions};
use crate::games::sudoku::ladder::WHOLE_LADDER;
use crate::games::sudoku::puzzle_in;
use crate::generate::{Generated, Generator, random_solution};

pub struct Small {
    pub geometry: Geometry<'static>,
    /// Without one, each seed's puzzle is left as it comes.
    pub top_grade: Option<u8>,
}

impl Generator for Small {
    fn size(&self) -> usize {
        self.geometry.size
    }

    fn make(&self, rng: &mut ChaCha8Rng) -> Option<Generated> {
        let solution = random_solution(self.geometry, rng);
        let size = self.size();
        let puzzle = |givens: Cells| {
            puzzle_in(self.geometry, solution.entries().filter(|entry| givens.contains(entry.0)).collect())
        };
        let opposite = |cell: Cell| Cell::new(size - 1 - cell.row(), size - 1 - cell.column());
        let upper_half = Cells::square(size).iter().take(size * size / 2);
        let mut pairs: Vec<Cells> = upper_half.map(|cell| Cells::of(cell).with(opposite(cell))).collect();
        pairs.shuffle(rng);
        let mut givens = Cells::square(size);
        for &pair in &pairs {
            if Solutions::of(&puzzle(givens - pair)).ok()?.unique().is_some() {
                givens -= pair;
            }
        }

        let Some(top_grade) = self.top_grade else {
            return Some(Generated { puzzle: puzzle(givens), grade: None });
        };
        let bare = puzzle(givens);
        let mut position = Position::start(&bare).ok()?;
        let grade = position.climb(&WHOLE_LADDER, top_grade);
        if grade == 1 {
            // These are for children, so they get clues back until two fifths to a half of the cells have one.
            let total = rng.random_range(size * size * 2 / 5..=size * size / 2);
            pairs.shuffle(rng);
            for pair in pairs {
                if givens.len() < total {
                    givens |= pair;
                }
            }
        }
        position.is_full().then(|| Generated { puzzle: puzzle(givens), grade: Some(grade) })
    }

    /// A 6×6 past grade 1 is rare, and a 4×4 is never one.
    fn patience(&self) -> u64 {
        if self.size() == 4 { 2000 } else { 30_000 }
    }
}
