//! A book's inside pages, at its trim size, for binding.

mod contents;
mod opening;
mod pages;
mod text_pages;

use anyhow::Result;

use super::example::Example;
use super::gallery::Gallery;
use super::sheet::Sheet;
use super::standards::{BOOK_PAGES, Typeset};
use super::{Part, Press, Printed, Prose};
use contents::Entry;
use pages::Pages;

/// For up to so many pages: a thicker book loses more of each page in its binding.
const INNER_MARGINS: [(usize, f32); 2] = [(300, 54.0), (500, 63.0)];
const WIDEST_INNER_MARGIN: f32 = 72.0;

pub struct Book<'a> {
    pub title: &'a str,
    pub subtitle: String,
    pub author: &'a str,
    pub contents_title: &'a str,
    pub solutions_title: &'a str,
    pub sections: Vec<Section>,
    pub front: &'a [Prose],
    pub back: &'a [Prose],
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
    /// The range of its puzzles' numbers, for the contents.
    pub numbers: String,
    /// With the sentences that go under it.
    pub example: Option<(Example, Vec<String>)>,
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
        let no_pages = || Pages { press, title: self.title, inner_margin, sheets: Vec::new() };
        let all: Vec<&Printed> = self.sections.iter().flat_map(|section| &section.puzzles).collect();
        let gallery = |&part| Gallery::new(press, part, &all, no_pages().frame(1));
        let usual = parts.iter().map(gallery).collect::<Result<Vec<_>>>()?;
        let set = |galleries: &[Gallery]| {
            let sheets = self.sheets(no_pages(), parts[0], galleries, &all);
            Typeset::new(sheets, galleries.iter().filter_map(Gallery::shortfall).collect())
        };
        let is_thick_enough = |typeset: &Typeset| typeset.sheets.len() >= *BOOK_PAGES.start();
        let mut typeset = set(&usual);
        if !is_thick_enough(&typeset) {
            let spread = std::iter::successors(roomier(&usual), |galleries| roomier(galleries));
            typeset = spread.map(|galleries| set(&galleries)).find(is_thick_enough).unwrap_or(typeset);
        }
        typeset.shortfalls.extend(length_shortfall(press, parts, typeset.sheets.len()));
        Ok(typeset)
    }

    fn sheets(
        &self,
        mut pages: Pages,
        first_part: Part,
        galleries: &[Gallery],
        all: &[&Printed],
    ) -> Vec<Sheet> {
        let subtitle = if first_part == Part::Solutions { self.solutions_title } else { &self.subtitle };
        pages.add_title_page(self, subtitle);
        let mut untitled = self.front.iter().filter(|prose| prose.title().is_none());
        if let Some(copyright) = untitled.next() {
            pages.add_copyright(copyright);
        }
        for prose in untitled {
            pages.add_prose(prose);
        }

        let name = String::from(self.solutions_title);
        let solutions = Section { heading: name.clone(), name, ..Section::default() };
        let sections = self.sections.iter().chain(galleries.get(1).map(|_| &solutions));
        let mut entries = Vec::from_iter(self.front.iter().filter_map(Entry::of_prose));
        entries.extend(sections.map(|section| Entry { name: &section.name, numbers: &section.numbers }));
        entries.extend(self.back.iter().filter_map(Entry::of_prose));
        let contents = pages.add_contents(self.contents_title, &entries);

        let mut openings = Vec::new();
        for prose in self.front.iter().filter(|prose| prose.title().is_some()) {
            openings.push(pages.add_prose(prose));
        }
        for section in &self.sections {
            openings.push(pages.add_opening(section));
            pages.add_grids(&section.name, &Vec::from_iter(&section.puzzles), &galleries[0]);
        }
        if let Some(gallery) = galleries.get(1) {
            openings.push(pages.add_opening(&solutions));
            pages.add_grids(&solutions.name, all, gallery);
        }
        for prose in self.back {
            let opening = pages.add_prose(prose);
            openings.extend(prose.title().map(|_| opening));
        }
        pages.write_page_numbers(&contents, &openings);
        pages.finish_leaf();
        pages.sheets
    }
}

/// For a book that is too thin to bind: fewer puzzles on a page, and then fewer solutions.
fn roomier<'a>(galleries: &[Gallery<'a>]) -> Option<Vec<Gallery<'a>>> {
    let mut galleries = galleries.to_vec();
    let (gallery, roomier) =
        galleries.iter_mut().find_map(|gallery| gallery.roomier().map(|roomier| (gallery, roomier)))?;
    *gallery = roomier;
    Some(galleries)
}

fn length_shortfall(press: &Press, parts: &[Part], pages: usize) -> Option<String> {
    let (fewest, most) = BOOK_PAGES.into_inner();
    let remedy = match pages {
        _ if pages > most => "make two volumes, with fewer puzzles and --after",
        _ if pages >= fewest => return None,
        _ if parts.iter().any(|&part| press.asked_per_page(part).is_some_and(|count| count > 1)) => {
            "add puzzles, or put fewer on a page"
        }
        _ => "add puzzles, or use --layout booklet",
    };
    Some(format!("the book has {pages} pages, and printers bind {fewest} to {most}; {remedy}."))
}
