//! Requests and their answers. `tests/client/` has those that need the built modules.

use serde_json::{Value, json};

use super::board::{board, conflicts, miniature};
use super::diagnose::diagnose;
use super::draft::{draft, rules};
use super::fresh::{fresh, kind};
use super::link::link;
use super::read::read;
use super::working::{analyse, fitting, solution};
use crate::effort::{Effort, EffortRange};
use crate::games::LevelKeys;

/// The top row is a cage of two and a given. Each row below is one cage.
const CALCUDOKU: &str = "calcudoku 3:ad_6,s1a3u6m6";
/// Each row is a cage.
const KILLER: &str = "killer 2x2k:p,l____________,10c10c10c10c";
const THERMO: &str = "variant variant:.....4.....3...2_thermo:11-12-13";

const NEWSPAPER_KILLER: &str = "3x3k:zzzc,__ab____aa__aaa__a__a_aa_____a_a_a______a_______baabaaaaa_aba__a__a_aa__a_a____aa____aaaaa_bb_a_,7_15_15a17b11_6c11a8c8_17a16a9a7_21d10_10c20a5b15_7_16b15a8e10a13a6_16_10_12b21a19c17f7c";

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
fn a_link_reads_back_with_its_words_and_its_solution() {
    let url = ask(link, "sudoku 1..4.4..2..3.3.. A \"small\" one\nFirst \\ rule.\nSecond.")["url"].clone();
    assert!(url.as_str().unwrap().starts_with("https://sudokupad.app/fpuzzlesN4Ig"));
    let found = &ask(read, url.as_str().unwrap())["puzzles"][0];
    assert_eq!(found["text"], "1..4.4..2..3.3..");
    assert_eq!(found["about"]["title"], "A \"small\" one");
    assert_eq!(found["about"]["ruleset"], "First \\ rule.\nSecond.");
    let url = ask(link, "sudoku .234.412214343..")["url"].clone();
    assert_eq!(ask(read, url.as_str().unwrap())["puzzles"][0]["about"]["solution"], "1234341221434321");
    assert_eq!(ask(link, "calcudoku 3:f_6,a6a6a6")["error"], "malformed");
}

#[test]
fn the_reader_refuses_an_empty_request() {
    assert!(ask(read, "")["fault"].is_string());
}

