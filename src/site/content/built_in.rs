//! Which of the built-in pages a site gets.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use super::level_pages::level_pages;
use super::page::{Kind, Page, game_of};
use super::shared_lessons;
use crate::files::{Faults, Source, nearest, url_of};
use crate::language::{Language, built_in_content};
use crate::settings::Settings;

/// Whether gridpress has a page there, in any game.
pub fn has_route(route: &str) -> bool {
    static ROUTES: LazyLock<HashSet<String>> = LazyLock::new(|| {
        built_in_content(&Language::english()).keys().filter_map(|path| url_of(path)).collect()
    });
    ROUTES.contains(route)
}

/// `main` is the main language's pages. Another language has those of the built-in pages that it has.
pub fn routes(settings: &Settings, main: Option<&[Page]>, faults: &mut Faults) -> HashSet<String> {
    let pages = built_in_content(&Language::english());
    let omitted = omitted(&pages, settings, faults);
    let shared = shared_lessons::routes(settings);
    let is_wanted = |path: &str, route: &str| {
        let is_in_site = match main {
            Some(main) => main.iter().any(|page| page.route == route),
            None => !omitted.iter().any(|each| each == path) && !shared.contains_key(route),
        };
        is_in_site && game_of(path).is_none_or(|game| settings.game(game).is_some())
    };
    pages.keys().filter_map(|path| url_of(path).filter(|route| is_wanted(path, route))).collect()
}

fn omitted(pages: &BTreeMap<String, Source>, settings: &Settings, faults: &mut Faults) -> Vec<String> {
    let can_go = |path: &&str| url_of(path).is_some_and(|url| !Kind::at(&url, game_of(path)).is_essential());
    let of_levels = level_pages(settings);
    let of_levels = || of_levels.iter().map(|page| page.path.as_str());
    let choices = || pages.keys().map(String::as_str).filter(can_go).chain(of_levels());
    let mut paths = Vec::new();
    for entry in &settings.omit_pages {
        let path = entry.get_ref().trim_start_matches("content/");
        // Turning a game off does not make its entries wrong, and its levels are then not known.
        let is_off = game_of(path).is_some_and(|game| settings.games_off.contains(&game));
        if is_off && !pages.contains_key(path) {
            continue;
        }
        if !choices().any(|choice| choice == path) {
            let cause = if pages.contains_key(path) {
                format!("the site needs `{path}`; `gridpress eject` copies it, for you to change")
            } else {
                format!("there is no built-in page `{path}`{}", nearest(path, choices()))
            };
            faults.add(settings.text.error_at(entry.span().start, cause));
            continue;
        }
        paths.push(path.into());
    }
    paths
}
