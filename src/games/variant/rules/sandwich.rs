//! A clue outside the grid is the sum of the digits between the 1 and the highest digit of its line.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraint, Form, Rule, Value, keys, label};
use crate::engine::facts::MOST_WAYS_LISTED;
use crate::engine::rules::{DigitSets, Logic, Options, Reason};
use crate::engine::{Cell, Cells, Digit, Digits, Fact, Marking, Operation, Phrase};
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

/// Where the crusts could be, going only by their own cells and those between.
struct Span {
    ends: Cells,
    inside: Cells,
    fillings: DigitSets,
}

/// The reasons.
impl Sandwich {
    fn span(&self, places: [usize; 2], options: &Options) -> Option<Span> {
        let [start, end] = [places[0].min(places[1]), places[0].max(places[1])];
        let ends = Cells::of(self.cells[start]).with(self.cells[end]);
        let inside: Cells = self.cells[start + 1..end].iter().copied().collect();
        let fillings = DigitSets::held_by(inside, options) & self.by_length[inside.len()];
        let has_crusts = DigitSets::held_by(ends, options).iter().any(|digits| digits == self.crusts);
        (has_crusts && !fillings.is_empty()).then_some(Span { ends, inside, fillings })
    }

    fn spans(&self, options: &Options) -> Vec<Span> {
        let pairs = (0..self.cells.len()).flat_map(|end| (0..end).map(move |start| [start, end]));
        pairs.filter_map(|places| self.span(places, options)).collect()
    }

    /// A crust needs the other one at the right distance.
    fn by_distance(&self, place: usize, options: &Options) -> Reason {
        let cell = self.cells[place];
        let partners: Digits = self.across_from(place).iter().map(|other| options[other]).collect();
        let lonely = self.crusts.iter().filter(|&crust| !partners.meets(self.crusts.without(crust)));
        let lonely = lonely.collect::<Digits>() & options[cell];
        let phrase = Phrase::new("sandwich_distance")
            .with("lengths", Fact::one_of(self.lengths().map(|length| length as u64).collect()))
            .with("digits", Fact::Choice(lonely));
        Reason::new(cell, options[cell] - lonely, phrase).reading(self.across_from(place))
    }

    /// It also needs the cells between them to make the sum.
    fn by_filling(&self, place: usize, crust: Digit, options: &Options) -> Option<Reason> {
        let cell = self.cells[place];
        let is_partner = |&other: &Cell| options[other].meets(self.crusts.without(crust));
        let partners: Cells = self.across_from(place).iter().filter(is_partner).collect();
        let mut places = (0..self.cells.len()).filter(|&other| partners.contains(self.cells[other]));
        if partners.is_empty() || places.any(|other| self.span([place, other], options).is_some()) {
            return None;
        }
        let phrase = Phrase::new("sandwich_unfilled")
            .with("lengths", Fact::one_of(self.lengths().map(|length| length as u64).collect()))
            .with("digits", Fact::Choice(Digits::of(crust)))
            .with("others", Fact::AnyCell(partners));
        Some(Reason::new(cell, options[cell].without(crust), phrase).reading(partners))
    }

    fn by_shared_ends(&self, spans: &[Span]) -> Option<Reason> {
        let cells = spans.iter().fold(self.cells(), |shared, span| shared & span.ends);
        let phrase = Phrase::new("sandwich_ends").with("cells", Fact::Cells(cells));
        let reason =
            Reason::new(cells.first()?, self.crusts, phrase.with("digits", Fact::Choice(self.crusts)));
        Some(Reason { cells, ..reason })
    }

    fn by_shared_inside(&self, spans: &[Span]) -> Option<Reason> {
        let cells = spans.iter().fold(self.cells(), |shared, span| shared & span.inside);
        let fillings = spans.iter().fold(DigitSets::NONE, |all, span| all | span.fillings);
        let listed: Vec<Vec<u32>> =
            fillings.iter().map(|set| set.iter().map(Digit::value).collect()).collect();
        if listed.len() > MOST_WAYS_LISTED {
            return None;
        }
        let ways = Fact::Ways { operations: vec![Operation::Add], listed, more: 0 };
        let phrase = Phrase::new("sandwich_inside").with("cells", Fact::Cells(cells)).with("ways", ways);
        Some(Reason { cells, ..Reason::new(cells.first()?, fillings.iter().collect(), phrase) })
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

    fn reasons(&self, options: &Options) -> Vec<Reason> {
        let places = || 0..self.cells.len();
        let spans = self.spans(options);
        let mut reasons = Vec::from_iter(places().map(|place| self.by_distance(place, options)));
        reasons.extend(places().flat_map(|place| {
            self.crusts.iter().filter_map(move |crust| self.by_filling(place, crust, options))
        }));
        reasons.extend(self.by_shared_ends(&spans));
        reasons.extend(self.by_shared_inside(&spans));
        reasons
    }

    fn cost(&self) -> usize {
        3000
    }
}
