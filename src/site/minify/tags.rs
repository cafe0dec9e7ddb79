//! Where a page's tags and comments are, as a browser would find them.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use anyhow::Result;
use lol_html::html_content::{Attribute, Element};
use lol_html::{HtmlRewriter, Settings, doc_comments, doctype, element, end_tag};

use crate::site::bundle::SLASH_SCRIPT;

/// minify-html recurses once for each level.
const MAX_DEPTH: usize = 256;

pub struct Tag {
    pub span: Range<usize>,
    pub kind: Kind,
    /// Where each attribute's name ends.
    pub name_ends: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Space next to it is never seen.
    Block,
    Inline,
}

pub struct Outline {
    pub tags: Vec<Tag>,
    /// Whether each element is an ordinary one, is closed by its own end tag, and is not too deep.
    pub is_regular: bool,
    /// Whether it has any style or script but those of the assets folder.
    pub has_other_styles: bool,
}

#[derive(Default)]
struct Scan {
    tags: RefCell<Vec<Tag>>,
    depth: Cell<usize>,
    is_irregular: Cell<bool>,
    has_other_styles: Cell<bool>,
}

/// `assets` is the relative path from the page to the assets folder.
pub fn outline(html: &str, assets: &str) -> Result<Outline> {
    let scan = Rc::new(Scan::default());
    let settings = Settings::new()
        .with_strict(false)
        .append_element_content_handler(element!("*", |element| {
            scan.has_other_styles.update(|so_far| so_far || brings_styles(element, assets));
            scan.open(element)
        }))
        .append_document_content_handler(doctype!(|doctype| {
            scan.add(doctype.source_location().bytes(), Kind::Block, Vec::new());
            Ok(())
        }))
        .append_document_content_handler(doc_comments!(|comment| {
            scan.add(comment.source_location().bytes(), Kind::Inline, Vec::new());
            Ok(())
        }));
    let mut rewriter = HtmlRewriter::new(settings, |_: &[u8]| {});
    rewriter.write(html.as_bytes())?;
    rewriter.end()?;
    let is_regular = !scan.is_irregular.get() && scan.depth.get() == 0;
    Ok(Outline { tags: scan.tags.take(), is_regular, has_other_styles: scan.has_other_styles.get() })
}

impl Scan {
    fn add(&self, span: Range<usize>, kind: Kind, name_ends: Vec<usize>) {
        self.tags.borrow_mut().push(Tag { span, kind, name_ends });
    }

    fn open(self: &Rc<Self>, element: &mut Element) -> lol_html::HandlerResult {
        if self.is_irregular.get() {
            return Ok(());
        }
        let name = element.tag_name();
        let kind = if is_block(&name) { Kind::Block } else { Kind::Inline };
        let names = element.attributes().iter().filter_map(|attribute| attribute.name_source_location());
        self.add(element.source_location().bytes(), kind, names.map(|name| name.bytes().end).collect());
        if self.depth.get() == MAX_DEPTH || !is_ordinary(element, &name) {
            self.is_irregular.set(true);
        } else if element.can_have_content() {
            self.depth.update(|depth| depth + 1);
            let scan = Rc::clone(self);
            // The end tag of an element further out ends this one too.
            element.on_end_tag(end_tag!(move |end| {
                if end.name() == name {
                    scan.add(end.source_location().bytes(), kind, Vec::new());
                    scan.depth.update(|depth| depth - 1);
                }
                Ok(())
            }))?;
        }
        Ok(())
    }
}

fn brings_styles(element: &Element, assets: &str) -> bool {
    let is_ours = |attribute| {
        element
            .get_attribute(attribute)
            .is_some_and(|link| link.starts_with(assets) || link.ends_with(SLASH_SCRIPT))
    };
    let is_a_sheet =
        || element.get_attribute("rel").is_some_and(|rel| rel.to_lowercase().contains("stylesheet"));
    let is_data = || {
        element
            .get_attribute("type")
            .is_some_and(|kind| ["application/json", "application/ld+json"].contains(&&*kind))
    };
    // Browsers have their own `white-space` for the last two attributes, and for `listing` and `xmp`.
    let is_styling =
        |name: String| name.starts_with("on") || ["style", "contenteditable", "xml:space"].contains(&&*name);
    element.attributes().iter().map(Attribute::name).any(is_styling)
        || match element.tag_name().as_str() {
            "style" | "listing" | "xmp" => true,
            "script" => !is_ours("src") && !is_data(),
            "link" => is_a_sheet() && !is_ours("href"),
            _ => false,
        }
}

fn is_ordinary(element: &Element, name: &str) -> bool {
    const VOID: [&str; 10] = ["br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"];
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        && (element.can_have_content() || VOID.contains(&name) || element.namespace_uri().ends_with("/svg"))
        && !has_repeat(element.attributes())
}

fn has_repeat(attributes: &[Attribute]) -> bool {
    if attributes.len() < 2 {
        return false;
    }
    let mut names: Vec<String> = attributes.iter().map(Attribute::name).collect();
    names.sort_unstable();
    names.windows(2).any(|pair| pair[0] == pair[1])
}

#[rustfmt::skip]
fn is_block(name: &str) -> bool {
    matches!(name,
        "article" | "aside" | "blockquote" | "body" | "caption" | "dd" | "details" | "dialog" | "div" | "dl" | "dt"
        | "fieldset" | "figcaption" | "figure" | "footer" | "form" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "head"
        | "header" | "hr" | "html" | "legend" | "li" | "link" | "main" | "meta" | "nav" | "ol" | "option" | "p" | "pre"
        | "section" | "summary" | "table" | "tbody" | "td" | "tfoot" | "th" | "thead" | "title" | "tr" | "ul")
}
