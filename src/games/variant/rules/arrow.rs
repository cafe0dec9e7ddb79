//! The digits along an arrow add up to the number in its circle.

use alloc::vec;

use super::{Constraint, Form, Guide, Rule, ends, keys, label};
use crate::engine::rules::Sum;
use crate::engine::{Marking, Phrase, Puzzle};
use crate::shapes::markings::{Drawing, Paint, Path, middle, towards};

const RADIUS: i32 = 440;
const WIDTH: i32 = 56;
/// How far the tip goes past the middle of its cell, so that a digit there does not hide it.
const OVERSHOOT: i32 = 200;

pub const ARROW: Rule = Rule {
    constrain: |marking, puzzle| {
        let shaft = &marking.others[1..];
        let keys = if marking.cells.len() == 1 { keys!("arrow") } else { keys!("pill") };
        let label = label(marking, keys).and(shaft[shaft.len() - 1]);
        vec![Constraint::new(label, Sum::spelt_by(&marking.cells, shaft, puzzle))]
    },
    draw,
    describe,
    ..Rule::new("arrow", "arrow", Form::Arrow)
};

fn draw(marking: &Marking, _: &Puzzle, drawing: &mut Drawing) {
    let Marking { cells, others: line, .. } = marking;
    // A pill that bends is drawn as two.
    let [first, last] = ends(marking);
    let is_straight = first.row() == last.row() || first.column() == last.column();
    let joints = if is_straight { &[first, last] } else { &cells[..] };
    for joint in joints.windows(2) {
        drawing.stroke(Paint::Pencil, WIDTH, Path::pill(middle(joint[0]), middle(joint[1]), RADIUS));
    }
    // A line may run inside its pill before it leaves.
    let inside = line.iter().take_while(|cell| cells.contains(cell)).count();
    let line = &line[inside.clamp(1, line.len() - 1) - 1..];
    let [from, end] = [line[line.len() - 2], line[line.len() - 1]].map(middle);
    drawing.stroke(Paint::Pencil, WIDTH, Path::along(line, [RADIUS, -OVERSHOOT]));
    drawing.stroke(Paint::Pencil, WIDTH, Path::barbs(from, towards(end, from, -OVERSHOOT, 0), 230, 190));
}

fn describe(marking: &Marking, guide: &mut Guide) {
    let [statement, mention] =
        if marking.cells.len() == 1 { ["arrow", "in_circle"] } else { ["pill", "in_pill"] };
    let shaft = &marking.others[1..];
    guide.state(statement);
    for (&cell, place) in marking.cells.iter().zip(1..) {
        let phrase = Phrase::new(mention).with_cell("last", shaft[shaft.len() - 1]);
        guide.mention_as(phrase.with_number("place", place), cell);
    }
    for (&cell, place) in shaft.iter().zip(1..) {
        let phrase = Phrase::new("on_arrow").with_cell("first", marking.cells[0]).with_number("place", place);
        guide.mention_as(phrase.with_number("count", shaft.len() as u32), cell);
    }
}
