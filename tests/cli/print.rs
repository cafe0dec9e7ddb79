//! `print`, read back with Poppler's `pdftotext`.

use std::process::Command;

use crate::support::{Site, fresh_puzzles, many_solutions};

fn read_pdf(site: &Site, option: &str) -> String {
    let output = Command::new("pdftotext").arg(option).arg(site.path("booklet.pdf")).arg("-").output();
    let output = output.expect("these tests need pdftotext, from poppler-utils");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap()
}

/// The text of each page, in the order drawn and without spaces.
fn pages(site: &Site) -> Vec<String> {
    read_pdf(site, "-raw").split_terminator('\x0c').map(|page| page.split_whitespace().collect()).collect()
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
            let pages = pages(&site);
            assert_eq!(pages.len(), puzzle_pages + 2);
            assert_eq!(pages[0].matches("Sudoku·Gentle").count(), per_page);
            assert_eq!(pages.iter().position(|page| page.starts_with("Solutions")), Some(puzzle_pages));

            let boxes = read_pdf(&site, "-bbox");
            let largest = |name: &str| {
                let values = boxes.split(name).skip(1).map(|rest| rest.split('"').nth(1).unwrap());
                values.map(|value| value.parse::<f64>().unwrap()).fold(0.0, f64::max)
            };
            assert_eq!((largest("width="), largest("height=")), (width, height));
            assert!(largest("xMax=") < width - 36.0 && largest("yMax=") < height - 18.0);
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
    let clues = "4×4×1–5+1–7+2–";
    assert_eq!(
        pages(&site),
        [
            format!("Puzzles11Sudoku{givens}2Calcudoku{clues}"),
            format!("SolutionsPuzzles21Sudoku{givens}{entries}2Calcudoku4123321424311342{clues}"),
        ]
    );
}

#[test]
fn the_banks_puzzles_keep_the_numbers_that_they_have_on_the_site() {
    let site = Site::new();
    site.run("print --game sudoku --level moderate --first 3 --count 1");
    let third =
        site.run("bank export --game sudoku --level moderate").lines().nth(2).unwrap().replace('.', "");
    assert!(pages(&site)[0].ends_with(&format!("3Sudoku·Moderate{third}")));
    site.run("print --game calcudoku");
    assert_eq!(pages(&site)[0].matches("Calcudoku·Easy").count(), 2, "the practice puzzles");
}

#[test]
fn a_booklet_that_cannot_be_made_writes_nothing() {
    let site = Site::new();
    site.write("open.txt", format!("\n{}", many_solutions()));
    let before = site.files("");
    site.refuses("print open.txt", "open.txt:2: the puzzle does not have exactly one solution");
    site.refuses(
        "print --game sudoku --count 5",
        "bank/sudoku/gentle.txt: has 4 puzzles, and the booklet would end at number 5",
    );
    site.refuses("print --game sudoku --out site.toml", "site.toml: exists and is not a PDF");
    site.refuses("print --game sudoku --out x.svg", "x.svg: print makes only PDF, not SVG");
    site.refuses("print --game sudoku --out x.PNG", "x.PNG: print makes only PDF, not PNG");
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
