//! A rung's name and hint sentences, from the front matter of its lesson.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::findings::Findings;
use crate::engine::Rung;
use crate::files::{FrontMatter, Text};
use crate::language::{Borrowed, Language, Layers};

/// Every rung has the first. A rung whose steps are of several kinds has one for each of the others.
pub const SENTENCE_KEYS: [&str; 11] = [
    "sentence",
    "product_sentence",
    "outie_sentence",
    "type_2_sentence",
    "type_3_sentence",
    "type_4_sentence",
    "type_5_sentence",
    "type_6_sentence",
    "clash_sentence",
    "loop_sentence",
    "locked_sentence",
];

const TITLE: &str = "title";
const DESCRIPTION: &str = "description";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Heading {
    #[serde(alias = "Title")]
    title: String,
    #[serde(alias = "Description")]
    description: String,
}

#[derive(Serialize)]
pub struct RungWords {
    pub title: String,
    #[serde(skip)]
    pub description: String,
    #[serde(flatten)]
    pub sentences: BTreeMap<&'static str, String>,
}

impl RungWords {
    /// `path` is the lesson's. A line that its translation lacks joins `borrowed`.
    pub(super) fn load(
        rung: &Rung,
        path: &str,
        layers: &Layers,
        borrowed: &mut Borrowed,
        findings: &mut Findings,
    ) -> Result<Self> {
        let known: Vec<&str> = rung.declarations().map(|fact| fact.name).collect();
        let mut english = BTreeMap::new();
        let mut lines = BTreeMap::new();
        let mut translation = None;
        for (layer, source) in layers.versions(path) {
            let text = source.text()?;
            for (key, line) in read(&text)? {
                let at = |cause| text.error_near(key, cause);
                if SENTENCE_KEYS.contains(&key) {
                    findings.check_placeholders(&line, &known, at);
                }
                let original: &String = english.entry(key).or_insert_with(|| line.clone());
                let mut language = layer.language.clone();
                if !language.is_english() {
                    findings.compare(key, original, &line, at);
                    // A title such as "X-wing" is right in many languages.
                    if key != TITLE && line == *original {
                        language = Language::english();
                    }
                }
                lines.insert(key, (line, language));
            }
            translation = (layer.language == layers.language).then_some(text.name);
        }

        let mut lacking = Vec::new();
        for (&key, (line, language)) in lines.iter().filter(|(_, (_, its))| *its != layers.language) {
            borrowed.add(line, language);
            lacking.push(key);
        }
        // With no file at all, the page is listed as a whole.
        if let Some(file) = translation.filter(|_| !lacking.is_empty()) {
            findings.remark(format!("{file}: not translated: {}", lacking.join(", ")));
        }
        let mut sentences: BTreeMap<_, _> = lines.into_iter().map(|(key, (line, _))| (key, line)).collect();
        let [title, description] = [TITLE, DESCRIPTION].map(|key| sentences.remove(key).unwrap_or_default());
        Ok(Self { title, description, sentences })
    }
}

/// The lines that a lesson's front matter has, by their keys.
fn read(text: &Text) -> Result<Vec<(&'static str, String)>> {
    let matter = FrontMatter::of(text)?;
    let Heading { title, description } = matter.read()?;
    let mut values = matter.values()?;
    let mut lines = vec![(TITLE, title), (DESCRIPTION, description)];
    for key in SENTENCE_KEYS {
        match values.remove(key) {
            Some(Value::String(sentence)) => lines.push((key, sentence)),
            None | Some(Value::Null) => {}
            Some(_) => bail!(text.error_near(key, format!("`{key}` is one line of text; put it in quotes"))),
        }
    }
    lines.retain(|(_, line)| !line.is_empty());
    Ok(lines)
}
