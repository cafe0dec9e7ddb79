//! The PDFs of each game's printable page: one for each level, in each language.

mod pdf;
mod puzzles;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::assets::Assets;
use super::content::edition::Edition;
use super::content::page::Page;
use super::minify::memo::Memo;
use super::urls::encoded;
use crate::bank::{Bank, GameBank, Shelf};
use crate::engine::Game;
use crate::settings::Settings;
pub use puzzles::Stock;

/// The built-in page names it, so a reworded copy does too, and an owner's own page does not.
const TEMPLATE: &str = "game-printable.html";

#[derive(Default)]
pub struct Printables {
    pdfs: Vec<Pdf>,
    /// Why a level has none.
    pub remarks: Vec<String>,
}

struct Pdf {
    /// Its language's.
    folder: String,
    game: Game,
    level: String,
    path: String,
    bytes: Vec<u8>,
}

impl Printables {
    /// It never fails: the page does without a PDF that cannot be made.
    pub fn make(
        settings: &Settings,
        bank: &Bank,
        editions: &[Edition],
        assets: &Assets,
        stock: &Stock,
        memo: &Memo,
    ) -> Self {
        let of_level = |&(bank, shelf): &(&GameBank, &Shelf)| {
            let (game, level) = (bank.settings.game, &shelf.level.id);
            let pages =
                Vec::from_iter(editions.iter().filter_map(|edition| Some((edition, page(edition, game)?))));
            let puzzles = if pages.is_empty() { Vec::new() } else { stock.puzzles(bank, shelf) };
            let in_language = |(edition, page): (&Edition, &Page)| {
                let path =
                    as_the_owner_has_it(format!("{}{}-{level}.pdf", page.url, game.id()), edition, assets);
                let bytes = pdf::make(&puzzles, level, edition, settings, memo)
                    .map_err(|cause| format!("{path}: not made, since {cause}"))?;
                Ok(Pdf { folder: edition.folder.clone(), game, level: level.clone(), path, bytes })
            };
            pages.into_par_iter().map(in_language).collect::<Vec<Result<Pdf, String>>>()
        };
        let mut levels = Vec::from_iter(
            bank.games.iter().flat_map(|bank| bank.shelves.iter().map(move |shelf| (bank, shelf))),
        );
        levels.retain(|(_, shelf)| shelf.level.generator.makes_puzzles());
        // The last levels take longest, so they are begun first.
        let outcomes: Vec<_> = levels.par_iter().rev().with_max_len(1).map(of_level).collect();
        let mut printables = Self::default();
        for outcome in outcomes.into_iter().rev().flatten() {
            match outcome {
                Ok(pdf) => printables.pdfs.push(pdf),
                Err(remark) => printables.remarks.push(remark),
            }
        }
        printables
    }

    pub fn files(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.pdfs.iter().map(|pdf| (pdf.path.clone(), pdf.bytes.clone()))
    }

    /// For the template. Each `url` is from the site's root.
    pub fn links(&self, Edition { folder, labels, .. }: &Edition, game: Game) -> Value {
        let link = |Pdf { level, path, .. }: &Pdf| {
            json!({
                "name": labels.level_name(game, level),
                "about": labels.level_about(game, level),
                "url": encoded(path),
            })
        };
        self.pdfs.iter().filter(|pdf| pdf.game == game && pdf.folder == *folder).map(link).collect()
    }
}

fn page(edition: &Edition, game: Game) -> Option<&Page> {
    edition.content.pages.iter().find(|page| page.game == Some(game) && page.template() == TEMPLATE)
}

/// An owner's file takes the place of the one with its path, and to many hosts case makes no difference.
fn as_the_owner_has_it(path: String, edition: &Edition, assets: &Assets) -> String {
    let mut owners = edition.content.files.keys().chain(assets.files.at_root.keys());
    owners.find(|own| own.eq_ignore_ascii_case(&path)).cloned().unwrap_or(path)
}
