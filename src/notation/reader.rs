//! Finds every puzzle in a text. Each line is taken by one of the forms, or else goes to
//! `Leftovers`, which lets titles and rules pass but nothing that could be a puzzle.

use alloc::vec::Vec;
use core::ops::Range;

use percent_encoding::percent_decode_str;

use super::games::{Games, Sighting};
use super::leftovers::Leftovers;
use super::{Fault, ReadError, keen, letter_map, sudoku_grid, sudoku_line, sudoku_list, tidy, workings};
use crate::engine::Puzzle;

/// Each line costs memory and time, however little is on it.
const MOST_LINES: usize = 1_000_000;
/// A grid's title may have a gap, a rule and a row of column names below it.
const TITLE_REACH: usize = 4;

pub struct Located {
    /// Where the puzzle starts, from 1.
    pub line: usize,
    pub puzzle: Puzzle,
}

pub fn read(text: &str) -> Result<Vec<Located>, ReadError> {
    let text = sudoku_list::flattened(&tidy::without_comments(&tidy::as_typed(text)));
    let lines: Vec<&str> = text.split_terminator('\n').take(MOST_LINES + 1).collect();
    if lines.len() > MOST_LINES {
        return Err(Fault::LineCount(MOST_LINES).on_line(MOST_LINES));
    }
    read_lines(&lines).map_err(|error| garbled_line(&lines, &error).unwrap_or(error))
}

fn read_lines(lines: &[&str]) -> Result<Vec<Located>, ReadError> {
    let (mut games, mut leftovers) = (Games::default(), Leftovers::default());
    let (mut index, mut floor) = (0, 0);
    while index < lines.len() {
        if let Some(next) = take(lines, index, floor, &mut games)? {
            (index, floor, leftovers) = (next, next, Leftovers::default());
        } else {
            if !games.last().is_some_and(|puzzle| workings::is_part_of_solution(lines[index], puzzle)) {
                leftovers.add(lines[index], index)?;
            }
            index += 1;
        }
    }
    let found = games.into_puzzles();
    if found.is_empty() { Err(ReadError { line: None, fault: Fault::NoPuzzle }) } else { Ok(found) }
}

/// Reads whatever starts at `lines[index]`, and returns the index of the line after it. Lines before
/// `floor` are already taken.
fn take(lines: &[&str], index: usize, floor: usize, games: &mut Games) -> Result<Option<usize>, ReadError> {
    let sightings = on_one_line(lines[index], index).map_err(|fault| fault.on_line(index))?;
    if !sightings.is_empty() {
        games.add_line(sightings);
        return Ok(Some(index + 1));
    }
    if let Some(next) = games.last().and_then(|puzzle| workings::skip_candidates(lines, index, puzzle)) {
        return Ok(Some(next));
    }
    if let Some((puzzle, next)) = sudoku_grid::read(lines, index, floor).transpose()? {
        let above = &lines[floor.max(index.saturating_sub(TITLE_REACH))..index];
        // The rows may all have been on this line.
        let is_grid = next > index + 1;
        games.add(if is_grid { Sighting::grid(puzzle, index, above) } else { Sighting::bare(puzzle, index) });
        return Ok(Some(next));
    }
    let Some((puzzle, span)) = letter_map::read(lines, index).transpose()? else { return Ok(None) };
    games.add(Sighting::bare(puzzle, span.start));
    Ok(Some(span.end))
}

/// The Keen IDs and runs of 81 cells in a line, in order.
fn on_one_line(line: &str, index: usize) -> Result<Vec<Sighting>, Fault> {
    let decoded = percent_decode_str(line).decode_utf8_lossy();
    let line = workings::without_library_fields(&decoded);
    let (mut sightings, mut between) = (Vec::new(), Vec::new());
    for (outside_ids, calcudoku) in pieces(line, keen::find_all(line)?) {
        keen::check_for_remains(outside_ids)?;
        for (before, sudoku) in pieces(outside_ids, sudoku_line::find_all(outside_ids)?) {
            sightings.extend(sudoku.map(|puzzle| Sighting::in_line(puzzle, index, before)));
            between.push(before);
        }
        sightings.extend(calcudoku.map(|puzzle| Sighting::bare(puzzle, index)));
    }
    if let Some(last) = sightings.last() {
        between.retain(|text| !workings::is_part_of_solution(text, &last.puzzle));
        between.into_iter().try_for_each(Leftovers::check_beside_puzzle)?;
    }
    Ok(sightings)
}

/// Each puzzle with the text before it, and then the text after the last.
fn pieces(text: &str, found: Vec<(Range<usize>, Puzzle)>) -> impl Iterator<Item = (&str, Option<Puzzle>)> {
    let found = found.into_iter().map(|(place, puzzle)| (place, Some(puzzle)));
    let mut from = 0;
    found
        .chain([(text.len()..text.len(), None)])
        .map(move |(place, puzzle)| (&text[core::mem::replace(&mut from, place.end)..place.start], puzzle))
}

/// Bytes that were not UTF-8 do no harm in a title, but from a fault's line on they are its likely cause.
fn garbled_line(lines: &[&str], error: &ReadError) -> Option<ReadError> {
    let from = error.line.map_or(0, |line| line - 1);
    let below = lines[from..].iter().position(|line| line.contains(char::REPLACEMENT_CHARACTER))?;
    Some(Fault::NotUtf8.on_line(from + below))
}
