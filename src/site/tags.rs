//! A rough, quick scan of an HTML page's tags, for the guards around the minifier.

use std::ops::Range;

pub struct Tag<'a> {
    pub name: &'a str,
    pub is_closing: bool,
    pub is_self_closing: bool,
    pub span: Range<usize>,
}

pub fn tags(html: &str) -> impl Iterator<Item = Tag<'_>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let start = from + html[from..].find('<')?;
            let is_closing = html[start..].starts_with("</");
            from = start + 1 + usize::from(is_closing);
            let rest = &html[from..];
            if rest.starts_with(|first: char| first.is_ascii_alphabetic() || first == '!') {
                let inside = &rest[..rest.find('>')?];
                let name = inside.split([' ', '\n', '\t', '/']).next()?;
                from += inside.len() + 1;
                return Some(Tag {
                    name,
                    is_closing,
                    is_self_closing: inside.ends_with('/'),
                    span: start..from,
                });
            }
        }
    })
}

impl Tag<'_> {
    /// Whether space next to it is never seen.
    #[rustfmt::skip]
    pub fn is_block(&self) -> bool {
        matches!(self.name,
            "!doctype" | "article" | "aside" | "blockquote" | "body" | "caption" | "dd" | "details" | "dialog" | "div"
            | "dl" | "dt" | "fieldset" | "figcaption" | "figure" | "footer" | "form" | "h1" | "h2" | "h3" | "h4" | "h5"
            | "h6" | "head" | "header" | "hr" | "html" | "legend" | "li" | "link" | "main" | "meta" | "nav" | "ol"
            | "option" | "p" | "pre" | "section" | "summary" | "table" | "tbody" | "td" | "tfoot" | "th" | "thead"
            | "title" | "tr" | "ul")
    }

    /// Whether it needs no closing tag.
    #[rustfmt::skip]
    pub fn may_stand_alone(&self) -> bool {
        self.is_self_closing || self.name.starts_with('!') || matches!(self.name.to_ascii_lowercase().as_str(),
            "area" | "base" | "br" | "col" | "dd" | "dt" | "embed" | "hr" | "img" | "input" | "li" | "link" | "meta"
            | "option" | "p" | "source" | "td" | "th" | "tr" | "track" | "wbr")
    }
}
