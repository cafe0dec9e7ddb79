//! A rung's name and hint sentences, from the front matter of its lesson.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::strings::check_placeholders;
use crate::engine::Rung;
use crate::files::{FrontMatter, Source};

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct RungWords {
    #[serde(alias = "Title")]
    pub title: String,
    #[serde(skip_serializing, alias = "Description")]
    pub description: String,
    pub sentence: String,
    /// For a total that is a product.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub product_sentence: String,
}

impl RungWords {
    pub(super) fn load(rung: &Rung, default: &Source, own: Option<&Source>) -> Result<Self> {
        let default: Self = FrontMatter::of(&default.text()?)?.read()?;
        let Some(text) = own.map(Source::text).transpose()? else { return Ok(default) };
        let own: Self = FrontMatter::of(&text)?.read()?;
        let known: Vec<&str> = rung.declarations().map(|fact| fact.name).collect();
        for (key, sentence) in [("sentence", &own.sentence), ("product_sentence", &own.product_sentence)] {
            check_placeholders(sentence, &known).map_err(|cause| text.error_near(key, cause))?;
        }
        let either = |own: String, default: String| if own.is_empty() { default } else { own };
        Ok(Self {
            title: either(own.title, default.title),
            description: either(own.description, default.description),
            sentence: either(own.sentence, default.sentence),
            product_sentence: either(own.product_sentence, default.product_sentence),
        })
    }
}
