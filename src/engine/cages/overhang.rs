//! The rule of 45: houses have a known total, so the cells that stick in or out of them do too.

use super::Cage;
use crate::engine::{Cells, Digit, House, HouseKind, Houses, Position, Step};

/// Finds the overhangs of any region in one position. Every cage has to be a sum.
pub struct Overhangs<'a> {
    position: &'a Position<'a>,
    /// For each house, the empty cells of the cages that have an empty cell in it.
    reach: [Cells; House::OF_A_KIND],
    /// The empty cells that are in no cage.
    loose: Cells,
    open_cages: usize,
}

fn placed_in(cells: Cells, position: &Position) -> u32 {
    (cells - position.empty()).iter().filter_map(|cell| position.grid()[cell]).map(Digit::value).sum()
}

impl<'a> Overhangs<'a> {
    pub fn of(position: &'a Position) -> Self {
        let reach = [Cells::NONE; House::OF_A_KIND];
        let mut overhangs = Self { position, reach, loose: position.empty(), open_cages: 0 };
        for (_, cage) in position.open_cages() {
            let empty = cage.cells & position.empty();
            for cell in empty {
                for kind in &HouseKind::ALL {
                    overhangs.reach[position.geometry().house_of(cell, *kind).index()] |= empty;
                }
            }
            overhangs.loose -= empty;
            overhangs.open_cages += 1;
        }
        overhangs
    }

    /// Of the cages that have empty cells on both sides of the region's edge, those inside and those outside.
    /// An empty cell of the region that is in no cage counts as inside, and leaves no sum for those outside.
    pub fn around(&self, region: Houses) -> [Overhang; 2] {
        self.position.budget.spend(self.open_cages);
        let mut cells = Cells::NONE;
        let mut from_inside = Cells::NONE;
        let mut from_outside = Cells::NONE;
        for house in region {
            cells |= self.position.geometry().cells_of(house);
            from_inside |= self.reach[house.index()];
        }
        for house in region.others_of_its_kind() {
            from_outside |= self.reach[house.index()];
        }
        let outside = if self.loose.meets(cells) { Cells::NONE } else { from_inside - cells };
        [
            Overhang { region, cells: (from_outside | self.loose) & cells, is_inside: true },
            Overhang { region, cells: outside, is_inside: false },
        ]
    }
}

#[derive(Clone, Copy)]
pub struct Overhang {
    pub region: Houses,
    /// They need not touch, and may repeat a digit unless they see each other.
    pub cells: Cells,
    pub is_inside: bool,
}

/// What one cage gives to a region, once the overhang is taken from it or added to it.
pub struct Share {
    /// None for the digits that are placed outside any cage.
    pub cage: Option<usize>,
    pub part: Cells,
    pub amount: u64,
}

impl Overhang {
    /// The one that a step is about.
    pub fn in_step(step: &Step, position: &Position) -> Self {
        Self::of(step.evidence.region, step.evidence.cells(), position)
    }

    pub fn of(region: Houses, cells: Cells, position: &Position) -> Self {
        Self { region, cells, is_inside: cells.meets(position.geometry().cells_in(region)) }
    }

    pub fn total_of(region: Houses, position: &Position) -> u32 {
        let size = position.puzzle.size();
        (region.len() * size * (size + 1) / 2) as u32
    }

    /// Its cells and their sum.
    pub fn cage(&self, position: &Position) -> Cage {
        let total = Self::total_of(self.region, position);
        let others = self.others(position) as u32;
        let sum = if self.is_inside { total.saturating_sub(others) } else { others.saturating_sub(total) };
        Cage::of_sum(self.cells, sum)
    }

    /// The sum of the shares.
    pub fn others(&self, position: &Position) -> u64 {
        let mut others = 0;
        self.each_share(position, &mut |share| others += share.amount);
        others
    }

    pub fn each_share(&self, position: &Position, visit: &mut dyn FnMut(Share)) {
        let region = position.geometry().cells_in(self.region);
        let counted = (region | self.cells) - (region & self.cells);
        for (number, cage) in position.puzzle.cages_meeting(counted) {
            let part = cage.cells & counted;
            let amount = if part.meets(position.empty()) {
                cage.target.saturating_sub(placed_in(cage.cells - part, position))
            } else {
                placed_in(part, position)
            };
            visit(Share { cage: Some(number), part, amount: amount.into() });
        }
        let part = counted & position.puzzle.uncaged();
        if !part.is_empty() {
            visit(Share { cage: None, part, amount: placed_in(part, position).into() });
        }
    }
}
