//! A rung's name and hint sentences, from the front matter of its lesson.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::strings::{check_placeholders, placeholders};
use crate::files::{FrontMatter, Source};

/// Every step has these, whatever its built-in sentence uses.
const COMMON_VALUES: [&str; 2] = ["cells", "digits"];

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
    pub(super) fn load(default: &Source, own: Option<&Source>) -> Result<Self> {
        let default: Self = FrontMatter::of(&default.text()?)?.read()?;
        let Some(text) = own.map(Source::text).transpose()? else { return Ok(default) };
        let own: Self = FrontMatter::of(&text)?.read()?;
        let known: Vec<&str> = placeholders(&default.sentence).chain(COMMON_VALUES).collect();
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
