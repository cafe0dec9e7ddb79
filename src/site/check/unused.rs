//! The owner's wording, templates, scripts and styles that nothing uses. Each is a slip, or can be deleted.

use std::collections::HashSet;

use super::built::Built;
use crate::files::{Text, embedded_under};
use crate::site::content::mentions::{Finder, may_name_files};
use crate::site::content::plain_file::is_html;

const CODE_ENDINGS: [&str; 4] = [".css", ".js", ".mjs", ".wasm"];

pub fn remarks(built: &Built) -> Vec<String> {
    let (templates, unused_templates) = templates_by_use(built);
    let unknown_keys = built.editions.iter().flat_map(|edition| &edition.words.strings.unknown_keys);
    let keys = unknown_keys.filter(|(key, _)| !templates.iter().any(|text| has_name(&text.content, key)));
    let files = unused_templates.iter().map(|text| text.name.clone()).chain(unused_code(built));
    let about_files = files.map(|name| format!("{name}: nothing uses this file; you can delete it"));
    keys.map(|(_, remark)| remark.clone()).chain(about_files).chain(unused_permalinks(built)).collect()
}

/// A slip in a folder's name there would move all its posts.
fn unused_permalinks(built: &Built) -> impl Iterator<Item = String> {
    let pages = || built.editions.iter().flat_map(|edition| &edition.content.pages);
    let unused = built
        .settings
        .permalinks
        .iter()
        .filter(move |(folder, _)| !pages().any(|page| page.is_a_post() && page.is_inside(folder)));
    unused.map(|(folder, pattern)| {
        let cause = format!("there is no post in the folder `{folder}`, so nothing uses this pattern");
        built.settings.text.error_at(pattern.span().start, cause).to_string()
    })
}

/// Those that are used, and the rest. A template is used if it has a built-in name, or if a page or a used
/// template names it or one of its components.
fn templates_by_use<'a>(built: &Built<'a>) -> (Vec<&'a Text>, Vec<&'a Text>) {
    let pages = built.editions.iter().flat_map(|edition| &edition.content.pages);
    let of_pages: HashSet<&str> = pages.map(|page| page.template()).collect();
    let is_a_start =
        |name: &String| !built.templates.added.contains(name) || of_pages.contains(name.as_str());
    let (mut used, mut unused): (Vec<_>, Vec<_>) =
        built.templates.texts.iter().partition(|(name, _)| is_a_start(name));
    let mut searched = 0;
    while let Some(&(_, user)) = used.get(searched) {
        let is_named = |name: &str| has_name(&user.content, name);
        used.extend(
            unused.extract_if(.., |(name, text)| is_named(name) || components_of(text).any(is_named)),
        );
        searched += 1;
    }
    let texts = |templates: Vec<(_, &'a Text)>| templates.into_iter().map(|(_, text)| text).collect();
    (texts(used), texts(unused))
}

fn components_of(template: &Text) -> impl Iterator<Item = &str> {
    let statements = template.content.split("{%").map(|statement| statement.trim_start_matches(['-', ' ']));
    statements.filter_map(|statement| Some(statement.strip_prefix("component ")?.split_once('(')?.0.trim()))
}

/// Whether it has the name whole, and not as part of a longer one.
fn has_name(template: &str, name: &str) -> bool {
    let is_in_names = |symbol: char| symbol.is_alphanumeric() || "_-/".contains(symbol);
    template.match_indices(name).any(|(at, _)| {
        !template[..at].ends_with(is_in_names) && !template[at + name.len()..].starts_with(is_in_names)
    })
}

/// The names of the added scripts and styles that no page leads to. Only those in the assets folder count,
/// since its changing name keeps other sites from linking to them.
fn unused_code(built: &Built) -> Vec<String> {
    let built_in = embedded_under("static");
    let is_added_code = |path: &str| {
        path.strip_prefix(&built.assets.folder).is_some_and(|inner| {
            CODE_ENDINGS.iter().any(|ending| inner.ends_with(ending))
                && !built_in.contains_key(&format!("assets/{inner}"))
        })
    };
    let own = built.own_files();
    let mut unused = Vec::from_iter(own.keys().map(String::as_str).filter(|path| is_added_code(path)));
    let finder = Finder::new(unused.iter().copied(), built.settings.base_url.as_ref());
    let is_a_start = |path: &&str| is_html(path) || (own.contains_key(*path) && !is_added_code(path));
    let mut to_search = Vec::from_iter(built.output.files().map(|(path, _)| path).filter(is_a_start));
    while let Some(path) = to_search.pop().filter(|_| !unused.is_empty()) {
        let Some(bytes) = built.output.get(path).filter(|_| may_name_files(path)) else { continue };
        let named = finder.in_text(&String::from_utf8_lossy(bytes), path);
        to_search.extend(unused.extract_if(.., |path| named.contains(path)));
    }
    unused.into_iter().map(|path| own[path].name()).collect()
}
