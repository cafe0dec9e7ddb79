//! What a link should keep clear of, and how much each matters.

use alloc::vec;
use alloc::vec::Vec;

use super::route::NOTE_RADIUS;
use super::{CELL, Route};
use crate::engine::{Cell, Cells, Digit, Digits, Position, Step};
use crate::shapes::{Point, notes_across, shows_clue};

// What each point of a route costs, by what it lies on.
const ON_DIGIT: i32 = 200;
const OFF_THE_BOARD: i32 = 200;
/// A link that passed through one would seem to end there.
const ON_MARKED_NOTE: i32 = 40;
const ON_CLUE: i32 = 16;
const ON_NOTE: i32 = 12;
const ON_LINK: i32 = 4;
const ON_GRID_LINE: i32 = 1;

/// The space that a link leaves round what is written.
const CLEARANCE: i32 = 35;
/// A link's end is on its own note's ring, and may be worked out as this far inside it.
const ROUNDING: i32 = 3;
/// The side of the squares in which earlier links are recorded.
const PATCH: i32 = 100;
const PATCHES_ACROSS: i32 = 9 * CELL / PATCH;

/// A rectangle in a cell.
#[derive(Clone, Copy)]
pub struct Area {
    pub middle: Point,
    /// Half of its width, and of its height.
    pub reach: Point,
}

impl Area {
    fn is_near(&self, (x, y): Point) -> bool {
        (x - self.middle.0).abs() < self.reach.0 + CLEARANCE
            && (y - self.middle.1).abs() < self.reach.1 + CLEARANCE
    }
}

/// Where a format puts ink in a cell.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub digit: Area,
    pub clue: Area,
    pub first_note: Area,
    /// From one note to the next across, and to the next down.
    pub note_pitch: Point,
}

pub struct Obstacles<'a> {
    position: &'a Position<'a>,
    lettering: Lettering,
    notes_across: i32,
    with_clues: Cells,
    /// For each cell, the candidates that the step marks or strikes.
    marked: [Digits; 81],
    has_link: Vec<bool>,
}

impl<'a> Obstacles<'a> {
    pub fn new(step: &Step, position: &'a Position<'a>, lettering: Lettering) -> Self {
        let mut marked = [Digits::NONE; 81];
        for mark in &step.evidence.marks {
            mark.cells.iter().for_each(|cell| marked[cell.index()] |= mark.digits);
        }
        step.strikes.iter().for_each(|&(cell, digits)| marked[cell.index()] |= digits);
        let cages = position.puzzle.cages.iter().filter(|cage| shows_clue(cage));
        Self {
            position,
            lettering,
            notes_across: notes_across(position.puzzle) as i32,
            with_clues: cages.filter_map(|cage| cage.cells.first()).collect(),
            marked,
            has_link: vec![false; PATCHES_ACROSS.pow(2) as usize],
        }
    }

    pub fn middle_of(&self, (cell, digit): (Cell, Digit)) -> Point {
        let (x, y) = self.note(digit).middle;
        (cell.column() as i32 * CELL + x, cell.row() as i32 * CELL + y)
    }

    pub fn add(&mut self, route: &Route) {
        route.visit_points(&mut |point| {
            if self.is_on_board(point) {
                self.has_link[patch_of(point)] = true;
            }
            true
        });
    }

    /// It stops counting at `limit`.
    pub fn cost_of(&self, route: &Route, limit: i32) -> i32 {
        let mut cost = 0;
        route.visit_points(&mut |point| {
            cost += self.cost_at(point);
            cost < limit
        });
        cost
    }

    fn cost_at(&self, point: Point) -> i32 {
        if !self.is_on_board(point) {
            return OFF_THE_BOARD;
        }
        let cell = Cell::new((point.1 / CELL) as usize, (point.0 / CELL) as usize);
        let within = (point.0 % CELL, point.1 % CELL);
        let is_at_edge = |distance: i32| distance.min(CELL - distance) < CLEARANCE;
        let candidates = self.position.candidates(cell);
        let is_in_ring = |digit: Digit| {
            let (x, y) = self.note(digit).middle;
            (within.0 - x).pow(2) + (within.1 - y).pow(2) < (NOTE_RADIUS - ROUNDING).pow(2)
        };
        if self.position.grid()[cell].is_some() && self.lettering.digit.is_near(within) {
            ON_DIGIT
        } else if (candidates & self.marked[cell.index()]).iter().any(is_in_ring) {
            ON_MARKED_NOTE
        } else if self.with_clues.contains(cell) && self.lettering.clue.is_near(within) {
            ON_CLUE
        } else if candidates.iter().any(|digit| self.note(digit).is_near(within)) {
            ON_NOTE
        } else if self.has_link[patch_of(point)] {
            ON_LINK
        } else if is_at_edge(within.0) || is_at_edge(within.1) {
            ON_GRID_LINE
        } else {
            0
        }
    }

    fn note(&self, digit: Digit) -> Area {
        let Lettering { first_note, note_pitch, .. } = self.lettering;
        let row = digit.index() as i32 / self.notes_across;
        let column = digit.index() as i32 % self.notes_across;
        let (x, y) = first_note.middle;
        Area { middle: (x + column * note_pitch.0, y + row * note_pitch.1), ..first_note }
    }

    fn is_on_board(&self, (x, y): Point) -> bool {
        let side = 0..self.position.puzzle.size() as i32 * CELL;
        side.contains(&x) && side.contains(&y)
    }
}

fn patch_of((x, y): Point) -> usize {
    (y / PATCH * PATCHES_ACROSS + x / PATCH) as usize
}
