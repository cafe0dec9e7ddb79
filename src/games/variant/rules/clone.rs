//! Two areas have the same digits, cell for cell.

use alloc::vec::Vec;

use super::{Form, Rule, alike, keys, label, pair, tag};
use crate::engine::{Cells, Marking, Puzzle};
use crate::games::variant::form::offset;
use crate::shapes::markings::{Clearance, Drawing, Paint, Path};

const INSET: i32 = 45;

pub const CLONE: Rule = Rule {
    constrain: |marking, puzzle| {
        let twins = marking.cells.iter().zip(&marking.others).filter(|(one, other)| one != other);
        let label = label(marking, keys!("clone"));
        twins.map(|(&one, &other)| pair([one, other], label, puzzle, |a, b| a == b)).collect()
    },
    draw,
    describe: |marking, guide| {
        guide.state("clone");
        for (&one, &other) in marking.cells.iter().zip(&marking.others) {
            guide.mention_pair("in_clone", [one, other]);
        }
    },
    clearance: Clearance::of(110),
    ..Rule::new("clone", "clone", Form::Twins)
};

/// Twins have the same letter.
fn draw(marking: &Marking, puzzle: &Puzzle, drawing: &mut Drawing) {
    let earlier = alike(marking, puzzle).take_while(|other| *other != marking);
    let letters_taken: usize = earlier.map(|other| twin_areas(other).len()).sum();
    for (areas, letter) in twin_areas(marking).into_iter().zip(letters_taken..) {
        for area in areas {
            drawing.fill(Paint::Sand, Path::area(area, INSET));
            drawing.stroke(Paint::Pencil, 24, Path::edge(area, INSET));
            tag(area, letter, drawing);
        }
    }
}

/// Unless one area is the other moved along, its shape does not say which cells are twins, so each stands alone.
fn twin_areas(marking: &Marking) -> Vec<[Cells; 2]> {
    let twins = || marking.cells.iter().copied().zip(marking.others.iter().copied());
    if twins().all(|(one, other)| offset(one, other) == offset(marking.cells[0], marking.others[0])) {
        Vec::from([[marking.cell_set(), marking.others.iter().copied().collect()]])
    } else {
        twins().map(|(one, other)| [Cells::of(one), Cells::of(other)]).collect()
    }
}
