//! `bank import`.

use crate::support::{Site, fresh_easy_calcudoku, fresh_puzzles, many_solutions, no_solution};

#[test]
fn each_puzzle_is_added_or_skipped_with_its_line_and_reason() {
    let site = Site::new();
    let [gentle, moderate, tough] =
        [1, 2, 3].map(|grade| fresh_puzzles(&format!("sudoku --grade {grade}"), 1).remove(0));
    let with_products =
        fresh_puzzles("calcudoku --size 4 --grade 1", 9).into_iter().find(|id| id.contains('m'));
    let banked = site.read("bank/sudoku/gentle.txt").lines().nth(2).unwrap().replace('.', "0");
    let cases = [
        (gentle.clone(), "added to sudoku/gentle as number 5"),
        (moderate, "added to sudoku/moderate as number 5"),
        (fresh_easy_calcudoku(), "added to calcudoku/easy as number 4"),
        (gentle.clone(), "skipped: a duplicate of mine.txt:1"),
        (banked, "skipped: a duplicate of bank/sudoku/gentle.txt:3"),
        (many_solutions(), "skipped: the puzzle has more than one solution"),
        (no_solution(), "skipped: the puzzle has no solution"),
        (tough, "skipped: it fits no level: site.toml has no 9×9 sudoku level of grade 3"),
        (
            fresh_puzzles("sudoku --grade 6", 1).remove(0),
            "skipped: it fits no level: site.toml has no 9×9 sudoku level of grade 6",
        ),
        (
            with_products.unwrap(),
            "skipped: it fits no level: `easy` does not allow one of its operations or cage sizes",
        ),
    ];
    site.write("mine.txt", cases.iter().map(|(puzzle, _)| format!("{puzzle}\n")).collect::<String>());
    let verdicts = cases.iter().zip(1..).map(|((_, verdict), line)| format!("mine.txt:{line}: {verdict}\n"));
    assert_eq!(site.run("bank import mine.txt"), verdicts.collect::<String>() + "3 added, 7 skipped\n");
    assert_eq!(site.run("bank export --game sudoku --level gentle").lines().last().unwrap(), gentle);

    let before = site.files("bank");
    assert!(site.run("bank import mine.txt").ends_with("0 added, 10 skipped\n"));
    assert!(site.files("bank") == before);
    site.write("content/a.md", "{{ sudoku.origin }}");
    site.run("build");
    assert!(site.page("a/").texts("article p")[0].starts_with("Of the 10 puzzles, 2 were imported"));
}

#[test]
fn one_unreadable_file_imports_nothing() {
    let site = Site::new();
    let before = site.files("bank");
    let puzzles = fresh_puzzles("sudoku --grade 1", 2);
    site.write("good.txt", &puzzles[0]);
    site.write("bad.txt", format!("{}\n{}", puzzles[1], &puzzles[0][1..]));
    site.write("prose.txt", "No puzzle here.");
    for (file, error) in
        [("bad.txt", "bad.txt:2: "), ("prose.txt", "prose.txt: "), ("absent.txt", "absent.txt: ")]
    {
        site.refuses(&format!("bank import good.txt {file}"), error);
        assert!(site.files("bank") == before);
    }
}

#[test]
fn a_spreadsheets_grid_is_stored_in_canonical_form() {
    let site = Site::new();
    let puzzle = fresh_puzzles("sudoku --grade 2", 1).remove(0);
    let cells: Vec<String> = puzzle.chars().map(|cell| cell.to_string().replace('.', "")).collect();
    let rows: String = cells.chunks(9).map(|row| row.join(";") + "\r\n").collect();
    site.write("sheet.csv", format!("\u{feff}Monday\r\n{rows}"));
    assert!(site.run("bank import sheet.csv").starts_with("sheet.csv:2: added to sudoku/moderate"));
    assert!(site.read("bank/sudoku/moderate.txt").ends_with(&format!("\n{puzzle}\n")));
}

#[test]
fn two_imports_at_once_lose_nothing() {
    let site = Site::new();
    for (index, puzzles) in fresh_puzzles("sudoku --grade 1", 200).chunks(100).enumerate() {
        site.write(&format!("{index}.txt"), puzzles.join("\n"));
    }
    std::thread::scope(|scope| {
        scope.spawn(|| site.run("bank import 0.txt"));
        site.run("bank import 1.txt");
    });
    assert_eq!(site.run("bank export --game sudoku --level gentle").lines().count(), 204);
}
