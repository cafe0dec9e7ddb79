//! Where a page is published, if not where its file's name says, and the old addresses that lead to it.
//! The rules are Hugo's, and in a `_posts` folder Jekyll's, so that a blog keeps its addresses.

use anyhow::{Result, bail, ensure};
use serde_json::Value;
use unicode_normalization::char::is_combining_mark;

use super::built_in;
use super::dates::split_dated_name;
use super::front::{as_typed, items};
use super::page::Page;
use crate::files::{Faults, nearest};
use crate::settings::Settings;
use crate::site::urls::{decoded, is_external, parent_of};

const ADDRESS_KEYS: [&str; 3] = ["url", "permalink", "path"];
const SLUG_KEYS: [&str; 1] = ["slug"];
const ALIAS_KEYS: [&str; 2] = ["aliases", "redirect_from"];

const JEKYLL_FOLDER: &str = "_posts/";
/// Jekyll's names for patterns. The first is its default.
const STYLES: [(&str, &str); 3] = [
    ("date", "/:categories/:year/:month/:day/:title.html"),
    ("pretty", "/:categories/:year/:month/:day/:title/"),
    ("none", "/:categories/:title.html"),
];
/// What file systems allow.
const LONGEST_NAME: usize = 255;

/// Those that would move a page or give it a second address.
pub(super) fn keys() -> impl Iterator<Item = &'static str> {
    ADDRESS_KEYS.into_iter().chain(SLUG_KEYS).chain(ALIAS_KEYS)
}

pub(super) fn is_key(key: &str) -> bool {
    keys().any(|each| each == key)
}

/// An address that leads to the page.
pub struct Alias {
    /// From the site's root.
    pub url: String,
    /// The one in the front matter that lists it.
    pub key: &'static str,
}

/// Gives the page its `url` and its `aliases`.
pub(super) fn place(page: &mut Page, settings: &Settings, faults: &mut Faults) {
    if let Some(url) = faults.keep(chosen_url(page, settings)).flatten() {
        page.url = url;
    }
    let given = ALIAS_KEYS.into_iter().filter_map(|key| page.front.first_of(&[key]));
    let mut aliases: Vec<Alias> = Vec::new();
    for (key, typed) in
        given.flat_map(|(key, value)| items(value).iter().map(move |each| (key, as_typed(each))))
    {
        // Hugo's start from the page's folder, unless they start with a slash.
        let start = if key == "aliases" && !typed.starts_with('/') { parent_of(&page.route) } else { "" };
        let url = url_from(&typed, start, page.folder()).map_err(|cause| page.text.error_at_key(key, cause));
        aliases.extend(faults.keep(url).filter(|url| *url != page.url).map(|url| Alias { url, key }));
    }
    aliases.sort_by(|a, b| a.url.cmp(&b.url));
    aliases.dedup_by(|a, b| a.url.eq_ignore_ascii_case(&b.url));
    page.aliases = aliases;
}

fn chosen_url(page: &Page, settings: &Settings) -> Result<Option<String>> {
    let in_front_matter = |key, url: Result<String>| {
        let url = url.map_err(|cause| page.text.error_at_key(key, cause))?;
        let cause =
            format!("the site links to this page at /{}, so it cannot move; remove `{key}`", page.url);
        ensure!(url == page.url || !built_in::has_route(&page.route), page.text.error_at_key(key, cause));
        Ok(Some(url))
    };
    if let Some((key, typed)) = page.front.first_of(&ADDRESS_KEYS) {
        return in_front_matter(key, url_by_pattern(&as_typed(typed), page));
    }
    if page.may_be_a_post() {
        if let Some((_, pattern)) = settings.permalinks.iter().rfind(|(folder, _)| page.is_inside(folder)) {
            let url = url_by_pattern(pattern.get_ref(), page);
            return url.map(Some).map_err(|cause| settings.text.error_at(pattern.span().start, cause));
        }
        if above_jekyll_folder(&page.route).is_some() {
            return url_by_pattern(STYLES[0].0, page).map(Some).map_err(|cause| page.text.error_at(0, cause));
        }
    }
    match slug_of(page).filter(|slug| slug != page.file_name() && !page.is_hugos_index()) {
        Some(slug) => {
            let name = for_address(&slug);
            let cause = format!("`{slug}` has no letter or digit to make an address of");
            ensure!(name.contains(char::is_alphanumeric), page.text.error_at_key("slug", cause));
            in_front_matter("slug", url_from(&format!("{name}/"), parent_of(&page.route), page.folder()))
        }
        None => Ok(None),
    }
}

fn slug_of(page: &Page) -> Option<String> {
    page.front.first_of(&SLUG_KEYS).map(|(_, slug)| as_typed(slug).trim().trim_matches('/').into())
}

/// The folders above `_posts/`, if the path is in one.
pub(super) fn above_jekyll_folder(path: &str) -> Option<&str> {
    let mut starts = path.match_indices(JEKYLL_FOLDER).map(|(at, _)| &path[..at]);
    starts.find(|above| above.is_empty() || above.ends_with('/'))
}

/// Fills in each `:name`.
fn url_by_pattern(pattern: &str, page: &Page) -> Result<String> {
    let pattern = STYLES.iter().find(|(name, _)| *name == pattern).map_or(pattern, |(_, style)| style);
    ensure!(!is_external(pattern), "`{pattern}` is a whole address; give only its path on this site");
    let values = values_of(page);
    let mut chunks = pattern.split(':');
    let mut path = chunks.next().unwrap_or_default().to_owned();
    for chunk in chunks {
        let end = chunk.find(|symbol: char| !symbol.is_ascii_lowercase() && symbol != '_');
        let (name, rest) = chunk.split_at(end.unwrap_or(chunk.len()));
        match values.iter().find(|(known, _)| *known == name) {
            Some((_, Some(value))) => path.extend([value, rest]),
            Some((_, None)) => bail!("`:{name}` needs the page to have a `date`"),
            None => {
                bail!("an address has no `:{name}`{}", nearest(name, values.iter().map(|(name, _)| *name)))
            }
        }
    }
    // A value may be empty, and two slashes would start a whole address.
    url_from(path.trim_start_matches('/'), "", page.folder())
}

