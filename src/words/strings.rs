//! `content/strings.toml`, and the `{name}` placeholders in wording.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use toml::Spanned;

use crate::files::{Source, Text, embedded, nearest};
use crate::notation::Fault;

/// Lines that gridpress no longer shows. A site may still have them, and its own templates may use them.
const RETIRED: &str = include_str!("retired.toml");

/// By section, then key.
type Sections = BTreeMap<String, BTreeMap<String, String>>;

pub struct Strings {
    pub sections: Sections,
    /// A remark on each retired key in the owner's file.
    pub retired_in_use: Vec<String>,
}

impl Strings {
    pub fn load(own: Option<&Source>) -> Result<Self> {
        let current: Sections = embedded("content", "strings.toml")?.text()?.toml()?;
        let mut strings = Self { sections: toml::from_str(RETIRED)?, retired_in_use: Vec::new() };
        for (section, lines) in current.clone() {
            strings.sections.entry(section).or_default().extend(lines);
        }
        if let Some(own) = own {
            strings.reword(&own.text()?, &current)?;
        }
        Ok(strings)
    }

    fn reword(&mut self, text: &Text, current: &Sections) -> Result<()> {
        let sections: BTreeMap<Spanned<String>, BTreeMap<String, Spanned<String>>> = text.toml()?;
        for (section, entries) in sections {
            let Some(known) = self.sections.get_mut(section.get_ref()) else {
                let advice = nearest(section.get_ref(), current.keys().map(String::as_str));
                bail!(text.error_at(section.span().start, format!("unknown section `{section}`{advice}")));
            };
            let current_keys = || current.get(section.get_ref()).into_iter().flat_map(BTreeMap::keys);
            for (key, value) in entries {
                let fail = |cause| text.error_at(value.span().start, cause);
                let Some(default) = known.get(&key) else {
                    let advice = nearest(&key, current_keys().map(String::as_str));
                    bail!(fail(format!("unknown key `{key}`{advice}")));
                };
                if current_keys().any(|current| *current == key) {
                    check_placeholders(value.get_ref(), &placeholders(default).collect::<Vec<_>>())
                        .map_err(fail)?;
                } else {
                    let remark =
                        format!("`{key}` is retired, so no built-in page shows it; you can delete the line");
                    self.retired_in_use.push(fail(remark).to_string());
                }
                known.insert(key, value.into_inner());
            }
        }
        Ok(())
    }

    pub fn get(&self, section: &str, key: &str) -> &str {
        &self.sections[section][key]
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
