//! Every set of different digits that a cage can hold, by its number of cells and its sum.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::bank::GameBank;
use crate::engine::{Digit, Digits};

/// For the largest of the game's grids. None if its cages may repeat a digit, or it has none.
pub fn table(bank: &GameBank) -> Option<Value> {
    let size = bank.largest_grid_with_sums()?;
    let mut groups: BTreeMap<usize, BTreeMap<u32, Vec<Vec<u32>>>> = BTreeMap::new();
    for digits in Digits::up_to(size).subsets().filter(|digits| digits.len() > 1) {
        let values = Vec::from_iter(digits.iter().map(Digit::value));
        groups.entry(digits.len()).or_default().entry(values.iter().sum()).or_default().push(values);
    }
    let groups = groups.into_iter().map(|(cells, sums)| {
        let rows = sums.into_iter().map(|(sum, mut ways)| {
            ways.sort();
            json!({ "sum": sum, "ways": ways })
        });
        json!({ "cells": cells, "rows": Value::from_iter(rows) })
    });
    Some(json!({ "groups": Value::from_iter(groups) }))
}
