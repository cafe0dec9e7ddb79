//! What the game pages ask of the engine. `static/assets/js/types.js` describes the answers.
//!
//! A request is words with a space between them, and the first is the puzzle's canonical text. Cells
//! in the answers are numbered in reading order from 0, and sets of digits are bits, with 1 lowest.

use alloc::vec::Vec;

use super::json::Json;
use crate::engine::{
    Board, Cell, Cells, Digit, Digits, Fact, Facts, Grid, Hint, Houses, Path, Position, Puzzle, Solutions,
    Step,
};
use crate::notation;

/// `PUZZLE` → how many solutions it has and, if just one, that solution and how it is graded.
pub fn analyse(request: &str) -> Vec<u8> {
    answer(request, &|out, _| {
        let solutions = Solutions::of(out.puzzle).ok()?;
        out.json.key("solutions").number(solutions.count().into());
        let Some(solution) = solutions.unique() else { return Some(()) };
        let path = Path::of(out.puzzle).ok()?;
        out.json.key("solution").text(&notation::write_grid(solution, out.puzzle.size));
        out.json.key("grade").number(path.grade().unwrap_or(0).into());
        out.json.key("rungs").fields(|json| {
            for rung in out.puzzle.game.ladder().iter().filter(|rung| path.uses(rung) > 0) {
                json.key(rung.id).number(path.uses(rung) as u64);
            }
        });
        Some(())
    })
}

/// `PUZZLE DIGITS NOTES SOLUTION` → the cells with wrong digits, or wrong notes, or the next steps.
pub fn hint(request: &str) -> Vec<u8> {
    answer(request, &|out, words| {
        let board = board(out.puzzle, words.next()?, words.next()?);
        match Hint::new(out.puzzle, &grid(out.puzzle, words.next()?), &board).ok()? {
            Hint::WrongDigits(cells) => out.key("wrongDigits").cells(cells),
            Hint::WrongNotes(cells) => out.key("wrongNotes").cells(cells),
            Hint::Steps(steps) => {
                out.steps(&mut |out| steps.iter().for_each(|(position, step)| out.step(position, step)))
            }
            Hint::Nothing => out.steps(&mut |_| {}),
        }
        Some(())
    })
}

/// `PUZZLE` → every step that the ladder takes.
pub fn walkthrough(request: &str) -> Vec<u8> {
    answer(request, &|out, _| {
        let mut path = None;
        out.steps(&mut |out| {
            path = Path::visiting(out.puzzle, &mut |position, step| out.step(position, step)).ok()
        });
        path.map(|_| ())
    })
}

/// `PUZZLE DIGITS NOTES RUNG` → every instance of the rung on that board.
pub fn instances(request: &str) -> Vec<u8> {
    answer(request, &|out, words| {
        let position = board(out.puzzle, words.next()?, words.next()?).position(out.puzzle).ok()?;
        let rung = words.next()?;
        let steps =
            out.puzzle.game.ladder().iter().find(|known| known.id.as_bytes() == rung)?.instances(&position);
        out.steps(&mut |out| steps.iter().for_each(|step| out.step(&position, step)));
        Some(())
    })
}

type Words<'a> = &'a mut dyn Iterator<Item = &'a [u8]>;

/// The answer is `null` for a request that is malformed or past the work limit.
fn answer(request: &str, write: &dyn Fn(&mut Answer, Words) -> Option<()>) -> Vec<u8> {
    let mut words = request.as_bytes().split(|&byte| byte == b' ');
    let mut json = Json::default();
    let answered = words.next().and_then(|first| {
        let puzzle = notation::parse(request.get(..first.len())?).ok()?;
        let mut out = Answer { puzzle: &puzzle, json: &mut json };
        out.json.open(b'{');
        write(&mut out, &mut words)
    });
    json.0.push(b'}');
    if answered.is_some() { json.0 } else { b"null".into() }
}

/// One symbol for each cell.
fn grid(puzzle: &Puzzle, digits: &[u8]) -> Grid {
    let entries = puzzle.cells().iter().zip(digits);
    entries.filter_map(|(cell, &digit)| Some((cell, Digit::from_char(digit.into())?))).collect()
}

