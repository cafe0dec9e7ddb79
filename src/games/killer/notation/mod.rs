//! The canonical text is the Solo ID. A letter map of sums is read too, and so are two other programs' forms.

mod jsudoku;
mod sudokuwiki;

use alloc::string::String;
use alloc::vec::Vec;

use crate::engine::{Cage, Cell, Cells, Digit, Game, Geometry, Grid, Puzzle};
use crate::notation::ids::{heads, next_field};
use crate::notation::letter_map::LetterMap;
use crate::notation::solo::{self, Settings};
use crate::notation::{CageName, Claim, Fault, Finds, Notation, ReadError, walls};

pub fn parse(id: &str) -> Result<Puzzle, Fault> {
    let colon = id.bytes().position(|byte| byte == b':').ok_or(Fault::SoloBoxes)?;
    let settings = id.get(..colon).and_then(Settings::read).filter(|settings| settings.has_cages);
    let geometry = settings.ok_or(Fault::SoloBoxes)?.geometry()?;
    let text = &mut &id.as_bytes()[colon + 1..];
    let givens = solo::take_givens(text, geometry)?;
    let cage_of = walls::take(text, geometry.size).ok_or(Fault::SoloWalls)?;
    let sums = solo::take_numbers(text, geometry.size).ok_or(Fault::SoloSums)?;
    let mut cages = Vec::new();
    let is_first = |&cell: &Cell| cage_of[cell.index()].first() == Some(cell);
    for first in Cells::square(geometry.size).iter().filter(is_first) {
        let name = CageName::FirstCell(first);
        let cells = cage_of[first.index()];
        let mut own_sums = sums.iter().filter(|&&(cell, _)| cells.contains(cell));
        let &(_, sum) = own_sums.next().ok_or(Fault::MissingClue(name))?;
        if own_sums.next().is_some() {
            return Err(Fault::RepeatedClue(name));
        }
        cages.push(checked(name, cells, sum, geometry.size)?);
    }
    Ok(super::puzzle(geometry, givens, cages))
}

fn checked(cage: CageName, cells: Cells, sum: u32, size: usize) -> Result<Cage, Fault> {
    let count = cells.len();
    if count > size {
        return Err(Fault::LargeSumCage { cage, count, limit: size });
    }
    let least = count * (count + 1) / 2;
    let most = least + count * (size - count);
    if (least..=most).contains(&(sum as usize)) {
        Ok(Cage::of_different_digits(cells, sum))
    } else {
        Err(Fault::ImpossibleSum { cage, count, least, most })
    }
}

/// A 9×9 with no givens, from each cell's cage and each cage's sum.
fn from_pieces(
    cage_of: &dyn Fn(Cell) -> Cells,
    sum_of: &dyn Fn(CageName, Cells) -> Result<u32, Fault>,
) -> Result<Puzzle, Fault> {
    let geometry = const { Geometry::with_boxes(9).unwrap() };
    let mut cages = Vec::new();
    let mut rest = Cells::square(9);
    while let Some(first) = rest.first() {
        let (name, cells) = (CageName::FirstCell(first), cage_of(first));
        if cells.connected_to(first) != cells {
            return Err(Fault::ScatteredCage(name));
        }
        cages.push(checked(name, cells, sum_of(name, cells)?, 9)?);
        rest -= cells;
    }
    Ok(super::puzzle(geometry, Grid::EMPTY, cages))
}

pub fn write(puzzle: &Puzzle) -> String {
    let sum_in = |cell: Cell| Some(puzzle.cages.iter().find(|cage| cage.cells.first() == Some(cell))?.target);
    let givens = solo::write_numbers(puzzle.size(), &|cell| puzzle.givens[cell].map(Digit::value));
    let walls = String::from_iter(walls::write(puzzle));
    let sums = solo::write_numbers(puzzle.size(), &sum_in);
    [&solo::write_boxes(puzzle.size()), "k:", &givens, ",", &walls, ",", &sums].concat()
}

pub struct Forms;

impl Notation for Forms {
    fn ids_in(&self, line: &str) -> Result<Finds, Fault> {
        let mut found = jsudoku::find_all(line)?;
        found.extend(sudokuwiki::find_all(line)?);
        for head in heads(line) {
            if Settings::of(&head)?.is_some_and(|settings| settings.has_cages) {
                let (walls, after) = next_field(head.after);
                let (sums, after) = next_field(after);
                let id = [head.text, ":", head.body, ",", walls, ",", sums].concat();
                found.push((head.start..line.len() - after.len(), parse(&id)?));
            }
        }
        Ok(found)
    }

    fn map_names(&self) -> Option<(Game, &'static [&'static str])> {
        Some((super::GAME, &["killer", "sumdoku", "samunamupure"]))
    }

    fn of_map(&self, map: &LetterMap) -> Option<Claim> {
        let is_usual = map.has_bare_sums();
        let could_be = map.has_only_sums() && Geometry::with_boxes(map.size).is_some();
        (is_usual || could_be).then(|| Claim { is_usual, puzzle: from_map(map) })
    }
}

fn from_map(map: &LetterMap) -> Result<Puzzle, ReadError> {
    let size = map.size;
    let start = map.lines.start;
    let geometry = Geometry::with_boxes(size).ok_or(Fault::SumsSize(size).on_line(start))?;
    let cages = map.cages(&|name, cells, clue| checked(name, cells, clue.target, size))?;
    let total = cages.iter().map(|cage| cage.target as usize).sum();
    let needed = size * size * (size + 1) / 2;
    if total != needed {
        return Err(Fault::SumsTotal { total, needed }.on_line(start));
    }
    Ok(super::puzzle(geometry, Grid::EMPTY, cages))
}
