//! A puzzle is never read without a rule that its file gives it.

use super::sudoku::{rows, rows_of};
use super::{SUDOKU, assert_reads, assert_refuses};
use crate::notation::Fault;

fn ipuz(kind: &str, more: &str) -> String {
    let grid = rows(",").replace('.', "0").trim_end().replace('\n', "],[");
    format!("{{\n\"kind\": [\"http://ipuz.org/{kind}#1\"],\n{more}\n\"puzzle\": [[{grid}]]\n}}")
}

#[test]
fn a_kind_or_a_field_that_adds_a_rule_is_named() {
    assert_refuses(&ipuz("sudoku/diagonalsudoku", ""), 2, Fault::OtherRule("diagonal"));
    for (field, rule) in [
        (r#""zones": [{"cells": [[1, 1], [2, 2]]}],"#, "zone"),
        (r#""cages": ["#, "cage"),
        (r#""diagonal+": true,"#, "diagonal"),
        (r#""anti-knight": true,"#, "antiknight"),
        (r#""variant": "jigsaw","#, "jigsaw"),
        (r#""boxes": false,"#, "latinsquare"),
    ] {
        assert_refuses(&ipuz("sudoku", field), 3, Fault::OtherRule(rule));
    }
    let link = format!("https://example.org/sudokux.htm?bd={SUDOKU}");
    assert_refuses(&link, 1, Fault::OtherRule("diagonal"));
    assert_refuses(&format!("Jigsaw Sudoku 3\n{SUDOKU}"), 1, Fault::OtherRule("jigsaw"));
}

#[test]
fn a_rule_that_is_off_or_only_spoken_of_is_no_rule() {
    assert_reads(&ipuz("sudoku", r#""diagonal": false, "cages": [], "boxes": true,"#), &[(4, SUDOKU)]);
    for text in ["Symmetry: diagonal", "Next week we shall have a jigsaw Sudoku for you", "Six sudokus"] {
        assert_reads(&format!("{text}\n{SUDOKU}"), &[(2, SUDOKU)]);
    }
}

#[test]
fn a_jigsaws_regions_are_neither_dropped_nor_a_puzzle() {
    let regions: String = "123456789".chars().map(|region| region.to_string().repeat(9)).collect();
    let regions = ["111111112", "122222222", &regions[18..]].concat();
    assert_refuses(&format!("{SUDOKU} {regions}"), 1, Fault::Regions);
    assert_refuses(&format!("{SUDOKU}\n{}", rows_of(&regions, " ")), 2, Fault::Regions);
}
