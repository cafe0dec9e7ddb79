//! Reads a Markdown page, and refuses what a book cannot set.

use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use serde_json::Value;

use super::{Block, Kind, Prose};
use crate::files::{DIALECT, Faults, FrontMatter, Text};
use crate::print::face::Style;
use crate::print::fonts::Fonts;
use crate::print::styled::{Look, Styled};

/// Some 300 pages of A4.
const MOST_BYTES: u64 = 1 << 20;
const MOST_DEPTH: usize = 6;

impl Prose {
    pub fn open(path: &Path, fonts: &Fonts) -> Result<Self> {
        let text = Text::open(path, MOST_BYTES)?.ungarbled()?;
        let front_matter = FrontMatter::of(&text)?;
        let stated_title = stated_title(&front_matter, fonts)?;
        let mut reader = Reader::new(&text.content, fonts);
        let body = front_matter.body;
        // What only a site's pages may have is recognised, so that it is refused and not printed as it was typed.
        for (event, range) in Parser::new_ext(&text.content[body..], DIALECT).into_offset_iter() {
            reader.take(event, body + range.start..body + range.end);
        }
        let Reader { mut blocks, refusals, .. } = reader;
        Faults::gather(|faults| {
            faults
                .add_of_file(&text, refusals.into_iter().map(|(offset, cause)| text.error_at(offset, cause)));
            Ok(())
        })?;
        // As on the site, a page's own top heading takes the place of its `title`.
        let opens_with_title = blocks.first().is_some_and(|block| match block.kind {
            Kind::Heading(level) => block.depth == 0 && (level == 1 || stated_title.is_none()),
            _ => false,
        });
        let title = if opens_with_title { Some(blocks.remove(0).text) } else { stated_title };
        ensure!(title.is_some() || !blocks.is_empty(), "{}: has no text to print", text.name);
        Ok(Self { name: text.name.clone(), title, blocks })
    }
}

fn stated_title(front_matter: &FrontMatter, fonts: &Fonts) -> Result<Option<Styled>> {
    let title = match front_matter.values()?.remove("title") {
        None | Some(Value::Null) => return Ok(None),
        Some(Value::String(title)) => title,
        Some(Value::Number(title)) => title.to_string(),
        Some(_) => return Err(front_matter.error_at_key("title", "expected text in \"quotes\"")),
    };
    fonts.check(&title).map_err(|missing| front_matter.error_at_key("title", missing))?;
    Ok(Some(Styled::new(&title, Style::Heading)).filter(|title| !title.plain().is_empty()))
}

