//! The puzzles that `FILE` stands for: a puzzle file's or a collection's, with their titles and authors.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::LONGEST_TITLE;
use crate::cli::input::read_games;
use crate::console::tell;
use crate::engine::{Game, Puzzle, Solutions};
use crate::files::{shown, url_of};
use crate::language::words::Strings;
use crate::notation::{About, Located};
use crate::print::{Credit, Fonts, Known};
use crate::settings::Settings;
use crate::site::{Collected, collection};

pub struct Listed {
    /// `FILE:LINE`.
    pub place: String,
    pub puzzle: Puzzle,
    /// Only a collection's puzzles have one.
    credit: Option<Credit>,
    /// What a board in a puzzle file says of itself.
    about: Option<Box<About>>,
}

/// `game` settles a puzzle file's maps, and picks from a collection.
pub fn read(root: &Path, path: &Path, settings: &Settings, game: Option<Game>) -> Result<Vec<Listed>> {
    let is_markdown = url_of(&path.to_string_lossy()).is_some();
    let collected = if path.is_dir() || is_markdown { collection(root, path, settings)? } else { Vec::new() };
    if collected.is_empty() && !path.is_dir() {
        let listed = |(place, Located { puzzle, about, .. })| Listed { place, puzzle, credit: None, about };
        return Ok(read_games(&[path.into()], game)?.into_iter().map(listed).collect());
    }
    let credited = |Collected { place, puzzle, title, author }| {
        let credit = Credit { title: title.unwrap_or_default(), author: author.unwrap_or_default() };
        Listed { place, puzzle, credit: Some(credit), about: None }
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
    /// A board's title cannot be edited as a page's can, so one that the fonts lack is only left out.
    pub fn known_as(&self, number: usize, fonts: Option<&Fonts>) -> Result<Known> {
        fonts.map(|fonts| self.check_credit(fonts)).transpose()?;
        let settable = |text: &String| match fonts.map(|fonts| fonts.check(text)) {
            Some(Err(missing)) => {
                tell(format!("Warning: {}: {missing}. Those words are left out.", self.place));
                String::new()
            }
            _ => text.clone(),
        };
        Ok(match (&self.credit, &self.about) {
            (Some(credit), _) => Known::InCollection(number, credit.clone()),
            (_, Some(about)) => Known::AsBoard(
                number,
                Credit { title: settable(&about.title), author: settable(&about.author) },
            ),
            _ => Known::ByNumber(number),
        })
    }

    /// Says so if a board's solutions suggest that it has a rule only in words.
    pub fn report_doubt(&self, solutions: &Solutions) -> Result<()> {
        if let Some(doubt) = self.about.as_ref().and_then(|about| about.doubt(solutions)) {
            tell(format!("Warning: {}: {}", self.place, Strings::english()?.fault(doubt)));
        }
        Ok(())
    }

    fn check_credit(&self, fonts: &Fonts) -> Result<()> {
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
