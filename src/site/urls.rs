//! Reading, resolving and writing the addresses in links.

use std::sync::LazyLock;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::{ParseError, Url};

use crate::engine::Puzzle;

pub const LINK_SELECTOR: &str = "[href], [src], [poster], [srcset]";
pub const LINK_ATTRIBUTES: [&str; 4] = ["href", "src", "poster", "srcset"];

/// An attribute's value with each link in it changed. `srcset` lists several, each with its width.
pub fn map_links(attribute: &str, value: &str, mut change: impl FnMut(&str) -> String) -> String {
    if attribute != "srcset" || value.contains("data:") {
        return change(value);
    }
    let choices = value.split(',').map(str::trim).map(|choice| {
        let (link, width) = choice.split_at(choice.find(char::is_whitespace).unwrap_or(choice.len()));
        change(link) + width
    });
    choices.collect::<Vec<_>>().join(", ")
}

/// The path, and the query and fragment after it.
pub fn split(link: &str) -> (&str, &str) {
    link.split_at(link.find(['?', '#']).unwrap_or(link.len()))
}

pub fn is_external(link: &str) -> bool {
    link.starts_with("//") || Url::parse(link) != Err(ParseError::RelativeUrlWithoutBase)
}

/// The decoded path from the root that `path` names in the file `from`. None if it climbs out.
pub fn resolve(path: &str, from: &str) -> Option<String> {
    // A folder that no site has stands for the root, so that leaving it shows.
    static ROOT: LazyLock<Url> = LazyLock::new(|| Url::parse("https://site.invalid/%00/").expect("a URL"));
    // Owners on Windows type backslashes, which Markdown has encoded.
    let path = decoded(path).replace('\\', "/").replace("//", "/");
    let base = if path.starts_with('/') { ROOT.clone() } else { ROOT.join(&encoded(from)).ok()? };
    let target = base.join(&encoded(path.trim_start_matches('/'))).ok()?;
    Some(decoded(target.path().strip_prefix(ROOT.path())?))
}

/// That of a folder of `content/`, as an owner types it.
pub fn route_of_folder(typed: &str) -> String {
    let folder = typed.trim_start_matches("content/").trim_matches('/');
    if folder.is_empty() { String::new() } else { format!("{folder}/") }
}

/// Of `a/b/`, `a/`.
pub fn parent_of(route: &str) -> &str {
    route.trim_end_matches('/').rfind('/').map_or("", |end| &route[..=end])
}

/// The file that a page at this address is written to. Both are from the root.
pub fn file_at(url: &str) -> String {
    if url.is_empty() || url.ends_with('/') { format!("{url}index.html") } else { url.into() }
}

/// The link by which one file names another. Both paths are from the root.
pub fn relative_path(from: &str, to: &str) -> String {
    let folders = Vec::from_iter(from.split('/'));
    let folders = &folders[..folders.len() - 1];
    let parts = Vec::from_iter(to.split('/'));
    let shared = folders.iter().zip(&parts).take_while(|(ours, theirs)| ours == theirs).count();
    "../".repeat(folders.len() - shared) + &parts[shared..].join("/")
}

/// Chat programs and camera apps take full stops at the end of a link for punctuation, so a blank is 0.
pub fn as_in_a_link(puzzle: &Puzzle) -> String {
    puzzle.text().replace('.', "0")
}

pub fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub fn encoded(path: &str) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');
    utf8_percent_encode(path, ESCAPED).to_string()
}
