//! A folder of posts, or a page, with `puzzle` blocks.

use super::{contents, exported, found_in, inspect, measures, pages};
use crate::support::Site;

fn post(front_matter: &str, block: &str) -> String {
    format!("+++\n{front_matter}\n+++\n```puzzle\n{block}\n```\n")
}

#[test]
fn a_folder_is_printed_oldest_first_with_its_titles_and_authors() {
    let site = Site::new();
    let puzzles = [exported(&site, "moderate"), exported(&site, "gentle")].concat();
    for (name, front_matter, number) in [
        ("c", "title = 'Owl'\nauthor = 'Ann <b>'\ndate = 2020-01-01", 1),
        ("a", "title = 'Lark'\ndate = 2020-01-02", 5),
        ("b", "title = 'Wren'\nauthor = 'Bo'\ndate = 2020-01-03", 2),
        ("d", "title = 'Egg'\ndate = 2020-01-04\ndraft = true", 3),
        ("e", "title = 'Later'\ndate = 2999-01-01", 4),
    ] {
        site.write(&format!("content/puzzles/{name}.md"), post(front_matter, &puzzles[number - 1]));
    }
    site.run("print content/puzzles --layout book --out one.pdf");
    assert_eq!(found_in(&site, "one.pdf", &puzzles), [1, 5, 2]);
    assert_eq!(contents(&site, "one.pdf"), ["Sudoku Puzzles 1–3 5", "Solutions 7"]);
    let pages = pages(&site, "one.pdf");
    for label in ["1OwlAnn<b>Sudoku·Moderate", "2LarkSudoku·Gentle", "3WrenBoSudoku·Moderate"] {
        assert!(pages[5].contains(label), "{label}: {}", pages[5]);
    }
    assert!(pages[7].contains("3Wren") && !pages[7].contains("Bo"));

    site.edit("content/puzzles/d.md", "draft = true", "");
    site.run("print content/puzzles --after one.pdf --out two.pdf");
    assert_eq!(found_in(&site, "two.pdf", &puzzles), [3]);
    site.refuses(
        "print content/puzzles --game calcudoku",
        "content/puzzles: no published page here has a `puzzle` block with a calcudoku",
    );
}

#[test]
fn a_page_with_no_block_is_a_puzzle_file_and_a_letter_with_no_font_has_its_place() {
    let site = Site::empty();
    let puzzle = "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2";
    site.write("plain.md", puzzle);
    site.run("print plain.md");
    assert!(pages(&site, "booklet.pdf")[0].contains("1Calcudoku4×"));
    site.write("page.md", post("", &format!("title: 数\n{puzzle}")));
    site.refuses("print page.md", "page.md:4: no font has the “数”");
}

#[test]
fn long_titles_and_names_are_whole_and_overlap_nothing() {
    let site = Site::empty();
    let block = |title: &str, author: &str| {
        format!("```puzzle\ntitle: {title}\nauthor: {author}\n4:a__a_a4_3a_aa,m4m4s1a5s1a7s2\n```\n")
    };
    let blocks =
        [block(&"Quiz ".repeat(30), "Me"), block("Short", &"Zed ".repeat(20)), block(&"W".repeat(90), "Me")];
    site.write("page.md", blocks.concat());
    assert!(!site.messages("print page.md --per-page 4").contains("Warning"));
    let page = &pages(&site, "booklet.pdf")[0];
    assert_eq!(["Quiz", "Zed", "W"].map(|word| page.matches(word).count()), [30, 20, 90]);
    for page in 1..=2 {
        let boxes = inspect(&site, &format!("pdftotext -bbox -f {page} -l {page} booklet.pdf -"));
        let [left, top, right, bottom] =
            ["xMin=", "yMin=", "xMax=", "yMax="].map(|name| measures(&boxes, name));
        let holds_middle_of = |a: usize, b: usize| {
            left[a] < right[b]
                && left[b] < right[a]
                && (top[a]..bottom[a]).contains(&((top[b] + bottom[b]) / 2.0))
        };
        assert!((0..left.len()).all(|a| (0..a).all(|b| !holds_middle_of(a, b))));
        assert!(right.iter().all(|&right| right < 595.28 - 36.0));
    }
}
