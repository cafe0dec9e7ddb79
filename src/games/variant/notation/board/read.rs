//! From a board to a puzzle. What says nothing is passed over, and what is not understood is refused.

use alloc::vec;
use alloc::vec::Vec;

use serde_json::Value as Json;

use super::values::{self, cell_at, digit, is_empty, items, number};
use super::{DIRECTIONS, NEGATIVE, is_in_grid, negative_entry, numerals, usual_box};
use crate::engine::{Cell, Cells, Digit, Grid, Marking};
use crate::games::variant::form::{Form, Offset, Value};
use crate::games::variant::notation::plainest;
use crate::games::variant::rules::{RULES, Rule};
use crate::games::variant::{Design, SIZES};
use crate::notation::{About, Document, Fault, Name, Progress};

/// Besides the rules' keys, a board may have its own, its drawing, and a solver's settings.
const BOARD_KEYS: &str = "size grid title author ruleset solution line circle rectangle text cage \
    highlightConflicts disabledlogic truecandidatesoptions";
/// A cell may have its colours, and the player's notes.
const CELL_KEYS: &str =
    "value given region c cArray highlight centerPencilMarks cornerPencilMarks candidates";
/// A marking may say how it is drawn.
const MARKING_KEYS: &str = "cell cells cloneCells lines direction value values \
    baseC fontC outlineC width height size angle fromConstraint isNewConstraint";

pub fn read(json: &str) -> Result<Document, Fault> {
    document(&serde_json::from_str(json).map_err(|_| Fault::BoardJson)?)
}

pub fn document(board: &Json) -> Result<Document, Fault> {
    let size = number(&board["size"]).ok_or(Fault::BoardField("size"))? as usize;
    if !SIZES.contains(&size) {
        return Err(Fault::RulesSize(size));
    }
    check_keys(board, BOARD_KEYS, |_| true)?;
    check_negatives(&board[NEGATIVE])?;
    let cells = cells_of(&board["grid"], size).ok_or(Fault::BoardField("grid"))?;
    let mut design = Design { regions: regions(&cells, size)?, ..Design::blank(size) };
    let mut digits = Grid::EMPTY;
    for &(cell, fields) in &cells {
        digits[cell] = read_cell(cell, fields, &mut design)?;
    }
    for rule in RULES {
        design.markings.extend(Reader { rule, size }.markings(&board[rule.key])?);
    }
    let text = |key: &str| board[key].as_str().unwrap_or_default();
    let about = About::new(text("title"), text("author"), text("ruleset"));
    Ok(Document {
        progress: (digits != design.givens).then(|| Progress { digits, struck: Vec::new() }),
        about: About { solution: solution(&board["solution"], size), ..about },
        puzzle: plainest::puzzle_of(design)?,
    })
}

/// Fails for a key that says something, unless it is listed or is that of a rule which belongs here.
fn check_keys(object: &Json, listed: &str, belongs: fn(&Rule) -> bool) -> Result<(), Fault> {
    let is_known = |key: &str| {
        listed.split(' ').any(|known| known == key)
            || RULES.iter().any(|rule| rule.key == key && belongs(rule))
    };
    values::keys(object)
        .find(|key| !is_known(key))
        .map_or(Ok(()), |key| Err(Fault::UnknownRule(Name::of(key))))
}

fn check_negatives(list: &Json) -> Result<(), Fault> {
    for entry in items(list).ok_or(Fault::BoardField(NEGATIVE))? {
        let name = entry.as_str().ok_or(Fault::BoardField(NEGATIVE))?;
        if RULES.iter().all(|rule| negative_entry(rule) != Some(name)) {
            return Err(Fault::UnknownRule(Name::of(&[NEGATIVE, ": ", name].concat())));
        }
    }
    Ok(())
}

fn cells_of(grid: &Json, size: usize) -> Option<Vec<(Cell, &Json)>> {
    let is_full = |list: &Json| list.as_array().is_some_and(|items| items.len() == size);
    let with_fields = |cell: Cell| {
        let row = &grid[cell.row()];
        let fields = &row[cell.column()];
        (is_full(grid) && is_full(row) && (fields.is_object() || fields.is_null())).then_some((cell, fields))
    };
    Cells::square(size).iter().map(with_fields).collect()
}

