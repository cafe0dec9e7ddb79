//! Requests and their answers. `tests/client/` has those that need the built modules.

use serde_json::{Value, json};

use super::board::{board, conflicts, miniature};
use super::fresh::fresh;
use super::read::read;
use super::working::fitting;
use crate::effort::{Effort, EffortRange};
use crate::games::LevelKeys;

/// The top row is a cage of two and a given. Each row below is one cage.
const CALCUDOKU: &str = "calcudoku 3:ad_6,s1a3u6m6";
/// Each row is a cage.
const KILLER: &str = "killer 2x2k:p,l____________,10c10c10c10c";

fn ask(handler: fn(&str) -> Vec<u8>, request: &str) -> Value {
    serde_json::from_slice(&handler(request)).unwrap()
}

fn inks(shapes: &Value) -> Vec<&str> {
    shapes.as_array().unwrap().iter().map(|shape| shape["ink"].as_str().unwrap()).collect()
}

#[test]
fn an_empty_grid_of_each_size_has_a_board() {
    for (size, peers) in [(4, 7), (6, 12), (9, 20)] {
        let request = format!("sudoku {}", ".".repeat(size * size));
        let board = ask(board, &request);
        assert_eq!(board["givens"], json!(vec![0; size * size]));
        assert_eq!(board["peers"][0].as_array().unwrap().len(), peers);
        assert_eq!(inks(&board["shapes"]), ["walls"]);
        assert_eq!(inks(&ask(miniature, &request)["shapes"]), ["rules", "walls"]);
    }
}

#[test]
fn a_cage_that_is_a_given_has_no_sign() {
    let board = ask(board, CALCUDOKU);
    assert_eq!(board["givens"], json!([0, 0, 3, 0, 0, 0, 0, 0, 0]));
    assert_eq!(board["peers"][4], json!([1, 3, 5, 7]));
    let given = json!({"cells": [2], "target": 3, "sign": "", "clue": "3", "wording": "cage_single"});
    assert_eq!(board["cages"][1], given);
    assert_eq!(board["cages"][0]["clue"], "1−");
    assert_eq!(board["cages"][2]["wording"], "cage_hidden");
}

#[test]
fn dashed_cages_are_solid_in_a_miniature() {
    let board = ask(board, KILLER);
    assert_eq!(inks(&board["shapes"]), ["dashes", "walls"]);
    assert_eq!(inks(&ask(miniature, KILLER)["shapes"]), ["rules cages", "walls"]);
    // The first dash starts after the inset of 58, and a clue of two figures that are 140 wide.
    assert!(board["shapes"][0]["path"].as_str().unwrap().starts_with("M338 58L"));
}

#[test]
fn a_cage_leaves_its_cells_the_digits_that_can_complete_it() {
    let first_two = |digits: &str| {
        let answer = ask(fitting, &format!("killer 2x2k:p,a__a___a__a_a__ba,3a3_5_5_7d5_5_7c {digits:0<16}"));
        [0, 1].map(|cell| answer["digits"][cell].as_u64().unwrap())
    };
    assert_eq!(first_two(""), [0b11, 0b11]);
    assert_eq!(first_two("1")[1], 0b10);
    // No digit makes 3 with a 4, so the clue rules nothing out.
    assert_eq!(first_two("4")[1], 0b1111);
}

#[test]
fn conflicts_are_numbered_within_the_grid() {
    assert_eq!(ask(conflicts, &format!("{CALCUDOKU} 003000003")), json!({"cells": [2, 8]}));
    assert_eq!(ask(conflicts, &format!("{CALCUDOKU} 123231312")), json!({"cells": []}));
}

#[test]
fn text_that_is_no_puzzle_has_no_board() {
    let malformed = json!({"error": "malformed"});
    for request in [
        "",
        "sudoku",
        "chess ................",
        "sudoku ................ 0",
        "sudoku ...............é",
        "calcudoku 3:ad_4294967296,s1a3u6m6",
        "calcudoku 3:ad_6,s1a3u6",
    ] {
        assert_eq!(ask(board, request), malformed, "{request}");
    }
    for digits in ["", "00300000", "004000000", "003000000 0"] {
        assert_eq!(ask(conflicts, &format!("{CALCUDOKU} {digits}")), malformed, "{digits}");
    }
}

#[test]
fn the_reader_refuses_an_empty_request() {
    assert!(ask(read, "")["fault"].is_string());
}

#[test]
fn a_levels_keys_survive_the_journey_to_the_module() {
    let keys = LevelKeys {
        grade: 3,
        size: Some(6),
        operations: Some("+×".into()),
        hide_operations: Some(true),
        max_cage: Some(4),
        min_largest_cage: Some(3),
        max_singles: Some(0),
        effort: EffortRange { min: Some(Effort::from_number(2.5)), max: Some(Effort::from_number(9.0)) },
    };
    let as_typed = LevelKeys { operations: Some(" +, ×".into()), ..keys.clone() };
    assert_eq!(LevelKeys::from_recipe(&as_typed.to_recipe()), Some(keys));
}

#[test]
fn a_fresh_puzzle_has_the_grade_the_effort_and_the_rung_that_were_asked_for() {
    let made = |order: &str| {
        let answers = (0..300).map(|seed| ask(fresh, &format!("sudoku {seed} {order}")));
        Vec::from_iter(answers.filter(|answer| *answer != json!({})))
    };
    let any = made("grade=2");
    assert!(any.iter().all(|answer| answer["grade"] == 2));
    let is_kept = |order, keeps: fn(&Value) -> bool| {
        let kept = Vec::from_iter(any.iter().filter(|answer| keeps(answer)).cloned());
        assert!(!kept.is_empty() && kept.len() < any.len(), "{order}");
        assert_eq!(made(order), kept);
    };
    is_kept("grade=2 hidden-pair", |answer| answer["rungs"]["hidden-pair"].is_number());
    is_kept("grade=2,min_effort=900", |answer| answer["effort"].as_f64().unwrap() >= 9.0);
}

#[test]
fn an_order_that_makes_no_sense_is_refused() {
    for order in
        ["", "sudoku x grade=1", "sudoku 1 colour=3", "sudoku 1 grade=1 no-rung", "sudoku 1 grade=1,size=5"]
    {
        assert_eq!(ask(fresh, order), json!({ "error": "malformed" }), "{order}");
    }
}
