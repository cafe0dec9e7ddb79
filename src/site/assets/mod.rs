//! The static files and the baked data. Those under `assets/` go into one folder that is named by its
//! contents, so a page can only ever load the scripts, styles and puzzles that it was built with.

pub mod embed;
pub mod filing;
mod fresh_data;
pub mod puzzle_data;
pub mod script_data;
pub mod slash;
pub mod static_files;

use anyhow::Result;

use super::bundle::WORKER;
use super::content::edition::Edition;
use super::output::Output;
use crate::bank::{Bank, Proofs};
use crate::files::{Faults, digest};
use crate::lessons::Courses;
use crate::settings::Settings;
use puzzle_data::FiledPools;
use script_data::ScriptData;
use static_files::{File, StaticFiles};

pub struct Assets {
    /// `assets/HASH/`.
    pub folder: String,
    pub files: StaticFiles,
    pub pools: FiledPools,
}

impl Assets {
    pub fn new(
        mut files: StaticFiles,
        bank: &Bank,
        proofs: &Proofs,
        courses: &Courses,
        settings: &Settings,
        editions: &[Edition],
    ) -> Result<Self> {
        let pools = puzzle_data::pools(bank, proofs, settings)?;
        let mut data = Vec::from_iter(pools.values().flat_map(|pool| pool.files.clone()));
        for game in &bank.games {
            data.push(puzzle_data::rotation_file(game, bank)?);
            data.extend(fresh_data::files(game, courses.of(game.settings.game), proofs));
        }
        for edition in editions {
            data.push(ScriptData { bank, proofs, settings, edition }.file()?);
        }
        for (path, text) in data {
            files.assets.insert(path, File { bytes: text.into_bytes(), origin: "the bank".into() });
        }
        let listing: String =
            files.assets.iter().map(|(path, file)| format!("{path} {}\n", digest(&file.bytes))).collect();
        Ok(Self { folder: format!("assets/{}/", digest(listing.as_bytes())), files, pools })
    }

    /// As a link from the site's root names them.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        let at_root = self.files.at_root.keys().cloned().chain([WORKER.into()]);
        self.files.assets.keys().map(|path| format!("assets/{path}")).chain(at_root)
    }

    /// Where a file of `static/` is in the output.
    pub fn published_path(&self, path: &str) -> String {
        path.strip_prefix("assets/").map_or_else(|| path.into(), |inner| format!("{}{inner}", self.folder))
    }

    pub fn add_to(&self, output: &mut Output, faults: &mut Faults) {
        let hashed = self.files.assets.iter().map(|(path, file)| (format!("{}{path}", self.folder), file));
        let at_root = self.files.at_root.iter().map(|(path, file)| (path.clone(), file));
        for (path, file) in hashed.chain(at_root) {
            faults.keep(output.add(path, file.bytes.clone(), file.origin.clone()));
        }
        output.left_out.extend(self.files.left_out.iter().cloned());
    }
}
