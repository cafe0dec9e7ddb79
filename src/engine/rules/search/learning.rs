//! Traces a dead end back to a clause that would have stopped it sooner, and guesses where dead ends have been.

use super::Search;
use super::clauses::Clause;
use super::trail::{Cause, Loss};
use crate::engine::rules::{Constraint, Options};
use crate::engine::{Cell, Cells, Digit, Digits, Puzzle};

/// Each dead end counts for this much more than the one before.
const GROWTH: f32 = 1.02;
const LARGEST_WEIGHT: f32 = 1e20;
const COST_OF_A_CAUSE: usize = 100;

/// How often each candidate has had a part in a dead end.
pub struct Activity {
    scores: [[f32; 9]; 81],
    weight: f32,
}

impl Activity {
    /// At first the cells that have most constraints count most.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut scores = [[1.0; 9]; 81];
        for cell in puzzle.constraints_and_cages().iter().flat_map(|constraint| constraint.cells) {
            scores[cell.index()] = scores[cell.index()].map(|score| score + 1.0);
        }
        Self { scores, weight: 1.0 }
    }

    fn note(&mut self, cell: Cell, digit: Digit) {
        self.scores[cell.index()][digit.index()] += self.weight;
    }

    fn age(&mut self) {
        self.weight *= GROWTH;
        if self.weight > LARGEST_WEIGHT {
            self.scores = self.scores.map(|scores| scores.map(|score| score / LARGEST_WEIGHT));
            self.weight /= LARGEST_WEIGHT;
        }
    }

    /// The most active candidate, for the number that its cell has. None if the grid is full.
    pub fn guess(&self, options: &Options, puzzle: &Puzzle) -> Option<(Cell, Digit)> {
        let open = puzzle.cells().iter().filter(|&cell| options[cell].only().is_none());
        let candidates = open.flat_map(|cell| options[cell].iter().map(move |digit| (cell, digit)));
        let merit = |(cell, digit): (Cell, Digit)| {
            self.scores[cell.index()][digit.index()] / options[cell].len() as f32
        };
        let best =
            candidates.map(|candidate| (merit(candidate), candidate)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, candidate)| candidate)
    }
}

/// Candidates that are all gone, though one of them has to be true.
struct Blame {
    digits: Options,
    /// The cells in which some went under the last guess.
    recent: Cells,
}

impl Search<'_> {
    /// Goes back to where the new clause leaves one cell to meet it. None if the dead end needs no guess.
    pub(super) fn learn_from(&mut self, broken: &Clause) -> Option<Clause> {
        let depth = broken.iter().map(|&part| self.trail.deepest(part)).max().filter(|&depth| depth > 0)?;
        self.trail.go_back_to(depth);
        self.activity.age();
        let mut blame = Blame { digits: Options::NONE, recent: Cells::NONE };
        broken.iter().for_each(|&part| self.blame(part, &mut blame));
        loop {
            let loss = self.trail.last()?;
            let blamed = blame.digits[loss.cell] & loss.digits;
            let is_alone =
                blame.recent.only() == Some(loss.cell) && !self.trail.options[loss.cell].is_empty();
            if is_alone && !blamed.is_empty() {
                return Some(self.clause_of(&blame));
            }
            self.trail.undo();
            if !blamed.is_empty() {
                self.pass_on(Loss { digits: blamed, ..loss }, &mut blame);
            }
        }
    }

    fn blame(&mut self, (cell, digits): (Cell, Digits), blame: &mut Blame) {
        for digit in digits - blame.digits[cell] {
            let depth = self.trail.depth_of(cell, digit);
            if depth > 0 {
                blame.digits[cell] |= Digits::of(digit);
                self.activity.note(cell, digit);
            }
            if depth == self.trail.depth {
                blame.recent |= Cells::of(cell);
            }
        }
    }

    /// Blames the earlier losses that this one followed from, in its place.
    fn pass_on(&mut self, Loss { cell, digits, cause }: Loss, blame: &mut Blame) {
        self.budget.spend(COST_OF_A_CAUSE);
        blame.digits[cell] -= digits;
        if self.trail.deepest((cell, blame.digits[cell])) < self.trail.depth {
            blame.recent -= Cells::of(cell);
        }
        let grounds = match cause {
            Cause::Guess => Clause::new(),
            Cause::Peer(peer, digit) => return self.blame((peer, self.all_but(digit)), blame),
            Cause::LastPlace(house, digit) => {
                self.houses[house].iter().map(|cell| (cell, Digits::of(digit))).collect()
            }
            Cause::Clause(number) => self.clauses.get(number).clone(),
            Cause::Constraint(number) => {
                let mut supposed = self.trail.options;
                supposed[cell] = digits;
                self.grounds_against(
                    self.constraints[number],
                    self.constraints[number].cells.without(cell),
                    supposed,
                )
            }
        };
        grounds.into_iter().filter(|part| part.0 != cell).for_each(|part| self.blame(part, blame));
    }

    /// Of what these cells have lost, enough to leave the constraint no way to be met.
    pub(super) fn grounds_against(
        &self,
        constraint: &Constraint,
        cells: Cells,
        mut options: Options,
    ) -> Clause {
        let mut grounds = Clause::new();
        for cell in cells {
            let lost = self.puzzle.digits() - options[cell];
            let mut needed: Digits =
                lost.iter().filter(|&digit| self.trail.depth_of(cell, digit) > 0).collect();
            for digits in core::iter::once(needed).chain(needed.iter().map(Digits::of)) {
                let mut wider = options;
                wider[cell] |= digits;
                if !needed.is_empty() && !constraint.can_be_met(wider, self.budget) {
                    options = wider;
                    needed -= digits;
                }
            }
            grounds.push((cell, needed));
        }
        grounds
    }

    /// The recent cell is first, and then the one that failed last before it.
    fn clause_of(&mut self, blame: &Blame) -> Clause {
        let parts = self.puzzle.cells().iter().map(|cell| (cell, blame.digits[cell]));
        let mut clause: Clause = parts.filter(|(_, digits)| !digits.is_empty()).collect();
        clause.sort_by_cached_key(|&part| u8::MAX - self.trail.deepest(part));
        self.trail.go_back_to(clause.get(1).map_or(0, |&second| self.trail.deepest(second)));
        clause
    }
}
