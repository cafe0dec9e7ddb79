//! 4×4 and 6×6 grids, which are read as a 9×9 is.

use super::{KEEN_ID, SUDOKU, assert_reads, assert_refuses};
use crate::notation::Fault;

const FOUR: &str = "1..4.4..2..3.3..";
const SHEET: &str = "1,,,4\n,4,,\n2,,,3\n,3,,\n";
const SIX: &str = "1..4...5...3.3..6.5..2....5..2.1.6..";

#[test]
fn an_empty_row_below_a_title_is_not_the_first_row() {
    assert_reads(&format!("Week 3,,,\n,,,\n{SHEET},,,\n"), &[(3, FOUR)]);
    assert_reads("Week 3,,,\n,,,\n1,,,4\n2,,,3\n,3,,", &[(3, "....1..42..3.3..")]);
    assert_refuses(",,,\n1,,,4\n2,,,3\n,3,,\n,,,", 2, Fault::AmbiguousEmptyRow);
}

#[test]
fn column_numbers_and_row_labels_are_not_cells() {
    assert_reads(&format!("1,2,3,4\n{SHEET}"), &[(1, FOUR)]);
    assert_reads("1 2 3 4\n1 . . 4\n. 4 . .\n2 . . 3\n. 3 . .", &[(1, FOUR)]);
    assert_reads(",A,B,C,D\n1,1,,,4\n2,,4,,\n3,2,,,3\n4,,3,,", &[(2, FOUR)]);
    assert_reads("1234\n.4..\n2..3\n.3..", &[(1, "1234.4..2..3.3..")]);
}

#[test]
fn numbered_grids_in_one_sheet_are_not_cut_elsewhere() {
    assert_reads(&format!("1,,,\n{SHEET}2,,,\n{SHEET}"), &[(1, FOUR), (6, FOUR)]);
    let spaced = format!("1,,,\n{SHEET},,,\n2,,,\n{SHEET},,,\n");
    assert!(super::read(&spaced).ok().is_none_or(|found| found.len() == 2));
}

#[test]
fn a_sheet_may_be_wider_than_its_grids() {
    let wide = SHEET.replace('\n', ",,,,,\n");
    assert_reads(&format!("{wide},,,,,,,,\n{wide}"), &[(1, FOUR), (6, FOUR)]);
    assert_refuses(",1,,4,\n,,4,,\n,2,,3,\n,,3,,", 1, Fault::AmbiguousEmptyColumn);
}

#[test]
fn a_sheet_may_have_an_empty_row_between_its_bands() {
    assert_reads("1,,,4,,\n,4,,,,\n,,,,,\n2,,,3,,\n,3,,,,\n,,,,,", &[(1, FOUR)]);
}

#[test]
fn a_first_row_above_spaced_bands_is_not_dropped_as_a_title() {
    assert_refuses("1,,,\n,2,,\n,,,\n,,2,\n,,1,3", 2, Fault::AmbiguousEmptyRow);
}

#[test]
fn rows_typed_into_one_column_are_not_the_last_puzzles_pencil_marks() {
    let rows: String =
        SIX.as_bytes().chunks(6).map(|row| format!("{},,,,,,,,\n", row.escape_ascii())).collect();
    let text = format!("{}\n{rows}{}", super::sudoku::rows(","), ",,,,,,,,\n".repeat(3));
    assert_reads(&text, &[(1, SUDOKU), (11, SIX)]);
}

#[test]
fn rules_and_comments_may_come_anywhere() {
    for between in ["---------", "====", "# the lower half", "", "+--+--+"] {
        let grid = format!("1 . | . 4 # first\n. 4 | . .\n{between}\n2 . | . 3\n. 3 | . .");
        assert_reads(&format!("{SUDOKU}\n{grid}\n{SIX} // easy"), &[(1, SUDOKU), (2, FOUR), (7, SIX)]);
    }
}

#[test]
fn a_spoilt_grid_is_refused_with_its_own_size() {
    let after_another = |grid: &str| format!("{KEEN_ID}\n{grid}");
    assert_refuses(&after_another("1004\n0400\n2003"), 2, Fault::RowCount(3, 4));
    assert_refuses(&after_another("1..4\n.4..\n2.3\n.3.."), 4, Fault::RowLength(3, 4));
    assert_refuses(&after_another(&SHEET.replace("2,", "2,,")), 4, Fault::RowLength(5, 4));
    assert_refuses(&after_another(&SHEET.replace("2,", "?,")), 4, Fault::NotACell { symbol: '?', place: 1 });
    assert_refuses(&after_another(&FOUR[1..]), 2, Fault::SmallGrid(4));
    assert_refuses(&after_another(&format!("Monday: {FOUR}")), 2, Fault::Unread);
}

#[test]
fn a_solution_is_no_further_puzzle() {
    for solution in ["1234341221434321", "Solution\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1"] {
        assert_reads(&format!("{FOUR}\n{solution}"), &[(1, FOUR)]);
    }
}
