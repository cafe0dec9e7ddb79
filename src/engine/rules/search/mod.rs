//! Search for a puzzle with further rules. It may have no givens, and plain backtracking would then meet the
//! same dead ends over and over. So each dead end is traced to its causes and kept as a clause, as in a SAT solver.

mod clauses;
mod learning;
mod propagation;
mod trail;

use alloc::vec::Vec;

use super::Constraint;
use crate::engine::rungs::overhangs::implied_cages;
use crate::engine::{Budget, Cell, Cells, Digit, Digits, Grid, Position, Puzzle, TooMuchWork};
use clauses::{Clause, Clauses};
use learning::Activity;
use trail::{Cause, Trail};

const COST_OF_A_GUESS: usize = 1000;
/// After this many dead ends the search starts again with what it has learnt, and then after a tenth more.
const FIRST_RUN: usize = 100;

/// No more than `count` of those that keep the position's digits and candidates.
pub fn first_solutions(count: usize, position: &Position) -> Result<Vec<Grid>, TooMuchWork> {
    let puzzle = position.puzzle;
    let implied = implied_cages(position);
    let implied = Vec::from_iter(implied.iter().map(|(_, cage)| Constraint::of_cage(cage, puzzle)));
    let geometry = puzzle.geometry();
    let search = Search {
        puzzle,
        budget: &position.budget,
        constraints: puzzle.constraints_and_cages().iter().chain(&implied).collect(),
        houses: geometry.houses().iter().map(|house| geometry.cells_of(house) & puzzle.cells()).collect(),
        trail: Trail::new(position.all_options()),
        clauses: Clauses::new(),
        activity: Activity::new(puzzle),
    };
    search.run(count)
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    budget: &'a Budget,
    constraints: Vec<&'a Constraint>,
    houses: Vec<Cells>,
    trail: Trail,
    clauses: Clauses,
    activity: Activity,
}

impl Search<'_> {
    fn run(mut self, count: usize) -> Result<Vec<Grid>, TooMuchWork> {
        let mut found = Vec::new();
        let mut run = FIRST_RUN;
        let mut dead_ends = 0;
        let mut outcome = self.start();
        while found.len() < count {
            self.budget.spend(COST_OF_A_GUESS);
            self.budget.check()?;
            if let Err(broken) = outcome {
                let Some(lesson) = self.learn_from(&broken) else { break };
                dead_ends += 1;
                outcome = self.clauses.add(lesson, &mut self.trail).and_then(|()| self.propagate());
            } else if dead_ends >= run {
                (dead_ends, run) = (0, run + run / 10);
                self.trail.go_back_to(0);
                self.clauses.forget_the_worst(&self.trail.options);
            } else if let Some((cell, digit)) = self.activity.guess(&self.trail.options, self.puzzle) {
                outcome =
                    self.trail.keep(cell, Digits::of(digit), Cause::Guess).and_then(|()| self.propagate());
            } else {
                let entry = |cell: Cell| Some((cell, self.trail.options[cell].only()?));
                let solution: Grid = self.puzzle.cells().iter().filter_map(entry).collect();
                outcome = Err(self.another_than(&solution));
                // The clause that rules a solution out may since have been forgotten.
                if !found.contains(&solution) {
                    found.push(solution);
                }
            }
        }
        Ok(found)
    }

    fn another_than(&self, solution: &Grid) -> Clause {
        solution.entries().map(|(cell, digit)| (cell, self.all_but(digit))).collect()
    }

    fn all_but(&self, digit: Digit) -> Digits {
        self.puzzle.digits().without(digit)
    }
}
