//! Sizes as people type them: `a5`, `6x9in`, `80mm`.

use std::ops::RangeInclusive;
use std::str::FromStr;

pub const MILLIMETRE: f32 = 72.0 / 25.4;
const UNITS: [(&str, f32); 3] = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", 72.0)];
const NAMED: [(&str, f32, f32); 3] =
    [("a4", 595.28, 841.89), ("a5", 419.53, 595.28), ("letter", 612.0, 792.0)];

/// In millimetres.
const PAPER_SIDES: RangeInclusive<f32> = 100.0..=600.0;
pub const GRID_WIDTHS: RangeInclusive<f32> = 20.0..=600.0;

#[derive(Clone, Copy)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
}

impl Paper {
    /// As wide as A4 and as high as Letter, so that either takes it whole, at its actual size.
    pub const A4_OR_LETTER: Self = Self { width: 595.28, height: 792.0 };
}

impl FromStr for Paper {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(&(_, width, height)) = NAMED.iter().find(|(name, ..)| name.eq_ignore_ascii_case(text)) {
            return Ok(Self { width, height });
        }
        let Some(&[width, height]) = lengths(text).as_deref() else {
            return Err("write a4, a5, letter, or the width and height, such as 6x9in or 148x210mm".into());
        };
        let side = |length| within(PAPER_SIDES, length, "each side");
        Ok(Self { width: side(width)?, height: side(height)? })
    }
}

pub fn grid_width(text: &str) -> Result<f32, String> {
    match lengths(text).as_deref() {
        Some(&[width]) => within(GRID_WIDTHS, width, "the width"),
        _ => Err("write a number and its unit, such as 80mm or 3.5in".into()),
    }
}

/// Numbers with an `x` between them, and one unit at the end.
fn lengths(text: &str) -> Option<Vec<f32>> {
    let text = text.to_lowercase().replace(',', ".");
    let (numbers, unit) = UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)))?;
    numbers.split(['x', '×']).map(|number| Some(number.trim().parse::<f32>().ok()? * unit)).collect()
}

fn within(limits: RangeInclusive<f32>, length: f32, name: &str) -> Result<f32, String> {
    let millimetres = (length / MILLIMETRE * 100.0).round() / 100.0;
    if limits.contains(&millimetres) {
        Ok(length)
    } else {
        Err(format!(
            "{name} must be from {} to {} mm, and this is {millimetres} mm",
            limits.start(),
            limits.end()
        ))
    }
}
