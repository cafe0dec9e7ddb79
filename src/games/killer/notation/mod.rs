//! The canonical text is the Solo ID. A letter map of sums is read too, and so is SudokuWiki's form.

mod sudokuwiki;

use alloc::string::String;

use crate::engine::{Cell, Digit, Game, Geometry, Grid, Puzzle};
use crate::notation::cages::checked_sum;
use crate::notation::ids::{heads, next_field};
use crate::notation::letter_map::LetterMap;
use crate::notation::solo::{self, Settings};
use crate::notation::{Claim, Fault, Finds, Notation, ReadError, walls};

pub fn parse(id: &str) -> Result<Puzzle, Fault> {
    let colon = id.bytes().position(|byte| byte == b':').ok_or(Fault::SoloBoxes)?;
    let settings = id.get(..colon).and_then(Settings::read).filter(|settings| settings.has_cages);
    let geometry = settings.and_then(|settings| settings.geometry()).ok_or(Fault::SoloBoxes)?;
    let text = &mut &id.as_bytes()[colon + 1..];
    let givens = solo::take_givens(text, geometry.size)?;
    Ok(super::puzzle(geometry, givens, solo::take_cages(text, geometry.size)?))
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
        let mut found = sudokuwiki::find_all(line)?;
        for head in heads(line) {
            if Settings::of(&head)?
                .is_some_and(|settings| settings.has_cages && settings.geometry().is_some())
            {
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
    let cages = map.cages(&|name, cells, clue| checked_sum(name, cells, clue.target, size))?;
    let total = cages.iter().map(|cage| cage.target as usize).sum();
    let needed = size * size * (size + 1) / 2;
    if total != needed {
        return Err(Fault::SumsTotal { total, needed }.on_line(start));
    }
    Ok(super::puzzle(geometry, Grid::EMPTY, cages))
}
