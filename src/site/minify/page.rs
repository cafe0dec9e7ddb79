//! Smaller HTML that means just what it did. minify-html has its own ideas of where an element ends
//! and of what attributes mean, so it gets only regular pages, with guards in them. Any other page is
//! published as it is, less its comments.
//!
//! Under `white-space: pre` and its like, every space and line break shows. So a page's white space is
//! collapsed only if all its styles are known to have no such rule.

use std::borrow::Cow;

use anyhow::Result;

use super::tags::{Kind, Tag, outline};

/// A noncharacter, which is taken out again afterwards.
const GUARD: &str = "\u{fdd0}";
/// Another, which stands for a text that minify-html is not to see.
const SLOT: &str = "\u{fdd1}";
/// minify-html needs many times a page's size in memory.
const MAX_BYTES: usize = 1 << 20;

/// `plain_assets` is the relative path to the assets folder, unless something there may make white space show.
pub fn minify(page: &str, plain_assets: Option<&str>) -> Result<Vec<u8>> {
    let outline = |page: &str| outline(page, plain_assets.unwrap_or_default());
    let mut scanned = outline(page)?;
    let mut page = Cow::Borrowed(page);
    if scanned.tags.iter().any(|tag| is_remark(tag, &page)) {
        page = without_remarks(&page, &scanned.tags).into();
        scanned = outline(&page)?;
    }
    // A `<` that starts none of the tags, as in a script, might be taken for one.
    let has_only_the_tags =
        |html: &str| html.bytes().filter(|&byte| byte == b'<').count() == scanned.tags.len();
    let has_our_signs = page.contains(GUARD) || page.contains(SLOT);
    if scanned.is_regular && has_only_the_tags(&page) && page.len() <= MAX_BYTES && !has_our_signs {
        let minified = if plain_assets.is_none() || scanned.has_other_styles {
            let (tags, texts) = lift_texts(&page, &scanned.tags);
            put_back(&run_minifier(&tags)?, &texts)
        } else {
            Some(run_minifier(&guarded(&page, &scanned.tags))?)
        };
        if let Some(minified) = minified.filter(|minified| has_only_the_tags(minified)) {
            return Ok(minified.into_bytes());
        }
    }
    Ok(page.into_owned().into_bytes())
}

fn run_minifier(guarded: &str) -> Result<String> {
    let config = minify_html::Cfg {
        keep_closing_tags: true,
        keep_comments: true,
        keep_html_and_head_opening_tags: true,
        ..minify_html::Cfg::default()
    };
    Ok(String::from_utf8(minify_html::minify(guarded.as_bytes(), &config))?.replace(GUARD, ""))
}

/// The page with a slot for each text, and those texts. The space between the tags of the head goes.
fn lift_texts<'a>(page: &'a str, tags: &[Tag]) -> (String, Vec<&'a str>) {
    let end_of_head = tags.iter().find(|tag| page[tag.span.clone()].eq_ignore_ascii_case("</head>"));
    let end_of_head = end_of_head.map_or(0, |tag| tag.span.end);
    let mut lifted = String::new();
    let mut texts = Vec::new();
    let mut copied = 0;
    for tag in tags {
        let text = &page[copied..tag.span.start];
        if !(text.is_empty() || copied < end_of_head && text.trim_ascii().is_empty()) {
            lifted += SLOT;
            texts.push(text);
        }
        push_guarded(&mut lifted, tag, page);
        copied = tag.span.end;
    }
    texts.push(&page[copied..]);
    (lifted + SLOT, texts)
}

/// None if a slot was lost.
fn put_back(minified: &str, texts: &[&str]) -> Option<String> {
    let pieces = minified.split(SLOT).zip(texts).flat_map(|(tags, &text)| [tags, text]);
    (minified.matches(SLOT).count() == texts.len() && minified.ends_with(SLOT)).then(|| pieces.collect())
}

