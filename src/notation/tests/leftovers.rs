//! What may be passed over, and what may not.

use super::sudoku::rows;
use super::{KEEN_ID, SUDOKU, assert_reads, assert_refuses};
use crate::notation::Fault;

#[test]
fn a_puzzle_in_no_known_form_is_refused_where_it_starts() {
    let spaced = rows(" ").replace('\n', " ");
    for text in [
        spaced[2..].to_owned(),
        format!("Monday: {spaced}"),
        SUDOKU.replace('.', "-").replace("--", "—"),
        SUDOKU.replace('.', " "),
        rows("").replace('.', " "),
        rows("").replace('.', "o"),
        rows("").replace('.', "#"),
        rows(" ").replace('.', "□"),
        rows("").replace('\n', "\\n"),
        rows("").lines().map(|row| format!("{row}   {row}\n")).collect(),
        spaced.replace(' ', "\n"),
        rows(",").replace('.', "").replace('\n', ",checked by the editor\n"),
        rows(",").replace('.', "NaN"),
        rows("</td><td>").replace('.', ""),
        "1..4.67\n.5..2..\n2.4..1.\n.6.3.2.\n3..6.4.\n.4.2.3.\n7......".into(),
    ] {
        assert_refuses(&format!("{KEEN_ID}\nTitle\n{text}"), 3, Fault::Unread);
    }
}

#[test]
fn clues_whose_map_or_walls_are_past_knowing_are_refused() {
    assert_refuses(&format!("{SUDOKU}\n1 1 2\n3 4 2\n3 5 5\nClues\n3+ 3/ 1- 3 2*"), 6, Fault::NoMap);
    assert_refuses(&format!("{SUDOKU}\n{}", &KEEN_ID[2..]), 2, Fault::KeenWalls);
    assert_refuses(&format!("{KEEN_ID} {}", KEEN_ID.to_uppercase()), 1, Fault::KeenWalls);
}

#[test]
fn dates_counts_hashes_rules_and_move_logs_are_passed_over() {
    for text in [
        "2027-11-28 14:35:59".into(),
        "1/2/2027\n3/2/2027\n- 1\n- 2\n- 3".into(),
        format!("{0} Puzzle 12 of 365 {0}\n{0} 2027-11-28 14:35:59 {0}", "-".repeat(40)),
        "I125\nI347\nI561\nI783\nE450123\n".repeat(20),
        "12. r4c5=6 r1c2<>7\n".repeat(50),
        "3. Round: 2 - Mark single (Row: 4 - Column: 5 - Value: 6)\n".repeat(50),
        "sha256 91827364554637281991a2736455463b2819918273c4554637281991827d6455".into(),
    ] {
        assert_reads(&format!("{SUDOKU}\n{text}"), &[(1, SUDOKU)]);
    }
    let counts = "25,41,15,0,2,1,3,0,0,0,3.456789,2027-11-28 14:35:59";
    assert_reads(&format!("123456,{SUDOKU},{counts}\n").repeat(2), &[(1, SUDOKU), (2, SUDOKU)]);
}
