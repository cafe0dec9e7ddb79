//! Which language each of the owner's files is in. A folder says so, as in `fr/about.md`, and so does a
//! suffix, as in `about.fr.md`.

use std::collections::HashSet;

use anyhow::{Result, anyhow};
use icu_locale::{LanguageIdentifier, LocaleExpander};

use super::built_in::{Files, STRINGS_FILE, built_in_content};
use super::{BUILT_IN, Language};
use crate::files::{Faults, Source, url_of};

/// A file in a language that the site does not have.
pub struct Unlisted {
    /// Within its language.
    pub path: String,
    pub source: Source,
    /// Why it is not published. All the files of a folder have the same.
    pub notice: String,
}

/// The files of each of `languages`, of which the first is the main one, and those of any other.
pub fn sort(content: Files, languages: &[&Language]) -> Result<(Vec<Files>, Vec<Unlisted>)> {
    let place_of = |tag: &str| languages.iter().position(|language| language.is_named(tag));
    let evidence = Evidence::new(&content, languages);
    let mut sorted = vec![Files::new(); languages.len()];
    let mut unlisted = Vec::new();
    Faults::gather(|faults| {
        for (whole_path, source) in &content {
            let mut leave_out = |path: &str, notice| {
                unlisted.push(Unlisted { path: path.into(), source: source.clone(), notice });
            };
            let mut place = 0;
            let mut path = whole_path.clone();
            if let Some((folder, rest)) = whole_path.split_once('/') {
                if let Some(other) = place_of(folder).filter(|&place| place > 0) {
                    (place, path) = (other, rest.into());
                } else if evidence.language_folders.contains(folder) {
                    leave_out(rest, folder_notice(folder, languages[0]));
                    continue;
                }
            }
            if let Some((plain, tag)) = split_suffix(&path) {
                if let Some(listed) = place_of(tag) {
                    (place, path) = (listed, plain);
                } else if evidence.is_translation(&plain, tag) {
                    leave_out(&plain, unlisted_notice(&source.name(), tag, "file"));
                    continue;
                }
            }
            if let Some(other) = sorted[place].insert(path.clone(), source.clone()) {
                let name = source.name();
                let other = other.name();
                let language = languages[place];
                faults.add(anyhow!("{name}: this and {other} are both {path} in `{language}`; remove one"));
            }
        }
        Ok(())
    })?;
    Ok((sorted, unlisted))
}

/// `about.fr.md` gives `about.md` and `fr`. Whether that is a language is for the caller to say.
pub fn split_suffix(path: &str) -> Option<(String, &str)> {
    let (rest, ending) = path.rsplit_once('.')?;
    let (stem, tag) = rest.rsplit_once('.').filter(|(_, tag)| !tag.contains('/'))?;
    let plain = format!("{stem}.{ending}");
    (url_of(&plain).is_some() || plain == STRINGS_FILE).then_some((plain, tag))
}

fn folder_notice(folder: &str, main: &Language) -> String {
    let name = format!("content/{folder}/");
    if main.is_named(folder) {
        format!("{name}: left out, since the main language has no folder; move these files up into content/")
    } else {
        unlisted_notice(&name, folder, "folder")
    }
}

fn unlisted_notice(name: &str, tag: &str, noun: &str) -> String {
    format!(
        "{name}: left out, since `{tag}` is not in `other_languages`; add it there, or rename the {noun} \
         if it is no translation"
    )
}

/// Many short words are also languages' codes, such as `art`, `cv` and `it`. So a code that the settings
/// do not list names a language only if gridpress has that language, or if the files look like a translation.
struct Evidence<'a> {
    /// Of the pages that there are to translate.
    routes: HashSet<String>,
    language_folders: HashSet<&'a str>,
}

impl<'a> Evidence<'a> {
    fn new(content: &'a Files, languages: &[&Language]) -> Self {
        let is_known = |tag: &str| is_built_in(tag) || languages.iter().any(|each| each.is_named(tag));
        let suffixed = content.keys().filter_map(|path| split_suffix(path)).filter(|(_, tag)| is_known(tag));
        let paths = content.keys().cloned().chain(built_in_content(&Language::english()).into_keys());
        let routes: HashSet<String> =
            paths.chain(suffixed.map(|(plain, _)| plain)).filter_map(|path| url_of(&path)).collect();

        // Any folder may have an index, so that is no sign.
        let repeats_a_page = |path| url_of(path).is_some_and(|url| !url.is_empty() && routes.contains(&url));
        let in_folders = content.keys().filter_map(|path| path.split_once('/'));
        let translations = in_folders.filter(|&(folder, path)| {
            is_built_in(folder)
                || (path == STRINGS_FILE && identifier(folder).is_some())
                || (is_real(folder) && repeats_a_page(path))
        });
        let language_folders = translations.map(|(folder, _)| folder).collect();
        Self { routes, language_folders }
    }

    /// `plain` is a file's path without its suffix `tag`.
    fn is_translation(&self, plain: &str, tag: &str) -> bool {
        let has_an_original = match url_of(plain) {
            Some(route) => plain.starts_with(&route) || self.routes.contains(&route),
            None => true,
        };
        is_built_in(tag) || (is_real(tag) && has_an_original)
    }
}

fn identifier(tag: &str) -> Option<LanguageIdentifier> {
    tag.replace('_', "-").parse().ok()
}

/// Such as `fr` or `de-AT`, and not `de-luxe` or `en-route`.
fn is_built_in(tag: &str) -> bool {
    identifier(tag).is_some_and(|id| {
        BUILT_IN.contains(&id.language.as_str()) && id.script.is_none() && id.variants.is_empty()
    })
}

/// Whether CLDR knows the language. Of the thousands with three letters, only the common ones count.
fn is_real(tag: &str) -> bool {
    let Some(id) = identifier(tag).filter(|id| id.variants.is_empty()) else { return false };
    let is_short = id.language.as_str().len() == 2;
    let known = if is_short { LocaleExpander::new_extended() } else { LocaleExpander::new_common() };
    let mut filled_in = LanguageIdentifier::from(id.language);
    known.maximize(&mut filled_in);
    filled_in.script.is_some()
}
