//! The files that describe the whole site to browsers and crawlers, each with its path.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use super::templates::Templates;
use crate::files::NOT_FOUND_URL;
use crate::settings::Settings;
use crate::site::content::edition::Edition;
use crate::site::content::page::Page;
use crate::site::content::posts::InFolder;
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

pub fn sitemap(
    editions: &[Edition],
    settings: &Settings,
    templates: &Templates,
) -> Result<(String, Vec<u8>)> {
    let mut urls = Vec::new();
    let mut last_changes = BTreeMap::new();
    for edition in editions {
        for page in edition.content.pages.iter().filter(|page| page.route != NOT_FOUND_URL) {
            urls.push(encoded(&page.url));
            let changes = with_its_posts(page, edition).filter_map(|page| page.dates.latest(settings));
            last_changes
                .extend(changes.map(|moment| moment.day()).max().map(|day| (encoded(&page.url), day)));
        }
    }
    let context = json!({ "urls": urls, "lastmod": last_changes });
    Ok((SITEMAP.into(), templates.render(SITEMAP, &context)?.into_bytes()))
}

/// A new post moves the others along, so it changes every page of its folder's list.
fn with_its_posts<'a>(
    page: &'a Page,
    Edition { content, .. }: &'a Edition,
) -> impl Iterator<Item = &'a Page> {
    let listed = match &page.in_folder {
        Some(InFolder::List { folder, number }) => {
            let folder = &content.folders[folder];
            [&folder.posts[..1], folder.posts_on_page(*number)].concat()
        }
        _ => Vec::new(),
    };
    listed.into_iter().map(|place| &content.pages[place]).chain([page])
}
