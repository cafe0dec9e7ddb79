//! Variants on paper: their markings, and their rules in words.

use super::printers::{least, operands};
use super::{inspect, pages};
use crate::support::Site;

const GRID: &str = "variant:.2453636.12421364.546312451.63632451";
const THERMO: &str = "_thermo:11-12-13-14";
const DOT: &str = "_white:13-14";
/// It has small type, white type, tints, thin lines and a clue outside.
const BUSY: &str =
    "_thermo:11-12-13-14_arrow:41:41-31-21_littlekiller:12-21=5_black:32-33=3_quadruple:11-12-21-22=126";
const RISING: &str = "Digitsrisealongathermometer";
const WHITE_DOT: &str = "Whitedot";

fn with(markings: &[&str]) -> Site {
    let site = Site::empty();
    site.write("mine.txt", markings.iter().map(|each| format!("{GRID}{each}\n")).collect::<String>());
    site
}

/// On each page.
fn times_said(site: &Site, sentence: &str) -> Vec<usize> {
    pages(site, "booklet.pdf").iter().map(|page| page.matches(sentence).count()).collect()
}

#[test]
fn a_rule_is_stated_once_for_a_page_that_shares_it_and_otherwise_by_its_own_grid() {
    let site = with(&[THERMO, &format!("{THERMO}{DOT}"), DOT, THERMO]);
    site.run("print mine.txt --per-page 2");
    assert_eq!(times_said(&site, RISING), [1, 1, 0]);
    assert_eq!(times_said(&site, WHITE_DOT), [1, 1, 0]);
    site.run("print mine.txt");
    assert_eq!(times_said(&site, RISING), [3, 0]);
    site.run("print mine.txt --count 2 --layout worksheet --language de");
    assert_eq!(times_said(&site, "Thermometer"), [1]);
    assert_eq!(times_said(&site, "Punkt:"), [1]);
}

#[test]
fn markings_keep_to_one_ink_and_to_the_printers_limits() {
    let site = with(&[BUSY; 4]);
    for options in ["--paper a5", "--large-print", "--layout worksheet --solutions back --language fr"] {
        assert!(!site.messages(&format!("print mine.txt {options}")).contains("Warning"), "{options}");
        assert!(least(&site, "Tf") >= 7.0 && least(&site, "w") >= 0.75, "{options}");
        assert_eq!(operands(&site, &["rg", "RG", "k", "K", "scn", "SCN"]), [0.0; 0]);
        assert!(operands(&site, &["g", "G"]).iter().any(|&grey| 0.0 < grey && grey < 1.0));
    }
    assert!(
        site.messages("print mine.txt --paper a5 --per-page 4").contains("printers ask for at least 7 pt")
    );
}

#[test]
fn a_bare_grid_has_its_markings_and_the_message_has_its_rules() {
    let site = with(&[BUSY]);
    // The second replaces the first, which `print` must know for its own.
    for _ in 0..2 {
        assert!(site.messages("print mine.txt --out grid.svg").contains("Digits rise along a thermometer"));
    }
    assert!(site.read("grid.svg").contains(r##"stroke="#bababa""##));
    site.run("print mine.txt --out answer.svg --solution --width 25mm");
    assert!(!site.read("answer.svg").contains("marking"));
}

#[test]
fn a_boards_label_has_its_title_and_author_unless_no_font_has_them() {
    let site = with(&[THERMO]);
    let board = site.run("convert mine.txt --to json");
    site.write("board.json", board.replacen('{', r#"{"title":"Heat wave","author":"🌡","#, 1));
    assert!(site.messages("print board.json").contains("Those words are left out."));
    assert_eq!(times_said(&site, "Heatwave"), [1, 1]);
}

#[test]
fn a_level_has_a_ready_pdf_and_in_a_book_a_worked_example() {
    let site = Site::with_settings(
        r#"sudoku.enabled = false
calcudoku.enabled = false
[variant]
dailies = 2
levels = [{ id = "thermo", grade = 1, size = 6, rules = ["thermo"] }]
"#,
    );
    site.run("bank generate");
    site.run("print --level thermo --layout book");
    assert_eq!(times_said(&site, RISING).iter().sum::<usize>(), 1);
    assert!(inspect(&site, "pdftotext booklet.pdf -").contains("One thermometer has "));
    site.run("build");
    let ready = pages(&site, "dist/variant/printable/variant-thermo.pdf");
    assert_eq!(Vec::from_iter(ready.iter().map(|page| page.contains(RISING))), [true, true, true, false]);
}
