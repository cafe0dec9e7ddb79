//! Finding a board among other text, or inside other JSON.

use alloc::vec::Vec;
use core::ops::Range;

use serde_json::{Deserializer, Value};

use super::{LONGEST, read};
use crate::notation::{Document, Fault, ReadError};

/// Other programs' JSON has a `grid` too, but of digits.
const SIGNATURE: [&str; 5] = ["\"grid\"", ":", "[", "[", "{"];

pub fn find(text: &str) -> Option<(Range<usize>, Result<Document, ReadError>)> {
    let (start, grid) = first_board(text)?;
    let json = &text[start..text.floor_char_boundary(start + LONGEST)];
    let mut values = Deserializer::from_str(json).into_iter::<Value>();
    Some(match values.next()? {
        Ok(board) => {
            (start..start + values.byte_offset(), read::document(&board).map_err(|fault| fault.on_line(0)))
        }
        Err(error) if !error.is_eof() => (start..grid, Err(Fault::BoardJson.on_line(error.line() - 1))),
        Err(_) if start + json.len() < text.len() => {
            (start..grid, Err(Fault::BoardLength(LONGEST).on_line(0)))
        }
        Err(_) => (start..grid, Err(Fault::BoardJson.on_line(0))),
    })
}

/// Fails if a text has a board that could not be found, as when its quotes have been doubled or escaped.
pub fn check_for_remains(text: &str) -> Result<(), Fault> {
    let has_cells = |(at, key): (usize, &str)| {
        starts_with(text[at + key.len()..].trim_start_matches(['"', '\'', '\\']), &SIGNATURE[1..])
    };
    if text.match_indices("grid").any(has_cells) { Err(Fault::BoardJson) } else { Ok(()) }
}

/// Where the first object with a grid of cells opens, and where that key is.
fn first_board(text: &str) -> Option<(usize, usize)> {
    let mut open = Vec::new();
    let mut is_in_string = false;
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            // No string runs on, so a stray quote in prose does no harm below it.
            b'\n' | b'\r' => is_in_string = false,
            b'\\' if is_in_string => _ = bytes.next(),
            b'"' if is_in_string => is_in_string = false,
            _ if is_in_string => {}
            b'{' if open.len() < LONGEST => open.push(at),
            b'}' => _ = open.pop(),
            b'"' if starts_with(&text[at..], &SIGNATURE) => return Some((*open.last().unwrap_or(&at), at)),
            b'"' => is_in_string = !open.is_empty(),
            _ => {}
        }
    }
    None
}

/// With any spaces between the parts.
fn starts_with(text: &str, parts: &[&str]) -> bool {
    parts.iter().try_fold(text, |rest, part| rest.trim_start().strip_prefix(part)).is_some()
}
