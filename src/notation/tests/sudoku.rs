//! Sudoku on one line and as a grid.

use super::{KEEN_ID, SUDOKU, assert_reads, assert_refuses};
use crate::games::read;
use crate::notation::Fault;

pub fn rows(separator: &str) -> String {
    rows_of(SUDOKU, separator)
}

pub fn rows_of(puzzle: &str, separator: &str) -> String {
    let cells: Vec<String> = puzzle.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(separator) + "\n").collect()
}

fn spreadsheet(puzzle: &str, separator: &str) -> String {
    rows_of(puzzle, separator).replace('.', "")
}

fn with_empty_row(row: usize) -> String {
    [&SUDOKU[..row * 9], ".........", &SUDOKU[row * 9 + 9..]].concat()
}

#[test]
fn a_line_may_use_any_blank() {
    for blank in [".", "0", "_", "x", "X", "-"] {
        assert_reads(&SUDOKU.replace('.', blank), &[(1, SUDOKU)]);
    }
}

#[test]
fn a_run_of_81_cells_may_have_other_things_beside_it() {
    let solution = "123456789".repeat(9);
    for text in [
        format!("17 {SUDOKU} 4.5"),
        format!("{SUDOKU},{solution}"),
        format!("<game data=\"{SUDOKU}\"/>"),
        format!("https://example.org/play?s={SUDOKU}&t=1"),
        SUDOKU.chars().map(String::from).collect::<Vec<_>>().join(",").replace('.', ""),
    ] {
        assert_reads(&text, &[(1, SUDOKU)]);
    }
}

#[test]
fn a_line_of_the_wrong_length_is_refused() {
    assert_refuses(&format!("{SUDOKU}\n{}", &SUDOKU[1..]), 2, Fault::CellCount(80));
    assert_refuses(&format!("{SUDOKU}."), 1, Fault::CellCount(82));
    assert_refuses(&SUDOKU[..45], 1, Fault::CellCount(45));
    assert_refuses(&SUDOKU.repeat(2), 1, Fault::CellCount(162));
}

#[test]
fn a_spoilt_line_is_refused_even_with_its_solution_beside_it() {
    let text = format!("{},{}", SUDOKU.replacen('.', "O", 1), "123456789".repeat(9));
    assert_refuses(&text, 1, Fault::NotACell { symbol: 'O', place: 3 });
    assert_refuses(&SUDOKU.replace('.', "*"), 1, Fault::NotACell { symbol: '*', place: 3 });
}

#[test]
fn a_grid_may_have_spaces_or_separators() {
    for separator in ["", " ", ",", ";", "\t", "|", " | ", ", "] {
        assert_reads(&rows(separator), &[(1, SUDOKU)]);
    }
    assert_reads(&rows("").replace('\n', "\n\n"), &[(1, SUDOKU)]);
    assert_reads(&rows("").replace('.', "-"), &[(1, SUDOKU)]);
}

#[test]
fn a_grid_may_be_ruled() {
    for rule in ["------+------+------", "*-----------*", "|---|---|---|", "───┼───┼───", ""]
    {
        let row = |row: &str| format!("| {} | {} | {} |\n", &row[..3], &row[3..6], &row[6..]);
        let rows: Vec<String> = rows("").lines().map(row).collect();
        let text: String = rows.chunks(3).map(|band| format!("{rule}\n{}", band.concat())).collect();
        assert_reads(&(text + rule), &[(2, SUDOKU)]);
    }
}

#[test]
fn grids_may_follow_each_other() {
    let text = format!("Grid 01\n{0}{0}Grid 03\n{0}", rows(""));
    assert_reads(&text, &[(2, SUDOKU), (11, SUDOKU), (21, SUDOKU)]);
}

#[test]
fn a_spreadsheet_may_have_empty_fields_rows_and_margins() {
    for separator in [",", ";", "\t"] {
        assert_reads(&spreadsheet(SUDOKU, separator), &[(1, SUDOKU)]);
        assert_reads(
            &spreadsheet(SUDOKU, separator).replace('\n', &format!("{separator}\n")),
            &[(1, SUDOKU)],
        );
        for (row, line) in [(0, 2), (4, 1), (8, 1)] {
            let puzzle = with_empty_row(row);
            assert_reads(&spreadsheet(&puzzle, separator), &[(line, &puzzle)]);
        }
    }
    assert_reads(&spreadsheet(SUDOKU, ",").replace('7', "7.0").replace('8', "\"8\""), &[(1, SUDOKU)]);
}

#[test]
fn a_spreadsheet_whose_first_row_is_empty_ends_where_a_line_of_81_begins() {
    let puzzle = with_empty_row(0);
    assert_reads(&(spreadsheet(&puzzle, ",") + SUDOKU), &[(2, &puzzle), (10, SUDOKU)]);
}

#[test]
fn an_empty_row_that_could_be_at_either_end_is_refused() {
    assert_refuses(
        &format!(",,,,,,,,\n{}", spreadsheet(&with_empty_row(8), ",")),
        2,
        Fault::AmbiguousEmptyRow,
    );
}

