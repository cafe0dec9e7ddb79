//! The site in one of its languages. The bank, the scripts and the player's record are shared by all.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::page::Page;
use super::{Content, level_pages};
use crate::files::Faults;
use crate::language::words::{Findings, Words};
use crate::language::{Borrowed, Language, Layers, STRINGS_FILE};
use crate::settings::{Labels, Settings};

pub struct Edition {
    pub language: Language,
    /// Empty for the main language, or else like `fr/`.
    pub folder: String,
    pub words: Words,
    pub labels: Labels,
    pub content: Content,
    /// All of its wording, labels and pages' titles that await translation.
    pub borrowed: Borrowed,
}

impl Edition {
    /// The main language's is first.
    pub fn all(
        root: &Path,
        settings: &Settings,
        findings: &mut Findings,
        faults: &mut Faults,
    ) -> Result<Vec<Self>> {
        let mut editions: Vec<Self> = Vec::new();
        for layers in settings.layers(root)? {
            let mut content =
                Content::load(root, &layers, settings, editions.first().map(|main| &main.content), faults);
            let words = words_of(&layers, findings, faults)?;
            let labels = Labels::of(settings, &layers.language)?;
            level_pages::fill_in_front_matter(&mut content, &labels, faults);
            let edition = Self {
                language: layers.language.clone(),
                folder: layers.folder.clone(),
                borrowed: borrowed_texts(&words, &labels, &content, &layers.language),
                words,
                labels,
                content,
            };
            edition.report_gaps(&layers, editions.first(), settings, findings);
            editions.push(edition);
        }
        Ok(editions)
    }

    /// That of a line of wording, a label or a title.
    pub fn language_of(&self, text: &str) -> &Language {
        self.borrowed.language_of(text).unwrap_or(&self.language)
    }

    fn report_gaps(
        &self,
        layers: &Layers,
        main: Option<&Self>,
        settings: &Settings,
        findings: &mut Findings,
    ) {
        let games = Vec::from_iter(settings.games.iter().map(|each| each.game));
        self.words.strings.report_borrowed(&games, &layers.own_path(STRINGS_FILE), findings);
        if !self.labels.lacking.is_empty() {
            let place = main.map_or(String::new(), |_| format!(" in [languages.{}]", self.language));
            let keys = self.labels.lacking.join(", ");
            findings.remark(format!("{}: not translated{place}: {keys}", settings.text.name));
        }
        let mut remark = |page: &Page, outcome: String| {
            let file = layers.own_path(page.path_in_language());
            findings.remark(format!("{file}: not translated, so {outcome}"));
        };
        for page in self.content.pages.iter().filter(|page| page.language != self.language) {
            remark(page, format!("the page is in {}", page.language));
        }
        for original in main.iter().flat_map(|main| &main.content.pages).filter(|page| page.is_own) {
            match self.content.page(&original.route) {
                None => remark(original, format!("{} does not have this page", self.folder)),
                Some(page) if !page.is_own => {
                    remark(original, format!("the built-in page stands in for {}", original.text.name));
                }
                Some(_) => {}
            }
        }
    }
}

/// If the owner's wording has faults, the built-in wording serves while the build looks for others.
fn words_of(layers: &Layers, findings: &mut Findings, faults: &mut Faults) -> Result<Words> {
    let own = faults.keep(Words::load(layers, findings));
    match (own, findings.refuse_faults()) {
        (Some(words), Ok(())) => return Ok(words),
        (_, Err(lines)) => lines.to_string().lines().for_each(|line| faults.add(anyhow!("{line}"))),
        (None, Ok(())) => {}
    }
    Words::load(&Layers::built_in(&layers.language), &mut Findings::default())
}

fn borrowed_texts(words: &Words, labels: &Labels, content: &Content, language: &Language) -> Borrowed {
    let mut borrowed = words.borrowed.clone();
    borrowed.add_all(&labels.borrowed);
    for page in content.pages.iter().filter(|page| page.language != *language) {
        borrowed.add(page.front.title.as_deref().unwrap_or_default(), &page.language);
    }
    borrowed
}
