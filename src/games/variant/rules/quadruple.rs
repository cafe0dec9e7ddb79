//! The four cells round a circle have its digits, as often as it lists them.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraint, Form, Rule, Value, keys, label};
use crate::engine::rules::{Logic, Options, Reason};
use crate::engine::{Cell, Cells, Digit, Digits, Phrase};
use crate::games::variant::form::listed_digits;

pub const QUADRUPLE: Rule = Rule {
    value: Value::Digits(4),
    constrain: |marking, puzzle| {
        let cells =
            marking.cells.iter().map(|&cell| (cell, puzzle.peers(cell) & marking.cell_set())).collect();
        let logic = Quadruple { cells, digits: listed_digits(marking) };
        vec![Constraint::new(label(marking, keys!("quadruple")), logic)]
    },
    ..Rule::new("quadruple", "quadruple", Form::Corner)
};

struct Quadruple {
    /// Each with those of the others that it sees.
    cells: Vec<(Cell, Cells)>,
    digits: Vec<Digit>,
}

impl Quadruple {
    /// Adds to `allowed` what each way to put these digits in the `free` cells leaves.
    fn place(&self, digits: &[Digit], free: Cells, options: &Options, allowed: &mut Options) {
        let [digit, rest @ ..] = digits else {
            return self.cells.iter().for_each(|&(cell, _)| allowed[cell] |= options[cell]);
        };
        for &(cell, peers) in self.cells.iter().filter(|(cell, _)| free.contains(*cell)) {
            let mut further = *options;
            let others = Digits::up_to(9).without(*digit);
            if further.keep(cell, Digits::of(*digit)) && peers.iter().all(|peer| further.keep(peer, others)) {
                self.place(rest, free.without(cell), &further, allowed);
            }
        }
    }
}

impl Logic for Quadruple {
    fn cells(&self) -> Cells {
        self.cells.iter().map(|&(cell, _)| cell).collect()
    }

    fn narrow(&self, options: &mut Options) -> bool {
        let mut allowed = Options::NONE;
        self.place(&self.digits, self.cells(), options, &mut allowed);
        self.cells.iter().all(|&(cell, _)| options.keep(cell, allowed[cell]))
    }

    fn reasons(&self, _: &Options) -> Vec<Reason> {
        let listed = self.digits.iter().copied().collect();
        let reason = Reason::new(self.cells[0].0, listed, Phrase::new("quadruple_full"));
        Vec::from_iter(
            (self.digits.len() == self.cells.len()).then(|| Reason { cells: self.cells(), ..reason }),
        )
    }
}