#[test]
fn an_unfinished_grid_is_refused() {
    assert_refuses(&format!("Title\n{}", &rows("")[..80]), 2, Fault::RowCount(8, 9));
    assert_refuses(&(rows("") + "123456789"), 10, Fault::RowCount(1, 9));
}

#[test]
fn a_spoilt_row_is_refused_at_its_own_line() {
    let with_third_row = |row: &str| [&rows("")[..20], row, &rows("")[29..]].concat();
    assert_refuses(&with_third_row(".....18."), 3, Fault::RowLength(8, 9));
    assert_refuses(&with_third_row(".......18."), 3, Fault::RowLength(10, 9));
    assert_refuses(&with_third_row("......l8."), 3, Fault::NotACell { symbol: 'l', place: 7 });
    let with_gap = spreadsheet(SUDOKU, ",").replacen('1', "NaN", 1);
    assert_refuses(&with_gap, 3, Fault::NotACell { symbol: 'N', place: 7 });
}

#[test]
fn a_line_gives_every_puzzle_on_it_in_order() {
    let other: String = SUDOKU.chars().rev().collect();
    let text = format!(r#"["{SUDOKU}","{KEEN_ID}","{other}"]"#);
    assert_reads(&text, &[(1, SUDOKU), (1, KEEN_ID), (1, &other)]);
    assert_refuses(&format!("{SUDOKU} {}", &other[1..]), 1, Fault::CellCount(80));
    assert_refuses(&format!("{KEEN_ID} {}", &other[1..]), 1, Fault::CellCount(80));
}

#[test]
fn ten_thousand_puzzles_may_share_one_unbroken_word() {
    assert_eq!(read(&format!("{SUDOKU}n").repeat(10_000)).unwrap().len(), 10_000);
}

#[test]
fn a_digit_after_a_plus_is_a_move_and_not_a_given() {
    let played = SUDOKU.replacen("..", "+1+4", 1);
    assert_reads(&played, &[(1, SUDOKU)]);
    assert_reads(&format!(":0100:5:{played}:{}:523::", "512 ".repeat(40)), &[(1, SUDOKU)]);
    assert_reads(&format!("+{SUDOKU}"), &[(1, &SUDOKU.replacen('9', ".", 1))]);
}

#[test]
fn a_list_may_be_flat_or_nested_and_laid_out_in_any_way() {
    let nested = format!("[[{}]]", rows(", ").trim_end().replace('\n', "],\n["));
    for list in [
        nested.replace('.', "0"),
        nested.replace('.', "null").replace(", ", ",\n"),
        nested.replace('.', "''").replace('\n', ""),
        nested.replace('[', "{").replace(']', "}"),
        format!("[{}]", rows(", ").replace('\n', ", ")),
        format!("[\"{}\"]", rows("").trim_end().replace('\n', "\", \"")),
    ] {
        let text = format!("\nboard = {list};\n{KEEN_ID}");
        assert_reads(&text, &[(2, SUDOKU), (text.lines().count(), KEEN_ID)]);
    }
}

#[test]
fn rows_and_columns_may_be_labelled() {
    let labelled = |labels: &str, form: &str, rows: String| -> String {
        let label = |label: char| form.replace('N', &label.to_string());
        labels.chars().zip(rows.lines()).map(|(name, row)| label(name) + row + "\n").collect()
    };
    for form in ["N ", "N. ", "N) ", "rN: ", "Row N: ", "N | "] {
        assert_reads(&labelled("123456789", form, rows(" ")), &[(1, SUDOKU)]);
    }
    let numbers = "  1 2 3 4 5 6 7 8 9\n  -----------------\n";
    assert_reads(&(numbers.to_owned() + &labelled("ABCDEFGHJ", "N ", rows(" "))), &[(1, SUDOKU)]);
    assert_reads(&(numbers.to_owned() + &rows(" ")), &[(1, SUDOKU)]);
    let frame = labelled("012345678", "N,", spreadsheet(&with_empty_row(0), ","));
    assert_reads(&format!(",0,1,2,3,4,5,6,7,8\n{frame}"), &[(1, &with_empty_row(0))]);
    let spoilt = labelled("123456789", "N ", rows("").replacen("18.", "18", 1));
    assert_refuses(&format!("Title\n{spoilt}"), 4, Fault::RowLength(8, 9));
}

#[test]
fn a_first_row_or_column_that_counts_to_nine_is_not_a_label() {
    let across = ["123456789", &SUDOKU[9..]].concat();
    assert_reads(&(rows_of(&across, " ") + &rows(" ")), &[(1, &across), (10, SUDOKU)]);
    let down: String = (0..9).map(|row| format!("{}{}", row + 1, &SUDOKU[row * 9 + 1..][..8])).collect();
    assert_reads(&rows_of(&down, " "), &[(1, &down)]);
}

#[test]
fn a_gap_below_a_grid_does_not_make_up_for_a_spoilt_first_row() {
    let text = spreadsheet(SUDOKU, ",").replacen('9', "?", 1) + ",,,,,,,,";
    assert_refuses(&text, 1, Fault::NotACell { symbol: '?', place: 1 });
}
