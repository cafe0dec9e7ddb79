//! The digits along a between line lie strictly between those in the circles at its ends.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraint, Form, Rule, ends, keys, label};
use crate::engine::rules::{Logic, Options, Reason, cliques};
use crate::engine::{Cell, Cells, Digit, Digits, Phrase};
use crate::shapes::markings::{Paint, Path, middle};

const RADIUS: i32 = 410;

pub const BETWEEN_LINE: Rule = Rule {
    constrain: |marking, puzzle| {
        let inner: Cells = marking.cells[1..marking.cells.len() - 1].iter().copied().collect();
        let logic = Between { ends: ends(marking), inner, cliques: cliques(inner, puzzle) };
        if inner.is_empty() {
            Vec::new()
        } else {
            vec![Constraint::new(label(marking, keys!("between")), logic)]
        }
    },
    draw: |marking, _, drawing| {
        drawing.stroke(Paint::Slate, 90, Path::along(&marking.cells, [RADIUS + 20; 2]));
        for end in ends(marking) {
            drawing.stroke(Paint::Slate, 70, Path::circle(middle(end), RADIUS));
        }
    },
    describe: |marking, guide| {
        guide.state("between");
        guide.mention_line("on_between", &marking.cells);
    },
    ..Rule::new("between", "betweenline", Form::Line)
};

struct Between {
    ends: [Cell; 2],
    inner: Cells,
    cliques: Vec<Cells>,
}

fn strictly_between(one: Digit, other: Digit) -> Digits {
    Digits::between(one.min(other).value() as i32 + 1, one.max(other).value() as i32 - 1)
}

impl Between {
    fn has_room(&self, digits: Digits, options: &Options) -> bool {
        let on_offer = |cells: Cells| cells.iter().map(|cell| options[cell] & digits).collect::<Digits>();
        self.inner.iter().all(|cell| options[cell].meets(digits))
            && self.cliques.iter().all(|&clique| on_offer(clique).len() >= clique.len())
    }
}

impl Logic for Between {
    fn cells(&self) -> Cells {
        self.inner | Cells::from_iter(self.ends)
    }

    fn narrow(&self, options: &mut Options) -> bool {
        let mut at_ends = [Digits::NONE; 2];
        let mut inside = Digits::NONE;
        for first in options[self.ends[0]] {
            for last in options[self.ends[1]] {
                if self.has_room(strictly_between(first, last), options) {
                    at_ends = [at_ends[0].with(first), at_ends[1].with(last)];
                    inside |= strictly_between(first, last);
                }
            }
        }
        self.ends.iter().zip(at_ends).all(|(&end, digits)| options.keep(end, digits))
            && self.inner.iter().all(|cell| options.keep(cell, inside))
    }

    fn reasons(&self, options: &Options) -> Vec<Reason> {
        let at_ends = options[self.ends[0]] | options[self.ends[1]];
        let Some((least, most)) = at_ends.first().zip(at_ends.last()) else { return Vec::new() };
        let phrase =
            Phrase::new("between_ends").with_number("least", least.value()).with_number("most", most.value());
        let reason = Reason::new(self.ends[0], strictly_between(least, most), phrase);
        vec![Reason { cells: self.inner, ..reason.reading(Cells::from_iter(self.ends)) }]
    }
}
