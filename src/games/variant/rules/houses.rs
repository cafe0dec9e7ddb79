//! Further cells that may not repeat a digit: diagonals, extra regions and disjoint groups.

use super::{Form, Rule, Setting, alike, letter, pieces};
use crate::engine::{Cell, Cells, Marking, Puzzle};
use crate::shapes::markings::{CELL, Drawing, Paint, Path, middle};

const DIAGONAL_WIDTH: i32 = 50;

pub const RISING_DIAGONAL: Rule = Rule {
    separate: |_, setting| setting.forbid_repeats(rising(setting.size()), "rising_name"),
    draw: |_, puzzle, drawing| {
        let side = puzzle.size() as i32 * CELL;
        drawing.stroke(Paint::Blue, DIAGONAL_WIDTH, Path::through(&[(0, side), (side, 0)]));
    },
    describe: |_, guide| {
        guide.state(if guide.has(&FALLING_DIAGONAL) { "diagonals" } else { "diagonal" });
        guide.mention_group("on_rising", rising(guide.puzzle.size()));
    },
    ..Rule::new("rising", "diagonal+", Form::Whole)
};

pub const FALLING_DIAGONAL: Rule = Rule {
    separate: |_, setting| setting.forbid_repeats(falling(setting.size()), "falling_name"),
    draw: |_, puzzle, drawing| {
        let side = puzzle.size() as i32 * CELL;
        drawing.stroke(Paint::Blue, DIAGONAL_WIDTH, Path::through(&[(0, 0), (side, side)]));
    },
    describe: |_, guide| {
        guide.state(if guide.has(&RISING_DIAGONAL) { "diagonals" } else { "diagonal" });
        guide.mention_group("on_falling", falling(guide.puzzle.size()));
    },
    ..Rule::new("falling", "diagonal-", Form::Whole)
};

pub const EXTRA_REGION: Rule = Rule {
    separate: |marking, setting| setting.forbid_repeats(marking.cell_set(), "extra_name"),
    draw: draw_region,
    describe: |marking, guide| {
        guide.state(if need_letters(marking, guide.puzzle) { "extra_lettered" } else { "extra" });
        guide.mention_group("in_extra", marking.cell_set());
    },
    ..Rule::new("extra", "extraregion", Form::Group)
};

pub const DISJOINT_GROUPS: Rule = Rule {
    separate: separate_groups,
    describe: |_, guide| guide.state("disjoint"),
    ..Rule::new("disjoint", "disjointgroups", Form::Whole)
};

/// A cell's place in a box of any shape goes by reading order.
fn separate_groups(_: &Marking, setting: &mut Setting) {
    for place in 0..setting.size() {
        let geometry = setting.geometry();
        let group: Cells =
            geometry.boxes().iter().filter_map(|house| geometry.cells_of(house).iter().nth(place)).collect();
        setting.forbid_repeats(group, "disjoint_name");
    }
}

fn rising(size: usize) -> Cells {
    (0..size).map(|row| Cell::new(row, size - 1 - row)).collect()
}

fn falling(size: usize) -> Cells {
    (0..size).map(|row| Cell::new(row, row)).collect()
}

fn draw_region(marking: &Marking, puzzle: &Puzzle, drawing: &mut Drawing) {
    drawing.fill(Paint::Shade, Path::area(marking.cell_set(), 70));
    if need_letters(marking, puzzle) {
        let earlier = || alike(marking, puzzle).take_while(|other| *other != marking);
        for cell in marking.cell_set() {
            let letters_there = earlier().filter(|other| other.cells.contains(&cell)).count();
            let (x, y) = middle(cell);
            let place = (x - 330 + 165 * letters_there.min(4) as i32, y + 340);
            drawing.write(Paint::Ink, 200, place, &letter(earlier().count()));
        }
    }
}

/// Shading alone cannot show which cells go together if a region is in pieces, or shares a cell with another.
fn need_letters(marking: &Marking, puzzle: &Puzzle) -> bool {
    let regions = || alike(marking, puzzle).map(Marking::cell_set);
    let overlap = regions().map(|region| region.len()).sum::<usize>() > regions().collect::<Cells>().len();
    overlap || regions().any(|region| pieces(region).nth(1).is_some())
}
