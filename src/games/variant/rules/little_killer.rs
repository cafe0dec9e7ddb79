//! A clue outside the grid is the sum of the diagonal that it points along. Digits may repeat there.

use alloc::vec;

use super::{Constraint, Form, Rule, Value, keys, label};
use crate::engine::rules::Sum;
use crate::engine::{Marking, Puzzle};
use crate::games::variant::form::{Offset, offset};
use crate::shapes::markings::{Drawing, Paint, Path, middle, numeral};

pub const LITTLE_KILLER: Rule = Rule {
    value: Value::Checked(|marking, size| {
        let count = marking.cells.len();
        marking.value.is_some_and(|sum| (count..=count * size).contains(&(sum as usize)))
    }),
    constrain: |marking, puzzle| {
        let sum = Sum::making(marking.value.unwrap_or(0), &marking.cells, puzzle);
        vec![Constraint::new(label(marking, keys!("little_killer")), sum)]
    },
    draw,
    describe: |marking, guide| {
        guide.state("little_killer");
        guide.mention_line("on_little_killer", &marking.cells);
    },
    ..Rule::new("littlekiller", "littlekillersum", Form::Diagonal)
};

fn draw(marking: &Marking, puzzle: &Puzzle, drawing: &mut Drawing) {
    let (down, right) = direction(marking);
    let (x, y) = middle(marking.cells[0]);
    let back = |distance: i32| (x - right * distance, y - down * distance);
    let [clue, tail, tip] = [960, 740, 560].map(back);
    drawing.write_outside(clue, &numeral(marking.value.unwrap_or(0)), puzzle.size());
    drawing.stroke(Paint::Ink, 36, Path::through(&[tail, tip]));
    drawing.stroke(Paint::Ink, 36, Path::barbs(tail, tip, 100, 85));
}

/// A diagonal of one cell cuts off a corner of the grid.
fn direction(marking: &Marking) -> Offset {
    match marking.cells[..] {
        [first, second, ..] => offset(first, second),
        _ => (
            if marking.cells[0].row() == 0 { 1 } else { -1 },
            if marking.cells[0].column() == 0 { -1 } else { 1 },
        ),
    }
}
