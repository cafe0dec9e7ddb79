//! Where one language's pages and wording come from. Each layer hides the same files in those below it.

use anyhow::Result;

use super::Language;
use super::built_in::{Files, built_in_content, lent_lessons};
use super::sorting::{Unlisted, sort};
use crate::files::Source;

#[derive(Clone)]
pub struct Layer {
    pub language: Language,
    pub is_built_in: bool,
    pub files: Files,
}

pub struct Layers {
    pub language: Language,
    /// Within both `content/` and the built site: empty for the main language, or else like `fr/`.
    pub folder: String,
    /// The built-in English is at the bottom, and the owner's files in this language at the top.
    pub stack: Vec<Layer>,
    /// With the main language's layers, the owner's files in languages that the site does not have.
    pub unlisted: Vec<Unlisted>,
}

impl Layers {
    pub fn built_in(language: &Language) -> Self {
        Self {
            language: language.clone(),
            folder: String::new(),
            stack: built_in_layers(language),
            unlisted: Vec::new(),
        }
    }

    /// The main language's, and then each other's. `content` is all the owner's files.
    pub fn of_site(main: &Language, others: &[Language], content: Files) -> Result<Vec<Self>> {
        let (mut own, unlisted) = sort(content, &Vec::from_iter([main].into_iter().chain(others)))?;
        let mut all =
            vec![Self { unlisted, ..Self::new(main, String::new(), built_in_layers(main), own.remove(0)) }];
        for (language, own) in others.iter().zip(own) {
            // What a language lacks comes from the main one.
            let below =
                if language.built_in().is_some() { built_in_layers(language) } else { all[0].stack.clone() };
            all.push(Self::new(language, format!("{}/", language.slug()), below, own));
        }
        Ok(all)
    }

    fn new(language: &Language, folder: String, mut stack: Vec<Layer>, mut files: Files) -> Self {
        files.retain(|path, source| !is_untranslated_copy(path, source, language, &stack));
        let layer = |files| Layer { language: language.clone(), is_built_in: false, files };
        if language.built_in().is_none() {
            stack.push(layer(lent_lessons(&files)));
        }
        stack.push(layer(files));
        Self { language: language.clone(), folder, stack, unlisted: Vec::new() }
    }

    /// Each layer's version of a file, from the bottom.
    pub fn versions<'a>(&'a self, path: &'a str) -> impl Iterator<Item = (&'a Layer, &'a Source)> {
        self.stack.iter().filter_map(move |layer| Some((layer, layer.files.get(path)?)))
    }

    /// Whether a file is built in, or says just what a built-in one does.
    pub fn is_as_built_in(&self, path: &str, source: &Source) -> bool {
        matches!(source, Source::Embedded { .. })
            || self.versions(path).any(|(layer, version)| layer.is_built_in && is_copy(source, version))
    }

    /// Where the owner's version of a file goes.
    pub fn own_path(&self, path: &str) -> String {
        format!("content/{}{path}", self.folder)
    }
}

/// As `eject` leaves it, or `init` before the site's language was changed.
fn is_untranslated_copy(path: &str, source: &Source, language: &Language, below: &[Layer]) -> bool {
    let foreign = below.iter().filter(|layer| layer.language != *language);
    below.first().is_some_and(|english| english.files.contains_key(path))
        && foreign.filter_map(|layer| layer.files.get(path)).any(|original| is_copy(source, original))
}

/// A file that cannot be read is no copy. Whatever needs it will say why.
fn is_copy(source: &Source, original: &Source) -> bool {
    source.is_copy_of(original).unwrap_or(false)
}

fn built_in_layers(language: &Language) -> Vec<Layer> {
    let layer = |language: &Language| Layer {
        language: language.clone(),
        is_built_in: true,
        files: built_in_content(language),
    };
    let english = (!language.is_english()).then(|| layer(&Language::english()));
    english.into_iter().chain(language.built_in().map(|_| layer(language))).collect()
}
