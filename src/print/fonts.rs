//! The built-in fonts, which `scripts/cut-fonts` makes, and any that the user adds.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;

use super::face::{Face, Style};
use super::pdf::MissingLetter;
use super::shaping::ShapedText;
use crate::language::Language;

pub struct Fonts {
    pub(super) language: Language,
    own: Vec<Rc<Face>>,
    serif: Rc<Face>,
    regular: Rc<Face>,
    bold: Rc<Face>,
    /// The same few digits and labels come up on every page.
    cache: RefCell<HashMap<(Style, String), Rc<ShapedText>>>,
}

impl Fonts {
    pub fn load(own: &[PathBuf], language: &Language) -> Result<Self> {
        let built_in = |bytes: &[u8]| Face::read("a built-in font".into(), bytes.into());
        Ok(Self {
            language: language.clone(),
            own: own.iter().map(|path| Face::open(path)).collect::<Result<_>>()?,
            serif: built_in(include_bytes!("fonts/NotoSerif-Bold.ttf"))?,
            regular: built_in(include_bytes!("fonts/Inter-Regular.otf"))?,
            bold: built_in(include_bytes!("fonts/Inter-SemiBold.otf"))?,
            cache: RefCell::default(),
        })
    }

    pub(super) fn shaped(&self, style: Style, text: &str) -> Rc<ShapedText> {
        let shape = || Rc::new(ShapedText::shape(&[(style.into(), text)], self));
        self.cache.borrow_mut().entry((style, text.into())).or_insert_with(shape).clone()
    }

    pub fn can_set(&self, text: &str) -> bool {
        self.check(text).is_ok()
    }

    pub fn check(&self, text: &str) -> Result<(), MissingLetter> {
        let line = &self.one_line(text, Style::Text, 1.0, f32::INFINITY).lines[0];
        line.missing_letter().map_or(Ok(()), |letter| Err(MissingLetter::new(letter, &line.text)))
    }

    /// If it is one of the user's.
    pub(super) fn name_of(&self, font: &krilla::text::Font) -> Option<&str> {
        self.own.iter().find(|face| face.in_pdf == *font).map(|face| face.name.as_str())
    }

    /// A letter is drawn in the first of these that has it.
    pub(super) fn faces(&self, style: Style) -> Vec<&Rc<Face>> {
        let own = self.own.iter();
        match style {
            Style::Heading => own.chain([&self.serif, &self.bold]).collect(),
            Style::Text => own.chain([&self.regular]).collect(),
            Style::Bold | Style::Strong => own.chain([&self.bold]).collect(),
            Style::Figures => vec![&self.regular],
            Style::BoldFigures => vec![&self.bold],
        }
    }
}
