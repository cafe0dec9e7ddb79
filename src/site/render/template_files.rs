//! The texts of the built-in templates, and the owner's over them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use crate::files::{Faults, Text, embedded_under, on_disk};
use crate::site::assets::Assets;
use crate::site::probe::Probe;

const GAME_TEMPLATE: &str = "parts/game.html";
const SOLVER_TEMPLATE: &str = "parts/solver.html";

pub struct TemplateFiles {
    /// By their names, which are their paths within `templates/`.
    pub texts: BTreeMap<String, Text>,
    /// The names of the owner's that replace no built-in one.
    pub added: Vec<String>,
    /// Those, and the names of the ones that the owner has changed.
    pub own: Vec<String>,
}

impl TemplateFiles {
    pub fn read(root: &Path) -> Result<Self> {
        let built_in = embedded_under("templates");
        let mut sources = built_in.clone();
        sources.extend(on_disk(root, "templates")?);
        let added = sources.keys().filter(|name| !built_in.contains_key(*name)).cloned().collect();
        Faults::gather(|faults| {
            let mut texts = BTreeMap::new();
            let mut own = Vec::new();
            for (name, source) in sources {
                let Some(text) = faults.keep(source.text()) else { continue };
                if !built_in.get(&name).map_or(Ok(false), |built_in| source.is_copy_of(built_in))? {
                    faults.keep(Probe::Template.ensure_readable(&text));
                    own.push(name.clone());
                }
                texts.insert(name, text);
            }
            Ok(Self { texts, added, own })
        })
    }

    /// A page whose script is missing would be published with a board that never starts.
    pub fn refuse_missing_scripts(&self, assets: &Assets) -> Result<()> {
        Faults::gather(|faults| {
            for (name, text) in &self.texts {
                let remedy = if self.added.contains(name) {
                    "put it in static/assets/, or see which one the built-in templates load".into()
                } else {
                    eject_again(name)
                };
                for (offset, script) in scripts_in(&text.content) {
                    if !assets.files.assets.contains_key(script) {
                        faults.add(text.error_at(offset, format!("there is no script `{script}`; {remedy}")));
                    }
                }
            }
            Ok(())
        })
    }

    /// So would a game without an element that its script looks for.
    pub fn refuse_missing_parts(&self) -> Result<()> {
        let built_in = embedded_under("templates")[GAME_TEMPLATE].text()?;
        // The solver's page has parts of the same names, which are of no use to a game.
        let others = self.texts.iter().filter(|(name, _)| *name != SOLVER_TEMPLATE);
        let present = BTreeSet::from_iter(others.flat_map(|(_, text)| parts_in(&text.content)));
        match parts_in(&built_in.content).find(|part| !present.contains(part)) {
            Some(part) => {
                let cause = format!("the game needs an element with data-part=\"{part}\"");
                Err(self.texts[GAME_TEMPLATE].error_at(0, format!("{cause}; {}", eject_again(GAME_TEMPLATE))))
            }
            None => Ok(()),
        }
    }
}

fn eject_again(name: &str) -> String {
    format!("move this file away, run `gridpress eject templates/{name}`, and redo your changes")
}

/// The value of each `data-part`, with or without quotes.
fn parts_in(template: &str) -> impl Iterator<Item = &str> {
    let values = template.split("data-part=").skip(1).map(|rest| rest.trim_start_matches(['"', '\'']));
    values.filter_map(|value| value.split(|letter: char| !letter.is_alphanumeric() && letter != '-').next())
}

/// Each `{{ assets }}PATH.js` outside a comment, as its offset and its path.
fn scripts_in(template: &str) -> impl Iterator<Item = (usize, &str)> {
    template.match_indices("}}").filter_map(|(at, braces)| {
        let before = template[..at].trim_end().strip_suffix("assets")?.trim_end().strip_suffix("{{")?;
        let path = template[at + braces.len()..].split(['"', '\'', '>', '?', ' ', '\n']).next()?;
        let is_open = |(opening, closing)| before.rfind(opening) > before.rfind(closing);
        let is_in_comment = [("{#", "#}"), ("<!--", "-->")].into_iter().any(is_open);
        (path.ends_with(".js") && !path.contains(['{', '%']) && !is_in_comment).then_some((at, path))
    })
}
