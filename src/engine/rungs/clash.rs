//! Two cages that see each other.

use core::cell::Cell;

use crate::engine::cages::Filling;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cage, Cells, Evidence, Position};

/// That of working out what it bars, in looks at a filling.
const COST_OF_A_FILLING: usize = 8;

/// A filling that collides with every filling of one other cage goes.
pub fn find(position: &Position, report: &mut Report) -> Flow {
    let puzzle = position.puzzle;
    for (number, cage) in position.listed_cages() {
        let in_sight: Cells = (cage.cells & position.empty()).iter().map(|cell| puzzle.peers(cell)).collect();
        for (rival_number, rival) in puzzle.cages_meeting((in_sight & position.empty()) - cage.cells) {
            if !position.stored_fillings(rival_number).is_listed
                || !report.focus.has(cage.cells | rival.cells)
            {
                continue;
            }
            let fitter = Fitter::new(cage, rival_number, position);
            let cells = rival.cells;
            let digits = position.support(rival_number).digits();
            let explain = || Evidence { rival: Some(rival_number), ..Evidence::of(cells, digits) };
            report.narrow(number, &|filling| fitter.fits(filling), &explain)?;
        }
    }
    GO_ON
}

/// Tells which of a cage's fillings leave some filling for its rival. One filling is much like the last,
/// so what decided the last is tried first.
struct Fitter<'a> {
    position: &'a Position<'a>,
    rival_fillings: &'a [Filling],
    /// For each of the rival's cells, a mask over those of the cage that see it.
    sight: [Filling; Cage::MAX_CELLS],
    rival_size: usize,
    last_fit: Cell<usize>,
    /// Digits of the rival's cells without which it has no filling.
    last_misfit: Cell<Filling>,
}

impl<'a> Fitter<'a> {
    fn new(cage: &Cage, rival: usize, position: &'a Position) -> Self {
        let mut sight = [Filling::default(); Cage::MAX_CELLS];
        let cells = position.puzzle.cages[rival].cells;
        for (seen, cell) in sight.iter_mut().zip(cells) {
            *seen = cage.part_in(position.puzzle.peers(cell));
        }
        let last_fit = Cell::new(0);
        let last_misfit = Cell::new(position.support(rival));
        let rival_fillings = position.fillings(rival);
        Self { position, rival_fillings, sight, rival_size: cells.len(), last_fit, last_misfit }
    }

    fn fits(&self, filling: Filling) -> bool {
        self.position.budget.spend(COST_OF_A_FILLING);
        let barred: Filling =
            self.sight.iter().take(self.rival_size).map(|&seen| (filling & seen).digits()).collect();
        if self.last_misfit.get().is_within(barred) {
            return false;
        }
        let count = self.rival_fillings.len();
        let mut index = self.last_fit.get();
        for looks in 0..count {
            if (self.rival_fillings[index] & barred).is_empty() {
                self.position.budget.spend(looks);
                self.last_fit.set(index);
                return true;
            }
            index = if index + 1 == count { 0 } else { index + 1 };
        }
        self.position.budget.spend(count);
        self.last_misfit.set(barred);
        false
    }
}
