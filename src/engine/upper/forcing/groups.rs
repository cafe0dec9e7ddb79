//! Cells whose digits must meet a target together, which a supposition is followed through.

use alloc::vec::Vec;

use crate::engine::cages::{Filling, Fillings, MAX_FILLINGS};
use crate::engine::rungs::overhangs;
use crate::engine::{Cage, Cells, Houses, Position};

/// Among further rules a cage is a constraint too, which is quicker to follow than a longer list.
const MOST_FILLINGS_AMONG_RULES: usize = 300;

pub struct Group {
    pub source: Source,
    pub cells: Cells,
    pub fillings: Fillings,
}

#[derive(Clone, Copy)]
pub enum Source {
    Cage(usize),
    /// The cells stick in or out of the region, whose total gives their sum.
    Overhang {
        region: Houses,
        sum: u32,
    },
}

impl Group {
    /// An unlisted cage has as many digits as cells, so its peers already keep it to its sum.
    pub fn of_cages(position: &Position) -> Vec<Self> {
        let group = |(number, cage): (usize, &Cage)| Self {
            source: Source::Cage(number),
            cells: cage.cells,
            fillings: position.stored_fillings(number).clone(),
        };
        let is_worth_listing = |group: &Self| {
            position.puzzle.rules().is_none() || group.fillings.all().len() <= MOST_FILLINGS_AMONG_RULES
        };
        position.listed_cages().map(group).filter(is_worth_listing).collect()
    }

    pub fn of_overhangs(position: &Position) -> Vec<Self> {
        let group = |(region, cage): (Houses, Cage)| {
            let options = position.options(&cage);
            let fillings =
                Fillings::of(&cage, position.puzzle, options, MAX_FILLINGS, &position.budget).ok()?;
            // Candidates that it rules out already are for a plainer rung to strike.
            (fillings.support() == options).then_some(Self {
                source: Source::Overhang { region, sum: cage.target },
                cells: cage.cells,
                fillings,
            })
        };
        overhangs::implied_cages(position).into_iter().filter_map(group).collect()
    }

    pub fn fillings_without(&self, gone: Filling) -> impl Iterator<Item = Filling> {
        self.fillings.all().iter().copied().filter(move |&filling| (filling & gone).is_empty())
    }
}
