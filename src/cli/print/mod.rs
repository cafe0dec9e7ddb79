//! `print`. `docs/print.md` describes it.

mod choice;
mod job;
mod keep;
mod levels;
mod listed;
mod order;
mod output;
mod ownership;
mod volumes;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::console::tell;
use crate::files::{Faults, shown};
use crate::language::Language;
use crate::language::words::{Findings, Strings};
use crate::print::{Fonts, Paper, Part, Press, Prose, Wording, grid_width};
use crate::settings::{Labels, Settings};
use choice::Choice;
use job::{Document, Job};
use output::{Format, Output};

const LONGEST_TITLE: usize = 300;
const USUAL_PAPER: &str = "a4";

#[derive(clap::Args)]
pub struct Print {
    #[command(flatten)]
    choice: Choice,
    /// What to make [default: a grid for an .svg, a book with --front or --back or for the bank's puzzles by
    /// number with --title or several levels, and otherwise a booklet]
    #[arg(long, ignore_case = true)]
    layout: Option<Layout>,
    /// [default: the site's]
    #[arg(long, value_name = "TEXT", value_parser = parse_title)]
    title: Option<String>,
    /// For a book's title page
    #[arg(long, value_name = "TEXT", value_parser = parse_title)]
    author: Option<String>,
    /// A Markdown page for the front of a book; may be repeated. The first with no heading is the copyright page
    #[arg(long, value_name = "FILE")]
    front: Vec<PathBuf>,
    /// A Markdown page for the back of a book; may be repeated
    #[arg(long, value_name = "FILE")]
    back: Vec<PathBuf>,
    /// a4, a5, letter, or a trim size such as 6x9in or 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// A bare grid's width, such as 3.5in [default: 80mm, or what a long clue needs]
    #[arg(long, value_name = "LENGTH", value_parser = grid_width)]
    width: Option<f32>,
    /// Puzzles on a page [default: 4, or fewer on small paper and in a thin book]
    #[arg(long, value_name = "N", value_parser = count_parser(&["1", "2", "4", "6"]))]
    per_page: Option<usize>,
    /// Where the solutions go [default: back, or apart for a worksheet]
    #[arg(long, value_name = "WHERE", ignore_case = true)]
    solutions: Option<Solutions>,
    /// Draw a bare grid's solution; the same as `--solutions only`
    #[arg(long, conflicts_with = "solutions")]
    solution: bool,
    /// Solutions on a page [default: 12, or fewer on small paper and in a thin book]
    #[arg(long, value_name = "N", value_parser = count_parser(&["1", "2", "4", "6", "9", "12"]))]
    solutions_per_page: Option<usize>,
    /// One puzzle on a page, heavier lines, and 16-point words
    #[arg(long)]
    large_print: bool,
    /// A .ttf, .otf or .ttc file to set the words in, such as one for another script; may be repeated
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// The language of the headings [default: the site's]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Where to write the PDF, or a bare grid's SVG; `-` is standard output
    #[arg(long, value_name = "FILE", default_value = "booklet.pdf")]
    out: PathBuf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Layout {
    /// Pages with a heading
    Booklet,
    /// The same with a name line and the rules in full
    Worksheet,
    /// For binding, with a title page, contents and a section for each level
    Book,
    /// One bare grid, cropped, with its text as outlines
    Grid,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Solutions {
    /// After the puzzles
    Back,
    /// In a second file, NAME-key.pdf
    Apart,
    /// Left out
    None,
    /// Without the puzzles
    Only,
}

fn count_parser(counts: &'static [&str]) -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(counts).try_map(|count| count.parse::<usize>())
}

fn parse_title(text: &str) -> Result<String> {
    ensure!(text.chars().count() <= LONGEST_TITLE, "the limit is {LONGEST_TITLE} characters; shorten it");
    Ok(text.into())
}

fn load_strings(root: &Path, settings: &Settings, language: &Language) -> Result<Strings> {
    let mut findings = Findings::default();
    let strings = Strings::load(&settings.layers_in(language, root)?, &mut findings)?;
    findings.refuse_faults()?;
    Ok(strings)
}

impl Print {
    pub fn run(&self, root: &Path) -> Result<()> {
        let out = Output::at(&self.out)?;
        let layout = self.layout(out.format);
        self.check_flags(layout, out.format)?;
        let files = self.files(layout, out)?;

        let settings = match Settings::load(root) {
            // A file can be printed with no site around it.
            Err(_) if self.choice.is_file() => Settings::default(),
            loaded => loaded?,
        };
        let language = self.language.as_ref().unwrap_or(&settings.language);
        let strings = load_strings(root, &settings, language)?;
        let wording = Wording { strings: &strings, labels: &Labels::of(&settings, language)? };
        let fonts = Fonts::load(&self.font, language)?;
        let (front, back) = self.prose(&fonts)?;
        let mut record =
            volumes::used_by(&self.choice.after, &Vec::from_iter(files.iter().map(|(out, _)| out)))?;
        let mut chosen = self.choice.puzzles(root, &settings, layout, &record, &fonts)?;
        if layout == Layout::Book {
            chosen = order::for_a_book(chosen, &settings);
        }
        chosen.iter().for_each(|each| record.add(&each.puzzle));
        let job = Job {
            press: self.press(fonts, layout, chosen.len()),
            title: self.title.clone().unwrap_or_else(|| wording.usual_title(self.choice.is_file())),
            author: self.author.as_deref(),
            wording,
            settings: &settings,
            chosen: &chosen,
            record,
        };

        // Nothing is written until every file has been made.
        let make = |(index, (out, parts)): (usize, &(Output, &[Part]))| match layout {
            Layout::Grid => job.grid(parts[0], self.width, out.format),
            Layout::Booklet => job.booklet(parts),
            Layout::Worksheet => job.worksheet(parts),
            Layout::Book if index == 0 => job.book(parts, &front, &back),
            Layout::Book => job.book(parts, &[], &[]),
        };
        let documents = files.iter().enumerate().map(make).collect::<Result<Vec<_>>>()?;
        keep::keep_days(root, &settings, &chosen)?;
        for ((out, _), Document { bytes, summary, remarks }) in files.iter().zip(documents) {
            out.write(&bytes)?;
            tell(format!("Wrote {summary} to {}.", out.name()));
            remarks.into_iter().for_each(tell);
        }
        Ok(())
    }

    fn layout(&self, format: Format) -> Layout {
        self.layout.unwrap_or(match format {
            Format::Svg => Layout::Grid,
            Format::Pdf if !self.front.is_empty() || !self.back.is_empty() => Layout::Book,
            Format::Pdf if self.choice.suits_a_book(self.title.is_some()) => Layout::Book,
            Format::Pdf => Layout::Booklet,
        })
    }

    /// A flag that would do nothing is refused, since its user expects something of it.
    fn check_flags(&self, layout: Layout, format: Format) -> Result<()> {
        let is_grid = layout == Layout::Grid;
        ensure!(
            is_grid || format == Format::Pdf,
            "{}: an SVG holds one bare grid; give --out a name that ends in .pdf, or leave out --layout",
            shown(&self.out)
        );
        for (flag, is_given) in [
            ("--title", self.title.is_some()),
            ("--font", !self.font.is_empty()),
            ("--paper", self.paper.is_some()),
            ("--per-page", self.per_page.is_some()),
            ("--solutions", self.solutions.is_some()),
            ("--solutions-per-page", self.solutions_per_page.is_some()),
        ] {
            ensure!(
                !(is_grid && is_given),
                "{flag} is not for a bare grid, which takes --width and --solution"
            );
        }
        ensure!(
            is_grid || self.width.is_none(),
            "--width is for a bare grid; add --layout grid, or use --paper"
        );
        for (flag, is_given) in [
            ("--author", self.author.is_some()),
            ("--front", !self.front.is_empty()),
            ("--back", !self.back.is_empty()),
        ] {
            ensure!(layout == Layout::Book || !is_given, "{flag} is for a book; give --layout book");
        }
        Ok(())
    }

    /// Each with what it holds.
    fn files(&self, layout: Layout, out: Output) -> Result<Vec<(Output, &'static [Part])>> {
        let usual = match layout {
            _ if self.solution => Solutions::Only,
            Layout::Booklet | Layout::Book => Solutions::Back,
            Layout::Worksheet => Solutions::Apart,
            Layout::Grid => Solutions::None,
        };
        Ok(match self.solutions.unwrap_or(usual) {
            Solutions::Back => vec![(out, &[Part::Puzzles, Part::Solutions])],
            Solutions::None => vec![(out, &[Part::Puzzles])],
            Solutions::Only => vec![(out, &[Part::Solutions])],
            Solutions::Apart => {
                let key = out.for_key()?;
                vec![(out, &[Part::Puzzles]), (key, &[Part::Solutions])]
            }
        })
    }

    fn press(&self, fonts: Fonts, layout: Layout, count: usize) -> Press {
        Press {
            fonts,
            paper: self.paper.unwrap_or_else(|| USUAL_PAPER.parse().expect("a paper's name")),
            puzzles_per_page: self.per_page,
            solutions_per_page: self.solutions_per_page,
            // A worksheet of one or two puzzles has them as large as its page allows.
            most_per_page: if layout == Layout::Worksheet { count } else { usize::MAX },
            is_large_print: self.large_print,
        }
    }

    /// The pages for the front, and those for the back.
    fn prose(&self, fonts: &Fonts) -> Result<(Vec<Prose>, Vec<Prose>)> {
        Faults::gather(|faults| {
            let mut open = |paths: &[PathBuf]| {
                paths.iter().filter_map(|path| faults.keep(Prose::open(path, fonts))).collect()
            };
            Ok((open(&self.front), open(&self.back)))
        })
    }
}
