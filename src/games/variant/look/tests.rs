//! What the rules draw and say.

use crate::engine::{Cell, Phrase, Puzzle};
use crate::games::variant::GAME;
use crate::games::variant::rules::RULES;
use crate::shapes::markings::{Figure, Margins};

/// A marking of every kind. Those of one form have the same cells, so that only their looks differ.
#[rustfmt::skip]
const MARKED: [&str; 32] = [
    "rising", "falling", "extra:22-23", "cage:22-23", "clone:22-23:55-56", "pencil:22=135", "odd:22", "even:22",
    "minimum:22", "maximum:22", "thermo:22-23-34", "arrow:22:22-23-34", "arrow:22-23:23-34", "palindrome:22-23-34",
    "between:22-23-34", "renban:22-23-34", "whisper:22-23-34", "whisper:22-23-34=4", "regionsum:22-23-34",
    "white:22-23", "white:22-23=3", "white:22-23=4", "black:22-23", "black:22-23=3", "xv:22-23=5", "xv:22-23=10",
    "quadruple:22-23-32-33=12", "quadruple:22-23-32-33=1224", "littlekiller:12-21=9", "littlekiller:11=9",
    "sandwich:11-12-13-14-15-16-17-18-19=9", "cage:22-23=5,23-24=7",
];
const UNMARKED: [&str; 6] = ["disjoint", "antiknight", "antiking", "nonconsecutive", "noratio", "noxv"];

fn with(rules: &str) -> Puzzle {
    GAME.parse(&format!("variant:{}_{rules}", ".".repeat(81))).unwrap()
}

fn statements(rules: &str) -> Vec<&'static str> {
    with(rules).rule_guide().statements.iter().map(|statement| statement.phrase.key).collect()
}

fn texts(rules: &str) -> Vec<String> {
    let figures = with(rules).drawing().figures.into_iter();
    figures
        .filter_map(|(_, figure)| if let Figure::Text { text, .. } = figure { Some(text) } else { None })
        .collect()
}

#[test]
fn every_rule_is_stated_and_every_marking_is_drawn_and_mentioned() {
    for rule in RULES {
        let is_its_own = |text: &&str| text.split(':').next() == Some(rule.id);
        assert!(MARKED.iter().chain(&UNMARKED).any(is_its_own), "{} needs an example here", rule.id);
    }
    for text in MARKED.iter().chain(&UNMARKED) {
        assert!(!statements(text).is_empty(), "{text}");
    }
    for text in MARKED {
        let puzzle = with(text);
        let mentioned: Vec<Cell> = puzzle.rule_guide().mentions.iter().map(|mention| mention.0).collect();
        assert!(!puzzle.drawing().figures.is_empty() && !mentioned.is_empty(), "{text}");
        let marked = puzzle.markings().last().unwrap().all_cells();
        assert!(marked.iter().all(|cell| mentioned.contains(&cell)), "{text}");
    }
}

#[test]
fn no_two_kinds_of_marking_are_alike_in_black_even_with_all_greys_the_same() {
    let in_black = |text: &str| -> Vec<_> {
        let figures = with(text).drawing().figures.into_iter();
        figures.map(|(paint, figure)| (paint.blackness() > 0, paint.blackness() == 100, figure)).collect()
    };
    for (index, one) in MARKED.iter().enumerate() {
        for other in &MARKED[..index] {
            assert_ne!(in_black(one), in_black(other), "{one} and {other}");
        }
    }
}

#[test]
fn the_wording_has_every_phrase_and_asks_for_no_value_that_it_lacks() {
    let wording: toml::Table = include_str!("../../../../content/strings.toml").parse().unwrap();
    let jigsaw = "variant:................_regions:1112132233243444";
    let mixes = ["rising_falling", "extra:11-33", "white:11-12_noratio", "white:11-12_nonconsecutive"];
    let strict = ["white:11-12_nonconsecutive_noratio", "xv:11-12=5_noxv"];
    let puzzles = MARKED.into_iter().chain(UNMARKED).chain(mixes).chain(strict).map(with);
    for guide in puzzles.chain([GAME.parse(jigsaw).unwrap()]).map(|puzzle| puzzle.rule_guide()) {
        let stated = guide.statements.iter().map(|statement| &statement.phrase);
        for Phrase { key, values } in stated.chain(guide.mentions.iter().map(|mention| &mention.1)) {
            let line = wording["rule_guide"].get(key).and_then(|line| line.as_str()).expect(key);
            for name in line.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next()) {
                assert!(values.iter().any(|value| value.0 == name), "{key} lacks {name}");
            }
        }
    }
}

#[test]
fn a_rule_is_stated_once_and_dots_say_whether_all_are_given() {
    assert_eq!(statements("thermo:11-12,31-32"), ["thermo"]);
    assert_eq!(statements("rising_falling"), ["diagonals"]);
    assert_eq!(
        statements("white:11-12,21-22=3_black:31-32"),
        ["white", "white_numbered", "black", "some_dots"]
    );
    assert_eq!(statements("white:11-12_nonconsecutive"), ["white", "nonconsecutive_without_dot"]);
    assert_eq!(statements("white:11-12_nonconsecutive_noratio"), ["white", "all_dots"]);
    assert_eq!(statements("nonconsecutive_noratio"), ["nonconsecutive", "no_ratio"]);
}

#[test]
fn letters_say_which_areas_go_together_where_shapes_cannot() {
    assert_eq!(texts("clone:11-12:31-32,55:77"), ["A", "A", "B", "B"]);
    assert_eq!(texts("clone:11-12:32-31"), ["A", "A", "B", "B"]);
    assert_eq!(texts("clone:11:33,55:77,33:55"), ["A"; 4]);
    assert!(texts("extra:11-12,21-22").is_empty());
    assert_eq!(texts("extra:11-12,12-13"), ["A", "A", "B", "B"]);
    assert_eq!(texts("extra:11-33,55"), ["A", "A", "B"]);
}

#[test]
fn only_the_sides_that_have_clues_get_a_margin() {
    let has_margins = |rules| {
        let Margins { before, after } = with(rules).drawing().margins;
        [before > 0, after > 0]
    };
    assert_eq!(has_margins("thermo:11-12"), [false, false]);
    assert_eq!(has_margins("sandwich:11-12-13-14-15-16-17-18-19=0"), [true, false]);
    assert_eq!(has_margins("littlekiller:98-89=9"), [false, true]);
}
