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

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Whether it never has a closing tag.
    pub fn is_void(&self) -> bool {
        const VOID: [&str; 13] = [
            "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track",
            "wbr",
        ];
        self.name.starts_with('!') || VOID.iter().any(|name| self.is(name))
    }

    /// Whether `next`, a sibling's opening tag or the parent's closing one, stands in for its closing tag.
    pub fn is_ended_by(&self, next: &Self) -> bool {
        const SIBLINGS: [&[&str]; 6] = [&["li"], &["p"], &["option"], &["tr"], &["td", "th"], &["dd", "dt"]];
        let is_among = |tag: &Self, names: &[&str]| names.iter().any(|name| tag.is(name));
        SIBLINGS.iter().any(|names| is_among(self, names) && (next.is_closing || is_among(next, names)))
    }
}
