//! The four cells round a circle have its digits, as often as it lists them.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraint, Form, Guide, Rule, Value, ends, keys, label, midway};
use crate::engine::rules::{Logic, Options, Reason};
use crate::engine::{Cell, Cells, Digit, Digits, Fact, Marking, Phrase, Puzzle};
use crate::games::variant::form::listed_digits;
use crate::shapes::markings::{Clearance, Drawing, Paint, numeral};

pub const QUADRUPLE: Rule = Rule {
    value: Value::Digits(4),
    constrain: |marking, puzzle| {
        let cells =
            marking.cells.iter().map(|&cell| (cell, puzzle.peers(cell) & marking.cell_set())).collect();
        let logic = Quadruple { cells, digits: listed_digits(marking) };
        vec![Constraint::new(label(marking, keys!("quadruple")), logic)]
    },
    draw,
    describe,
    clearance: Clearance { around: 140, below: 100 },
    ..Rule::new("quadruple", "quadruple", Form::Corner)
};

fn draw(marking: &Marking, _: &Puzzle, drawing: &mut Drawing) {
    let (x, y) = midway(marking);
    let digits = numeral(marking.value.unwrap_or(0));
    drawing.badge(Paint::Paper, (x, y), 265);
    if digits.len() <= 2 {
        return drawing.write(Paint::Ink, 280, (x, y), &digits);
    }
    drawing.write(Paint::Ink, 230, (x, y - 98), &digits[..2]);
    drawing.write(Paint::Ink, 230, (x, y + 98), &digits[2..]);
}

fn describe(marking: &Marking, guide: &mut Guide) {
    guide.state("quadruple");
    // A set of digits could not list one twice.
    let digits = listed_digits(marking).iter().map(|digit| digit.value() as _).collect();
    let [first, last] = ends(marking);
    let phrase = Phrase::new("at_quadruple").with_cell("first", first).with_cell("last", last);
    let phrase = phrase.with("digits", Fact::Ways { operations: Vec::new(), listed: vec![digits], more: 0 });
    marking.cells.iter().for_each(|&cell| guide.mention_as(phrase.clone(), cell));
}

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

    /// Some of its digits have only as many cells as they need.
    fn reasons(&self, options: &Options) -> Vec<Reason> {
        let listed: Digits = self.digits.iter().copied().collect();
        let for_digits = |digits: Digits| {
            let cells: Cells = self.cells().iter().filter(|&cell| options[cell].meets(digits)).collect();
            let needed = self.digits.iter().filter(|&&digit| digits.contains(digit)).count();
            let (phrase, reads) = match needed == self.cells.len() {
                true => (Phrase::new("quadruple_full"), Cells::NONE),
                false => {
                    let phrase = Phrase::new("quadruple_places").with("cells", Fact::Cells(cells));
                    let phrase = phrase.with("digits", Fact::Digits(digits));
                    (phrase.with_number("needed", needed as u32), self.cells() - cells)
                }
            };
            let reason = Reason::new(cells.first()?, digits, phrase).reading(reads);
            (cells.len() == needed).then_some(Reason { cells, ..reason })
        };
        let subsets = (1..=listed.bits()).rev().map(Digits::from_bits).filter(|some| some.is_within(listed));
        subsets.filter_map(for_digits).collect()
    }
}
