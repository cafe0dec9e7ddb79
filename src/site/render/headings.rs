//! Each heading's anchor: the `{#id}` that ends it, or else one made from its words.

use std::collections::{HashMap, HashSet};

use pulldown_cmark::{CowStr, Event, Tag, TagEnd};

use crate::site::content::outline::{attribute_names, is_in_anchors, split_attributes};

/// Moves `{#id .class}` from the end of `text`, which was `typed` so, to the heading that is open in
/// `events`.
pub fn take_attributes(
    text: &mut CowStr,
    typed: &str,
    events: &mut [Event],
    chosen_ids: &mut HashSet<String>,
) -> Result<(), String> {
    let Some((words, braced)) = split_attributes(text) else {
        return Ok(());
    };
    let is_escaped = typed.ends_with(&format!("\\{{{braced}}}"));
    if !is_escaped
        && let Some(Event::Start(Tag::Heading { id, classes, .. })) =
            events.iter_mut().rfind(|event| matches!(event, Event::Start(Tag::Heading { .. })))
    {
        for (sign, name) in attribute_names(braced).map(|name| name.split_at(1)) {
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

/// Gives an id to each heading that has none.
pub fn add_anchors(events: &mut [Event]) {
    let chosen = events.iter().filter_map(|event| match event {
        Event::Start(Tag::Heading { id: Some(id), .. }) => Some((id.to_string(), 0)),
        _ => None,
    });
    let mut taken = chosen.collect();
    let mut open = None;
    for index in 0..events.len() {
        match (&events[index], &mut open) {
            (Event::Start(Tag::Heading { .. }), _) => open = Some((index, String::new())),
            (Event::Text(text) | Event::Code(text), Some((_, words))) => *words += text,
            (Event::End(TagEnd::Heading(_)), Some((start, words))) => {
                if let Event::Start(Tag::Heading { id: id @ None, .. }) = &mut events[*start] {
                    *id = Some(unused_anchor(slug(words), &mut taken).into());
                }
                open = None;
            }
            _ => {}
        }
    }
}

/// `taken` has each anchor so far, with how often it has been repeated.
pub fn unused_anchor(slug: String, taken: &mut HashMap<String, usize>) -> String {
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
pub fn slug(words: &str) -> String {
    let kept = words.trim().to_lowercase().replace(' ', "-").replace(|symbol| !is_in_anchors(symbol), "");
    if kept.is_empty() { "section".into() } else { kept }
}
