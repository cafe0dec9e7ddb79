//! The reader's rule: a puzzle is read, or refused with its place, whatever has been done to it.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::sudoku::rows_of;
use super::{parse, read, write};
use crate::engine::tests::{bank, seeded};
use crate::engine::{Cage, Game, Puzzle};
use crate::games;

/// A puzzle's canonical text, and another way to write it.
type Written = (String, String);

const SUDOKU_FORMS: [fn(&str) -> String; 11] = [
    |cells| cells.into(),
    |cells| format!("17,{},4.5", cells.replace('.', "0")),
    |cells| format!("<game data=\"{cells}\"/>"),
    |cells| format!(":0000:x:{}:::", cells.replacen('.', "+5", 9)),
    |cells| rows_of(cells, " ").replace('\n', " "),
    |cells| rows_of(cells, ""),
    |cells| rows_of(cells, " ").replace('.', "_"),
    |cells| rows_of(cells, ",").replace('.', ""),
    |cells| rows_of(cells, " ").lines().zip(1..).map(|(row, label)| format!("{label} {row}\n")).collect(),
    |cells| format!("{{\"grid\": [[{}]]}}", rows_of(cells, ",").trim_end().replace('\n', "],[")),
    |cells| format!("[\n{}]", rows_of(cells, ",\n").replace('.', "0")),
];

fn letter_map(puzzle: &Puzzle, separator: &str, has_digits: bool, has_labels: bool) -> String {
    let is_digit = |cage: &Cage| has_digits && cage.cells.len() == 1;
    let (mut symbols, mut clues) = (vec![String::new(); 81], String::new());
    let mut letters = ('A'..='Z').chain('a'..='z').map(String::from);
    for cage in &puzzle.cages {
        let symbol = if is_digit(cage) { cage.target.to_string() } else { letters.next().unwrap() };
        cage.cells.iter().for_each(|cell| symbols[cell.index()] = symbol.clone());
        if !is_digit(cage) {
            let label = if has_labels { symbol + ": " } else { String::new() };
            clues += &format!("{label}{}{}\n", cage.target, cage.operation.symbol());
        }
    }
    let rows = symbols.chunks(9).take(puzzle.size()).map(|row| row[..puzzle.size()].join(separator) + "\n");
    rows.chain([clues]).collect()
}

fn puzzle(game: Game) -> impl Strategy<Value = Puzzle> {
    select(bank(game))
}

fn in_known_form() -> impl Strategy<Value = Written> {
    let sudoku = (puzzle(games::sudoku::GAME), select(&SUDOKU_FORMS));
    let map = (puzzle(games::calcudoku::GAME), select(&["", " ", ","]), any::<(bool, bool)>());
    prop_oneof![
        4 => sudoku.prop_map(|(puzzle, form)| (write(&puzzle), form(&write(&puzzle)))),
        1 => puzzle(games::calcudoku::GAME).prop_map(|puzzle| (write(&puzzle), write(&puzzle))),
        2 => map.prop_map(|(puzzle, gap, (digits, labels))| (write(&puzzle), letter_map(&puzzle, gap, digits, labels))),
    ]
}

/// Any blank, gap, line length and wrapping, most of which make no known form.
fn in_any_form() -> impl Strategy<Value = Written> {
    let blank = select(&[".", "0", "-", "x", "*", "?", "o", "O", " ", "□", "–", "__"]);
    let gap = select(&["", " ", "  ", ",", ", ", ";", "\t", "|", "\",\""]);
    let wrapping =
        select(&[("", ""), ("[", "],"), ("> ", ""), ("r: ", ""), ("|", "|"), ("\"", "\\n\""), ("", " ok")]);
    (puzzle(games::sudoku::GAME), blank, gap, select(&[9, 9, 9, 18, 27, 40, 81]), wrapping).prop_map(
        |(puzzle, blank, gap, per_line, (before, after))| {
            let cells: Vec<_> =
                write(&puzzle).chars().map(|cell| cell.to_string().replace('.', blank)).collect();
            (
                write(&puzzle),
                cells.chunks(per_line).map(|line| format!("{before}{}{after}\n", line.join(gap))).collect(),
            )
        },
    )
}

