//! Finds every puzzle in a text. Each line is taken by one of the forms, or else goes to
//! `Leftovers`, which lets pass only what is known to be no puzzle.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use percent_encoding::percent_decode_str;

use super::documents::{self, Document};
use super::leftovers::Leftovers;
use super::map_game::{self, Hints};
use super::stages::{Sighting, Starts, is_regions, is_small_and_idle};
use super::{
    Block, Fault, Finds, Located, Notation, Notes, ReadError, TITLE_REACH, givens, ids, letter_map, links,
    tidy,
};
use crate::engine::{Game, Puzzle};

/// Each line costs memory and time, however little is on it.
const MOST_LINES: usize = 1_000_000;

/// `game` settles a map that could be of two games.
pub fn read(text: &str, notations: &[&dyn Notation], game: Option<Game>) -> Result<Vec<Located>, ReadError> {
    let mut documents = Vec::new();
    let mut finders = notations.iter().flat_map(|notation| notation.document_finders());
    let text =
        finders.try_fold(Cow::from(text), |text, &find| documents::lift(text, find, &mut documents))?;
    documents.reverse();
    documents.sort_by_key(|&(index, _)| core::cmp::Reverse(index));
    let typed = tidy::as_typed(&text);
    let as_typed: Vec<&str> = typed.split_terminator('\n').take(MOST_LINES + 1).collect();
    if as_typed.len() > MOST_LINES {
        return Err(Fault::LineCount(MOST_LINES).on_line(MOST_LINES));
    }
    let text =
        notations.iter().fold(tidy::without_comments(&typed), |text, notation| notation.simplified(text));
    let lines: Vec<&str> = text.split_terminator('\n').collect();
    let reader = Reader {
        notations,
        lines: &lines,
        as_typed: &as_typed,
        documents,
        named_rule: None,
        starts: Starts::default(),
        hints: Hints { asked: game, in_title: None, further_up: None },
        maps: Vec::new(),
    };
    reader.read().map_err(|error| garbled_line(&lines, &error).unwrap_or(error))
}

struct Reader<'a> {
    notations: &'a [&'a dyn Notation],
    lines: &'a [&'a str],
    /// With their comments, which may be titles.
    as_typed: &'a [&'a str],
    /// Those still to come, from the last to the next, each with the index of its line.
    documents: Vec<(usize, Document)>,
    /// The fault, if the rule that some line has named since the last puzzle proves to be a bare grid's.
    named_rule: Option<ReadError>,
    starts: Starts,
    hints: Hints,
    /// The line of each map so far.
    maps: Vec<usize>,
}

