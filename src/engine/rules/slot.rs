//! Where a puzzle keeps its rules.

use alloc::sync::Arc;

use super::{HAS_RULES, Rules};

/// Copies of a puzzle share its rules. In a module without rules there is no room for any, so it has no code to
/// copy or drop them either.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RulesSlot([Option<Arc<Rules>>; HAS_RULES as usize]);

impl RulesSlot {
    pub fn of(rules: Rules) -> Self {
        let mut slot = Self::default();
        slot.0.fill(Some(Arc::new(rules)));
        slot
    }

    pub fn get(&self) -> Option<&Rules> {
        self.0.first()?.as_deref()
    }

    /// None once the puzzle has been copied.
    pub fn get_mut(&mut self) -> Option<&mut Rules> {
        Arc::get_mut(self.0.first_mut()?.as_mut()?)
    }
}
