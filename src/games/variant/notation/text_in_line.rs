//! Where a canonical text starts and ends, among prose or a record's other fields.

use alloc::string::String;

use super::plainest::plainest;
use super::text::{HEAD, REGIONS, parse};
use crate::games::variant::SIZES;
use crate::games::variant::form::Form;
use crate::games::variant::rules::Rule;
use crate::notation::{Fault, Finds};

/// With fewer cells after it, the head is a label, as in `variant:9x9`.
const FEWEST_CELLS: usize = 3;

pub fn find_all(line: &str) -> Result<Finds, Fault> {
    let line = line.to_ascii_lowercase();
    let mut found = Finds::new();
    for (start, _) in line.match_indices(HEAD) {
        let (text, after) = take_piece(&line[start..]);
        let cells = text[HEAD.len()..].bytes().take_while(|byte| matches!(byte, b'.' | b'0'..=b'9'));
        if cells.count() >= FEWEST_CELLS {
            let (text, after) = with_further_markings(text, after)?;
            found.push((start..line.len() - after.len(), plainest(parse(without_punctuation(&text))?)));
        }
    }
    Ok(found)
}

/// Fails if a text has the tail of a canonical one, as when mail has broken the line.
pub fn check_for_remains(text: &str) -> Result<(), Fault> {
    if has_rule_after_a_cell(text) { Err(Fault::RulesText) } else { Ok(()) }
}

fn has_rule_after_a_cell(text: &str) -> bool {
    text.match_indices('_').any(|(at, _)| {
        let rest = &text[at + 1..];
        let (id, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_lowercase).count());
        let has_cells = after.strip_prefix(':').is_some_and(|cells| cells.starts_with(char::is_numeric));
        has_cells && (id == REGIONS || Rule::named(id).is_some())
    })
}

/// As far as a comma, or the first symbol that no canonical text has.
fn take_piece(text: &str) -> (&str, &str) {
    text.split_at(
        text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"._:-=".contains(byte)).count(),
    )
}

/// A comma may come before another marking, another field or the rest of a sentence. And a spreadsheet splits
/// the text at its commas, and saves the parts in its own way.
fn with_further_markings<'a>(start: &'a str, mut after: &'a str) -> Result<(String, &'a str), Fault> {
    let mut text = String::from(start);
    let mut form = last_form(start);
    loop {
        let beyond = after.trim_start_matches([',', ';', '\t', '"', ' ']);
        let gap = &after[..after.len() - beyond.len()];
        let (piece, rest) = take_piece(beyond);
        let is_marking = match piece.trim_end_matches('.').as_bytes() {
            _ if form.is_none_or(|form| form == Form::Whole) || !gap.contains([',', ';', '\t']) => false,
            [b'1'..=b'9', b'1'..=b'9'] if form == Some(Form::Cell) && gap != "," => {
                // It could as well be a number in the next column, unless a quote has closed the text.
                if gap.starts_with('"') { false } else { return Err(Fault::RulesText) }
            }
            [b'1'..=b'9', b'1'..=b'9'] => form == Some(Form::Cell),
            [b'1'..=b'9', b'1'..=b'9', b'-' | b':' | b'=' | b'_', ..] => true,
            _ => gap == "," && piece.starts_with(char::is_numeric) && piece.contains(['_', '=']),
        };
        if !is_marking {
            return Ok((text, after));
        }
        text.extend([",", piece]);
        form = last_form(piece).or(form);
        after = rest;
    }
}

fn last_form(piece: &str) -> Option<Form> {
    let (_, field) = piece.rsplit_once('_')?;
    Some(Rule::named(field.split(':').next()?).map_or(Form::Whole, |rule| rule.form))
}

/// A full stop may end the sentence, but among the givens it is an empty cell.
fn without_punctuation(text: &str) -> &str {
    let text = text.trim_end_matches(':');
    if text.contains('_') {
        text.trim_end_matches('.')
    } else if SIZES.into_iter().any(|size| text.len() == HEAD.len() + size * size + 1) {
        text.strip_suffix('.').unwrap_or(text)
    } else {
        text
    }
}
