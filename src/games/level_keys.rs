//! What a level asks of its generator.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};

use crate::effort::{Effort, EffortRange};
use crate::engine::Geometry;

/// As `site.toml` has them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelKeys {
    pub grade: u8,
    pub size: Option<usize>,
    pub rules: Option<Vec<String>>,
    pub operations: Option<String>,
    pub hide_operations: Option<bool>,
    pub max_cage: Option<usize>,
    pub min_largest_cage: Option<usize>,
    pub max_singles: Option<usize>,
    /// The generator does not read this. Whoever asks it passes over the puzzles that miss it.
    pub effort: EffortRange,
}

impl LevelKeys {
    pub fn takes(&self, grade: u8, effort: Effort) -> bool {
        grade == self.grade && self.effort.contains(effort)
    }

    /// As one word for the wasm module, such as `grade=3,size=6`.
    pub fn to_recipe(&self) -> String {
        let numbers = [
            ("grade", Some(self.grade.into())),
            ("size", self.size),
            ("hide_operations", self.hide_operations.map(usize::from)),
            ("max_cage", self.max_cage),
            ("min_largest_cage", self.min_largest_cage),
            // The module's numbers have 32 bits, and no grid has more cells than this.
            ("max_singles", self.max_singles.map(|most| most.min(81))),
            ("min_effort", self.effort.min.map(|effort| effort.hundredths as usize)),
            ("max_effort", self.effort.max.map(|effort| effort.hundredths as usize)),
        ];
        let numbers = numbers.into_iter().filter_map(|(key, number)| Some(format!("{key}={}", number?)));
        let operations = self.signs().map(|signs| format!("operations={}", String::from_iter(signs)));
        let rules = self.rules.as_ref().map(|names| format!("rules={}", names.join("+")));
        Vec::from_iter(numbers.chain(operations).chain(rules)).join(",")
    }

    pub fn from_recipe(recipe: &str) -> Option<Self> {
        let mut keys = Self::default();
        for pair in recipe.split(',') {
            let (key, value) = pair.split_once('=')?;
            match key {
                "grade" => keys.grade = value.parse().ok()?,
                "size" => keys.size = Some(value.parse().ok()?),
                "rules" => keys.rules = Some(value.split('+').map(String::from).collect()),
                "operations" => keys.operations = Some(value.into()),
                "hide_operations" => keys.hide_operations = Some(value == "1"),
                "max_cage" => keys.max_cage = Some(value.parse().ok()?),
                "min_largest_cage" => keys.min_largest_cage = Some(value.parse().ok()?),
                "max_singles" => keys.max_singles = Some(value.parse().ok()?),
                "min_effort" => keys.effort.min = Some(Effort { hundredths: value.parse().ok()? }),
                "max_effort" => keys.effort.max = Some(Effort { hundredths: value.parse().ok()? }),
                _ => return None,
            }
        }
        Some(keys)
    }

    /// Those of `operations`, which an owner may write with spaces or commas between them.
    pub fn signs(&self) -> Option<impl Iterator<Item = char>> {
        Some(self.operations.as_ref()?.chars().filter(|&sign| !sign.is_whitespace() && sign != ','))
    }
}

pub fn within(name: &str, value: usize, range: RangeInclusive<usize>) -> Result<usize> {
    ensure!(
        range.contains(&value),
        "`{name}` must be from {} to {}, not {value}",
        range.start(),
        range.end()
    );
    Ok(value)
}

/// That of a game with boxes, which is 9×9 unless it says otherwise.
pub fn boxed_geometry(size: Option<usize>) -> Result<Geometry<'static>> {
    let size = size.unwrap_or(9);
    Geometry::with_boxes(size).with_context(|| format!("`size` must be 4, 6 or 9, not {size}"))
}
