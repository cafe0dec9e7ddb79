//! A cage's fillings as people write them.

use alloc::vec::Vec;

use super::{Filling, Operation};

/// The values that fill a cage, whichever cell has each.
pub type Combination = Vec<u32>;

/// Fillings that differ only in order count as one. The larger value leads a difference or a quotient.
pub fn combinations(operation: Operation, fillings: &[Filling]) -> Vec<Combination> {
    let mut keys = Vec::new();
    let mut listed = Vec::new();
    let is_falling = operation.needs_two_cells();
    for filling in fillings {
        // Four bits count each digit, so most fillings are passed over without being written out.
        // The leading digit weighs most, so the keys are in the order of the combinations.
        let mut key = 1 << 40;
        for value in filling.values() {
            if is_falling { key += 1 << (4 * value) } else { key -= 1 << (4 * (9 - value)) }
        }
        if let Some(place) = insert_sorted(&mut keys, key) {
            let mut values = Combination::new();
            for value in filling.values() {
                let before = values.iter().take_while(|&&other| (other < value) != is_falling).count();
                values.insert(before, value);
            }
            listed.insert(place, values);
        }
    }
    listed
}

/// Where the number went, if it was new.
pub fn insert_sorted(list: &mut Vec<u64>, number: u64) -> Option<usize> {
    let place = list.iter().take_while(|&&other| other < number).count();
    if list.get(place) == Some(&number) {
        return None;
    }
    list.insert(place, number);
    Some(place)
}
