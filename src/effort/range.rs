//! The efforts that a level asks for.

use core::fmt;

use super::Effort;

/// Both ends are included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EffortRange {
    pub min: Option<Effort>,
    pub max: Option<Effort>,
}

impl EffortRange {
    pub fn is_open(self) -> bool {
        self == Self::default()
    }

    pub fn contains(self, effort: Effort) -> bool {
        self.min.is_none_or(|min| min <= effort) && self.max.is_none_or(|max| effort <= max)
    }
}

impl fmt::Display for EffortRange {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match [self.min, self.max].map(|end| end.map(Effort::number)) {
            [Some(min), Some(max)] => write!(formatter, "from {min} to {max}"),
            [Some(min), None] => write!(formatter, "at least {min}"),
            [None, Some(max)] => write!(formatter, "at most {max}"),
            [None, None] => formatter.write_str("any"),
        }
    }
}
