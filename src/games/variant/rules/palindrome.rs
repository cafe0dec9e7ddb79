//! A palindrome reads the same both ways.

use super::{Form, Rule, keys, label, pair};

pub const PALINDROME: Rule = Rule {
    constrain: |marking, puzzle| {
        let line = &marking.cells;
        let mirrored =
            line.iter().zip(line.iter().rev()).take(line.len() / 2).filter(|(one, other)| one != other);
        let label = label(marking, keys!("palindrome"));
        mirrored.map(|(&one, &other)| pair([one, other], label, puzzle, |a, b| a == b)).collect()
    },
    ..Rule::new("palindrome", "palindrome", Form::Line)
};
