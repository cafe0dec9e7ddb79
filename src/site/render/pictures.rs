//! The pictures that `site.toml` names, and the one that a page chooses for its link previews.

use anyhow::{Result, ensure};
use serde_json::Value;

use super::links::Linker;
use crate::settings::{BaseUrl, Settings};
use crate::site::content::page::Page;
use crate::site::urls::{encoded, is_external, resolve};

pub const USUAL_PREVIEW: &str = "link-preview.png";
/// Those who show link previews take no other kind.
const PREVIEW_ENDINGS: [&str; 5] = [".png", ".jpg", ".jpeg", ".webp", ".gif"];
/// Hugo's, Jekyll's and their themes'. The first that leads to a picture counts.
const PREVIEW_KEYS: [&str; 4] = ["image", "images", "cover", "featured_image"];
/// Where those have a table, one of these has the picture.
const KEYS_WITHIN: [&str; 4] = ["image", "path", "src", "url"];

#[derive(Default)]
pub struct Pictures {
    /// From the site's root.
    pub logo: Option<String>,
    /// A whole address, which takes the site's own to be known.
    pub preview: Option<String>,
}

impl Pictures {
    pub fn find(settings: &Settings, linker: &Linker) -> Result<Self> {
        let find = |key: &str, typed: &str| {
            let cause =
                format!("the site has no file `{typed}`; put the picture in static/, and give its name here");
            linker.file_named(typed).ok_or_else(|| settings.text.error_near(key, cause))
        };
        let logo = (!settings.logo.is_empty()).then(|| find("logo", &settings.logo)).transpose()?;
        let typed = if settings.preview_image.is_empty() { USUAL_PREVIEW } else { &settings.preview_image };
        if is_external(typed) {
            return Ok(Self { logo, preview: Some(typed.into()) });
        }
        let path = find("preview_image", typed)?;
        ensure!(
            can_be_previewed(&path),
            settings
                .text
                .error_near("preview_image", "link previews cannot show this file; use a PNG or a JPEG")
        );
        Ok(Self { logo, preview: settings.base_url.as_ref().map(|base| format!("{}{path}", base.as_str())) })
    }
}

fn can_be_previewed(path: &str) -> bool {
    PREVIEW_ENDINGS.iter().any(|ending| path.to_lowercase().ends_with(ending))
}

/// The whole address of the picture that a page's front matter chooses, if previews can show it.
pub fn preview_of(page: &Page, linker: &Linker, base: &BaseUrl) -> Option<String> {
    names_of_previews(page).find_map(|(_, typed)| {
        if is_external(typed) {
            return ["https://", "http://"]
                .iter()
                .any(|start| typed.starts_with(start))
                .then(|| typed.into());
        }
        // A translation shares the pictures that are beside its original.
        let beside =
            [&page.path, page.path_in_language()].into_iter().filter_map(|from| resolve(typed, from));
        let mut paths = beside.map(|path| encoded(&path)).chain([typed.into()]);
        let path = paths.find_map(|path| linker.file_named(&path))?;
        can_be_previewed(&path).then(|| format!("{}{path}", base.as_str()))
    })
}

/// Each with its key. Other generators' sites have all sorts of values there, and none is an error.
pub fn names_of_previews(page: &Page) -> impl Iterator<Item = (&'static str, &str)> {
    let names = |key| page.front.extra.get(key).into_iter().flat_map(names_in).map(move |name| (key, name));
    PREVIEW_KEYS.into_iter().flat_map(names)
}

fn names_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(name) if !name.trim().is_empty() => vec![name.trim()],
        Value::Array(values) => values.iter().flat_map(names_in).collect(),
        Value::Object(table) => {
            KEYS_WITHIN.iter().filter_map(|key| table.get(*key)).flat_map(names_in).collect()
        }
        _ => Vec::new(),
    }
}
