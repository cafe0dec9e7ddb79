//! What a page's Markdown says of it before it is rendered: its heading and its opening words.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use unicode_normalization::char::is_combining_mark;

use crate::files::DIALECT;

/// In characters, where the page does not mark the end of its summary.
const LONGEST_SUMMARY: usize = 280;

/// The words of the first top heading, with any placeholders as they were typed.
pub fn heading(markdown: &str) -> Option<String> {
    let mut events = Parser::new_ext(markdown, DIALECT);
    events.find(|event| matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })))?;
    let words = words_until(TagEnd::Heading(HeadingLevel::H1), &mut events);
    Some(split_attributes(&words).map_or(&*words, |(words, _)| words).trim().into())
}

/// The paragraphs before `<!--more-->`, or else the start of the first one. `fill` fills in placeholders.
pub fn summary(markdown: &str, fill: impl Fn(&str) -> String) -> String {
    let has_comments = markdown.contains("<!--");
    let mut paragraphs = Vec::new();
    let mut events = Parser::new_ext(markdown, DIALECT);
    while let Some(event) = events.next().filter(|_| has_comments || paragraphs.is_empty()) {
        match event {
            Event::Html(html) if is_end_of_summary(&html) => return paragraphs.join(" "),
            // What a reader has to open may be a spoiler.
            Event::Html(html) if html.contains("<details") => break,
            Event::Start(Tag::FootnoteDefinition(_)) => {
                _ = words_until(TagEnd::FootnoteDefinition, &mut events)
            }
            Event::Start(Tag::Paragraph) => {
                let mut is_cut = false;
                let mut uncut = events.by_ref().take_while(|event| {
                    is_cut = matches!(event, Event::InlineHtml(html) if is_end_of_summary(html));
                    !is_cut
                });
                let words = fill(&words_until(TagEnd::Paragraph, &mut uncut));
                paragraphs.extend(Some(words.trim().to_owned()).filter(|words| !words.is_empty()));
                if is_cut {
                    return paragraphs.join(" ");
                }
            }
            _ => {}
        }
    }
    paragraphs.first().map(|first| shortened(first)).unwrap_or_default()
}

fn is_end_of_summary(html: &str) -> bool {
    html.replace(char::is_whitespace, "") == "<!--more-->"
}

fn words_until<'a>(end: TagEnd, events: &mut impl Iterator<Item = Event<'a>>) -> String {
    let mut words = String::new();
    let mut is_in_image = false;
    for event in events.take_while(|event| *event != Event::End(end)) {
        match event {
            Event::Start(Tag::Image { .. }) => is_in_image = true,
            Event::End(TagEnd::Image) => is_in_image = false,
            Event::Text(text) | Event::Code(text) if !is_in_image => words += &text,
            Event::SoftBreak | Event::HardBreak => words.push(' '),
            _ => {}
        }
    }
    words
}

fn shortened(words: &str) -> String {
    let Some((end, _)) = words.char_indices().nth(LONGEST_SUMMARY) else { return words.into() };
    let whole_words = words[..end].rsplit_once(' ').map_or(&words[..end], |(before, _)| before);
    format!("{}…", whole_words.trim_end_matches([',', ';', ':', '.']))
}

/// A heading's words, and what is between the braces of the `{#id .class}` that ends it. The Markdown reader's
/// own option for this would swallow any braces, as in `## The pair {1, 2}` and `# {{ site.title }}`.
pub fn split_attributes(text: &str) -> Option<(&str, &str)> {
    let (words, braced) = text.strip_suffix('}')?.rsplit_once('{')?;
    let mut names = attribute_names(braced).peekable();
    (names.peek().is_some() && names.all(is_id_or_class)).then_some((words, braced))
}

pub fn attribute_names(braced: &str) -> impl Iterator<Item = &str> {
    // Jekyll's Markdown writes `{: #id}`.
    braced.trim_start_matches(':').split_whitespace()
}

fn is_id_or_class(name: &str) -> bool {
    let is_id = name.strip_prefix('#').is_some_and(|id| !id.is_empty());
    let is_class = name.strip_prefix('.').is_some_and(|class| class.starts_with(char::is_alphabetic));
    (is_id || is_class) && name[1..].chars().all(|symbol| is_in_anchors(symbol) || ".:".contains(symbol))
}

pub fn is_in_anchors(symbol: char) -> bool {
    // These are marks too, but only choose how an emoji is drawn.
    let is_selector = ('\u{fe00}'..='\u{fe0f}').contains(&symbol) || symbol == '\u{20e3}';
    symbol.is_alphanumeric() || "-_".contains(symbol) || is_combining_mark(symbol) && !is_selector
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_is_the_first_words_that_a_reader_sees() {
        for (markdown, wanted) in [
            (
                "# Title\n\n![A view](a.jpg)\n\nOne *two*\n`three`.[^a]\n\nMore.\n\n[^a]: Note.",
                "One two three.",
            ),
            ("One.\n\nTwo.\n\n<!-- more -->\n\nThree.", "One. Two."),
            ("One. <!--more--> Two.", "One."),
            ("<!-- private -->\n\nOne <!-- private -->two.\n\nThree.", "One two."),
            ("```puzzle\n1\n```\n\n<details><summary>Key</summary>\n\nA spoiler.\n\n</details>", ""),
        ] {
            assert_eq!(summary(markdown, str::to_owned), wanted);
        }
        assert_eq!(summary(&"très, ".repeat(99), str::to_owned), format!("{}très…", "très, ".repeat(45)));
    }

    #[test]
    fn a_heading_loses_only_its_attributes() {
        assert_eq!(heading("## No\n# The *pair* {1, 2}\n# No").unwrap(), "The pair {1, 2}");
        assert_eq!(heading("# Us {#team}").unwrap(), "Us");
    }
}
