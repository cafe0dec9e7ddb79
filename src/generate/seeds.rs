//! Tries seeds in order on all threads, with the same result as on one.

use anyhow::{Result, bail};
use rayon::prelude::*;

use super::{Generator, Made};

/// What became of one seed's puzzle.
pub enum Choice {
    Passed,
    Kept { still_wanted: usize },
}

/// Shows `choose` what each seed from `first_seed` on gives, in order, until it wants no more.
pub fn try_seeds(
    generator: &dyn Generator,
    first_seed: u64,
    mut wanted: usize,
    choose: &mut dyn FnMut(Option<Made>) -> Choice,
) -> Result<()> {
    let (mut tried, mut kept, mut dry) = (0_u64, 0_u64, 0);
    while wanted > 0 {
        // A little under what the yield so far suggests, so that few seeds are wasted at the end.
        let expected = (wanted as u64).saturating_mul(tried + 1) / (kept + 1);
        let batch = (expected / 4 * 3).min(8 * tried + 64).min(2048).max(rayon::current_num_threads() as u64);
        let seeds = (tried..tried + batch).map(|offset| first_seed.wrapping_add(offset));
        let made: Vec<_> = seeds
            .collect::<Vec<_>>()
            .into_par_iter()
            .with_max_len(8)
            .map(|seed| generator.try_seed(seed))
            .collect();
        for puzzle in made {
            tried += 1;
            match choose(puzzle) {
                Choice::Kept { still_wanted } => (wanted, kept, dry) = (still_wanted, kept + 1, 0),
                Choice::Passed => dry += 1,
            }
            if wanted == 0 {
                break;
            } else if dry == generator.patience() {
                bail!(
                    "found {kept}, and then {dry} seeds in a row gave no new puzzle; so many of this size, grade and kind of cage may not exist"
                );
            }
        }
    }
    Ok(())
}
