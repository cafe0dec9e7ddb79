//! Houses and peers.

use super::sketch::cells;
use crate::engine::{Cell, Cells, Geometry, House, HouseKind, Layout};

#[test]
fn boxes_of_any_shape_are_numbered_in_reading_order() {
    static LAYOUT: Layout = Layout::with_boxes(2, 3);
    let geometry = Geometry { size: 6, layout: &LAYOUT };
    assert_eq!(geometry.houses().len(), 18);
    assert_eq!(geometry.cells_of(House::new(HouseKind::Box, 3)), cells("r34c456"));
    assert_eq!(geometry.peers(Cell::new(2, 3)) & Cells::square(6), cells("r3c12356,r4c456,r1256c4"));
}

#[test]
fn without_boxes_a_cell_sees_only_its_lines() {
    let geometry = Geometry { size: 4, layout: &Layout::LINES };
    assert_eq!(geometry.houses().len(), 8);
    assert_eq!(geometry.peers(Cell::new(0, 0)) & Cells::square(4), cells("r1c234,r234c1"));
}
