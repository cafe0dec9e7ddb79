//! The sets of houses whose totals the rule of 45 uses. The houses of a region are all of one kind.

use crate::engine::rules::HAS_RULES;
use crate::engine::step::{Flow, GO_ON};
use crate::engine::{Geometry, HouseKind, Houses};

pub type Regions = fn(Geometry, &mut dyn FnMut(Houses) -> Flow) -> Flow;

pub fn each_house(geometry: Geometry, visit: &mut dyn FnMut(Houses) -> Flow) -> Flow {
    geometry.lines_and_boxes().iter().map(Houses::of).try_for_each(visit)
}

/// For each set of boxes, with a bit for each box in reading order: whether it is all of a piece.
static IS_CONNECTED_TWO_ACROSS: [bool; 1 << 6] = connected_sets(2);
static IS_CONNECTED_THREE_ACROSS: [bool; 1 << 9] = connected_sets(3);

/// Connected boxes and adjacent lines, fewest first.
pub fn each_wide_region(geometry: Geometry, visit: &mut dyn FnMut(Houses) -> Flow) -> Flow {
    let size = geometry.size;
    for count in 2..size {
        let first_houses: u16 = (1 << count) - 1;
        let mut boxes = first_houses;
        while boxes < 1 << size {
            if is_connected(boxes, geometry) {
                visit(HouseKind::Box.numbered(boxes))?;
            }
            boxes = next_with_as_many_bits(boxes);
        }
        for kind in HouseKind::LINES {
            for offset in 0..size - count + 1 {
                visit(kind.numbered(first_houses << offset))?;
            }
        }
    }
    GO_ON
}

fn is_connected(boxes: u16, geometry: Geometry) -> bool {
    if HAS_RULES && (!geometry.has_regular_boxes() || !matches!(geometry.size, 4 | 6 | 9)) {
        let cells = geometry.cells_in(HouseKind::Box.numbered(boxes));
        return cells.first().is_some_and(|first| cells.connected_to(first) == cells);
    }
    let table: &[bool] =
        if geometry.size == 9 { &IS_CONNECTED_THREE_ACROSS } else { &IS_CONNECTED_TWO_ACROSS };
    table[usize::from(boxes)]
}

/// The lowest run of bits carries into the next place, and the rest of it drops to the bottom.
fn next_with_as_many_bits(bits: u16) -> u16 {
    let run_start = bits.trailing_zeros();
    let carried = bits + (1 << run_start);
    let run = bits & !carried;
    carried | run >> (run_start + 1)
}

const fn connected_sets<const COUNT: usize>(across: usize) -> [bool; COUNT] {
    let mut table = [false; COUNT];
    let mut boxes = 1;
    while boxes < COUNT {
        let first_box = 1 << boxes.trailing_zeros();
        table[boxes] = spread(first_box, boxes, across) == boxes;
        boxes += 1;
    }
    table
}

/// Those of `boxes` that can be reached from `reached` without leaving them.
const fn spread(reached: usize, boxes: usize, across: usize) -> usize {
    let first_column = 1 | 1 << across | 1 << (2 * across);
    let right = (reached << 1) & !first_column;
    let left = (reached & !first_column) >> 1;
    let below = reached << across;
    let above = reached >> across;
    let further = (reached | right | left | below | above) & boxes;
    if further == reached { reached } else { spread(further, boxes, across) }
}
