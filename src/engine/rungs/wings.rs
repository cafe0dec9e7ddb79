//! XY-wings and XYZ-wings.

use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cells, Digits, Evidence, Position, Role};

/// A pivot sees pincers {x,z} and {y,z}. It holds {x,y}, or {x,y,z} if `pivot_size` is 3. One of
/// the three cells must be z, so z leaves every cell that sees all those that could be.
pub fn find(pivot_size: usize, position: &Position, report: &mut Report) -> Flow {
    let with_candidates = |count| -> Cells {
        position.empty().iter().filter(|&cell| position.candidates(cell).len() == count).collect()
    };
    let (geometry, pairs) = (position.geometry(), with_candidates(2));
    for pivot in with_candidates(pivot_size) {
        let mut in_sight = (pairs & geometry.peers(pivot)).iter();
        while let Some(first) = in_sight.next() {
            for second in in_sight.clone() {
                let (xz, yz) = (position.candidates(first), position.candidates(second));
                let Some(z) = (xz & yz).only() else { continue };
                let needed = if pivot_size == 3 { xz | yz } else { (xz | yz).without(z) };
                if position.candidates(pivot) != needed {
                    continue;
                }
                let pincers = Cells::of(first).with(second);
                let could_be_z = pincers.with(pivot) & position.places(z);
                let targets =
                    could_be_z.iter().fold(position.places(z), |rest, cell| rest & geometry.peers(cell));
                let explain =
                    || Evidence::of(pincers, xz | yz).marking(Role::Pivot, Cells::of(pivot), needed);
                report.strike(targets, Digits::of(z), &explain)?;
            }
        }
    }
    GO_ON
}
