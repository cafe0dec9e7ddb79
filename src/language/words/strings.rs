//! `strings.toml`: the words of the interface.

use std::collections::BTreeMap;

use anyhow::Result;
use jiff::civil::Date;
use toml::Spanned;

use super::findings::Findings;
use super::template::{Value, fill, has_words, isolated, placeholders};
use crate::engine::Game;
use crate::files::{Text, closest, embedded, nearest};
use crate::language::{Conjunction, Language, Layer, Layers, STRINGS_FILE};
use crate::notation::Fault;

/// Another language's line would be wrong here. Without one, the language's tag or its rules serve.
const NEVER_BORROWED: [(&str, &str); 3] = [("site", "language_name"), ("terms", "and"), ("terms", "or")];

/// A line that is left as it was copied awaits translation. But a word such as "Sudoku" or "Pause" may
/// be right as it is, and is taken to be once a file has no more than this many unchanged lines.
const MOST_SHARED_WORDS: usize = 20;

/// By section, then key.
type Sections<Line = String> = BTreeMap<String, BTreeMap<String, Line>>;

pub struct Strings {
    pub language: Language,
    pub sections: Sections,
    /// The owner's keys that gridpress does not have, each with a remark for when no template uses it.
    pub unknown_keys: Vec<(String, String)>,
    /// The language of each line.
    origins: Sections<Language>,
}

impl Strings {
    pub fn english() -> Result<Self> {
        Self::load(&Layers::built_in(&Language::english()), &mut Findings::default())
    }

    pub fn load(layers: &Layers, findings: &mut Findings) -> Result<Self> {
        let english: Sections = embedded("content", STRINGS_FILE)?.text()?.toml()?;
        let mut strings = Self {
            language: layers.language.clone(),
            sections: Sections::new(),
            unknown_keys: Vec::new(),
            origins: Sections::new(),
        };
        for (layer, source) in layers.versions(STRINGS_FILE) {
            if layer.is_built_in {
                for (section, lines) in source.text()?.toml::<Sections>()? {
                    for (key, line) in lines {
                        strings.set(&section, &key, line, &layer.language);
                    }
                }
            } else {
                strings.reword(&source.text()?, layer, &english, findings)?;
            }
        }
        strings.match_lists_to_terms();
        Ok(strings)
    }

    fn set(&mut self, section: &str, key: &str, line: String, origin: &Language) {
        self.sections.entry(section.into()).or_default().insert(key.into(), line);
        self.origins.entry(section.into()).or_default().insert(key.into(), origin.clone());
    }

    fn reword(
        &mut self,
        text: &Text,
        layer: &Layer,
        english: &Sections,
        findings: &mut Findings,
    ) -> Result<()> {
        let sections: BTreeMap<Spanned<String>, BTreeMap<String, Spanned<String>>> = text.toml()?;
        let mut unchanged = Vec::new();
        for (section, entries) in sections {
            let start = section.span().start;
            let section = section.into_inner();
            let Some(originals) = english.get(&section) else {
                let advice = nearest(&section, english.keys().map(String::as_str));
                findings.fault(text.error_at(start, format!("unknown section `{section}`{advice}")));
                continue;
            };
            for (key, line) in entries {
                let start = line.span().start;
                let line = line.into_inner();
                let at = |cause| text.error_at(start, cause);
                let Some(original) = originals.get(&key) else {
                    let advice = match closest(&key, originals.keys().map(String::as_str)) {
                        Some(meant) => format!("did you mean `{meant}`?"),
                        None => "you can delete the line".into(),
                    };
                    let remark = at(format!("nothing uses the key `{key}`; {advice}"));
                    self.unknown_keys.push((key.clone(), remark.to_string()));
                    self.sections.entry(section.clone()).or_default().insert(key, line);
                    continue;
                };
                if section == "dates" && key == "months" && line.split(',').count() != 12 {
                    findings.fault(at("`months` needs twelve names, with commas between them".into()));
                }
                findings.check_placeholders(&line, &Vec::from_iter(placeholders(original)), at);
                if !layer.language.is_english() {
                    findings.compare(&key, original, &line, at);
                }
                let lender = if line == self.get(&section, &key) {
                    Some(self.origins[&section][&key].clone())
                } else {
                    (line == *original).then(Language::english)
                };
                if let Some(lender) = lender.filter(|_| !layer.language.is_english()) {
                    unchanged.push((section.clone(), key.clone(), line.clone(), lender));
                }
                self.set(&section, &key, line, &layer.language);
            }
        }
        let is_nearly_done = unchanged.len() <= MOST_SHARED_WORDS;
        for (section, key, line, lender) in unchanged {
            if line.contains(' ') || !is_nearly_done {
                self.set(&section, &key, line, &lender);
            }
        }
        Ok(())
    }

