//! The pages, wording and settings that gridpress has in each language.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Context, Result};

use super::Language;
use crate::engine::{Game, Rung};
use crate::files::{Source, embedded_under, lesson_path};

pub const STRINGS_FILE: &str = "strings.toml";
const SETTINGS_FILE: &str = "site.toml";

/// By their paths within a language's folder.
pub(super) type Files = BTreeMap<String, Source>;

/// The pages and strings that gridpress has in a language, or else in English.
pub fn built_in_content(language: &Language) -> Files {
    let mut files = match translation_folder(language) {
        Some(folder) => embedded_under(&folder),
        None => embedded_under("content"),
    };
    files.remove(SETTINGS_FILE);
    files.extend(lent_lessons(&files));
    files
}

/// What `init` writes. Its title and level names are also those of a site that has this as another language.
pub fn built_in_settings(language: &Language) -> Result<Source> {
    match translation_folder(language) {
        Some(folder) => embedded_under(&folder).remove(SETTINGS_FILE).context("no built-in settings"),
        None => Ok(Source::Embedded { name: SETTINGS_FILE.into(), bytes: include_bytes!("../../site.toml") }),
    }
}

fn translation_folder(language: &Language) -> Option<String> {
    language.built_in().filter(|_| !language.is_english()).map(|tag| format!("translations/{tag}"))
}

/// A technique that works alike in two games has one lesson. This is the game whose folder has it, if that is another.
pub fn lender_of(game: Game, rung: &Rung) -> Option<Game> {
    static ENGLISH: LazyLock<Files> = LazyLock::new(|| embedded_under("content"));
    let has_lesson = |game: &Game| ENGLISH.contains_key(&lesson_path(*game, rung));
    game.publishing().borrows_lessons_from.iter().copied().find(has_lesson).filter(|_| !has_lesson(&game))
}

/// Each lender's file, at the path where its borrower looks.
pub(super) fn lent_lessons(files: &Files) -> Files {
    let rungs =
        Game::ALL.into_iter().flat_map(|game| game.ladder().rungs.iter().map(move |rung| (game, rung)));
    let lent = |(game, rung)| {
        let lesson = files.get(&lesson_path(lender_of(game, rung)?, rung))?;
        Some((lesson_path(game, rung), lesson.clone()))
    };
    rungs.filter_map(lent).collect()
}
