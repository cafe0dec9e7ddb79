//! The pages, wording and settings that gridpress has in each language.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::Language;
use crate::engine::Game;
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

/// A technique that works alike in two games has one lesson, which each shows with its own pictures.
pub(super) fn lent_lessons(files: &Files) -> Files {
    let english = embedded_under("content");
    let mut lent = Files::new();
    for game in Game::ALL {
        for rung in game.ladder().rungs {
            let path = lesson_path(game, rung);
            let mut lenders =
                game.publishing().borrows_lessons_from.iter().map(|&lender| lesson_path(lender, rung));
            let source = lenders.find(|source| english.contains_key(source) && !english.contains_key(&path));
            if let Some(lesson) = source.and_then(|source| files.get(&source)) {
                lent.insert(path, lesson.clone());
            }
        }
    }
    lent
}