    /// Until the terms are translated, "rows 1 and 2" takes its "and" from the language of its "rows".
    fn match_lists_to_terms(&mut self) {
        let language = self.language.clone();
        let lender = self.origins["terms"]["rows"].clone();
        for conjunction in [Conjunction::And, Conjunction::Or] {
            if lender != language && self.own("terms", conjunction.key()).is_none() {
                let line = lender.list(&["{others}", "{last}"].map(String::from), conjunction);
                self.set("terms", conjunction.key(), line, &language);
            }
        }
    }

    /// The section, key and language of each line that awaits translation.
    pub(super) fn borrowed(&self) -> impl Iterator<Item = (&str, &str, &Language)> {
        let lines = self.origins.iter().flat_map(|(section, keys)| {
            keys.iter().map(move |(key, origin)| (section.as_str(), key.as_str(), origin))
        });
        lines.filter(|&(section, key, origin)| {
            *origin != self.language
                && !NEVER_BORROWED.contains(&(section, key))
                && has_words(self.get(section, key))
        })
    }

    /// Lists the lines that await translation, of those that a site with these games shows.
    pub fn report_borrowed(&self, games: &[Game], file: &str, findings: &mut Findings) {
        let mut keys: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (section, key, _) in self.borrowed().filter(|(section, key, _)| is_shown(section, key, games)) {
            keys.entry(section).or_default().push(key);
        }
        if self.own("site", "language_name").is_none() {
            keys.entry("site").or_default().push("language_name");
        }
        for (section, keys) in keys {
            findings.remark(format!("{file}: not translated in [{section}]: {}", keys.join(", ")));
        }
    }

    pub fn get(&self, section: &str, key: &str) -> &str {
        &self.sections[section][key]
    }

    /// The line, if it was written for this language.
    pub fn own(&self, section: &str, key: &str) -> Option<&str> {
        (*self.origins.get(section)?.get(key)? == self.language).then(|| self.get(section, key))
    }

    pub fn language_name(&self) -> &str {
        self.own("site", "language_name").unwrap_or(self.language.as_str())
    }

    pub fn say(&self, section: &str, key: &str, values: &[(&str, Value)]) -> String {
        let value =
            |name: &str| values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.clone());
        fill(self.get(section, key), &self.language, value).into_iter().map(|span| span.text).collect()
    }

    /// The same, for values that are only text.
    pub fn say_texts(&self, section: &str, key: &str, texts: &[(&str, impl AsRef<str>)]) -> String {
        let values = texts.iter().map(|(name, text)| (*name, text.as_ref().to_owned().into()));
        self.say(section, key, &Vec::from_iter(values))
    }

    /// "a, b and c".
    pub fn list(&self, items: impl Iterator<Item = String>, conjunction: Conjunction) -> Value {
        let items: Vec<String> = items.map(|item| isolated(item, &self.language)).collect();
        let key = conjunction.key();
        let text = match &items[..] {
            [] | [_] => items.concat(),
            [others @ .., last] if self.own("terms", key).is_some() => {
                self.say("terms", key, &[("others", others.join(", ").into()), ("last", last.clone().into())])
            }
            _ => self.language.list(&items, conjunction),
        };
        Value::counted(text, items.len() as u64)
    }

    /// 11011 as "11,011".
    pub fn amount(&self, number: u64) -> Value {
        Value::counted(self.language.number(number), number)
    }

    /// Year-month-day is clear in any language, so it serves until the months are translated.
    pub fn date(&self, date: Date) -> String {
        let Some(months) = self.own("dates", "months") else { return date.to_string() };
        let month = months.split(',').nth(date.month() as usize - 1).unwrap_or_default();
        let values = [
            ("day", date.day().to_string()),
            ("month", month.trim().into()),
            ("year", date.year().to_string()),
        ];
        self.say_texts("dates", "long", &values)
    }

    pub fn fault(&self, fault: Fault) -> String {
        let (key, values) = fault.wording();
        self.say("faults", key, &Vec::from_iter(values.into_iter().map(|(name, text)| (name, text.into()))))
    }
}

/// A game's own lines start with its id.
fn is_shown(section: &str, key: &str, games: &[Game]) -> bool {
    if section.starts_with("rule") || section == "argument" && key.starts_with("rule_") {
        return games.iter().any(|game| game.has_rules());
    }
    Game::ALL.into_iter().find(|game| key.starts_with(game.id())).is_none_or(|owner| games.contains(&owner))
}