/// `null` takes a cell out of every region. If that is all of them, there are only rows and columns. If it is
/// one region's worth, they have each digit once even so. Any others stay in their usual boxes.
fn regions(cells: &[(Cell, &Json)], size: usize) -> Result<Vec<Cells>, Fault> {
    let is_loose = |fields: &Json| fields.get("region").is_some_and(Json::is_null);
    let loose_count = cells.iter().filter(|(_, fields)| is_loose(fields)).count();
    let mut regions: Vec<(Option<u32>, Cells)> = Vec::new();
    for &(cell, fields) in cells {
        let name = match &fields["region"] {
            _ if loose_count == cells.len() => Some(cell.row() as u32),
            _ if loose_count == size && is_loose(fields) => None,
            region if is_empty(region) => Some(usual_box(cell, size) as u32),
            region => Some(number(region).ok_or(Fault::BoardField("region"))?),
        };
        match regions.iter_mut().find(|(known, _)| *known == name) {
            Some((_, region)) => *region |= Cells::of(cell),
            None => regions.push((name, Cells::of(cell))),
        }
    }
    Ok(regions.into_iter().map(|(_, region)| region).collect())
}

/// Returns its digit, whether that is a given or a move.
fn read_cell(cell: Cell, fields: &Json, design: &mut Design) -> Result<Option<Digit>, Fault> {
    check_keys(fields, CELL_KEYS, is_in_grid)?;
    for rule in RULES.iter().filter(|rule| is_in_grid(rule) && !is_empty(&fields[rule.key])) {
        let reader = Reader { rule, size: design.size };
        let marking = Marking { cells: vec![cell], ..rule.blank_marking() };
        design.markings.push(reader.with_value(marking, &fields[rule.key])?);
    }
    let value = &fields["value"];
    if is_empty(value) || number(value) == Some(0) {
        return Ok(None);
    }
    let digit =
        digit(value, design.size).ok_or(Fault::Marking { cause: "rule_value", rule: "grid", cell })?;
    if values::switch(&fields["given"]).ok_or(Fault::BoardField("given"))? {
        design.givens[cell] = Some(digit);
    }
    Ok(Some(digit))
}

/// None unless it has a digit for every cell.
fn solution(value: &Json, size: usize) -> Option<Grid> {
    let digits: Vec<Digit> = match value {
        Json::String(text) => text.chars().filter_map(Digit::from_char).collect(),
        _ => value.as_array()?.iter().filter_map(|value| digit(value, size)).collect(),
    };
    (digits.len() == size * size).then(|| Cells::square(size).iter().zip(digits).collect())
}

/// A marking's `cells` and `others`.
type Places = (Vec<Cell>, Vec<Cell>);

/// Reads what a board has under one rule's key.
struct Reader<'a> {
    rule: &'a Rule,
    size: usize,
}

