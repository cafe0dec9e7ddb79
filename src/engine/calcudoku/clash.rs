//! Two cages that share lines.

use alloc::vec::Vec;

use super::{Cage, Filling};
use crate::engine::Position;
use crate::engine::step::{Evidence, Flow, GO_ON, Report};

/// A filling that collides with every filling of one other cage goes.
pub fn find(position: &Position, report: &mut Report) -> Flow {
    for (number, cage) in position.open_cages() {
        let lines = (cage.cells & position.empty()).lines().cells();
        for (rival_number, rival) in position.open_cages() {
            if rival_number == number || !rival.cells.meets(lines & position.empty()) {
                continue;
            }
            let sight: Vec<Filling> =
                rival.cells.iter().map(|cell| cage.part_in(cell.line_peers())).collect();
            let rival_fillings = position.fillings(rival_number);
            let fits_beside_rival = |filling: Filling| {
                let barred: Filling = sight.iter().map(|&seen| (filling & seen).digits()).collect();
                let fit = rival_fillings.iter().position(|&other| (other & barred).is_empty());
                position.budget.spend(Cage::MAX_CELLS + fit.unwrap_or(rival_fillings.len()));
                fit.is_some()
            };
            let (cells, digits) = (rival.cells, position.support(rival_number).digits());
            let evidence = Evidence { cells, digits, rival: Some(rival_number), ..Evidence::default() };
            report.narrow(number, &fits_beside_rival, evidence)?;
        }
    }
    GO_ON
}
