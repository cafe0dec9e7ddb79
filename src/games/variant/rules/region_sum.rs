//! Each stretch of a region sum line that lies within one region has the same sum.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraint, Form, Rule, keys, label};
use crate::engine::rules::{Logic, Options, Reason, keep_sums, sums_of};
use crate::engine::{Cell, Cells, Digits, Fact, HouseKind, Phrase, Puzzle};
use crate::shapes::markings::{Paint, Path};

pub const REGION_SUM_LINE: Rule = Rule {
    constrain: |marking, puzzle| {
        let stretches = stretches(&marking.cells, puzzle);
        let label = label(marking, keys!("region_sum"));
        if stretches.len() < 2 { Vec::new() } else { vec![Constraint::new(label, EqualSums(stretches))] }
    },
    draw: |marking, _, drawing| {
        drawing.stroke(Paint::Blue, 150, Path::dashes_along(&marking.cells, 340, 110))
    },
    describe: |marking, guide| {
        guide.state("region_sum");
        guide.mention_line("on_region_sum", &marking.cells);
    },
    ..Rule::new("regionsum", "regionsumline", Form::Line)
};

/// A line that ends where it began is a loop, so its first and last stretches are one.
fn stretches(line: &[Cell], puzzle: &Puzzle) -> Vec<Cells> {
    let region = |cell: &Cell| puzzle.geometry().house_of(*cell, HouseKind::Box);
    let runs = line.chunk_by(|one, next| region(one) == region(next));
    let mut stretches: Vec<Cells> = runs.map(|run| run.iter().copied().collect()).collect();
    if line.first() == line.last()
        && let [first, .., last] = stretches[..]
    {
        stretches[0] = first | last;
        stretches.pop();
    }
    stretches
}

struct EqualSums(Vec<Cells>);

impl EqualSums {
    /// What one stretch's sums say of a cell of another.
    fn reason(&self, cell: Cell, own: Cells, other: Cells, options: &Options) -> Reason {
        let sums = sums_of(other, options);
        let mut narrowed = *options;
        let allowed = if keep_sums(own, sums, &mut narrowed) { narrowed[cell] } else { Digits::NONE };
        let amounts: Vec<u64> = (0..u64::from(u64::BITS)).filter(|sum| sums >> sum & 1 == 1).collect();
        let phrase = match amounts[..] {
            [least, _, _, .., most] if (most - least) as usize + 1 == amounts.len() => {
                Phrase::new("stretch_range")
                    .with("least", Fact::Number(least))
                    .with("most", Fact::Number(most))
            }
            _ => Phrase::new("stretch_sums").with("amounts", Fact::one_of(amounts)),
        };
        let phrase = phrase
            .with("other", Fact::Cells(other))
            .with("own", Fact::Cells(own))
            .with("digits", Fact::Choice(options[cell] - allowed));
        Reason::new(cell, allowed, phrase).reading((own | other).without(cell))
    }
}

impl Logic for EqualSums {
    fn cells(&self) -> Cells {
        self.0.iter().copied().collect()
    }

    fn narrow(&self, options: &mut Options) -> bool {
        let each: Vec<u64> = self.0.iter().map(|&stretch| sums_of(stretch, options)).collect();
        let shared = each.iter().fold(u64::MAX, |shared, sums| shared & sums);
        shared != 0
            && self
                .0
                .iter()
                .zip(each)
                .all(|(&stretch, sums)| sums == shared || keep_sums(stretch, shared, options))
    }

    fn reasons(&self, options: &Options) -> Vec<Reason> {
        let for_cell = |(cell, own): (Cell, Cells)| {
            let others = self.0.iter().filter(|&&other| other != own);
            others
                .map(|&other| self.reason(cell, own, other, options))
                .min_by_key(|reason| reason.allowed.len())
        };
        self.0.iter().flat_map(|&own| own.iter().map(move |cell| (cell, own))).filter_map(for_cell).collect()
    }
}
