//! Fenced `puzzle` blocks, and the lists of posts that have them.

use crate::support::{Site, fresh_puzzles, many_solutions, no_solution};

const SMALL_KILLER: &str = "2x2k:p,b______b_a_a_aaa,9b4_4_6_3d6_8c";
const SMALL_CALCUDOKU: &str = "4:a__a_a4_3a_aa,m4m4s1a5s1a7s2";

fn block(lines: &str) -> String {
    format!("```puzzle\n{lines}\n```\n")
}

#[test]
fn a_block_is_a_picture_and_a_link_with_its_title_and_no_spoiler() {
    let site = Site::new();
    let puzzle = &fresh_puzzles("sudoku --grade 2", 1)[0];
    site.write("puzzle.txt", puzzle);
    let solution = site.json_lines("grade puzzle.txt")[0]["solution"].as_str().unwrap().to_owned();
    let rows = Vec::from_iter((0..9).map(|row| format!(">   {}\n", &puzzle[9 * row..9 * row + 9]))).concat();
    let page = [
        "+++\ntitle = 'Page'\nauthor = 'Us'\n+++\n".into(),
        block(&format!(
            "Title: \"<b> & {{{{ site.title }}}}\"\nby = É\nLevel: Hard\n# title: Hard\n{puzzle} {solution}"
        )),
        format!("> - ~~~ Puzzle\n{rows}>   ~~~\n\n"),
        block(&format!("{SMALL_KILLER}\nshow: picture")),
        block("game: Calcudoku\nlevel: EASY"),
        format!("````\n{}````", block("an example")),
    ];
    site.write("content/a.md", page.concat());
    site.run("check");
    site.run("build");

    let page = site.page("a/");
    assert_eq!(page.texts("figcaption > *"), ["<b> & {{ site.title }}", "By É"]);
    assert_eq!(
        page.attributes(".puzzle-block", "id"),
        ["puzzle:b---sitetitle-", "puzzle:2", "puzzle:3", "puzzle:4"]
    );
    let linked = puzzle.replace('.', "0");
    assert_eq!(
        page.attributes(".puzzle-links a", "href"),
        [
            format!("../sudoku/#puzzle={linked}&title=%3Cb%3E+%26+%7B%7B+site.title+%7D%7D%2C+by+%C3%89"),
            format!("../sudoku/#puzzle={linked}&title=Page+%282%29%2C+by+Us"),
            "../calcudoku/#level=easy".into(),
        ]
    );
    assert_eq!(
        page.attributes("svg[role=img]", "aria-label"),
        ["Sudoku grid, 9 by 9", "Sudoku grid, 9 by 9", "Killer grid, 4 by 4"]
    );
    assert_eq!(page.texts(".ink-given")[0], puzzle.replace('.', ""));
    assert!(page.texts(".ink-entry").is_empty() && !page.0.contains(&solution) && !page.0.contains("Hard"));
    assert_eq!(page.texts("pre"), [block("an example")]);
}

#[test]
fn only_the_frames_that_blocks_need_join_the_offline_copy() {
    let site = Site::new();
    site.write("content/a.md", block(SMALL_CALCUDOKU));
    site.run("build");
    let pages = &site.release()["pages"];
    assert_eq!(
        ["calcudoku", "sudoku"].map(|game| pages[format!("{game}/embed.html")].is_string()),
        [true, false]
    );
}

#[test]
fn a_collection_shows_each_grid_with_its_grade() {
    let site = Site::new();
    let [gentle, tough] = [1, 3].map(|grade| fresh_puzzles(&format!("sudoku --grade {grade}"), 1).remove(0));
    site.write("content/set/2020-01-01-a.md", block(&format!("title: The Gate\n#A Ann\n{gentle}")));
    let several = [&tough, &format!("title: Small\n{SMALL_CALCUDOKU}"), &format!("show: picture\n{gentle}")];
    site.write("content/set/2020-01-02-b.md", several.map(|lines| block(lines)).concat());
    site.run("check");
    site.run("build");
    let list = site.page("set/");
    assert_eq!(list.texts(".posts h2, .byline span"), ["B", "The Gate", "By Ann"]);
    assert_eq!(list.attributes(".post-grids a", "data-puzzle"), [&tough, SMALL_CALCUDOKU, &gentle]);
    let words = list.texts(".post-grids b, .post-grids span");
    assert_eq!(words[..3], ["No. 1", "Sudoku", "Grade 3"]);
    assert_eq!(words[6..], ["The Gate", "Sudoku", "Gentle, grade\u{a0}1"]);
    // The page's heading and byline have said it.
    assert!(site.page("set/2020-01-01-a/").texts("figcaption").is_empty());
}

