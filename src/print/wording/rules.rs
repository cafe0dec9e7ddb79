//! A game's rules in words, and those that its puzzles add.

use std::collections::BTreeSet;

use super::Wording;
use crate::engine::{Fact, Operation, Phrase, Puzzle};
use crate::language::Conjunction;
use crate::print::Printed;
use crate::print::own_rules::shared_rules;

/// The statement that a game's own rules already make.
const REGIONS: &str = "regions";

impl Wording<'_> {
    /// For a heading over puzzles of one game. It takes over from them the rules that they all have.
    pub(super) fn lift_rules(&self, puzzles: &mut [&mut Printed]) -> String {
        for printed in puzzles.iter_mut() {
            printed.rules = self.statements(&printed.puzzle, |phrase| phrase.key != REGIONS);
        }
        let shared = shared_rules(puzzles.iter().map(|printed| &**printed));
        puzzles.iter_mut().for_each(|printed| printed.rules.retain(|rule| !shared.contains(rule)));
        let mut sentences = self.game_rules(&Vec::from_iter(puzzles.iter().map(|printed| &printed.puzzle)));
        sentences.extend(shared);
        sentences.join(" ")
    }

    /// What the puzzle asks beyond its game's rules.
    pub(super) fn statements(&self, puzzle: &Puzzle, is_wanted: fn(&Phrase) -> bool) -> Vec<String> {
        let phrases = puzzle.rule_guide().statements.into_iter().map(|statement| statement.phrase);
        let say = |Phrase { key, values }| {
            let numbers = values.into_iter().filter_map(|(name, fact)| match fact {
                Fact::Number(number) => Some((name, number.to_string())),
                _ => None,
            });
            self.strings.say_texts("rule_guide", key, &Vec::from_iter(numbers))
        };
        phrases.filter(is_wanted).map(say).collect()
    }

    /// With only the sizes and signs that these puzzles have.
    fn game_rules(&self, puzzles: &[&Puzzle]) -> Vec<String> {
        let sizes: BTreeSet<usize> = puzzles.iter().map(|puzzle| puzzle.size()).collect();
        let ranges = sizes.iter().map(|size| self.say("digits", &[("size", size.to_string())]));
        let digits = self.strings.list(ranges, Conjunction::Or);
        let key = format!("{}_rules", puzzles[0].game.id());
        let mut sentences = vec![self.strings.say("print", &key, &[("digits", digits)])];
        let cages = || puzzles.iter().flat_map(|puzzle| &puzzle.cages);
        if cages().any(|cage| cage.operation == Operation::Hidden) {
            sentences.push(self.word("hidden_sign").into());
        }
        if cages().any(|cage| cage.operations().any(Operation::needs_two_cells)) {
            sentences.push(self.word("larger_first").into());
        }
        sentences
    }
}
