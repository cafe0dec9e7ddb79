//! The worked picture under a section's rules.

use super::{inspect, pages};
use crate::support::{Site, fresh_puzzles};

/// The opening of the only section.
fn opening(site: &Site, options: &str) -> String {
    site.run(&format!("print mine.txt --layout book --solutions none {options}"));
    inspect(site, "pdftotext -raw -f 5 -l 5 booklet.pdf -").replace('\u{a0}', " ")
}

#[test]
fn each_cage_that_is_worked_is_in_the_picture_and_has_one_of_the_sections_signs() {
    let site = Site::empty();
    for (kind, signs, mark) in [
        ("calcudoku --size 4 --grade 1 --operations +-", "+−", None),
        ("calcudoku --size 6 --grade 2", "+−×÷", None),
        ("calcudoku --size 5 --grade 2 --operations * --hide-operations", "××", Some("?")),
        ("killer --size 6 --grade 1", "++", Some("")),
    ] {
        site.write("mine.txt", fresh_puzzles(kind, 4).join("\n"));
        let page = opening(&site, "");
        let (picture, caption) = page.split_once("A solved example, with the digits 1 to 4.").unwrap();
        let mut worked = String::new();
        for line in caption.lines().filter_map(|line| line.strip_prefix("The cage marked “")) {
            let (clue, calculation) = line.trim_end_matches('.').split_once("” has ").unwrap();
            let (terms, target) = calculation.split_once(" = ").unwrap();
            let sign = terms.split(' ').nth(1).unwrap();
            let result =
                terms.split(sign).map(|term| term.trim().parse::<f64>().unwrap()).reduce(|a, b| match sign {
                    "+" => a + b,
                    "−" => a - b,
                    "×" => a * b,
                    _ => a / b,
                });
            assert_eq!(result, target.parse().ok(), "{line}");
            assert_eq!(clue, format!("{target}{}", mark.unwrap_or(sign)));
            assert!(picture.matches(clue).count() >= 2, "{clue} in {picture}");
            worked += sign;
        }
        assert_eq!(worked, signs, "{kind}");
    }
}

/// The puzzle's givens, and then the solution's givens and its other digits.
fn digits_of_example(page: &str) -> String {
    let picture = page.split_once("once.").unwrap().1.split_once("A solved").unwrap().0;
    picture.split_whitespace().collect()
}

#[test]
fn the_example_is_never_one_of_the_books_puzzles() {
    let site = Site::empty();
    site.write("mine.txt", fresh_puzzles("sudoku --size 4 --grade 1", 1).remove(0));
    let usual = opening(&site, "");
    assert!(
        usual
            .replace('\n', " ")
            .contains("must be 4: its row already has 2, its column has 1, and its box has 3."),
        "{usual}"
    );
    let example = ".2..132..142..3.";
    assert!(digits_of_example(&usual).starts_with(&example.replace('.', "").repeat(2)));

    site.write("mine.txt", example);
    assert_ne!(digits_of_example(&opening(&site, "")), digits_of_example(&usual));
}

#[test]
fn the_caption_is_in_the_books_language_or_left_out() {
    let site = Site::empty();
    site.write("mine.txt", "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
    for (language, words) in [("de", "Im Käfig „"), ("fr", "Dans la cage « "), ("es", "En la jaula «")] {
        assert!(opening(&site, &format!("--language {language}")).contains(words));
    }
    site.write("site.toml", "title = 'Zagadki'\nlanguage = 'pl'");
    site.write("content/strings.toml", "[print]\ncontents = 'Spis treści'");
    let page = opening(&site, "");
    assert!(page.contains(" = ") && !page.contains("example") && !page.contains("marked"), "{page}");
}

#[test]
fn an_example_that_does_not_fit_under_the_rules_goes_overleaf() {
    let site = Site::empty();
    site.write("mine.txt", "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
    assert!(!opening(&site, "--paper 5x8in --large-print").contains("example"));
    assert!(pages(&site, "booklet.pdf")[5].contains("Asolvedexample"));
}

#[test]
fn a_clue_and_its_arithmetic_read_from_the_left_in_a_right_to_left_book() {
    let site = Site::empty();
    site.write("mine.txt", "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
    site.write("site.toml", "title = 'Hidot'\nlanguage = 'he'");
    site.write("content/strings.toml", "[print]\ncontents = 'Tokhen'");
    assert!(opening(&site, "").contains("4 + 3 + 2 = 9"));
    assert!(pages(&site, "booklet.pdf")[5].contains("4×4×1−5+1−7+2−"));
}

#[test]
fn a_section_of_division_alone_has_an_example() {
    let site = Site::empty();
    site.write("mine.txt", "3:a_11,d2a3a2a3a1a3a1a2");
    assert!(opening(&site, "").contains("÷” has "));
}
