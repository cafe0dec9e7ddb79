//! Settings that are checked as they are read, so that an error has their line.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};
use url::Url;

/// Safe as it is in a file name, a URL and a storage key.
#[derive(Clone, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Name(pub String);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_allowed = |symbol: char| symbol.is_ascii_alphanumeric() || "-_.".contains(symbol);
        if name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.len() <= 40
            && name.chars().all(is_allowed)
        {
            Ok(Self(name))
        } else {
            Err(format!("`{name}` will not do here; use up to 40 plain letters, digits, `-`, `_` and `.`"))
        }
    }
}

/// The site's public address, with a slash at the end.
#[derive(Clone)]
pub struct BaseUrl(Url);

impl BaseUrl {
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// All that follows the host.
    pub fn path(&self) -> &str {
        self.0.path()
    }
}

impl FromStr for BaseUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let is_of_a_site = |url: &Url| {
            ["https", "http"].contains(&url.scheme())
                && url.query().or(url.fragment()).is_none()
                && !url.path().contains("//")
        };
        // The parser would encode a space, but it is more likely a slip.
        Url::parse(&format!("{}/", text.trim_end_matches('/')))
            .ok()
            .filter(|url| is_of_a_site(url) && !text.contains(char::is_whitespace))
            .map(Self)
            .ok_or_else(|| {
                format!("`{text}` is not a site's address; write it like https://example.org/puzzles/")
            })
    }
}

pub fn blank_is_none<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<BaseUrl>, D::Error> {
    let url = String::deserialize(deserializer)?;
    (!url.trim().is_empty()).then(|| url.parse().map_err(serde::de::Error::custom)).transpose()
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub title: String,
    pub url: String,
}
