//! Calcudoku as a letter map.

use super::{assert_reads, assert_refuses};
use crate::engine::Cell;
use crate::notation::CageName::{FirstCell, Letter};
use crate::notation::Fault;

const MAP: &str = "AAB\nCDB\nCEE\n";
pub const LABELLED: &str = "AAB\nCDB\nCEE\nA 3+\nB 3/\nC 1-\nD 3\nE 2*\n";
const ID: &str = "3:a_3aa_a_,a3d3s1a3m2";

#[test]
fn clues_may_be_labelled_or_in_letter_order() {
    for clues in [
        &LABELLED[MAP.len()..],
        "3+\n3/\n1-\n3\n2*",
        "3+ 3÷ 1− 3 2×",
        "+3, /3, -1, 3, x2",
        "+3\n/3\n-1\n3\nx2",
        "\nClues:\nE: 2 x\nD = 3\nC: 1 –\nB: 3 ÷ # hard\nA: 3 +",
    ] {
        assert_reads(&format!("{MAP}{clues}"), &[(1, ID)]);
    }
}

#[test]
fn letters_may_be_set_apart_and_capitals_come_before_small_ones() {
    assert_reads("A A B\nC,D,B\nC\tE\tE\n3+ 3/ 1- 3 2*", &[(1, ID)]);
    assert_reads("AAB\nCXB\nCEE\nX 3 A 3+ B 3/ C 1- E 2x", &[(1, ID)]);
    assert_reads("aaB\nCAB\nCbb\n3 3/ 1- 3+ 2*", &[(1, ID)]);
}

#[test]
fn a_title_a_size_or_a_heading_is_not_part_of_the_map() {
    for title in ["Friday", "Mon", "FRIDAY", "easy", "3", "Number 7"] {
        assert_reads(&format!("{title}\n{LABELLED}"), &[(2, ID)]);
    }
    assert_reads(&format!("Friday\nEasy\n{MAP}Clues\n3+ 3/ 1- 3 2*"), &[(3, ID)]);
}

#[test]
fn maps_may_follow_each_other() {
    assert_reads(&format!("3\n{LABELLED}3\n{LABELLED}{LABELLED}"), &[(2, ID), (11, ID), (19, ID)]);
}

#[test]
fn a_map_that_is_not_square_is_refused() {
    assert_refuses(&LABELLED.replace("CDB", "CD"), 2, Fault::MapShape { rows: 3, letters: 2 });
    assert_refuses(&LABELLED.replace("AAB", "AABB"), 1, Fault::MapShape { rows: 3, letters: 4 });
    assert_refuses(&format!("AAB\n{LABELLED}"), 1, Fault::MapShape { rows: 4, letters: 3 });
    assert_refuses("AA\nBB\n3+ 3+", 1, Fault::GridSize(2));
}

#[test]
fn clues_that_do_not_match_the_letters_are_refused() {
    assert_refuses(MAP, 1, Fault::MissingClue(Letter('A')));
    assert_refuses(&LABELLED.replace("C 1-\n", ""), 1, Fault::MissingClue(Letter('C')));
    assert_refuses(&LABELLED.replace("C 1-", "B 1-"), 6, Fault::RepeatedClue(Letter('B')));
    assert_refuses(&LABELLED.replace("C 1-", "c 1-"), 6, Fault::UnknownCage(Letter('c')));
    assert_refuses(&format!("{MAP}3+ 3/ 1- 3 2* 4+"), 4, Fault::ClueCount { clues: 6, cages: 5 });
}

#[test]
fn a_cage_that_breaks_a_rule_is_refused_at_its_clue() {
    assert_refuses(&LABELLED.replace("1-", "1"), 6, Fault::MissingOperation(Letter('C')));
    assert_refuses(&LABELLED.replace("CEE", "CEA"), 4, Fault::SplitCage(Letter('A')));
    assert_refuses(&LABELLED.replace("CEE", "CCE"), 6, Fault::NeedsTwoCells(Letter('C'), 3));
    assert_refuses(&LABELLED.replace("D 3", "D 4"), 7, Fault::Target(Letter('D')));
}

#[test]
fn a_digit_in_the_map_is_a_one_cell_cage() {
    let map = "AAB\nC3B\nCEE\nA 3+\nB 3/\nC 1-\nE 2*\n";
    assert_reads(map, &[(1, ID)]);
    assert_reads("a a b\nc 3 b\nc d d\n\n3+ 3/ 1- 2x", &[(1, ID)]);
    for title in ["Mon", "No1", "123", "3", "Friday"] {
        assert_reads(&format!("{title}\n{map}"), &[(2, ID)]);
        assert_reads(&format!("{title}\nAAB\nCDB\nC12\n3+ 3/ 1- 3"), &[(2, "3:a_5a_a_,a3d3s1a3a1a2")]);
    }
    assert_refuses(&map.replace("C3B", "C4B"), 2, Fault::Target(FirstCell(Cell::new(1, 1))));
    assert_refuses(&map[..MAP.len()], 1, Fault::MissingClue(Letter('A')));
    assert_refuses(&map.replace("C3B", "C3"), 4, Fault::NoMap);
}
