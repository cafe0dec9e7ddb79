//! Keen IDs.

use super::{KEEN_ID, assert_reads, assert_refuses};
use super::{parse, write};
use crate::engine::tests::bank;
use crate::engine::{Cell, Game};
use crate::notation::CageName;
use crate::notation::Fault;

fn cage_at(row: usize, column: usize) -> CageName {
    CageName::FirstCell(Cell::new(row, column))
}

#[test]
fn every_bank_puzzle_is_read_back_as_it_was_written() {
    for puzzle in Game::ALL.into_iter().flat_map(bank) {
        assert_eq!(&parse(&write(puzzle)), puzzle);
    }
}

#[test]
fn a_run_of_more_than_24_open_edges_takes_two_letters() {
    // Each row is one cage, so the 30 edges within rows are open and the rest are walls.
    let id = "6:ye_30,a21a21a21a21a21a21";
    let puzzle = parse(id);
    assert!(
        puzzle.cages.iter().enumerate().all(|(row, cage)| cage.cells.iter().all(|cell| cell.row() == row))
    );
    assert_eq!(write(&puzzle), id);
}

#[test]
fn an_id_may_have_settings_be_spelt_out_or_sit_in_a_link() {
    for text in [
        KEEN_ID.replace("4:", "4dh:"),
        KEEN_ID.to_uppercase(),
        KEEN_ID.replace("_3", "___"),
        KEEN_ID.replace("a1", "m1"),
        KEEN_ID.replace(',', ", "),
        KEEN_ID.replace(',', "\t"),
        format!("\"{}\"", KEEN_ID.replace(',', "\";\"")),
        format!("7,\"{KEEN_ID}\",easy"),
        format!("https://example.org/keen.html#{}", KEEN_ID.replace(':', "%3A").replace(',', "%2C")),
    ] {
        assert_reads(&text, &[(1, KEEN_ID)]);
    }
    assert_reads(&format!("{KEEN_ID} {KEEN_ID}"), &[(1, KEEN_ID), (1, KEEN_ID)]);
}

#[test]
fn a_random_seed_is_refused() {
    assert_refuses("Title\n6dh#123", 2, Fault::KeenSeed);
    assert_refuses("6#123456789012345", 1, Fault::KeenSeed);
}

#[test]
fn walls_that_do_not_fit_are_refused_however_often_they_repeat() {
    for walls in ["_12", "_14", "_12a", "_12z", "_99999999999999999999", "y4294967295"] {
        assert_refuses(&format!("3:{walls},a1"), 1, Fault::KeenWalls);
    }
}

#[test]
fn an_id_that_was_reformatted_as_prose_is_refused_and_not_passed_over() {
    for text in [KEEN_ID.replace('_', " "), format!("keen{KEEN_ID}")] {
        assert_refuses(&format!("{KEEN_ID}\n{text}"), 2, Fault::KeenWalls);
    }
}

#[test]
fn a_size_outside_3_to_9_is_refused() {
    assert_refuses("2:_5,a1a2a2a1", 1, Fault::GridSize(2));
    assert_refuses("10:_181,a1", 1, Fault::GridSize(10));
}

#[test]
fn clues_that_are_lost_extra_or_misspelt_are_refused() {
    assert_refuses(&KEEN_ID.replacen("a7", "", 1), 1, Fault::ClueCount { clues: 7, cages: 8 });
    assert_refuses(&format!("{KEEN_ID}a1"), 1, Fault::ClueCount { clues: 9, cages: 8 });
    assert_refuses(KEEN_ID.split(',').next().unwrap(), 1, Fault::ClueCount { clues: 0, cages: 8 });
    assert_refuses(&KEEN_ID.replace("s2", "x2"), 1, Fault::KeenClue(4));
    assert_refuses(&KEEN_ID.replace("s2", "s"), 1, Fault::KeenClue(4));
}

#[test]
fn a_cage_that_breaks_a_rule_is_named_by_its_first_cell() {
    assert_refuses("3:f_6,a6s1a6", 1, Fault::NeedsTwoCells(cage_at(1, 0), 3));
    assert_refuses("3:l,a18", 1, Fault::LargeCage(cage_at(0, 0), 9));
    for target in ["0", "43046722", "4294967302"] {
        assert_refuses(&format!("3:f_6,a6a6m{target}"), 1, Fault::Target(cage_at(2, 0)));
    }
    assert_refuses("3:_13,a1a4a3a2a3a1a3a1a2", 1, Fault::Target(cage_at(0, 1)));
}
