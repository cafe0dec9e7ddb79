//! A hidden single as people find one: placed digits keep their digit out of a house's other cells.

use super::{Cells, Position, Step};

/// It is empty for any other step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blocking {
    /// Cells that hold the digit. Each blocks some cell that the others do not.
    pub blockers: Cells,
    /// The house's empty cells that they see. The rest have lost the digit to a cage or an earlier step.
    pub blocked: Cells,
}

impl Blocking {
    pub fn of(step: &Step, position: &Position) -> Self {
        let Some((_, digit)) = step.place.filter(|_| !step.rung.is_upper()) else { return Self::default() };
        let puzzle = position.puzzle;
        let open = puzzle.geometry().cells_in(step.evidence.houses) & position.empty();
        let seen_by = |cells: Cells| open & cells.iter().map(|cell| puzzle.peers(cell)).collect();
        let mut blockers = position.filled_with(digit);
        let blocked = seen_by(blockers);
        // Those that block least are the first to be left out.
        for count in 0..puzzle.size() {
            for cell in blockers {
                if seen_by(Cells::of(cell)).len() == count && seen_by(blockers.without(cell)) == blocked {
                    blockers = blockers.without(cell);
                }
            }
        }
        Self { blockers, blocked }
    }

    pub fn is_empty(&self) -> bool {
        self.blocked.is_empty()
    }
}
