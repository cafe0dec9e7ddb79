//! A step in words. `static/assets/js/play/sentence.js` does the same in the page, and a
//! test holds the two to the same text.

use serde::Serialize;

use super::{Words, fill};
use crate::engine::{
    Cells, Digits, Fact, Facts, HouseKind, Houses, Line, Operation, Position, Puzzle, Role, Step,
};
use crate::notation::cell_name;

#[derive(Serialize)]
pub struct Span {
    /// The tint that a name's cells have on the board, or `plain`.
    #[serde(rename = "role")]
    pub tint: &'static str,
    pub text: String,
}

const PLAIN: &str = "plain";

impl Words {
    pub fn sentence(&self, step: &Step, position: &Position) -> Vec<Span> {
        let facts = Facts::of(step, position);
        let template = &self.rung(position.puzzle.game, step.rung).sentences[facts.sentence];
        let value = |name: &str| {
            let (declaration, fact) =
                facts.values.iter().find(|(declaration, _)| declaration.name == name)?;
            Some(Span {
                tint: declaration.role.map_or(PLAIN, Role::tint),
                text: self.fact(fact, position.puzzle),
            })
        };
        fill(template, |text| Span { tint: PLAIN, text: text.into() }, value)
    }

    /// One line of a step's argument.
    pub fn line(&self, line: &Line, puzzle: &Puzzle) -> Vec<Span> {
        let loss = |(number, lost): &(usize, Fact)| {
            let key = if matches!(lost, Fact::Strikes(_)) { "removes" } else { "rules_out" };
            self.strings.say(
                "argument",
                key,
                &[("line", number.to_string()), ("lost", self.fact(lost, puzzle))],
            )
        };
        let value = |name: &str| {
            if name == "losses" {
                return Some(Span { tint: PLAIN, text: self.list(line.losses.iter().map(loss), "and") });
            }
            let (_, role, fact) = line.facts.iter().find(|(known, ..)| *known == name)?;
            Some(Span { tint: role.map_or(PLAIN, Role::tint), text: self.fact(fact, puzzle) })
        };
        fill(self.strings.get("argument", line.key), |text| Span { tint: PLAIN, text: text.into() }, value)
    }

    fn fact(&self, fact: &Fact, puzzle: &Puzzle) -> String {
        match fact {
            Fact::Cells(cells) => self.cells(*cells),
            Fact::AnyCell(cells) => self.list(cells.iter().map(cell_name), "or"),
            Fact::Digits(digits) => self.digits(*digits, "and"),
            Fact::Choice(digits) => self.digits(*digits, "or"),
            Fact::Houses(houses) => self.houses(*houses),
            Fact::Number(number) => number.to_string(),
            Fact::Parity { is_odd } => self.term(if *is_odd { "odd" } else { "even" }, &[]),
            Fact::Cage(number) => {
                let cage = puzzle.cages[*number];
                self.term(
                    "cage",
                    &[("clue", cage.clue()), ("cell", cage.cells.first().map(cell_name).unwrap_or_default())],
                )
            }
            Fact::Ways { operations, listed, more } => {
                let others = (*more > 0).then(|| self.term("more_ways", &[("count", more.to_string())]));
                let operation = |index| operations.get(index).or(operations.first()).copied();
                self.list(
                    listed
                        .iter()
                        .enumerate()
                        .map(|(index, values)| way(operation(index), values))
                        .chain(others),
                    "or",
                )
            }
            Fact::Shares { operation, amounts } => {
                let terms = amounts.iter().map(|choices| {
                    let text = self.list(choices.iter().map(u64::to_string), "or");
                    if choices.len() > 1 && amounts.len() > 1 { format!("({text})") } else { text }
                });
                terms.collect::<Vec<_>>().join(&format!(" {} ", operation.symbol()))
            }
            Fact::Strikes(groups) => {
                let group = |&(digits, cells)| {
                    self.term(
                        "strike",
                        &[("digits", self.digits(digits, "and")), ("cells", self.cells(cells))],
                    )
                };
                groups.iter().map(group).collect::<Vec<_>>().join("; ")
            }
        }
    }

    fn term(&self, key: &str, values: &[(&str, String)]) -> String {
        self.strings.say("terms", key, values)
    }

    /// "a, b and c".
    fn list(&self, items: impl Iterator<Item = String>, conjunction: &str) -> String {
        let mut items: Vec<String> = items.collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            self.term(conjunction, &[("others", items.join(", ")), ("last", last)])
        }
    }

    fn cells(&self, cells: Cells) -> String {
        self.list(cells.iter().map(cell_name), "and")
    }

    fn digits(&self, digits: Digits, conjunction: &str) -> String {
        self.list(digits.iter().map(|digit| digit.to_char().into()), conjunction)
    }

    /// "boxes 1 and 2 and row 3".
    pub(super) fn houses(&self, houses: Houses) -> String {
        let of_kind = |kind: HouseKind| {
            let (singular, plural) = match kind {
                HouseKind::Box => ("box", "boxes"),
                HouseKind::Row => ("row", "rows"),
                HouseKind::Column => ("column", "columns"),
            };
            let own = houses & kind.first(9);
            let numbers = self.list(own.iter().map(|house| (house.number() + 1).to_string()), "and");
            let key = if own.len() == 1 { singular } else { plural };
            (!own.is_empty()).then(|| self.term(key, &[("number", numbers)]))
        };
        self.list(HouseKind::ALL.into_iter().filter_map(of_kind), "and")
    }
}

fn way(operation: Option<Operation>, values: &[u32]) -> String {
    let values: Vec<String> = values.iter().map(u32::to_string).collect();
    match operation {
        Some(operation) => values.join(&operation.symbol().to_string()),
        None => format!("({})", values.join(", ")),
    }
}
