//! The list of clues below a letter map.

use alloc::vec::Vec;

use super::cages::take_number;
use super::fault::CageName;
use super::{Fault, ReadError};
use crate::engine::{Cells, Operation};

/// More than any grid has cells. A longer list is at fault by then, so the rest need not be read.
const MOST_CLUES: usize = 100;

#[derive(Clone, Copy)]
pub struct Clue {
    pub label: Option<char>,
    pub target: u32,
    pub operation: Option<Operation>,
}

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"')
}

pub fn is_gap(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// The clues on a line that holds nothing else, such as `A 12+`, `b: 3 ÷`, `×40` or `7`.
pub fn clues_on(line: &str) -> Option<Vec<Clue>> {
    fn take<T>(text: &mut &str, read: impl Fn(char) -> Option<T>) -> Option<T> {
        let mut symbols =
            text.trim_start_matches(|symbol| is_separator(symbol) || ":=".contains(symbol)).chars();
        let taken = symbols.next().and_then(read)?;
        *text = symbols.as_str();
        Some(taken)
    }
    let (mut text, mut clues) = (line.split('#').next()?, Vec::new());
    while !is_gap(text) && clues.len() < MOST_CLUES {
        let label = take(&mut text, |symbol| symbol.is_ascii_alphabetic().then_some(symbol));
        let sign_before = take(&mut text, Operation::from_symbol);
        text = text.trim_start_matches(|symbol| is_separator(symbol) || ":=".contains(symbol));
        let mut bytes = text.as_bytes();
        let target = take_number(&mut bytes)?;
        text = &text[text.len() - bytes.len()..];
        // In `3 +5` the sign is the next clue's.
        let starts_next = text.starts_with(is_separator)
            && text.trim_start_matches(is_separator).chars().nth(1).is_some_and(|next| next.is_ascii_digit());
        let operation = sign_before
            .or_else(|| take(&mut text, |sign| Operation::from_symbol(sign).filter(|_| !starts_next)));
        clues.push(Clue { label, target, operation });
    }
    Some(clues)
}

/// How many clues with signs a line has, unless it is more like `1/2/2027`, `10 - 12` or a list's `- 1`.
pub fn count_signed(line: &str) -> usize {
    let clues = clues_on(line).unwrap_or_default();
    let signed = clues.iter().filter(|clue| clue.operation.is_some()).count();
    let are_set_apart = clues.len() <= line.split(is_separator).count();
    let is_list_item = line.trim_start().starts_with("- ") || line.trim_start().starts_with("* ");
    if are_set_apart && !is_list_item && 2 * signed > clues.len() { signed } else { 0 }
}

/// The clue of each shape with the index of its line, and the index of the line after the last.
pub fn read_clues(
    lines: &[&str],
    mut next: usize,
    shapes: &[(char, Cells)],
    map_line: usize,
) -> Result<(Vec<(Clue, usize)>, usize), ReadError> {
    let mut found: Vec<Option<(Clue, usize)>> = shapes.iter().map(|_| None).collect();
    let (mut count, mut has_labels) = (0, false);
    while let Some(clues) = lines.get(next).and_then(|line| clues_on(line)) {
        // Once every cage has its clue, a gap or a bare number (the next map's size) ends the list.
        if count == shapes.len() && clues.iter().all(|clue| clue.label.is_none() && clue.operation.is_none())
        {
            break;
        }
        for mut clue in clues {
            // `x6` is a product, unless it can be the clue of a one-cell cage x in a labelled list.
            let is_single = |label| shapes.iter().any(|&(letter, cells)| letter == label && cells.len() == 1);
            if let (Some(label @ ('x' | 'X')), None) = (clue.label, clue.operation)
                && !(has_labels || count == 0 && is_single(label))
            {
                (clue.label, clue.operation) = (None, Some(Operation::Multiply));
            }
            has_labels |= clue.label.is_some();
            let extra = Fault::ClueCount { clues: count + 1, cages: shapes.len() };
            let letter = clue.label.or(shapes.get(count).map(|shape| shape.0)).ok_or(extra.on_line(next))?;
            let name = CageName::Letter(letter);
            let place = shapes
                .iter()
                .position(|shape| shape.0 == letter)
                .ok_or(Fault::UnknownCage(name).on_line(next))?;
            if found[place].replace((clue, next)).is_some() {
                return Err(Fault::RepeatedClue(name).on_line(next));
            }
            count += 1;
        }
        next += 1;
    }
    let missing = |letter| Fault::MissingClue(CageName::Letter(letter)).on_line(map_line);
    let clues = found.into_iter().zip(shapes).map(|(clue, shape)| clue.ok_or(missing(shape.0)));
    Ok((clues.collect::<Result<_, _>>()?, next))
}
