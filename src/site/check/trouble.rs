//! What is wrong with a link or an embed, and where the owner wrote it.

use anyhow::Error;
use html_escape::encode_text;

use super::scan;
use crate::files::Text;
use crate::site::urls::decoded;

/// Each has the end of a sentence about the link or embed.
pub enum Trouble {
    Broken(String),
    /// It will work on a later day, which may be as the owner plans.
    Early(String),
}

impl Trouble {
    pub fn broken<T>(cause: impl Into<String>) -> Result<T, Self> {
        Err(Self::Broken(cause.into()))
    }
}

/// Something in a built file that does not work.
pub struct Found<'a> {
    /// Such as "link".
    pub noun: &'static str,
    /// As the owner wrote it.
    pub written: &'a str,
    pub trouble: Trouble,
}

impl Found<'_> {
    pub fn error_in(&self, text: &Text) -> Error {
        let (Trouble::Broken(cause) | Trouble::Early(cause)) = &self.trouble;
        // Markdown percent-encodes a link, so the owner may have typed it either way.
        let typed =
            if text.content.contains(self.written) { self.written.into() } else { decoded(self.written) };
        text.error_at(self.offset_in(text).unwrap_or(0), format!("the {} `{typed}` {cause}", self.noun))
    }

    pub fn offset_in(&self, Text { content, .. }: &Text) -> Option<usize> {
        if self.noun == "embed" {
            return scan::offset_of_embed(content, self.written);
        }
        let spellings = [self.written.into(), decoded(self.written), encode_text(self.written).into_owned()];
        let places = || spellings.iter().flat_map(|spelling| content.match_indices(spelling.as_str()));
        let is_whole = |&(at, link): &(usize, &str)| {
            content[..at].ends_with(['(', '<', '"', '\'', '='])
                && content[at + link.len()..].starts_with([')', '>', '"', '\'', ' '])
        };
        places().find(is_whole).or_else(|| places().next()).map(|(at, _)| at)
    }
}
