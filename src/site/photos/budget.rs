//! Bounds the pixels that all threads have decoded at once, so that memory does not grow with the cores.

use std::sync::{Condvar, Mutex, PoisonError};

/// Eight of a phone's usual photographs. A larger picture is decoded alone.
const MOST_PIXELS_AT_ONCE: u64 = 100_000_000;

#[derive(Default)]
pub struct Budget {
    in_use: Mutex<u64>,
    freed: Condvar,
}

/// Is given back when it is dropped.
pub struct Share<'a> {
    budget: &'a Budget,
    pixels: u64,
}

impl Budget {
    /// Waits until there is room.
    pub fn take(&self, pixels: u64) -> Share<'_> {
        let in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        let is_full = |in_use: &mut u64| *in_use > 0 && *in_use + pixels > MOST_PIXELS_AT_ONCE;
        *self.freed.wait_while(in_use, is_full).unwrap_or_else(PoisonError::into_inner) += pixels;
        Share { budget: self, pixels }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *self.budget.in_use.lock().unwrap_or_else(PoisonError::into_inner) -= self.pixels;
        self.budget.freed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::{Budget, MOST_PIXELS_AT_ONCE};

    #[test]
    fn small_pictures_share_the_budget_and_a_large_one_has_it_alone() {
        let budget = Budget::default();
        drop([budget.take(MOST_PIXELS_AT_ONCE / 2), budget.take(MOST_PIXELS_AT_ONCE / 2)]);
        let decode_many = || {
            for _ in 0..100 {
                let _share = budget.take(2 * MOST_PIXELS_AT_ONCE);
                thread::yield_now();
                assert_eq!(*budget.in_use.lock().unwrap(), 2 * MOST_PIXELS_AT_ONCE);
            }
        };
        thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(decode_many)));
    }
}
