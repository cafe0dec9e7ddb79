//! Markdown to HTML, with heading anchors and the computed values. It never passes through Tera.

use std::collections::{HashMap, HashSet};
use std::iter;
use std::ops::Range;

use anyhow::Result;
use pulldown_cmark::{CowStr, Event, HeadingLevel, Parser, Tag, TagEnd, TextMergeWithOffset};

use super::capped::{Capped, MAX_PAGE_BYTES, too_large};
use super::headings::{add_anchors, take_attributes};
use super::placeholders::{Computed, Placeholders};
use crate::files::{DIALECT, Faults};
use crate::site::content::page::Page;

pub struct Body {
    pub html: String,
    /// Whether the page has a top heading of its own.
    pub has_heading: bool,
}

/// `puzzles` has the HTML of each puzzle block, by its offset in the page's text.
pub fn render(
    page: &Page,
    placeholders: &Placeholders,
    mut puzzles: HashMap<usize, String>,
    faults: &mut Faults,
) -> Result<Body> {
    let mut parsed = TextMergeWithOffset::new(Parser::new_ext(page.markdown(), DIALECT).into_offset_iter());
    let with_puzzles = iter::from_fn(|| {
        let (event, range) = parsed.next()?;
        if let Event::Start(Tag::CodeBlock(_)) = event
            && let Some(html) = puzzles.remove(&(page.body + range.start))
        {
            parsed.find(|(event, _)| *event == Event::End(TagEnd::CodeBlock));
            return Some((Event::Html(html.into()), range));
        }
        Some((event, range))
    });
    let mut mistakes = Vec::new();
    let mut events = fill_in(with_puzzles, page, placeholders, &mut mistakes)?;
    let errors = mistakes.into_iter().map(|(offset, mistake)| match mistake {
        Mistake::UnknownName(name) => page.text.error_at(offset, placeholders.why_unknown(&name, page)),
        Mistake::Other(cause) => page.text.error_at(offset, cause),
    });
    faults.add_of_file(&page.text, errors);
    add_anchors(&mut events);
    let has_heading = events.contains(&Event::End(TagEnd::Heading(HeadingLevel::H1)));

    let mut html = Capped::default();
    pulldown_cmark::html::write_html_io(&mut html, events.into_iter())
        .map_err(|_| too_large(&page.text.name))?;
    let mut html = String::from_utf8(html.0)?;
    // A strict content security policy forbids the `style` attribute.
    for cell in ["<th", "<td"] {
        let styled = format!("{cell} style=\"text-align: ");
        if html.contains(&styled) {
            html = html.replace(&styled, &format!("{cell} class=\"align-"));
        }
    }
    Ok(Body { html, has_heading })
}

enum Mistake {
    /// Finding the nearest name is slow, so it waits until this is to be told.
    UnknownName(String),
    Other(String),
}

/// Replaces each `{{ name }}` outside code. A block takes the place of the paragraph that it is.
fn fill_in<'a>(
    parsed: impl Iterator<Item = (Event<'a>, Range<usize>)>,
    page: &Page,
    placeholders: &Placeholders,
    mistakes: &mut Vec<(usize, Mistake)>,
) -> Result<Vec<Event<'a>>> {
    let mut parsed = parsed.peekable();
    let mut events = Vec::new();
    let mut is_in_code = false;
    let mut room = MAX_PAGE_BYTES;
    let mut chosen_ids = HashSet::new();
    let mut is_in_image = false;
    while let Some((mut event, range)) = parsed.next() {
        let mut note = |mistake| mistakes.push((page.body + range.start, mistake));
        if let (Event::Text(text), Some((Event::End(TagEnd::Heading(_)), _))) = (&mut event, parsed.peek()) {
            let typed = &page.text.content[..page.body + range.end];
            if let Err(cause) = take_attributes(text, typed, &mut events, &mut chosen_ids) {
                note(Mistake::Other(cause));
            }
        }
        match &event {
            Event::Start(Tag::CodeBlock(_)) => is_in_code = true,
            Event::End(TagEnd::CodeBlock) => is_in_code = false,
            Event::Start(Tag::Image { .. }) => is_in_image = true,
            Event::End(TagEnd::Image) => is_in_image = false,
            // A wide table scrolls inside this, by keyboard too.
            Event::Start(Tag::Table(_)) => {
                events.push(Event::Html(r#"<div class="table" tabindex="0">"#.into()))
            }
            Event::End(TagEnd::Table) => {
                events.extend([event, Event::Html("</div>".into())]);
                continue;
            }
            Event::Text(text) if !is_in_code && text.contains("{{") => {
                let pieces = placeholders.fill(text, page, |name| note(Mistake::UnknownName(name.into())));
                let is_paragraph = matches!(events.last(), Some(Event::Start(Tag::Paragraph)))
                    && matches!(parsed.peek(), Some((Event::End(TagEnd::Paragraph), _)));
                let stands_alone = is_paragraph && pieces.len() == 1;
                for piece in pieces {
                    room = room.checked_sub(piece.text().len()).ok_or_else(|| too_large(&page.text.name))?;
                    let event = match piece {
                        Computed::Text(text) => Event::Text(text.to_string().into()),
                        // An image's words become an attribute.
                        Computed::LanguageTag(_) if is_in_image => continue,
                        Computed::Inline(html) | Computed::LanguageTag(html) => {
                            Event::InlineHtml(html.to_string().into())
                        }
                        Computed::Block(html) if stands_alone => {
                            events.pop();
                            parsed.next();
                            Event::Html(html.to_string().into())
                        }
                        Computed::Block(_) => {
                            note(Mistake::Other("a table or figure needs a paragraph of its own".into()));
                            continue;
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
