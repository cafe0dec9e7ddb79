//! What printers ask of a page. Every layout meets this by default, and says where its options do not.

use std::ops::RangeInclusive;

use super::sheet::Sheet;

pub const SMALLEST_TYPE: f32 = 7.0;
pub const THINNEST_LINE: f32 = 0.75;
/// As a percentage of black. A paler one may not print.
pub const PALEST_TINT: u8 = 10;
pub const ORNAMENT_WEIGHT: f32 = 2.0 * THINNEST_LINE;
/// Half an inch, and a point for the ends of lines and the overhangs of letters.
pub const MARGIN: f32 = 37.0;
pub const BOOK_PAGES: RangeInclusive<usize> = 24..=828;
/// What a page adds to a paperback's spine at KDP, in inches.
const WHITE_PAGE: f64 = 0.002252;
const CREAM_PAGE: f64 = 0.0025;

/// How much of a text a message quotes.
const QUOTED_LETTERS: usize = 40;

pub struct Typeset {
    pub sheets: Vec<Sheet>,
    /// Each says what a printer may refuse, and what to change.
    pub shortfalls: Vec<String>,
}

impl Typeset {
    /// Takes what is too small in and over the grids. If nothing is, it looks at the other words.
    pub(super) fn new(sheets: Vec<Sheet>, mut shortfalls: Vec<String>) -> Self {
        let smallest = sheets.iter().filter_map(Sheet::smallest_text).min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((size, text)) = smallest
            && size < SMALLEST_TYPE
            && shortfalls.is_empty()
        {
            let ellipsis = if text.chars().count() > QUOTED_LETTERS { "…" } else { "" };
            let subject = format!("“{text:.QUOTED_LETTERS$}{ellipsis}” has");
            shortfalls.push(small_type(&subject, size, "shorten those words, or choose a larger --paper"));
        }
        Self { sheets, shortfalls }
    }
}

pub fn small_type(subject: &str, size: f32, remedy: &str) -> String {
    // Rounded down, so that it never reads as the limit.
    let size = (size * 10.0).floor() / 10.0;
    format!("{subject} type of {size:.1} pt, and printers ask for at least {SMALLEST_TYPE} pt; {remedy}.")
}

pub fn spine(pages: usize) -> String {
    let [white, cream] = [WHITE_PAGE, CREAM_PAGE].map(|page| {
        let inches = pages as f64 * page;
        format!("{:.1} mm ({inches:.3} in)", inches * 25.4)
    });
    format!("The spine is {white} wide on KDP's white paper, or {cream} on cream.")
}
