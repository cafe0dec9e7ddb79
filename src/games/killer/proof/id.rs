//! The second proof's own reading of a Solo ID.

use crate::proof::cages_between_walls;

/// Cells are numbered in reading order.
pub struct Killer {
    box_height: usize,
    box_width: usize,
    /// For each cell, 0 if it has none.
    pub givens: Vec<usize>,
    /// Each one's cells and sum.
    pub cages: Vec<(Vec<usize>, usize)>,
}

impl Killer {
    pub fn size(&self) -> usize {
        self.box_height * self.box_width
    }

    /// The rows are numbered first, then the columns, and then the boxes.
    pub fn houses(&self, cell: usize) -> [usize; 3] {
        let (size, height) = (self.size(), self.box_height);
        let (row, column) = (cell / size, cell % size);
        [row, size + column, 2 * size + row / height * height + column / self.box_width]
    }
}

pub fn read(id: &str) -> Option<Killer> {
    let (boxes, rest) = id.split_once("k:")?;
    let (height, width) = boxes.split_once('x')?;
    let (box_height, box_width): (usize, usize) = (height.parse().ok()?, width.parse().ok()?);
    let [givens, walls, sums] = rest.split(',').collect::<Vec<_>>()[..] else { return None };
    let (size, givens, sums) = (box_height * box_width, numbers(givens)?, numbers(sums)?);
    let with_sum = |cells: Vec<(usize, usize)>| {
        let cells: Vec<usize> = cells.into_iter().map(|(row, column)| row * size + column).collect();
        let sum = cells.iter().map(|&cell| sums[cell]).sum();
        (cells, sum)
    };
    let is_whole = givens.len() == size * size && sums.len() == size * size;
    is_whole
        .then(|| cages_between_walls(walls, size).into_iter().map(with_sum).collect())
        .map(|cages| Killer { box_height, box_width, givens, cages })
}

/// One for each cell, where a letter stands for a run of noughts.
fn numbers(text: &str) -> Option<Vec<usize>> {
    let run = |symbol: char| match symbol {
        'a'..='z' => " 0 ".repeat(symbol as usize - 'a' as usize + 1),
        '_' => " ".into(),
        _ => symbol.into(),
    };
    text.chars().map(run).collect::<String>().split_whitespace().map(|number| number.parse().ok()).collect()
}
