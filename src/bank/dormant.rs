//! Levels that the bank has and `site.toml` does not: dropped, renamed, or of a game that is off.
//! They may come back, so they are kept as whole as the rest.

use std::path::Path;

use anyhow::{Result, bail};

use super::ledger::Ledger;
use super::{Bank, Graded, Pool, Shelf, level_file, level_key};
use crate::engine::Game;
use crate::files::shown;
use crate::settings::{Level, Settings};

pub struct Dormant {
    id: String,
    /// The dailies, and the practice puzzles.
    pub pools: [Pool; 2],
}

impl Dormant {
    fn has_puzzles_for(&self, level: &Level) -> bool {
        self.pools[0].entries.first().is_some_and(|first| {
            first.puzzle.size() == level.size()
                && level.generator.has_rules_of(&first.puzzle)
                && Graded::prove(&first.puzzle).is_ok_and(|graded| graded.grade == level.grade)
        })
    }
}

impl Bank {
    pub(super) fn load_dormant(&self, game: Game, settings: &Settings) -> Result<Vec<Dormant>> {
        let load =
            |id: &str| Ok(Dormant { id: id.into(), pools: self.ledger.pools(&self.folder, game, id)? });
        dormant_ids(&self.ledger, game, settings).map(load).collect()
    }

    /// A new level that is just like a dropped one would take its place, with other puzzles on its days.
    pub(super) fn check_for_renaming(&self, settings: &Settings) -> Result<()> {
        for bank in &self.games {
            for Shelf { level, .. } in bank.shelves.iter().filter(|shelf| !self.ledger.knows(&shelf.key)) {
                let dormant = self.load_dormant(bank.settings.game, settings)?;
                if let Some(old) = dormant.iter().find(|old| old.has_puzzles_for(level)) {
                    let cause = format!(
                        "the level `{}` looks like `{}` renamed, but published days, links and saves depend \
                         on the `id`; put it back and change `name`, or move {} away to start afresh",
                        level.id,
                        old.id,
                        old.pools[0].name()
                    );
                    bail!(settings.text.error_near(&format!("\"{}\"", level.id), cause));
                }
            }
        }
        Ok(())
    }
}

/// A warning for each level that a game has in the bank, but no longer in the settings.
pub fn dropped_levels(root: &Path, settings: &Settings) -> Result<Vec<String>> {
    let folder = root.join("bank");
    let ledger = Ledger::load(&folder)?;
    let mut warnings = Vec::new();
    for game in settings.games.iter().map(|settings| settings.game) {
        for id in dormant_ids(&ledger, game, settings) {
            let file = level_file(&folder, game, id);
            if file.exists() && ledger.knows(&level_key(game, id)) {
                warnings.push(format!(
                    "{}: site.toml has no level `{id}`, so these puzzles are not published; put the level \
                     back, or move the file away",
                    shown(&file)
                ));
            }
        }
    }
    Ok(warnings)
}

fn dormant_ids<'a>(ledger: &'a Ledger, game: Game, settings: &'a Settings) -> impl Iterator<Item = &'a str> {
    let levels = settings.game(game).map_or(&[][..], |settings| &settings.levels);
    let keys = ledger.levels.keys().chain(&ledger.new_levels);
    keys.filter_map(move |key| key.strip_prefix(game.id())?.strip_prefix('/'))
        .filter(|id| !id.contains(['.', '/', '\\']) && levels.iter().all(|level| level.id != *id))
}
