//! A grid of cages as exact cover. An option is one whole way to fill one cage, and the constraints are
//! that each cage is filled, and that each house has each digit.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use anyhow::{Result, ensure};

use super::constraints::Constraints;
use super::exact_cover::{Choice, ExactCover, Narrow};

/// Each takes 48 bytes.
const MOST_OPTIONS: usize = 1_000_000;
const MOST_CELLS: usize = 9;

/// As row and column.
pub type Cell = (usize, usize);

/// A bit for each digit, with 1 lowest. An option's label is one of these for each cell of its cage,
/// nine bits apart.
pub type DigitBits = u16;

/// Those from `least` to `most`.
pub fn digits_between(least: usize, most: usize) -> DigitBits {
    let up_to = |digit: usize| (1 << digit.min(9)) - 1;
    up_to(most) & !up_to(least.saturating_sub(1))
}

pub struct Square {
    size: usize,
    /// Their height and width.
    boxes: Option<(usize, usize)>,
    problem: ExactCover,
    /// Cage by cage.
    cells: Vec<Cell>,
    /// What the cages so far are sure to meet. It spares listing many options, if small cages come first.
    taken: Constraints,
}

impl Square {
    pub fn new(size: usize, boxes: Option<(usize, usize)>) -> Self {
        let ones = Constraints::first_of(0..if boxes.is_some() { 3 * size } else { 2 * size });
        let wanted = (0..size).fold(Constraints::NONE, |wanted, index| wanted | ones.later(index));
        Self { size, boxes, problem: ExactCover::new(wanted), cells: Vec::new(), taken: Constraints::NONE }
    }

    /// `may_follow` is shown digits for the first few cells, and gives those that the next may then have.
    pub fn add_cage(&mut self, cells: &[Cell], may_follow: impl Fn(&[usize]) -> DigitBits) -> Result<()> {
        ensure!(cells.len() <= MOST_CELLS, "a cage has too many cells for the second proof");
        let mut met_by_ones = [Constraints::NONE; MOST_CELLS];
        for (slot, &cell) in cells.iter().enumerate() {
            met_by_ones[slot] = self.met_by_a_one(cell);
        }
        self.add_options(
            &met_by_ones[..cells.len()],
            &mut [0; MOST_CELLS],
            0,
            &Choice::default(),
            &may_follow,
        );
        ensure!(
            self.problem.option_count() <= MOST_OPTIONS,
            "the cages have too many fillings for the second proof"
        );
        self.taken |= self.problem.end_group();
        self.cells.extend(cells);
        Ok(())
    }

    /// Each house has a run of constraints, one for each digit. Rows come first, then columns, then boxes.
    fn met_by_a_one(&self, (row, column): Cell) -> Constraints {
        let own_box =
            self.boxes.map(|(height, width)| 2 * self.size + row / height * height + column / width);
        Constraints::first_of([row, self.size + column]) | Constraints::first_of(own_box)
    }

    /// Adds those that begin with the digits before `slot`, which make `so_far`.
    fn add_options(
        &mut self,
        met_by_ones: &[Constraints],
        digits: &mut [usize; MOST_CELLS],
        slot: usize,
        so_far: &Choice,
        may_follow: &impl Fn(&[usize]) -> DigitBits,
    ) {
        let mut untried = may_follow(&digits[..slot]) & digits_between(1, self.size);
        while untried != 0 && self.problem.option_count() <= MOST_OPTIONS {
            let index = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            let meets = met_by_ones[slot].later(index);
            if (meets & (so_far.meets | self.taken)).is_empty() {
                let option =
                    Choice { meets: so_far.meets | meets, label: so_far.label | 1 << (9 * slot + index) };
                if slot + 1 == met_by_ones.len() {
                    self.problem.add_option(option);
                } else {
                    digits[slot] = index + 1;
                    self.add_options(met_by_ones, digits, slot + 1, &option, may_follow);
                }
            }
        }
    }

    /// Up to two, each as its digits in reading order. The groups that `narrow` sees are the cages.
    pub fn solutions(self, narrow: Narrow) -> Result<Vec<String>> {
        let spell = |labels: Vec<u128>| {
            let mut grid = vec!['.'; self.size * self.size];
            let mut cells = self.cells.iter();
            for mut label in labels {
                while label != 0
                    && let Some((row, column)) = cells.next()
                {
                    grid[row * self.size + column] = char::from(b'1' + label.trailing_zeros() as u8);
                    label >>= 9;
                }
            }
            grid.into_iter().collect()
        };
        Ok(self.problem.solve(narrow)?.into_iter().map(spell).collect())
    }
}
