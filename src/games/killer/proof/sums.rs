//! The groups of cells whose sum is known, and the ways to fill each.

use std::ops::Range;

use anyhow::{Result, ensure};

use super::id::Killer;

/// Each takes about 200 bytes as an option.
const MOST_FILLINGS: usize = 1_000_000;
/// Of those that stick in or out. More would cost more to list than they save.
const MOST_CELLS: usize = 3;

/// A digit for each of a group's cells, and then noughts.
pub type Filling = [u8; 9];

pub struct Group {
    pub cells: Vec<usize>,
    pub fillings: Vec<Filling>,
}

/// The cages, and after them the few cells that stick in or out of a box or of some adjacent lines.
pub fn groups(killer: &Killer) -> Result<Vec<Group>> {
    let size = killer.size();
    let boxes = (2 * size..3 * size).map(|house| house..house + 1);
    let bands =
        (0..2 * size).flat_map(|first| (first + 1..=first / size * size + size).map(move |end| first..end));
    let mut sums = killer.cages.clone();
    for group in boxes.chain(bands).flat_map(|region| innies_and_outies(region, killer)) {
        if (1..=MOST_CELLS).contains(&group.0.len()) && !sums.contains(&group) {
            sums.push(group);
        }
    }
    let (mut groups, mut count) = (Vec::new(), 0);
    for (number, (cells, sum)) in sums.into_iter().enumerate() {
        let fillings = fillings(&cells, sum, number < killer.cages.len(), killer);
        count += fillings.len();
        ensure!(count <= MOST_FILLINGS, "the cages have too many fillings for the second proof");
        groups.push(Group { cells, fillings });
    }
    Ok(groups)
}

/// Of the cages that cross the edge of some houses, the cells inside and those outside, with their sums.
fn innies_and_outies(region: Range<usize>, killer: &Killer) -> [(Vec<usize>, usize); 2] {
    let size = killer.size();
    let is_inside: Vec<bool> =
        (0..size * size).map(|cell| killer.houses(cell).iter().any(|house| region.contains(house))).collect();
    let (mut crossing_cells, mut crossing_sum, mut whole_sum) = (Vec::<usize>::new(), 0, 0);
    for (cells, sum) in &killer.cages {
        if cells.iter().all(|&cell| is_inside[cell]) {
            whole_sum += sum;
        } else if cells.iter().any(|&cell| is_inside[cell]) {
            crossing_sum += sum;
            crossing_cells.extend(cells);
        }
    }
    let inner_sum = (region.len() * size * (size + 1) / 2).saturating_sub(whole_sum);
    let (innies, outies) = crossing_cells.into_iter().partition(|&cell| is_inside[cell]);
    [(innies, inner_sum), (outies, crossing_sum.saturating_sub(inner_sum))]
}

fn fillings(cells: &[usize], sum: usize, is_cage: bool, killer: &Killer) -> Vec<Filling> {
    let share_a_house =
        |a: usize, b: usize| killer.houses(a).iter().any(|house| killer.houses(b).contains(house));
    // Each has a digit for the cells so far, and what the rest must add up to.
    let mut begun: Vec<(Filling, usize)> = vec![([0; 9], sum)];
    for (slot, &cell) in cells.iter().enumerate() {
        let rivals: Vec<usize> =
            (0..slot).filter(|&earlier| is_cage || share_a_house(cells[earlier], cell)).collect();
        let (later, size) = (cells.len() - slot - 1, killer.size());
        for (mut filling, rest) in std::mem::take(&mut begun) {
            for digit in rest.saturating_sub(later * size).max(1)..=rest.saturating_sub(later).min(size) {
                filling[slot] = digit as u8;
                if [0, digit].contains(&killer.givens[cell])
                    && rivals.iter().all(|&rival| filling[rival] != filling[slot])
                {
                    begun.push((filling, rest - digit));
                }
            }
        }
    }
    begun.into_iter().map(|(filling, _)| filling).collect()
}

/// Drops the fillings that give a cell a digit which another group cannot give it, or which another
/// group is sure to put in one of its houses.
pub fn prune(groups: &mut [Group], killer: &Killer) {
    let cell_count = killer.size().pow(2);
    let mut cells_of_house = vec![Vec::new(); 3 * killer.size()];
    (0..cell_count)
        .for_each(|cell| killer.houses(cell).iter().for_each(|&house| cells_of_house[house].push(cell)));
    // A bit for each digit that the cell may have.
    let (mut possible, mut before) = (vec![u16::MAX; cell_count], Vec::new());
    while possible != before {
        let is_first_round = std::mem::replace(&mut before, possible.clone()).is_empty();
        for group in groups.iter_mut() {
            let Group { cells, fillings } = group;
            let count = fillings.len();
            fillings.retain(|filling| {
                cells.iter().zip(filling).all(|(&cell, digit)| possible[cell] & 1 << digit != 0)
            });
            if is_first_round || fillings.len() < count {
                group.restrict(&mut possible, &cells_of_house, killer);
            }
        }
    }
}

impl Group {
    fn restrict(&self, possible: &mut [u16], cells_of_house: &[Vec<usize>], killer: &Killer) {
        let Self { cells, fillings } = self;
        for (slot, &cell) in cells.iter().enumerate() {
            possible[cell] &= fillings.iter().fold(0, |digits, filling| digits | 1 << filling[slot]);
            for house in killer.houses(cell).map(|house| &cells_of_house[house]) {
                let slots: Vec<usize> =
                    (0..cells.len()).filter(|&slot| house.contains(&cells[slot])).collect();
                let put_there =
                    |filling: &Filling| slots.iter().fold(0, |digits, &slot| digits | 1 << filling[slot]);
                let in_all =
                    |digits: u16, filling| Some(digits & put_there(filling)).filter(|&digits| digits != 0);
                if let Some(certain) = fillings.iter().try_fold(u16::MAX, in_all) {
                    house
                        .iter()
                        .filter(|other| !cells.contains(other))
                        .for_each(|&other| possible[other] &= !certain);
                }
            }
        }
    }
}
