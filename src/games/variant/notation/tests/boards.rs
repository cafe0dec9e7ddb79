use serde_json::{Value, json};

use super::{BLANK, THERMO, assert_reads, assert_refuses, board, thermo_board};
use crate::engine::{Cell, Digit, Solutions};
use crate::games::read;
use crate::notation::{Fault, Name};

const CORNER: Cell = Cell::new(0, 0);

#[track_caller]
fn assert_rules(more: Value, rules: &str) {
    assert_reads(&board(more).to_string(), &[(1, &format!("{BLANK}{rules}"))]);
}

#[test]
fn each_form_of_marking_is_read() {
    assert_rules(json!({ "diagonal+": true, "negative": ["xv"] }), "_rising_noxv");
    assert_rules(json!({ "odd": [{ "cell": "r2c3" }] }), "_odd:23");
    assert_rules(json!({ "xv": [{ "cells": ["R1C2", "R1C1"], "value": "V" }] }), "_xv:11-12=5");
    assert_rules(json!({ "ratio": [{ "cells": ["R1C1", "R2C1"], "value": 3.0 }] }), "_black:11-21=3");
    assert_rules(
        json!({ "arrow": [{ "cells": ["R1C1"], "lines": [["R1C1", "R2C2"], ["R1C1"]] }] }),
        "_arrow:11:11-22",
    );
    assert_rules(json!({ "clone": [{ "cells": ["R1C1"], "cloneCells": ["R3C4"] }] }), "_clone:11:34");
    assert_rules(json!({ "sandwichsum": [{ "cell": "R2C5", "value": "0" }] }), "_sandwich:24-23-22-21=0");
    let clue = json!([{ "cell": "R0C3", "direction": "DL", "value": " 5" }]);
    assert_rules(json!({ "littlekillersum": clue }), "_littlekiller:12-21=5");
    let circle = json!([{ "cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [3, "1"] }]);
    assert_rules(json!({ "quadruple": circle }), "_quadruple:11-12-21-22=13");
}

#[test]
fn what_says_nothing_leaves_a_plain_sudoku() {
    let mut idle = board(json!({
        "antiking": false, "negative": [], "fogofwar": [], "arrow": null, "title": null,
        "thermometer": [{ "lines": [["R1C1"]] }, {}],
        "sandwichsum": [{ "cell": "R0C1" }],
        "xv": [{ "cells": ["R1C1", "R1C2"], "value": "" }],
        "killercage": [{ "cells": ["R1C1"] }],
        "line": [{ "lines": [["R0C0", "R9C9"]] }],
    }));
    idle["grid"][0] =
        json!([{ "value": "3", "given": true, "region": null }, { "value": 0, "c": "#FF0" }, null, {}]);
    assert_reads(&idle.to_string(), &[(1, "3...............")]);
}

#[test]
fn cages_that_cover_the_grid_are_a_killer() {
    let row = |row: &u32| json!({ "cells": Vec::from_iter((1..=4).map(|column| format!("R{row}C{column}"))), "value": "10" });
    let game = |rows: &[u32]| {
        let cages = Vec::from_iter(rows.iter().map(row));
        read(&board(json!({ "killercage": cages })).to_string()).unwrap()[0].puzzle.game.id()
    };
    assert_eq!([game(&[4, 3, 2, 1]), game(&[1, 2, 3])], ["killer", "variant"]);
}

#[test]
fn cells_that_are_all_out_of_their_regions_have_only_rows_and_columns() {
    assert_rules(json!({ "grid": vec![vec![json!({ "region": null }); 4]; 4] }), "_regions:1111222233334444");
}

#[test]
fn a_value_that_is_not_given_is_a_move() {
    let mut played = thermo_board();
    played["grid"][0][0] = json!({ "value": 1 });
    let found = read(&played.to_string()).unwrap().remove(0);
    assert_eq!(found.puzzle.text(), THERMO);
    assert_eq!(found.progress.unwrap().digits[CORNER], Digit::new(1));
}

#[test]
fn no_rule_is_dropped() {
    let value_of = |rule| Fault::Marking { cause: "rule_value", rule, cell: CORNER };
    let unknown = |name| Fault::UnknownRule(Name::of(name));
    let pair = ["R1C1", "R1C2"];
    for (more, fault) in [
        (json!({ "entropicline": [{ "lines": [pair] }] }), unknown("entropicline")),
        (json!({ "\u{1b}[2Jfog": true }), unknown("[2Jfog")),
        (json!({ "negative": ["ratio", "difference"] }), unknown("negative: difference")),
        (json!({ "killercage": [{ "cells": pair, "product": 6 }] }), unknown("product")),
        (json!({ "killercage": [{ "cells": pair, "value": "X" }] }), value_of("killercage")),
        (json!({ "killercage": [{ "cells": pair, "value": "<6" }] }), value_of("killercage")),
        (json!({ "quadruple": [{ "cells": pair, "values": [12] }] }), value_of("quadruple")),
        (json!({ "renban": [{ "cells": pair }] }), Fault::BoardField("renban")),
        (json!({ "renban": true }), Fault::BoardField("renban")),
        (json!({ "renban": [{ "lines": [["R1C4", "R1C5"]] }] }), Fault::OffGrid("renban")),
        (json!({ "sandwichsum": [{ "cell": "R0C0", "value": 2 }] }), Fault::BoardField("sandwichsum")),
        (json!({ "size": 16 }), Fault::RulesSize(16)),
        (json!({ "size": 6 }), Fault::BoardField("grid")),
    ] {
        assert_refuses(&board(more).to_string(), 1, fault);
    }
    let mut uneven = board(json!({}));
    uneven["grid"][0][1] = json!({ "region": 1 });
    assert_refuses(&uneven.to_string(), 1, Fault::RegionSize { cell: CORNER, count: 3, size: 4 });
}

#[test]
fn boards_are_found_however_they_are_laid_out() {
    let mut worded = thermo_board();
    worded["ruleset"] = "“Thermos” rise… {see} https://sudokupad.app/abc \"#1\"".into();
    let pretty = serde_json::to_string_pretty(&worded).unwrap();
    let text =
        format!("\u{feff}Thermo Sudoku\n{pretty}\n# {worded}\n{{\"a\": [{worded}]}}\n1..4.4..2..3.3..");
    let below = pretty.lines().count();
    for ending in ["\n", "\r\n", "\r"] {
        assert_reads(
            &text.replace('\n', ending),
            &[(2, THERMO), (below + 3, THERMO), (below + 4, "1..4.4..2..3.3..")],
        );
    }
    assert_eq!(read(&text).unwrap()[0].about.as_ref().unwrap().ruleset, worded["ruleset"]);
}

#[test]
fn json_that_is_damaged_deep_or_long_is_refused() {
    let text = thermo_board().to_string();
    let with = |more: String| format!("\n{},\n\"text\":{more}}}", &text[..text.len() - 1]);
    assert_refuses(&text[..text.len() - 1], 1, Fault::BoardJson);
    assert_refuses(&json!({ "board": text }).to_string(), 1, Fault::BoardJson);
    assert_refuses(&with("oops".into()), 3, Fault::BoardJson);
    assert_refuses(&with("[".repeat(100_000)), 3, Fault::BoardJson);
    assert_refuses(&with(format!("\"{}\"", "é".repeat(500_000))), 2, Fault::BoardLength(500_000));
}

#[test]
fn a_boards_words_are_plain_and_bounded() {
    let words = json!({ "title": " A\u{1b}[1m\nB\u{202e}", "author": "x".repeat(999), "ruleset": "One.\r\n\tTwo.\u{7}" });
    let about = read(&board(words).to_string()).unwrap().remove(0).about.unwrap();
    assert_eq!([&*about.title, &*about.ruleset], ["A[1m B", "One.\n Two."]);
    assert_eq!(about.author, "x".repeat(199) + "…");
}

#[test]
fn a_solution_that_is_not_the_boards_own_casts_doubt() {
    let about =
        |solution: Value| read(&board(json!({ "solution": solution })).to_string()).unwrap().remove(0).about;
    let own = about("1234341221434321".into()).unwrap();
    let other = about(json!([2, 1, 3, 4, 3, 4, 2, 1, 1, 2, 4, 3, 4, 3, 1, "2"])).unwrap();
    let found = Solutions::One(own.solution.unwrap());
    assert_eq!([own.doubt(&found), other.doubt(&found)], [None, Some(Fault::OtherSolution)]);
    assert_eq!(own.doubt(&Solutions::Several), Some(Fault::UnreadRule));
    assert_eq!(about(json!(vec!["."; 16])).unwrap().doubt(&found), None);
}