#[test]
fn every_fault_of_a_block_has_its_file_and_line() {
    let site = Site::new();
    let good = SMALL_CALCUDOKU;
    let cases = [
        (block(&many_solutions()), "3: the puzzle has more than one solution"),
        (block(&format!("show: picture\n{}", no_solution())), "3: the puzzle has no solution"),
        (block(&format!("title: A\n\n{}", &many_solutions()[1..])), "6: "),
        (block(&format!("{good}\n{SMALL_KILLER}")), "5: this is a second puzzle"),
        (block("title: A"), "3: the block has no puzzle; write one in it"),
        (block("Only words"), "3: "),
        (block(&format!("{good}\nautor: A")), "5: unknown key `autor`; did you mean `author`?"),
        (block(&format!("by: A\nauthor: B\n{good}")), "5: the block has a second `author`"),
        (block(&format!("show: pictur\n{good}")), "4: a block cannot show `pictur`; did you mean `picture`?"),
        (block(&format!("title: {}\n{good}", "a".repeat(201))), "4: `title` has a limit of 200 characters"),
        (block(&format!("game: sudoku\n{good}")), "4: the puzzle is read as `calcudoku`"),
        (block(SMALL_KILLER), "3: the site has no game `killer`; turn it on in site.toml"),
        (block("game: sudoku\nlevel: gentel"), "3: sudoku has no level `gentel`; did you mean `gentle`?"),
        (block("game: soduku\nlevel: gentle"), "4: there is no game `soduku`; did you mean `sudoku`?"),
        (block("game: sudoku\nlevel: gentle\ndate: today"), "6: `today` is not a date"),
        (block("game: sudoku\nlevel: gentle\nshow: picture"), "6: a daily cannot be a picture alone"),
        (format!("```puzzle\n{good}\n\nThe rest of the post.\n"), "3: this puzzle block is not closed"),
        (format!("```puzzle picture\n{good}\n```"), "3: nothing may follow `puzzle` here"),
        (block(good).repeat(501), "1503: a page has a limit of 500 puzzles"),
    ];
    for (number, (markdown, _)) in cases.iter().enumerate() {
        site.write(
            &format!("content/{number:02}.md"),
            format!("# Title\n\n{markdown}").replace('\n', "\r\n"),
        );
    }
    let errors = site.error("build");
    assert_eq!(errors.lines().count(), cases.len(), "{errors}");
    for (number, (line, (_, error))) in errors.lines().zip(&cases).enumerate() {
        assert!(line.starts_with(&format!("content/{number:02}.md:{error}")), "wanted {error}, got {line}");
    }
}

const SMALL_THERMO: &str = "variant:.....4.....3...2_thermo:11-12-13";

fn site_with_variants() -> Site {
    let site = Site::new();
    let level = r#"{ id = "diagonal", grade = 1, size = 6, rules = ["diagonal"], dailies = 2 }"#;
    site.write("site.toml", format!("{}\n[variant]\nlevels = [{level}]\n", site.read("site.toml")));
    site.run("bank generate");
    site
}

/// `SMALL_THERMO` as a board on several lines, with these fields too.
fn board(site: &Site, fields: serde_json::Value) -> String {
    site.write("puzzle.txt", SMALL_THERMO);
    let mut board: serde_json::Value =
        serde_json::from_str(&site.run("convert puzzle.txt --to json")).unwrap();
    board.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    format!("{board:#}")
}

#[test]
fn a_board_brings_its_words_unless_the_block_has_its_own() {
    let site = site_with_variants();
    let board =
        board(&site, serde_json::json!({ "title": "Up", "author": "É", "ruleset": "<b>Rise</b>\n\n*up*" }));
    site.write(
        "content/a.md",
        "# Page\n\n".to_owned() + &block(&board) + &block(&format!("title: Mine\nshow: picture\n{board}")),
    );
    site.run("check");
    site.run("build");

    let page = site.page("a/");
    assert_eq!(page.texts("figcaption > *"), ["Up", "By É", "Mine", "By É"]);
    let rules = page.texts(".puzzle-rules");
    assert_eq!(rules[0], "Digits rise along a thermometer, from its bulb.");
    assert!(rules[1].starts_with("<b>Rise</b>") && rules[1].ends_with("*up*"), "{rules:?}");
    assert!(
        page.attributes(".puzzle-links a", "href")[0].ends_with("&ruleset=%3Cb%3ERise%3C%2Fb%3E%0A%0A*up*")
    );
}

#[test]
fn a_board_that_may_be_misread_is_not_published() {
    let site = site_with_variants();
    let other = [4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2, 1, 2, 3, 4];
    let boards = [serde_json::json!({ "antiking": true }), serde_json::json!({ "solution": other })];
    let boards = boards.map(|fields| board(&site, fields));
    let embeds = boards
        .each_ref()
        .map(|board| format!("<div><gridpress-puzzle puzzle='{board}'></gridpress-puzzle></div>"));
    for (command, page) in [("build", boards.each_ref().map(|board| block(board))), ("check", embeds)] {
        site.write("content/a.md", page.join("\n"));
        let errors = site.error(command);
        assert_eq!(errors.matches("may have a rule that was not read").count(), 2, "{errors}");
    }
}

#[test]
fn rules_need_their_game_even_in_a_picture() {
    let site = Site::new();
    site.write("content/a.md", block(SMALL_THERMO) + &block(&format!("show: picture\n{SMALL_THERMO}")));
    let errors = site.error("build");
    assert_eq!(errors.matches("`enabled = true` under `[variant]`, and run").count(), 2, "{errors}");
}
