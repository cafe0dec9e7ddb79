//! A book's inside pages, at its trim size, for binding.

use anyhow::Result;

use super::face::Style;
use super::gallery::Gallery;
use super::paragraph::LEADING;
use super::sheet::{Align, Frame, Sheet};
use super::standards::{BOOK_PAGES, MARGIN, SMALLEST_TYPE, THINNEST_LINE, Typeset};
use super::{Part, Press, Printed};

/// For up to so many pages: a thicker book loses more of each page in its binding.
const INNER_MARGINS: [(usize, f32); 2] = [(300, 54.0), (500, 63.0)];
const WIDEST_INNER_MARGIN: f32 = 72.0;
/// A leaf for the title, and one for the contents.
const FRONT_PAGES: usize = 4;

pub struct Book<'a> {
    pub title: &'a str,
    pub subtitle: String,
    pub author: &'a str,
    pub contents_title: &'a str,
    pub solutions_title: &'a str,
    pub sections: Vec<Section>,
}

#[derive(Default)]
pub struct Section {
    /// Small, over the heading. This and the next two may be empty.
    pub game: String,
    pub about: String,
    pub rules: String,
    pub heading: String,
    /// For the contents and the running head.
    pub name: String,
    pub puzzles: Vec<Printed>,
}

impl Book<'_> {
    pub fn set(&self, press: &Press, parts: &[Part]) -> Result<Typeset> {
        for (most_pages, inner_margin) in INNER_MARGINS {
            let typeset = self.set_with(press, parts, inner_margin)?;
            if typeset.sheets.len() <= most_pages {
                return Ok(typeset);
            }
        }
        self.set_with(press, parts, WIDEST_INNER_MARGIN)
    }

    fn set_with(&self, press: &Press, parts: &[Part], inner_margin: f32) -> Result<Typeset> {
        let mut pages = Pages { press, title: self.title, inner_margin, sheets: Vec::new() };
        let first_part = parts[0];
        pages.add_title_page(
            self,
            if first_part == Part::Solutions { self.solutions_title } else { &self.subtitle },
        );
        let contents_page = pages.add_front();

        let all: Vec<&Printed> = self.sections.iter().flat_map(|section| &section.puzzles).collect();
        let gallery = |part| Gallery::new(press, part, &all, pages.frame(1));
        let galleries = self.spread(parts.iter().map(|&part| gallery(part)).collect::<Result<_>>()?);
        let mut contents = Vec::new();
        for section in &self.sections {
            let puzzles = Vec::from_iter(&section.puzzles);
            contents.push((section.name.as_str(), pages.add_section(section, &puzzles, &galleries[0])));
        }
        if let Some(gallery) = galleries.get(1) {
            let name = String::from(self.solutions_title);
            let solutions = Section { heading: name.clone(), name, ..Section::default() };
            contents.push((self.solutions_title, pages.add_section(&solutions, &all, gallery)));
        }
        pages.write_contents(contents_page, self.contents_title, &contents);
        pages.finish_leaf();
        let mut typeset =
            Typeset::new(pages.sheets, galleries.iter().filter_map(Gallery::shortfall).collect());
        typeset.shortfalls.extend(length_shortfall(press, parts, typeset.sheets.len()));
        Ok(typeset)
    }

    /// A book that is too thin to bind gets fewer puzzles on a page, and then fewer solutions, if that helps.
    fn spread<'a>(&self, usual: Vec<Gallery<'a>>) -> Vec<Gallery<'a>> {
        let mut galleries = usual.clone();
        while self.page_count(&galleries) < *BOOK_PAGES.start() {
            let Some((gallery, roomier)) =
                galleries.iter_mut().find_map(|gallery| gallery.roomier().map(|roomier| (gallery, roomier)))
            else {
                return usual;
            };
            *gallery = roomier;
        }
        galleries
    }

    fn page_count(&self, galleries: &[Gallery]) -> usize {
        let section =
            |count: usize, gallery: &Gallery| (1 + count.div_ceil(gallery.per_page)).next_multiple_of(2);
        let counts = || self.sections.iter().map(|section| section.puzzles.len());
        let solutions = galleries.get(1).map_or(0, |gallery| section(counts().sum(), gallery));
        FRONT_PAGES + counts().map(|count| section(count, &galleries[0])).sum::<usize>() + solutions
    }
}

fn length_shortfall(press: &Press, parts: &[Part], pages: usize) -> Option<String> {
    let (fewest, most) = BOOK_PAGES.into_inner();
    let remedy = match pages {
        _ if pages > most => "make two volumes with --count and --first",
        _ if pages >= fewest => return None,
        _ if parts.iter().any(|&part| press.asked_per_page(part).is_some_and(|count| count > 1)) => {
            "add puzzles, or put fewer on a page"
        }
        _ => "add puzzles, or use --layout booklet",
    };
    Some(format!("the book has {pages} pages, and printers bind {fewest} to {most}; {remedy}."))
}

/// They are numbered from 1, and an odd page is the front of a leaf.
struct Pages<'a> {
    press: &'a Press,
    title: &'a str,
    inner_margin: f32,
    sheets: Vec<Sheet>,
}

