//! The words around the grids, in the reader's language.

mod book;
mod rules;

use jiff::civil::Date;

use super::{Booklet, Credit, Label, Part, Printed};
use crate::engine::{Game, Grid, Puzzle};
use crate::language::words::Strings;
use crate::settings::Labels;

/// How a reader finds the puzzle again.
pub enum Known {
    ByNumber(usize),
    /// Its level has dailies with the same numbers.
    AsPractice(usize),
    ByDate(Date),
    InCollection(usize, Credit),
    /// In a puzzle file, as a board that has its own title or author.
    AsBoard(usize, Credit),
}

pub struct Chosen {
    pub puzzle: Puzzle,
    pub solution: Grid,
    /// Its id in `site.toml`.
    pub level: Option<String>,
    pub known: Known,
}

pub struct Wording<'a> {
    pub strings: &'a Strings,
    pub labels: &'a Labels,
}

impl Wording<'_> {
    pub fn usual_title(&self, is_of_a_file: bool) -> String {
        if is_of_a_file { self.word("title") } else { self.labels.title() }.into()
    }

    pub fn grid_title(&self, printed: &Printed, part: Part) -> String {
        match part {
            Part::Puzzles => printed.label.to_string(),
            Part::Solutions => self.say("solution_of", &[("puzzle", printed.label.to_string())]),
        }
    }

    pub fn labelled(&self, chosen: &Chosen) -> Printed {
        let (number, kind) = match chosen.known {
            Known::ByNumber(number) | Known::InCollection(number, _) | Known::AsBoard(number, _) => {
                (Some(number), String::new())
            }
            Known::AsPractice(number) => (Some(number), self.word("practice").into()),
            Known::ByDate(date) => (None, self.say("daily", &[("date", self.strings.date(date))])),
        };
        let credit = match &chosen.known {
            Known::InCollection(_, credit) | Known::AsBoard(_, credit) => credit.clone(),
            _ => Credit::default(),
        };
        let label = Label { number, name: self.name(chosen), kind, credit };
        let rules = self.statements(&chosen.puzzle, |_| true);
        Printed { label, puzzle: chosen.puzzle.clone(), solution: chosen.solution, rules }
    }

    pub fn booklet<'a>(&'a self, title: &'a str, chosen: &[Chosen]) -> Booklet<'a> {
        let mut booklet = self.without_rules(title, chosen);
        booklet.rules = match grouped(chosen, |each| each.puzzle.game)[..] {
            [(game, _)] if game.has_rules() => {
                vec![self.lift_rules(&mut Vec::from_iter(&mut booklet.puzzles))]
            }
            [(game, _)] => vec![self.strings.get("games", &format!("{}_about", game.id())).into()],
            _ => Vec::new(),
        };
        booklet
    }

    pub fn worksheet<'a>(&'a self, title: &'a str, chosen: &[Chosen]) -> Booklet<'a> {
        let mut booklet = self.without_rules(title, chosen);
        let games = grouped(chosen, |each| each.puzzle.game);
        for &(game, _) in &games {
            let of_game = booklet.puzzles.iter_mut().filter(|printed| printed.puzzle.game == game);
            let rules = self.lift_rules(&mut Vec::from_iter(of_game));
            booklet.rules.push(match games.len() {
                1 => rules,
                _ => self.say("rules_of", &[("game", self.game(game)), ("rules", rules)]),
            });
        }
        Booklet { blanks: Some([self.word("name_blank"), self.word("date_blank")]), ..booklet }
    }

    fn without_rules<'a>(&'a self, title: &'a str, chosen: &[Chosen]) -> Booklet<'a> {
        let puzzles = chosen.iter().map(|each| self.labelled(each)).collect();
        Booklet { title, rules: Vec::new(), blanks: None, solutions_title: self.word("solutions"), puzzles }
    }

    /// For puzzles of one level, which the title names. So their labels are only numbers.
    pub fn of_one_level<'a>(&'a self, title: &'a str, chosen: &[Chosen]) -> Booklet<'a> {
        let mut booklet = Booklet { blanks: None, ..self.worksheet(title, chosen) };
        booklet.puzzles.iter_mut().for_each(|printed| printed.label.name.clear());
        booklet
    }

    /// Its game and level.
    pub fn name(&self, chosen: &Chosen) -> String {
        let game = chosen.puzzle.game;
        match &chosen.level {
            Some(level) => format!("{} · {}", self.game(game), self.labels.level_name(game, level)),
            None => self.game(game),
        }
    }

    fn game(&self, game: Game) -> String {
        self.strings.get("games", game.id()).into()
    }

    fn word(&self, key: &str) -> &str {
        self.strings.get("print", key)
    }

    fn say(&self, key: &str, values: &[(&str, String)]) -> String {
        self.strings.say_texts("print", key, values)
    }
}

/// The groups come in the order of their first puzzles.
fn grouped<'a, Key: PartialEq>(
    chosen: &'a [Chosen],
    key: impl Fn(&'a Chosen) -> Key,
) -> Vec<(Key, Vec<&'a Chosen>)> {
    let mut groups: Vec<(Key, Vec<&Chosen>)> = Vec::new();
    for each in chosen {
        match groups.iter_mut().find(|(known, _)| *known == key(each)) {
            Some((_, group)) => group.push(each),
            None => groups.push((key(each), vec![each])),
        }
    }
    groups
}
