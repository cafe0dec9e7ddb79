//! `print`, read back with Poppler's programs and qpdf.

mod books;
mod collections;
mod examples;
mod grids;
mod levels;
mod outputs;
mod printers;
mod prose;
mod variants;
mod volumes;

use std::collections::BTreeMap;
use std::process::Command;

use crate::support::{Site, fresh_puzzles, many_solutions};

/// It has Hebrew, which the built-in fonts do not.
const OTHER_FONT: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

/// The program must succeed and find nothing to warn of.
#[track_caller]
fn inspect(site: &Site, command: &str) -> String {
    let mut words = command.split(' ');
    let output = Command::new(words.next().unwrap()).args(words).current_dir(site.path("")).output();
    let output = output.expect("these tests need poppler-utils and qpdf; run tests/setup");
    // That is what `pdftotext -bbox` says of a blank page.
    let warnings = String::from_utf8_lossy(&output.stderr).replace("no word list\n", "");
    assert_eq!((output.status.code(), &*warnings), (Some(0), ""));
    String::from_utf8_lossy(&output.stdout).into()
}

/// The text of each page, in the order drawn and without spaces.
pub fn pages(site: &Site, file: &str) -> Vec<String> {
    let text = inspect(site, &format!("pdftotext -raw {file} -"));
    text.split_terminator('\x0c').map(|page| page.split_whitespace().collect()).collect()
}

/// A book's contents, row by row, without their heading and their own page's number.
fn contents(site: &Site, file: &str) -> Vec<String> {
    let text = inspect(site, &format!("pdftotext -layout {file} -"));
    let page = text.split('\x0c').find(|page| page.trim_start().starts_with("Contents")).unwrap();
    let rows = page.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
    let rows = Vec::from_iter(rows.filter(|row| !row.is_empty()));
    rows[1..rows.len() - 1].into()
}

/// Every value of an attribute in `pdftotext -bbox`'s output.
fn measures(boxes: &str, name: &str) -> Vec<f64> {
    let values = boxes.split(name).skip(1).map(|rest| rest.split('"').nth(1).unwrap());
    values.map(|value| value.parse().unwrap()).collect()
}

fn largest(boxes: &str, name: &str) -> f64 {
    measures(boxes, name).into_iter().fold(0.0, f64::max)
}

fn smallest(boxes: &str, name: &str) -> f64 {
    measures(boxes, name).into_iter().fold(f64::INFINITY, f64::min)
}

/// The canonical texts of a level's Sudokus, in the bank's order.
fn exported(site: &Site, level: &str) -> Vec<String> {
    site.run(&format!("bank export --game sudoku --level {level}")).lines().map(String::from).collect()
}

/// Which of these Sudokus a PDF has, by their numbers from 1, in the order that it has them.
fn found_in(site: &Site, file: &str, puzzles: &[String]) -> Vec<usize> {
    let text = pages(site, file).concat();
    let places = (1..)
        .zip(puzzles)
        .filter_map(|(number, puzzle)| Some((text.find(&puzzle.replace('.', ""))?, number)));
    BTreeMap::from_iter(places).into_values().collect()
}

