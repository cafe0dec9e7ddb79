//! The kinds of help that a site can turn off.

use serde::Deserialize;

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    #[serde(alias = "Hint")]
    Hint,
    #[serde(alias = "Reveal")]
    Reveal,
    #[serde(alias = "Check")]
    Check,
}

impl Aid {
    pub const ALL: [Self; 3] = [Self::Hint, Self::Reveal, Self::Check];

    /// As `turn_off` has it.
    pub fn name(self) -> &'static str {
        self.commands()[0]
    }

    /// Its own command, and one that goes with it, since that would give the same help.
    pub fn commands(self) -> [&'static str; 2] {
        match self {
            Self::Hint => ["hint", "walkthrough"],
            Self::Reveal => ["reveal", "walkthrough"],
            Self::Check => ["check", "rewind"],
        }
    }
}
