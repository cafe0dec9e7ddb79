//! Where to write: standard output, or a file, which replaces only one that `print` made.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, ensure};
use mime_guess::mime::{APPLICATION_OCTET_STREAM, APPLICATION_PDF};

use super::ownership::{made_pdf, made_svg};
use crate::files::{shown, write_atomically};
use crate::lock::Lock;

const STANDARD_OUTPUT: &str = "-";
/// More than the longest book takes.
pub const MOST_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Pdf,
    Svg,
}

pub struct Output {
    path: PathBuf,
    pub format: Format,
}

impl Output {
    /// A name that claims no format, such as `week.52` or `-`, gets a PDF.
    pub fn at(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let ending = path.extension().unwrap_or_default();
        let format = if ending.eq_ignore_ascii_case("svg") { Format::Svg } else { Format::Pdf };
        let output = Self { path: path.into(), format };
        if output.is_standard() {
            ensure!(
                !io::stdout().is_terminal(),
                "--out - would write a PDF to the terminal; add `> NAME.pdf` or a pipe, or give --out a name"
            );
            return Ok(output);
        }
        ensure!(!name.ends_with(is_separator), "{name}: this is a folder's name; give --out a file's");
        output.check_replaceable()?;
        let kind = mime_guess::from_path(path).first_or_octet_stream();
        ensure!(
            format == Format::Svg || kind == APPLICATION_PDF || kind == APPLICATION_OCTET_STREAM,
            "{name}: print makes only PDF and SVG, not {}; give --out a name that ends in .pdf or .svg",
            ending.to_ascii_uppercase().display()
        );
        Ok(output)
    }

    /// `week-key.pdf` for `week.pdf`.
    pub fn for_key(&self) -> Result<Self> {
        ensure!(
            !self.is_standard(),
            "--out - takes one file, and the solutions would be a second; \
             give --solutions back, none or only, or give --out a name"
        );
        let has_ending = self.path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
        let mut name =
            if has_ending { self.path.with_extension("") } else { self.path.clone() }.into_os_string();
        name.push("-key.pdf");
        Self::at(name.as_ref())
    }

    pub fn name(&self) -> String {
        if self.is_standard() { "standard output".into() } else { shown(&self.path) }
    }

    pub fn is_at(&self, path: &Path) -> bool {
        !self.is_standard() && same_file::is_same_file(&self.path, path).unwrap_or(false)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        if self.is_standard() {
            let mut out = io::stdout();
            return out.write_all(bytes).and_then(|()| out.flush()).with_context(|| self.name());
        }
        let path = std::path::absolute(&self.path)?;
        let lock = Lock::take(path.parent().unwrap_or(&path))?;
        lock.remove_drafts(1);
        // Again, since a file may have been saved there while the puzzles were awaited.
        self.check_replaceable()?;
        write_atomically(&path, bytes)
    }

    fn is_standard(&self) -> bool {
        self.path.as_os_str() == STANDARD_OUTPUT
    }

    fn check_replaceable(&self) -> Result<()> {
        let Ok(existing) = fs::metadata(&self.path) else { return Ok(()) };
        let (kind, is_ours): (_, fn(&[u8]) -> bool) = match self.format {
            Format::Pdf => ("a PDF", made_pdf),
            Format::Svg => ("an SVG", made_svg),
        };
        ensure!(existing.is_file(), "{}: exists and is not a file; choose another --out", self.name());
        let read = || fs::read(&self.path).with_context(|| self.name());
        ensure!(
            existing.len() == 0 || existing.len() <= MOST_BYTES && is_ours(&read()?),
            "{}: exists and is not {kind} that gridpress made, or has been edited since; \
             move it away, or choose another --out",
            self.name()
        );
        Ok(())
    }
}
