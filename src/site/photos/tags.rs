//! Completes each `<img>` of a page, and keeps all that its owner chose.

use std::collections::HashSet;

use anyhow::Result;
use html_escape::{decode_html_entities, encode_double_quoted_attribute};
use lol_html::HandlerResult;
use lol_html::errors::AttributeNameError;
use lol_html::html_content::Element;
use rayon::prelude::*;

use super::Photos;
use super::copies::COLUMN;
use super::header::Size;
use super::picture::Picture;
use crate::site::html;
use crate::site::urls::{encoded, is_external, resolve, split};

/// An `<img>` of one of the site's own files.
struct Shown {
    /// From the site's root.
    path: String,
    /// Its address's query and fragment, by which a style may select it.
    suffix: String,
    /// With the owner's own `srcset` or `<picture>`, the browser may show another file, of any size.
    has_own_choices: bool,
}

impl Photos<'_> {
    /// `content` has had its links rewritten, for the page at `url`. `root` leads from there to the site's root.
    pub fn complete_tags(&self, content: String, url: &str, root: &str) -> Result<String> {
        if !content.as_bytes().windows(4).any(|start| start.eq_ignore_ascii_case(b"<img")) {
            return Ok(content);
        }
        let shown = self.shown_in(&content, url, root)?;
        let to_read = shown.par_iter().with_max_len(1).flatten().filter(|shown| !shown.has_own_choices);
        to_read.for_each(|shown| _ = self.picture(&shown.path));

        let mut shown = shown.iter().enumerate();
        html::rewrite(&content, "img", |element| {
            let Some((index, Some(shown))) = shown.next() else { return Ok(()) };
            if index > 0 {
                set_if_absent(element, "loading", "lazy")?;
            }
            if !shown.has_own_choices
                && let Some(picture) = self.picture(&shown.path)
            {
                self.complete_tag(element, shown, picture, root)?;
            }
            Ok(())
        })
    }

    /// One for each `<img>`, in order.
    fn shown_in(&self, content: &str, url: &str, root: &str) -> Result<Vec<Option<Shown>>> {
        let mut in_pictures = HashSet::new();
        html::rewrite(content, "picture img", |element| {
            in_pictures.insert(element.source_location().bytes());
            Ok(())
        })?;
        let mut shown = Vec::new();
        html::rewrite(content, "img", |element| {
            let source = element.get_attribute("src").unwrap_or_default();
            let source = decode_html_entities(source.trim());
            let (address, suffix) = split(&source);
            let has_own_choices =
                element.has_attribute("srcset") || in_pictures.contains(&element.source_location().bytes());
            let path = path_of(address, url, root).filter(|path| self.files.contains_key(path));
            shown.push(path.map(|path| Shown { path, suffix: suffix.into(), has_own_choices }));
            Ok(())
        })?;
        Ok(shown)
    }

    fn complete_tag(
        &self,
        element: &mut Element,
        shown: &Shown,
        picture: &Picture,
        root: &str,
    ) -> HandlerResult {
        let Some(size) = picture.size else { return Ok(()) };
        let chosen_width = complete_size(element, size)?;
        let Some(widest) = picture.copies.last() else { return Ok(()) };
        let address = |copy| format!("{root}{}", encoded(&self.path_of_copy(&shown.path, copy)));
        let choices = picture.copies.iter().map(|copy| format!("{} {}w", address(copy), copy.size.width));
        element.set_attribute("src", &encode_double_quoted_attribute(&(address(widest) + &shown.suffix)))?;
        element
            .set_attribute("srcset", &encode_double_quoted_attribute(&Vec::from_iter(choices).join(", ")))?;
        let width = chosen_width.unwrap_or(COLUMN);
        Ok(set_if_absent(element, "sizes", &format!("(max-width: {width}px) 100vw, {width}px"))?)
    }
}

fn path_of(address: &str, url: &str, root: &str) -> Option<String> {
    match address.strip_prefix(root) {
        _ if is_external(address) => None,
        Some(from_root) => resolve(from_root, ""),
        None => resolve(address, url),
    }
}

/// Adds whichever of `width` and `height` is missing. Returns the width that the owner's own comes to.
fn complete_size(element: &mut Element, size: Size) -> Result<Option<usize>, AttributeNameError> {
    // The inner None is for a length that is not in pixels, such as `50%`.
    let length = |name| element.get_attribute(name).map(|length| in_pixels(&length));
    let chosen = match (length("width"), length("height")) {
        (None, None) => None,
        (Some(Some(width)), None | Some(Some(_))) => Some(size.at_width(width)),
        (None, Some(Some(height))) => Some(size.at_height(height)),
        (Some(None), _) | (_, Some(None)) => return Ok(None),
    };
    // A fixed width would stretch a picture whose style limits its height.
    if !element.get_attribute("style").is_some_and(|style| limits_height(&style)) {
        let Size { width, height } = chosen.unwrap_or(size);
        set_if_absent(element, "width", &width.to_string())?;
        set_if_absent(element, "height", &height.to_string())?;
    }
    Ok(chosen.map(|size| size.width))
}

fn in_pixels(length: &str) -> Option<usize> {
    length.trim().trim_end_matches("px").parse().ok().filter(|&pixels| pixels > 0)
}

fn limits_height(style: &str) -> bool {
    let style = style.to_lowercase();
    style.split(';').filter_map(|declaration| declaration.split_once(':')).any(|(property, value)| {
        ["height", "block-size"].contains(&property.trim().trim_start_matches("max-"))
            && value.trim() != "auto"
    })
}

fn set_if_absent(element: &mut Element, name: &str, value: &str) -> Result<(), AttributeNameError> {
    if !element.has_attribute(name) {
        element.set_attribute(name, value)?;
    }
    Ok(())
}
