//! Which pages are posts, which folder lists each, and the pages that the lists take.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::num::NonZeroUsize;
use std::path::Path;

use super::Content;
use super::address::above_jekyll_folder;
use super::drafts::folders_above;
use super::front::Front;
use super::giving_way::Taken;
use super::page::{Kind, Page};
use crate::language::Layers;
use crate::settings::Settings;
use crate::site::urls::parent_of;

const USUAL_PER_PAGE: usize = 12;

/// A folder that has posts.
pub struct Folder {
    /// Their places in the content's pages, newest first.
    pub posts: Vec<usize>,
    pub per_page: usize,
}

impl Folder {
    pub fn page_count(&self) -> usize {
        self.posts.len().div_ceil(self.per_page)
    }

    pub fn posts_on_page(&self, number: usize) -> &[usize] {
        self.posts.chunks(self.per_page).nth(number - 1).unwrap_or_default()
    }
}

/// What a page has to do with a folder of posts, which is named by its route.
#[derive(Clone)]
pub enum InFolder {
    /// `place` is in the folder's posts.
    Post { folder: String, place: usize },
    /// The index is number 1.
    List { folder: String, number: usize },
}

impl InFolder {
    pub fn folder(&self) -> &str {
        let (Self::Post { folder, .. } | Self::List { folder, .. }) = self;
        folder
    }
}

/// Of one of the pages that list a folder. `index` is the first one's route or address.
pub fn numbered(index: &str, number: usize) -> String {
    match number {
        1 => index.into(),
        _ if index.is_empty() || index.ends_with('/') => format!("{index}page/{number}/"),
        _ => format!("{}/page/{number}/", index.rsplit_once('.').map_or(index, |(stem, _)| stem)),
    }
}

pub(super) fn gather(content: &mut Content, root: &Path, layers: &Layers, settings: &Settings) {
    let by_folder = posts_by_folder(content);
    let taken = Taken::by(content, root);
    for (route, mut posts) in by_folder {
        posts.sort_by_cached_key(|&place| newest_first(&content.pages[place], settings));
        for (place, &post) in posts.iter().enumerate() {
            content.pages[post].in_folder = Some(InFolder::Post { folder: route.clone(), place });
        }
        if content.page(&route).is_none() && !taken.has(&format!("{}{route}", layers.folder)) {
            let name = format!("the list of {}", layers.own_path(&route));
            content.add_page(Page::generated(&route, name, &layers.language, &layers.folder));
        }
        let chosen = content.page(&route).and_then(|index| index.front.per_page);
        let folder = Folder { posts, per_page: chosen.map_or(USUAL_PER_PAGE, NonZeroUsize::get) };
        add_lists(content, &route, &folder);
        content.folders.insert(route, folder);
    }
}

/// Posts of one moment go by their files' names, the last first.
pub fn newest_first(page: &Page, settings: &Settings) -> impl Ord + use<> {
    Reverse((page.dates.published.map(|date| date.instant(settings)), page.route.clone()))
}

fn posts_by_folder(content: &Content) -> BTreeMap<String, Vec<usize>> {
    let dated = || content.pages.iter().enumerate().filter(|(_, page)| page.may_be_a_post());
    // A dated page with others below it is their index.
    let indexes: HashSet<&str> =
        dated().flat_map(|(_, page)| folders_above(parent_of(&page.route))).collect();
    let mut by_folder: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (place, page) in dated().filter(|(_, page)| !indexes.contains(page.route.as_str())) {
        by_folder.entry(folder_of(&page.route, content).into()).or_default().push(place);
    }
    by_folder
}

/// The nearest that has an index, or else the outermost, as in Hugo. So posts may be filed by their years.
fn folder_of<'a>(route: &'a str, content: &Content) -> &'a str {
    let within = above_jekyll_folder(route).unwrap_or(parent_of(route));
    let with_index = folders_above(within).filter(|folder| content.page(folder).is_some()).last();
    with_index.or(folders_above(within).next()).unwrap_or_default()
}

/// An owner's HTML file at the index's address lists nothing, and has no further pages.
fn add_lists(content: &mut Content, route: &str, folder: &Folder) {
    let Some(place) = content.place_of(route) else { return };
    let list = |number| Some(InFolder::List { folder: route.into(), number });
    content.pages[place].in_folder = list(1);
    for number in 2..=folder.page_count() {
        let index = &content.pages[place];
        let name = format!("page {number} of {}", index.text.name);
        let template = index
            .front
            .template
            .as_deref()
            .filter(|_| matches!(index.kind, Kind::Prose) && !index.has_board());
        let mut front = Front::of_generated_page(None, template);
        front.extra.clone_from(&index.front.extra);
        let page = Page {
            url: numbered(&index.url, number),
            game: index.game,
            in_folder: list(number),
            front,
            ..Page::generated(&numbered(route, number), name, &index.language, index.folder())
        };
        content.add_page(page);
    }
}
