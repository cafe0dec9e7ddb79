//! One Markdown page: its address, its kind and its front matter.

use anyhow::Result;

use super::front::Front;
use crate::engine::{Game, Rung};
use crate::files::{Faults, FrontMatter, NOT_FOUND_URL, Source, Text, nearest};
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
    /// The one that it names, or else the one whose folder it is in.
    pub game: Option<Game>,
    /// The id of the level whose daily it opens on.
    pub level: Option<String>,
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
        let (game, level) = match faults.keep(named_level(&front, &text, kind, game, settings)).flatten() {
            Some((game, level)) => (Some(game), Some(level)),
            None => (game, None),
        };
        let language = origin.language.clone();
        let is_own = origin.is_own;
        Self { url, route, language, is_own, kind, game, level, path, text, front, body }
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
            level: None,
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
        self.front.template.as_deref().unwrap_or(self.usual_template())
    }

    pub fn usual_template(&self) -> &'static str {
        if self.has_board() { Kind::Board } else { self.kind }.template()
    }

    /// A game's page, or a level's.
    pub fn has_board(&self) -> bool {
        matches!(self.kind, Kind::Board) || self.level.is_some()
    }

    pub fn is_of_level(&self, game: Game, level: &str) -> bool {
        self.game == Some(game) && self.level.as_deref() == Some(level)
    }

    /// For a page with no title and no heading.
    pub fn name(&self) -> &str {
        self.route.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
    }
}

/// The game and level that front matter names. In a game's folder, the level is enough.
fn named_level(
    front: &Front,
    text: &Text,
    kind: Kind,
    of_folder: Option<Game>,
    settings: &Settings,
) -> Result<Option<(Game, String)>> {
    if front.game.is_none() && front.level.is_none() {
        return Ok(None);
    }
    let matter = FrontMatter::of(text)?;
    let Some(level) = &front.level else {
        return Err(
            matter.error_at_key("game", "`game` needs a `level` too; a key of your own goes in `extra`")
        );
    };
    if !matches!(kind, Kind::Prose | Kind::Home) {
        return Err(matter.error_at_key("level", "this page has another job, so it cannot be a level's"));
    }
    let Some(name) = front.game.as_deref().or(of_folder.map(Game::id)) else {
        return Err(
            matter.error_at_key("level", "`level` needs a `game` too; a key of your own goes in `extra`")
        );
    };
    let Some(game) = settings.games.iter().find(|each| each.game.id().eq_ignore_ascii_case(name)) else {
        let advice = match Game::named(&name.to_lowercase()) {
            Some(_) => "; turn it on in site.toml".into(),
            None => nearest(name, settings.games.iter().map(|each| each.game.id())),
        };
        return Err(matter.error_at_key("game", format!("the site has no game `{name}`{advice}")));
    };
    let number = game.level_number(level).map_err(|cause| matter.error_at_key("level", cause))?;
    Ok(Some((game.game, game.levels[number].id.clone())))
}

/// The game whose name the path's first folder has, whether or not the site has that game.
pub(super) fn game_of(path: &str) -> Option<Game> {
    Game::named(path.split_once('/')?.0)
}
