//! The reader on every form and near miss, and the writer.

mod keen;
mod leftovers;
mod letter_map;
mod lz_string;
mod other_programs;
mod other_rules;
mod positions;
mod properties;
mod saving;
mod small;
mod solo;
mod stages;
mod sudoku;
mod sums;

use super::{Fault, ReadError, cell_name, parse_candidate};
use crate::engine::{Cell, Digit, Game, Puzzle};
use crate::games::read;

const SUDOKU: &str = "98..7.6...763...........18.7..2.....3.......8.....1..3.47...........342...5.2..76";
const KEEN_ID: &str = "4:a_3a__b_a_aa_3a,s1a7a1s2a6a1s1a7";

fn write(puzzle: &Puzzle) -> String {
    puzzle.text()
}

/// Canonical text is one game's alone.
fn parse(text: &str) -> Puzzle {
    let mut readings = Game::ALL.into_iter().filter_map(|game| game.parse(text).ok());
    let puzzle = readings.next().expect(text);
    assert_eq!(readings.next(), None);
    puzzle
}

/// Each puzzle's line and canonical text.
#[track_caller]
fn assert_reads(text: &str, expected: &[(usize, &str)]) {
    let found: Vec<_> = read(text).unwrap().iter().map(|found| (found.line, write(&found.puzzle))).collect();
    assert_eq!(found.iter().map(|(line, text)| (*line, &**text)).collect::<Vec<_>>(), expected, "{text}");
}

#[track_caller]
fn assert_refuses(text: &str, line: usize, fault: Fault) {
    assert_eq!(read(text).err(), Some(ReadError { line: Some(line), fault }), "{:.400}", text);
}

#[test]
fn both_games_are_told_apart_among_titles_comments_and_rules() {
    let rule = "-".repeat(81);
    let text =
        format!("Monday\nAt 10:30, #12\n{SUDOKU}\n{rule}\n# {SUDOKU}\n// 4:broken_,a1\n{KEEN_ID}\nr1c1=5\n");
    assert_reads(&text, &[(3, SUDOKU), (7, KEEN_ID)]);
}

#[test]
fn a_text_with_no_puzzle_is_at_fault_as_a_whole() {
    for text in ["", "\n\n", "Nothing here yet.", "One\nTwo\nSix", "1 2 3"] {
        assert_eq!(read(text).err(), Some(ReadError { line: None, fault: Fault::NoPuzzle }), "{text}");
    }
}

#[test]
fn what_editors_and_keyboards_do_to_text_is_undone() {
    for ending in ["\r\n", "\r", "\u{2028}"] {
        assert_reads(&format!("\u{feff}{SUDOKU}{ending}{KEEN_ID}\u{1a}"), &[(1, SUDOKU), (2, KEEN_ID)]);
    }
    for text in [SUDOKU.replace("...", "…"), SUDOKU.replace('9', "９"), SUDOKU.replace('8', "8\u{200b}")] {
        assert_reads(&text, &[(1, SUDOKU)]);
    }
}

#[test]
fn a_million_lines_are_read_and_one_more_is_refused() {
    let longest = "ab\n".repeat(999_999) + SUDOKU + "\n";
    assert_eq!(read(&longest).unwrap()[0].line, 1_000_000);
    assert_refuses(&(longest + "\n"), 1_000_001, Fault::LineCount(1_000_000));
}

#[test]
fn cells_and_candidates_are_named_from_one() {
    assert_eq!(cell_name(Cell::new(1, 4)), "r2c5");
    assert_eq!(parse_candidate(" R2C5:9"), Some((Cell::new(1, 4), Digit::from_index(8))));
    assert_eq!(["r0c1:1", "r1c1:0", "r1c1", "r10c1:1"].map(parse_candidate), [None; 4]);
}

#[test]
fn bytes_that_were_not_utf8_are_named_as_the_cause_only_where_they_do_harm() {
    assert_refuses(&letter_map::LABELLED.replace('/', "\u{fffd}"), 5, Fault::NotUtf8);
    assert_refuses(&SUDOKU.replace('.', "\u{fffd}"), 1, Fault::NotUtf8);
    assert_reads(&format!("Caf\u{fffd}\n{SUDOKU}"), &[(2, SUDOKU)]);
    assert_refuses(&format!("Caf\u{fffd}\n{SUDOKU}."), 2, Fault::CellCount(82));
}
