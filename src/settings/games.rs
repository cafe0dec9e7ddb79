//! Each game's clock, counts and levels.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::Name;
use crate::engine::{Cage, Game, Operation, Puzzle};
use crate::files::{Text, nearest};
use crate::generate::Recipe;

pub const MOST_PUZZLES_IN_A_POOL: usize = 50_000;

/// Whose midnight brings the next daily.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Clock {
    Local,
    #[serde(alias = "UTC")]
    Utc,
}

#[derive(Clone)]
pub struct GameSettings {
    pub game: Game,
    pub clock: Clock,
    /// How many puzzles `bank generate` brings each level up to.
    pub dailies: usize,
    pub practice: usize,
    pub levels: Vec<Level>,
}

impl GameSettings {
    pub fn level_number(&self, id: &str) -> Result<usize> {
        self.levels.iter().position(|level| level.id.eq_ignore_ascii_case(id)).with_context(|| {
            let ids = self.levels.iter().map(|level| level.id.as_str());
            format!("{} has no level `{id}`{}", self.game.id(), nearest(id, ids))
        })
    }
}

#[derive(Clone)]
pub struct Level {
    pub id: String,
    pub name: String,
    pub about: String,
    pub grade: u8,
    /// Only Calcudoku's levels have one.
    pub recipe: Option<Recipe>,
}

impl Level {
    pub fn size(&self) -> usize {
        self.recipe.as_ref().map_or(9, |recipe| recipe.size)
    }

    /// Whether a puzzle keeps what the level promises its players.
    pub fn admits(&self, puzzle: &Puzzle, grade: u8) -> bool {
        let allows = |recipe: &Recipe, cage: &Cage| {
            cage.cells.len() == 1
                || cage.cells.len() <= recipe.max_cage && recipe.operations.contains(&cage.operation)
        };
        (self.grade, self.size()) == (grade, puzzle.size)
            && self.recipe.iter().all(|recipe| puzzle.cages.iter().all(|cage| allows(recipe, cage)))
    }
}

/// `[sudoku]` or `[calcudoku]`, as written.
#[derive(Default, Deserialize)]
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
    size: Option<usize>,
    operations: Option<String>,
    max_cage: Option<usize>,
    min_largest_cage: Option<usize>,
    max_singles: Option<usize>,
}

impl GameTable {
    /// None if the game is off.
    pub fn resolve(&self, game: Game, defaults: &Self, text: &Text) -> Result<Option<GameSettings>> {
        let count = |name, own: &Option<Spanned<usize>>, default: &Option<Spanned<usize>>, range| {
            let Some(count) = own.as_ref().or(default.as_ref()) else { return Ok(0) };
            within(name, *count.get_ref(), range).map_err(|cause| text.error_at(count.span().start, cause))
        };
        if let (Game::Sudoku, Some(practice)) = (game, &self.practice) {
            bail!(text.error_at(
                practice.span().start,
                "Sudoku has no `practice` count: any daily can be picked by number"
            ));
        }
        let dailies = count("dailies", &self.dailies, &defaults.dailies, 1..=MOST_PUZZLES_IN_A_POOL)?;
        let practice = count("practice", &self.practice, &defaults.practice, 1..=MOST_PUZZLES_IN_A_POOL)?;

        let rows = self.levels.as_ref().or(defaults.levels.as_ref()).context("no default levels")?;
        ensure!(
            !rows.get_ref().is_empty(),
            text.error_at(rows.span().start, "a game needs at least one level")
        );
        let mut levels = Vec::new();
        for row in rows.get_ref() {
            levels.push(
                row.get_ref()
                    .resolve(game, &levels)
                    .map_err(|cause| text.error_at(row.span().start, cause))?,
            );
        }
        let clock = self.clock.or(defaults.clock).unwrap_or(Clock::Local);
        Ok(self.enabled.unwrap_or(true).then_some(GameSettings { game, clock, dailies, practice, levels }))
    }
}

impl LevelRow {
    fn resolve(&self, game: Game, earlier: &[Level]) -> Result<Level> {
        let id = self.id.0.clone();
        ensure!(id == id.to_lowercase() && !id.contains('.'), "a level's `id` is lower case, with no dot");
        ensure!(earlier.iter().all(|level| level.id != id), "two levels have the id `{id}`");
        within("grade", self.grade.into(), 1..=4)?;
        let recipe = match game {
            Game::Calcudoku => Some(self.recipe()?),
            Game::Sudoku => {
                let cage_keys = [self.size, self.max_cage, self.min_largest_cage, self.max_singles];
                let is_plain = cage_keys == [None; 4] && self.operations.is_none();
                ensure!(is_plain, "a Sudoku level has only `id`, `name`, `about` and `grade`");
                None
            }
        };
        let name = self.name.clone().unwrap_or_else(|| id.clone());
        Ok(Level { id, name, about: self.about.clone(), grade: self.grade, recipe })
    }

    fn recipe(&self) -> Result<Recipe> {
        let size = within("size", self.size.context("a Calcudoku level needs a `size`")?, 3..=9)?;
        let mut recipe = Recipe::new(size, self.grade);
        if let Some(signs) = &self.operations {
            let signs = signs.chars().filter(|&sign| !sign.is_whitespace() && sign != ',');
            let named: Option<Vec<Operation>> = signs.map(Operation::from_symbol).collect();
            let named = named
                .filter(|named| !named.is_empty())
                .context("`operations` takes one or more of + - * /")?;
            recipe.operations.retain(|operation| named.contains(operation));
        }
        recipe.max_cage = within("max_cage", self.max_cage.unwrap_or(recipe.max_cage), 2..=Cage::MAX_CELLS)?;
        recipe.min_largest_cage =
            within("min_largest_cage", self.min_largest_cage.unwrap_or(2), 1..=recipe.max_cage)?;
        recipe.max_singles = self.max_singles.unwrap_or(recipe.max_singles);
        Ok(recipe)
    }
}

fn within(name: &str, value: usize, range: RangeInclusive<usize>) -> Result<usize> {
    ensure!(
        range.contains(&value),
        "`{name}` must be from {} to {}, not {value}",
        range.start(),
        range.end()
    );
    Ok(value)
}
