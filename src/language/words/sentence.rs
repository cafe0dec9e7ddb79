//! A step in words. `client/hints/sentence.js` does the same in the page, and a
//! test holds the two to the same text.

use super::Words;
use super::template::{PLAIN, Span, Value, fill};
use crate::engine::{
    Cell, Cells, Digits, Fact, Facts, HouseKind, Houses, Inference, Operation, Phrase, Position, Puzzle,
    Role, Step,
};
use crate::language::Conjunction::{self, And, Or};

impl Words {
    pub fn sentence(&self, step: &Step, position: &Position) -> Vec<Span> {
        let facts = Facts::of(step, position);
        let template = &self.rung(position.puzzle.game, step.rung).sentences[facts.sentence];
        fill(template, &self.strings.language, |name| {
            let (declaration, fact) =
                facts.values.iter().find(|(declaration, _)| declaration.name == name)?;
            Some(tinted(self.fact(fact, position.puzzle), declaration.role))
        })
    }

    /// One line of a step's argument.
    pub fn line(&self, line: &Inference, puzzle: &Puzzle) -> Vec<Span> {
        let loss = |(number, lost): &(usize, Fact)| {
            let key = if matches!(lost, Fact::Strikes(_)) { "removes" } else { "rules_out" };
            let values = [("line", number.to_string().into()), ("lost", self.fact(lost, puzzle))];
            self.strings.say("argument", key, &values)
        };
        fill(self.strings.get("argument", line.key), &self.strings.language, |name| {
            if name == "losses" {
                return Some(self.strings.list(line.losses.iter().map(loss), And));
            }
            let (_, role, fact) = line.facts.iter().find(|(known, ..)| *known == name)?;
            Some(tinted(self.fact(fact, puzzle), *role))
        })
    }

    fn fact(&self, fact: &Fact, puzzle: &Puzzle) -> Value {
        match fact {
            Fact::Cells(cells) => self.cells(*cells, And),
            Fact::AnyCell(cells) => self.cells(*cells, Or),
            Fact::Digits(digits) => self.digits(*digits, And),
            Fact::Choice(digits) => self.digits(*digits, Or),
            Fact::Houses(houses) => {
                let (numbered, names) = puzzle.name_houses(*houses);
                self.houses(numbered, names.iter().map(|name| self.phrase("rules", name, puzzle)).collect())
            }
            Fact::Number(number) => number.to_string().into(),
            Fact::Parity { is_odd } => self.term(if *is_odd { "odd" } else { "even" }, &[]).into(),
            Fact::Cage(number) => {
                let cage = puzzle.cages[*number];
                let cell = cage.cells.first().map(|cell| self.cell(cell)).unwrap_or_default();
                self.term("cage", &[("clue", cage.clue().into()), ("cell", cell.into())]).into()
            }
            Fact::Ways { operations, listed, more } => {
                let others = (*more > 0)
                    .then(|| self.term("more_ways", &[("count", self.strings.amount(*more as u64))]));
                let operation = |index| operations.get(index).or(operations.first()).copied();
                let ways =
                    listed.iter().enumerate().map(|(index, values)| written_out(operation(index), values));
                self.strings.list(ways.chain(others), Or)
            }
            Fact::Shares { operation, amounts } => {
                let terms = amounts.iter().map(|choices| {
                    let text = self.strings.list(choices.iter().map(u64::to_string), Or).text;
                    if choices.len() > 1 && amounts.len() > 1 { format!("({text})") } else { text }
                });
                let text = terms.collect::<Vec<_>>().join(&format!(" {} ", operation.symbol()));
                Value::counted(text, amounts.len() as u64)
            }
            Fact::Calculation { operation, terms, total } => calculation(*operation, terms, *total).into(),
            Fact::Phrases(phrases) => self.phrases("terms", phrases, puzzle),
            Fact::Rule(phrases) => self.phrases("rules", phrases, puzzle),
            Fact::Strikes(groups) => {
                let group = |&(digits, cells)| {
                    self.term(
                        "strike",
                        &[("digits", self.digits(digits, And)), ("cells", self.cells(cells, And))],
                    )
                };
                let texts: Vec<String> = groups.iter().map(group).collect();
                let count: usize = groups.iter().map(|(digits, cells)| digits.len() * cells.len()).sum();
                Value::counted(texts.join(self.strings.get("terms", "between_strikes")), count as u64)
            }
        }
    }

    fn phrases(&self, section: &str, phrases: &[Phrase], puzzle: &Puzzle) -> Value {
        let texts: Vec<String> = phrases.iter().map(|phrase| self.phrase(section, phrase, puzzle)).collect();
        Value::counted(texts.join(" "), texts.len() as u64)
    }

    pub fn phrase(&self, section: &str, Phrase { key, values }: &Phrase, puzzle: &Puzzle) -> String {
        let values = values.iter().map(|(name, fact)| (*name, self.fact(fact, puzzle)));
        self.strings.say(section, key, &Vec::from_iter(values))
    }

    fn term(&self, key: &str, values: &[(&str, Value)]) -> String {
        self.strings.say("terms", key, values)
    }

    fn cell(&self, cell: Cell) -> String {
        let [row, column] = [cell.row(), cell.column()].map(|place| (place + 1).to_string().into());
        self.term("cell", &[("row", row), ("column", column)])
    }

    fn cells(&self, cells: Cells, conjunction: Conjunction) -> Value {
        self.strings.list(cells.iter().map(|cell| self.cell(cell)), conjunction)
    }

    fn digits(&self, digits: Digits, conjunction: Conjunction) -> Value {
        self.strings.list(digits.iter().map(|digit| digit.to_char().into()), conjunction)
    }

    /// "boxes 1 and 2 and row 3", and then the houses that have `names`.
    pub(super) fn houses(&self, houses: Houses, names: Vec<String>) -> Value {
        let of_kind = |kind: HouseKind| {
            let (singular, plural) = match kind {
                HouseKind::Box => ("box", "boxes"),
                HouseKind::Row => ("row", "rows"),
                HouseKind::Column => ("column", "columns"),
            };
            let own = houses & kind.first(9);
            let numbers = self.strings.list(own.iter().map(|house| (house.number() + 1).to_string()), And);
            let key = if own.len() == 1 { singular } else { plural };
            (!own.is_empty()).then(|| self.term(key, &[("number", numbers)]))
        };
        let count = houses.len() + names.len();
        let kinds = self.strings.list(HouseKind::ALL.into_iter().filter_map(of_kind).chain(names), And);
        Value::counted(kinds.text, count as u64)
    }
}

fn tinted(value: Value, role: Option<Role>) -> Value {
    Value { tint: role.map_or(PLAIN, Role::tint), ..value }
}

/// "12 + (17 − 5) + 9 = 33".
fn calculation(operation: Operation, terms: &[Vec<u64>], total: u64) -> String {
    let inverse = if operation == Operation::Multiply { Operation::Divide } else { Operation::Subtract };
    let joined = |texts: Vec<String>, by: Operation| texts.join(&format!(" {} ", by.symbol()));
    let term = |numbers: &Vec<u64>| {
        let text = joined(numbers.iter().map(u64::to_string).collect(), inverse);
        if numbers.len() > 1 { format!("({text})") } else { text }
    };
    format!("{} = {total}", joined(terms.iter().map(term).collect(), operation))
}

fn written_out(operation: Option<Operation>, values: &[u32]) -> String {
    let values: Vec<String> = values.iter().map(u32::to_string).collect();
    match operation {
        Some(operation) => values.join(operation.symbol()),
        None => format!("({})", values.join(", ")),
    }
}
