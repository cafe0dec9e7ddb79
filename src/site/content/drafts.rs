//! What is held back with a draft: the folder of which it is the index, and its translations.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::files::Source;

/// Jekyll's folder of drafts.
const DRAFTS_FOLDER: &str = "_drafts";

/// A page that is not published.
pub struct Draft {
    /// Within its language's folder.
    pub path: String,
    pub source: Source,
}

/// The parts of a language's content that drafts hold back, each with the name of its draft.
#[derive(Clone, Default)]
pub struct HeldBack {
    folders: HashMap<String, String>,
    routes: HashMap<String, String>,
}

impl HeldBack {
    pub fn add_folder(&mut self, folder: &str, draft: &Source) {
        self.folders.insert(key(folder), draft.name());
    }

    pub fn add_route(&mut self, route: &str, draft: &Source) {
        self.routes.insert(key(route), draft.name());
    }

    /// The draft that holds back a file. `route` is the file's, if it is a page.
    pub fn by(&self, path: &str, route: Option<&str>) -> Option<&str> {
        if self.folders.is_empty() && self.routes.is_empty() {
            return None;
        }
        let path = key(path);
        let of_folder = path.match_indices('/').find_map(|(end, _)| self.folders.get(&path[..=end]));
        of_folder.or_else(|| self.routes.get(&key(route?))).map(String::as_str)
    }
}

pub fn is_in_drafts_folder(path: &str) -> bool {
    path.split('/').any(|folder| folder.eq_ignore_ascii_case(DRAFTS_FOLDER))
}

/// One file system takes two paths for the same if they differ only in case or in how accents are stored.
pub fn key(path: &str) -> String {
    path.to_lowercase().nfc().collect()
}

/// From the outermost, each with its last slash. The root is not one.
pub fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..=end])
}