struct Reader<'a> {
    source: &'a str,
    fonts: &'a Fonts,
    blocks: Vec<Block>,
    /// Each with where it is in the source.
    refusals: Vec<(usize, String)>,
    /// Where the last thing that was refused whole ends.
    refused_until: usize,
    kind: Kind,
    text: Styled,
    markers: Vec<(usize, String)>,
    /// The lists and quotations that are open, with the next number of a list that has numbers.
    containers: Vec<Option<u64>>,
    emphases: usize,
    strongs: usize,
    /// The address of the link that is open, and where its words start in `text`.
    link: Option<(String, usize)>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a str, fonts: &'a Fonts) -> Self {
        Self {
            source,
            fonts,
            blocks: Vec::new(),
            refusals: Vec::new(),
            refused_until: 0,
            kind: Kind::TightItem,
            text: Styled::default(),
            markers: Vec::new(),
            containers: Vec::new(),
            emphases: 0,
            strongs: 0,
            link: None,
        }
    }

    fn take(&mut self, event: Event, range: Range<usize>) {
        if range.start < self.refused_until {
            return;
        }
        if let Some(cause) = self.why_refused(&event, range.clone()) {
            self.refusals.push((range.start, cause.into()));
            self.refused_until = range.end;
            return;
        }
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag, range.start),
            Event::Text(text) | Event::Code(text) => self.write(&text, range.start),
            Event::SoftBreak => self.write(" ", range.start),
            Event::HardBreak => self.text.break_line(),
            Event::Rule => {
                self.begin_block(Kind::Rule);
                self.begin_block(Kind::TightItem);
            }
            // Only comments come this far.
            _ => {}
        }
    }

    fn why_refused(&self, event: &Event, range: Range<usize>) -> Option<&'static str> {
        let typed = &self.source[range.clone()];
        Some(match event {
            Event::Start(Tag::Table(_)) => "a book's page cannot have a table; write it as a list",
            Event::Start(Tag::Image { .. }) => "a book's page cannot have an image; take it out",
            Event::Start(Tag::CodeBlock(_)) => {
                "a book's page cannot have a block of code or a puzzle; for text, take out its indent or its ``` lines"
            }
            Event::Start(Tag::Strikethrough) => {
                "a book's page cannot have struck-out text; write \\~ for a tilde"
            }
            Event::Start(Tag::FootnoteDefinition(_)) | Event::FootnoteReference(_) => {
                "a book's page cannot have a footnote; put it in the text"
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) if !is_only_comments(typed) => {
                "a book's page cannot have HTML; end a line with \\ to break it, or write \\< for the sign itself"
            }
            Event::Start(Tag::List(_) | Tag::BlockQuote(_)) if self.containers.len() >= MOST_DEPTH => {
                "lists and quotations nest too deeply here for a book's page"
            }
            Event::Text(_)
                if typed
                    .match_indices("{{")
                    .any(|(at, _)| !self.source[..range.start + at].ends_with('\\')) =>
            {
                "a placeholder is filled in only on the site; write out its value, or put \\ before it"
            }
            _ => return None,
        })
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Paragraph => self.begin_block(Kind::Paragraph),
            Tag::Heading { level, .. } => self.begin_block(Kind::Heading(level as usize)),
            Tag::List(first_number) => self.open_container(first_number),
            Tag::BlockQuote(_) => self.open_container(None),
            Tag::Item => {
                let number = self.containers.last_mut().and_then(Option::as_mut);
                let number = number.map(|number| std::mem::replace(number, *number + 1));
                let marker = number.map_or("•".into(), |number| format!("{number}."));
                self.markers.push((self.containers.len(), marker));
            }
            Tag::Emphasis => self.emphases += 1,
            Tag::Strong => self.strongs += 1,
            Tag::Link { dest_url, .. } => self.link = Some((dest_url.into_string(), self.text.plain().len())),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd, offset: usize) {
        match tag {
            TagEnd::Paragraph | TagEnd::Heading(_) => self.begin_block(Kind::TightItem),
            TagEnd::Item => {
                self.begin_block(Kind::TightItem);
                // An empty item still has its number.
                if !self.markers.is_empty() {
                    self.add_block();
                }
            }
            TagEnd::List(_) | TagEnd::BlockQuote(_) => _ = self.containers.pop(),
            TagEnd::Emphasis => self.emphases = self.emphases.saturating_sub(1),
            TagEnd::Strong => self.strongs = self.strongs.saturating_sub(1),
            TagEnd::Link => self.write_address(offset),
            _ => {}
        }
    }

    fn open_container(&mut self, first_number: Option<u64>) {
        self.begin_block(Kind::TightItem);
        self.containers.push(first_number);
    }

    fn begin_block(&mut self, kind: Kind) {
        if self.kind == Kind::Rule || !self.text.plain().is_empty() {
            self.add_block();
        }
        self.kind = kind;
    }

    fn add_block(&mut self) {
        self.blocks.push(Block {
            kind: self.kind,
            text: std::mem::take(&mut self.text),
            depth: self.containers.len(),
            markers: std::mem::take(&mut self.markers),
        });
    }

    fn write(&mut self, text: &str, offset: usize) {
        if let Err(missing) = text.split_whitespace().try_for_each(|word| self.fonts.check(word)) {
            self.refusals.push((offset, missing.to_string()));
        }
        let style = match self.kind {
            Kind::Heading(1 | 2) => Style::Heading,
            Kind::Heading(_) => Style::Strong,
            _ if self.strongs > 0 => Style::Strong,
            _ => Style::Text,
        };
        self.text.push(text, Look { style, is_slanted: self.emphases > 0 });
    }

    /// Paper cannot be clicked, so a link's words are followed by any address that a reader could type.
    fn write_address(&mut self, offset: usize) {
        let Some((link, start)) = self.link.take() else { return };
        let address = ["https://", "http://", "mailto:"].iter().find_map(|scheme| link.strip_prefix(scheme));
        let words = self.text.plain().get(start..).unwrap_or_default();
        if let Some(address) = address.map(|address| address.trim_end_matches('/'))
            && !words.contains(address)
        {
            self.write(&format!(" ({address})"), offset);
        }
    }
}

fn is_only_comments(html: &str) -> bool {
    let mut rest = html.trim();
    while let Some((_, after)) = rest.strip_prefix("<!--").and_then(|comment| comment.split_once("-->")) {
        rest = after.trim_start();
    }
    rest.is_empty()
}
