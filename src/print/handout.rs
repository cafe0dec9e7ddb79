//! A booklet that a site gives away: it says where it is from, and a QR code leads from each puzzle back there.

use anyhow::Result;

use super::booklet::{Booklet, number_pages, write_at_foot};
use super::face::Style;
use super::gallery::Gallery;
use super::paper::{MILLIMETRE, Paper};
use super::sheet::{Align, Frame, Sheet};
use super::{Fonts, Lettering, Part, Press};

/// One above the other, which leaves room for notes in the cells and for a large code beside them.
const PUZZLES_PER_PAGE: usize = 2;
const SOLUTIONS_PER_PAGE: usize = 6;
const CODE_WIDTH: f32 = 42.0 * MILLIMETRE;
/// Both are more than the blank border that a code needs.
const BEFORE_CODE: f32 = 9.0 * MILLIMETRE;
const UNDER_CODE: f32 = 3.5 * MILLIMETRE;
const OVER_IMPRINT: f32 = 6.0;
const INVITATION_SIZE: f32 = 9.0;

pub struct Handout<'a> {
    pub booklet: Booklet<'a>,
    pub site_name: &'a str,
    /// None for a site whose address is not known.
    pub online: Option<Online<'a>>,
}

#[derive(Debug)]
pub struct Online<'a> {
    pub address: &'a str,
    /// One for each puzzle.
    pub links: Vec<String>,
    /// The words under each code.
    pub invitation: &'a str,
}

impl Handout<'_> {
    /// Fails if the fonts lack a letter, unless that is in the site's name, which is then left out.
    pub fn pdf(&self, fonts: Fonts) -> Result<Vec<u8>> {
        let press = Press {
            fonts,
            paper: Paper::A4_OR_LETTER,
            puzzles_per_page: Some(PUZZLES_PER_PAGE),
            solutions_per_page: Some(SOLUTIONS_PER_PAGE),
            most_per_page: usize::MAX,
            is_large_print: false,
        };
        let mut sheets = self.set(&press, Part::Puzzles)?;
        sheets.extend(self.set(&press, Part::Solutions)?);
        number_pages(&press, &mut sheets, Align::End);
        press.pdf(self.booklet.title, &sheets, Lettering::Fonts, None)
    }

    fn set(&self, press: &Press, part: Part) -> Result<Vec<Sheet>> {
        let (mut headed, mut room) = self.booklet.headed_sheet(press, part);
        write_at_foot(press, &mut headed, &self.imprint(&press.fonts), Align::Start);
        room.height -= OVER_IMPRINT;
        let online = self.online.as_ref().filter(|_| part == Part::Puzzles);
        if online.is_some() {
            room.width -= BEFORE_CODE + CODE_WIDTH;
        }
        let all = Vec::from_iter(&self.booklet.puzzles);
        let gallery = Gallery::new(press, part, &all, room)?;
        let mut sheets = Vec::new();
        let mut grids = Vec::new();
        for puzzles in all.chunks(gallery.per_page) {
            let mut sheet = headed.clone();
            grids.extend(gallery.hang(&mut sheet, room, puzzles));
            sheets.push(sheet);
        }
        let Some(Online { links, invitation, .. }) = online else { return Ok(sheets) };
        for (index, (link, grid)) in links.iter().zip(grids).enumerate() {
            let sheet = &mut sheets[index / gallery.per_page];
            let beside = Frame { width: CODE_WIDTH, ..grid.after(grid.width + BEFORE_CODE) };
            let under = sheet.draw_qr_code(link, beside)?.below(UNDER_CODE);
            let words =
                press.fonts.balanced(invitation, Style::Text, INVITATION_SIZE, under.width, under.height);
            sheet.write(&words, under, Align::Start);
        }
        Ok(sheets)
    }

    fn imprint(&self, fonts: &Fonts) -> String {
        let name = Some(self.site_name).filter(|name| fonts.can_set(name));
        let address = self.online.as_ref().map(|online| online.address);
        Vec::from_iter(name.into_iter().chain(address)).join(" · ")
    }
}
