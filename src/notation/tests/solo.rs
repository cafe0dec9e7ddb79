//! Solo IDs, maps of sums, and small Sudoku.

use super::{assert_reads, assert_refuses, parse};
use crate::engine::Cell;
use crate::games::read;
use crate::notation::{CageName, Fault};

const MAP: &str = "AAAB\nCCCB\nDDEE\nFFGG\n";
const SMALL: &str = "1..4.4..2..3.3..";

fn killer_id() -> String {
    read(&format!("{MAP}6 6 8 3 7 7 3")).unwrap()[0].puzzle.text()
}

fn fault_of(text: &str) -> Fault {
    read(text).err().unwrap().fault
}

#[test]
fn a_map_whose_clues_have_no_signs_is_a_killer() {
    let id = killer_id();
    assert!(id.starts_with("2x2k:p,") && id.ends_with(",6b6_8c3a7a7a3a"), "{id}");
    assert!(parse(&id).cages.iter().all(|cage| cage.forbids_repeats));
    for clues in ["6,6,8,3,7,7,3", "\nG: 3\nA: 6\nB: 6\nC: 8\nD: 3\nE: 7\nF: 7"] {
        assert_reads(&format!("{MAP}{clues}"), &[(1, &id)]);
    }
}

#[test]
fn an_id_is_found_with_settings_in_a_link_or_split_by_a_spreadsheet() {
    let id = killer_id();
    for text in [
        id.replace("k:", "kdi:"),
        format!("https://example.org/solo.html#{}", id.replace(':', "%3A").replace(',', "%2C")),
        id.replace(',', "\t"),
        id.to_uppercase(),
        format!("Monday: {id} (easy)"),
    ] {
        assert_reads(&text, &[(1, &id)]);
    }
}

#[test]
fn a_killer_keeps_its_givens() {
    let id = killer_id().replace(":p,", ":a2n,");
    assert_eq!((parse(&id).text(), parse(&id).givens.filled().only()), (id, Some(Cell::new(0, 1))));
}

#[test]
fn a_small_sudoku_is_a_line_a_grid_or_an_id() {
    for text in [
        SMALL,
        "1 . | . 4\n. 4 | . .\n----+----\n2 . | . 3\n. 3 | . .",
        "2x2:1b4a4b2b3a3b",
        "2X2:1B4A4B2B3A3B",
    ] {
        assert_reads(text, &[(1, SMALL)]);
    }
    assert_refuses("1..4\n.4..\n2..3\n.3.5", 1, Fault::SmallGrid(4));
}

#[test]
fn further_rules_are_kept_and_other_boxes_are_refused() {
    let id = killer_id();
    let with_diagonals = read(&id.replace("k:", "kx:")).unwrap()[0].puzzle.text();
    assert!(with_diagonals.contains("_rising_falling_cage:11-12-13=6,"), "{with_diagonals}");
    assert!(read(&id.replace("2x2k:", "4jk:")).is_err());
    assert_refuses(&id.replace("2x2k:", "4x4k:"), 1, Fault::SoloBoxes);
    assert_refuses("3x3k#123456", 1, Fault::SoloSeed);
}

#[test]
fn an_id_that_is_cut_short_anywhere_is_refused() {
    let id = killer_id();
    for end in "2x2k:p".len()..id.len() {
        let fault = fault_of(&id[..end]);
        assert!(matches!(fault, Fault::SoloWalls | Fault::SoloSums), "{}: {fault:?}", &id[..end]);
    }
}

#[test]
fn a_cage_that_cannot_be_is_named_with_the_cause() {
    let (first, sums) = (CageName::Letter('A'), "6 8 3 7 7 3");
    assert_eq!(
        fault_of(&format!("{MAP}10 {sums}")),
        Fault::ImpossibleSum { cage: first, count: 3, least: 6, most: 9 }
    );
    assert_eq!(
        fault_of("AAAB\nAACB\nDDEE\nFFGG\n13 6 1 3 7 7 3"),
        Fault::LargeSumCage { cage: first, count: 5, limit: 4 }
    );
    assert_eq!(fault_of("ABBA\nCCCC\nDDEE\nFFGG\n5 5 10 3 7 7 3"), Fault::SplitCage(first));
    assert_eq!(fault_of("AAB\nCCB\nDDD\n3 4 5 6"), Fault::SumsSize(3));
}

#[test]
fn a_hidden_operation_is_a_question_mark_in_a_map_and_a_u_in_an_id() {
    assert_reads("AAB\nCDB\nCEE\n3? 3? 1? 3 2?", &[(1, "3:a_3aa_a_,u3u3u1a3u2")]);
}
