//! A rung's name and hint sentences, from the front matter of its lesson.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::strings::check_placeholders;
use crate::engine::Rung;
use crate::files::{FrontMatter, Source, Text};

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

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct RungWords {
    #[serde(alias = "Title")]
    pub title: String,
    #[serde(skip_serializing, alias = "Description")]
    pub description: String,
    #[serde(flatten, skip_deserializing)]
    pub sentences: BTreeMap<&'static str, String>,
}

impl RungWords {
    pub(super) fn load(rung: &Rung, default: &Source, own: Option<&Source>) -> Result<Self> {
        let mut words = Self::read(rung, &default.text()?)?;
        if let Some(own) = own {
            let own = Self::read(rung, &own.text()?)?;
            let either = |own: String, default: String| if own.is_empty() { default } else { own };
            words.title = either(own.title, words.title);
            words.description = either(own.description, words.description);
            words.sentences.extend(own.sentences);
        }
        Ok(words)
    }

    fn read(rung: &Rung, text: &Text) -> Result<Self> {
        let matter = FrontMatter::of(text)?;
        let (mut words, mut values): (Self, _) = (matter.read()?, matter.values()?);
        let known: Vec<&str> = rung.declarations().map(|fact| fact.name).collect();
        for key in SENTENCE_KEYS {
            let sentence = match values.remove(key) {
                Some(Value::String(sentence)) if !sentence.is_empty() => sentence,
                None | Some(Value::Null | Value::String(_)) => continue,
                Some(_) => {
                    bail!(text.error_near(key, format!("`{key}` is one line of text; put it in quotes")))
                }
            };
            check_placeholders(&sentence, &known).map_err(|cause| text.error_near(key, cause))?;
            words.sentences.insert(key, sentence);
        }
        Ok(words)
    }
}
