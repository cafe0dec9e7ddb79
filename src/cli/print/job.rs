//! From the chosen puzzles to a file's bytes, and what to say of it.

use anyhow::Result;

use super::output::Format;
use crate::cli::puzzles_in_words;
use crate::print::{Book, Chosen, Lettering, Part, Press, Prose, Record, Typeset, Wording, spine};
use crate::settings::Settings;

pub struct Job<'a> {
    pub press: Press,
    pub wording: Wording<'a>,
    pub settings: &'a Settings,
    pub title: String,
    pub author: Option<&'a str>,
    pub chosen: &'a [Chosen],
    /// Of these puzzles, and those of earlier volumes.
    pub record: Record,
}

pub struct Document {
    pub bytes: Vec<u8>,
    /// What the file holds, for the message.
    pub summary: String,
    /// The lines that follow the message.
    pub remarks: Vec<String>,
}

impl Job<'_> {
    pub fn grid(&self, part: Part, width: Option<f32>, format: Format) -> Result<Document> {
        let printed = self.wording.labelled(&self.chosen[0]);
        let Typeset { sheets, shortfalls } = self.press.bare_grid(&printed, part, width)?;
        let title = self.wording.grid_title(&printed, part);
        let bytes = match format {
            Format::Svg => sheets[0].svg(&title)?.into_bytes(),
            Format::Pdf => self.press.pdf(&title, &sheets, Lettering::Outlines, Some(&self.record))?,
        };
        let mut remarks = warnings(shortfalls);
        if part == Part::Puzzles && !printed.rules.is_empty() {
            remarks.insert(0, format!("Print its rules beside it: {}", printed.rules.join(" ")));
        }
        Ok(Document { bytes, summary: format!("“{title}”"), remarks })
    }

    pub fn booklet(&self, parts: &[Part]) -> Result<Document> {
        self.pages(self.wording.booklet(&self.title, self.chosen).set(&self.press, parts)?, parts)
    }

    pub fn worksheet(&self, parts: &[Part]) -> Result<Document> {
        self.pages(self.wording.worksheet(&self.title, self.chosen).set(&self.press, parts)?, parts)
    }

    pub fn book(&self, parts: &[Part], front: &[Prose], back: &[Prose]) -> Result<Document> {
        let book =
            Book { front, back, ..self.wording.book(&self.title, self.author, self.chosen, self.settings) };
        let mut typeset = book.set(&self.press, parts)?;
        typeset.shortfalls.extend(misplaced_copyright(front));
        let spine = spine(typeset.sheets.len());
        let mut document = self.pages(typeset, parts)?;
        document.remarks.insert(0, spine);
        Ok(document)
    }

    fn pages(&self, Typeset { sheets, shortfalls }: Typeset, parts: &[Part]) -> Result<Document> {
        let summary = format!(
            "{}{} on {} page{}",
            if parts[0] == Part::Solutions { "the solutions of " } else { "" },
            puzzles_in_words(self.chosen.len()),
            sheets.len(),
            if sheets.len() == 1 { "" } else { "s" }
        );
        let bytes = self.press.pdf(&self.title, &sheets, Lettering::Fonts, Some(&self.record))?;
        Ok(Document { bytes, summary, remarks: warnings(shortfalls) })
    }
}

fn warnings(shortfalls: Vec<String>) -> Vec<String> {
    shortfalls.into_iter().map(|shortfall| format!("Warning: {shortfall}")).collect()
}

fn misplaced_copyright(front: &[Prose]) -> Option<String> {
    let has_none = front.iter().all(|prose| prose.title().is_some());
    let Prose { name, .. } = front.iter().find(|prose| has_none && prose.has_copyright_sign())?;
    Some(format!(
        "{name} has a title, so it comes after the contents; if it is the copyright page, take out its \
         opening heading and any `title`."
    ))
}
