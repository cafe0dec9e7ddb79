//! An imagined player, who solves without notes for as long as that works, and counts what it takes.

use alloc::vec::Vec;

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::{Cells, Digit, Digits, HouseKind, Position};

/// The chances of seeing a single when looking right at it.
const SEES_A_DIGITS_PLACE: f64 = 0.85;
const SEES_A_CELLS_DIGIT: f64 = 0.5;
/// The chance that the most skilled look along the lines for a digit, as well as in the boxes.
const LOOKS_ALONG_LINES: f64 = 0.33;
/// A house with so few empty cells is worth a look, even after a fuller one has given a digit.
const NEARLY_FULL: usize = 3;

#[derive(Default)]
pub struct Work {
    /// Each time that a digit's turn comes, one for each box that still lacks it.
    pub digit_looks: usize,
    /// One for each missing digit in each empty cell of a house that is studied.
    pub cell_looks: usize,
    /// For each round of the digits, the empty cells for each way forward.
    pub scarcity: f64,
    /// The rest needs notes.
    pub is_stuck: bool,
}

pub struct Player<'p> {
    pub position: Position<'p>,
    pub work: Work,
    /// From 0 to 1.
    skill: f64,
    rng: Xoshiro128PlusPlus,
}

impl<'p> Player<'p> {
    pub fn new(position: Position<'p>, skill: f64, seed: u64) -> Self {
        Self { position, skill, rng: Xoshiro128PlusPlus::seed_from_u64(seed), work: Work::default() }
    }

    /// Goes round the digits in order, and turns to the houses when a whole round finds nothing.
    pub fn solve_by_eye(&mut self) {
        while !self.position.is_full() && !self.work.is_stuck {
            let empty = self.position.empty();
            self.work.scarcity += empty.len() as f64 / (1 + self.hidden_singles().len()) as f64;
            for digit in self.position.puzzle.digits() {
                self.look_for(digit);
            }
            if self.position.empty() == empty {
                self.study_houses();
            }
            self.work.is_stuck = self.position.empty() == empty && !self.has_a_single();
        }
    }

    /// Stays with the digit for as long as it finds places.
    fn look_for(&mut self, digit: Digit) {
        let geometry = self.position.geometry();
        self.work.digit_looks += geometry.size - self.position.filled_with(digit).len();
        while !self.position.places(digit).is_empty() {
            if self.chance(self.skill) {
                self.point(digit);
            }
            let looks_along_lines = self.chance(self.skill * LOOKS_ALONG_LINES);
            let empty = self.position.empty();
            for house in if looks_along_lines { geometry.houses() } else { geometry.boxes() } {
                if let Some(cell) = self.position.places_in(house, digit).only()
                    && self.chance(SEES_A_DIGITS_PLACE)
                {
                    self.position.place(cell, digit);
                }
            }
            if self.position.empty() == empty {
                break;
            }
        }
    }

    /// Sees where a box keeps the digit to one line, which then has it nowhere else.
    fn point(&mut self, digit: Digit) {
        let geometry = self.position.geometry();
        let mut barred = Cells::NONE;
        for house in geometry.boxes() {
            let places = self.position.places_in(house, digit);
            let Some(first) = places.first().filter(|_| places.only().is_none()) else { continue };
            let lines = HouseKind::LINES.map(|kind| geometry.cells_of(geometry.house_of(first, kind)));
            if let Some(line) = lines.into_iter().find(|&line| places.is_within(line)) {
                barred |= line - places;
            }
        }
        for cell in barred & self.position.places(digit) {
            self.position.strike(cell, Digits::of(digit));
        }
    }

    /// Takes the fullest first, until one gives a digit.
    fn study_houses(&mut self) {
        let geometry = self.position.geometry();
        let empty = self.position.empty();
        let mut houses = Vec::from_iter(geometry.houses().iter().map(|house| geometry.cells_of(house)));
        houses.sort_by_cached_key(|&cells| (cells & empty).len());
        for cells in houses {
            let open = cells & self.position.empty();
            if open.len() > NEARLY_FULL && self.position.empty() != empty {
                break;
            }
            self.work.cell_looks += open.len() * open.len();
            for digit in self.position.lone_digits(open) {
                if let Some(cell) = (open & self.position.places(digit)).only() {
                    self.position.place(cell, digit);
                }
            }
            for cell in open {
                if let Some(digit) = self.position.candidates(cell).only()
                    && self.chance(SEES_A_CELLS_DIGIT)
                {
                    self.position.place(cell, digit);
                }
            }
        }
    }

    /// The cells that are some digit's only place in a house.
    fn hidden_singles(&self) -> Cells {
        let geometry = self.position.geometry();
        let mut singles = Cells::NONE;
        for house in geometry.houses() {
            let open = geometry.cells_of(house) & self.position.empty();
            for digit in self.position.lone_digits(open) {
                singles |= open & self.position.places(digit);
            }
        }
        singles
    }

    fn has_a_single(&self) -> bool {
        !(self.hidden_singles() | self.position.with_candidates(1)).is_empty()
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.rng.random_bool(probability)
    }
}
