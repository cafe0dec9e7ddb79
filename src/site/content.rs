//! The pages: which Markdown files there are, and the URL and kind of each.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::built_in;
use super::front::Front;
use crate::engine::{Game, Rung};
use crate::files::{Source, Text};
use crate::language::{Language, Layers, STRINGS_FILE};
use crate::settings::Settings;

pub const NOT_FOUND_URL: &str = "404.html";
/// Both the template, and the file in each language's folder that it makes.
pub const OFFLINE_PAGE: &str = "offline.html";

pub struct Content {
    pub pages: Vec<Page>,
    /// The place in `pages` of each route.
    routes: HashMap<String, usize>,
    /// Images and the like, which are copied as they are, by their paths from the site's root.
    pub files: BTreeMap<String, Source>,
}

pub struct Page {
    /// Within `content/`.
    pub path: String,
    /// From the site's root and not yet percent-encoded: empty, or `fr/faq/`, or `404.html`.
    pub url: String,
    /// The end of `url` that is the same in every language.
    pub route: String,
    /// That of its text, which is not its edition's if it awaits translation.
    pub language: Language,
    /// Whether the owner wrote it.
    pub is_own: bool,
    pub kind: Kind,
    pub game: Option<Game>,
    pub text: Text,
    pub front: Front,
    /// Where the Markdown starts in `text`.
    pub body: usize,
}

/// What a page is for.
#[derive(Clone, Copy)]
pub enum Kind {
    Home,
    /// Where a player brings a puzzle.
    OwnPuzzle,
    NotFound,
    Board,
    LessonIndex,
    Lesson(&'static Rung),
    Prose,
}

impl Kind {
    /// `game` is the one whose folder the page is in.
    pub(super) fn at(url: &str, game: Option<Game>) -> Self {
        let Some((game, (_, within))) = game.zip(url.split_once('/')) else {
            return match url {
                "" => Self::Home,
                "your-puzzle/" => Self::OwnPuzzle,
                NOT_FOUND_URL => Self::NotFound,
                _ => Self::Prose,
            };
        };
        match within.trim_end_matches('/').split('/').collect::<Vec<_>>()[..] {
            [""] => Self::Board,
            ["techniques"] => Self::LessonIndex,
            ["techniques", id] => game.ladder().rung(id).map_or(Self::Prose, Self::Lesson),
            _ => Self::Prose,
        }
    }

    /// The scripts link to these pages, so no site can do without them.
    pub(super) fn is_essential(self) -> bool {
        !matches!(self, Self::Prose)
    }

    fn template(self) -> &'static str {
        match self {
            Self::Home => "home.html",
            Self::OwnPuzzle => "own.html",
            Self::Board => "game.html",
            Self::Lesson(_) => "lesson.html",
            Self::NotFound | Self::LessonIndex | Self::Prose => "page.html",
        }
    }
}

/// A Markdown file, or any other, and where it comes from.
struct Found<'a> {
    source: &'a Source,
    language: &'a Language,
    is_own: bool,
}

impl Content {
    /// `main` is the main language's content, if this is another's.
    pub fn load(layers: &Layers, settings: &Settings, main: Option<&Self>) -> Result<Self> {
        let (markdown, mut files): (BTreeMap<_, _>, _) =
            choose_files(layers, settings, main)?.into_iter().partition(|(path, _)| url_of(path).is_some());
        let load = |(path, found)| Page::load(path, &found, &layers.folder, settings);
        let pages: Vec<Result<Page>> = markdown.into_par_iter().map(load).collect();
        let mut pages: Vec<Page> = pages.into_iter().collect::<Result<_>>()?;

        let drafts = pages.iter().filter(|page| page.front.is_draft());
        let held_back: HashSet<String> =
            drafts.filter(|page| page.path.starts_with(&page.url)).map(|index| index.route.clone()).collect();
        let is_held_back =
            |path: &str| path.match_indices('/').any(|(end, _)| held_back.contains(&path[..=end]));
        pages.retain(|page| !page.front.is_draft() && !is_held_back(page.path_in_language()));
        files.retain(|path, _| !is_held_back(path));

        let files =
            files.into_iter().map(|(path, found)| (format!("{}{path}", layers.folder), found.source.clone()));
        let routes = pages.iter().enumerate().map(|(index, page)| (page.route.clone(), index)).collect();
        Ok(Self { pages, routes, files: files.collect() })
    }

