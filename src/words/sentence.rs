//! A step in words. `static/assets/js/play/sentence.js` does the same in the page, and a browser
//! test holds the two to the same text.

use serde::Serialize;

use super::{Words, fill};
use crate::engine::{Cells, Digits, Fact, Facts, HouseKind, Houses, Operation, Position, Puzzle, Step};
use crate::notation::cell_name;

/// Which tint a name has, in the sentence and on the board.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Plain,
    Pattern,
    Struck,
}

#[derive(Serialize)]
pub struct Span {
    pub role: Role,
    pub text: String,
}

impl Words {
    pub fn sentence(&self, step: &Step, position: &Position) -> Vec<Span> {
        let facts = Facts::of(step, position);
        let words = self.rung(position.puzzle.game, step.rung);
        let template = if facts.sentence == "sentence" { &words.sentence } else { &words.product_sentence };
        let value = |name: &str| {
            let (_, fact) = facts.values.iter().find(|(known, _)| *known == name)?;
            let role = match name {
                "cell" | "cells" | "digits" | "pivot" | "pincers" | "rival" => Role::Pattern,
                "targets" | "struck" | "any_struck" | "strikes" => Role::Struck,
                _ => Role::Plain,
            };
            Some(Span { role, text: self.fact(fact, position.puzzle) })
        };
        fill(template, |text| Span { role: Role::Plain, text: text.into() }, value)
    }

    fn fact(&self, fact: &Fact, puzzle: &Puzzle) -> String {
        match fact {
            Fact::Cells(cells) => self.cells(*cells),
            Fact::Digits(digits) => self.digits(*digits, "and"),
            Fact::Choice(digits) => self.digits(*digits, "or"),
            Fact::Houses(houses) => self.houses(*houses),
            Fact::Number(number) => number.to_string(),
            Fact::Parity { is_odd } => self.term(if *is_odd { "odd" } else { "even" }, &[]),
            Fact::Cage(number) => {
                let cage = puzzle.cages[*number];
                let clue = format!("{}{}", cage.target, cage.operation.symbol());
                self.term(
                    "cage",
                    &[("clue", clue), ("cell", cage.cells.first().map(cell_name).unwrap_or_default())],
                )
            }
            Fact::Ways { operation, listed, more } => {
                let others = (*more > 0).then(|| self.term("more_ways", &[("count", more.to_string())]));
                self.list(listed.iter().map(|values| way(*operation, values)).chain(others), "or")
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

    /// A step's houses are all of one kind.
    fn houses(&self, houses: Houses) -> String {
        let key = match (houses.first().map(|house| house.kind()), houses.len()) {
            (Some(HouseKind::Row), 1) => "row",
            (Some(HouseKind::Row), _) => "rows",
            (Some(HouseKind::Column), 1) => "column",
            (Some(HouseKind::Column), _) => "columns",
            _ => "box",
        };
        self.term(
            key,
            &[("number", self.list(houses.iter().map(|house| (house.number() + 1).to_string()), "and"))],
        )
    }
}

fn way(operation: Option<Operation>, values: &[u32]) -> String {
    let values: Vec<String> = values.iter().map(u32::to_string).collect();
    match operation {
        Some(operation) => values.join(&operation.symbol().to_string()),
        None => format!("({})", values.join(", ")),
    }
}
