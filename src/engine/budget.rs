//! The limit on solving work, which keeps any puzzle from hanging the program or the page.

use alloc::rc::Rc;
use core::cell::Cell;

/// A puzzle needs more time or memory than the limits allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuchWork;

/// Work done on one puzzle. Clones share the count. One unit is about one look at a cage filling.
#[derive(Clone, Default)]
pub struct Budget(Rc<Cell<usize>>);

impl Budget {
    const LIMIT: usize = 60_000_000;

    pub fn spend(&self, units: usize) {
        self.0.set(self.0.get().saturating_add(units));
    }

    pub fn check(&self) -> Result<(), TooMuchWork> {
        if self.0.get() > Self::LIMIT { Err(TooMuchWork) } else { Ok(()) }
    }
}
