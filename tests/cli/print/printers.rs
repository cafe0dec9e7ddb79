//! What printers ask for: one ink, 7 pt type, 0.75 pt lines, half an inch clear, and 24 to 828 pages.

use super::{inspect, largest, pages, print_with_title, smallest};
use crate::support::{REPOSITORY, Site};

/// A 9×9 Calcudoku whose first six cells make 30240×. Every other cell is given.
fn with_a_long_clue() -> String {
    let digit = |cell: usize| [9, 8, 7, 6, 5, 2, 1, 3, 4][(cell + cell / 9) % 9];
    format!("9:e_139,m30240{}", (6..81).map(|cell| format!("a{}", digit(cell))).collect::<String>())
}

fn with_the_demo() -> Site {
    let site = Site::empty();
    site.link("demo", REPOSITORY);
    site
}

/// The puzzles as a file, so that the demo's whole bank is read only once.
fn with_puzzles_of(levels: &[&str]) -> Site {
    let site = with_the_demo();
    let first_lines = |level| {
        let lines = site.read(&format!("demo/bank/{level}.txt"));
        let puzzles = lines.lines().filter(|line| !line.starts_with('#')).take(4);
        puzzles.map(|line| format!("{line}\n")).collect::<String>()
    };
    site.write("mine.txt", levels.iter().map(first_lines).collect::<String>());
    site
}

/// The number before each use of these operators, on any page.
pub fn operands(site: &Site, operators: &[&str]) -> Vec<f64> {
    let source = inspect(site, "qpdf --qdf booklet.pdf -");
    let contents = source.split("%% Contents for page").skip(1);
    let words: Vec<&str> =
        contents.flat_map(|rest| rest.split("endstream").next().unwrap().split_whitespace()).collect();
    words
        .windows(2)
        .filter(|pair| operators.contains(&pair[1]))
        .map(|pair| pair[0].parse().unwrap())
        .collect()
}

pub fn least(site: &Site, operator: &str) -> f64 {
    operands(site, &[operator]).into_iter().reduce(f64::min).unwrap()
}

#[test]
fn the_ink_is_grey_black_in_pages_and_in_a_bare_grid() {
    let site = with_puzzles_of(&["killer/easy"]);
    for options in ["--layout book", "--layout grid --first 1", "--layout grid --first 1 --solution"] {
        site.run(&format!("print mine.txt {options}"));
        assert_eq!(operands(&site, &["rg", "RG", "k", "K", "scn", "SCN"]), [0.0; 0]);
        assert_eq!(operands(&site, &["g", "G"]).into_iter().reduce(f64::max), Some(0.0));
        assert!(least(&site, "w") >= 0.75);
    }
}

#[test]
fn the_defaults_have_type_lines_and_margins_that_printers_take() {
    let site = with_puzzles_of(&["sudoku/gentle", "calcudoku/expert", "killer/easy"]);
    for paper in ["5x8in", "6x9in", "8.5x11in", "a5", "a4"] {
        // So many on a page as there would be in a long book.
        for layout in ["booklet", "worksheet --solutions back --language de", "book --solutions none"] {
            let case = format!("print mine.txt --paper {paper} --layout {layout}");
            assert!(!site.messages(&case).contains("type of"), "{case}");
            assert!(least(&site, "Tf") >= 7.0 && least(&site, "w") >= 0.75, "{case}");
            let boxes = inspect(&site, "pdftotext -bbox booklet.pdf -");
            let clear = [
                smallest(&boxes, "xMin="),
                smallest(&boxes, "yMin="),
                largest(&boxes, "width=") - largest(&boxes, "xMax="),
                largest(&boxes, "height=") - largest(&boxes, "yMax="),
            ];
            assert!(clear.iter().all(|&clear| clear >= 36.0), "{case}: {clear:?}");
        }
    }
}

