//! The Base64 form of lz-string, in which other programs' links carry a puzzle.
//!
//! The crate `lz-str` needs `std`, and cannot be stopped at a limit, though a link of 100 kB can unpack to
//! gigabytes. So it only checks this file, in the tests.
//!
//! The data is a list of codes, each just wide enough for the dictionary so far. A code ends the data, brings
//! a new UTF-16 unit, or repeats an entry. Each piece of text, with the unit after it, becomes an entry.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BITS_IN_A_SYMBOL: usize = 6;

const NARROW_UNIT: usize = 0;
const WIDE_UNIT: usize = 1;
const END: usize = 2;
const FIRST_ENTRY: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    Damaged,
    TooLong,
}

/// Takes no symbol past the end of the data, and never holds more than `limit` units.
pub fn unpack(symbols: impl Iterator<Item = u8>, limit: usize) -> Result<String, Failure> {
    let values = symbols.map_while(|symbol| ALPHABET.iter().position(|&known| known == symbol));
    let mut bits = values.flat_map(|value| (0..BITS_IN_A_SYMBOL).rev().map(move |place| value >> place & 1));
    let mut take = |width: u32| {
        (0..width).try_fold(0, |number, place| Some(number | bits.next()? << place)).ok_or(Failure::Damaged)
    };
    let mut units: Vec<u16> = Vec::new();
    // Each entry is a stretch of `units`.
    let mut entries = vec![0..0; FIRST_ENTRY];
    let mut pending: Option<Range<usize>> = None;
    loop {
        let start = units.len();
        let code = take(width_for(entries.len()))?;
        if code == END {
            return Ok(String::from_utf16_lossy(&units));
        } else if code < END {
            entries.push(start..start + 1);
        }
        entries.extend(pending);
        let entry =
            if code < END { start..start + 1 } else { entries.get(code).cloned().ok_or(Failure::Damaged)? };
        if start + entry.len() > limit {
            return Err(Failure::TooLong);
        } else if code < END {
            units.push(take(unit_width(code))? as u16);
        } else {
            // The newest entry ends with its own first unit, so they are copied one by one.
            entry.for_each(|index| units.push(units[index]));
        }
        pending = Some(start..units.len() + 1);
    }
}

pub fn pack(text: &str) -> String {
    let mut bits = Vec::new();
    let mut put =
        |number: usize, width: u32| bits.extend((0..width).map(|place| (number >> place & 1) as u8));
    let mut entries = Dictionary(vec![Vec::new(); FIRST_ENTRY]);
    let mut units = text.encode_utf16().peekable();
    let mut last = None;
    while let Some(&first) = units.peek() {
        let width = width_for(entries.0.len());
        let is_new = entries.after(Dictionary::EMPTY, first).is_none();
        is_new.then_some(Dictionary::EMPTY).into_iter().chain(last).for_each(|code| entries.add(code, first));
        let mut code = Dictionary::EMPTY;
        while let Some(longer) = units.peek().and_then(|&unit| entries.after(code, unit)) {
            code = longer;
            units.next();
        }
        if is_new {
            let kind = if first < 256 { NARROW_UNIT } else { WIDE_UNIT };
            put(kind, width);
            put(first.into(), unit_width(kind));
        } else {
            put(code, width);
        }
        last = Some(code);
    }
    put(END, width_for(entries.0.len()));
    in_base64(bits)
}

/// As lz-string does, it adds at least one bit to fill the last symbol.
fn in_base64(mut bits: Vec<u8>) -> String {
    bits.resize((bits.len() + 1).next_multiple_of(BITS_IN_A_SYMBOL), 0);
    let value = |bits: &[u8]| bits.iter().fold(0, |value, &bit| value << 1 | usize::from(bit));
    let mut text: String =
        bits.chunks(BITS_IN_A_SYMBOL).map(|bits| char::from(ALPHABET[value(bits)])).collect();
    while !text.len().is_multiple_of(4) {
        text.push('=');
    }
    text
}

fn width_for(highest_code: usize) -> u32 {
    highest_code.ilog2() + 1
}

fn unit_width(code: usize) -> u32 {
    if code == WIDE_UNIT { 16 } else { 8 }
}

/// For each code, the units that make longer entries of it, and their codes.
struct Dictionary(Vec<Vec<(u16, usize)>>);

impl Dictionary {
    /// No entry has this code, so it can stand for no text.
    const EMPTY: usize = END;

    fn after(&self, code: usize, unit: u16) -> Option<usize> {
        self.0[code].iter().find(|&&(next, _)| next == unit).map(|&(_, longer)| longer)
    }

    fn add(&mut self, code: usize, unit: u16) {
        let longer = self.0.len();
        self.0[code].push((unit, longer));
        self.0.push(Vec::new());
    }
}
