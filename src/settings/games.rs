//! Each game's clock, counts and levels.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use toml::Spanned;

use super::{Clock, Name};
use crate::effort::{Effort, EffortRange};
use crate::engine::{Game, Puzzle};
use crate::files::{Faults, Text, nearest};
use crate::games::{LevelKeys, within};
use crate::generate::Generator;

pub const MOST_PUZZLES_IN_A_POOL: usize = 50_000;
const MOST_EFFORT: f64 = 10_000.0;

#[derive(Clone)]
pub struct GameSettings {
    pub game: Game,
    pub clock: Clock,
    pub levels: Vec<Level>,
}

impl GameSettings {
    pub fn has_practice(&self) -> bool {
        self.levels.iter().any(|level| level.practice > 0)
    }

    pub fn level_number(&self, id: &str) -> Result<usize> {
        self.levels.iter().position(|level| level.id.eq_ignore_ascii_case(id)).with_context(|| {
            let ids = self.levels.iter().map(|level| level.id.as_str());
            format!("{} has no level `{id}`{}", self.game.id(), nearest(id, ids))
        })
    }

    /// The one that `bank import` would give the puzzle.
    pub fn level_admitting(&self, puzzle: &Puzzle, grade: u8, effort: Effort) -> Option<&Level> {
        self.levels.iter().find(|level| level.admits(puzzle, grade, effort))
    }
}

#[derive(Clone)]
pub struct Level {
    pub id: String,
    pub name: String,
    pub about: String,
    pub grade: u8,
    /// How many puzzles `bank generate` brings it up to.
    pub dailies: usize,
    pub practice: usize,
    pub keys: LevelKeys,
    pub generator: Arc<dyn Generator>,
}

impl Level {
    pub fn size(&self) -> usize {
        self.generator.size()
    }

    /// Whether a puzzle keeps what the level promises its players.
    pub fn admits(&self, puzzle: &Puzzle, grade: u8, effort: Effort) -> bool {
        self.keys.takes(grade, effort) && self.size() == puzzle.size() && self.generator.allows(puzzle)
    }
}

/// A game's table, as written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameTable {
    enabled: Option<bool>,
    clock: Option<Clock>,
    dailies: Option<Spanned<usize>>,
    practice: Option<Spanned<usize>>,
    levels: Option<Spanned<Vec<Spanned<LevelRow>>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelRow {
    id: Name,
    name: Option<String>,
    #[serde(default)]
    about: String,
    grade: u8,
    dailies: Option<usize>,
    practice: Option<usize>,
    size: Option<usize>,
    rules: Option<Vec<String>>,
    operations: Option<String>,
    hide_operations: Option<bool>,
    max_cage: Option<usize>,
    min_largest_cage: Option<usize>,
    max_singles: Option<usize>,
    min_effort: Option<f64>,
    max_effort: Option<f64>,
}

impl GameTable {
    pub fn default_for(game: Game) -> Result<Self> {
        Ok(toml::from_str(game.publishing().default_settings)?)
    }

    pub fn is_on(&self) -> bool {
        self.enabled.unwrap_or(true)
    }

    pub fn has_levels(&self) -> bool {
        self.levels.is_some()
    }

    pub fn resolve(&self, game: Game, defaults: &Self, text: &Text) -> Result<GameSettings> {
        let count = |name, own: &Option<Spanned<usize>>, default: &Option<Spanned<usize>>| {
            let Some(count) = own.as_ref().or(default.as_ref()) else { return Ok(0) };
            within(name, *count.get_ref(), 1..=MOST_PUZZLES_IN_A_POOL)
                .map_err(|cause| text.error_at(count.span().start, cause))
        };
        if let (Some(practice), None) = (&self.practice, &defaults.practice) {
            bail!(text.error_at(practice.span().start, no_practice(game)));
        }
        let dailies = count("dailies", &self.dailies, &defaults.dailies)?;
        let practice = count("practice", &self.practice, &defaults.practice)?;

        let rows = self.levels.as_ref().or(defaults.levels.as_ref()).context("no default levels")?;
        ensure!(
            !rows.get_ref().is_empty(),
            text.error_at(rows.span().start, "a game needs at least one level")
        );
        let levels = Faults::gather(|faults| {
            let mut levels = Vec::new();
            let mut errors = Vec::new();
            for row in rows.get_ref() {
                match row.get_ref().resolve(game, &levels, [dailies, practice]) {
                    Ok(level) => levels.push(level),
                    Err(cause) => errors.push((row.span().start, cause)),
                }
            }
            faults.add_of_file(text, errors.iter().map(|(offset, cause)| text.error_at(*offset, cause)));
            Ok(levels)
        })?;
        let clock = self.clock.as_ref().or(defaults.clock.as_ref()).cloned().unwrap_or(Clock::Local);
        Ok(GameSettings { game, clock, levels })
    }
}

fn no_practice(game: Game) -> String {
    format!("{} has no `practice` count: any daily can be picked by number", game.id())
}

impl LevelRow {
    /// The counts are the game's, for a level that has none of its own.
    fn resolve(&self, game: Game, earlier: &[Level], [dailies, practice]: [usize; 2]) -> Result<Level> {
        let id = self.id.0.clone();
        ensure!(id == id.to_lowercase() && !id.contains('.'), "a level's `id` is lower case, with no dot");
        ensure!(earlier.iter().all(|level| level.id != id), "two levels have the id `{id}`");
        ensure!(practice > 0 || self.practice.is_none(), no_practice(game));
        let count = |name, own: Option<usize>, usual| {
            own.map_or(Ok(usual), |own| within(name, own, 1..=MOST_PUZZLES_IN_A_POOL))
        };
        let dailies = count("dailies", self.dailies, dailies)?;
        let practice = count("practice", self.practice, practice)?;
        let &Self { grade, size, hide_operations, max_cage, min_largest_cage, max_singles, .. } = self;
        let operations = self.operations.clone();
        let effort = self.effort()?;
        let keys = LevelKeys {
            grade,
            size,
            rules: self.rules.clone(),
            operations,
            hide_operations,
            max_cage,
            min_largest_cage,
            max_singles,
            effort,
        };
        let generator = game.level_generator(&keys);
        let is_imported = generator.as_ref().is_ok_and(|generator| !generator.makes_puzzles());
        let top_grade = if is_imported { game.ladder().top_tier() } else { game.publishing().top_grade };
        within("grade", grade.into(), 1..=top_grade.into())?;
        ensure!(!is_imported || self.dailies.is_none(), "a level of imported puzzles has no `dailies` count");
        let dailies = if is_imported { 0 } else { dailies };
        let generator = generator?.into();
        let name = self.name.clone().unwrap_or_else(|| id.clone());
        Ok(Level { id, name, about: self.about.clone(), grade, dailies, practice, keys, generator })
    }

    fn effort(&self) -> Result<EffortRange> {
        let end = |name, number: Option<f64>| {
            let is_usable = number.is_none_or(|number| (0.0..=MOST_EFFORT).contains(&number));
            ensure!(is_usable, "`{name}` must be a number from 0 to {MOST_EFFORT}");
            Ok(number.map(Effort::from_number))
        };
        let min = end("min_effort", self.min_effort)?;
        let max = end("max_effort", self.max_effort)?;
        ensure!(max.is_none() || min <= max, "`min_effort` is above `max_effort`");
        Ok(EffortRange { min, max })
    }
}
