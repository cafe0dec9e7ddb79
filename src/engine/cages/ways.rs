//! A cage's fillings as people write them.

use alloc::vec::Vec;

use super::{Filling, Operation};

/// The values of a combination, or of a filling cell by cell.
pub type Way = Vec<u32>;

/// Fillings that differ only in order count as one. The larger value leads a difference or a quotient.
pub fn combinations(operation: Operation, fillings: &[Filling]) -> Vec<Way> {
    let (mut seen, mut listed) = (Vec::new(), Vec::new());
    for filling in fillings {
        // Four bits count each digit, so most fillings are passed over without being written out.
        let counts: u64 = filling.values().map(|value| 1 << (4 * value)).sum();
        if !insert_sorted(&mut seen, counts) {
            continue;
        }
        let mut way = Way::new();
        for value in filling.values() {
            let comes_before = |&&other: &&u32| (other < value) != operation.needs_two_cells();
            way.insert(way.iter().take_while(comes_before).count(), value);
        }
        insert_sorted(&mut listed, way);
    }
    listed
}

/// Whether the item was new.
pub(super) fn insert_sorted<T: Ord>(list: &mut Vec<T>, item: T) -> bool {
    let place = list.binary_search(&item).err();
    place.map(|place| list.insert(place, item)).is_some()
}
