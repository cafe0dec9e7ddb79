//! The built-in wording.

use super::template::{faults, fill, placeholders};
use super::{Findings, Strings, Words};
use crate::engine::{Game, HouseKind};
use crate::language::Conjunction::{And, Or};
use crate::language::Layers;

#[test]
fn houses_of_mixed_kinds_are_named_kind_by_kind() {
    let words = Words::english().unwrap();
    let [boxes, rows, columns] = HouseKind::ALL;
    assert_eq!(words.houses(boxes.numbered(0b101), Vec::new()).text, "boxes 1 and 3");
    assert_eq!(
        words.houses(rows.numbered(0b10) | columns.numbered(0b1001), Vec::new()).text,
        "row 2 and columns 1 and 4"
    );
    assert_eq!(
        words.houses(boxes.first(1) | rows.first(1) | columns.first(1), Vec::new()).text,
        "box 1, row 1 and column 1"
    );
}

#[test]
fn each_built_in_sentence_names_only_facts_that_its_rung_declares() {
    let words = Words::english().unwrap();
    for game in Game::ALL {
        for rung in game.ladder().rungs {
            let declared: Vec<&str> = rung.declarations().map(|declaration| declaration.name).collect();
            let wording = words.rung(game, rung);
            assert!(placeholders(&wording.sentences["sentence"]).count() > 1, "{}", rung.id);
            for sentence in wording.sentences.values() {
                assert_eq!(faults(sentence, &declared), [""; 0], "{}", rung.id);
            }
        }
    }
}

fn strings_in(tag: &str) -> Strings {
    Strings::load(&Layers::built_in(&tag.parse().unwrap()), &mut Findings::default()).unwrap()
}

#[test]
fn lists_and_numbers_follow_the_language() {
    let list = |tag, conjunction| {
        strings_in(tag).list(["2", "7", "8"].map(String::from).into_iter(), conjunction).text
    };
    assert_eq!(["en", "de", "fr"].map(|tag| list(tag, And)), ["2, 7 and 8", "2, 7 und 8", "2, 7 et 8"]);
    assert_eq!(list("es", Or), "2, 7 u 8");
    let amounts = ["en", "de", "de-CH", "fr", "es", "ar-EG"].map(|tag| strings_in(tag).amount(11_011).text);
    assert_eq!(amounts, ["11,011", "11.011", "11'011", "11\u{202f}011", "11.011", "11,011"]);
}

#[test]
fn a_plural_form_is_chosen_by_the_rules_of_the_language() {
    let word = |tag: &str, count: u64| -> String {
        let spans =
            fill("{n|one=a|few=b|other=c=d}.", &tag.parse().unwrap(), |_| Some(count.to_string().into()));
        spans.into_iter().map(|span| span.text).collect()
    };
    assert_eq!([0, 1, 2].map(|count| word("en", count)), ["c=d.", "a.", "c=d."]);
    assert_eq!([0, 1, 2].map(|count| word("fr", count)), ["a.", "a.", "c=d."]);
    assert_eq!([1, 3, 12, 22].map(|count| word("pl", count)), ["a.", "b.", "c=d.", "b."]);
}
