//! An owner's page of text, for the front or the back of a book.

mod flow;
mod markdown;

pub(super) use flow::{Line, paginate};

use super::styled::Styled;

pub struct Prose {
    /// The file's, as errors give it.
    pub name: String,
    title: Option<Styled>,
    blocks: Vec<Block>,
}

struct Block {
    kind: Kind,
    text: Styled,
    /// How many lists and quotations it is in.
    depth: usize,
    /// The bullet or number of each item that it opens, with that item's depth.
    markers: Vec<(usize, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// From 1, the largest.
    Heading(usize),
    Paragraph,
    /// An item of a list that has no blank lines.
    TightItem,
    Rule,
}

impl Prose {
    pub fn title(&self) -> Option<&str> {
        self.title.as_ref().map(Styled::plain)
    }

    /// One paragraph with no title.
    pub(super) fn is_dedication(&self) -> bool {
        self.title.is_none() && matches!(self.blocks[..], [Block { kind: Kind::Paragraph, depth: 0, .. }])
    }

    pub fn has_copyright_sign(&self) -> bool {
        self.blocks.iter().any(|block| block.text.plain().contains('©'))
    }
}
