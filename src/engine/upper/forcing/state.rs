//! The candidates under the suppositions in force, and how many ways those leave to meet each need.

use crate::engine::{Cell, Cells, Digit, Digits, House, Position};

/// A cell that is settled keeps just its digit.
#[derive(Clone, Copy)]
pub struct State {
    pub candidates: [Digits; 81],
    pub places: [Cells; 9],
    pub open: Cells,
    pub options_in_cell: [OptionCount; 81],
    /// By digit, then house.
    pub options_in_house: [[OptionCount; House::COUNT]; 9],
}

impl State {
    /// A need that starts with more than `most_options` will force nothing.
    pub fn of(position: &Position, most_options: usize) -> Self {
        let candidates: [Digits; 81] =
            core::array::from_fn(|index| position.candidates(Cell::from_index(index)));
        let in_house = |digit, house| {
            OptionCount::new(
                position.places_in(House::from_index(house), Digit::from_index(digit)).len(),
                most_options,
            )
        };
        Self {
            candidates,
            places: core::array::from_fn(|index| position.places(Digit::from_index(index))),
            open: position.empty(),
            options_in_cell: candidates.map(|digits| OptionCount::new(digits.len(), most_options)),
            options_in_house: core::array::from_fn(|digit| {
                core::array::from_fn(|house| in_house(digit, house))
            }),
        }
    }
}

/// A count, and whether coming down to one would force anything. It is one byte, since a trial looks at
/// four for each candidate that it takes out.
#[derive(Clone, Copy)]
pub struct OptionCount(u8);

impl OptionCount {
    const FORCES_NOTHING: u8 = 0x80;

    fn new(count: usize, most: usize) -> Self {
        Self(count as u8 | if count > most { Self::FORCES_NOTHING } else { 0 })
    }

    pub fn lose_one(&mut self) -> Self {
        self.0 -= 1;
        *self
    }

    pub fn mark_as_met(&mut self) {
        self.0 |= Self::FORCES_NOTHING;
    }

    pub fn is_none(self) -> bool {
        self.0 & !Self::FORCES_NOTHING == 0
    }

    pub fn forces_the_last(self) -> bool {
        self.0 == 1
    }
}
