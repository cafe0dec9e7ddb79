//! Refuses nesting that would overflow the minifiers' stacks. Browsers flatten such pages anyway.

use anyhow::{Result, bail, ensure};

use super::tags::{Tag, tags};
use crate::files::Text;

const MAX_NESTING: usize = 256;

pub fn check_html(page: &str, name: &str) -> Result<()> {
    let mut open: Vec<Tag> = Vec::new();
    for tag in tags(page).filter(|tag| !tag.is_void()) {
        if tag.is_closing {
            if matches!(&open[..], [.., parent, last] if parent.is(tag.name) && last.is_ended_by(&tag)) {
                open.pop();
            }
            open.pop_if(|last| last.is(tag.name));
        // HTML ignores the slash in `<div/>`.
        } else if !(tag.is_self_closing && open.iter().any(|outer| outer.is("svg") || outer.is("math"))) {
            open.pop_if(|last| last.is_ended_by(&tag));
            open.push(tag);
        }
        ensure!(
            open.len() <= MAX_NESTING,
            "{name}: quotes, lists or HTML elements nest deeper than the limit of {MAX_NESTING}; \
             look for tags that are not closed"
        );
    }
    Ok(())
}

/// For a script or a stylesheet.
pub fn check_brackets(text: &Text) -> Result<()> {
    let mut depth = 0_usize;
    for (offset, byte) in text.content.bytes().enumerate() {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_NESTING {
            bail!(text.error_at(offset, format!("brackets nest deeper than the limit of {MAX_NESTING}")));
        }
    }
    Ok(())
}
