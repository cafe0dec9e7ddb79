//! A language's pages and files: which there are, and which of them are published.

mod address;
pub mod built_in;
pub mod collection;
pub mod dates;
pub mod draft_files;
pub mod drafts;
pub mod edition;
mod front;
mod giving_way;
pub mod level_pages;
pub mod mentions;
pub mod outline;
pub mod page;
pub mod plain_file;
pub mod posts;
mod progress;
pub mod puzzle_blocks;
pub mod puzzle_proofs;
pub mod shared_lessons;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use jiff::civil::Date;
use rayon::prelude::*;

use crate::engine::{Game, Rung};
use crate::files::{Faults, Source, url_of};
use crate::language::{Layers, STRINGS_FILE, Unlisted};
use crate::settings::Settings;
use drafts::{Draft, HeldBack, is_in_drafts_folder};
use page::{Origin, Page, game_of};
use plain_file::{PlainFile, route_of};
use shared_lessons::route_of_lesson;

#[derive(Default)]
pub struct Content {
    pub pages: Vec<Page>,
    /// The place in `pages` of each route.
    routes: HashMap<String, usize>,
    /// Images and the like, by their paths from the site's root.
    pub files: BTreeMap<String, PlainFile>,
    /// Those that have posts, by their routes.
    pub folders: BTreeMap<String, posts::Folder>,
    pub drafts: Vec<Draft>,
    held_back: HeldBack,
    /// By each address that a link may have for it, the day that a held-back post is waiting for.
    pub awaited: HashMap<String, Date>,
    /// A line for each file that is not published though it does not say so itself.
    pub left_out: Vec<String>,
    /// By the route of each lesson that has no page, the game and the route of the one that serves for it.
    pub shared_lessons: BTreeMap<String, (Game, String)>,
    /// Whether `progress/` is there, and shows the player's progress.
    pub has_progress_page: bool,
}

/// A file that has been read, and what is wrong with it. That matters only if it is published.
struct Loaded<'a> {
    path: &'a str,
    source: &'a Source,
    item: Item,
    faults: Faults,
}

enum Item {
    Page(Box<Page>),
    File(PlainFile),
}

impl<'a> Loaded<'a> {
    fn new(path: &'a str, origin: &Origin<'a>, folder: &str, settings: &Settings) -> Self {
        let mut faults = Faults::default();
        let item = match url_of(path) {
            Some(route) => Item::Page(Page::load(path, route, origin, folder, settings, &mut faults).into()),
            None => Item::File(PlainFile::load(path, folder, origin.source, settings, &mut faults)),
        };
        Self { path, source: origin.source, item, faults }
    }

    fn page(&self) -> Option<&Page> {
        if let Item::Page(page) = &self.item { Some(page) } else { None }
    }

    fn held_until(&self) -> Option<Date> {
        match &self.item {
            Item::Page(page) => page.dates.held_until,
            Item::File(file) => file.held_until,
        }
    }

    /// A page that waits for its date is one until then.
    fn is_draft(&self) -> bool {
        self.is_marked_as_draft() || self.held_until().is_some()
    }

    fn is_marked_as_draft(&self) -> bool {
        is_in_drafts_folder(self.path)
            || match &self.item {
                Item::Page(page) => page.front.is_draft,
                Item::File(file) => file.is_draft,
            }
    }
}

impl Content {
    /// `main` is the main language's content, if this is another's.
    pub fn load(
        root: &Path,
        layers: &Layers,
        settings: &Settings,
        main: Option<&Self>,
        faults: &mut Faults,
    ) -> Self {
        let load = |(path, origin)| Loaded::new(path, &origin, &layers.folder, settings);
        let mut loaded: Vec<Loaded> =
            choose_files(root, layers, settings, main, faults).into_par_iter().map(load).collect();
        let claimed =
            giving_way::claimed_by(loaded.iter().filter(|each| !each.is_draft()).filter_map(Loaded::page));
        loaded.retain(|each| !each.page().is_some_and(|page| giving_way::is_displaced(page, &claimed)));
        let mut content = Self { held_back: held_back(&loaded), ..Self::default() };
        for each in loaded {
            let route = route_of(each.path);
            let holder_in =
                |content: &Self| content.held_back.by(each.path, route.as_deref()).map(String::from);
            let is_held_back = each.is_draft() || holder_in(&content).is_some();
            let original = main.and_then(holder_in).filter(|_| !is_held_back);
            if let Some(original) = &original {
                let name = each.source.name();
                content.left_out.push(format!("{name}: left out, since {original} is not published"));
            }
            if let Some(day) = each.held_until().filter(|_| !each.is_marked_as_draft()) {
                content.note_wait(&each, day, &layers.folder);
            }
            if !is_held_back && original.is_none() {
                faults.append(each.faults);
                content.add(each.item, format!("{}{}", layers.folder, each.path));
            } else if route.is_some() || matches!(&each.item, Item::File(file) if file.is_draft) {
                content.drafts.push(Draft { path: each.path.into(), source: each.source.clone() });
            }
        }
        for Unlisted { path, source, notice } in &layers.unlisted {
            if route_of(path).is_some() {
                content.drafts.push(Draft { path: path.clone(), source: source.clone() });
            }
            content.left_out.push(notice.clone());
        }
        content.left_out.dedup();
        level_pages::add_to(&mut content, root, layers, settings, main, faults);
        posts::gather(&mut content, root, layers, settings);
        content.shared_lessons = shared_lessons::routes(settings);
        content.shared_lessons.retain(|route, _| !content.routes.contains_key(route));
        content.has_progress_page =
            content.page(progress::ROUTE).is_some_and(|page| progress::is_shown_by(page, root));
        content
    }

