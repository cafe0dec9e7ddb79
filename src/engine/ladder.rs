//! The ladders: each game's techniques in order, and solving by the earliest one that helps.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::calcudoku::{cage_lines, cage_singles, clash, totals};
use super::step::{Flow, GO_ON, Report};
use super::sudoku::{intersections, wings};
use super::{Game, Position, Puzzle, Step, TooMuchWork, fish, singles, subsets};

#[derive(Debug)]
pub struct Rung {
    pub tier: u8,
    pub id: &'static str,
    find: fn(&Position, &mut Report) -> Flow,
}

const fn rung(tier: u8, id: &'static str, find: fn(&Position, &mut Report) -> Flow) -> Rung {
    Rung { tier, id, find }
}

static SUDOKU: [Rung; 13] = [
    rung(1, "full-house", singles::full_house),
    rung(1, "hidden-single", singles::hidden),
    rung(1, "naked-single", singles::naked),
    rung(2, "naked-pair", |position, report| subsets::naked(2, position, report)),
    rung(2, "hidden-pair", |position, report| subsets::hidden(2, position, report)),
    rung(2, "naked-triple", |position, report| subsets::naked(3, position, report)),
    rung(2, "hidden-triple", |position, report| subsets::hidden(3, position, report)),
    rung(3, "pointing", intersections::pointing),
    rung(3, "claiming", intersections::claiming),
    rung(4, "x-wing", |position, report| fish::find(2, position, report)),
    rung(4, "swordfish", |position, report| fish::find(3, position, report)),
    rung(4, "xy-wing", |position, report| wings::find(2, position, report)),
    rung(4, "xyz-wing", |position, report| wings::find(3, position, report)),
];

static CALCUDOKU: [Rung; 17] = [
    rung(1, "last-in-cage", cage_singles::last_in_cage),
    rung(1, "naked-single", singles::naked),
    rung(1, "hidden-single", singles::hidden),
    rung(1, "cage-digits", cage_singles::digits),
    rung(2, "cage-placement", cage_singles::placement),
    rung(3, "naked-pair", |position, report| subsets::naked(2, position, report)),
    rung(3, "naked-triple", |position, report| subsets::naked(3, position, report)),
    rung(3, "cage-pointing", cage_lines::pointing),
    rung(3, "hidden-pair", |position, report| subsets::hidden(2, position, report)),
    rung(3, "hidden-triple", |position, report| subsets::hidden(3, position, report)),
    rung(3, "line-total", totals::line),
    rung(4, "cage-claiming", cage_lines::claiming),
    rung(4, "x-wing", |position, report| fish::find(2, position, report)),
    rung(4, "swordfish", |position, report| fish::find(3, position, report)),
    rung(4, "band-total", totals::band),
    rung(4, "parity", totals::parity),
    rung(4, "cage-clash", clash::find),
];

impl Game {
    pub fn ladder(self) -> &'static [Rung] {
        match self {
            Self::Sudoku => &SUDOKU,
            Self::Calcudoku => &CALCUDOKU,
        }
    }

    pub fn rung(self, id: &str) -> Option<&'static Rung> {
        self.ladder().iter().find(|rung| rung.id == id)
    }
}

/// Rungs are equal, and ordered, by their place in their ladder.
impl PartialEq for Rung {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

impl PartialOrd for Rung {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        core::ptr::from_ref(self).partial_cmp(&core::ptr::from_ref(other))
    }
}

impl Rung {
    /// Every instance of this rung in the position.
    pub fn instances(&'static self, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        self.search(position, &mut |step| {
            steps.push(step);
            GO_ON
        });
        steps
    }

    /// The first instance that is `wanted`.
    pub fn first(&'static self, position: &Position, wanted: &dyn Fn(&Step) -> bool) -> Option<Step> {
        let mut first = None;
        self.search(position, &mut |step| {
            if !wanted(&step) {
                return GO_ON;
            }
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }

    fn search(&'static self, position: &Position, accept: &mut dyn FnMut(Step) -> Flow) {
        let _ = (self.find)(position, &mut Report { rung: self, position, accept });
    }
}

impl Position<'_> {
    /// The first instance of the earliest rung that has one.
    pub fn next_step(&self) -> Result<Option<Step>, TooMuchWork> {
        let step = self.puzzle.game.ladder().iter().find_map(|rung| rung.first(self, &|_| true));
        self.budget.check().map(|()| step)
    }
}

/// The ladder's steps from the start of a puzzle, until it is finished or the ladder is stuck.
pub struct Path {
    pub steps: Vec<Step>,
    pub finished: bool,
}

impl Path {
    pub fn of(puzzle: &Puzzle) -> Result<Self, TooMuchWork> {
        Self::visiting(puzzle, &mut |_, _| {})
    }

    /// Shows `visit` each step, with the position in which it is taken.
    pub fn visiting(puzzle: &Puzzle, visit: &mut dyn FnMut(&Position, &Step)) -> Result<Self, TooMuchWork> {
        let mut position = Position::start(puzzle)?;
        let mut steps = Vec::new();
        while !position.is_full()
            && let Some(step) = position.next_step()?
        {
            visit(&position, &step);
            position.apply(&step);
            steps.push(step);
        }
        Ok(Self { steps, finished: position.is_full() })
    }

    /// The top tier applied, if the ladder finishes the puzzle.
    pub fn grade(&self) -> Option<u8> {
        self.finished.then(|| self.steps.iter().map(|step| step.rung.tier).max().unwrap_or(1))
    }

    pub fn uses(&self, rung: &Rung) -> usize {
        self.steps.iter().filter(|step| step.rung == rung).count()
    }
}
