//! SudokuWiki's form: a colour for each cell, a comma, and two digits of a sum for each cell.

use alloc::vec::Vec;

use crate::engine::{Cell, Cells, Geometry, Grid, Puzzle};
use crate::games::killer;
use crate::notation::cages::checked_sum;
use crate::notation::{CageName, Fault, Finds};

const PROGRAM: &str = "SudokuWiki";

pub fn find_all(line: &str) -> Result<Finds, Fault> {
    let mut found = Finds::new();
    for (comma, _) in line.match_indices(',') {
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        let start = line[..comma].trim_end_matches(is_digit).len();
        let end = line.len() - line[comma + 1..].trim_start_matches(is_digit).len();
        let (colours, sums) = (&line.as_bytes()[start..comma], &line.as_bytes()[comma + 1..end]);
        if colours.len() == 81 && sums.len() == 2 * 81 {
            found.push((start..end, read(colours, sums)?));
        }
    }
    // The colours of a link that was cut short would pass for a Sudoku.
    if line
        .to_ascii_lowercase()
        .match_indices("killersudoku.")
        .filter(|&(at, _)| has_colours(&line[at..]))
        .count()
        > found.len()
    {
        return Err(Fault::ForeignForm(PROGRAM));
    }
    Ok(found)
}

/// Whether the address of the site's Killer page, from the page's name on, has a board in this form.
fn has_colours(address: &str) -> bool {
    let board = address.get(..30).and_then(|start| start.split_once("?bd="));
    board.is_some_and(|(_, board)| board.bytes().all(|byte| byte.is_ascii_digit()))
}

fn read(colours: &[u8], sums: &[u8]) -> Result<Puzzle, Fault> {
    let cage_of = |cell: Cell| {
        let alike: Cells =
            Cells::square(9).iter().filter(|other| colours[other.index()] == colours[cell.index()]).collect();
        alike.connected_to(cell)
    };
    let sum_in = |cell: Cell| {
        let figures = &sums[2 * cell.index()..][..2];
        figures.iter().fold(0, |sum, figure| 10 * sum + u32::from(figure - b'0'))
    };
    let sum_of = |name: CageName, cells: Cells| match Vec::from_iter(
        cells.iter().map(sum_in).filter(|&sum| sum > 0),
    )[..]
    {
        [sum] => Ok(sum),
        [] => Err(Fault::MissingClue(name)),
        _ => Err(Fault::RepeatedClue(name)),
    };
    let mut cages = Vec::new();
    let mut rest = Cells::square(9);
    while let Some(first) = rest.first() {
        let (name, cells) = (CageName::FirstCell(first), cage_of(first));
        cages.push(checked_sum(name, cells, sum_of(name, cells)?, 9)?);
        rest -= cells;
    }
    Ok(killer::puzzle(const { Geometry::with_boxes(9).unwrap() }, Grid::EMPTY, cages))
}
