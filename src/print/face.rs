//! One font file, and the styles of text that fonts are chosen for.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use harfrust::ShaperData;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

use crate::files::shown;

const MAX_FONT_BYTES: u64 = 64 << 20;
/// The bits of a font's `fsType` that say how it may be embedded, and their value when it may not.
const EMBEDDING_BITS: u16 = 0xf;
const NO_EMBEDDING: u16 = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Style {
    Heading,
    Text,
    Bold,
    /// Bold that stands out from the text around it, even in a user's font, which has one weight.
    Strong,
    /// What is inside a grid, whose layout depends on the built-in fonts' widths.
    Figures,
    BoldFigures,
}

impl Style {
    pub fn is_figures(self) -> bool {
        matches!(self, Self::Figures | Self::BoldFigures)
    }
}

pub struct Face {
    /// As errors give it.
    pub name: String,
    bytes: Arc<Vec<u8>>,
    pub shaper: ShaperData,
    pub in_pdf: krilla::text::Font,
}

impl Face {
    /// Of a collection, it takes the first font.
    pub fn read(name: String, bytes: Vec<u8>) -> Result<Rc<Self>> {
        let unreadable =
            || format!("{name}: not a font that can be read; give --font a .ttf, .otf or .ttc file");
        let bytes = Arc::new(bytes);
        let font = FontRef::from_index(&bytes, 0).ok().with_context(unreadable)?;
        let in_pdf = krilla::text::Font::new(bytes.clone().into(), 0).with_context(unreadable)?;
        ensure!(
            font.colr().is_err() && font.cbdt().is_err() && font.sbix().is_err(),
            "{name}: a colour font cannot be printed in black; choose a plain one"
        );
        ensure!(font.outline_glyphs().format().is_some() && in_pdf.units_per_em() > 0.0, unreadable());
        ensure!(
            !font.os2().is_ok_and(|table| table.fs_type() & EMBEDDING_BITS == NO_EMBEDDING),
            "{name}: its licence forbids embedding it in a PDF; choose another font"
        );
        let shaper = ShaperData::new(&font);
        Ok(Rc::new(Self { name, bytes, shaper, in_pdf }))
    }

    pub fn open(path: &Path) -> Result<Rc<Self>> {
        let name = shown(path);
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_FONT_BYTES + 1).read_to_end(&mut bytes));
        ensure!(
            read.with_context(|| name.clone())? as u64 <= MAX_FONT_BYTES,
            "{name}: larger than the limit of {} MB; use a font of one script and weight",
            MAX_FONT_BYTES >> 20
        );
        Self::read(name, bytes)
    }

    pub fn font(&self) -> FontRef<'_> {
        FontRef::from_index(&self.bytes, 0).expect("a font that has been read once")
    }

    pub fn has(&self, letter: char) -> bool {
        self.font().charmap().map(letter).is_some()
    }
}
