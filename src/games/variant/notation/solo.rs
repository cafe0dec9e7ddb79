//! The Solo IDs that no plainer game has: with diagonals, a jigsaw's regions, or boxes of another shape.

use alloc::vec::Vec;

use super::plainest;
use crate::engine::{Cells, Marking, Puzzle};
use crate::games::variant::rules::{FALLING_DIAGONAL, RISING_DIAGONAL};
use crate::games::variant::{Design, SIZES};
use crate::notation::ids::{heads, next_field};
use crate::notation::solo::{self, Settings};
use crate::notation::{Fault, Finds, walls};

pub fn find_all(line: &str) -> Result<Finds, Fault> {
    let mut found = Finds::new();
    for head in heads(line) {
        if let Some(settings) = Settings::of(&head)?.filter(|settings| settings.geometry().is_none()) {
            let mut fields = Vec::from([head.body]);
            let mut after = head.after;
            for _ in 0..usize::from(settings.is_jigsaw) + 2 * usize::from(settings.has_cages) {
                let (field, rest) = next_field(after);
                fields.push(field);
                after = rest;
            }
            found.push((head.start..line.len() - after.len(), read(&settings, &fields.join(","))?));
        }
    }
    Ok(found)
}

fn read(settings: &Settings, fields: &str) -> Result<Puzzle, Fault> {
    let size = settings.size();
    if !SIZES.contains(&size) {
        return Err(if settings.is_jigsaw { Fault::RulesSize(size) } else { Fault::SoloBoxes });
    }
    let text = &mut fields.as_bytes();
    let mut design = Design { givens: solo::take_givens(text, size)?, ..Design::blank(size) };
    if settings.is_jigsaw {
        let region_of = walls::take(text, size).ok_or(Fault::SoloWalls)?;
        let firsts = Cells::square(size).iter().filter(|&cell| region_of[cell.index()].first() == Some(cell));
        design.regions = firsts.map(|first| region_of[first.index()]).collect();
    } else {
        design.regions = boxes(settings.box_height(), size);
    }
    if settings.has_cages {
        let cages = solo::take_cages(text, size)?;
        design.markings.extend(cages.iter().map(|cage| plainest::cage(cage.cells, cage.target)));
    }
    if settings.has_diagonals {
        design.markings.extend(diagonals());
    }
    plainest::puzzle_of(design)
}

fn boxes(height: usize, size: usize) -> Vec<Cells> {
    let mut boxes = alloc::vec![Cells::NONE; size];
    for cell in Cells::square(size) {
        boxes[cell.row() / height * height + cell.column() / (size / height)] |= Cells::of(cell);
    }
    boxes
}

pub fn diagonals() -> [Marking; 2] {
    [&RISING_DIAGONAL, &FALLING_DIAGONAL].map(|rule| rule.blank_marking())
}
