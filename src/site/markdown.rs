//! Markdown to HTML, with heading anchors and the computed values. It never passes through Tera.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;
use pulldown_cmark::{CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

use super::content::Page;
use super::placeholders::{Computed, Placeholders};

pub struct Body {
    pub html: String,
    /// The text of the page's own top heading, if it has one.
    pub heading: Option<String>,
}

pub fn render(page: &Page, placeholders: &Placeholders) -> Result<Body> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH;
    let parser = Parser::new_ext(&page.text.content[page.body..], options);
    let mut events = fill_in(TextMergeWithOffset::new(parser.into_offset_iter()), page, placeholders)?;
    let heading = add_anchors(&mut events);

    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    // A strict content security policy forbids the `style` attribute.
    for cell in ["<th", "<td"] {
        let styled = format!("{cell} style=\"text-align: ");
        if html.contains(&styled) {
            html = html.replace(&styled, &format!("{cell} class=\"align-"));
        }
    }
    Ok(Body { html, heading })
}

/// Replaces each `{{ name }}` outside code. A block takes the place of the paragraph that it is.
fn fill_in<'a>(
    parsed: impl Iterator<Item = (Event<'a>, Range<usize>)>,
    page: &Page,
    placeholders: &Placeholders,
) -> Result<Vec<Event<'a>>> {
    let (mut parsed, mut events, mut is_in_code) = (parsed.peekable(), Vec::new(), false);
    while let Some((event, range)) = parsed.next() {
        match &event {
            Event::Start(Tag::CodeBlock(_)) => is_in_code = true,
            Event::End(TagEnd::CodeBlock) => is_in_code = false,
            // A wide table scrolls inside this, by keyboard too.
            Event::Start(Tag::Table(_)) => {
                events.push(Event::Html(r#"<div class="table" tabindex="0">"#.into()))
            }
            Event::End(TagEnd::Table) => {
                events.extend([event, Event::Html("</div>".into())]);
                continue;
            }
            Event::Text(text) if !is_in_code && text.contains("{{") => {
                let fail = |cause| page.text.error_at(page.body + range.start, cause);
                let pieces = placeholders.fill(text).map_err(fail)?;
                let is_paragraph = matches!(events.last(), Some(Event::Start(Tag::Paragraph)))
                    && matches!(parsed.peek(), Some((Event::End(TagEnd::Paragraph), _)));
                let stands_alone = is_paragraph && pieces.len() == 1;
                for piece in pieces {
                    let event = match piece {
                        Computed::Text(text) => Event::Text(text.into()),
                        Computed::Inline(html) => Event::InlineHtml(html.into()),
                        Computed::Block(html) if stands_alone => {
                            events.pop();
                            parsed.next();
                            Event::Html(html.into())
                        }
                        Computed::Block(_) => {
                            return Err(fail("a table or figure needs a paragraph of its own".into()));
                        }
                    };
                    events.push(event);
                }
                continue;
            }
            Event::FootnoteReference(label) => {
                events.push(Event::FootnoteReference(footnote_anchor(label)));
                continue;
            }
            Event::Start(Tag::FootnoteDefinition(label)) => {
                events.push(Event::Start(Tag::FootnoteDefinition(footnote_anchor(label))));
                continue;
            }
            _ => {}
        }
        events.push(event);
    }
    Ok(events)
}

/// No heading's anchor has a colon. Labels match whatever their case, and an id has no spaces.
fn footnote_anchor(label: &str) -> CowStr<'static> {
    format!("note:{}", label.to_lowercase().replace([' ', '%'], "_")).into()
}

/// Gives each heading an id made from its words, and returns the text of the first top heading.
fn add_anchors(events: &mut [Event]) -> Option<String> {
    let (mut taken, mut title, mut open) = (HashMap::new(), None, None);
    for index in 0..events.len() {
        match (&events[index], &mut open) {
            (Event::Start(Tag::Heading { .. }), _) => open = Some((index, String::new())),
            (Event::Text(text) | Event::Code(text), Some((_, words))) => *words += text,
            (&Event::End(TagEnd::Heading(level)), Some((start, words))) => {
                let anchor = unused_anchor(slug(words), &mut taken);
                if let Event::Start(Tag::Heading { id, .. }) = &mut events[*start] {
                    *id = Some(anchor.into());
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
    let kept = words.trim().to_lowercase().replace(' ', "-");
    let is_accent = |symbol| ('\u{300}'..='\u{36f}').contains(&symbol);
    let kept = kept.replace(
        |symbol: char| !(symbol.is_alphanumeric() || is_accent(symbol) || "-_".contains(symbol)),
        "",
    );
    if kept.is_empty() { "section".into() } else { kept }
}
