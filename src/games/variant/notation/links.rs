//! Links to f-puzzles and SudokuPad, which carry a board's JSON in lz-string's Base64.

use alloc::string::String;
use core::ops::Range;

use percent_encoding::percent_decode_str;

use super::board;
use crate::notation::lz_string::{self, Failure};
use crate::notation::{Document, Fault, ReadError};

pub const HOSTS: [&str; 3] = ["sudokupad", "crackingthecryptic", "f-puzzles"];

const F_PUZZLES: &str = "https://www.f-puzzles.com/?load=";
const SUDOKUPAD: &str = "https://sudokupad.app/fpuzzles";
/// What SudokuPad puts before a board, and before data of its own, which is only a drawing.
const BOARD_PREFIXES: [&str; 2] = ["fpuzzles", "fpuz"];
const DRAWING_PREFIXES: [&str; 2] = ["scl", "ctc"];
/// How any packed JSON starts, if it is an object and has no spaces.
const PACKED_OPENING: &str = "N4Ig";
/// The data starts within this many bytes of its link's start.
const LONGEST_ADDRESS: usize = 300;

pub fn to_f_puzzles(json: &str) -> String {
    [F_PUZZLES, &lz_string::pack(json)].concat()
}

pub fn to_sudokupad(json: &str) -> String {
    [SUDOKUPAD, &lz_string::pack(json)].concat()
}

pub fn find(text: &str) -> Option<(Range<usize>, Result<Document, ReadError>)> {
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let end = start + word_length(&text[start..]);
        match data_start(&text[start..end]) {
            None => start = end.max(start + first.len_utf8()),
            Some(Err(fault)) => return Some((start..end, Err(fault.on_line(0)))),
            Some(Ok(offset)) => {
                let mut rest = &text[start + offset..];
                let document = unpacked(&mut rest).map_err(|fault| fault.on_line(0));
                // Padding and further parameters follow the data.
                let whole = text.len() - rest.len() + word_length(rest).min(before_next_link(rest));
                return Some((start..if document.is_ok() { whole } else { end }, document));
            }
        }
    }
    None
}

fn unpacked(rest: &mut &str) -> Result<Document, Fault> {
    let json =
        lz_string::unpack(core::iter::from_fn(|| take_symbol(rest)), board::LONGEST).map_err(|failure| {
            if failure == Failure::TooLong { Fault::BoardLength(board::LONGEST) } else { Fault::DamagedLink }
        })?;
    board::read(&json).map_err(|fault| if fault == Fault::BoardJson { Fault::DamagedLink } else { fault })
}

/// Undoes what a link meets on its way: percent-encoding, once or more; a space for each `+`; JSON's `\/`;
/// and line breaks, seen or unseen. The data marks its own end, so none of these can lead past it.
fn take_symbol(rest: &mut &str) -> Option<u8> {
    *rest = rest.trim_start_matches(['\\', '\r', '\n', '\u{ad}', '\u{200b}']);
    let (symbol, after) = match rest.strip_prefix('%') {
        Some(code) => {
            let (figures, after) = code.trim_start_matches("25").split_at_checked(2)?;
            (u8::from_str_radix(figures, 16).ok()?, after)
        }
        None => rest.split_at_checked(1).map(|(symbol, after)| (symbol.as_bytes()[0], after))?,
    };
    *rest = after;
    Some(if symbol == b' ' { b'+' } else { symbol })
}

/// As far as anything that no link has, or the next link.
fn word_length(text: &str) -> usize {
    let is_end = |at: usize, byte: u8| {
        !byte.is_ascii_graphic()
            || b"\"'`<>()[]{},;|*".contains(&byte)
            || byte == b'h' && at > 0 && starts_link(&text[at..])
    };
    text.bytes().enumerate().take_while(|&(at, byte)| !is_end(at, byte)).count()
}

fn starts_link(text: &str) -> bool {
    text.starts_with("https://") || text.starts_with("http://")
}

fn before_next_link(text: &str) -> usize {
    if starts_link(text) { 0 } else { text.len() }
}

/// Where the board starts in a word, if that is one of these links, or only the data of one.
fn data_start(word: &str) -> Option<Result<usize, Fault>> {
    // Most words are plainly neither.
    if !word.contains(['/', '=', '%', 'N']) {
        return None;
    }
    let address = word[..word.len().min(LONGEST_ADDRESS)].to_ascii_lowercase();
    let has_host = HOSTS.iter().any(|host| address.contains(host));
    let after = |mark: &'static str| address.match_indices(mark).map(move |(at, _)| (at, at + mark.len()));
    // Bare data is told by its opening, and any other by its place in the link.
    let is_data = |&(at, end): &(usize, usize)| {
        let before = percent_decode_str(&address[..at]).decode_utf8_lossy();
        let is_in_place = before.ends_with("puzzleid=") || has_host && before.ends_with('/');
        word[end..].starts_with(PACKED_OPENING) || is_in_place && word.len() > end
    };
    let loaded = ["load=", "load%3d"].into_iter().flat_map(after).find(|_| has_host).map(|(_, end)| end);
    let prefixed = BOARD_PREFIXES.into_iter().flat_map(after).find(is_data).map(|(_, end)| end);
    let bare = word.starts_with(PACKED_OPENING).then_some(0);
    let is_drawing = || {
        let is_own = |place: &(usize, usize)| place.0 == 0 || has_host;
        DRAWING_PREFIXES.into_iter().flat_map(after).filter(is_own).any(|place| is_data(&place))
    };
    prefixed.or(loaded).or(bare).map(Ok).or_else(|| is_drawing().then_some(Err(Fault::ShortLink)))
}
