//! The list of clues below a letter map.

use alloc::vec::Vec;

use super::cages::take_number;
use super::fault::CageName;
use super::{Fault, ReadError, is_cell, without_comment};
use crate::engine::{Cells, Operation};

/// More than any grid has cells. A longer list is at fault by then, so the rest need not be read.
const MOST_CLUES: usize = 100;

#[derive(Clone, Copy)]
pub struct Clue {
    pub label: Option<char>,
    pub target: u32,
    pub operation: Option<Operation>,
    /// Whether a dash follows its label. Only the whole list tells if that is a minus sign.
    has_dash: bool,
}

impl Clue {
    pub fn bare(target: u32) -> Self {
        Self { label: None, target, operation: None, has_dash: false }
    }

    /// An `x` may be a sign or a blank.
    pub fn is_labelled(&self) -> bool {
        self.label.is_some_and(|label| !label.eq_ignore_ascii_case(&'x'))
    }
}

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"')
}

/// Or a rule, or a comment.
pub fn is_gap(line: &str) -> bool {
    !line.contains(char::is_alphanumeric)
}

/// What may stand around a label or a number.
fn is_filler(symbol: char) -> bool {
    is_separator(symbol) || ":=()[]{}'>→".contains(symbol)
}

fn take<T>(text: &mut &str, read: impl Fn(char) -> Option<T>) -> Option<T> {
    let mut symbols = text.trim_start_matches(is_filler).chars();
    let taken = symbols.next().and_then(read)?;
    *text = symbols.as_str();
    Some(taken)
}

fn take_dash(text: &mut &str) -> bool {
    take(text, |sign| Operation::from_symbol(sign).filter(|&sign| sign == Operation::Subtract)).is_some()
}

pub fn names_clues(word: &str) -> bool {
    ["clues", "sums", "cages", "totals", "targets"].iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// A line less a first word such as `Sums:`.
pub fn without_heading(line: &str) -> &str {
    let is_heading = |text: &str| {
        let words = || text.split(|symbol: char| !symbol.is_alphabetic());
        words().any(|word| word.len() > 2)
            && words().all(|word| word.len() != 1)
            && !text.contains(char::is_numeric)
    };
    let after_name = || line.split_once(is_separator).filter(|(word, _)| names_clues(word));
    line.split_once(':')
        .filter(|(heading, _)| is_heading(heading))
        .or_else(after_name)
        .map_or(line, |(_, clues)| clues)
}

/// The clues on a line that holds nothing else, such as `A 12+`, `b: 3 ÷`, `C) 17`, `×40` or `7`.
pub fn clues_on(line: &str) -> Option<Vec<Clue>> {
    let mut text = without_comment(line).split('#').next()?.trim();
    let mut clues = Vec::new();
    let after_bullet = text.strip_prefix(['-', '*', '•']).filter(|rest| rest.starts_with(' '));
    text = after_bullet.filter(|rest| rest.trim_start().starts_with(char::is_alphabetic)).unwrap_or(text);
    text = text.strip_suffix('.').unwrap_or(text);
    while !text.chars().all(is_filler) && clues.len() < MOST_CLUES {
        clues.push(take_clue(&mut text)?);
    }
    Some(clues)
}

fn take_clue(text: &mut &str) -> Option<Clue> {
    *text = text.trim_start_matches(is_filler);
    *text = ["Cage ", "cage ", "CAGE "].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text);
    let label = take(text, |symbol| symbol.is_ascii_alphabetic().then_some(symbol));
    if label.is_some() {
        *text = text.strip_prefix('.').unwrap_or(text);
    }
    let has_dash = label.is_some() && take_dash(text);
    let sign_before = take(text, Operation::from_symbol);
    *text = text.trim_start_matches(is_filler);
    let mut bytes = text.as_bytes();
    let target = take_number(&mut bytes)?;
    *text = &text[text.len() - bytes.len()..];
    // A spreadsheet may write `17.0`.
    *text =
        text.strip_prefix(".0").filter(|rest| rest.chars().next().is_none_or(is_separator)).unwrap_or(text);
    let operation = sign_before.or_else(|| {
        let starts_next = starts_clue(text, label.is_some());
        take(text, |sign| Operation::from_symbol(sign).filter(|_| !starts_next))
    });
    Some(Clue { label, target, operation, has_dash })
}

/// Whether what looks like a sign is the next clue's, as in `3 +5`, or its label, as in `W=22, X=6`.
fn starts_clue(mut text: &str, is_labelled: bool) -> bool {
    let is_number = |text: &str| text.starts_with(|symbol: char| symbol.is_ascii_digit());
    if is_labelled && take(&mut text, |symbol| symbol.eq_ignore_ascii_case(&'x').then_some(())).is_some() {
        text = text.strip_prefix('.').unwrap_or(text);
        take(&mut text, |sign| Operation::from_symbol(sign).filter(|_| !sign.is_alphabetic()));
        return is_number(text.trim_start_matches(is_filler));
    }
    let mut symbols = text.trim_start_matches(is_separator).chars();
    text.starts_with(is_separator) && symbols.next().is_some() && is_number(symbols.as_str())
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
    size: usize,
    map_line: usize,
) -> Result<(Vec<(Clue, usize)>, usize), ReadError> {
    let mut found: Vec<Option<(Clue, usize)>> = shapes.iter().map(|_| None).collect();
    let mut count = 0;
    let mut has_labels = false;
    while let Some(&line) = lines.get(next) {
        let line = if count == 0 { without_heading(line) } else { line };
        let Some(clues) = clues_on(if is_gap(line) { "" } else { line }) else { break };
        // Once every cage has its clue, a gap, the next map's size or a row of a grid ends the list.
        let is_row = line.chars().all(|symbol| is_cell(symbol) || is_separator(symbol));
        let is_surplus = matches!(&clues[..], [clue] if clue.is_labelled()) || count_signed(line) > 0;
        if count == shapes.len() && (is_row || !is_surplus) {
            break;
        }
        for mut clue in clues {
            // `x6` is a product, unless it can be the clue of a cage x in a labelled list.
            let is_labelled = |label| {
                let is_set_apart = line.contains([':', '=', ')']);
                shapes.iter().any(|&(letter, cells)| letter == label && (cells.len() == 1 || is_set_apart))
            };
            if let (Some(label @ ('x' | 'X')), None) = (clue.label, clue.operation)
                && !(has_labels || clue.has_dash || count == 0 && is_labelled(label))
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
    let mut clues: Vec<_> = clues.collect::<Result<_, _>>()?;
    settle_dashes(&mut clues, size);
    Ok((clues, next))
}

/// `C - 1` is a difference, unless the list has a dash that cannot be one, as in `A - 17` or `B - 3+`.
fn settle_dashes(clues: &mut [(Clue, usize)], size: usize) {
    let could_be_difference = |clue: &Clue| clue.operation.is_none() && (clue.target as usize) < size;
    if clues.iter().all(|(clue, _)| !clue.has_dash || could_be_difference(clue)) {
        for (clue, _) in clues.iter_mut().filter(|(clue, _)| clue.has_dash) {
            clue.operation = Some(Operation::Subtract);
        }
    }
}