#[track_caller]
fn print_with_title(site: &Site, options: &str, title: &str) {
    let output = site.command(&format!("print {options} --title")).arg(title).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn every_layout_fits_its_paper() {
    let site = Site::new();
    site.edit("site.toml", "dailies = 4", "dailies = 13");
    site.edit("site.toml", "Test site", &"A long title ".repeat(8));
    site.run("bank generate");
    for (paper, width, height) in [("a4", 595.28, 841.89), ("letter", 612.0, 792.0)] {
        for (per_page, puzzle_pages) in [(1, 13), (2, 7), (4, 4), (6, 3)] {
            site.run(&format!("print --game sudoku --count 13 --per-page {per_page} --paper {paper}"));
            let pages = pages(&site, "booklet.pdf");
            assert_eq!(pages.len(), puzzle_pages + 2);
            assert_eq!(pages[0].matches("Sudoku·Gentle").count(), per_page);
            assert_eq!(pages.iter().position(|page| page.starts_with("Solutions")), Some(puzzle_pages));

            let boxes = inspect(&site, "pdftotext -bbox booklet.pdf -");
            let largest = |name| largest(&boxes, name);
            assert_eq!((largest("width="), largest("height=")), (width, height));
            assert!(largest("xMax=") < width - 36.0 && largest("yMax=") < height - 36.0);
        }
    }
}

#[test]
fn a_files_puzzles_are_printed_with_their_givens_and_solutions() {
    let site = Site::empty();
    let puzzle = fresh_puzzles("sudoku --grade 3", 1).remove(0);
    site.write("mine.txt", format!("{puzzle}\n4:a__a_a4_3a_aa,m4m4s1a5s1a7s2"));
    site.run("print mine.txt");
    let solution = site.json_lines("grade mine.txt")[0]["solution"].as_str().unwrap().to_owned();
    let givens = puzzle.replace('.', "");
    let entries: String =
        solution.chars().zip(puzzle.chars()).filter(|pair| pair.1 == '.').map(|pair| pair.0).collect();
    let clues = "4×4×1−5+1−7+2−";
    assert_eq!(
        pages(&site, "booklet.pdf"),
        [
            format!("Puzzles1Sudoku{givens}2Calcudoku{clues}1"),
            format!("SolutionsPuzzles1Sudoku{givens}{entries}2Calcudoku4123321424311342{clues}2"),
        ]
    );
}

#[test]
fn the_banks_puzzles_keep_the_numbers_that_they_have_on_the_site() {
    let site = Site::new();
    site.run("print --game sudoku --level moderate --first 3 --count 1");
    let third =
        site.run("bank export --game sudoku --level moderate").lines().nth(2).unwrap().replace('.', "");
    assert!(pages(&site, "booklet.pdf")[0].ends_with(&format!("3Sudoku·Moderate{third}1")));
    site.run("print --game calcudoku");
    assert_eq!(pages(&site, "booklet.pdf")[0].matches("Calcudoku·EasyPractice").count(), 2);
}

#[test]
fn a_booklet_that_cannot_be_made_writes_nothing() {
    let site = Site::new();
    site.write("open.txt", format!("\n{}", many_solutions()));
    site.write("notes.pdf", "Not a PDF.");
    site.write("week-key.pdf", "Nor this.");
    site.write("page.svg", "<html><svg></svg></html>");
    let before = site.files("");
    site.refuses("print open.txt", "open.txt:2: the puzzle does not have exactly one solution");
    site.refuses(
        "print --game sudoku --count 5",
        "bank/sudoku/gentle.txt: has 4 puzzles, and the booklet would end at number 5",
    );
    site.refuses("print --game sudoku --out site.toml", "site.toml: exists and is not a PDF");
    for (options, error) in [
        ("--game sudoku --out x.PNG", "x.PNG: print makes only PDF and SVG, not PNG"),
        ("--game sudoku --out notes.pdf", "notes.pdf: exists and is not a PDF"),
        ("--game sudoku --out page.svg", "page.svg: exists and is not an SVG"),
        ("--game sudoku --out new/", "new/: this is a folder's name"),
        ("--game sudoku --layout worksheet --out week.pdf", "week-key.pdf: exists and is not a PDF"),
        ("--game sudoku --layout book --out x.svg", "x.svg: an SVG holds one bare grid"),
        ("--game sudoku --count 2 --out x.svg", "a bare grid is one puzzle"),
        ("--date 2027-01-01 --out x.svg", "a bare grid is one puzzle"),
        ("--game sudoku --paper a5 --out x.svg", "--paper is not for a bare grid"),
        ("--game sudoku --width 20mm --out x.svg", "this grid would be too small to read"),
        ("--game sudoku --width 80mm", "--width is for a bare grid"),
        ("--game sudoku --author Me", "--author is for a book"),
        ("--game sudoku --paper 100x100mm --per-page 6", "at 6 to a page, the grids would be too small"),
        ("--level gentle,moderat", "no game has a level `moderat`; did you mean `moderate`?"),
        ("--level gentle,Gentle", "--level names `Gentle` twice"),
        ("--date 9999-12-31 --days 2", "the calendar ends on 9999-12-31"),
        ("--game sudoku --font site.toml", "site.toml: not a font that can be read"),
        ("--game sudoku --title 数独", "no font has the “数” (U+6570) in “数独”; add --font"),
    ] {
        site.refuses(&format!("print {options}"), error);
    }
    for options in ["--paper 6x9", "--paper 2x3in", "--paper 30x30in", "--days 2", "--date 2027-02-30"] {
        let output = site.command(&format!("print --game sudoku {options}")).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{options}");
    }
    assert!(site.files("") == before);
}

#[test]
fn a_name_that_claims_no_other_format_will_do_and_a_killed_prints_draft_is_cleared() {
    let site = Site::new();
    assert_eq!(site.kill_at(1, "print --game sudoku --out out/a.pdf").status.code(), None);
    for name in ["B.PDF", "booklet", "week.52"] {
        site.run(&format!("print --game sudoku --out out/{name}"));
    }
    assert_eq!(site.files("out").into_keys().collect::<Vec<_>>(), ["B.PDF", "booklet", "week.52"]);
}

#[test]
fn the_dailies_are_those_of_the_schedule_and_have_their_dates() {
    let site = Site::new();
    site.run("print --date 2027-01-31 --days 2 --per-page 1 --solutions none");
    let (pages, schedule) =
        (pages(&site, "booklet.pdf"), site.json_lines("bank schedule --from 2027-01-31 --days 2"));
    assert_eq!((pages.len(), schedule.len()), (6, 6));
    for (page, day) in pages.iter().zip(schedule) {
        let date = if day["date"] == "2027-01-31" { "31January2027" } else { "1February2027" };
        let [game, level, puzzle] = ["game", "level", "puzzle"].map(|key| day[key].as_str().unwrap());
        let givens = if game == "sudoku" { puzzle.replace('.', "") } else { String::new() };
        let expected = format!("{game}·{level}daily,{date}{givens}");
        assert!(page.to_lowercase().contains(&expected.to_lowercase()), "{expected}: {page}");
    }
}

#[test]
fn a_date_is_in_figures_until_the_months_are_translated() {
    let site = Site::new();
    site.set("language = 'pl'");
    let command = "print --game sudoku --date 2027-02-01 --out day.svg";
    assert!(site.messages(command).contains("Daily, 2027-02-01"));
    let months = "stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września, października";
    site.write("content/strings.toml", format!("[dates]\nmonths = '{months}, listopada, grudnia'"));
    assert!(site.messages(command).contains("1 lutego 2027"));
    site.write("content/strings.toml", format!("[dates]\nmonths = '{months}'"));
    site.refuses(command, "content/strings.toml:2: `months` needs twelve names");
}

#[test]
fn a_worksheet_needs_no_site_and_has_its_key_in_another_file() {
    let site = Site::empty();
    site.write("mine.txt", "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
    print_with_title(&site, "mine.txt --layout worksheet --language de --out week.pdf", "Klasse\u{a0}4’s");
    let (sheet, key) = (pages(&site, "week.pdf"), pages(&site, "week-key.pdf"));
    assert_eq!((sheet.len(), key.len()), (1, 1));
    assert!(sheet[0].starts_with("NameDatumKlasse4’sFülledasGitter") && sheet[0].contains("Ziffern1bis4"));
    assert!(sheet[0].ends_with("größerenZiffer.1Calcudoku4×4×1−5+1−7+2−"), "{}", sheet[0]);
    assert!(key[0].starts_with("LösungenKlasse4’s1Calcudoku4123321424311342"));
}

#[test]
fn greek_and_cyrillic_are_built_in_and_another_script_takes_a_font() {
    let site = Site::empty();
    site.write("mine.txt", fresh_puzzles("sudoku --grade 1", 1).remove(0));
    print_with_title(&site, "mine.txt", "Γρίφοι Ґудзики Z\u{307}ółw + − × ÷");
    assert!(pages(&site, "booklet.pdf")[0].starts_with("ΓρίφοιҐудзикиŻółw+−×÷"));

    site.refuses("print mine.txt --title חידה", "no font has the “ח” (U+05D7)");
    site.run(&format!("print mine.txt --title חידה --font {OTHER_FONT}"));
    assert!(inspect(&site, "pdffonts booklet.pdf").contains("+DejaVuSans"));
    // Poppler lists a word's letters from left to right.
    assert!(inspect(&site, "pdftotext -bbox booklet.pdf -").contains(">הדיח<"));
}

#[test]
fn the_longest_title_stays_on_the_smallest_page_in_every_layout() {
    let site = Site::new();
    for title in ["Wide words ".repeat(27), "W".repeat(300)] {
        for layout in ["booklet", "worksheet", "book"] {
            print_with_title(&site, &format!("--game calcudoku --layout {layout} --paper 4x6in"), &title);
            let boxes = inspect(&site, "pdftotext -bbox booklet.pdf -");
            assert!(smallest(&boxes, "xMin=") > 36.0 && largest(&boxes, "xMax=") < 252.0, "{layout}");
            assert!(smallest(&boxes, "yMin=") > 36.0 && largest(&boxes, "yMax=") < 396.0, "{layout}");
        }
    }
}
