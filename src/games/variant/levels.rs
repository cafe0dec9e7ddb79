//! What a level's keys ask of the generator.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use anyhow::{Context, Result, ensure};

use super::SIZES;
use super::generator::{Kind, Recipe};
use crate::games::{LevelKeys, within};
use crate::generate::{Generator, ImportsOnly};

/// In place of a level's rules, for one that takes whatever its owner imports.
const ANY_RULES: &str = "any";

pub fn generator(keys: &LevelKeys) -> Result<Box<dyn Generator>> {
    let LevelKeys { grade, size, effort, rules, .. } = keys.clone();
    ensure!(
        *keys == LevelKeys { grade, size, effort, rules, ..LevelKeys::default() },
        "a variant level has only `id`, `name`, `about`, `rules`, `grade`, `size`, `min_effort`, `max_effort` \
         and `dailies`"
    );
    if keys.rules.as_ref().is_some_and(|names| *names == [ANY_RULES]) {
        return Ok(Box::new(ImportsOnly { size: side(keys)? }));
    }
    Ok(Box::new(recipe(keys)?))
}

pub fn recipe(keys: &LevelKeys) -> Result<Recipe> {
    let recipe = Recipe {
        kinds: kinds(keys.rules.as_deref().unwrap_or_default())?,
        size: side(keys)?,
        grade: keys.grade,
    };
    let size = recipe.size;
    ensure!(
        !recipe.has(Kind::Windoku) || size == 9,
        "`size` must be 9 for windoku, since a {size}×{size} grid has no windows"
    );
    Ok(recipe)
}

fn side(keys: &LevelKeys) -> Result<usize> {
    within("size", keys.size.unwrap_or(9), SIZES)
}

fn kinds(names: &[String]) -> Result<Vec<Kind>> {
    let choices = format!("`rules` takes one or more of {}", Kind::ALL.map(Kind::name).join(", "));
    ensure!(!names.is_empty(), choices);
    let named = |name: &String| {
        let kind = Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        kind.with_context(|| format!("{choices}; not {name:?}"))
    };
    let named: Vec<Kind> = names.iter().map(named).collect::<Result<_>>()?;
    Ok(Kind::ALL.into_iter().filter(|kind| named.contains(kind)).collect())
}
