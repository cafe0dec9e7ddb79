//! Two cages that see each other.

use alloc::vec::Vec;

use crate::engine::cages::Filling;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cells, Evidence, Position};

/// That of working out what it bars, in looks at a filling.
const COST_OF_A_FILLING: usize = 8;

/// A filling that collides with every filling of one other cage goes.
pub fn find(position: &Position, report: &mut Report) -> Flow {
    let puzzle = position.puzzle;
    for (number, cage) in position.listed_cages() {
        let in_sight: Cells = (cage.cells & position.empty()).iter().map(|cell| puzzle.peers(cell)).collect();
        for (rival_number, rival) in position.listed_cages() {
            if rival_number == number || !rival.cells.meets(in_sight & position.empty()) {
                continue;
            }
            let sight: Vec<Filling> =
                rival.cells.iter().map(|cell| cage.part_in(puzzle.peers(cell))).collect();
            let rival_fillings = position.fillings(rival_number);
            let fits_beside_rival = |filling: Filling| {
                let barred: Filling = sight.iter().map(|&seen| (filling & seen).digits()).collect();
                let fit = rival_fillings.iter().position(|&other| (other & barred).is_empty());
                position.budget.spend(COST_OF_A_FILLING + fit.unwrap_or(rival_fillings.len()));
                fit.is_some()
            };
            let (cells, digits) = (rival.cells, position.support(rival_number).digits());
            let explain = || Evidence { rival: Some(rival_number), ..Evidence::of(cells, digits) };
            report.narrow(number, &fits_beside_rival, &explain)?;
        }
    }
    GO_ON
}