fn values_of(page: &Page) -> Vec<(&'static str, Option<String>)> {
    let of_date = |form| page.dates.published.map(|date| date.day().strftime(form).to_string());
    let jekyll_folders = above_jekyll_folder(page.path_in_language());
    let dated_name = split_dated_name(page.file_name()).map(|(_, rest)| rest.to_owned());
    let title = page.front.title.as_deref().unwrap_or(page.name());
    let slug = slug_of(page).or(dated_name).unwrap_or_else(|| title.into());
    // Jekyll's `:title` is the file's name, with its capitals.
    let title = match jekyll_folders {
        Some(_) => Vec::from_iter(slug.split_whitespace()).join("-"),
        None => for_address(title),
    };
    vec![
        ("year", of_date("%Y")),
        ("short_year", of_date("%y")),
        ("month", of_date("%m")),
        ("i_month", of_date("%-m")),
        ("day", of_date("%d")),
        ("i_day", of_date("%-d")),
        ("slug", Some(for_address(&slug))),
        ("title", Some(title)),
        ("filename", Some(for_address(page.file_name()))),
        ("section", page.route.split('/').next().map(for_address)),
        ("categories", Some(categories(page, jekyll_folders.unwrap_or_default()).join("/"))),
        ("output_ext", Some(".html".into())),
    ]
}

/// As Jekyll has them: the folders above `_posts/`, and then those of the front matter, once each.
fn categories(page: &Page, folders: &str) -> Vec<String> {
    let mut names = Vec::from_iter(folders.split_terminator('/').map(String::from));
    match page.front.first_of(&["categories"]) {
        Some((_, Value::String(words))) => names.extend(words.split_whitespace().map(String::from)),
        Some((_, given)) => names.extend(items(given).iter().map(as_typed)),
        None => {}
    }
    names.extend(page.front.first_of(&["category"]).map(|(_, name)| as_typed(name)));
    let mut distinct = Vec::new();
    for name in names.iter().map(|name| name.to_lowercase()) {
        if !distinct.contains(&name) {
            distinct.push(name);
        }
    }
    distinct
}

/// As Hugo does it: in lower case, with no punctuation, and with a hyphen for spaces that have none beside them.
fn for_address(words: &str) -> String {
    let is_dropped =
        |symbol: char| !(symbol.is_alphanumeric() || is_combining_mark(symbol) || "-/._+~@".contains(symbol));
    let mut address = String::new();
    for word in words.to_lowercase().split_whitespace().map(|word| word.replace(is_dropped, "")) {
        if !(address.is_empty() || address.ends_with('-') || word.is_empty() || word.starts_with('-')) {
            address.push('-');
        }
        address += &word;
    }
    address
}

/// The address, from the site's root, of a path that begins at the folder `start` of the language that has
/// `folder`. It ends in a slash, unless it names an HTML file.
fn url_from(typed: &str, start: &str, folder: &str) -> Result<String> {
    ensure!(!is_external(typed), "`{typed}` is a whole address; give only its path on this site");
    let path = format!("{start}{}", decoded(typed.trim()));
    let mut names = Vec::new();
    for name in path.split('/').filter(|name| !["", "."].contains(name)) {
        if name == ".." {
            ensure!(names.pop().is_some(), "`{typed}` leads out of the site");
            continue;
        }
        if let Some(sign) = name.chars().find(|&sign| sign.is_control() || "?#\\:*\"<>|".contains(sign)) {
            bail!("a static host cannot serve an address with {sign:?} in it, as `{typed}` has");
        }
        ensure!(
            !name.starts_with('.'),
            "`{typed}` would be a hidden file, since a part of it starts with a dot"
        );
        ensure!(name.len() <= LONGEST_NAME, "a part of an address has a limit of {LONGEST_NAME} bytes");
        names.push(name);
    }
    names.pop_if(|last| *last == "index.html");
    let is_file = !path.ends_with('/')
        && names.last().is_some_and(|last| last.ends_with(".html") || last.ends_with(".htm"));
    let url = names.join("/") + if is_file || names.is_empty() { "" } else { "/" };
    Ok(format!("{folder}{}", url.strip_prefix(folder).unwrap_or(&url)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_stays_in_the_site_and_in_its_language() {
        for (typed, start, folder, url) in [
            ("/a/b", "", "", "a/b/"),
            ("a//b/index.html", "", "", "a/b/"),
            ("/caf%C3%A9.html", "", "", "café.html"),
            ("../old.php", "blog/2020/", "", "blog/old.php/"),
            ("/a/", "", "fr/", "fr/a/"),
            ("/fr/a/", "", "fr/", "fr/a/"),
        ] {
            assert_eq!(url_from(typed, start, folder).unwrap(), url);
        }
        let too_long = "a".repeat(256);
        for typed in
            ["../a", "/%2e%2e/a", "/?p=12", "/a#b", "a\\b", "/.git/a", "https://example.org/a", &too_long]
        {
            assert!(url_from(typed, "", "").is_err(), "{typed}");
        }
    }

    #[test]
    fn words_become_an_address_as_in_hugo() {
        assert_eq!(for_address("What’s new in 2.0 – Été?"), "whats-new-in-2.0-été");
        assert_eq!(for_address("A - b -- c--d (e)"), "a-b--c--d-e");
    }
}
