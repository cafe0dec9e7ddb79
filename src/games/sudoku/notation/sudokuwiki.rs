//! SudokuWiki's positions: `S9B`, and two figures in base 36 for each cell.

use alloc::vec::Vec;

use crate::engine::{Cell, Digit, Digits, Grid};
use crate::games::sudoku;
use crate::notation::{Fault, Finds, Progress};

const PROGRAM: &str = "SudokuWiki";
const HEAD: &str = "S9B";
/// A word that only starts like a position, such as a product's code, is shorter.
const SHORTEST_NEAR_MISS: usize = 20;
/// A cell's value is its given; 9 and the player's digit; or this and the bits of its candidates.
const LAST_MOVE: u32 = 18;

pub fn find_all(line: &str) -> Result<Finds, Fault> {
    let found = positions_in(line).map(|(start, figures)| {
        let (givens, _) = read(figures).ok_or(Fault::ForeignForm(PROGRAM))?;
        Ok((start..start + HEAD.len() + figures.len(), sudoku::puzzle(givens)))
    });
    found.collect()
}

pub fn progress(line: &str) -> Option<Progress> {
    let (givens, progress) = read(positions_in(line).next()?.1)?;
    (progress.digits != givens || !progress.struck.is_empty()).then_some(progress)
}

/// Where each starts, and its figures.
fn positions_in(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = line.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    words
        .filter(|word| word.len() >= SHORTEST_NEAR_MISS)
        .filter_map(|word| Some((word.as_ptr().addr() - line.as_ptr().addr(), word.strip_prefix(HEAD)?)))
}

fn read(figures: &str) -> Option<(Grid, Progress)> {
    if figures.len() != 2 * 81 {
        return None;
    }
    let mut givens = Grid::EMPTY;
    let mut progress = Progress { digits: Grid::EMPTY, struck: Vec::new() };
    for cell in (0..81).map(Cell::from_index) {
        match u32::from_str_radix(&figures[2 * cell.index()..][..2], 36).ok()? {
            given @ 0..=9 => (givens[cell], progress.digits[cell]) = (Digit::new(given), Digit::new(given)),
            placed @ ..=LAST_MOVE => progress.digits[cell] = Digit::new(placed - 9),
            noted => {
                let candidates = Digits::from_bits((noted - LAST_MOVE) as u16);
                if !candidates.is_within(Digits::up_to(9)) {
                    return None;
                }
                progress.struck.push((cell, Digits::up_to(9) - candidates));
            }
        }
    }
    Some((givens, progress))
}
