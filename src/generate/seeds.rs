//! Tries seeds in order on all threads, with the same result as on one.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::sync_channel;

use anyhow::{Result, bail};

use super::{Generated, Generator};

/// How far the other threads may get ahead of the choosing, in batches each.
const BATCHES_IN_HAND: usize = 64;

/// What became of one seed's puzzle.
pub enum Verdict {
    Rejected,
    Accepted { still_wanted: usize },
}

/// Shows `choose` what each seed from `first_seed` on gives, in order, until it wants no more.
pub fn try_seeds(
    generator: &dyn Generator,
    first_seed: u64,
    wanted: usize,
    choose: &mut dyn FnMut(Option<Generated>) -> Verdict,
) -> Result<()> {
    if wanted == 0 {
        return Ok(());
    }
    if let Some(cause) = generator.impossibility() {
        bail!(cause);
    }
    let seeds = &Seeds { generator, first_seed, claimed: AtomicU64::new(0) };
    let threads = rayon::current_num_threads();
    rayon::in_place_scope(|scope| {
        // The other threads stop once the receiver is dropped. A panic is passed on, or its batch would
        // be awaited for ever.
        let (sender, receiver) = sync_channel(BATCHES_IN_HAND * threads);
        for sender in std::iter::repeat_n(sender, threads - 1) {
            let try_batch = move || catch_unwind(AssertUnwindSafe(|| seeds.try_batch()));
            scope.spawn(move |_| while sender.send(try_batch()).is_ok() {});
        }
        // This thread never waits: when no batch has come, it tries one itself.
        let any_batch = || match receiver.try_recv() {
            Ok(batch) => batch.unwrap_or_else(|panic| resume_unwind(panic)),
            Err(_) => seeds.try_batch(),
        };
        offer(in_order(any_batch), generator, choose)
    })
}

fn offer(
    outcomes: impl Iterator<Item = Option<Generated>>,
    generator: &dyn Generator,
    choose: &mut dyn FnMut(Option<Generated>) -> Verdict,
) -> Result<()> {
    let patience = generator.patience();
    let mut accepted = 0_u64;
    let mut rejected_in_a_row = 0;
    for outcome in outcomes {
        match choose(outcome) {
            Verdict::Accepted { still_wanted: 0 } => break,
            Verdict::Accepted { .. } => {
                accepted += 1;
                rejected_in_a_row = 0;
            }
            Verdict::Rejected => rejected_in_a_row += 1,
        }
        if rejected_in_a_row == patience {
            let cause = generator.obstacle();
            bail!("found {accepted}, and then {patience} seeds in a row gave no new puzzle; {cause}");
        }
    }
    Ok(())
}

/// The seeds that the threads share out.
struct Seeds<'a> {
    generator: &'a dyn Generator,
    first_seed: u64,
    claimed: AtomicU64,
}

/// What some consecutive seeds gave.
struct Batch {
    /// How many seeds come before them.
    start: u64,
    outcomes: Vec<Option<Generated>>,
}

impl Seeds<'_> {
    fn try_batch(&self) -> Batch {
        // A small share of the work so far, so that little is wasted at the end.
        let length = (self.claimed.load(Ordering::Relaxed) / 256).clamp(1, 32);
        let start = self.claimed.fetch_add(length, Ordering::Relaxed);
        let try_seed = |offset| self.generator.try_seed(self.first_seed.wrapping_add(offset));
        Batch { start, outcomes: (start..start + length).map(try_seed).collect() }
    }
}

/// Each seed's outcome in turn, without end, from batches that come in any order.
fn in_order(any_batch: impl Fn() -> Batch) -> impl Iterator<Item = Option<Generated>> {
    let mut early = BTreeMap::new();
    let mut due = 0;
    let next_outcomes = move || {
        while !early.contains_key(&due) {
            let batch = any_batch();
            early.insert(batch.start, batch.outcomes);
        }
        early.remove(&due).inspect(|outcomes| due += outcomes.len() as u64)
    };
    std::iter::from_fn(next_outcomes).flatten()
}