    pub fn page(&self, route: &str) -> Option<&Page> {
        Some(&self.pages[*self.routes.get(route)?])
    }
}

/// All the owner's files in this language and, for each built-in page that they have no version of,
/// the nearest that there is.
fn choose_files<'a>(
    layers: &'a Layers,
    settings: &Settings,
    main: Option<&Content>,
) -> Result<BTreeMap<&'a str, Found<'a>>> {
    let mut wanted = built_in::routes(settings, main)?;
    let mut chosen = BTreeMap::new();
    for (depth, layer) in layers.stack.iter().rev().enumerate() {
        let mut routes = Vec::new();
        for (path, source) in &layer.files {
            let route = url_of(path);
            let is_jekyll_draft = path.split('/').any(|folder| folder == "_drafts");
            let is_off = game_of(path).is_some_and(|game| settings.games_off.contains(&game));
            let is_wanted = match depth {
                0 => path != STRINGS_FILE && !is_jekyll_draft && !is_off,
                _ => route.as_ref().is_some_and(|route| wanted.contains(route)),
            };
            if is_wanted {
                let is_own = !layers.is_as_built_in(path, source)?;
                chosen.insert(path.as_str(), Found { source, language: &layer.language, is_own });
                routes.extend(route);
            }
        }
        routes.iter().for_each(|route| _ = wanted.remove(route));
    }
    Ok(chosen)
}

impl Page {
    /// `path` is within `folder`, which is its language's.
    fn load(path: &str, found: &Found, folder: &str, settings: &Settings) -> Result<Self> {
        let text = found.source.text()?;
        let route = url_of(path).unwrap_or_default();
        let (path, url) = (format!("{folder}{path}"), format!("{folder}{route}"));
        let game = game_of(&route).filter(|&game| settings.game(game).is_some());
        let kind = Kind::at(&route, game);
        let (front, body) = Front::read(&text, [&url, &route])?;
        ensure!(
            !(front.is_draft() && kind.is_essential()),
            text.error_near(
                "draft",
                "the site needs this page, so it cannot be a draft; without the file, it is the built-in one"
            )
        );
        let (language, is_own) = (found.language.clone(), found.is_own);
        Ok(Self { url, route, language, is_own, kind, game, path, text, front, body })
    }

    /// What the service worker shows for a page that it cannot get. That may be at any address, as the 404
    /// page may, so templates treat the two alike.
    pub fn offline(title: &str, language: &Language, folder: &str) -> Self {
        Self {
            path: format!("{folder}{OFFLINE_PAGE}"),
            url: format!("{folder}{NOT_FOUND_URL}"),
            route: NOT_FOUND_URL.into(),
            language: language.clone(),
            is_own: false,
            kind: Kind::NotFound,
            game: None,
            text: Text { name: format!("the built-in {OFFLINE_PAGE}"), content: String::new() },
            front: Front::made(title, OFFLINE_PAGE),
            body: 0,
        }
    }

    /// Its language's folder.
    pub fn folder(&self) -> &str {
        &self.url[..self.url.len() - self.route.len()]
    }

    pub fn path_in_language(&self) -> &str {
        &self.path[self.folder().len()..]
    }

    /// Its path in the output.
    pub fn file(&self) -> String {
        if self.route == NOT_FOUND_URL { self.url.clone() } else { format!("{}index.html", self.url) }
    }

    pub fn template(&self) -> &str {
        self.front.template.as_deref().unwrap_or(self.kind.template())
    }

    /// For a page with no title and no heading.
    pub fn name(&self) -> &str {
        self.route.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
    }
}

/// None if the path is not a Markdown file's.
pub fn url_of(path: &str) -> Option<String> {
    let (stem, _) = path
        .rsplit_once('.')
        .filter(|(_, ending)| ["md", "markdown"].contains(&ending.to_lowercase().as_str()))?;
    let name = stem.rsplit('/').next()?;
    Some(match name {
        "index" | "_index" => stem[..stem.len() - name.len()].into(),
        _ if stem == "404" => NOT_FOUND_URL.into(),
        _ => format!("{stem}/"),
    })
}

/// The game whose name the path's first folder has, whether or not the site has that game.
pub(super) fn game_of(path: &str) -> Option<Game> {
    Game::named(path.split_once('/')?.0)
}
