//! What Solo's game IDs have in common: `3x3:GIVENS`, `3x3k:GIVENS,WALLS,SUMS` and `9j:GIVENS,WALLS`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::cages::{checked_sum, take_number};
use super::ids::{Head, next_field};
use super::{CageName, Fault, walls};
use crate::engine::{Cage, Cell, Cells, Digit, Geometry, Grid};

/// `z` stands for this many empty cells.
const LONGEST_RUN: u8 = 26;

/// What comes before the colon.
pub struct Settings {
    /// The boxes' height and width. A jigsaw has only its size.
    shape: (u32, u32),
    pub has_cages: bool,
    pub has_diagonals: bool,
    pub is_jigsaw: bool,
}

impl Settings {
    pub fn read(head: &str) -> Option<Self> {
        let text = &mut head.as_bytes();
        let height = take_number(text)?;
        let width = match text {
            [b'x', b'0'..=b'9', ..] => text.split_off_first().and_then(|_| take_number(text))?,
            [b'j', ..] | [_, b'j', ..] | [_, _, b'j', ..] => 1,
            _ => return None,
        };
        // `contains` would bring a search for long texts into Killer's wasm module.
        let has = |letter| text.iter().any(|each| u8::eq(each, &letter));
        Some(Self {
            shape: (height, width),
            has_cages: has(b'k'),
            has_diagonals: has(b'x'),
            is_jigsaw: has(b'j'),
        })
    }

    /// Those of an ID, even a broken one, as against a title or a label. A seed is a fault.
    pub fn of(head: &Head) -> Result<Option<Self>, Fault> {
        let Some(settings) = Self::read(head.text) else { return Ok(None) };
        if head.is_seed() && (head.body.len() > 9 || head.text.ends_with(char::is_alphabetic)) {
            return Err(Fault::SoloSeed);
        }
        let has = |is_wanted: fn(u8) -> bool| head.body.bytes().any(is_wanted);
        let has_runs = has(|byte| matches!(byte, b'a'..=b'w')) && has(|byte| byte.is_ascii_digit());
        let size = settings.size();
        let is_whole = (4..=9).contains(&size) && take_givens(&mut head.body.as_bytes(), size).is_ok();
        // An empty grid's givens are so few letters that they could be a word.
        let is_sure = head.body.len() > 4 || settings.is_jigsaw && next_field(head.after).0.contains('_');
        let has_fields = settings.has_cages && !head.body.is_empty();
        Ok((head.is_id() && (has_runs || has_fields || is_whole && is_sure)).then_some(settings))
    }

    pub fn size(&self) -> usize {
        self.shape.0.saturating_mul(self.shape.1) as usize
    }

    pub fn box_height(&self) -> usize {
        self.shape.0 as usize
    }

    /// None if it has houses that the standard grids lack.
    pub fn geometry(&self) -> Option<Geometry<'static>> {
        match self.shape {
            _ if self.has_diagonals || self.is_jigsaw => None,
            (height @ 2..=3, width @ 2..=3) if height <= width => {
                Geometry::with_boxes((height * width) as usize)
            }
            _ => None,
        }
    }
}

pub fn write_boxes(size: usize) -> String {
    let height = if size < 9 { 2 } else { 3 };
    height.to_string() + "x" + &(size / height).to_string()
}

pub fn write_numbers(size: usize, number_in: &dyn Fn(Cell) -> Option<u32>) -> String {
    let mut text = String::new();
    let mut run = 0;
    let end_run = |text: &mut String, run: &mut u8| {
        text.extend((*run > 0).then(|| char::from(b'a' + core::mem::take(run) - 1)));
    };
    for cell in Cells::square(size) {
        if let Some(number) = number_in(cell) {
            end_run(&mut text, &mut run);
            text.extend(text.ends_with(|last: char| last.is_ascii_digit()).then_some('_'));
            text += &number.to_string();
        } else {
            run += 1;
            if run == LONGEST_RUN {
                end_run(&mut text, &mut run);
            }
        }
    }
    end_run(&mut text, &mut run);
    text
}

/// Reads as far as the comma, and returns the cells that have a number, if the list fits the grid.
fn take_numbers(text: &mut &[u8], size: usize) -> Option<Vec<(Cell, u32)>> {
    let mut cells = Cells::square(size).iter();
    let mut numbers = Vec::new();
    loop {
        if let Some(number) = take_number(text) {
            numbers.push((cells.next()?, number));
        }
        match text.split_off_first() {
            None | Some(b',') => return cells.next().is_none().then_some(numbers),
            Some(b'_') => {}
            Some(letter @ b'a'..=b'z') => _ = cells.nth((letter - b'a').into())?,
            Some(_) => return None,
        }
    }
}

pub fn take_givens(text: &mut &[u8], size: usize) -> Result<Grid, Fault> {
    let mut givens = Grid::EMPTY;
    for (cell, number) in take_numbers(text, size).ok_or(Fault::SoloGivens)? {
        givens[cell] =
            Some(Digit::new(number).filter(|digit| digit.index() < size).ok_or(Fault::SoloGivens)?);
    }
    Ok(givens)
}

/// Reads the walls and the sums.
pub fn take_cages(text: &mut &[u8], size: usize) -> Result<Vec<Cage>, Fault> {
    let cage_of = walls::take(text, size).ok_or(Fault::SoloWalls)?;
    let sums = take_numbers(text, size).ok_or(Fault::SoloSums)?;
    let mut cages = Vec::new();
    let is_first = |&cell: &Cell| cage_of[cell.index()].first() == Some(cell);
    for first in Cells::square(size).iter().filter(is_first) {
        let name = CageName::FirstCell(first);
        let cells = cage_of[first.index()];
        let mut own_sums = sums.iter().filter(|&&(cell, _)| cells.contains(cell));
        let &(_, sum) = own_sums.next().ok_or(Fault::MissingClue(name))?;
        if own_sums.next().is_some() {
            return Err(Fault::RepeatedClue(name));
        }
        cages.push(checked_sum(name, cells, sum, size)?);
    }
    Ok(cages)
}
