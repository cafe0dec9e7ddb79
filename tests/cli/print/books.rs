//! Books, as a print-on-demand service would check them.

use super::{contents, inspect, largest, measures, pages, print_with_title, smallest};
use crate::support::{REPOSITORY, Site, fresh_puzzles};

#[test]
fn a_hundred_puzzles_make_a_sound_book_with_a_polish_title() {
    let site = Site::empty();
    site.link("demo", REPOSITORY);
    let options =
        "--root demo --level gentle,moderate,tough,fiendish --count 25 --paper 6x9in --author Żaneta";
    for name in ["book", "again"] {
        print_with_title(&site, &format!("{options} --out out/{name}.pdf"), "Łamigłówki na wieczór");
    }
    assert!(site.files("out")["book.pdf"] == site.files("out")["again.pdf"]);
    assert!(inspect(&site, "qpdf --check out/book.pdf").contains("No syntax or stream encoding errors"));
    let fonts = inspect(&site, "pdffonts out/book.pdf");
    let embedded_subsets = fonts.lines().filter(|font| font.contains(" yes yes yes "));
    assert_eq!((fonts.lines().skip(2).count(), embedded_subsets.count()), (3, 3), "{fonts}");

    let pages = pages(&site, "out/book.pdf");
    assert_eq!(pages.len(), 78);
    assert_eq!(pages[..2], ["ŁamigłówkinawieczórSudoku·abookof100puzzlesŻaneta", ""]);
    assert_eq!(
        contents(&site, "out/book.pdf"),
        [
            "Sudoku · Gentle Puzzles 1–25 5",
            "Sudoku · Moderate Puzzles 26–50 19",
            "Sudoku · Tough Puzzles 51–75 33",
            "Sudoku · Fiendish Puzzles 76–100 47",
            "Solutions 61"
        ]
    );
    for (number, heading) in
        [(5, "SudokuGentle"), (19, "SudokuModerate"), (47, "SudokuFiendish"), (61, "Solutions")]
    {
        let page = &pages[number - 1];
        assert!(page.starts_with(heading) && page.ends_with(&number.to_string()), "{page}");
    }
    assert!(pages[5].starts_with("Łamigłówkinawieczór61Sudoku·Gentle"));
    assert!(pages[6].starts_with("Sudoku·Gentle73Sudoku·Gentle"));

    for (page, left, right) in [(62, 36.0, 54.0), (63, 54.0, 36.0)] {
        let boxes = inspect(&site, &format!("pdftotext -bbox -f {page} -l {page} out/book.pdf -"));
        assert_eq!((largest(&boxes, "width="), largest(&boxes, "height=")), (432.0, 648.0));
        let margins = [smallest(&boxes, "xMin=") - left, 432.0 - largest(&boxes, "xMax=") - right];
        assert!(margins.iter().all(|spare| (-0.1..10.0).contains(spare)), "{page}: {margins:?}");
    }
}

#[test]
fn solutions_are_at_the_back_at_a_chosen_size_left_out_or_alone() {
    let site = Site::new();
    let book = |options: &str| {
        site.run(&format!("print --level moderate,gentle --paper 148x210mm {options}"));
        pages(&site, "booklet.pdf")
    };
    let back = book("--solutions-per-page 2");
    let rows = ["Sudoku · Moderate Puzzles 1–4 5", "Sudoku · Gentle Puzzles 5–8 9", "Solutions 13"];
    assert_eq!(back.len(), 18);
    assert_eq!(contents(&site, "booklet.pdf"), rows);
    assert_eq!(back[7], "", "the next section starts on the right");
    let none = book("--solutions none");
    assert_eq!(none.len(), 12);
    assert_eq!(contents(&site, "booklet.pdf"), rows[..2]);
    let only = book("--solutions only --solutions-per-page 4");
    assert_eq!((only.len(), &*only[0]), (8, "TestsiteSolutions"));
    assert!(only[5].matches(char::is_numeric).count() > 4 * 81);
}

#[test]
fn a_files_puzzles_go_into_the_sites_levels() {
    let site = Site::new();
    let puzzles = [1, 2, 3].map(|grade| fresh_puzzles(&format!("sudoku --grade {grade}"), 1).remove(0));
    site.write("mine.txt", puzzles.join("\n"));
    site.run("print mine.txt --layout book --solutions none");
    assert_eq!(
        contents(&site, "booklet.pdf"),
        ["Sudoku · Gentle Puzzle 1 5", "Sudoku · Moderate Puzzle 2 7", "Sudoku Puzzle 3 9"]
    );
}

#[test]
fn large_print_has_one_puzzle_on_a_page_and_nothing_under_sixteen_points() {
    let site = Site::new();
    site.write("copyright.md", "© Me");
    site.run(
        "print --level gentle --count 2 --title Large --paper letter --large-print --front copyright.md",
    );
    assert_eq!(contents(&site, "booklet.pdf"), ["Sudoku · Gentle Puzzles 1–2 5", "Solutions 9"]);
    let boxes = inspect(&site, "pdftotext -bbox booklet.pdf -");
    let heights =
        measures(&boxes, "yMax=").into_iter().zip(measures(&boxes, "yMin=")).map(|(to, from)| to - from);
    // A word's box is at least its type's size.
    assert!(heights.reduce(f64::min).unwrap() >= 16.0);
}
