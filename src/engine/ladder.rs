//! A ladder: a game's techniques in order.

use super::{Position, Rung, STANDARD_TIERS};

/// A walk keeps track of only so many.
pub const MOST_RUNGS: usize = 48;

#[derive(Clone, Copy)]
pub struct Ladder {
    /// From `numbered`.
    pub rungs: &'static [Rung],
    /// For each of the lowest tiers, the rule that does all its work when applied along with singles.
    /// Grading in bulk takes that short cut.
    pub settled_tiers: &'static [CageRule],
    pub hint_length: HintLength,
    /// It is shown each rung before that is tried, so that a long search can report its progress.
    pub watcher: fn(&Rung, &Position),
}

/// How much of the cages' fillings to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CageRule {
    /// As `cage-digits` does.
    Digits,
    /// As `cage-placement` does.
    Placement,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintLength {
    OneStep,
    /// For a ladder whose steps are many and slight.
    ToTheNextDigit,
}

impl Ladder {
    pub const fn new(
        rungs: &'static [Rung],
        settled_tiers: &'static [CageRule],
        hint_length: HintLength,
    ) -> Self {
        Self { rungs, settled_tiers, hint_length, watcher: |_, _| {} }
    }

    pub const fn top_tier(&self) -> u8 {
        self.rungs[self.rungs.len() - 1].tier
    }

    pub fn rung(&self, id: &str) -> Option<&'static Rung> {
        self.rungs.iter().find(|rung| rung.id == id)
    }
}

/// A row of a game's table: a tier's number, and its rungs in order.
pub type Tier = (u8, &'static [Rung]);

pub const fn rung_count(tiers: &[Tier]) -> usize {
    match tiers {
        [(_, rungs), rest @ ..] => rungs.len() + rung_count(rest),
        [] => 0,
    }
}

pub const fn standard_rung_count(tiers: &[Tier]) -> usize {
    match tiers {
        [(..=STANDARD_TIERS, rungs), rest @ ..] => rungs.len() + standard_rung_count(rest),
        _ => 0,
    }
}

/// The first `COUNT` rungs of a table, each with its index and tier.
pub const fn numbered<const COUNT: usize>(tiers: &[Tier]) -> [Rung; COUNT] {
    assert!(COUNT <= MOST_RUNGS, "a ladder has too many rungs");
    let mut numbered = [tiers[0].1[0]; COUNT];
    let mut index = 0;
    let mut row = 0;
    while index < COUNT {
        let (tier, mut rungs) = tiers[row];
        assert!(row == 0 || tiers[row - 1].0 < tier, "a ladder's tiers only go up");
        while let [rung, rest @ ..] = rungs {
            numbered[index] = *rung;
            numbered[index].index = index;
            numbered[index].tier = tier;
            index += 1;
            rungs = rest;
        }
        row += 1;
    }
    numbered
}

/// The same rungs, with drills for none of them.
pub const fn without_drills<const COUNT: usize>(mut rungs: [Rung; COUNT]) -> [Rung; COUNT] {
    let mut index = 0;
    while index < COUNT {
        rungs[index] = rungs[index].without_drills();
        index += 1;
    }
    rungs
}
