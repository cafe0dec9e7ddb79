//! A clue outside the grid is the sum of the digits between the 1 and the highest digit of its line.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraint, Form, Rule, Value, keys, label};
use crate::engine::rules::{DigitSets, Logic, Options, Reason};
use crate::engine::{Cell, Cells, Digits, Fact, Marking, Phrase};
use crate::shapes::markings::{middle, numeral, towards};

pub const SANDWICH: Rule = Rule {
    value: Value::Checked(|marking, size| fillings(marking, size).next().is_some()),
    constrain: |marking, puzzle| {
        let size = puzzle.size();
        let mut sandwich = Sandwich {
            cells: marking.cells.clone(),
            crusts: puzzle.digits() - inner_digits(size),
            by_length: vec![DigitSets::NONE; size - 1],
        };
        for filling in fillings(marking, size) {
            sandwich.by_length[filling.len()] = sandwich.by_length[filling.len()].with(filling);
        }
        vec![Constraint::new(label(marking, keys!("sandwich")), sandwich)]
    },
    draw: |marking, puzzle, drawing| {
        let place = towards(middle(marking.cells[0]), middle(marking.cells[1]), -860, 0);
        drawing.write_outside(place, &numeral(marking.value.unwrap_or(0)), puzzle.size());
    },
    describe: |marking, guide| {
        guide.state_number("sandwich", guide.puzzle.size() as u32);
        let is_a_row = marking.cells[0].row() == marking.cells[1].row();
        guide.mention_line(if is_a_row { "in_sandwich_row" } else { "in_sandwich_column" }, &marking.cells);
    },
    ..Rule::new("sandwich", "sandwichsum", Form::FullLine)
};

fn inner_digits(size: usize) -> Digits {
    Digits::between(2, size as i32 - 1)
}

/// The sets of digits that could lie between the crusts.
fn fillings(marking: &Marking, size: usize) -> impl Iterator<Item = Digits> {
    let sets = marking.value.map_or(DigitSets::NONE, DigitSets::making);
    sets.iter().filter(move |digits| digits.is_within(inner_digits(size)))
}

struct Sandwich {
    cells: Vec<Cell>,
    /// The 1 and the highest digit.
    crusts: Digits,
    /// For each number of cells between the crusts, the digits that they may have.
    by_length: Vec<DigitSets>,
}

impl Sandwich {
    fn lengths(&self) -> impl Iterator<Item = usize> {
        (0..self.by_length.len()).filter(|&length| !self.by_length[length].is_empty())
    }

    /// The digits that the cells can have, if the crusts are at these two places.
    fn with_crusts_at(&self, start: usize, end: usize, mut options: Options) -> Option<Options> {
        let ends = Cells::of(self.cells[start]).with(self.cells[end]);
        let inside: Cells = self.cells[start + 1..end].iter().copied().collect();
        let outside = self.cells() - inside - ends;
        let fillings = self.by_length[inside.len()];
        let others = |digits: Digits| Digits::up_to(self.cells.len()) - self.crusts - digits;
        DigitSets::NONE.with(self.crusts).narrow(ends, &mut options).then_some(())?;
        let rests: DigitSets = (DigitSets::held_by(inside, &options) & fillings).iter().map(others).collect();
        let rests = rests & DigitSets::held_by(outside, &options);
        let fillings: DigitSets = rests.iter().map(others).collect();
        (fillings.narrow(inside, &mut options) && rests.narrow(outside, &mut options)).then_some(options)
    }

    /// Where the other crust could be, if one is at this place.
    fn across_from(&self, place: usize) -> Cells {
        let places = self.lengths().flat_map(|length| [place.wrapping_sub(length + 1), place + length + 1]);
        places.filter_map(|other| self.cells.get(other).copied()).collect()
    }
}

impl Logic for Sandwich {
    fn cells(&self) -> Cells {
        self.cells.iter().copied().collect()
    }

    fn narrow(&self, options: &mut Options) -> bool {
        let mut allowed = Options::NONE;
        let may_be_crust = |place: usize| options[self.cells[place]].meets(self.crusts);
        for length in self.lengths() {
            for (start, end) in (length + 1..self.cells.len()).enumerate() {
                if may_be_crust(start)
                    && may_be_crust(end)
                    && let Some(narrowed) = self.with_crusts_at(start, end, *options)
                {
                    self.cells.iter().for_each(|&cell| allowed[cell] |= narrowed[cell]);
                }
            }
        }
        self.cells.iter().all(|&cell| options.keep(cell, allowed[cell]))
    }

    /// A crust needs the other one at the right distance.
    fn reasons(&self, options: &Options) -> Vec<Reason> {
        let for_place = |(place, &cell): (usize, &Cell)| {
            let partners: Digits = self.across_from(place).iter().map(|other| options[other]).collect();
            let lonely = self.crusts.iter().filter(|&crust| !partners.meets(self.crusts.without(crust)));
            let lonely = lonely.collect::<Digits>() & options[cell];
            let phrase = Phrase::new("sandwich_distance")
                .with("lengths", Fact::one_of(self.lengths().map(|length| length as u64).collect()))
                .with("digits", Fact::Choice(lonely));
            Reason::new(cell, options[cell] - lonely, phrase).reading(self.across_from(place))
        };
        self.cells.iter().enumerate().map(for_place).collect()
    }

    fn cost(&self) -> usize {
        3000
    }
}
