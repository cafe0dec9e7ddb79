//! Gathers what each rule draws and says.

#[cfg(test)]
mod tests;

use alloc::vec;
use alloc::vec::Vec;

use super::Design;
use super::form::Form;
use super::rules::Rule;
use crate::engine::{Cell, Cells, Marking, Phrase, Puzzle};
use crate::games::{Look, RuleGuide, Sample, Statement};
use crate::shapes::markings::{Clearance, Drawing};

pub const LOOK: Look = Look { drawing, clearance, guide };

fn drawing(puzzle: &Puzzle) -> Drawing {
    let mut drawing = Drawing::default();
    for marking in puzzle.markings() {
        (Rule::of(marking).draw)(marking, puzzle, &mut drawing);
    }
    drawing
}

fn clearance(puzzle: &Puzzle) -> Clearance {
    puzzle.markings().iter().fold(Clearance::USUAL, |most, marking| most.with(Rule::of(marking).clearance))
}

fn guide(puzzle: &Puzzle) -> RuleGuide {
    let mut guide = Guide {
        puzzle,
        marking: None,
        written: RuleGuide::default(),
        stated: Vec::new(),
        footnotes: Vec::new(),
    };
    let geometry = puzzle.geometry();
    if !geometry.has_regular_boxes() {
        guide.state_number("regions", puzzle.size() as u32);
        for region in geometry.boxes() {
            guide.mention_group("in_region", geometry.cells_of(region));
        }
    }
    for marking in puzzle.markings() {
        guide.marking = Some(marking);
        (Rule::of(marking).describe)(marking, &mut guide);
    }
    guide.marking = None;
    core::mem::take(&mut guide.footnotes).into_iter().for_each(|key| guide.state(key));
    guide.written
}

/// Where a rule puts a marking into words. Every key is one of `[rule_guide]`.
pub struct Guide<'p> {
    pub puzzle: &'p Puzzle,
    marking: Option<&'p Marking>,
    written: RuleGuide,
    stated: Vec<(&'static str, u32)>,
    footnotes: Vec<&'static str>,
}

impl Guide<'_> {
    /// However many markings state a thing, it is said once.
    pub fn state(&mut self, key: &'static str) {
        self.state_number(key, 0);
    }

    /// The sentence has a `{value}`.
    pub fn state_number(&mut self, key: &'static str, value: u32) {
        if !self.stated.contains(&(key, value)) {
            self.stated.push((key, value));
            let sample = self.marking.and_then(|marking| sample_of(marking, self.puzzle.size()));
            self.written.statements.push(Statement { phrase: valued(key, value), sample });
        }
    }

    /// It comes after all the rules.
    pub fn footnote(&mut self, key: &'static str) {
        self.footnotes.push(key);
    }

    pub fn has(&self, rule: &Rule) -> bool {
        self.puzzle.markings().iter().any(|marking| marking.rule == rule.id)
    }

    /// This and those below give the phrase the marking's `{value}`.
    pub fn mention(&mut self, key: &'static str, cell: Cell) {
        self.written.mentions.push((cell, self.phrase(key)));
    }

    /// With the group's `{first}` cell, which tells it from others, and its `{count}` of cells.
    pub fn mention_group(&mut self, key: &'static str, cells: Cells) {
        self.mention_line(key, &Vec::from_iter(cells));
    }

    /// With those, and each cell's `{place}` on the line.
    pub fn mention_line(&mut self, key: &'static str, line: &[Cell]) {
        for (&cell, place) in line.iter().zip(1..) {
            let phrase = self.phrase(key).with_cell("first", line[0]).with_number("count", line.len() as u32);
            self.written.mentions.push((cell, phrase.with_number("place", place)));
        }
    }

    /// With the `{other}` cell.
    pub fn mention_pair(&mut self, key: &'static str, [one, other]: [Cell; 2]) {
        for (cell, other) in [(one, other), (other, one)] {
            self.mention_as(self.phrase(key).with_cell("other", other), cell);
        }
    }

    pub fn mention_as(&mut self, phrase: Phrase, cell: Cell) {
        self.written.mentions.push((cell, phrase));
    }

    fn phrase(&self, key: &'static str) -> Phrase {
        valued(key, self.marking.and_then(|marking| marking.value).unwrap_or(0))
    }
}

fn valued(key: &'static str, value: u32) -> Phrase {
    Phrase::new(key).with_number("value", value)
}

/// The smallest marking of the same kind, on a grid of its own. Words are enough for the other forms.
fn sample_of(marking: &Marking, size: usize) -> Option<Sample> {
    let [first, second] = [Cell::new(1, 1), Cell::new(1, 2)];
    let (cells, others, corner, extent) = match Rule::of(marking).form {
        Form::Cell | Form::Group => (vec![first], vec![], (1000, 1000), (1000, 1000)),
        Form::Neighbours => (vec![first, second], vec![], (1780, 1280), (440, 440)),
        Form::Line => (vec![first, second], vec![], (1050, 1050), (1900, 900)),
        Form::Arrow if marking.cells.len() == 1 => {
            (vec![first], vec![first, second], (1050, 1050), (1700, 900))
        }
        _ => return None,
    };
    let value = marking.value.filter(|_| Rule::of(marking).form != Form::Group);
    let markings = vec![Marking { rule: marking.rule, cells, others, value }];
    let puzzle = Design { markings, ..Design::blank(size) }.puzzle().ok()?;
    Some(Sample { drawing: drawing(&puzzle), corner, extent })
}
