//! What the rungs that drop fillings have in common.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::engine::cages::Filling;
use crate::engine::step::{Explain, Flow, GO_ON, Report};
use crate::engine::{Cells, Digits, Evidence, Position};

/// Ends a rung's search once the work limit is passed. The ladder then reports it.
pub fn within_budget(position: &Position) -> Flow {
    if position.budget.check().is_ok() { GO_ON } else { ControlFlow::Break(()) }
}

impl Report<'_> {
    /// Drops the fillings of `cage` that fail `keep`, and strikes what only they gave a cell.
    pub(super) fn narrow(&mut self, cage: usize, keep: &dyn Fn(Filling) -> bool, explain: Explain) -> Flow {
        let position = self.position;
        let fillings = position.fillings(cage);
        let before = position.support(cage);
        let mut after = Filling::default();
        for &filling in fillings {
            // A filling that would support nothing new need not be judged.
            if !filling.is_within(after) {
                within_budget(position)?;
                if keep(filling) {
                    after = after | filling;
                }
            }
        }
        if after == before {
            return GO_ON;
        }
        let mut kept = Vec::new();
        for &filling in fillings {
            if filling.is_within(after) && keep(filling) {
                kept.push(filling);
            }
            within_budget(position)?;
        }
        let explain = || Evidence { kept: kept.clone(), ..explain().in_cage(cage) };
        self.strike_all_but(position.puzzle.cages[cage].cells, after, &explain)
    }

    /// Strikes from each of `cells` the candidates that its slot of `support` lacks.
    pub(super) fn strike_all_but(&mut self, cells: Cells, support: Filling, explain: Explain) -> Flow {
        let all = Digits::up_to(9);
        let mut strikes = cells.iter().zip(support.slots()).map(|(cell, kept)| (cell, all - kept));
        self.strike_each(&mut strikes, explain)
    }
}
