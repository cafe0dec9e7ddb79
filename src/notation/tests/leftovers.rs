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
    assert_refuses(&format!("{SUDOKU}\nAAB\nC?B\nCEE\nClues\n3+ 3/ 1- 3 2*"), 6, Fault::NoMap);
    assert_refuses(&format!("{SUDOKU}\n{}", &KEEN_ID[2..]), 2, Fault::KeenWalls);
}

#[test]
fn what_is_not_known_to_be_no_puzzle_is_refused_however_short() {
    let by_cell = r#"{"row": 1, "col": 2, "value": 3}, "#.repeat(4);
    for text in [
        "1 o o 4",
        "1oo4\no4oo\n2oo3",
        "[[1,0,0,4],[0,4,0,0]]",
        "2×2:1b4a4b2b3a3b",
        "- 1\n- 2\n- 3",
        "1..4 .4..\n2..3 .3..",
        &by_cell,
    ] {
        assert_refuses(&format!("{SUDOKU}\n{text}"), 2, Fault::Unread);
    }
    assert_refuses(&format!("{SUDOKU}\n17: r1c1 r1c2\n9: r1c3 r1c4\n12: r1c5 r2c5"), 2, Fault::Unread);
    assert_refuses(&format!("{SUDOKU}\nMonday,9.80071E+80"), 2, Fault::Rounded);
}

#[test]
fn a_link_is_refused_unless_it_is_plainly_a_credit() {
    for (link, fault) in [
        ("https://example.org/p/8fk2", Fault::Link),
        ("Monday: example.org/?load=N4Igzg", Fault::Link),
        ("Puzzle 2: https://example.org/abcdef", Fault::Link),
        ("From https://sudokupad.app/ann", Fault::ShortLink),
        ("From https://sudokupad.app/ann/", Fault::ShortLink),
    ] {
        assert_refuses(&format!("{SUDOKU}\n{link}"), 2, fault);
    }
    for credit in
        ["https://example.org/", "www.example.org", "From https://example.org/sudoku/2027/week-3.html."]
    {
        assert_reads(&format!("{SUDOKU}\n{credit}"), &[(1, SUDOKU)]);
    }
}

#[test]
fn titles_and_prose_are_passed_over() {
    for text in [
        "2027",
        "No. 12\n4.5",
        "S U D O K U",
        "--- 7 ---",
        "第1問",
        "EASY\nHARD\nMILD\nWILD",
        "Fill in the digits 1, 2, 3, 4, 5, 6, 7, 8 and 9 (each row makes 45).",
        "Givens: 24\nRating: 7.2/1.2/1.2\nTime: 12:05\nSeed: 18446744073709551615\nSize: 9x9",
        "© 2026–2027 A. N. Other <ann@example.org>, tel. 020 7946 0000",
    ] {
        assert_reads(&format!("{text}\n{}{text}", rows(" ")), &[(text.lines().count() + 1, SUDOKU)]);
    }
}

#[test]
fn dates_counts_hashes_rules_and_move_logs_are_passed_over() {
    for text in [
        "2027-11-28 14:35:59".into(),
        "1/2/2027\n3/2/2027\n3.2.27".into(),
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