/// A comment for people, which may be private. One for a host is a single word, as `<!--email_off-->`
/// is, or a server-side include.
fn is_remark(tag: &Tag, page: &str) -> bool {
    let Some(text) = page[tag.span.clone()].strip_prefix("<!--") else { return false };
    let text = text.strip_suffix("-->").unwrap_or(text);
    let is_word = text.bytes().all(|byte| byte.is_ascii_lowercase() || b"/_-".contains(&byte));
    let is_include = text.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_lowercase));
    !(is_word || is_include)
}

fn without_remarks(page: &str, tags: &[Tag]) -> String {
    let mut kept = String::new();
    let mut copied = 0;
    for remark in tags.iter().filter(|tag| is_remark(tag, page)) {
        kept += &page[copied..remark.span.start];
        copied = remark.span.end;
    }
    kept + &page[copied..]
}

/// A guard beside a space keeps it from being dropped between inline elements, or trimmed from a
/// script, which would change its hash.
fn guarded(page: &str, tags: &[Tag]) -> String {
    let mut guarded = String::with_capacity(page.len() + page.len() / 4);
    let mut copied = 0;
    let mut follows_block = true;
    for tag in tags {
        let text = &page[copied..tag.span.start];
        let is_blank = text.trim_ascii().is_empty();
        let is_block = tag.kind == Kind::Block;
        if text.starts_with(|first: char| first.is_ascii_whitespace())
            && !follows_block
            && !(is_blank && is_block)
        {
            guarded += GUARD;
        }
        guarded += text;
        if text.ends_with(|last: char| last.is_ascii_whitespace())
            && !is_block
            && !(is_blank && follows_block)
        {
            guarded += GUARD;
        }
        push_guarded(&mut guarded, tag, page);
        (copied, follows_block) = (tag.span.end, is_block);
    }
    guarded + &page[copied..]
}

/// A guard after an attribute's name hides which attribute it is.
fn push_guarded(guarded: &mut String, tag: &Tag, page: &str) {
    let mut copied = tag.span.start;
    for &end in &tag.name_ends {
        guarded.extend([&page[copied..end], GUARD]);
        copied = end;
    }
    *guarded += &page[copied..tag.span.end];
}

#[cfg(test)]
mod tests {
    fn minified(page: &str) -> String {
        String::from_utf8(super::minify(page, Some("assets/")).unwrap()).unwrap()
    }

    #[test]
    fn space_between_inline_elements_stays() {
        for parent in ["div", "nav", "footer", "blockquote", "section"] {
            let page = format!("<{parent}>\n <b>a</b>\n <i>b</i>\n</{parent}>");
            assert_eq!(minified(&page), format!("<{parent}><b>a</b> <i>b</i></{parent}>"));
        }
        assert_eq!(minified("<p><label>Name </label><b>x</b></p>"), "<p><label>Name </label><b>x</b></p>");
    }

    #[test]
    fn white_space_is_collapsed_only_if_no_style_can_show_it() {
        let rows = "<div>\n 1 .\t3&#32;&#10;<b>a</b>  <b>b</b>\n<p> c </p>\n<ul>\n<li>d</li> </ul></div>\n";
        assert!(!minified(&format!("<script src=assets/a.js></script>{rows}")).contains('\n'));
        for styles in [
            "<i style=white-space:pre></i>",
            "<style>div{white-space:pre-line}</style>",
            "<link href=//example.org/a.css rel=StyleSheet>",
            "<script src=a.js></script>",
            "<i contenteditable=plaintext-only></i>",
        ] {
            assert!(minified(&format!("{styles}{rows}")).ends_with(rows), "{styles}");
        }
    }

    #[test]
    fn text_inputs_keep_their_type() {
        assert_eq!(minified(r#"<input type="text">"#), "<input type=text>");
    }

    #[test]
    fn inline_scripts_and_preformatted_text_keep_every_byte() {
        for page in [
            "<script>\n  if (a <b && c> d) go();\n</script>",
            "<script>\n  go();\n</script>",
            "<pre><code><b>a</b>  <b>b</b>\n</code></pre>",
        ] {
            assert_eq!(minified(page), page);
        }
    }
}
