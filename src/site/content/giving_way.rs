//! A built-in page that a site can do without gives way to whatever the owner has at its address.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::Content;
use super::page::{Kind, Page, game_of};
use crate::files::url_of;
use crate::language::Layers;
use crate::site::urls::file_at;

/// Markdown at the very address is left to the choice between layers, since it may be a reworded copy.
pub(super) fn gives_way(route: &str, root: &Path, layers: &Layers) -> bool {
    let index = format!("{route}index.html");
    let takes_address = |path: &str| {
        [&index, route.trim_end_matches('/')].contains(&&*path.to_lowercase())
            || url_of(path).is_some_and(|url| url != route && url.eq_ignore_ascii_case(route))
    };
    let mut own_content = layers.stack.last().into_iter().flat_map(|layer| layer.files.keys());
    !Kind::at(route, game_of(route)).is_essential()
        && (own_content.any(|path| takes_address(path))
            || root.join("static").join(&layers.folder).join(&index).exists())
}

/// In lower case, the addresses that pages have asked for in place of their files' own, or beside them.
pub(super) fn claimed_by<'a>(pages: impl Iterator<Item = &'a Page>) -> HashSet<String> {
    let of_page = |page: &'a Page| {
        let chosen = Some(&page.url).filter(|url| url[page.folder().len()..] != page.route);
        chosen.into_iter().chain(page.aliases.iter().map(|alias| &alias.url))
    };
    pages.flat_map(of_page).map(|url| url.to_lowercase()).collect()
}

pub(super) fn is_displaced(page: &Page, claimed: &HashSet<String>) -> bool {
    !page.is_own && !page.kind.is_essential() && claimed.contains(&page.url)
}

/// The addresses at which a page that the build makes up would be in the way. Some hosts ignore case.
pub(super) struct Taken {
    /// In lower case.
    files: HashSet<String>,
    static_folder: PathBuf,
}

impl Taken {
    pub fn by(content: &Content, root: &Path) -> Self {
        let of_aliases = content.pages.iter().flat_map(|page| &page.aliases).map(|alias| file_at(&alias.url));
        let files =
            content.pages.iter().map(Page::file).chain(of_aliases).chain(content.files.keys().cloned());
        Self { files: files.map(|file| file.to_lowercase()).collect(), static_folder: root.join("static") }
    }

    pub fn has(&self, url: &str) -> bool {
        let is_there =
            |file: &str| self.files.contains(&file.to_lowercase()) || self.static_folder.join(file).is_file();
        is_there(&file_at(url)) || is_there(url.trim_end_matches('/'))
    }
}
