//! Writes the engine's values as JSON. `client/types.js` describes the shapes.
//!
//! Cells are numbered in reading order from 0, and sets of digits are bits, with 1 lowest.

use alloc::vec::Vec;

use super::drawing;
use super::json::Json;
use crate::effort::Effort;
use crate::engine::{
    Blocking, Cell, Cells, Digit, Digits, Fact, Facts, Grid, Houses, Inference, Ladder, Link, Mark,
    Operation, Path, Phrase, Position, Puzzle, Role, Step,
};
use crate::shapes::links::Router;

pub struct Answer<'p> {
    pub puzzle: &'p Puzzle,
    pub json: &'p mut Json,
}

impl Answer<'_> {
    pub fn key(&mut self, key: &str) -> &mut Self {
        self.json.key(key);
        self
    }

    pub fn object(&mut self, write_fields: impl FnOnce(&mut Self)) {
        self.json.open(b'{');
        write_fields(self);
        self.json.close(b'}');
    }

    pub fn array(&mut self, write_items: impl FnOnce(&mut Self)) {
        self.json.open(b'[');
        write_items(self);
        self.json.close(b']');
    }

    pub fn steps(&mut self, write: impl FnOnce(&mut Self)) {
        self.key("steps").array(write);
    }

    pub fn cells(&mut self, cells: Cells) {
        let puzzle = self.puzzle;
        self.json.numbers(cells.iter().map(|cell| number_of(cell, puzzle)));
    }

    fn candidate(&mut self, (cell, digit): (Cell, Digit)) {
        self.json.numbers([number_of(cell, self.puzzle), digit.value() as usize]);
    }

    fn digits(&mut self, digits: Digits) {
        self.json.number(digits.bits().into());
    }

    fn houses(&mut self, houses: Houses) {
        let (numbered, names) = self.puzzle.name_houses(houses);
        self.json.numbers(numbered.iter().map(|house| house.index()));
        self.phrases(&names);
    }

    pub fn each_cell(&mut self, value: impl Fn(Cell) -> usize) {
        self.json.numbers(self.puzzle.cells().iter().map(value));
    }

    /// A digit, or 0, for each cell.
    pub fn grid(&mut self, grid: &Grid) {
        self.each_cell(|cell| grid[cell].map_or(0, Digit::value) as usize);
    }

    /// Of a puzzle that has this one solution.
    pub fn solution(&mut self, solution: &Grid) {
        self.json.key("solutions").number(1);
        self.json.key("solution").quoted(|text| {
            for cell in self.puzzle.cells() {
                text.push(solution[cell].map_or('.', Digit::to_char) as u8);
            }
        });
    }

    pub fn analysis(&mut self, solution: &Grid, path: &Path, ladder: &Ladder) {
        self.solution(solution);
        self.json.key("grade").number(path.grade().unwrap_or(0).into());
        self.json.key("rungs").fields(|json| {
            for rung in ladder.rungs.iter().filter(|rung| path.uses(rung) > 0) {
                json.key(rung.id).number(path.uses(rung) as u64);
            }
        });
    }

    pub fn effort(&mut self, effort: Effort) {
        self.json.key("effort").hundredths(effort.hundredths);
    }

    /// `removals` are those of the player's own that the step rests on.
    pub fn step(&mut self, position: &Position, step: &Step, removals: &[(Cell, Digits)]) {
        self.object(|out| {
            out.json.key("rung").text(step.rung.id);
            out.key("digits").grid(position.grid());
            out.key("candidates").each_cell(|cell| position.candidates(cell).bits().into());
            out.key("strikes").strikes(&step.strikes);
            if let Some(placed) = step.place {
                out.key("place").candidate(placed);
            }
            let blocking = Blocking::of(step, position);
            out.key("scope").cells(step.pencilled(position.puzzle, &blocking));
            out.marks(&step.marks(position, &blocking));
            if !blocking.is_empty() {
                drawing::write_blocking(&blocking, out.puzzle, out.json);
            }
            out.facts(&Facts::of(step, position));
            if cfg!(upper_module) && step.rung.is_upper() {
                let router = &mut Router::new(step, position, drawing::lettering(out.puzzle));
                out.links(&step.evidence.links, router);
                out.key("lines").array(|out| {
                    step.evidence.argument.iter().for_each(|inference| out.inference(inference, router))
                });
            }
            if !removals.is_empty() {
                out.key("restsOn").fact(&Fact::strikes(removals));
            }
        });
    }

    fn inference(&mut self, inference: &Inference, router: &mut Router) {
        self.object(|out| {
            out.json.key("key").text(inference.key);
            out.json.key("depth").number(inference.depth as u64);
            out.key("strikes").strikes(&inference.crossed);
            out.marks(&inference.marks);
            out.links(&inference.links, router);
            out.facts_and_tints(inference.facts.iter().map(|(name, role, fact)| (*name, *role, fact)));
            out.key("losses").array(|out| {
                for (number, lost) in &inference.losses {
                    out.array(|out| {
                        out.json.number(*number as u64);
                        out.fact(lost);
                    });
                }
            });
        });
    }

    pub fn strikes(&mut self, strikes: &[(Cell, Digits)]) {
        let struck = |cell| {
            strikes.iter().filter(|strike| strike.0 == cell).map(|strike| strike.1).collect::<Digits>()
        };
        self.each_cell(|cell| struck(cell).bits().into());
    }

    fn marks(&mut self, marks: &[Mark]) {
        self.key("marks").array(|out| {
            for mark in marks {
                out.object(|out| {
                    out.json.key("tint").text(mark.role.tint());
                    out.key("cells").cells(mark.cells);
                    out.key("digits").digits(mark.digits);
                });
            }
        });
    }

    fn links(&mut self, links: &[Link], router: &mut Router) {
        self.key("links").array(|out| {
            for link in links {
                out.object(|out| {
                    out.json.key("kind").text(if link.is_strong { "strong" } else { "weak" });
                    out.key("from").candidate(link.from);
                    out.key("to").candidate(link.to);
                    drawing::write_route(&router.route(link), out.json);
                });
            }
        });
    }

    pub fn facts(&mut self, facts: &Facts) {
        self.json.key("sentence").text(facts.sentence);
        self.facts_and_tints(
            facts.values.iter().map(|(declaration, fact)| (declaration.name, declaration.role, fact)),
        );
    }

    fn facts_and_tints<'f>(
        &mut self,
        facts: impl Iterator<Item = (&'f str, Option<Role>, &'f Fact)> + Clone,
    ) {
        self.key("facts").object(|out| facts.clone().for_each(|(name, _, fact)| out.key(name).fact(fact)));
        self.key("tints").object(|out| {
            for (name, role, _) in facts {
                if let Some(role) = role {
                    out.json.key(name).text(role.tint());
                }
            }
        });
    }

    pub fn working(&mut self, lines: &[Phrase]) {
        self.key("working").array(|out| out.phrases(lines));
    }

    pub fn phrases(&mut self, phrases: &[Phrase]) {
        for phrase in phrases {
            self.array(|out| out.kind(phrase.key).named_facts(&phrase.values));
        }
    }

    fn named_facts(&mut self, values: &[(&str, Fact)]) {
        self.object(|out| values.iter().for_each(|(name, fact)| out.key(name).fact(fact)));
    }

    pub fn fact(&mut self, fact: &Fact) {
        self.array(|out| out.kind_and_values(fact));
    }

    fn kind_and_values(&mut self, fact: &Fact) {
        match fact {
            Fact::Cells(cells) => self.kind("cells").cells(*cells),
            Fact::AnyCell(cells) => self.kind("anyCell").cells(*cells),
            Fact::Digits(digits) => self.kind("digits").digits(*digits),
            Fact::Choice(digits) => self.kind("choice").digits(*digits),
            Fact::Houses(houses) => self.kind("houses").houses(*houses),
            Fact::Cage(cage) => self.kind("cage").json.number(*cage as u64),
            Fact::Number(number) => self.kind("number").json.number(*number),
            Fact::Parity { is_odd } => self.kind("parity").json.number((*is_odd).into()),
            Fact::Ways { operations, listed, more } => {
                let json = &mut self.kind("ways").json;
                json.list(listed, |json, way| json.numbers(way.iter().map(|&value| value as usize)));
                json.number(*more as u64);
                json.quoted(|text| {
                    operations
                        .iter()
                        .for_each(|operation| text.extend_from_slice(operation.symbol().as_bytes()));
                    if operations.is_empty() {
                        text.push(b' ');
                    }
                });
            }
            Fact::Shares { operation, amounts } => self.kind("shares").terms(amounts, *operation),
            Fact::Calculation { operation, terms, total } => {
                self.kind("calculation").terms(terms, *operation);
                self.json.number(*total);
            }
            Fact::Phrases(phrases) => self.kind("terms").phrases(phrases),
            Fact::Rule(phrases) => self.kind("rules").phrases(phrases),
            Fact::Strikes(groups) => {
                self.kind("strikes");
                for &(digits, cells) in groups {
                    self.array(|out| {
                        out.digits(digits);
                        out.cells(cells);
                    });
                }
            }
        }
    }

    fn terms(&mut self, terms: &[Vec<u64>], operation: Operation) {
        self.json.list(terms, |json, numbers| json.list(numbers, |json, &number| json.number(number)));
        self.json.text(operation.symbol());
    }

    fn kind(&mut self, kind: &str) -> &mut Self {
        self.json.text(kind);
        self
    }
}

fn number_of(cell: Cell, puzzle: &Puzzle) -> usize {
    cell.row() * puzzle.size() + cell.column()
}
