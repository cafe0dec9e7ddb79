//! What a level's keys ask of the generator.

use alloc::boxed::Box;

use anyhow::{Result, ensure};

use super::generator::Recipe;
use crate::games::{LevelKeys, boxed_geometry, within};
use crate::generate::Generator;

pub fn generator(keys: &LevelKeys) -> Result<Box<dyn Generator>> {
    Ok(Box::new(recipe(keys)?))
}

pub fn recipe(keys: &LevelKeys) -> Result<Recipe> {
    let &LevelKeys { grade, size, max_cage, max_singles, effort, .. } = keys;
    ensure!(
        *keys == LevelKeys { grade, size, max_cage, max_singles, effort, ..LevelKeys::default() },
        "a Killer level has only `id`, `name`, `about`, `grade`, `size`, `max_cage`, `max_singles`, \
         `min_effort`, `max_effort` and `dailies`"
    );
    let usual = Recipe::new(boxed_geometry(size)?, grade);
    Ok(Recipe {
        max_cage: within("max_cage", max_cage.unwrap_or(usual.max_cage), 2..=usual.geometry.size)?,
        max_singles: max_singles.unwrap_or(usual.max_singles),
        ..usual
    })
}
