//! The part that some cells play in a step. A name in the sentence has the role of its cells.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Where to look: the houses and the cage that a pattern is found in.
    Area,
    /// The cells that already hold the digit to be placed. For a hidden single, only its blockers.
    Twin,
    /// The pattern itself.
    Base,
    Fin,
    Pivot,
    FirstSet,
    SecondSet,
    ThirdSet,
    True,
    False,
    /// What an argument starts from.
    Supposed,
    /// What a chain takes to be false on its way. It is not struck.
    Denied,
    /// What an argument's earlier inferences have made true.
    Trail,
}

impl Role {
    /// Its class in the stylesheets, for the page's board, a lesson's picture and a sentence alike.
    pub fn tint(self) -> &'static str {
        match self {
            Self::Area => "house",
            Self::Twin => "twin",
            Self::Base | Self::Pivot | Self::FirstSet | Self::True => "pattern",
            Self::SecondSet | Self::Denied => "second",
            Self::Fin | Self::ThirdSet | Self::Supposed => "fin",
            Self::Trail => "trail",
            Self::False => "struck",
        }
    }
}
