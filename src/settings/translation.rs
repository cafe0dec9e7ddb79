//! A `[languages.fr]` table of `site.toml`, as it is written.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::values::Link;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Translation {
    pub title: Option<String>,
    pub description: Option<String>,
    pub navigation: Option<Vec<Link>>,
    /// By game, then level.
    pub levels: BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, LevelLabels>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelLabels {
    pub name: Option<String>,
    pub about: Option<String>,
}
