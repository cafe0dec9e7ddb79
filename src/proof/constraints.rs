//! A set of constraints, a bit each.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Constraints([u64; 4]);

/// Constraints come in runs of nine, and no run is split between two words.
const RUNS_IN_A_WORD: usize = 7;

impl Constraints {
    pub const NONE: Self = Self([0; 4]);

    /// The first of each of these runs, which are numbered from 0 to 27.
    pub fn first_of(runs: impl IntoIterator<Item = usize>) -> Self {
        let mut words = [0; 4];
        for run in runs {
            words[run / RUNS_IN_A_WORD] |= 1 << (run % RUNS_IN_A_WORD * 9);
        }
        Self(words)
    }

    /// Those that come `places` later in the same runs.
    pub fn later(self, places: usize) -> Self {
        let [a, b, c, d] = self.0;
        Self([a << places, b << places, c << places, d << places])
    }

    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([words(a, e), words(b, f), words(c, g), words(d, h)])
    }
}

impl BitAnd for Constraints {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl BitOr for Constraints {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl Sub for Constraints {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

impl BitOrAssign for Constraints {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
