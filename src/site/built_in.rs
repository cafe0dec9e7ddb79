//! Which of the built-in pages a site gets.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use super::content::{Kind, game_of, url_of};
use crate::engine::Game;
use crate::files::{Source, embedded_under, nearest};
use crate::settings::{Settings, is_on_by_default};

pub fn pages(settings: &Settings) -> Result<BTreeMap<String, Source>> {
    let mut pages = embedded_under("content");
    for path in omitted(&pages, settings)? {
        pages.remove(&path);
    }
    pages.retain(|path, _| game_of(path).is_none_or(|game| settings.game(game).is_some()));
    Ok(pages)
}

fn omitted(pages: &BTreeMap<String, Source>, settings: &Settings) -> Result<Vec<String>> {
    let Some(listed) = &settings.omit_pages else { return once_copied_by_init() };
    let can_go = |path: &&str| url_of(path).is_some_and(|url| !Kind::at(&url, game_of(path)).is_essential());
    let choices = || pages.keys().map(String::as_str).filter(can_go);
    let mut paths = Vec::new();
    for entry in listed {
        let path = entry.get_ref().trim_start_matches("content/");
        if !choices().any(|choice| choice == path) {
            let cause = if pages.contains_key(path) {
                format!("the site needs `{path}`; `gridpress eject` copies it, for you to change")
            } else {
                format!("there is no built-in page `{path}`{}", nearest(path, choices()))
            };
            bail!(settings.text.error_at(entry.span().start, cause));
        }
        paths.push(path.into());
    }
    Ok(paths)
}

/// A site from before `omit_pages` started with copies of these, so if it lacks one, its owner deleted it.
fn once_copied_by_init() -> Result<Vec<String>> {
    let mut paths = vec!["stored.md".into()];
    for game in Game::ALL {
        if is_on_by_default(game)? {
            paths.extend(["faq", "how-to-play", "method"].map(|page| format!("{}/{page}.md", game.id())));
        }
    }
    Ok(paths)
}