    fn note_wait(&mut self, post: &Loaded, day: Date, folder: &str) {
        let of_file = route_of(post.path).map(|route| format!("{folder}{route}"));
        let urls = of_file.into_iter().chain(post.page().map(|page| page.url.clone()));
        self.awaited.extend(urls.map(|url| (url, day)));
        let name = post.source.name();
        self.left_out.push(format!("{name}: held back until {day}; to see it, add --posts-through {day}"));
    }

    fn add(&mut self, item: Item, path: String) {
        match item {
            Item::Page(page) => self.add_page(*page),
            Item::File(file) => _ = self.files.insert(path, file),
        }
    }

    fn add_page(&mut self, page: Page) {
        self.routes.insert(page.route.clone(), self.pages.len());
        self.pages.push(page);
    }

    /// The one at the level's own address, or else any other that names the level.
    pub fn page_of_level(&self, game: Game, level: &str) -> Option<&Page> {
        let usual = self.page(&level_pages::route_of_level(game, level));
        usual.into_iter().chain(&self.pages).find(|page| page.is_of_level(game, level))
    }

    /// The game whose page has the lesson, if that is another.
    pub fn host_of_lesson(&self, game: Game, rung: &Rung) -> Option<Game> {
        self.shared_lessons.get(&route_of_lesson(game, rung)).map(|&(host, _)| host)
    }

    pub fn page(&self, route: &str) -> Option<&Page> {
        Some(&self.pages[self.place_of(route)?])
    }

    /// In `pages`.
    pub fn place_of(&self, route: &str) -> Option<usize> {
        self.routes.get(route).copied()
    }
}

/// A draft holds back its address, unless another page has that too, and an index holds back its folder.
fn held_back(loaded: &[Loaded]) -> HeldBack {
    let pages = || loaded.iter().filter_map(|each| Some((each, route_of(each.path)?)));
    let taken: HashSet<String> =
        pages().filter(|(each, _)| !each.is_draft()).map(|(_, route)| route).collect();
    let mut held_back = HeldBack::default();
    for (draft, route) in pages().filter(|(each, _)| each.is_draft()) {
        let is_free = !taken.contains(&route);
        if is_free {
            held_back.add_route(&route, draft.source);
        }
        // An `index.html` may be at the address of a page that the site needs.
        if draft.path.starts_with(&route) && (is_free || matches!(draft.item, Item::Page(_))) {
            held_back.add_folder(&route, draft.source);
        }
    }
    held_back
}

/// All the owner's files in this language and, for each built-in page that they have no version of,
/// the nearest that there is.
fn choose_files<'a>(
    root: &Path,
    layers: &'a Layers,
    settings: &Settings,
    main: Option<&Content>,
    faults: &mut Faults,
) -> BTreeMap<&'a str, Origin<'a>> {
    let mut wanted = built_in::routes(settings, main.map(|main| &main.pages[..]), faults);
    wanted.retain(|route| !giving_way::gives_way(route, root, layers));
    if !progress::is_wanted(root, main) {
        wanted.remove(progress::ROUTE);
    }
    let mut chosen = BTreeMap::new();
    for (depth, layer) in layers.stack.iter().rev().enumerate() {
        let mut routes = Vec::new();
        for (path, source) in &layer.files {
            let route = url_of(path);
            let is_own = !layers.is_as_built_in(path, source);
            // Only what the owner wrote can be about something else than a game that the site never names.
            let is_off = game_of(path).is_some_and(|game| {
                settings.games_off.contains(&game) || !is_own && settings.game(game).is_none()
            });
            let is_wanted = match depth {
                0 => path != STRINGS_FILE && !is_off,
                _ => route.as_ref().is_some_and(|route| wanted.contains(route)),
            };
            if is_wanted && !level_pages::is_pattern(path) {
                chosen.insert(path.as_str(), Origin { source, language: &layer.language, is_own });
                routes.extend(route);
            }
        }
        routes.iter().for_each(|route| _ = wanted.remove(route));
    }
    chosen
}
