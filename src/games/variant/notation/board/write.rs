//! From a puzzle to a board that f-puzzles and SudokuPad can draw.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::{Value as Json, json};

use super::{DIRECTIONS, is_in_grid, negative_entry, numerals, usual_box};
use crate::engine::{Cell, Cells, Marking};
use crate::games::variant::Design;
use crate::games::variant::form::{Form, Offset, Value, listed_digits, moved, offset};
use crate::games::variant::rules::Rule;
use crate::notation::About;

/// Both programs draw these. Any other line shows only if the board has it as a drawing too.
const DRAWN_LINES: [&str; 3] = ["thermometer", "palindrome", "betweenline"];
/// As setters usually have them.
const LINE_COLOURS: [(&str, &str); 3] =
    [("renban", "#F067F0"), ("whispers", "#67F067"), ("regionsumline", "#2ECBFF")];
const OTHER_LINE_COLOUR: &str = "#FFCC80";

pub fn write(design: &Design, about: &About) -> String {
    let size = design.size;
    let row = |row| Vec::from_iter((0..size).map(|column| cell_fields(Cell::new(row, column), design)));
    let mut board = json!({ "size": size });
    board["grid"] = (0..size).map(row).collect();
    for (key, text) in about.texts() {
        board[key] = text.into();
    }
    if let Some(solution) = about.solution {
        board["solution"] = solution.entries().map(|(_, digit)| digit.value()).collect();
    }
    for marking in &design.markings {
        add_marking(marking, size, &mut board);
    }
    board.to_string()
}

fn cell_fields(cell: Cell, design: &Design) -> Json {
    let mut fields = json!({});
    if let Some(digit) = design.givens[cell] {
        fields["value"] = digit.value().into();
        fields["given"] = true.into();
    }
    let region = design.regions.iter().position(|region: &Cells| region.contains(cell));
    if let Some(region) = region.filter(|&region| region != usual_box(cell, design.size)) {
        fields["region"] = region.into();
    }
    fields
}

fn add_marking(marking: &Marking, size: usize, board: &mut Json) {
    let rule = Rule::of(marking);
    if let Some(name) = negative_entry(rule) {
        return push(&mut board[rule.key], name.into());
    } else if rule.form == Form::Whole {
        return board[rule.key] = true.into();
    } else if is_in_grid(rule) {
        let fields = &mut board["grid"][marking.cells[0].row()][marking.cells[0].column()];
        if fields.get(rule.key).is_none() {
            // SudokuPad shows them only as a player's notes.
            return [rule.key, "centerPencilMarks"].into_iter().for_each(|key| fields[key] = digits(marking));
        }
    } else if rule.form == Form::Line && !DRAWN_LINES.contains(&rule.key) {
        push(&mut board["line"], drawing(rule, marking));
    }
    push(&mut board[rule.key], entry(rule, marking, size));
}

fn push(list: &mut Json, item: Json) {
    match list {
        Json::Array(items) => items.push(item),
        _ => *list = [item].into(),
    }
}

fn entry(rule: &Rule, marking: &Marking, size: usize) -> Json {
    let Marking { cells, others, .. } = marking;
    let mut entry = json!({});
    match rule.form {
        Form::Whole => {}
        Form::Cell => entry["cell"] = name(cells[0], (0, 0)),
        Form::Neighbours | Form::Group | Form::Corner => entry["cells"] = names(cells),
        Form::Line => entry["lines"] = [names(cells)].into(),
        Form::Arrow => (entry["cells"], entry["lines"]) = (names(cells), [names(others)].into()),
        Form::Twins => (entry["cells"], entry["cloneCells"]) = (names(cells), names(others)),
        Form::Diagonal => {
            let (direction, step) = direction(cells, size);
            (entry["cell"], entry["cells"]) = (name(cells[0], step), names(cells));
            entry["direction"] = direction.into();
        }
        Form::FullLine => entry["cell"] = name(cells[0], offset(cells[0], cells[1])),
    }
    if let Value::Digits(_) = rule.value {
        entry["values"] = digits(marking);
    } else if let Some(value) = marking.value.filter(|_| marking.value != rule.value.usual(size)) {
        let numeral = numerals(rule).iter().find(|&&(_, number)| number == value);
        entry["value"] = numeral.map_or_else(|| value.to_string(), |&(letter, _)| letter.into()).into();
    }
    entry
}

/// A diagonal of one cell crosses a corner of the grid.
fn direction(cells: &[Cell], size: usize) -> (&'static str, Offset) {
    let fits = |&(_, (down, right)): &(&str, Offset)| {
        moved(cells[0], (-down, -right), size).is_none()
            && moved(cells[0], (down, right), size) == cells.get(1).copied()
    };
    DIRECTIONS.into_iter().find(fits).unwrap_or(DIRECTIONS[0])
}

/// With `isNewConstraint`, a program that knows the rule does not draw it twice.
fn drawing(rule: &Rule, marking: &Marking) -> Json {
    let colour =
        LINE_COLOURS.iter().find(|(key, _)| *key == rule.key).map_or(OTHER_LINE_COLOUR, |each| each.1);
    let mut line = json!({ "outlineC": colour, "width": 0.35, "isNewConstraint": true });
    line["lines"] = [names(&marking.cells)].into();
    line
}

fn digits(marking: &Marking) -> Json {
    listed_digits(marking).iter().map(|digit| digit.value()).collect()
}

fn names(cells: &[Cell]) -> Json {
    cells.iter().map(|&cell| name(cell, (0, 0))).collect()
}

/// That of the place from which `step` leads to the cell.
fn name(cell: Cell, (down, right): Offset) -> Json {
    let number = |index: usize, step: i32| (index as i32 + 1 - step).to_string();
    ["R", &number(cell.row(), down), "C", &number(cell.column(), right)].concat().into()
}
