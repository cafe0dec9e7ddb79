//! A book's puzzles go by level, and within a level from light to heavy.

use rayon::prelude::*;

use crate::effort::Effort;
use crate::engine::{Path, Puzzle};
use crate::print::{Chosen, Known};
use crate::settings::Settings;

struct Graded {
    grade: u8,
    effort: Effort,
}

impl Graded {
    /// None past the ladder's limit on work. The solution is known, so it waits for no proof.
    fn of(puzzle: &Puzzle) -> Option<Self> {
        let path = Path::of(puzzle, puzzle.game.ladder()).ok().filter(|path| !path.steps.is_empty())?;
        Some(Self { grade: path.grade()?, effort: Effort::of(puzzle, &path)? })
    }
}

/// A puzzle with no level gets the one that `bank import` would give it, if any.
pub fn for_a_book(mut chosen: Vec<Chosen>, settings: &Settings) -> Vec<Chosen> {
    let grades: Vec<Option<Graded>> = chosen.par_iter().map(|each| Graded::of(&each.puzzle)).collect();
    for (each, graded) in chosen.iter_mut().zip(&grades).filter(|(each, _)| each.level.is_none()) {
        each.level = graded.as_ref().and_then(|graded| level_of(each, graded, settings));
    }
    // Days keep the calendar's order, and a collection its setter's.
    if chosen.iter().any(|each| matches!(each.known, Known::ByDate(_) | Known::InCollection(..))) {
        return chosen;
    }
    let mut sections = Vec::new();
    let mut keyed = Vec::new();
    for (each, graded) in chosen.into_iter().zip(grades) {
        let section = (each.puzzle.game, each.level.clone());
        let place = sections.iter().position(|known| *known == section).unwrap_or(sections.len());
        if place == sections.len() {
            sections.push(section);
        }
        // One that is past the limit on work is the heaviest.
        keyed.push(((place, graded.map_or(u32::MAX, |graded| graded.effort.hundredths)), each));
    }
    keyed.sort_by_key(|&(key, _)| key);
    keyed.into_iter().map(|(_, each)| each).collect()
}

fn level_of(Chosen { puzzle, .. }: &Chosen, graded: &Graded, settings: &Settings) -> Option<String> {
    Some(settings.game(puzzle.game)?.level_admitting(puzzle, graded.grade, graded.effort)?.id.clone())
}
