//! The files that describe the whole site to browsers and crawlers, each with its path.

use anyhow::Result;
use serde_json::json;

use super::templates::Templates;
use crate::files::NOT_FOUND_URL;
use crate::settings::Settings;
use crate::site::content::edition::Edition;
use crate::site::urls::encoded;

const SITEMAP: &str = "sitemap.xml";

pub fn manifest(edition: &Edition, settings: &Settings) -> (String, Vec<u8>) {
    let Edition { folder, labels, language, .. } = edition;
    let root = if folder.is_empty() { "" } else { "../" };
    let icons = [192, 512].map(|side| {
        json!({
            "src": format!("{root}icon-{side}.png"),
            "sizes": format!("{side}x{side}"),
            "type": "image/png",
            "purpose": "any maskable",
        })
    });
    let mut manifest = json!({
        "name": labels.title(),
        "description": labels.description(),
        "lang": language,
        "dir": language.direction(),
        "start_url": "./",
        "scope": if folder.is_empty() { "./" } else { root },
        "display": "standalone",
        "background_color": "#faf6ee",
        "icons": icons,
    });
    if let Some(colour) = settings.theme_colour {
        manifest["theme_color"] = colour.to_string().into();
    }
    (format!("{folder}manifest.webmanifest"), manifest.to_string().into_bytes())
}

pub fn sitemap(editions: &[Edition], templates: &Templates) -> Result<(String, Vec<u8>)> {
    let pages = editions.iter().flat_map(|edition| &edition.content.pages);
    let urls =
        Vec::from_iter(pages.filter(|page| page.route != NOT_FOUND_URL).map(|page| encoded(&page.url)));
    Ok((SITEMAP.into(), templates.render(SITEMAP, &json!({ "urls": urls }))?.into_bytes()))
}
