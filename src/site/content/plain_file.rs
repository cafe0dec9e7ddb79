//! A file of `content/` that is not Markdown. It is published as it is, but for an HTML page's front matter.

use anyhow::Result;

use super::front::Front;
use crate::files::{Faults, FrontMatter, Source, Text, says_draft, url_of};

pub struct PlainFile {
    pub source: Source,
    pub is_draft: bool,
    /// An HTML page that has front matter, and where that ends.
    pub with_front_matter: Option<(Text, usize)>,
}

impl PlainFile {
    /// `path` is within `folder`, which is its language's.
    pub fn load(path: &str, folder: &str, source: &Source, faults: &mut Faults) -> Self {
        let mut file =
            Self { source: source.clone(), is_draft: is_marked_as_draft(source), with_front_matter: None };
        let has_front_matter = || !FrontMatter::of(&source.opening()).is_ok_and(|matter| matter.body == 0);
        if is_html(path)
            && !file.is_draft
            && has_front_matter()
            && let Some(text) = faults.keep(source.text())
        {
            let address = path.strip_suffix("index.html").unwrap_or(path);
            let (front, body) = Front::read(&text, [&format!("{folder}{address}"), address], false, faults);
            (file.is_draft, file.with_front_matter) = (front.is_draft, Some((text, body)));
        }
        file
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        match &self.with_front_matter {
            Some((text, body)) => Ok(text.content[*body..].into()),
            None => self.source.bytes(),
        }
    }
}

pub fn is_html(path: &str) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, ending)| ["htm", "html", "xhtml"].contains(&&*ending.to_lowercase()))
}

/// That of a Markdown page, or the one that an HTML page would have if it were Markdown.
pub fn route_of(path: &str) -> Option<String> {
    match path.rsplit_once('.') {
        Some((stem, _)) if is_html(path) => url_of(&format!("{stem}.md")),
        _ => url_of(path),
    }
}

/// Whether a file of any kind, such as `soon.md.txt`, starts as a draft does. All that comes before an HTML
/// page's first element counts, whatever its fences are.
pub fn is_marked_as_draft(source: &Source) -> bool {
    let opening = source.opening();
    let starts_an_element =
        |line: &str| line.trim_start().starts_with('<') && !line.trim_start().starts_with("<!");
    let mut before_elements = opening.content.lines().take_while(|line| !starts_an_element(line));
    FrontMatter::of(&opening).is_ok_and(|matter| matter.is_draft(&matter.values().unwrap_or_default()))
        || (is_html(&opening.name) && before_elements.any(says_draft))
}
