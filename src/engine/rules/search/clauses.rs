//! What the search has learnt. A clause is looked at only when one of its two watched candidates goes.

use alloc::vec;
use alloc::vec::Vec;

use super::trail::{Cause, Trail};
use crate::engine::rules::Options;
use crate::engine::{Budget, Cell, Digit, Digits};

/// At least one of these cells has one of the digits beside it.
pub type Clause = Vec<(Cell, Digits)>;

/// Once there are more than this, the longer half is forgotten, and the limit rises by a tenth.
const FIRST_LIMIT: usize = 2000;
const COST_OF_A_LOOK: usize = 8;

pub struct Clauses {
    /// The watched candidates of each are in its first two cells.
    all: Vec<Clause>,
    /// For each candidate, the numbers of the clauses that watch it.
    watchers: Vec<Vec<usize>>,
    limit: usize,
}

fn slot(cell: Cell, digit: Digit) -> usize {
    cell.index() * 9 + digit.index()
}

impl Clauses {
    pub fn new() -> Self {
        Self { all: Vec::new(), watchers: vec![Vec::new(); 81 * 9], limit: FIRST_LIMIT }
    }

    pub fn get(&self, number: usize) -> &Clause {
        &self.all[number]
    }

    /// Only its first cell can still meet it, and the second was the last to fail.
    pub fn add(&mut self, clause: Clause, trail: &mut Trail) -> Result<(), Clause> {
        let number = self.all.len();
        let (cell, digits) = clause[0];
        if let Some(&(second, gone)) = clause.get(1) {
            let last_to_go = gone.iter().max_by_key(|&digit| trail.depth_of(second, digit));
            self.watch(number, second, last_to_go);
            self.watch(number, cell, (digits & trail.options[cell]).first());
        }
        self.all.push(clause);
        trail.keep(cell, digits, Cause::Clause(number))
    }

    fn watch(&mut self, number: usize, cell: Cell, digit: Option<Digit>) {
        if let Some(digit) = digit {
            self.watchers[slot(cell, digit)].push(number);
        }
    }

    /// The candidate has gone. Each clause that watched it finds another, or else has one cell left to meet it.
    pub fn follow(
        &mut self,
        cell: Cell,
        digit: Digit,
        trail: &mut Trail,
        budget: &Budget,
    ) -> Result<(), Clause> {
        let mut watchers = core::mem::take(&mut self.watchers[slot(cell, digit)]);
        budget.spend(COST_OF_A_LOOK * watchers.len());
        let mut outcome = Ok(());
        watchers.retain(|&number| {
            let clause = &mut self.all[number];
            if clause[0].0 == cell {
                clause.swap(0, 1);
            }
            let (other, wanted) = clause[0];
            if outcome.is_err() || trail.options[other].is_within(wanted) {
                return true;
            }
            let Some(place) =
                (1..clause.len()).find(|&place| clause[place].1.meets(trail.options[clause[place].0]))
            else {
                outcome = trail.keep(other, wanted, Cause::Clause(number));
                return true;
            };
            clause.swap(1, place);
            let (next, digits) = clause[1];
            self.watch(number, next, (digits & trail.options[next]).first());
            false
        });
        self.watchers[slot(cell, digit)] = watchers;
        outcome
    }

    /// Only while no guess is in force, since it numbers the clauses anew.
    pub fn forget_the_worst(&mut self, options: &Options) {
        if self.all.len() <= self.limit {
            return;
        }
        let mut kept = core::mem::take(&mut self.all);
        kept.retain(|clause| !clause.iter().any(|&(cell, digits)| options[cell].is_within(digits)));
        kept.sort_by_key(Vec::len);
        kept.truncate(self.limit / 2);
        self.limit += self.limit / 10;
        self.watchers.iter_mut().for_each(Vec::clear);
        for (number, clause) in kept.iter_mut().enumerate() {
            clause.retain(|&(cell, digits)| digits.meets(options[cell]));
            for &(cell, digits) in clause.iter().take(2) {
                self.watch(number, cell, (digits & options[cell]).first());
            }
        }
        self.all = kept;
    }
}
