//! Search for a puzzle with constraints. It has few givens, if any, so where to guess matters most: the
//! search keeps going back to the cells at which it has lately been stuck.

use alloc::vec::Vec;

use super::{Constraint, Options};
use crate::engine::rungs::overhangs::implied_cages;
use crate::engine::{Budget, Cell, Cells, Digit, Digits, Grid, Position, Puzzle, TooMuchWork};

const COST_OF_A_GUESS: usize = 600;
/// Every weight is halved after this many dead ends.
const DEAD_ENDS_REMEMBERED: u32 = 1 << 14;

/// No more than `count` of those that keep the position's digits and candidates.
pub fn first_solutions(count: usize, position: &Position) -> Result<Vec<Grid>, TooMuchWork> {
    let puzzle = position.puzzle;
    let implied: Vec<_> = implied_cages(position).iter().map(|(_, cage)| Constraint::of_cage(cage, puzzle)).collect();
    let geometry = puzzle.geometry();
    let mut search = Search {
        puzzle,
        budget: &position.budget,
        constraints: puzzle.constraints_and_cages().iter().chain(&implied).collect(),
        houses: geometry.houses().iter().map(|house| geometry.cells_of(house) & puzzle.cells()).collect(),
        weights: [1; 81],
        dead_ends: 0,
        wanted: count,
        found: Vec::new(),
    };
    for constraint in &search.constraints {
        constraint.cells.iter().for_each(|cell| search.weights[cell.index()] += 2);
    }
    search.explore(State { options: position.all_options(), open: puzzle.cells() }, puzzle.cells())?;
    Ok(search.found)
}

#[derive(Clone, Copy)]
struct State {
    options: Options,
    /// The cells whose digits have not yet left their peers.
    open: Cells,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    budget: &'a Budget,
    constraints: Vec<&'a Constraint>,
    houses: Vec<Cells>,
    /// For each cell, how often a guess there has led straight to a dead end.
    weights: [u32; 81],
    dead_ends: u32,
    wanted: usize,
    found: Vec<Grid>,
}

impl Search<'_> {
    /// `changed` are the cells of the last guess.
    fn explore(&mut self, mut state: State, mut changed: Cells) -> Result<(), TooMuchWork> {
        while self.found.len() < self.wanted {
            self.budget.spend(COST_OF_A_GUESS);
            self.budget.check()?;
            if self.propagate(&mut state, changed).is_none() {
                self.blame(changed);
                break;
            }
            let Some((cell, digit)) = self.guess(&state) else {
                let entry = |cell| Some((cell, state.options[cell].only()?));
                self.found.push(self.puzzle.cells().iter().filter_map(entry).collect());
                break;
            };
            changed = Cells::of(cell);
            let mut branch = state;
            branch.options[cell] = Digits::of(digit);
            self.explore(branch, changed)?;
            state.options[cell] -= Digits::of(digit);
        }
        Ok(())
    }

    fn blame(&mut self, cells: Cells) {
        cells.iter().for_each(|cell| self.weights[cell.index()] += 1);
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(DEAD_ENDS_REMEMBERED) {
            self.weights = self.weights.map(|weight| weight.div_ceil(2));
        }
    }

    /// In the cell with the most weight for each of its candidates.
    fn guess(&self, state: &State) -> Option<(Cell, Digit)> {
        let merit =
            |&cell: &Cell| (u64::from(self.weights[cell.index()]) << 8) / state.options[cell].len() as u64;
        let cell = state.open.iter().max_by_key(merit)?;
        Some((cell, state.options[cell].first()?))
    }

    /// Draws the quick conclusions, cheapest first. None if they contradict each other.
    fn propagate(&self, state: &mut State, mut changed: Cells) -> Option<()> {
        let mut for_houses = Cells::NONE;
        while !changed.is_empty() {
            let settled = self.clear_peers(state, changed)?;
            for_houses |= settled;
            changed = self.narrow_constraints(state, settled)?;
            if changed.is_empty() {
                changed = self.place_hidden_singles(state, core::mem::take(&mut for_houses))?;
            }
        }
        Some(())
    }

    /// Each of these three gives the cells that it has changed. This one includes those that it was given.
    fn clear_peers(&self, state: &mut State, mut changed: Cells) -> Option<Cells> {
        let mut waiting = changed & state.open;
        while let Some(cell) = waiting.first() {
            waiting = waiting.without(cell);
            let Some(digit) = state.options[cell].only() else {
                state.options[cell].first()?;
                continue;
            };
            state.open = state.open.without(cell);
            for peer in self.puzzle.peers(cell) & state.open {
                if state.options[peer].contains(digit) {
                    state.options[peer] -= Digits::of(digit);
                    waiting = waiting.with(peer);
                    changed = changed.with(peer);
                }
            }
        }
        Some(changed)
    }

    fn narrow_constraints(&self, state: &mut State, stale: Cells) -> Option<Cells> {
        let mut changed = Cells::NONE;
        for constraint in self.constraints.iter().filter(|constraint| constraint.cells.meets(stale)) {
            let before = state.options;
            constraint.narrow(&mut state.options, self.budget).then_some(())?;
            changed |= constraint.cells.iter().filter(|&cell| state.options[cell] != before[cell]).collect();
        }
        Some(changed)
    }

    fn place_hidden_singles(&self, state: &mut State, stale: Cells) -> Option<Cells> {
        let mut changed = Cells::NONE;
        for &house in self.houses.iter().filter(|house| house.meets(stale)) {
            let mut once = Digits::NONE;
            let mut twice = Digits::NONE;
            let open = house & state.open;
            for cell in open {
                twice |= once & state.options[cell];
                once |= state.options[cell];
            }
            if once.len() < open.len() {
                return None;
            }
            if once == twice {
                continue;
            }
            for cell in open {
                let lone = state.options[cell] - twice;
                if !lone.is_empty() {
                    state.options[cell] = Digits::of(lone.only()?);
                    changed = changed.with(cell);
                }
            }
        }
        Some(changed)
    }
}