impl Reader<'_> {
    fn malformed(&self) -> Fault {
        Fault::BoardField(self.rule.key)
    }

    fn items<'j>(&self, list: &'j Json) -> Result<Vec<&'j Json>, Fault> {
        items(list).ok_or(self.malformed())
    }

    fn markings(&self, value: &Json) -> Result<Vec<Marking>, Fault> {
        if self.rule.form == Form::Whole {
            let is_on = match negative_entry(self.rule) {
                Some(name) => self.items(value)?.iter().any(|entry| entry.as_str() == Some(name)),
                None => values::switch(value).ok_or(self.malformed())?,
            };
            return Ok(is_on.then(|| self.rule.blank_marking()).into_iter().collect());
        }
        let mut markings = Vec::new();
        for entry in self.items(value)? {
            check_keys(entry, MARKING_KEYS, |_| false)?;
            let value = &entry[if is_empty(&entry["values"]) { "value" } else { "values" }];
            for (cells, others) in self.places(entry)? {
                let marking =
                    self.with_value(Marking { cells, others, ..self.rule.blank_marking() }, value)?;
                markings.extend(self.says_something(&marking).then_some(marking));
            }
        }
        Ok(markings)
    }

    /// Those of each marking that an entry has.
    fn places(&self, entry: &Json) -> Result<Vec<Places>, Fault> {
        // An entry that has its cells under some other key must not pass for an empty one.
        let field = |key: &str| entry.get(key).ok_or(self.malformed());
        let lines = |list| -> Result<Vec<_>, Fault> {
            self.items(list)?.into_iter().map(|line| self.cells(line)).collect()
        };
        let alone = |cells| (cells, Vec::new());
        Ok(match self.rule.form {
            Form::Whole => Vec::new(),
            Form::Cell => vec![alone(vec![self.cell(field("cell")?)?])],
            Form::Neighbours | Form::Group | Form::Corner => vec![alone(self.cells(field("cells")?)?)],
            Form::Twins => vec![(self.cells(field("cells")?)?, self.cells(field("cloneCells")?)?)],
            Form::Line => lines(field("lines")?)?.into_iter().map(alone).collect(),
            Form::Arrow => {
                let circle = self.cells(field("cells")?)?;
                lines(&entry["lines"])?.into_iter().map(|line| (circle.clone(), line)).collect()
            }
            Form::Diagonal if !is_empty(&entry["cells"]) => vec![alone(self.cells(&entry["cells"])?)],
            Form::Diagonal => {
                let named = DIRECTIONS.iter().find(|(name, _)| entry["direction"].as_str() == Some(*name));
                vec![alone(self.seen_from(field("cell")?, &[named.ok_or(self.malformed())?.1])?)]
            }
            Form::FullLine => {
                vec![alone(self.seen_from(field("cell")?, &[(1, 0), (0, 1), (-1, 0), (0, -1)])?)]
            }
        })
    }

    fn cell(&self, name: &Json) -> Result<Cell, Fault> {
        cell_at(values::place(name).ok_or(self.malformed())?, self.size).ok_or(Fault::OffGrid(self.rule.key))
    }

    fn cells(&self, list: &Json) -> Result<Vec<Cell>, Fault> {
        self.items(list)?.into_iter().map(|name| self.cell(name)).collect()
    }

    /// The cells in line with a clue that is outside the grid, by the one of `steps` that leads in.
    fn seen_from(&self, clue: &Json, steps: &[Offset]) -> Result<Vec<Cell>, Fault> {
        let (row, column) = values::place(clue).ok_or(self.malformed())?;
        let along = |&(down, right): &Offset| -> Vec<Cell> {
            (1..).map_while(|far| cell_at((row + far * down, column + far * right), self.size)).collect()
        };
        let is_outside = cell_at((row, column), self.size).is_none();
        steps.iter().map(along).find(|cells| is_outside && !cells.is_empty()).ok_or(self.malformed())
    }

    fn with_value(&self, marking: Marking, value: &Json) -> Result<Marking, Fault> {
        if is_empty(value) {
            return Ok(marking);
        }
        let cell = marking.cells.first().copied().ok_or(self.malformed())?;
        let fault = Fault::Marking { cause: "rule_value", rule: self.rule.key, cell };
        Ok(Marking { value: Some(self.value(value).ok_or(fault)?), ..marking })
    }

    fn value(&self, value: &Json) -> Option<u32> {
        if let Value::Digits(_) = self.rule.value {
            let add =
                |figures: u32, item| figures.checked_mul(10)?.checked_add(digit(item, self.size)?.value());
            return items(value)?.into_iter().try_fold(0, add);
        }
        let text = value.as_str().unwrap_or_default().trim();
        let numeral = numerals(self.rule).iter().find(|(letter, _)| text.eq_ignore_ascii_case(letter));
        numeral.map(|&(_, number)| number).or_else(|| number(value))
    }

    /// Editors save what a setter began and left, such as a line of one cell, or a clue with no number.
    fn says_something(&self, marking: &Marking) -> bool {
        let has_several = |cells: &[Cell]| cells.iter().any(|&cell| cell != cells[0]);
        let has_cells = match self.rule.form {
            Form::Line | Form::Neighbours => has_several(&marking.cells),
            Form::Arrow => has_several(&marking.others),
            Form::Group => has_several(&marking.cells) || marking.value.is_some(),
            _ => !marking.all_cells().is_empty(),
        };
        let value = &self.rule.value;
        has_cells && (marking.value.or(value.usual(self.size)).is_some() || value.allows(marking, self.size))
    }
}
