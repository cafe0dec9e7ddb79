//! The puzzles that some Markdown publishes, for `print`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::Content;
use super::page::{Origin, Page};
use super::posts::newest_first;
use crate::engine::Puzzle;
use crate::files::{Faults, Source, on_disk};
use crate::language::Layers;
use crate::settings::Settings;

/// The pages are read as if they were in this folder of `content/`, so that none is taken for a built-in one.
const FOLDER: &str = "collection/";

pub struct Collected {
    /// `FILE:LINE`.
    pub place: String,
    pub puzzle: Puzzle,
    pub title: Option<String>,
    pub author: Option<String>,
}

/// Those of one page, or of the pages that a folder publishes, the oldest post first.
pub fn collection(root: &Path, path: &Path, settings: &Settings) -> Result<Vec<Collected>> {
    Faults::gather(|faults| {
        if !path.is_dir() {
            let origin =
                Origin { source: &Source::Disk(path.into()), language: &settings.language, is_own: true };
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let page = Page::load(
                &format!("{FOLDER}{name}.md"),
                format!("{FOLDER}{name}/"),
                &origin,
                "",
                settings,
                faults,
            );
            return Ok(puzzles_of(&page).collect());
        }
        let files = on_disk(path, "")?.into_iter().map(|(name, source)| (format!("{FOLDER}{name}"), source));
        let layers = Layers::of_site(&settings.language, &[], BTreeMap::from_iter(files))?;
        let mut pages = Content::load(root, &layers[0], settings, None, faults).pages;
        pages.sort_by_cached_key(|page| newest_first(page, settings));
        Ok(pages.iter().rev().flat_map(puzzles_of).collect())
    })
}

fn puzzles_of(page: &Page) -> impl Iterator<Item = Collected> {
    let page_title = page.own_title();
    page.puzzles.iter().filter_map(move |block| {
        Some(Collected {
            place: format!("{}:{}", page.text.name, page.text.line_at(block.offset)),
            puzzle: block.puzzle_to_play()?.clone(),
            title: page.title_of_puzzle(block, page_title.as_deref()),
            author: Some(page.setters_of(block).join(", ")).filter(|names| !names.is_empty()),
        })
    })
}
