//! A book's puzzles go by level, and within a level from light to heavy.

use rayon::prelude::*;

use crate::bank::Graded;
use crate::print::{Chosen, Known};
use crate::settings::Settings;

/// A puzzle with no level gets the one that `bank import` would give it, if any.
pub fn for_a_book(mut chosen: Vec<Chosen>, settings: &Settings) -> Vec<Chosen> {
    let grades: Vec<Option<Graded>> =
        chosen.par_iter().map(|each| Graded::prove(&each.puzzle).ok()).collect();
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
