//! The canonical text: `variant:GIVENS`, and then `_regions:GRID` and `_RULE:MARKING,MARKING…` as it has them.
//!
//! A marking is its cells, like `11-12-13`; for some rules a colon and further cells; and for some `=VALUE`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::engine::{Cell, Cells, Digit, Grid, Marking, Puzzle};
use crate::games::variant::rules::{RULES, Rule};
use crate::games::variant::{Design, MOST_MARKED_CELLS, SIZES};
use crate::notation::{Fault, write_grid};

pub const HEAD: &str = "variant:";
pub const REGIONS: &str = "regions";

pub fn parse(text: &str) -> Result<Puzzle, Fault> {
    let mut fields = text.strip_prefix(HEAD).ok_or(Fault::RulesText)?.split('_');
    let givens = fields.next().unwrap_or_default();
    let size = SIZES.into_iter().find(|size| size * size == givens.len()).ok_or(Fault::RulesText)?;
    let mut design =
        Design { givens: read_grid(givens, size).ok_or(Fault::RulesText)?, ..Design::blank(size) };
    for field in fields {
        read_field(field, &mut design).ok_or(Fault::RulesText)?;
    }
    design.puzzle()
}

fn read_field(field: &str, design: &mut Design) -> Option<()> {
    let (id, markings) = field.split_once(':').unwrap_or((field, ""));
    if id == REGIONS {
        let numbers =
            read_grid(markings, design.size).filter(|grid| grid.filled().len() == markings.len())?;
        design.regions = alloc::vec![Cells::NONE; design.size];
        numbers.entries().for_each(|(cell, number)| design.regions[number.index()] |= Cells::of(cell));
        return Some(());
    }
    let rule = Rule::named(id)?;
    // One too many is enough to be refused.
    for text in markings.split(',').take((MOST_MARKED_CELLS + 1).saturating_sub(design.markings.len())) {
        let (places, value) =
            text.split_once('=').map_or((text, None), |(places, value)| (places, Some(value)));
        let (cells, others) = places.split_once(':').unwrap_or((places, ""));
        let value = value.map(str::parse).transpose().ok()?;
        design.markings.push(Marking {
            rule: rule.id,
            cells: read_cells(cells)?,
            others: read_cells(others)?,
            value,
        });
    }
    Some(())
}

/// A link has 0 for an empty cell.
fn read_grid(text: &str, size: usize) -> Option<Grid> {
    let mut grid = Grid::EMPTY;
    for (cell, symbol) in Cells::square(size).iter().zip(text.chars()) {
        if !matches!(symbol, '.' | '0') {
            grid[cell] = Some(Digit::from_char(symbol).filter(|digit| digit.index() < size)?);
        }
    }
    (text.len() == size * size).then_some(grid)
}

fn read_cells(text: &str) -> Option<Vec<Cell>> {
    let cell = |name: &str| {
        let &[row, column] = name.as_bytes() else { return None };
        Some(Cell::new(Digit::from_char(row.into())?.index(), Digit::from_char(column.into())?.index()))
    };
    if text.is_empty() { Some(Vec::new()) } else { text.split('-').map(cell).collect() }
}

pub fn write(puzzle: &Puzzle) -> String {
    let Design { size, regions, givens, markings } = Design::of(puzzle);
    let mut text = [HEAD, &write_grid(&givens, size)].concat();
    if !regions.is_empty() {
        let numbered = regions.iter().enumerate();
        let numbers = numbered
            .flat_map(|(index, region)| region.iter().map(move |cell| (cell, Digit::from_index(index))));
        text += &["_", REGIONS, ":", &write_grid(&numbers.collect(), size)].concat();
    }
    for rule in RULES {
        for (index, marking) in markings.iter().filter(|marking| marking.rule == rule.id).enumerate() {
            if index == 0 {
                text += &["_", rule.id].concat();
            }
            write_cells(if index == 0 { ':' } else { ',' }, &marking.cells, &mut text);
            write_cells(':', &marking.others, &mut text);
            if let Some(value) = marking.value.filter(|_| marking.value != rule.value.usual(size)) {
                text += &["=", &value.to_string()].concat();
            }
        }
    }
    text
}

fn write_cells(opening: char, cells: &[Cell], text: &mut String) {
    for (index, cell) in cells.iter().enumerate() {
        text.push(if index == 0 { opening } else { '-' });
        text.extend([cell.row(), cell.column()].map(|place| Digit::from_index(place).to_char()));
    }
}
