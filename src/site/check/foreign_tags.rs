//! Finds the Liquid tags and shortcodes of Jekyll, Hugo and Zola, which a reader would see as text.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use crate::engine::Game;
use crate::files::{DIALECT, Faults, Text};
use crate::site::content::level_pages::LEVEL_FAMILY;
use crate::site::content::page::Page;

/// Within these, braces are an example or a program's.
const VERBATIM: [(&str, &str); 9] = [
    ("<!--", "-->"),
    ("<code", "</code"),
    ("<kbd", "</kbd"),
    ("<pre", "</pre"),
    ("<samp", "</samp"),
    ("<script", "</script"),
    ("<style", "</style"),
    ("<template", "</template"),
    ("<textarea", "</textarea"),
];
const LONGEST_TAG: usize = 2000;
const MOST_CHARACTERS_SHOWN: usize = 50;

pub fn in_markdown(page: &Page, faults: &mut Faults) {
    let (text, body) = (&page.text, page.body);
    let markdown = page.markdown();
    if !markdown.contains("{{") && !markdown.contains("{%") {
        return;
    }
    let mut prose = markdown.to_owned();
    let mut html = Vec::<Range<usize>>::new();
    for (event, range) in Parser::new_ext(markdown, DIALECT).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(_)) | Event::Code(_) => {
                prose.replace_range(range.clone(), &" ".repeat(range.len()));
            }
            Event::Html(_) | Event::InlineHtml(_) => html.push(range),
            _ => {}
        }
    }
    let is_in_html =
        |at| html.get(html.partition_point(|range| range.end <= at)).is_some_and(|range| range.contains(&at));
    let cause = |(at, tag): (usize, &str)| {
        if !is_a_placeholder(tag, page) {
            return Some((at, foreign(tag)));
        }
        let cause = || format!("`{}` is not filled in within HTML, so it would be shown as text", shown(tag));
        is_in_html(at).then(|| (at, cause()))
    };
    report(text, body, tags(&prose).into_iter().filter_map(cause).collect(), faults);
}

/// For an HTML page that has front matter, which another generator would have run as a template.
pub fn in_html(text: &Text, body: usize, faults: &mut Faults) {
    report(
        text,
        body,
        tags(&text.content[body..]).into_iter().map(|(at, tag)| (at, foreign(tag))).collect(),
        faults,
    );
}

fn report(text: &Text, body: usize, causes: Vec<(usize, String)>, faults: &mut Faults) {
    faults.add_of_file(text, causes.into_iter().map(|(at, cause)| text.error_at(body + at, cause)));
}

fn is_a_placeholder(tag: &str, page: &Page) -> bool {
    let name = tag[2..].trim_start().split_once('.');
    name.is_some_and(|(family, _)| {
        family == "site" || (family == LEVEL_FAMILY && page.level.is_some()) || Game::named(family).is_some()
    })
}

fn foreign(tag: &str) -> String {
    format!(
        "`{}` would be shown as text, since Liquid tags and shortcodes are not run; rewrite it, or write it as `code`",
        shown(tag)
    )
}

fn shown(tag: &str) -> String {
    let start: String = tag.lines().next().unwrap_or_default().chars().take(MOST_CHARACTERS_SHOWN).collect();
    if start == tag { start } else { start + "…" }
}

/// Each with its offset.
fn tags(text: &str) -> Vec<(usize, &str)> {
    let lower_case = text.to_ascii_lowercase();
    let mut tags = Vec::new();
    let mut passed = 0;
    for (at, _) in text.match_indices(['<', '{']) {
        let is_escaped = text[..at].ends_with('\\') || text[..at].ends_with("\\{");
        if at < passed || is_escaped {
            continue;
        }
        let rest = &lower_case[at..];
        let opens = |opening: &str| {
            rest.strip_prefix(opening)
                .is_some_and(|after| opening == "<!--" || after.starts_with([' ', '\n', '\t', '>']))
        };
        if let Some((_, closing)) = VERBATIM.iter().find(|(opening, _)| opens(opening)) {
            passed = at + rest.find(closing).unwrap_or(rest.len());
        } else if let Some(tag) = tag_at_start(&text[at..]) {
            tags.push((at, tag));
            passed = at + tag.len();
        }
    }
    tags
}

fn tag_at_start(text: &str) -> Option<&str> {
    let text = &text[..text.floor_char_boundary(LONGEST_TAG)];
    let (closing, is_a_statement) = match text.get(..2)? {
        "{%" => ("%}", true),
        "{{" => ("}}", false),
        _ => return None,
    };
    let (inside, _) = text[2..].split_once(closing)?;
    let words = inside.trim_start_matches('-').trim();
    let is_a_tag = if is_a_statement {
        words.starts_with(|first: char| first.is_ascii_alphabetic())
    } else {
        is_an_expression(words)
    };
    is_a_tag.then(|| &text[..inside.len() + 4])
}

/// Hugo's `< name >` and `% name %`, Zola's `name()`, and Liquid's `a.b` or `a | b`. A bare word or a set
/// of digits in double braces is only text.
fn is_an_expression(words: &str) -> bool {
    let is_in_a_name = |symbol: char| symbol.is_ascii_alphanumeric() || "_-".contains(symbol);
    let starts_a_name = |text: &str| text.starts_with(|first: char| first.is_ascii_alphabetic());
    let after_name = words.trim_start_matches(is_in_a_name);
    let is_filtered = words.split_once('|').is_some_and(|(_, filter)| starts_a_name(filter.trim_start()));
    words.starts_with(['<', '%'])
        || words == "content"
        || after_name.strip_prefix('.').is_some_and(starts_a_name)
        || (starts_a_name(words) && after_name.starts_with(['(', '[']))
        || (is_filtered && (starts_a_name(words) || words.starts_with(['"', '\''])))
}