#[test]
fn a_levels_keys_survive_the_journey_to_the_module() {
    let keys = LevelKeys {
        rules: None,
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
fn search_alone_gives_the_solution_and_no_grade() {
    let analysis = ask(analyse, THERMO);
    assert_eq!(analysis["grade"], 1);
    assert_eq!(ask(solution, THERMO), json!({ "solutions": 1, "solution": analysis["solution"] }));
    assert_eq!(ask(solution, "variant variant:................_thermo:11-12"), json!({ "solutions": 2 }));
}

#[test]
fn what_a_rule_leaves_a_cell_goes_by_the_givens_alone() {
    // The 2 in the bulb is an entry, which may be wrong.
    let digits = &ask(fitting, &format!("{THERMO} 2000040000030002"))["digits"];
    assert_eq!(digits.as_array().unwrap()[..4], [0b0011, 0b0110, 0b1100, 0b1111]);
}

#[test]
fn a_puzzle_is_of_a_levels_kind_only_if_it_has_its_rules() {
    for (rules, is_of_kind) in [("thermo", 1), ("arrow", 0), ("any", 1)] {
        let answer = ask(kind, &format!("{THERMO} grade=1,size=4,rules={rules}"));
        assert_eq!(answer["isOfKind"], is_of_kind, "{rules}");
    }
}

#[test]
fn a_level_that_only_takes_imports_is_refused_at_once() {
    assert_eq!(ask(fresh, "variant 1 grade=1,rules=any"), json!({ "error": "malformed" }));
}

#[test]
fn an_order_that_makes_no_sense_is_refused() {
    for order in
        ["", "sudoku x grade=1", "sudoku 1 colour=3", "sudoku 1 grade=1 no-rung", "sudoku 1 grade=1,size=5"]
    {
        assert_eq!(ask(fresh, order), json!({ "error": "malformed" }), "{order}");
    }
}

fn draft_of(game: &str, size: usize, cages: &str) -> Value {
    let empty = "0".repeat(size * size);
    ask(draft, &format!("{game} {size} {empty} {empty} {cages}"))
}

#[test]
fn every_size_of_every_game_has_an_empty_draft() {
    for game in crate::engine::Game::ALL {
        for size in ask(rules, game.id())["sizes"].as_array().unwrap() {
            let size = size.as_u64().unwrap() as usize;
            let empty = draft_of(game.id(), size, "");
            assert_eq!(inks(&empty["shapes"]), ["walls"]);
            assert_eq!(
                empty["uncaged"].as_array().unwrap().len(),
                usize::from(game.has_cages()) * size * size
            );
            assert_eq!(empty["text"].is_null(), game.has_cages());
        }
    }
}

#[test]
fn a_finished_draft_has_its_text_in_whatever_order_it_was_entered() {
    let killer = draft_of("killer", 4, "7,6,5,4::10 0,1,2,3::10 12,13,14,15::10 8,9,10,11::10");
    assert_eq!(format!("killer {}", killer["text"].as_str().unwrap()), KILLER);
    assert_eq!([&killer["total"], &killer["needed"]], [40, 40]);
    let calcudoku = draft_of("calcudoku", 3, "6,7,8:×:6 2:÷:3 0,1:−:1 3,4,5:?:6");
    assert_eq!(format!("calcudoku {}", calcudoku["text"].as_str().unwrap()), CALCUDOKU);
}

#[test]
fn a_draft_names_what_is_wrong_with_a_cage() {
    for (game, cage, fault) in [
        ("killer", "0,1::0", "no_target"),
        ("killer", "0,5::3", "apart"),
        ("killer", "0,1::8", "out_of_reach"),
        ("killer", "0,1,2,3,4::12", "too_large"),
        ("calcudoku", "0,1::3", "no_sign"),
        ("calcudoku", "0,1,2:−:1", "needs_two"),
        ("calcudoku", "0,1:×:5", "impossible"),
        ("calcudoku", "0,1:+:2", "impossible"),
        ("calcudoku", "0::7", "impossible"),
        ("calcudoku", "0,1:×:99999999999", "impossible"),
    ] {
        assert_eq!(draft_of(game, 4, cage)["faults"][0]["key"], fault, "{cage}");
    }
    assert_eq!(draft_of("calcudoku", 4, "0,1,4:+:4")["faults"], json!([]));
    let large = "0,1,2,3,9,10,11,12";
    assert_eq!(draft_of("calcudoku", 9, &format!("{large}:+:40"))["faults"], json!([]));
    assert_eq!(draft_of("calcudoku", 9, &format!("{large}:×:11"))["faults"][0]["key"], "impossible");
    for cages in ["0,1::3 1,2::3", "16::3", "::3", "0", "0::x"] {
        assert_eq!(draft_of("killer", 4, cages), json!({"error": "malformed"}), "{cages}");
    }
    assert_eq!(draft_of("killer", 5, ""), json!({"error": "malformed"}));
}

fn cells_of(clues: &Value) -> Vec<&Value> {
    clues.as_array().unwrap().iter().map(|clue| &clue["cells"]).collect()
}

#[test]
fn several_solutions_give_two() {
    let solutions = &ask(diagnose, KILLER)["solutions"];
    assert_eq!(solutions.as_array().unwrap().len(), 2);
    assert_ne!(solutions[0], solutions[1]);
}

#[test]
fn a_contradiction_that_is_no_repeat_points_to_its_givens_alone() {
    // The first row's last cell can only be 4, which its column has. The 3 below has no part in that.
    let answer = ask(diagnose, "sudoku 123.........3..4");
    assert_eq!(json!(cells_of(&answer["suspects"])), json!([[0], [1], [2], [15]]));
    // Two such faults, so that no one change is enough.
    let two = format!("12345678.{0}........9{0}{0}9........{0}{0}.87654321", ".".repeat(9));
    let answer = ask(diagnose, &format!("sudoku {two}"));
    assert!(cells_of(&answer["conflict"]).len() <= 9, "{answer}");
}

#[test]
fn a_mistyped_clue_is_among_the_suspects() {
    let answer = ask(diagnose, "calcudoku 3:ad_6,s1a3u6m9");
    assert_eq!(json!(cells_of(&answer["suspects"])), json!([[6, 7, 8]]));
    let answer = ask(diagnose, &KILLER.replace("p,", "1b1l,"));
    assert_eq!(json!(cells_of(&answer["conflict"])), json!([[0], [3]]));
}

/// Whatever the two sums that were changed, a set of cages that cannot all hold has one of them.
#[test]
fn a_killers_wrong_sums_are_narrowed_down() {
    let sound = crate::engine::Game::named("killer").unwrap().parse(NEWSPAPER_KILLER).unwrap();
    let middling = (0..sound.cages.len()).filter(|&index| (9..=14).contains(&sound.cages[index].target));
    let middling = Vec::from_iter(middling.filter(|&index| sound.cages[index].cells.len() > 1));
    for pair in middling.windows(2).take(4) {
        let mut puzzle = sound.clone();
        let mut has_one_of = |changed: &[usize], by: i32, key: &str| {
            let cage = &mut puzzle.cages[changed[changed.len() - 1]];
            cage.target = cage.target.strict_add_signed(by);
            let answer = ask(diagnose, &format!("killer {}", puzzle.text()));
            let found = cells_of(&answer[key]);
            let start = |&index: &usize| sound.cages[index].cells.first().unwrap().index();
            assert!(
                found.iter().any(|cells| changed.iter().any(|index| cells[0] == start(index))),
                "{answer}"
            );
            assert!(2 * found.len() < sound.cages.len(), "{answer}");
        };
        has_one_of(&pair[..1], 2, "suspects");
        has_one_of(pair, -2, "conflict");
    }
}