/// Cuts up to `most_lost` symbols at each of a few places, and puts others in.
fn damage(
    gained: &'static str,
    most_lost: usize,
    most_places: usize,
) -> impl Strategy<Value = Vec<(Index, usize, String)>> {
    prop::collection::vec((any::<Index>(), 0..=most_lost, gained), 1..=most_places)
}

fn damaged(text: &str, damage: Vec<(Index, usize, String)>) -> String {
    let mut symbols: Vec<char> = text.chars().collect();
    for (place, lost, gained) in damage {
        let place = place.index(symbols.len() + 1);
        symbols.splice(place..symbols.len().min(place + lost), gained.chars());
    }
    symbols.into_iter().collect()
}

/// What is read from `text` between two sound puzzles, or none if it is refused at one of its lines.
fn read_between_others(text: &str) -> Option<Vec<String>> {
    let whole = format!("{0}\n{text}\n{0}", super::KEEN_ID);
    match read(&whole) {
        Ok(found) => Some(found[1..found.len() - 1].iter().map(|found| write(&found.puzzle)).collect()),
        Err(error) => {
            assert!((2..whole.lines().count()).contains(&error.line.unwrap()), "{error:?} in\n{whole}");
            None
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_mix_of_known_forms_gives_its_puzzles_in_order(
        written in prop::collection::vec(in_known_form(), 1..5),
        between in select(&["\n", "\n\n", "\nPuzzle 12\n", "\n# note\n", "\n==========\n"]),
    ) {
        let (puzzles, texts): (Vec<_>, Vec<_>) = written.into_iter().unzip();
        // An empty first row could be a gap, if another grid follows with no title.
        prop_assume!(!texts.iter().any(|text| text.starts_with(",,,,,,,,\n")));
        let text = texts.iter().map(|text| text.trim_end_matches('\n')).collect::<Vec<_>>().join(between);
        prop_assert!(read_between_others(&text) == Some(puzzles), "{}", text);
    }

    #[test]
    fn a_reshaped_puzzle_is_read_as_it_was_or_refused((puzzle, text) in in_any_form()) {
        prop_assert!(read_between_others(&text).is_none_or(|found| found == [puzzle]), "{}", text);
    }

    #[test]
    fn a_damaged_puzzle_is_still_one_puzzle_or_is_refused(
        (_, text) in in_known_form(),
        damage in damage("[0-9a-dxA-D._:,|+*—é \t\n-]{0,2}", 3, 2),
    ) {
        let text = damaged(&text, damage);
        prop_assert!(read_between_others(&text).is_none_or(|found| found.len() == 1), "{}", text);
    }

    #[test]
    fn a_puzzle_with_a_line_lost_or_doubled_is_still_one_puzzle_or_is_refused(
        (_, text) in in_known_form().prop_filter("has several lines", |(_, text)| text.contains('\n')),
        (place, copies) in (any::<Index>(), select(&[0, 2])),
    ) {
        let mut lines: Vec<_> = text.split_inclusive('\n').map(String::from).collect();
        let line = place.get_mut(&mut lines);
        *line = line.repeat(copies);
        prop_assert!(read_between_others(&lines.concat()).is_none_or(|found| found.len() == 1), "{}", lines.concat());
    }

    #[test]
    fn any_text_is_refused_at_one_of_its_lines_or_gives_puzzles_that_read_back(
        written in prop::collection::vec(prop_oneof![in_known_form(), in_any_form()], 0..3),
        damage in damage(r#"[0-9a-dmsyA-Dr._:,;|%#+÷…é\u{fffd}"'\[\]{} \t\n-]{0,4}|\PC|123456789\n|%0A|null"#, 20, 8),
    ) {
        let text = damaged(&written.into_iter().map(|(_, text)| text).collect::<String>(), damage);
        match read(&text) {
            Ok(found) => found.into_iter().for_each(|found| assert_eq!(parse(&write(&found.puzzle)), found.puzzle)),
            Err(error) => assert!(error.line.is_none_or(|line| (1..=text.lines().count()).contains(&line))),
        }
    }
}
