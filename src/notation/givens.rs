//! A map has no place for givens, so people write them as a grid beside it. That grid is no Sudoku.

use alloc::vec::Vec;

use super::{Fault, Located, ReadError, TITLE_REACH};
use crate::engine::{Puzzle, Solutions};

/// Puts each grid of givens into the map before or after it. `maps` are the maps' lines, in order.
pub fn joined(found: Vec<Located>, maps: &[usize], lines: &[&str]) -> Result<Vec<Located>, ReadError> {
    let is_map = |found: &Located| {
        found.puzzle.has_cages()
            && found.puzzle.rules().is_none()
            && found.puzzle.givens.filled().is_empty()
            && maps.binary_search(&found.line).is_ok()
    };
    let mut all: Vec<Located> = Vec::new();
    for next in found {
        let floor = |back: usize| all.len().checked_sub(back).map_or(0, |place| all[place].line);
        let whole = match all.last() {
            Some(last) if is_map(last) => with_givens(&last.puzzle, &next, lines, floor(1))?,
            Some(last) if is_map(&next) => with_givens(&next.puzzle, last, lines, floor(2))?,
            _ => None,
        };
        match (whole, all.last_mut()) {
            (Some(puzzle), Some(last)) => (last.puzzle, last.progress) = (puzzle, None),
            _ => all.push(next),
        }
    }
    Ok(all)
}

/// The map's puzzle with the grid's digits, unless the grid is a puzzle of its own.
fn with_givens(
    map: &Puzzle,
    grid: &Located,
    lines: &[&str],
    floor: usize,
) -> Result<Option<Puzzle>, ReadError> {
    if grid.puzzle.has_cages() || grid.states_its_rules() || grid.puzzle.size() != map.size() {
        return Ok(None);
    }
    let title = &lines[floor.max(grid.line.saturating_sub(TITLE_REACH + 1)).min(grid.line - 1)..grid.line];
    let has = |word: &str| title.iter().any(|line| line.to_ascii_lowercase().contains(word));
    let mut whole = map.clone();
    whole.givens = grid.puzzle.givens;
    let does_fit = || Solutions::of(&whole).is_ok_and(|solutions| solutions.count() > 0);
    // "Givens: 25" counts a Sudoku's own.
    let is_named = title.iter().any(|line| {
        line.to_ascii_lowercase().contains("given")
            && !(1..4).contains(&line.matches(char::is_numeric).count())
    });
    if is_named && whole.geometry() == grid.puzzle.geometry() && does_fit() {
        Ok(Some(whole))
    } else if is_named || (!has(grid.puzzle.game.id()) || has(map.game.id())) && does_fit() {
        Err(Fault::GivensOfMap.on_line(grid.line - 1))
    } else {
        Ok(None)
    }
}