#[test]
fn a_six_by_nine_book_keeps_two_caged_puzzles_on_a_page() {
    let site = with_the_demo();
    let messages = site.messages("--root demo print --game killer --count 40 --title Sums --paper 6x9in");
    assert_eq!(
        messages,
        "Wrote 40 puzzles on 34 pages to booklet.pdf.\n\
         The spine is 1.9 mm (0.077 in) wide on KDP's white paper, or 2.2 mm (0.085 in) on cream.\n"
    );
    assert_eq!(least(&site, "Tf"), 7.0);
}

#[test]
fn a_clue_that_is_too_long_for_its_cell_has_its_sign_under_its_number() {
    let site = Site::empty();
    site.write("mine.txt", with_a_long_clue());
    for options in ["--paper 5x8in --layout book", "--paper a4 --per-page 4"] {
        assert!(!site.messages(&format!("print mine.txt {options}")).contains("type of"));
        assert!(least(&site, "Tf") >= 7.0);
    }
    assert!(inspect(&site, "pdftotext -raw booklet.pdf -").contains("30240\n×"));
}

#[test]
fn a_thin_book_is_spread_over_enough_pages_if_it_can_be() {
    let site = with_puzzles_of(&["sudoku/gentle"; 3]);
    let book = |options: &str| site.messages(&format!("print mine.txt --layout book {options}"));
    assert_eq!(
        book(""),
        "Wrote 12 puzzles on 26 pages to booklet.pdf.\n\
         The spine is 1.5 mm (0.059 in) wide on KDP's white paper, or 1.7 mm (0.065 in) on cream.\n"
    );
    assert_eq!(pages(&site, "booklet.pdf").iter().filter(|page| page.is_empty()).count(), 4);
    assert!(book("--count 4").ends_with(
        "the book has 8 pages, and printers bind 24 to 828; add puzzles, or use --layout booklet.\n"
    ));
    assert!(book("--per-page 4").ends_with("add puzzles, or put fewer on a page.\n"));
}

#[test]
fn a_book_of_too_many_pages_is_said_to_be() {
    let site = Site::empty();
    site.write("mine.txt", "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2\n".repeat(824));
    let book = |count| {
        site.messages(&format!("print mine.txt --layout book --per-page 1 --solutions none --count {count}"))
    };
    assert_eq!(
        book(823),
        "Wrote 823 puzzles on 828 pages to booklet.pdf.\n\
         The spine is 47.4 mm (1.865 in) wide on KDP's white paper, or 52.6 mm (2.070 in) on cream.\n"
    );
    assert!(book(824).contains("830 pages, and printers bind 24 to 828; make two volumes"));
}

#[test]
fn type_that_is_too_small_is_reported_with_a_remedy_that_works() {
    let site = with_puzzles_of(&["killer/easy"]);
    for (options, chosen, subject, remedy) in [
        ("--paper 6x9in", "--per-page 4", "at 4 to a page, the puzzles have", "--per-page 2"),
        ("--paper 5x8in", "--solutions-per-page 12", "the solutions have", "--solutions-per-page 6"),
        ("--layout grid --first 1", "--width 60mm", "the grid has", "75mm"),
    ] {
        let messages = site.messages(&format!("print mine.txt {options} {chosen}"));
        assert!(messages.contains(&format!("{subject} type of ")) && messages.contains(remedy), "{messages}");
        let remedy = if remedy.starts_with("--") { remedy.into() } else { format!("--width {remedy}") };
        assert!(!site.messages(&format!("print mine.txt {options} {remedy}")).contains("Warning"));
    }
    let title = "W".repeat(100);
    let messages = site.messages(&format!("print mine.txt --title {title}"));
    assert!(
        messages.contains("WWW…” has type of ") && messages.contains("shorten those words"),
        "{messages}"
    );
    print_with_title(&site, "mine.txt", &"Wide words ".repeat(9));
    assert!(least(&site, "Tf") >= 7.0);
}
