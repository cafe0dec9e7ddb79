//! The static files and the baked data. Those under `assets/` go into one folder that is named by its
//! contents, so a page can only ever load the scripts, styles and puzzles that it was built with.

use super::bundle::WORKER;
use super::static_files::{File, StaticFiles};
use super::{Output, digest};
use crate::files::Faults;

pub struct Assets {
    /// `assets/HASH/`.
    pub folder: String,
    pub files: StaticFiles,
}

impl Assets {
    pub fn new(mut files: StaticFiles, data: Vec<(String, String)>) -> Self {
        for (path, text) in data {
            files.assets.insert(path, File { bytes: text.into_bytes(), origin: "the bank".into() });
        }
        let listing: String =
            files.assets.iter().map(|(path, file)| format!("{path} {}\n", digest(&file.bytes))).collect();
        Self { folder: format!("assets/{}/", digest(listing.as_bytes())), files }
    }

    /// As a link from the site's root names them.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        let at_root = self.files.at_root.keys().cloned().chain([WORKER.into()]);
        self.files.assets.keys().map(|path| format!("assets/{path}")).chain(at_root)
    }

    pub fn has_root_file(&self, path: &str) -> bool {
        self.files.at_root.contains_key(path)
    }

    /// Returns the hashed folder, and the worker's script, which cannot be added until all else is.
    pub fn add_to(self, output: &mut Output, faults: &mut Faults) -> (String, Vec<u8>) {
        let StaticFiles { assets, at_root, worker, .. } = self.files;
        let hashed = assets.into_iter().map(|(path, file)| (format!("{}{path}", self.folder), file));
        for (path, file) in hashed.chain(at_root) {
            faults.keep(output.add(path, file.bytes, file.origin));
        }
        (self.folder, worker)
    }
}
