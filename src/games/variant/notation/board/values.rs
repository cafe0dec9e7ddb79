//! A board's values, in the several ways that programs write each.

use alloc::vec::Vec;

use serde_json::Value;

use crate::engine::{Cell, Digit};

/// Whether it says nothing.
pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(is_set) => !is_set,
        Value::Number(_) => false,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.iter().all(is_empty),
        Value::Object(fields) => fields.values().all(is_empty),
    }
}

/// The keys that say something.
pub fn keys(value: &Value) -> impl Iterator<Item = &str> {
    let fields = value.as_object().into_iter().flatten();
    fields.filter(|(_, value)| !is_empty(value)).map(|(key, _)| key.as_str())
}

pub fn number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        // Some programs write 4 as 4.0.
        _ => value.as_f64().filter(|&number| f64::from(number as u32) == number).map(|number| number as u32),
    }
}

pub fn digit(value: &Value, size: usize) -> Option<Digit> {
    Digit::new(number(value)?).filter(|digit| digit.index() < size)
}

pub fn switch(value: &Value) -> Option<bool> {
    match (value.as_str(), number(value)) {
        _ if is_empty(value) => Some(false),
        (Some("false"), _) | (_, Some(0)) => Some(false),
        (Some("true"), _) | (_, Some(1)) => Some(true),
        _ => value.as_bool(),
    }
}

/// Less those that say nothing.
pub fn items(value: &Value) -> Option<Vec<&Value>> {
    match value {
        Value::Array(items) => Some(items.iter().filter(|item| !is_empty(item)).collect()),
        _ => is_empty(value).then(Vec::new),
    }
}

/// The row and column of `R1C1`, from 0. A clue's may be outside the grid.
pub fn place(value: &Value) -> Option<(i32, i32)> {
    let (row, column) = value.as_str()?.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let index = |figures: &str| figures.parse::<i16>().ok().map(|number| i32::from(number) - 1);
    Some((index(row)?, index(column)?))
}

pub fn cell_at((row, column): (i32, i32), size: usize) -> Option<Cell> {
    let within = |index: i32| usize::try_from(index).ok().filter(|&index| index < size);
    Some(Cell::new(within(row)?, within(column)?))
}
