//! One Markdown page: its address, its kind and its front matter.

use super::address::{self, Alias};
use super::dates::{Dates, split_dated_name};
use super::front::Front;
use super::level_pages::named_level;
use super::posts::InFolder;
use super::puzzle_blocks::{self, PuzzleBlock};
use super::{built_in, outline};
use crate::engine::{Game, Rung};
use crate::files::{Faults, NOT_FOUND_URL, Source, Text};
use crate::language::Language;
use crate::settings::Settings;
use crate::site::urls::{file_at, route_of_folder};

/// Both the template, and the file in each language's folder that it makes.
pub const OFFLINE_PAGE: &str = "offline.html";
/// Both the template, and the file in each game's folder that it makes.
pub const EMBED_PAGE: &str = "embed.html";

pub struct Page {
    /// Within `content/`.
    pub path: String,
    /// From the site's root and not yet percent-encoded: empty, or `fr/faq/`, or `404.html`.
    pub url: String,
    /// The address that its file's name gives, which is the same in every language. `url` is `folder` and then
    /// this, unless the page has been given another.
    pub route: String,
    /// Its language's.
    pub(super) folder: String,
    pub aliases: Vec<Alias>,
    pub dates: Dates,
    pub in_folder: Option<InFolder>,
    pub puzzles: Vec<PuzzleBlock>,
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
        let game = game_of(&route).filter(|&game| settings.game(game).is_some());
        let kind = Kind::at(&route, game);
        let (mut front, body) = Front::read(&text, matches!(kind, Kind::Lesson(_)), faults);
        let mut dates =
            faults.keep(Dates::read(last_name(&route), &front, &text, settings)).unwrap_or_default();
        if kind.is_essential() && (front.is_draft || dates.held_until.is_some()) {
            let (key, fate) =
                if front.is_draft { ("draft", "be a draft") } else { ("date", "wait for a date") };
            let cause = format!(
                "the site needs this page, so it cannot {fate}; without the file, it is the built-in one"
            );
            faults.add(text.error_near(key, cause));
            (front.is_draft, dates.held_until) = (false, None);
        }
        let (game, level) = match faults.keep(named_level(&front, &text, kind, game, settings)).flatten() {
            Some((game, level)) => (Some(game), Some(level)),
            None => (game, None),
        };
        let mut page = Self {
            path: format!("{folder}{path}"),
            is_own: origin.is_own,
            puzzles: puzzle_blocks::read_all(&text, body, faults),
            dates,
            kind,
            game,
            level,
            text,
            front,
            body,
            ..Self::generated(&route, String::new(), origin.language, folder)
        };
        address::place(&mut page, settings, faults);
        page
    }

    /// One that has no file. Errors call it `name`.
    pub(super) fn generated(route: &str, name: String, language: &Language, folder: &str) -> Self {
        Self {
            path: format!("{folder}{route}index.md"),
            url: format!("{folder}{route}"),
            route: route.into(),
            folder: folder.into(),
            aliases: Vec::new(),
            dates: Dates::default(),
            in_folder: None,
            puzzles: Vec::new(),
            language: language.clone(),
            is_own: false,
            kind: Kind::Prose,
            game: None,
            level: None,
            text: Text { name, content: String::new() },
            front: Front::default(),
            body: 0,
        }
    }

    /// What the service worker shows for a page that it cannot get. That may be at any address, as the 404
    /// page may, so templates treat the two alike.
    pub fn offline(title: &str, language: &Language, folder: &str) -> Self {
        Self {
            path: format!("{folder}{OFFLINE_PAGE}"),
            kind: Kind::NotFound,
            front: Front::of_generated_page(Some(title), Some(OFFLINE_PAGE)),
            ..Self::generated(NOT_FOUND_URL, format!("the built-in {OFFLINE_PAGE}"), language, folder)
        }
    }

    /// Its language's folder.
    pub fn folder(&self) -> &str {
        &self.folder
    }

    pub fn markdown(&self) -> &str {
        &self.text.content[self.body..]
    }

    /// `folder` is within `content/`, as an owner types it. An index is not inside its own folder.
    pub fn is_inside(&self, folder: &str) -> bool {
        let folder = route_of_folder(folder);
        !folder.is_empty() && self.route.starts_with(&folder) && self.route != folder
    }

    pub fn is_a_post(&self) -> bool {
        matches!(self.in_folder, Some(InFolder::Post { .. }))
    }

    /// Those of its front matter, or else the setter of its only puzzle.
    pub fn authors(&self) -> Vec<&str> {
        match (self.front.authors(), &self.puzzles[..]) {
            (names, [only]) if names.is_empty() => Vec::from_iter(only.author.as_deref()),
            (names, _) => names,
        }
    }

    /// The block's own, or else the page's.
    pub fn setters_of<'a>(&'a self, block: &'a PuzzleBlock) -> Vec<&'a str> {
        block.author.as_deref().map_or_else(|| self.front.authors(), |name| vec![name])
    }

    /// It is one, unless there are others below it.
    pub(super) fn may_be_a_post(&self) -> bool {
        self.dates.published.is_some() && !self.is_hugos_index() && !built_in::has_route(&self.route)
    }

    /// Hugo takes no notice of its `slug`, and never lists it as a post.
    pub(super) fn is_hugos_index(&self) -> bool {
        self.path.rsplit('/').next().is_some_and(|name| name.starts_with("_index."))
    }

    pub fn path_in_language(&self) -> &str {
        &self.path[self.folder().len()..]
    }

    /// Its path in the output.
    pub fn file(&self) -> String {
        file_at(&self.url)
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

    /// Without its ending. An index has its folder's.
    pub(super) fn file_name(&self) -> &str {
        last_name(&self.route)
    }

    /// For a page with no title and no heading.
    pub fn name(&self) -> &str {
        split_dated_name(self.file_name()).map_or(self.file_name(), |(_, rest)| rest)
    }

    /// That of its front matter or its heading. Placeholders are not filled in.
    pub fn own_title(&self) -> Option<String> {
        self.front.title.clone().or_else(|| outline::heading(self.markdown()))
    }

    /// Its own, or else the page's, with a number if the page has several to solve.
    pub fn title_of_puzzle(&self, block: &PuzzleBlock, page_title: Option<&str>) -> Option<String> {
        let to_play = || self.puzzles.iter().filter(|each| each.puzzle_to_play().is_some());
        let number = to_play().take_while(|each| each.offset <= block.offset).count();
        let borrowed =
            |title| if to_play().count() > 1 { format!("{title} ({number})") } else { String::from(title) };
        block.title.clone().or(page_title.map(borrowed))
    }
}

pub(super) fn last_name(route: &str) -> &str {
    route.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
}

/// The game whose name the path's first folder has, whether or not the site has that game.
pub(super) fn game_of(path: &str) -> Option<Game> {
    Game::named(path.split_once('/')?.0)
}
