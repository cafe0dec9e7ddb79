//! XY-wings and XYZ-wings.

use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cells, Digits, Evidence, Position, Role};

/// A pivot sees pincers {x,z} and {y,z}. It holds {x,y}, or {x,y,z} if `pivot_size` is 3. One of
/// the three cells must be z, so z leaves every cell that sees all those that could be.
pub fn find(pivot_size: usize, position: &Position, report: &mut Report) -> Flow {
    let pairs = position.with_candidates(2);
    for pivot in position.with_candidates(pivot_size) {
        let mut in_sight = (pairs & position.puzzle.peers(pivot)).iter();
        while let Some(first) = in_sight.next() {
            for second in in_sight.clone() {
                let (xz, yz) = (position.candidates(first), position.candidates(second));
                let Some(z) = (xz & yz).only() else { continue };
                let needed = if pivot_size == 3 { xz | yz } else { (xz | yz).without(z) };
                if position.candidates(pivot) != needed {
                    continue;
                }
                let pincers = Cells::of(first).with(second);
                let targets = position.places_seeing(pincers.with(pivot) & position.places(z), z);
                let explain =
                    || Evidence::of(pincers, xz | yz).marking(Role::Pivot, Cells::of(pivot), needed);
                report.strike(targets, Digits::of(z), &explain)?;
            }
        }
    }
    GO_ON
}
