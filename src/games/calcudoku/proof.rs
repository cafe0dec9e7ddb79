//! Calcudoku as exact cover. An option is one whole way to fill one cage. The constraints are that
//! each cage is filled, and that each row and each column has each digit.

use anyhow::{Context, Result, ensure};

use crate::proof::{ExactCover, cages_between_walls, letters_with_numbers};

/// Each takes about 120 bytes.
const MOST_OPTIONS: usize = 1_000_000;

struct Cage {
    /// As row and column.
    cells: Vec<(usize, usize)>,
    operation: char,
    target: usize,
}

pub fn solutions(id: &str) -> Result<Vec<String>> {
    let (size, cages) = read_id(id).context("the second proof cannot read the Keen ID")?;
    let mut problem = ExactCover::new(2 * size * size + cages.len());
    let mut options: Vec<(u8, [u8; 8])> = Vec::new();
    for (number, cage) in cages.iter().enumerate() {
        let choices: Vec<_> = cage.cells.iter().map(|&cell| choices(cell, size, &cages)).collect();
        cage.each_filling(size, &choices, &mut Vec::new(), &mut |digits| {
            ensure!(options.len() < MOST_OPTIONS, "the cages have too many fillings for the second proof");
            let in_lines = cage.cells.iter().zip(digits).flat_map(|(&(row, column), digit)| {
                [row * size + digit - 1, (size + column) * size + digit - 1]
            });
            problem.add_option(in_lines.chain([2 * size * size + number]));
            options.push((
                number as u8,
                std::array::from_fn(|slot| digits.get(slot).map_or(0, |&digit| digit as u8)),
            ));
            Ok(())
        })?;
    }
    let spell = |cover: Vec<u32>| {
        let mut grid = vec!['.'; size * size];
        for (number, digits) in cover.into_iter().map(|option| options[option as usize]) {
            for (&(row, column), digit) in cages[usize::from(number)].cells.iter().zip(digits) {
                grid[row * size + column] = char::from(b'0' + digit);
            }
        }
        grid.into_iter().collect()
    };
    Ok(problem.solve()?.into_iter().map(spell).collect())
}

/// The digits that no one-cell cage has in line with this cell. Large cages need the saving.
fn choices(cell: (usize, usize), size: usize, cages: &[Cage]) -> Vec<usize> {
    let is_in_line =
        |cage: &&Cage| matches!(cage.cells[..], [other] if (other.0 == cell.0) != (other.1 == cell.1));
    let mut digits: Vec<usize> = (1..=size).collect();
    cages.iter().filter(is_in_line).for_each(|cage| digits.retain(|&digit| digit != cage.target));
    digits
}

impl Cage {
    fn each_filling(
        &self,
        size: usize,
        choices: &[Vec<usize>],
        digits: &mut Vec<usize>,
        found: &mut dyn FnMut(&[usize]) -> Result<()>,
    ) -> Result<()> {
        let Some(&(row, column)) = self.cells.get(digits.len()) else {
            return if self.is_met_by(self.operation, digits) { found(digits) } else { Ok(()) };
        };
        let mut is_taken = [false; 10];
        for (cell, &digit) in self.cells.iter().zip(&*digits) {
            is_taken[digit] |= cell.0 == row || cell.1 == column;
        }
        let (sum, product) = (digits.iter().sum::<usize>(), digits.iter().product::<usize>());
        let cells_left = self.cells.len() - digits.len() - 1;
        let largest_factor_left = size.pow(cells_left as u32);
        for &digit in &choices[digits.len()] {
            let (sum, product) = (sum + digit, product * digit);
            let can_add_up = (sum + cells_left..=sum + cells_left * size).contains(&self.target);
            let can_multiply =
                || self.target <= product * largest_factor_left && self.target.is_multiple_of(product);
            let can_reach_target = match self.operation {
                'a' => can_add_up,
                'm' => can_multiply(),
                'u' if self.cells.len() > 2 => can_add_up || can_multiply(),
                _ => true,
            };
            if can_reach_target && !is_taken[digit] {
                digits.push(digit);
                self.each_filling(size, choices, digits, found)?;
                digits.pop();
            }
        }
        Ok(())
    }

    fn is_met_by(&self, operation: char, digits: &[usize]) -> bool {
        match (operation, digits) {
            ('u', _) => "amsd".chars().any(|operation| self.is_met_by(operation, digits)),
            ('a', _) => digits.iter().sum::<usize>() == self.target,
            ('m', _) => digits.iter().product::<usize>() == self.target,
            ('s', &[a, b]) => a + self.target == b || b + self.target == a,
            ('d', &[a, b]) => a * self.target == b || b * self.target == a,
            _ => false,
        }
    }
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