impl Reader<'_> {
    fn read(mut self) -> Result<Vec<Located>, ReadError> {
        let mut leftovers = Leftovers::default();
        let mut index = 0;
        let mut floor = 0;
        while let Some(line) = self.lines.get(index) {
            let sightings = self.on_one_line(index).map_err(|fault| fault.on_line(index))?;
            if let Some(next) = self.take(sightings, index, floor).map_err(|error| self.first_of(error))? {
                self.check_named_rule()?;
                index = next;
                floor = next;
                leftovers = Leftovers::default();
            } else {
                leftovers.add(line, index).map_err(|error| self.first_of(error))?;
                index += 1;
            }
        }
        self.check_named_rule()?;
        let found = givens::joined(self.starts.into_puzzles(), &self.maps, self.as_typed)?;
        if found.is_empty() { Err(ReadError { line: None, fault: Fault::NoPuzzle }) } else { Ok(found) }
    }

    /// A rule that was named is the likely cause of whatever cannot be read below it.
    fn first_of(&mut self, error: ReadError) -> ReadError {
        self.named_rule.take().unwrap_or(error)
    }

    fn check_named_rule(&mut self) -> Result<(), ReadError> {
        self.named_rule.take().filter(|_| !self.starts.last_states_its_rules()).map_or(Ok(()), Err)
    }

    /// Reads whatever starts at line `index`, and returns the index of the line after it. Lines before
    /// `floor` are already taken.
    fn take(
        &mut self,
        sightings: Vec<Sighting>,
        index: usize,
        floor: usize,
    ) -> Result<Option<usize>, ReadError> {
        let lines = self.lines;
        let notations = self.notations;
        if !sightings.is_empty() {
            self.starts.add_line(sightings);
            return Ok(Some(index + 1));
        }
        let notes = notations.iter().find_map(|notation| notation.notes_at(lines, index, self.starts.last()));
        if let Some(Notes { puzzle, progress, next }) = notes.transpose()? {
            if let Some(puzzle) = puzzle {
                self.starts.add(Sighting::bare(puzzle, index));
            }
            self.starts.set_progress(progress);
            return Ok(Some(next));
        }
        if let Some(grids) = notations.iter().find_map(|notation| notation.grids_at(lines, index, floor)) {
            return grids?.into_iter().try_fold(floor, |floor, grid| self.add_grid(grid, floor)).map(Some);
        }
        let Some(map) = letter_map::read(lines, index).transpose()? else { return Ok(None) };
        self.hints.further_up = self.hints.in_title.or(self.hints.further_up);
        self.hints.in_title = map_game::named_in(&self.as_typed[floor..index], notations);
        self.starts.add(Sighting::bare(map_game::puzzle_of(&map, notations, self.hints)?, index));
        self.maps.push(index + 1);
        Ok(Some(map.lines.end))
    }

    /// Returns the index of the line after it.
    fn add_grid(&mut self, (puzzle, span): Block, floor: usize) -> Result<usize, ReadError> {
        let title = &self.as_typed[floor.max(span.start.saturating_sub(TITLE_REACH))..span.start];
        if is_regions(&puzzle) {
            return Err(Fault::Regions.on_line(span.start));
        } else if !is_small_and_idle(&puzzle) {
            // A grid's rows may all have been on one line.
            self.starts.add(match span.len() {
                1 => Sighting::bare(puzzle, span.start),
                _ => Sighting::grid(puzzle, span.start, title),
            });
        }
        Ok(span.end)
    }

    /// The documents and named texts on a line, and what is left of it.
    fn stated_on(&mut self, index: usize) -> Result<(Vec<Sighting>, String), Fault> {
        let mut sightings = Vec::new();
        while let Some((_, document)) = self.documents.pop_if(|(line, _)| *line == index) {
            sightings.push(Sighting::of_document(document, index));
        }
        let line = percent_decode_str(self.lines[index]).decode_utf8_lossy();
        let mut rest = String::new();
        for (before, puzzle) in pieces(&line, self.find(|notation| notation.named_texts_in(&line))?) {
            rest += before;
            if let Some(puzzle) = puzzle {
                rest.push(' ');
                sightings.push(Sighting::bare(puzzle, index));
            }
        }
        Ok((sightings, rest))
    }

    /// Those, and then the IDs and runs of cells in order.
    fn on_one_line(&mut self, index: usize) -> Result<Vec<Sighting>, Fault> {
        let (mut sightings, decoded) = self.stated_on(index)?;
        if self.named_rule.is_none() {
            let checked = self.notations.iter().try_for_each(|notation| notation.check_rules(&decoded));
            self.named_rule = checked.err().map(|fault| fault.on_line(index));
        }
        let decoded = ids::in_small_letters(&decoded);
        let line =
            self.notations.iter().fold(&*decoded, |line, notation| notation.without_other_fields(line));
        let mut between = Vec::new();
        for (outside_ids, id) in pieces(line, self.find(|notation| notation.ids_in(line))?) {
            self.notations.iter().try_for_each(|notation| notation.check_beside_ids(outside_ids))?;
            for (before, run) in pieces(outside_ids, self.find(|notation| notation.runs_in(outside_ids))?) {
                sightings.extend(run.map(|puzzle| Sighting::in_line(puzzle, index, before)));
                between.push(before);
            }
            sightings.extend(id.map(|puzzle| Sighting::bare(puzzle, index)));
        }
        links::check_hosts(&between, self.notations)?;
        if sightings.iter().any(|sighting| is_regions(&sighting.puzzle)) {
            return Err(Fault::Regions);
        } else if !sightings.is_empty() {
            between.into_iter().try_for_each(Leftovers::check_beside_puzzle)?;
            Leftovers::default().count_cell_fields(line)?;
        }
        if let [only] = &mut sightings[..]
            && only.progress.is_none()
        {
            only.progress =
                self.notations.iter().find_map(|notation| notation.progress_in(&decoded, &only.puzzle));
        }
        Ok(sightings)
    }

    /// What all the games find, from left to right. Of two that overlap, the first stands.
    fn find(&self, search: impl Fn(&dyn Notation) -> Result<Finds, Fault>) -> Result<Finds, Fault> {
        let mut found = Finds::new();
        for &notation in self.notations {
            found.extend(search(notation)?);
        }
        found.sort_by_key(|(place, _)| place.start);
        found.dedup_by(|(later, _), (earlier, _)| later.start < earlier.end);
        Ok(found)
    }
}

/// Each puzzle with the text before it, and then the text after the last.
fn pieces(text: &str, found: Finds) -> impl Iterator<Item = (&str, Option<Puzzle>)> {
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
