//! The marks that Git leaves in a file when it cannot merge two changes.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

pub(super) const CAUSE: &str =
    "Git left a merge conflict here; keep the right lines, and delete the <<<<<<<, ======= and >>>>>>> lines";

fn marker(line: &str) -> Option<&str> {
    line.split(' ').next().filter(|word| ["<<<<<<<", "|||||||", "=======", ">>>>>>>"].contains(word))
}

/// For a line that is already known to be at fault. Elsewhere it could be an underline or a quotation.
pub(super) fn is_marker(line: &str) -> bool {
    marker(line).is_some()
}

/// The offset of the first conflict, less any that one block of code shows whole.
pub(super) fn find(content: &str, is_markdown: bool) -> Option<usize> {
    let conflicts = all_in(content);
    let blocks = if is_markdown && !conflicts.is_empty() { code_blocks(content) } else { Vec::new() };
    let is_shown = |conflict: &Range<usize>| {
        let before = &blocks[..blocks.partition_point(|block| block.start <= conflict.start)];
        before.last().is_some_and(|block| conflict.end <= block.end)
    };
    conflicts.into_iter().find(|conflict| !is_shown(conflict)).map(|conflict| conflict.start)
}

/// Each with all three markers in order, or with Git's own first line if the rest were deleted.
fn all_in(content: &str) -> Vec<Range<usize>> {
    let mut conflicts = Vec::new();
    let mut opening = None;
    let mut is_divided = false;
    let mut offset = 0;
    for line in content.split('\n') {
        let end = offset + line.len();
        match marker(line) {
            Some("<<<<<<<") => {
                (opening, is_divided) = (Some(offset), false);
                conflicts.extend((line == "<<<<<<< HEAD").then_some(offset..end));
            }
            Some("=======") => is_divided = true,
            Some(">>>>>>>") if is_divided => conflicts.extend(opening.take().map(|start| start..end)),
            _ => {}
        }
        offset = end + 1;
    }
    conflicts
}

fn code_blocks(markdown: &str) -> Vec<Range<usize>> {
    let events = Parser::new(markdown).into_offset_iter();
    events
        .filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_))))
        .map(|(_, span)| span)
        .collect()
}
