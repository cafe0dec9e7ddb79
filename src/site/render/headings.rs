//! Each heading's anchor: the `{#id}` that ends it, or else one made from its words.

use std::collections::{HashMap, HashSet};

use pulldown_cmark::{CowStr, Event, HeadingLevel, Tag, TagEnd};
use unicode_normalization::char::is_combining_mark;

/// Moves `{#id .class}` from the end of `text`, which was `typed` so, to the heading that is open in
/// `events`. The Markdown reader's own option for this would swallow any braces, as in
/// `## The pair {1, 2}` and `# {{ site.title }}`.
pub fn take_attributes(
    text: &mut CowStr,
    typed: &str,
    events: &mut [Event],
    chosen_ids: &mut HashSet<String>,
) -> Result<(), String> {
    let Some((words, braced)) = text.strip_suffix('}').and_then(|text| text.rsplit_once('{')) else {
        return Ok(());
    };
    let is_escaped = typed.ends_with(&format!("\\{{{braced}}}"));
    // Jekyll's Markdown writes `{: #id}`.
    let names: Vec<&str> = braced.trim_start_matches(':').split_whitespace().collect();
    if !is_escaped
        && !names.is_empty()
        && names.iter().all(|name| is_id_or_class(name))
        && let Some(Event::Start(Tag::Heading { id, classes, .. })) =
            events.iter_mut().rfind(|event| matches!(event, Event::Start(Tag::Heading { .. })))
    {
        for (sign, name) in names.iter().map(|name| name.split_at(1)) {
            if sign == "." {
                classes.push(name.to_owned().into());
            } else if chosen_ids.insert(name.into()) {
                *id = Some(name.to_owned().into());
            } else {
                return Err(format!("two headings have the anchor `#{name}`"));
            }
        }
        *text = words.trim_end().to_owned().into();
    }
    Ok(())
}

fn is_id_or_class(name: &str) -> bool {
    let is_id = name.strip_prefix('#').is_some_and(|id| !id.is_empty());
    let is_class = name.strip_prefix('.').is_some_and(|class| class.starts_with(char::is_alphabetic));
    (is_id || is_class) && name[1..].chars().all(|symbol| is_in_anchors(symbol) || ".:".contains(symbol))
}

/// Gives an id to each heading that has none, and returns the text of the first top heading.
pub fn add_anchors(events: &mut [Event]) -> Option<String> {
    let chosen = events.iter().filter_map(|event| match event {
        Event::Start(Tag::Heading { id: Some(id), .. }) => Some((id.to_string(), 0)),
        _ => None,
    });
    let mut taken = chosen.collect();
    let mut title = None;
    let mut open = None;
    for index in 0..events.len() {
        match (&events[index], &mut open) {
            (Event::Start(Tag::Heading { .. }), _) => open = Some((index, String::new())),
            (Event::Text(text) | Event::Code(text), Some((_, words))) => *words += text,
            (&Event::End(TagEnd::Heading(level)), Some((start, words))) => {
                if let Event::Start(Tag::Heading { id: id @ None, .. }) = &mut events[*start] {
                    *id = Some(unused_anchor(slug(words), &mut taken).into());
                }
                title = title.or((level == HeadingLevel::H1).then(|| words.clone()));
                open = None;
            }
            _ => {}
        }
    }
    title
}

/// `taken` has each anchor so far, with how often it has been repeated.
fn unused_anchor(slug: String, taken: &mut HashMap<String, usize>) -> String {
    let mut anchor = slug.clone();
    while taken.contains_key(&anchor) {
        let repeats = taken.entry(slug.clone()).or_default();
        *repeats += 1;
        anchor = format!("{slug}-{repeats}");
    }
    taken.insert(anchor.clone(), 0);
    anchor
}

/// As GitHub makes them, so that an anchor works in both places.
fn slug(words: &str) -> String {
    let kept = words.trim().to_lowercase().replace(' ', "-").replace(|symbol| !is_in_anchors(symbol), "");
    if kept.is_empty() { "section".into() } else { kept }
}

fn is_in_anchors(symbol: char) -> bool {
    // These are marks too, but only choose how an emoji is drawn.
    let is_selector = ('\u{fe00}'..='\u{fe0f}').contains(&symbol) || symbol == '\u{20e3}';
    symbol.is_alphanumeric() || "-_".contains(symbol) || is_combining_mark(symbol) && !is_selector
}