/// `notes` has each cell's digits, with a comma between cells.
fn board(puzzle: &Puzzle, digits: &[u8], notes: &[u8]) -> Board {
    let mut board = Board { digits: grid(puzzle, digits), notes: [Digits::NONE; 81] };
    for (cell, notes) in puzzle.cells().iter().zip(notes.split(|&byte| byte == b',')) {
        board.notes[cell.index()] = notes.iter().filter_map(|&note| Digit::from_char(note.into())).collect();
    }
    board
}

struct Answer<'p> {
    puzzle: &'p Puzzle,
    json: &'p mut Json,
}

impl Answer<'_> {
    fn key(&mut self, key: &str) -> &mut Self {
        self.json.key(key);
        self
    }

    fn nested(&mut self, brackets: &[u8; 2], build: &mut dyn FnMut(&mut Self)) {
        self.json.open(brackets[0]);
        build(self);
        self.json.0.push(brackets[1]);
    }

    fn steps(&mut self, write: &mut dyn FnMut(&mut Self)) {
        self.key("steps").nested(b"[]", write);
    }

    fn cells(&mut self, cells: Cells) {
        let size = self.puzzle.size;
        self.json.numbers(&mut cells.iter().map(|cell| cell.row() * size + cell.column()));
    }

    fn digits(&mut self, digits: Digits) {
        self.json.number(digits.bits().into());
    }

    fn houses(&mut self, houses: Houses) {
        self.json.numbers(&mut houses.iter().map(|house| house.index()));
    }

    fn each_cell(&mut self, value: &dyn Fn(Cell) -> usize) {
        self.json.numbers(&mut self.puzzle.cells().iter().map(value));
    }

    fn step(&mut self, position: &Position, step: &Step) {
        let facts = Facts::of(step, position);
        let struck =
            |cell| step.strikes.iter().find(|strike| strike.0 == cell).map_or(0, |strike| strike.1.bits());
        self.nested(b"{}", &mut |out| {
            out.json.key("rung").text(step.rung.id);
            out.json.key("sentence").text(facts.sentence);
            out.key("digits").each_cell(&|cell| position.grid()[cell].map_or(0, Digit::value) as usize);
            out.key("candidates").each_cell(&|cell| position.candidates(cell).bits().into());
            out.key("strikes").each_cell(&|cell| struck(cell).into());
            if let Some((cell, digit)) = step.place {
                let cell = cell.row() * out.puzzle.size + cell.column();
                out.json.key("place").numbers(&mut [cell, digit.value() as usize].into_iter());
            }
            out.key("facts").nested(b"{}", &mut |out| {
                for (name, fact) in &facts.values {
                    out.key(name).nested(b"[]", &mut |out| out.fact(fact));
                }
            });
        });
    }

    /// Its kind, and then its values.
    fn fact(&mut self, fact: &Fact) {
        match fact {
            Fact::Cells(cells) => self.kind("cells").cells(*cells),
            Fact::Digits(digits) => self.kind("digits").digits(*digits),
            Fact::Choice(digits) => self.kind("choice").digits(*digits),
            Fact::Houses(houses) => self.kind("houses").houses(*houses),
            Fact::Cage(cage) => self.kind("cage").json.number(*cage as u64),
            Fact::Number(number) => self.kind("number").json.number(*number),
            Fact::Parity { is_odd } => self.kind("parity").json.number((*is_odd).into()),
            Fact::Ways { operation, listed, more } => {
                let json = &mut self.kind("ways").json;
                json.list(listed, |json, way| json.numbers(&mut way.iter().map(|&value| value as usize)));
                json.number(*more as u64);
                json.text(operation.map_or(' ', |operation| operation.symbol()).encode_utf8(&mut [0; 4]));
            }
            Fact::Strikes(groups) => {
                self.kind("strikes");
                for &(digits, cells) in groups {
                    self.nested(b"[]", &mut |out| {
                        out.digits(digits);
                        out.cells(cells);
                    });
                }
            }
        }
    }

    fn kind(&mut self, kind: &str) -> &mut Self {
        self.json.text(kind);
        self
    }
}
