//! What the rungs that drop fillings have in common.

use core::ops::ControlFlow;

use crate::engine::cages::Filling;
use crate::engine::step::{Explain, Flow, GO_ON, Report};
use crate::engine::{Evidence, Position};

/// Ends a rung's search once the work limit is passed. The ladder then reports it.
pub fn within_budget(position: &Position) -> Flow {
    if position.budget.check().is_ok() { GO_ON } else { ControlFlow::Break(()) }
}

impl Report<'_> {
    /// Drops the fillings of `cage` that fail `keep`, and strikes what only they gave a cell.
    pub(super) fn narrow(&mut self, cage: usize, keep: &dyn Fn(Filling) -> bool, explain: Explain) -> Flow {
        let position = self.position;
        let (fillings, before) = (position.fillings(cage), position.support(cage));
        let mut after = Filling::default();
        for &filling in fillings {
            // A filling that would support nothing new need not be judged.
            if !filling.is_within(after) && keep(filling) {
                after = after | filling;
            }
            within_budget(position)?;
        }
        if after == before {
            return GO_ON;
        }
        let mut kept = fillings.to_vec();
        kept.retain(|&filling| filling.is_within(after) && position.budget.check().is_ok() && keep(filling));
        within_budget(position)?;
        let cells = position.puzzle.cages[cage].cells;
        let mut strikes =
            cells.iter().zip(after.slots()).map(|(cell, digits)| (cell, position.candidates(cell) - digits));
        self.strike_each(&mut strikes, &|| Evidence { kept: kept.clone(), ..explain().in_cage(cage) })
    }
}
