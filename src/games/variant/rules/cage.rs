//! A cage repeats no digit, and adds up to its sum if it has one.

use core::cmp::Reverse;

use super::{Constraint, Form, Guide, Rule, Value, alike};
use crate::engine::{Cage, Cell, Cells, Marking, Puzzle};
use crate::shapes::markings::{Clearance, Drawing, Move, Paint, Path, middle, numeral};

const INSET: i32 = 87;
/// An outline is this much further in for each that it crosses, up to `MOST_DEPTH` of them.
const FURTHER_IN: i32 = 75;
const MOST_DEPTH: usize = 3;

pub const CAGE: Rule = Rule {
    value: Value::Checked(|marking, size| with_sum(marking).is_none_or(|cage| cage.is_within_reach(size))),
    separate: |marking, setting| {
        setting.forbid_repeats(marking.cell_set(), "full_cage_name");
        with_sum(marking).into_iter().for_each(|cage| setting.offer_cage(cage));
    },
    constrain: |marking, puzzle| {
        let overlapping = with_sum(marking).filter(|cage| !puzzle.cages.contains(cage));
        overlapping.iter().map(|cage| Constraint::of_cage(cage, puzzle)).collect()
    },
    draw,
    describe,
    clearance: Clearance::of(110),
    ..Rule::new("cage", "killercage", Form::Group)
};

fn with_sum(marking: &Marking) -> Option<Cage> {
    Some(Cage::of_different_digits(marking.cell_set(), marking.value?))
}

/// Every format draws these itself, as it does a Killer's.
fn is_the_puzzles_own(marking: &Marking, puzzle: &Puzzle) -> bool {
    with_sum(marking).is_some_and(|cage| puzzle.cages.contains(&cage))
}

fn draw(marking: &Marking, puzzle: &Puzzle, drawing: &mut Drawing) {
    if is_the_puzzles_own(marking, puzzle) {
        return;
    }
    let cells = marking.cell_set();
    let is_drawn_first = |other: &&Marking| *other < marking || is_the_puzzles_own(other, puzzle);
    let earlier = || alike(marking, puzzle).filter(is_drawn_first);
    let depth = earlier().filter(|other| other.cell_set().meets(cells)).count().min(MOST_DEPTH);
    let inset = INSET + FURTHER_IN * depth as i32;
    let mut outline = Path::dashed_edge(cells, inset);
    if let Some(sum) = marking.value.map(numeral) {
        // It breaks its own outline, at an upper-right corner, since the others' sums are at the upper left.
        let taken: Cells = earlier()
            .filter(|other| !is_the_puzzles_own(other, puzzle))
            .map(|other| upper_right(other.cell_set()))
            .collect();
        let (x, y) = middle(upper_right(if cells.is_within(taken) { cells } else { cells - taken }));
        let place = (x + 400 - inset, y - 490 + inset);
        let reach = (30 + 75 * sum.len() as i32, 115);
        let is_covered = |step: &Move| {
            matches!(*step, Move::Jump((x, y)) | Move::Line((x, y))
                if (x - place.0).abs() < reach.0 && (y - place.1).abs() < reach.1)
        };
        let dashes = outline.0.chunks(2).filter(|dash| !dash.iter().any(is_covered));
        outline = Path(dashes.flatten().copied().collect());
        drawing.fill(Paint::Paper, Path::rectangle(place, reach.0, reach.1));
        drawing.write(Paint::Ink, 250, place, &sum);
    }
    drawing.stroke(Paint::Ink, 22, outline);
}

fn upper_right(cells: Cells) -> Cell {
    cells.iter().min_by_key(|cell| (cell.row(), Reverse(cell.column()))).expect("a cage has a cell")
}

fn describe(marking: &Marking, guide: &mut Guide) {
    let has_sums = alike(marking, guide.puzzle).any(|cage| cage.value.is_some());
    guide.state(if has_sums { "cage" } else { "cage_without_sum" });
    if !is_the_puzzles_own(marking, guide.puzzle) {
        let key = if marking.value.is_some() { "in_cage" } else { "in_cage_without_sum" };
        guide.mention_group(key, marking.cell_set());
    }
}
