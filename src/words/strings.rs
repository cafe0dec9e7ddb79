//! `content/strings.toml`, and the `{name}` placeholders in wording.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::Serialize;
use toml::Spanned;

use crate::files::{Source, embedded, nearest};
use crate::notation::Fault;

/// By section, then key.
#[derive(Serialize)]
pub struct Strings(pub BTreeMap<String, BTreeMap<String, String>>);

impl Strings {
    pub fn load(own: Option<&Source>) -> Result<Self> {
        let mut strings = Self(embedded("content", "strings.toml")?.text()?.toml()?);
        let Some(text) = own.map(Source::text).transpose()? else { return Ok(strings) };
        let sections: BTreeMap<Spanned<String>, BTreeMap<String, Spanned<String>>> = text.toml()?;
        for (section, entries) in sections {
            let Some(known) = strings.0.get_mut(section.get_ref()) else {
                let advice = nearest(section.get_ref(), strings.0.keys().map(String::as_str));
                bail!(text.error_at(section.span().start, format!("unknown section `{section}`{advice}")));
            };
            for (key, value) in entries {
                let fail = |cause| text.error_at(value.span().start, cause);
                let Some(default) = known.get(&key) else {
                    bail!(fail(format!(
                        "unknown key `{key}`{}",
                        nearest(&key, known.keys().map(String::as_str))
                    )));
                };
                check_placeholders(value.get_ref(), &placeholders(default).collect::<Vec<_>>())
                    .map_err(fail)?;
                known.insert(key, value.into_inner());
            }
        }
        Ok(strings)
    }

    pub fn get(&self, section: &str, key: &str) -> &str {
        &self.0[section][key]
    }

    pub fn say(&self, section: &str, key: &str, values: &[(&str, String)]) -> String {
        let value =
            |name: &str| values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.clone());
        fill(self.get(section, key), str::to_owned, value).concat()
    }

    pub fn fault(&self, fault: Fault) -> String {
        let (key, values) = fault.wording();
        self.say("faults", key, &values)
    }
}

/// The pieces of `template`: `plain` makes them from its text, and `value` from its placeholders.
pub fn fill<T>(template: &str, plain: impl Fn(&str) -> T, value: impl Fn(&str) -> Option<T>) -> Vec<T> {
    let mut chunks = template.split('{');
    let mut pieces = Vec::from_iter(chunks.next().map(&plain));
    for chunk in chunks {
        match chunk.split_once('}').and_then(|(name, rest)| Some([value(name)?, plain(rest)])) {
            Some(filled) => pieces.extend(filled),
            None => pieces.push(plain(&format!("{{{chunk}"))),
        }
    }
    pieces
}

pub(super) fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    template.split('{').skip(1).filter_map(|chunk| Some(chunk.split_once('}')?.0))
}

pub(super) fn check_placeholders(template: &str, known: &[&str]) -> Result<(), String> {
    match placeholders(template).find(|name| !known.contains(name)) {
        Some(name) => {
            Err(format!("there is no value for `{{{name}}}` here{}", nearest(name, known.iter().copied())))
        }
        None => Ok(()),
    }
}
