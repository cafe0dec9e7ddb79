//! `--front` and `--back`.

use super::{OTHER_FONT, contents, inspect, largest, pages, smallest};
use crate::support::Site;

fn with_a_puzzle() -> Site {
    let site = Site::empty();
    site.write("mine.txt", "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2");
    site
}

#[test]
fn each_page_goes_where_a_book_has_it() {
    let site = with_a_puzzle();
    site.write("intro.md", "\u{feff}---\r\ntitle: Welcome\r\nmenu: 2\r\n---\r\n## First\r\nRead on.\r\n");
    site.write("copyright.md", "© 2027 Me\\\nAll rights\nreserved.");
    site.write("dedication.md", "For you");
    site.write("also.md", "+++\ntitle = 'Unused'\n+++\n# Also *by* me\n<!-- secret -->\n\n3. One\n4. Two\n   - [Site](https://example.org/)");
    site.run("print mine.txt --front intro.md --front copyright.md --front dedication.md --back also.md");
    let pages = pages(&site, "booklet.pdf");
    assert_eq!(pages[1..4], ["©2027MeAllrightsreserved.", "Foryou", ""]);
    assert_eq!(
        contents(&site, "booklet.pdf"),
        ["Welcome 7", "Calcudoku Puzzle 1 9", "Solutions 11", "Also by me 13"]
    );
    assert_eq!(pages[6], "WelcomeFirstReadon.7");
    assert_eq!(pages[12..], ["Alsobyme3.One4.Two•Site(example.org)13", ""]);
    assert!(
        inspect(&site, "pdftotext -f 2 -l 2 booklet.pdf -").starts_with("© 2027 Me\nAll rights reserved.\n")
    );

    site.write("copyright.md", "# Copyright\n\n© Me");
    assert!(
        site.messages("print mine.txt --front copyright.md").contains("Warning: copyright.md has a title")
    );
    site.refuses("print mine.txt --back also.md --layout worksheet", "--back is for a book");
}

#[test]
fn long_text_flows_on_whole_and_inside_the_margins() {
    let site = with_a_puzzle();
    let words = Vec::from_iter((0..700).map(|number| format!("*w{number}*"))).join(" ");
    site.write("long.md", format!("# Long\n\n{words}\n\n- {}", "W".repeat(200)));
    assert!(!site.messages("print mine.txt --front long.md --paper 5x8in").contains("type of"));
    let text = inspect(&site, "pdftotext -raw booklet.pdf -");
    let numbers = text.split_whitespace().filter_map(|word| word.strip_prefix('w')?.parse::<usize>().ok());
    assert!(numbers.eq(0..700));
    assert_eq!(text.matches('W').count(), 200);
    assert_eq!(contents(&site, "booklet.pdf")[..2], ["Long 5", "Calcudoku Puzzle 1 9"]);
    for (page, left, right) in [(6, 36.0, 54.0), (7, 54.0, 36.0)] {
        let boxes = inspect(&site, &format!("pdftotext -bbox -f {page} -l {page} booklet.pdf -"));
        assert!(smallest(&boxes, "xMin=") >= left - 1.0 && largest(&boxes, "xMax=") <= 360.0 - right);
        assert!(smallest(&boxes, "yMin=") >= 36.0 && largest(&boxes, "yMax=") <= 576.0 - 36.0);
    }
}

#[test]
fn emphasis_and_strong_show_in_any_font() {
    let site = with_a_puzzle();
    for font in [String::new(), format!("--font {OTHER_FONT}")] {
        let looks = ["Word", "*Word*", "**Word**", "***Word***"].map(|text| {
            site.write("page.md", text);
            site.run(&format!("print mine.txt --front page.md --paper a5 {font}"));
            assert_eq!(pages(&site, "booklet.pdf")[1], "Word");
            inspect(&site, "pdftoppm -gray -f 2 -l 2 -singlefile booklet.pdf page");
            site.files("").remove("page.pgm").unwrap()
        });
        assert_eq!(std::collections::BTreeSet::from(looks).len(), 4, "{font}");
    }
}

#[test]
fn all_that_cannot_be_set_is_told_by_file_and_line() {
    let site = with_a_puzzle();
    let faults = [
        ("| a |\n|---|", "a table"),
        ("![A cat](cat.png)", "an image"),
        ("<div>\nwords</div>", "HTML"),
        ("One<br>two", "HTML"),
        ("```puzzle\n```", "a block of code"),
        ("~~old~~", "struck-out"),
        ("[^1]: A note", "a footnote"),
        ("{{ title }}", "a placeholder"),
        ("数", "no font has the “数”"),
        ("- - - - - - - deep", "nest too deeply"),
    ];
    let padded = faults.map(|(text, _)| format!("{text}{}", "\n".repeat(4 - text.lines().count())));
    site.write("bad.md", format!("+++\n+++\n{}", padded.concat()));
    site.write("empty.md", "<!-- later -->");
    let error = site.error("print mine.txt --front bad.md --back empty.md");
    let lines = Vec::from_iter(error.lines());
    for (index, (_, cause)) in faults.iter().enumerate() {
        assert!(
            lines[index].starts_with(&format!("bad.md:{}: ", 3 + 3 * index)) && lines[index].contains(cause),
            "{error}"
        );
    }
    assert_eq!(lines[faults.len()..], ["empty.md: has no text to print"]);
    assert!(!site.has("booklet.pdf"));
}
