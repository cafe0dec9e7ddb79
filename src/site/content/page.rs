//! One Markdown page: its address, its kind and its front matter.

use super::front::Front;
use crate::engine::{Game, Rung};
use crate::files::{Faults, NOT_FOUND_URL, Source, Text};
use crate::language::Language;
use crate::settings::Settings;

/// Both the template, and the file in each language's folder that it makes.
pub const OFFLINE_PAGE: &str = "offline.html";
/// Both the template, and the file in each game's folder that it makes.
pub const EMBED_PAGE: &str = "embed.html";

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

    pub fn template(self) -> &'static str {
        match self {
            Self::Home => "home.html",
            Self::OwnPuzzle => "own.html",
            Self::Board => "game.html",
            Self::Lesson(_) => "lesson.html",
            Self::NotFound | Self::LessonIndex | Self::Prose => "page.html",
        }
    }
}

/// Where a Markdown file, or any other, comes from.
pub struct Origin<'a> {
    pub source: &'a Source,
    pub language: &'a Language,
    pub is_own: bool,
}

impl Page {
    /// `path` is within `folder`, which is its language's.
    pub fn load(
        path: &str,
        route: String,
        origin: &Origin,
        folder: &str,
        settings: &Settings,
        faults: &mut Faults,
    ) -> Self {
        let unread = || Text { name: origin.source.name(), content: String::new() };
        let text = faults.keep(origin.source.text()).unwrap_or_else(unread);
        let path = format!("{folder}{path}");
        let url = format!("{folder}{route}");
        let game = game_of(&route).filter(|&game| settings.game(game).is_some());
        let kind = Kind::at(&route, game);
        let (mut front, body) = Front::read(&text, [&url, &route], matches!(kind, Kind::Lesson(_)), faults);
        if front.is_draft && kind.is_essential() {
            let cause =
                "the site needs this page, so it cannot be a draft; without the file, it is the built-in one";
            faults.add(text.error_near("draft", cause));
            front.is_draft = false;
        }
        let language = origin.language.clone();
        let is_own = origin.is_own;
        Self { url, route, language, is_own, kind, game, path, text, front, body }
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
            front: Front::of_generated_page(title, OFFLINE_PAGE),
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

/// The game whose name the path's first folder has, whether or not the site has that game.
pub(super) fn game_of(path: &str) -> Option<Game> {
    Game::named(path.split_once('/')?.0)
}
