//! Rungs that look at one constraint alone.

use alloc::vec::Vec;

use super::narrow::within_budget;
use crate::engine::facts::MOST_WAYS_LISTED;
use crate::engine::rules::{Constraint, Options, Reason};
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cell, Cells, Digit, Digits, Evidence, Fact, Phrase, Position};

/// A longer list is harder to check than what a rule can say against each candidate.
const FEW_WAYS: usize = 2;

impl<'a> Report<'a> {
    /// Those with an empty cell that is worth a look.
    fn constraints(&self) -> impl Iterator<Item = &'a Constraint> + use<'a> {
        let cells = self.position.empty() & self.focus.some_of;
        self.position.puzzle.constraints().iter().filter(move |constraint| constraint.cells.meets(cells))
    }
}

impl Evidence {
    pub(super) fn under(self, constraint: &Constraint) -> Self {
        let evidence = Self { constrained: self.constrained | constraint.cells, ..self };
        evidence
            .naming("rule", Fact::Rule([constraint.name()].into()))
            .naming("statement", Fact::Rule([constraint.statement()].into()))
    }
}

/// A candidate that no way of meeting one constraint allows goes.
pub fn allowed(position: &Position, report: &mut Report) -> Flow {
    let options = position.all_options();
    for constraint in report.constraints() {
        within_budget(position)?;
        let mut narrowed = options;
        if !constraint.narrow(&mut narrowed, &position.budget) || narrowed == options {
            continue;
        }
        let case = Case { constraint, options: &options, narrowed: &narrowed };
        let mut reasons = constraint.reasons(&options);
        reasons.retain(|reason| reason.cells.iter().any(|cell| !case.struck_by(reason, cell).is_empty()));
        if reasons.is_empty() {
            reasons = case.reasons_from_ways(position);
        }
        for reason in &reasons {
            let mut strikes = reason.cells.iter().map(|cell| (cell, case.struck_by(reason, cell)));
            report.strike_each(&mut strikes, &|| case.evidence(reason))?;
        }
    }
    GO_ON
}

/// A constraint that takes some candidates out.
struct Case<'a> {
    constraint: &'a Constraint,
    options: &'a Options,
    narrowed: &'a Options,
}

impl Case<'_> {
    /// No more than `narrow` strikes, so that a grade does not depend on which reasons a rule has.
    fn struck_by(&self, reason: &Reason, cell: Cell) -> Digits {
        self.options[cell] - self.narrowed[cell] - reason.allowed
    }

    /// One that lists the ways left or, if they are too many, one for each cell that loses a candidate.
    fn reasons_from_ways(&self, position: &Position) -> Vec<Reason> {
        let cells = self.constraint.cells;
        let open = cells & position.empty();
        let struck = |cell| self.options[cell] - self.narrowed[cell];
        let obstacle = |cell| self.constraint.obstacle(cell, struck(cell), self.options);
        let has_obstacles = open.iter().all(|cell| struck(cell).is_empty() || obstacle(cell).is_some());
        let most = if has_obstacles { FEW_WAYS } else { MOST_WAYS_LISTED };
        let ways = self.constraint.ways(open, *self.options, most, position.puzzle, &position.budget);
        if let Some((ways, first)) = ways.filter(|ways| !ways.is_empty()).zip(open.first()) {
            let phrase = Phrase::new("only_ways")
                .with("cells", Fact::Cells(open))
                .with("ways", Fact::filling_ways(&ways));
            return [Reason { cells: open, reads: cells, ..Reason::new(first, Digits::NONE, phrase) }].into();
        }
        let for_cell = |cell| {
            let phrase = obstacle(cell).unwrap_or(Phrase::new("no_way"));
            Reason::new(cell, Digits::NONE, phrase.with("digits", Fact::Choice(struck(cell))))
                .reading(cells.without(cell))
        };
        open.iter().map(for_cell).collect()
    }

    fn evidence(&self, reason: &Reason) -> Evidence {
        let statement = reason.follows_statement.then(|| self.constraint.statement());
        let why = Fact::Rule(statement.into_iter().chain(reason.phrase.clone()).collect());
        Evidence::of(reason.reads, Digits::NONE).under(self.constraint).naming("why", why)
    }
}

/// A digit that a constraint must put in some of its cells leaves the cells that see them all.
pub fn pointing(position: &Position, report: &mut Report) -> Flow {
    let options = position.all_options();
    for constraint in report.constraints() {
        within_budget(position)?;
        let is_needed_in = |cells: Cells, digit: Digit| {
            let mut without = options;
            cells.iter().for_each(|cell| without[cell] -= Digits::of(digit));
            !constraint.can_be_met(without, &position.budget)
        };
        for digit in position.candidates_in(constraint.cells) {
            let places = position.places(digit) & constraint.cells;
            if !is_needed_in(places, digit) {
                continue;
            }
            let mut tried = Vec::new();
            for cells in position.places(digit).iter().map(|target| position.puzzle.peers(target) & places) {
                if cells.is_empty() || tried.contains(&cells) {
                    continue;
                }
                tried.push(cells);
                if is_needed_in(cells, digit) {
                    let explain = || {
                        let evidence = Evidence::of(cells, Digits::of(digit)).under(constraint);
                        evidence.naming("places", Fact::AnyCell(cells))
                    };
                    report.strike(position.places_seeing(cells, digit), Digits::of(digit), &explain)?;
                }
            }
        }
    }
    GO_ON
}
