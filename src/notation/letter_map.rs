//! A puzzle as rows of cage letters, followed by a clue for each letter.

use alloc::vec::Vec;
use core::ops::Range;

use super::cages::check_size;
use super::clues::{Clue, read_clues};
use super::map_rows::{self, Row};
use super::{CageName, Fault, ReadError};
use crate::engine::{Cage, Cells, Operation};

/// What a map says. Its game decides what that means.
pub struct LetterMap {
    pub size: usize,
    /// The indexes of the lines that it takes.
    pub lines: Range<usize>,
    /// Each with its clue, and the index of the clue's line.
    shapes: Vec<(CageName, Cells, Clue, usize)>,
}

impl LetterMap {
    /// Whether no clue has a sign, though some cage would need one.
    pub fn has_bare_sums(&self) -> bool {
        self.shapes.iter().all(|(_, _, clue, _)| clue.operation.is_none())
            && self.shapes.iter().any(|(_, cells, ..)| cells.len() > 1)
    }

    /// Whether no clue has any sign but `+`.
    pub fn has_only_sums(&self) -> bool {
        self.shapes.iter().all(|(_, _, clue, _)| clue.operation.is_none_or(|sign| sign == Operation::Add))
    }

    /// The other way to deal out clues that have no labels, if one alphabet was too few for the cages.
    pub fn with_small_letters_first(&self) -> Option<Self> {
        let first = self.shapes.iter().position(|shape| matches!(shape.0, CageName::Letter(_)))?;
        let lettered = &self.shapes[first..];
        if lettered.len() <= 26 || lettered.iter().any(|(_, _, clue, _)| clue.label.is_some()) {
            return None;
        }
        let capitals = lettered.iter().filter(|shape| matches!(shape.0, CageName::Letter('A'..='Z'))).count();
        let mut shapes = self.shapes.clone();
        for (place, shape) in shapes[first..].iter_mut().enumerate() {
            (_, _, shape.2, shape.3) = lettered[(place + lettered.len() - capitals) % lettered.len()];
        }
        Some(Self { size: self.size, lines: self.lines.clone(), shapes })
    }

    pub fn starts_with_small_letter(&self) -> bool {
        let first = self.shapes.iter().filter(|shape| matches!(shape.0, CageName::Letter(_)));
        first
            .min_by_key(|shape| shape.1.first())
            .is_some_and(|shape| matches!(shape.0, CageName::Letter('a'..='z')))
    }

    /// In the reading order of their first cells.
    pub fn cages(
        &self,
        make: &dyn Fn(CageName, Cells, Clue) -> Result<Cage, Fault>,
    ) -> Result<Vec<Cage>, ReadError> {
        let mut cages = Vec::new();
        for &(name, cells, clue, line) in &self.shapes {
            if cells.first().is_some_and(|first| cells.connected_to(first) != cells) {
                return Err(Fault::SplitCage(name).on_line(line));
            }
            let place = cages.partition_point(|cage: &Cage| cage.cells.first() < cells.first());
            cages.insert(place, make(name, cells, clue).map_err(|fault| fault.on_line(line))?);
        }
        Ok(cages)
    }
}

/// Reads the map that starts at `lines[start]`.
pub fn read(lines: &[&str], start: usize) -> Option<Result<LetterMap, ReadError>> {
    Some(map_rows::find(lines, start)?.and_then(|(rows, clue_line)| with_clues(lines, &rows, clue_line)))
}

fn with_clues(lines: &[&str], rows: &[Row], clue_line: usize) -> Result<LetterMap, ReadError> {
    let size = rows.len();
    let start = rows[0].index;
    check_size(size).map_err(|fault| fault.on_line(start))?;
    let shapes = map_rows::shapes(rows);
    let (clues, next) = read_clues(lines, clue_line, &shapes, size, start)?;
    let digits = map_rows::cells(rows).filter_map(|(cell, symbol)| {
        let clue = Clue::bare(symbol.to_digit(10)?);
        Some((CageName::FirstCell(cell), Cells::of(cell), clue, rows[cell.row()].index))
    });
    let lettered = shapes
        .iter()
        .zip(clues)
        .map(|(&(letter, cells), (clue, line))| (CageName::Letter(letter), cells, clue, line));
    Ok(LetterMap { size, lines: start..next, shapes: digits.chain(lettered).collect() })
}
