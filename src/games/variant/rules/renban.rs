//! A renban line has consecutive digits, in any order.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraint, Form, Rule, keys, label};
use crate::engine::rules::{DigitSets, Logic, Options, Reason};
use crate::engine::{Cells, Digits, Fact, Phrase};
use crate::shapes::markings::{Paint, Path};

pub const RENBAN: Rule = Rule {
    constrain: |marking, puzzle| {
        let cells = marking.cell_set();
        let count = cells.len() as i32;
        let runs =
            (count..=puzzle.size() as i32).map(|last| Digits::between(last - count + 1, last)).collect();
        vec![Constraint::new(label(marking, keys!("renban")), Renban { cells, runs })]
    },
    draw: |marking, _, drawing| {
        drawing.stroke(Paint::Violet, 340, Path::along(&marking.cells, [0; 2]));
        drawing.stroke(Paint::Lilac, 260, Path::along(&marking.cells, [0; 2]));
    },
    describe: |marking, guide| {
        guide.state("renban");
        guide.mention_line("on_renban", &marking.cells);
    },
    ..Rule::new("renban", "renban", Form::Line)
};

struct Renban {
    cells: Cells,
    runs: DigitSets,
}

impl Logic for Renban {
    fn cells(&self) -> Cells {
        self.cells
    }

    fn narrow(&self, options: &mut Options) -> bool {
        self.runs.narrow(self.cells, options)
    }

    /// One cell's digit is near all the others, and is not repeated.
    fn reasons(&self, options: &Options) -> Vec<Reason> {
        let by_cell = |other| {
            let runs = self.runs.iter().filter(|run| run.meets(options[other]));
            let in_reach: Digits = runs.collect();
            let left = options[other].only().map_or(in_reach, |digit| in_reach.without(digit));
            let phrase = Phrase::new("renban_near")
                .with_cell("other", other)
                .with("digits", Fact::Choice(options[other]))
                .with("left", Fact::Choice(left));
            Reason {
                cells: self.cells.without(other),
                ..Reason::new(other, left, phrase).reading(Cells::of(other))
            }
        };
        self.cells.iter().map(by_cell).collect()
    }
}
