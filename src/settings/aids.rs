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
    #[serde(alias = "SudokuPad")]
    SudokuPad,
}

impl Aid {
    pub const ALL: [Self; 4] = [Self::Hint, Self::Reveal, Self::Check, Self::SudokuPad];

    /// As `turn_off` has it.
    pub fn name(self) -> &'static str {
        self.commands()[0]
    }

    /// Its own command, and any that would give the same help. A link to SudokuPad holds the solution.
    pub fn commands(self) -> &'static [&'static str] {
        match self {
            Self::Hint => &["hint", "walkthrough"],
            Self::Reveal => &["reveal", "walkthrough", "sudokupad"],
            Self::Check => &["check", "rewind", "sudokupad"],
            Self::SudokuPad => &["sudokupad"],
        }
    }
}
