//! Digits rise along a thermometer, from its bulb.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraint, Form, Rule, keys, label};
use crate::engine::rules::{Logic, Options, Reason};
use crate::engine::{Cell, Cells, Digits, Phrase};
use crate::shapes::markings::{Paint, Path, middle};

pub const THERMOMETER: Rule = Rule {
    constrain: |marking, puzzle| {
        let logic = Thermometer { cells: marking.cells.clone(), size: puzzle.size() as i32 };
        vec![Constraint::new(label(marking, keys!("thermo")), logic)]
    },
    draw: |marking, _, drawing| {
        drawing.fill(Paint::Grey, Path::circle(middle(marking.cells[0]), 390));
        drawing.stroke(Paint::Grey, 290, Path::along(&marking.cells, [0; 2]));
    },
    describe: |marking, guide| {
        guide.state("thermo");
        guide.mention_line("on_thermo", &marking.cells);
    },
    ..Rule::new("thermo", "thermometer", Form::Line)
};

struct Thermometer {
    cells: Vec<Cell>,
    size: i32,
}

impl Thermometer {
    /// The cells before it and after it each need a digit of their own.
    fn by_place(&self, index: usize) -> Reason {
        let count = self.cells.len();
        let least = index as i32 + 1;
        let most = self.size - (count - 1 - index) as i32;
        let key = match index {
            0 => "thermo_bulb",
            _ if index == count - 1 => "thermo_tip",
            _ => "thermo_place",
        };
        let phrase = Phrase::new(key)
            .with_number("count", count as u32)
            .with_number("least", least as u32)
            .with_number("most", most.max(0) as u32);
        Reason::new(self.cells[index], Digits::between(least, most), phrase).standing_alone()
    }

    /// What the cell at `anchor` says of the one at `index`.
    fn by_anchor(&self, index: usize, anchor: usize, options: &Options) -> Reason {
        let other = self.cells[anchor];
        let steps = index as i32 - anchor as i32;
        let limit = if steps > 0 { options.least(other) } else { options.most(other) };
        let bound = limit as i32 + steps;
        let (keys, allowed) = match steps > 0 {
            true => (["thermo_after", "thermo_after_digit"], Digits::between(bound, 9)),
            false => (["thermo_before", "thermo_before_digit"], Digits::between(1, bound)),
        };
        let phrase = Phrase::new(keys[usize::from(options[other].len() == 1)])
            .with_cell("other", other)
            .with_number("steps", steps.unsigned_abs())
            .with_number("limit", limit)
            .with_number("bound", bound.max(0) as u32);
        Reason::new(self.cells[index], allowed, phrase).reading(Cells::of(other)).standing_alone()
    }
}

impl Logic for Thermometer {
    fn cells(&self) -> Cells {
        self.cells.iter().copied().collect()
    }

    fn narrow(&self, options: &mut Options) -> bool {
        let steps = || self.cells.windows(2);
        steps().all(|step| options.keep(step[1], Digits::between(options.least(step[0]) as i32 + 1, 9)))
            && steps()
                .rev()
                .all(|step| options.keep(step[0], Digits::up_to(options.most(step[1]) as usize - 1)))
    }

    /// For each cell, the one that leaves it least. Its place alone is the plainest.
    fn reasons(&self, options: &Options) -> Vec<Reason> {
        let for_cell = |index: usize| {
            let anchors = (0..self.cells.len()).filter(|&anchor| anchor != index);
            let by_anchors = anchors.map(|anchor| self.by_anchor(index, anchor, options));
            let rank = |reason: &Reason| {
                let doubt: usize = reason.reads.iter().map(|cell| options[cell].len()).sum();
                ((options[self.cells[index]] & reason.allowed).len(), doubt)
            };
            by_anchors.chain([self.by_place(index)]).min_by_key(rank)
        };
        (0..self.cells.len()).filter_map(for_cell).collect()
    }

    fn cost(&self) -> usize {
        10 * self.cells.len()
    }
}
