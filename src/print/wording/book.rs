//! A book's sections, with their numbers, rules and examples.

use super::{Chosen, Known, Wording, grouped};
use crate::engine::{Digit, Game, Operation, Puzzle};
use crate::language::Conjunction;
use crate::print::Book;
use crate::print::book::Section;
use crate::print::example::{Example, Working};
use crate::settings::Settings;

impl Wording<'_> {
    /// Sections come in the order of their first puzzles, and the puzzles are numbered straight through.
    pub fn book<'a>(
        &'a self,
        title: &'a str,
        author: Option<&'a str>,
        chosen: &[Chosen],
        settings: &Settings,
    ) -> Book<'a> {
        let games = grouped(chosen, |each| each.puzzle.game).into_iter().map(|(game, _)| self.game(game));
        let games = self.strings.list(games, Conjunction::And);
        let count = self.strings.amount(chosen.len() as u64);
        let mut sections = Vec::new();
        let mut first = 1;
        for ((game, level), puzzles) in grouped(chosen, section_of) {
            let solved = Vec::from_iter(puzzles.iter().map(|each| (&each.puzzle, &each.solution)));
            let is_taken = |puzzle: &Puzzle| chosen.iter().any(|each| each.puzzle == *puzzle);
            let example = match game.has_rules() {
                true => rules_of_level(&puzzles, settings)
                    .and_then(|rules| Example::with_rules(game, rules, is_taken)),
                false => Example::like(&solved, is_taken),
            };
            sections.push(self.section(game, level, &puzzles, first, example));
            first += puzzles.len();
        }
        Book {
            title,
            subtitle: self.strings.say("print", "subtitle", &[("count", count), ("games", games)]),
            author: author.unwrap_or_default(),
            contents_title: self.word("contents"),
            solutions_title: self.word("solutions"),
            sections,
            front: &[],
            back: &[],
        }
    }

    fn section(
        &self,
        game: Game,
        level: Option<&str>,
        puzzles: &[&Chosen],
        first: usize,
        example: Option<Example>,
    ) -> Section {
        let numbered = |(number, chosen): (usize, &&Chosen)| {
            let mut printed = self.labelled(chosen);
            printed.label.number = Some(number);
            // That word only says which of the bank's numbers is meant.
            if matches!(chosen.known, Known::AsPractice(_)) {
                printed.label.kind.clear();
            }
            printed
        };
        let caption = example.as_ref().map(|example| self.caption(example));
        let mut printed = Vec::from_iter((first..).zip(puzzles).map(numbered));
        let section = Section {
            heading: self.game(game),
            name: self.game(game),
            rules: self.lift_rules(&mut Vec::from_iter(&mut printed)),
            numbers: self.numbers(first, first + puzzles.len() - 1),
            example: example.zip(caption),
            puzzles: printed,
            ..Section::default()
        };
        let Some(level) = level else { return section };
        let [heading, about] =
            [self.labels.level_name(game, level), self.labels.level_about(game, level)].map(String::from);
        Section { game: self.game(game), name: self.name(puzzles[0]), heading, about, ..section }
    }

    fn numbers(&self, first: usize, last: usize) -> String {
        let (key, numbers) = match first == last {
            true => ("number", first.to_string()),
            false => ("numbers", format!("{first}–{last}")),
        };
        self.say_in_book(key, &[(key, numbers.clone())]).unwrap_or(numbers)
    }

    fn caption(&self, example: &Example) -> Vec<String> {
        let digits = self.say("digits", &[("size", example.puzzle.size().to_string())]);
        let opening = self.say_in_book("example", &[("digits", digits)]);
        opening
            .into_iter()
            .chain(example.workings.iter().filter_map(|working| self.working(working)))
            .collect()
    }

    fn working(&self, working: &Working) -> Option<String> {
        match working {
            Working::Corner { digit, in_row, in_column, in_box } => {
                let values =
                    [("digit", digit), ("in_row", in_row), ("in_column", in_column), ("in_box", in_box)];
                self.say_in_book(
                    "example_cell",
                    &values.map(|(name, digit)| (name, Digit::to_char(*digit).into())),
                )
            }
            Working::Cage { cage, operation, values } => {
                let sum = self.calculation(values, *operation, cage.target);
                let values = [("clue", self.left_to_right(cage.clue())), ("calculation", sum.clone())];
                self.say_in_book("example_cage", &values).or(Some(sum))
            }
            Working::Marking { mention, values } => {
                let digits = self.strings.list(values.iter().map(u32::to_string), Conjunction::And).text;
                let sum = self.calculation(values, Operation::Add, values.iter().sum());
                self.say_in_book(&format!("example_{mention}"), &[("digits", digits), ("calculation", sum)])
            }
        }
    }

    fn calculation(&self, values: &[u32], operation: Operation, result: u32) -> String {
        let terms = Vec::from_iter(values.iter().map(u32::to_string));
        let sum = format!("{} = {result}", terms.join(&format!(" {} ", operation.symbol())));
        self.left_to_right(sum.replace(' ', "\u{a0}"))
    }

    /// Arithmetic reads as it does in the grid, whichever way the words around it run.
    fn left_to_right(&self, text: String) -> String {
        if self.strings.language.is_right_to_left() { format!("\u{2066}{text}\u{2069}") } else { text }
    }

    /// None where an owner has translated the book but not this line, which it can do without.
    fn say_in_book(&self, key: &str, values: &[(&str, String)]) -> Option<String> {
        let is_translated = |section, key| self.strings.own(section, key).is_some();
        (is_translated("book", key) || !is_translated("print", "contents"))
            .then(|| self.strings.say_texts("book", key, values))
    }
}

/// None unless they are all of one level.
fn rules_of_level<'a>(puzzles: &[&Chosen], settings: &'a Settings) -> Option<&'a [String]> {
    let Chosen { puzzle, level, .. } = puzzles[0];
    let id = level.as_ref().filter(|_| puzzles.iter().all(|each| each.level == *level))?;
    settings.game(puzzle.game)?.levels.iter().find(|level| level.id == *id)?.keys.rules.as_deref()
}

/// A collection is not split by level, so that it keeps its setter's order.
fn section_of(chosen: &Chosen) -> (Game, Option<&str>) {
    let level = chosen.level.as_deref().filter(|_| !matches!(chosen.known, Known::InCollection(..)));
    (chosen.puzzle.game, level)
}
