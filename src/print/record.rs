//! Which puzzles a PDF has used up, so that a later volume can leave them out.

use std::collections::BTreeSet;

use crate::engine::Puzzle;
use crate::files::digest;

/// PDFs that owners keep have this, and digests of the canonical text after it, so neither may change.
const OPENING: &str = "gridpress-puzzles:";

/// It is kept as the PDF's keywords.
#[derive(Clone, Default)]
pub struct Record(BTreeSet<String>);

impl Record {
    /// None for a PDF that has no record.
    pub fn in_pdf(bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        let (_, rest) = text.rsplit_once(&format!("<pdf:Keywords>{OPENING}"))?;
        let (digests, _) = rest.split_once("</pdf:Keywords>")?;
        Some(Self(digests.split_whitespace().map(String::from).collect()))
    }

    pub(super) fn keywords(&self) -> String {
        self.0.iter().fold(OPENING.into(), |text, digest| text + " " + digest)
    }

    pub fn has(&self, puzzle: &Puzzle) -> bool {
        self.0.contains(&digest_of(puzzle))
    }

    pub fn add(&mut self, puzzle: &Puzzle) {
        self.0.insert(digest_of(puzzle));
    }

    pub fn join(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

fn digest_of(puzzle: &Puzzle) -> String {
    digest(puzzle.text().as_bytes())
}
