//! The upper ladder's techniques. A game's own wasm module has none of them.

mod almost_locked;
mod bit_table;
mod chains;
mod colouring;
mod finned_fish;
mod forcing;
mod inference;
mod rungs;
mod shortest;
mod uniqueness;

pub use rungs::*;

use super::{Cell, Digit};

type Candidate = (Cell, Digit);