impl Pages<'_> {
    fn add(&mut self) -> usize {
        self.sheets.push(self.press.sheet());
        self.sheets.len()
    }

    fn finish_leaf(&mut self) {
        if is_front(self.sheets.len()) {
            self.add();
        }
    }

    fn add_front(&mut self) -> usize {
        self.finish_leaf();
        self.add()
    }

    fn running_size(&self) -> f32 {
        self.press.type_size(8.5)
    }

    /// The room between the running head and the page number.
    fn frame(&self, page: usize) -> Frame {
        let paper = self.press.paper;
        let top = MARGIN + LEADING * self.running_size() + 16.0;
        Frame {
            left: if is_front(page) { self.inner_margin } else { MARGIN },
            top,
            width: paper.width - self.inner_margin - MARGIN,
            height: paper.height - 2.0 * top + 6.0,
        }
    }

    /// A heading's size, in proportion to the page.
    fn display_size(&self, share: f32) -> f32 {
        let frame = self.frame(1);
        self.press.type_size(frame.width.min(0.7 * frame.height) * share)
    }

    /// In the middle of the room's top, and in no more than a quarter of a page. Returns the room that is left.
    fn centre(&mut self, page: usize, room: Frame, text: &str, style: Style, size: f32) -> Frame {
        let width = room.width.min(32.0 * size);
        let most_height = self.frame(page).height / 4.0;
        let text = self.press.fonts.balanced(text, style, size, width, most_height);
        self.sheets[page - 1].write(&text, room, Align::Middle)
    }

    fn ornament(&mut self, page: usize, room: Frame) -> Frame {
        let gap = self.display_size(0.05);
        self.sheets[page - 1].rule(room.below(gap), room.width / 6.0, Align::Middle, 1.5);
        room.below(2.0 * gap)
    }

    fn add_title_page(&mut self, book: &Book, subtitle: &str) {
        let page = self.add_front();
        let frame = self.frame(page);
        let room = self.centre(
            page,
            frame.below(frame.height / 5.0),
            book.title,
            Style::Heading,
            self.display_size(0.105),
        );
        let room = self.ornament(page, room);
        self.centre(page, room, subtitle, Style::Text, self.display_size(0.042));
        self.centre(
            page,
            frame.below(0.78 * frame.height),
            book.author,
            Style::Bold,
            self.display_size(0.042),
        );
    }

    /// Returns the number of its opening page.
    fn add_section(&mut self, section: &Section, puzzles: &[&Printed], gallery: &Gallery) -> usize {
        let opening = self.add_front();
        let frame = self.frame(opening);
        let text_size = self.press.type_size(10.5);
        let mut room = frame.below(frame.height / 6.0);
        room = self.centre(opening, room, &section.game, Style::Bold, self.display_size(0.04));
        room = self.centre(opening, room, &section.heading, Style::Heading, self.display_size(0.09));
        room = self.ornament(opening, room);
        room = self.centre(opening, room, &section.about, Style::Bold, text_size);
        self.centre(opening, room.below(text_size), &section.rules, Style::Text, text_size);
        self.write_number(opening);

        for puzzles in puzzles.chunks(gallery.per_page) {
            let page = self.add();
            let frame = self.frame(page);
            self.write_running_head(page, &section.name);
            self.write_number(page);
            gallery.hang(&mut self.sheets[page - 1], frame, puzzles);
        }
        opening
    }

    /// The section on the front of a leaf, and on its back the book's title, unless that is too long.
    fn write_running_head(&mut self, page: usize, section: &str) {
        let frame = Frame { top: MARGIN, ..self.frame(page) };
        let line = |text| self.press.fonts.one_line(text, Style::Text, self.running_size(), frame.width);
        let title = line(self.title);
        let is_legible = title.size >= self.press.type_size(SMALLEST_TYPE);
        let head = if !is_front(page) && is_legible { title } else { line(section) };
        let under = frame.below(LEADING * self.running_size() + 3.0);
        self.sheets[page - 1].write(&head, frame, outwards(page));
        self.sheets[page - 1].rule(under, frame.width, Align::Start, THINNEST_LINE);
    }

    fn write_number(&mut self, page: usize) {
        let frame = self.frame(page);
        let number =
            self.press.fonts.one_line(&page.to_string(), Style::Bold, self.running_size(), frame.width);
        let top = self.press.paper.height - MARGIN - number.height();
        self.sheets[page - 1].write(&number, Frame { top, ..frame }, outwards(page));
    }

    fn write_contents(&mut self, page: usize, title: &str, entries: &[(&str, usize)]) {
        let frame = self.frame(page);
        let room = self.centre(
            page,
            frame.below(frame.height / 12.0),
            title,
            Style::Heading,
            self.display_size(0.07),
        );
        let room = self.ornament(page, room);
        let usual_size = self.press.type_size(11.0);
        let row_height = (room.height / entries.len() as f32).min(2.4 * usual_size);
        let size = usual_size.min(row_height / 1.6);
        let width = room.width.min(26.0 * size);
        let mut row = Frame { width, ..room.after((room.width - width) / 2.0) };
        let fonts = &self.press.fonts;
        let sheet = &mut self.sheets[page - 1];
        for (name, first_page) in entries {
            let number = fonts.one_line(&first_page.to_string(), Style::Bold, size, width);
            let name = fonts.one_line(name, Style::Text, size, width - number.width() - size);
            sheet.write(&name, row, Align::Start);
            sheet.write(&number, row, Align::End);
            sheet.rule(row.below(0.7 * size + row_height / 2.0), width, Align::Start, THINNEST_LINE);
            row = row.below(row_height);
        }
        self.write_number(page);
    }
}

fn is_front(page: usize) -> bool {
    page % 2 == 1
}

/// Away from the binding.
fn outwards(page: usize) -> Align {
    if is_front(page) { Align::End } else { Align::Start }
}
