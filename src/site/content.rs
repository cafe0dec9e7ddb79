//! The pages: which Markdown files there are, and the URL and kind of each.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::built_in;
use super::front::Front;
use crate::engine::{Game, Rung};
use crate::files::{Source, Text};
use crate::settings::Settings;

pub const NOT_FOUND_URL: &str = "404.html";

pub struct Content {
    pub pages: Vec<Page>,
    /// Images and the like, which are copied as they are.
    pub files: BTreeMap<String, Source>,
}

pub struct Page {
    /// Within `content/`.
    pub path: String,
    /// From the site's root and not yet percent-encoded: empty, or `faq/`, or `404.html`.
    pub url: String,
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

impl Content {
    /// `sources` is the owner's files. Built-in pages are added where they have none.
    pub fn load(mut sources: BTreeMap<String, Source>, settings: &Settings) -> Result<Self> {
        sources.retain(|path, _| {
            let is_jekyll_draft = path.split('/').any(|folder| folder == "_drafts");
            let is_off = game_of(path).is_some_and(|game| settings.games_off.contains(&game));
            path != "strings.toml" && !is_jekyll_draft && !is_off
        });
        let own_urls: HashSet<String> = sources.keys().filter_map(|path| url_of(path)).collect();
        let is_wanted = |path: &str| url_of(path).is_some_and(|url| !own_urls.contains(&url));
        sources.extend(built_in::pages(settings)?.into_iter().filter(|(path, _)| is_wanted(path)));

        let (markdown, mut files): (BTreeMap<_, _>, _) =
            sources.into_iter().partition(|(path, _)| url_of(path).is_some());
        let pages: Vec<Result<Page>> =
            markdown.into_par_iter().map(|(path, source)| Page::load(path, &source, settings)).collect();
        let mut pages: Vec<Page> = pages.into_iter().collect::<Result<_>>()?;
        let drafts = pages.iter().filter(|page| page.front.is_draft());
        let held_back: HashSet<String> =
            drafts.filter(|page| page.path.starts_with(&page.url)).map(|index| index.url.clone()).collect();
        let is_held_back =
            |path: &str| path.match_indices('/').any(|(end, _)| held_back.contains(&path[..=end]));
        pages.retain(|page| !page.front.is_draft() && !is_held_back(&page.path));
        files.retain(|path, _| !is_held_back(path));
        Ok(Self { pages, files })
    }
}

impl Page {
    fn load(path: String, source: &Source, settings: &Settings) -> Result<Self> {
        let text = source.text()?;
        let url = url_of(&path).unwrap_or_default();
        let game = game_of(&url).filter(|&game| settings.game(game).is_some());
        let kind = Kind::at(&url, game);
        let (front, body) = Front::read(&text, &url)?;
        ensure!(
            !(front.is_draft() && kind.is_essential()),
            text.error_near(
                "draft",
                "the site needs this page, so it cannot be a draft; without the file, it is the built-in one"
            )
        );
        Ok(Self { url, kind, game, path, text, front, body })
    }

    /// Its path in the output.
    pub fn file(&self) -> String {
        if self.url == NOT_FOUND_URL { self.url.clone() } else { format!("{}index.html", self.url) }
    }

    pub fn template(&self) -> &str {
        self.front.template.as_deref().unwrap_or(self.kind.template())
    }

    /// For a page with no title and no heading.
    pub fn name(&self) -> &str {
        self.url.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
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
