//! The limit on solving work, which keeps any puzzle from hanging the program or the page.

use alloc::rc::Rc;
use core::cell::Cell;

use super::Puzzle;

/// A puzzle needs more time or memory than the limits allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuchWork;

/// Work done on one puzzle. Clones share the count. One unit is about one look at a cage filling.
#[derive(Clone, Default)]
pub struct Budget(Rc<Account>);

#[derive(Default)]
struct Account {
    spent: Cell<u64>,
    allowance: Cell<u64>,
}

impl Budget {
    const LIMIT: u64 = 60_000_000;
    const UPPER_LADDER_ALLOWANCE: u64 = 12_000_000_000;
    /// A puzzle with further rules may have no givens, and then even counting its solutions is long work.
    const RULES_ALLOWANCE: u64 = 4_000_000_000;

    pub fn for_puzzle(puzzle: &Puzzle) -> Self {
        let budget = Self::default();
        if puzzle.rules().is_some() {
            budget.0.allowance.set(Self::RULES_ALLOWANCE);
        }
        budget
    }

    pub fn spend(&self, units: usize) {
        self.0.spent.set(self.0.spent.get().saturating_add(units as u64));
    }

    /// For one of many searches that share a wait.
    pub fn leave_only(&self, units: u64) {
        self.0.allowance.set(0);
        self.0.spent.set(self.spent().max(Self::LIMIT.saturating_sub(units)));
    }

    /// The same for a walk up the whole ladder, whose upper rungs then bring no allowance of their own.
    pub fn leave_only_for_ladder(&self, units: u64) {
        self.0.allowance.set(Self::UPPER_LADDER_ALLOWANCE);
        self.0
            .spent
            .set(self.spent().max((Self::LIMIT + Self::UPPER_LADDER_ALLOWANCE).saturating_sub(units)));
    }

    pub fn spent(&self) -> u64 {
        self.0.spent.get()
    }

    pub fn check(&self) -> Result<(), TooMuchWork> {
        if self.0.spent.get() > Self::LIMIT + self.0.allowance.get() { Err(TooMuchWork) } else { Ok(()) }
    }

    /// A limit that has been passed stays passed, since some search was cut short by it.
    pub fn allow_for_upper_ladder(&self) {
        if self.check().is_ok() {
            self.0.allowance.set(Self::UPPER_LADDER_ALLOWANCE);
        }
    }
}
