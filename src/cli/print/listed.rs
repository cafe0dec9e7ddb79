//! The puzzles that `FILE` stands for: a puzzle file's, or a collection's with their titles and authors.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::LONGEST_TITLE;
use crate::cli::input::read_puzzles;
use crate::engine::{Game, Puzzle};
use crate::files::{shown, url_of};
use crate::print::{Credit, Fonts};
use crate::settings::Settings;
use crate::site::{Collected, collection};

pub struct Listed {
    /// `FILE:LINE`.
    pub place: String,
    pub puzzle: Puzzle,
    /// Only a collection's puzzles have one.
    pub credit: Option<Credit>,
}

/// `game` settles a puzzle file's maps, and picks from a collection.
pub fn read(root: &Path, path: &Path, settings: &Settings, game: Option<Game>) -> Result<Vec<Listed>> {
    let is_markdown = url_of(&path.to_string_lossy()).is_some();
    let collected = if path.is_dir() || is_markdown { collection(root, path, settings)? } else { Vec::new() };
    if collected.is_empty() && !path.is_dir() {
        let puzzles = read_puzzles(&[path.into()], game)?.into_iter();
        return Ok(puzzles.map(|(place, puzzle)| Listed { place, puzzle, credit: None }).collect());
    }
    let credited = |Collected { place, puzzle, title, author }| {
        let credit = Credit { title: title.unwrap_or_default(), author: author.unwrap_or_default() };
        Listed { place, puzzle, credit: Some(credit) }
    };
    let wanted = collected.into_iter().filter(|each| game.is_none_or(|game| game == each.puzzle.game));
    let listed = Vec::from_iter(wanted.map(credited));
    ensure!(
        !listed.is_empty(),
        "{}: no published page here has a `puzzle` block{}; drafts and future posts are left out",
        shown(path),
        game.map(|game| format!(" with a {}", game.id())).unwrap_or_default()
    );
    Ok(listed)
}

impl Listed {
    pub fn check_credit(&self, fonts: &Fonts) -> Result<()> {
        let Some(Credit { title, author }) = &self.credit else { return Ok(()) };
        for (what, text) in [("title", title), ("author's name", author)] {
            ensure!(
                text.chars().count() <= LONGEST_TITLE,
                "{}: the puzzle's {what} is over the limit of {LONGEST_TITLE} characters; shorten it",
                self.place
            );
            fonts.check(text).map_err(anyhow::Error::msg).with_context(|| self.place.clone())?;
        }
        Ok(())
    }
}
