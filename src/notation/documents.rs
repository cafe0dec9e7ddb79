//! Forms that tidying would spoil, such as JSON with curly quotes in its strings. They are read from the
//! text as it came, and taken out of it.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::{About, Progress, ReadError, tidy};
use crate::engine::Puzzle;

/// A puzzle in a form that states all its rules, and has words of its own.
#[derive(PartialEq)]
pub struct Document {
    pub puzzle: Puzzle,
    pub progress: Option<Progress>,
    pub about: About,
}

/// Finds the first of one form in a text, with the bytes that it takes. An error counts lines from where
/// those start.
pub type Finder = fn(&str) -> Option<(Range<usize>, Result<Document, ReadError>)>;

/// Moves all that `find` finds outside comments to `found`, each with the index of its first line. In the
/// text that is left, every line keeps its number.
pub fn lift<'a>(
    text: Cow<'a, str>,
    find: Finder,
    found: &mut Vec<(usize, Document)>,
) -> Result<Cow<'a, str>, ReadError> {
    let mut kept = Kept::default();
    let mut rest = &*text;
    while let Some((place, document)) = find(rest) {
        kept.add(&rest[..place.start]);
        let taken = &rest[place.clone()];
        rest = &rest[place.end..];
        let index = kept.index;
        if tidy::opens_comment(&kept.text[kept.line_start..]) {
            kept.add(taken);
            continue;
        }
        let document =
            document.map_err(|error| ReadError { line: error.line.map(|line| index + line), ..error })?;
        // A link's text is often its address over again.
        if !found.last().is_some_and(|(earlier, last)| *earlier == index && *last == document) {
            found.push((index, document));
        }
        kept.add(" ");
        kept.add(&"\n".repeat(line_ends_in(taken)));
    }
    Ok(if kept.text.is_empty() { text } else { (kept.text + rest).into() })
}

#[derive(Default)]
struct Kept {
    text: String,
    /// Those of its last line.
    index: usize,
    line_start: usize,
}

impl Kept {
    fn add(&mut self, piece: &str) {
        self.index += line_ends_in(piece);
        if let Some(end) = piece.rfind(['\n', '\r']) {
            self.line_start = self.text.len() + end + 1;
        }
        self.text += piece;
    }
}

fn line_ends_in(text: &str) -> usize {
    tidy::as_typed(text).matches('\n').count()
}
