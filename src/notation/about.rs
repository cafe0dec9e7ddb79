//! What a board says of itself, besides its puzzle.

use alloc::string::String;

use super::Fault;
use crate::engine::{Grid, Solutions};

const LONGEST_NAME: usize = 200;
const LONGEST_RULESET: usize = 10_000;

/// Each text is empty if the board lacks it, and is safe to show on a terminal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    pub title: String,
    pub author: String,
    /// Alone of the three, it may have several lines.
    pub ruleset: String,
    pub solution: Option<Grid>,
}

impl About {
    pub fn new(title: &str, author: &str, ruleset: &str) -> Self {
        Self {
            title: plain(title, ' ', LONGEST_NAME),
            author: plain(author, ' ', LONGEST_NAME),
            ruleset: plain(ruleset, '\n', LONGEST_RULESET),
            solution: None,
        }
    }

    /// Those that it has, under the board's own keys.
    pub fn texts(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let all = [("title", &*self.title), ("author", &*self.author), ("ruleset", &*self.ruleset)];
        all.into_iter().filter(|(_, text)| !text.is_empty())
    }

    /// Setters often put a rule only in words. This says so, if the puzzle's solutions point to one.
    pub fn doubt(&self, solutions: &Solutions) -> Option<Fault> {
        match solutions.unique() {
            None => Some(Fault::UnreadRule),
            Some(&found) => self.solution.filter(|&own| own != found).map(|_| Fault::OtherSolution),
        }
    }
}

fn plain(text: &str, line_end: char, limit: usize) -> String {
    let mut symbols = text.trim().chars().filter_map(|symbol| match symbol {
        '\n' | '\u{2028}' | '\u{2029}' => Some(line_end),
        '\t' => Some(' '),
        // These would turn round the text that follows the setter's.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => (!symbol.is_control()).then_some(symbol),
    });
    let mut kept: String = symbols.by_ref().take(limit).collect();
    if symbols.next().is_some() {
        kept.pop();
        kept.push('…');
    }
    kept
}
