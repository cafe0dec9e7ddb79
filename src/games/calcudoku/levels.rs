//! What a level's keys ask of the generator.

use alloc::boxed::Box;
use alloc::vec::Vec;

use anyhow::{Context, Result, ensure};

use super::generator::Recipe;
use crate::engine::Operation;
use crate::games::{LevelKeys, within};
use crate::generate::Generator;
use crate::notation::cages::MOST_CELLS;

pub fn generator(keys: &LevelKeys) -> Result<Box<dyn Generator>> {
    Ok(Box::new(recipe(keys)?))
}

pub fn recipe(keys: &LevelKeys) -> Result<Recipe> {
    ensure!(keys.rules.is_none(), "a Calcudoku level has no `rules`");
    let size = within("size", keys.size.context("a Calcudoku level needs a `size`")?, 3..=9)?;
    let mut recipe = Recipe::new(size, keys.grade);
    if let Some(signs) = keys.signs() {
        let named: Option<Vec<Operation>> = signs
            .map(|sign| Operation::from_symbol(sign).filter(|named| Operation::ALL.contains(named)))
            .collect();
        let named =
            named.filter(|named| !named.is_empty()).context("`operations` takes one or more of + - * /")?;
        recipe.operations.retain(|operation| named.contains(operation));
    }
    recipe.max_cage = within("max_cage", keys.max_cage.unwrap_or(recipe.max_cage), 2..=MOST_CELLS)?;
    recipe.min_largest_cage =
        within("min_largest_cage", keys.min_largest_cage.unwrap_or(2), 1..=recipe.max_cage)?;
    recipe.max_singles = keys.max_singles.unwrap_or(recipe.max_singles);
    recipe.hides_operations = keys.hide_operations.unwrap_or(false);
    Ok(recipe)
}
