//! A file of `content/` that is not Markdown. It is published as it is, but for an HTML page's front matter.

use anyhow::Result;
use jiff::civil::Date;

use super::address;
use super::dates::Dates;
use super::front::{Front, as_typed};
use super::page::last_name;
use crate::files::{Faults, FrontMatter, Source, Text, says_draft, url_of};
use crate::settings::Settings;

pub struct PlainFile {
    pub source: Source,
    pub is_draft: bool,
    /// The day that an HTML page is waiting for.
    pub held_until: Option<Date>,
    /// An HTML page that has front matter, and where that ends.
    pub with_front_matter: Option<(Text, usize)>,
}

impl PlainFile {
    /// `path` is within `folder`, which is its language's.
    pub fn load(path: &str, folder: &str, source: &Source, settings: &Settings, faults: &mut Faults) -> Self {
        let is_draft = is_marked_as_draft(source);
        let mut file = Self { source: source.clone(), is_draft, held_until: None, with_front_matter: None };
        let has_front_matter = || !FrontMatter::of(&source.opening()).is_ok_and(|matter| matter.body == 0);
        if is_html(path)
            && !file.is_draft
            && has_front_matter()
            && let Some(text) = faults.keep(source.text())
        {
            let (front, body) = Front::read(&text, false, faults);
            refuse_other_addresses(&front, &text, path, folder, faults);
            let route = route_of(path).unwrap_or_default();
            let dates = faults.keep(Dates::read(last_name(&route), &front, &text, settings));
            file.held_until = dates.and_then(|dates| dates.held_until);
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

fn refuse_other_addresses(front: &Front, text: &Text, path: &str, folder: &str, faults: &mut Faults) {
    let route = path.strip_suffix("index.html").unwrap_or(path);
    let url = format!("{folder}{route}");
    for (key, value) in address::keys().filter_map(|key| front.first_of(&[key])) {
        let own = if key == "slug" { [last_name(route); 2] } else { [route, &url] };
        if !own.iter().any(|own| own.trim_matches('/') == as_typed(value).trim_matches('/')) {
            let cause = format!(
                "an HTML file is published only where it is, at /{url}; remove `{key}`, or make it Markdown"
            );
            faults.add(text.error_at_key(key, cause));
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
