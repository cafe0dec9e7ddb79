//! The upper ladder's techniques. A game's own wasm module has none of them.

pub mod almost_locked;
pub mod chains;
pub mod colouring;
pub mod finned_fish;
pub mod forcing;
mod lines;
mod shortest;
pub mod uniqueness;

use super::{Cell, Digit};

type Candidate = (Cell, Digit);
