//! A page for each level. Owners choose their levels, so a game has one file from which all its levels'
//! pages are made.

use std::path::Path;

use anyhow::Result;

use super::front::Front;
use super::giving_way::Taken;
use super::page::{Kind, Origin, Page, game_of};
use super::{Content, built_in};
use crate::engine::Game;
use crate::files::{Faults, Text, nearest, url_of};
use crate::language::Layers;
use crate::settings::{Labels, Settings};

/// In a game's folder.
const PATTERN: &str = "_level.md";
/// What comes before the dot in the placeholders of a level's page.
pub const LEVEL_FAMILY: &str = "level";

pub fn pattern_path(game: Game) -> String {
    format!("{}/{PATTERN}", game.id())
}

pub fn is_pattern(path: &str) -> bool {
    game_of(path).is_some_and(|game| path == pattern_path(game))
}

pub fn route_of_level(game: Game, level: &str) -> String {
    format!("{}/{level}/", game.id())
}

/// A level that has its address to itself.
pub struct LevelPage<'a> {
    pub game: Game,
    pub level: &'a str,
    /// Within `content/`: the file that an owner would write for it.
    pub path: String,
}

/// All the site's levels, but those whose id is the name of a built-in page.
pub fn level_pages(settings: &Settings) -> Vec<LevelPage<'_>> {
    let mut pages = Vec::new();
    for each in &settings.games {
        for level in &each.levels {
            let route = route_of_level(each.game, &level.id);
            // A level may be called `index`.
            let paths = [format!("{}.md", route.trim_end_matches('/')), format!("{route}index.md")];
            let path = paths.into_iter().find(|path| url_of(path).as_ref() == Some(&route));
            let path = path.filter(|_| !built_in::has_route(&route));
            pages.extend(path.map(|path| LevelPage { game: each.game, level: &level.id, path }));
        }
    }
    pages
}

impl LevelPage<'_> {
    /// The pattern's text, as the page of this level alone.
    pub fn written_out(&self, pattern: &str) -> String {
        let Some((fence @ ("+++" | "---"), rest)) = pattern.split_once('\n') else {
            return self.written_out(&format!("+++\n+++\n\n{pattern}"));
        };
        // A `---` fence may have either TOML or YAML.
        let first_sign = rest.chars().find(|sign| "=:".contains(*sign));
        let joint = if fence == "---" && first_sign != Some('=') { ":" } else { " =" };
        format!("{fence}\ngame{joint} \"{}\"\nlevel{joint} \"{}\"\n{rest}", self.game.id(), self.level)
    }

    fn is_omitted(&self, settings: &Settings) -> bool {
        let mut omitted =
            settings.omit_pages.iter().map(|entry| entry.get_ref().trim_start_matches("content/"));
        omitted.any(|path| path == self.path || path == pattern_path(self.game))
    }
}

/// Adds those whose addresses are still free. Another language has the ones that `main` has.
pub(super) fn add_to(
    content: &mut Content,
    root: &Path,
    layers: &Layers,
    settings: &Settings,
    main: Option<&Content>,
    faults: &mut Faults,
) {
    let taken = Taken::by(content, root);
    for wanted in level_pages(settings) {
        let LevelPage { game, level, .. } = wanted;
        let route = route_of_level(game, level);
        let is_in_site = match main {
            Some(main) => main.page(&route).is_some_and(|page| page.is_of_level(game, level)),
            None => !wanted.is_omitted(settings),
        };
        let is_held_back = content.held_back.by(&wanted.path, Some(&route)).is_some();
        if !is_in_site || is_held_back || taken.has(&format!("{}{route}", layers.folder)) {
            continue;
        }
        let path = pattern_path(game);
        let Some((layer, source)) = layers.versions(&path).last() else { continue };
        let origin =
            Origin { source, language: &layer.language, is_own: !layers.is_as_built_in(&path, source) };
        let page = Page::load(&path, route, &origin, &layers.folder, settings, faults);
        if !page.front.is_draft && page.dates.held_until.is_none() {
            content.add_page(Page { game: Some(game), level: Some(level.into()), ..page });
        }
    }
}

/// The game and level that front matter names. In a game's folder, the level is enough.
pub(super) fn named_level(
    front: &Front,
    text: &Text,
    kind: Kind,
    of_folder: Option<Game>,
    settings: &Settings,
) -> Result<Option<(Game, String)>> {
    if front.game.is_none() && front.level.is_none() {
        return Ok(None);
    }
    let Some(level) = &front.level else {
        return Err(
            text.error_at_key("game", "`game` needs a `level` too; a key of your own goes in `extra`")
        );
    };
    if !matches!(kind, Kind::Prose | Kind::Home) {
        return Err(text.error_at_key("level", "this page has another job, so it cannot be a level's"));
    }
    let Some(name) = front.game.as_deref().or(of_folder.map(Game::id)) else {
        return Err(
            text.error_at_key("level", "`level` needs a `game` too; a key of your own goes in `extra`")
        );
    };
    let game = settings.game_named(name).map_err(|cause| text.error_at_key("game", cause))?;
    let number = game.level_number(level).map_err(|cause| text.error_at_key("level", cause))?;
    Ok(Some((game.game, game.levels[number].id.clone())))
}

/// Fills in the level's placeholders in the title and description of each page that has a level.
pub(super) fn fill_in_front_matter(content: &mut Content, labels: &Labels, faults: &mut Faults) {
    for Page { game, level, front, text, .. } in &mut content.pages {
        let (Some(game), Some(level)) = (*game, level) else { continue };
        let values = [("name", labels.level_name(game, level)), ("about", labels.level_about(game, level))];
        for line in [&mut front.title, &mut front.description].into_iter().flatten() {
            *line = filled_in(line, &values, |name| {
                let advice = nearest(name, values.iter().map(|(name, _)| *name));
                let name = format!("{LEVEL_FAMILY}.{name}");
                faults.add(text.error_near(&name, format!("front matter has no value `{name}`{advice}")));
            });
        }
    }
}

fn filled_in(line: &str, values: &[(&str, &str)], mut on_unknown: impl FnMut(&str)) -> String {
    let mut chunks = line.split("{{");
    let mut filled = chunks.next().unwrap_or_default().to_owned();
    for chunk in chunks {
        let placeholder = chunk.split_once("}}").and_then(|(name, rest)| {
            Some((name.trim().strip_prefix(LEVEL_FAMILY)?.strip_prefix('.')?, rest))
        });
        match placeholder {
            Some((name, rest)) => match values.iter().find(|(known, _)| *known == name) {
                Some((_, value)) => filled.extend([value, rest]),
                None => on_unknown(name),
            },
            None => filled.extend(["{{", chunk]),
        }
    }
    filled.trim().into()
}
