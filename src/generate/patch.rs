//! Where to cut a puzzle's cages afresh.

use rand_chacha::ChaCha8Rng;

use super::pick;
use crate::engine::{Cage, Cells};

const CAGES_IN_A_PATCH: usize = 3;

/// The cage of a random cell of `focus`, and some next to it. Before the first cut, all of `focus`.
pub fn random_patch(cages: &[Cage], focus: Cells, rng: &mut ChaCha8Rng) -> Cells {
    if cages.is_empty() {
        return focus;
    }
    let grid: Cells = cages.iter().map(|cage| cage.cells).collect();
    let mut patch = Cells::NONE;
    let mut choices = focus;
    for _ in 0..CAGES_IN_A_PATCH {
        let Some(cell) = pick(choices, rng) else { break };
        patch |= cages.iter().map(|cage| cage.cells).filter(|cells| cells.contains(cell)).collect();
        choices = patch.neighbours() & grid;
    }
    patch
}
