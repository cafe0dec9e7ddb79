//! Killer as exact cover. An option is one whole way to fill one cage. The constraints are that each
//! cage is filled, and that each row, column and box has each digit.
//!
//! Over all the fillings that is a long search, so those that plainly cannot be used are dropped first.

mod id;
mod sums;

use anyhow::{Context, Result};

use crate::proof::ExactCover;

pub fn solutions(text: &str) -> Result<Vec<String>> {
    let killer = id::read(text).context("the second proof cannot read the Solo ID")?;
    let mut groups = sums::groups(&killer)?;
    sums::prune(&mut groups, &killer);
    let (size, cages) = (killer.size(), &groups[..killer.cages.len()]);

    let (mut problem, mut options) = (ExactCover::new(3 * size * size + cages.len()), Vec::new());
    for (number, cage) in cages.iter().enumerate() {
        for filling in &cage.fillings {
            let in_houses =
                |(&cell, &digit)| killer.houses(cell).map(|house| house * size + usize::from(digit) - 1);
            problem.add_option(
                cage.cells.iter().zip(filling).flat_map(in_houses).chain([3 * size * size + number]),
            );
            options.push((cage, filling));
        }
    }
    let spell = |cover: Vec<u32>| {
        let mut grid = vec!['.'; size * size];
        for (cage, filling) in cover.into_iter().map(|option| options[option as usize]) {
            cage.cells.iter().zip(filling).for_each(|(&cell, digit)| grid[cell] = char::from(b'0' + digit));
        }
        grid.into_iter().collect()
    };
    Ok(problem.solve()?.into_iter().map(spell).collect())
}
