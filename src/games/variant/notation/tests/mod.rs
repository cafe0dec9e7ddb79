//! Each form of a variant, in and out.

mod boards;
mod links;
mod round_trip;
mod texts;

use serde_json::{Value, json};

use crate::games::read;
use crate::notation::{Fault, ReadError};

const BLANK: &str = "variant:................";
const THERMO: &str = "variant:...2............_thermo:11-12-13,41-42";

/// An empty 4×4, with these keys too.
fn board(more: Value) -> Value {
    let mut board = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] });
    board.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    board
}

fn thermo_board() -> Value {
    let mut board =
        board(json!({ "thermometer": [{ "lines": [["R1C1", "R1C2", "R1C3"], ["R4C1", "R4C2"]] }] }));
    board["grid"][0][3] = json!({ "value": 2, "given": true });
    board
}

#[track_caller]
fn assert_reads(text: &str, expected: &[(usize, &str)]) {
    let found = read(text).unwrap_or_else(|error| panic!("{error:?} in {text}"));
    let found = Vec::from_iter(found.iter().map(|found| (found.line, found.puzzle.text())));
    assert_eq!(Vec::from_iter(found.iter().map(|(line, text)| (*line, &**text))), expected, "{text}");
}

#[track_caller]
fn assert_refuses(text: &str, line: usize, fault: Fault) {
    assert_eq!(read(text).err(), Some(ReadError { line: Some(line), fault }), "{text:.400}");
}
