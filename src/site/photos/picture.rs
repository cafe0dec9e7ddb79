//! What one file turns out to be.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};

use super::budget::Budget;
use super::copies::{self, Resized};
use super::header::{Format, Header, Size};
use super::{decode, svg};

/// Above a phone's 200.
const MOST_MEGAPIXELS: u64 = 250;

#[derive(Default)]
pub struct Picture {
    /// Upright. That of its widest copy, if it has any.
    pub size: Option<Size>,
    /// The narrowest is first.
    pub copies: Vec<Resized>,
    pub trouble: Option<Trouble>,
}

pub enum Trouble {
    /// It stops the build.
    PastLimit(String),
    /// `check` mentions it.
    Flawed(String),
}

impl Picture {
    pub fn read(path: &str, bytes: &[u8], budget: &Budget, is_checking: bool) -> Self {
        let ending = path.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
        if ending == "svg" {
            return Self { size: svg::size(bytes), ..Self::default() };
        }
        let named = Format::with_ending(&ending);
        let Some(format) = Format::of(bytes) else {
            let Some(named) = named else { return Self::default() };
            let what = if bytes.is_empty() { "is empty" } else { "is not one" };
            return Self::flawed(None, format!("its name says {named}, but it {what}; save it again"));
        };
        let damaged = |size, error: anyhow::Error| {
            let cause = error.to_string();
            let cause = cause.trim().trim_matches('"');
            Self::flawed(size, format!("this {format} cannot be read ({cause}); save it again"))
        };
        let header = match without_panic(|| Header::read(format, bytes)) {
            Ok(header) => header,
            Err(error) => return damaged(None, error),
        };
        let size = header.upright_size();
        if !format.is_shown_everywhere() {
            return Self::flawed(Some(size), format!("most browsers cannot show {format}; save it as JPEG"));
        }
        if let Some(named) = named.filter(|&named| named != format) {
            let cause =
                format!("its name says {named}, but it is {format}; end the name in .{}", format.ending());
            return Self::flawed(Some(size), cause);
        }
        if size.pixels() > MOST_MEGAPIXELS * 1_000_000 {
            let Size { width, height } = size;
            let cause = format!(
                "{width}×{height} is past the limit of {MOST_MEGAPIXELS} megapixels; make it smaller"
            );
            return Self { trouble: Some(Trouble::PastLimit(cause)), ..Self::default() };
        }
        match without_panic(|| copies_of(bytes, &header, budget, is_checking)) {
            Ok(copies) => {
                Self { size: Some(copies.last().map_or(size, |copy| copy.size)), copies, trouble: None }
            }
            Err(error) => damaged(Some(size), error),
        }
    }

    fn flawed(size: Option<Size>, cause: String) -> Self {
        Self { size, copies: Vec::new(), trouble: Some(Trouble::Flawed(cause)) }
    }
}

fn copies_of(bytes: &[u8], header: &Header, budget: &Budget, is_checking: bool) -> Result<Vec<Resized>> {
    let sizes = copies::sizes(header, bytes.len());
    if sizes.is_empty() && !is_checking {
        return Ok(Vec::new());
    }
    let _share = budget.take(header.size.pixels());
    let least = sizes.last().map_or(Size { width: 1, height: 1 }, |&size| header.orientation.turned(size));
    match decode::pixels(bytes, header, least)? {
        Some(pixels) if !sizes.is_empty() => copies::make(&pixels, header, &sizes, bytes.len()),
        _ => Ok(Vec::new()),
    }
}

/// A damaged picture must not stop a build, even through a decoder's bug.
fn without_panic<T>(read: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(anyhow!("its decoder failed")))
}
