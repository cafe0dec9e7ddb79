//! Every form and size, saved in every way, gives the same puzzles or an error.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::read;
use crate::engine::tests::{bank, seeded};
use crate::engine::{Operation, Puzzle};
use crate::games::{calcudoku, killer, sudoku};

const SOLVED: [&str; 2] = ["1342423131242413", "436125215364342516651243163452524631"];

/// A puzzle's canonical text, and its lines. A tab parts a line's fields.
type Written = (String, Vec<String>);

fn letters() -> impl Iterator<Item = char> {
    ('A'..='Z').chain('a'..='z')
}

pub fn map_rows(puzzle: &Puzzle, gap: &str) -> Vec<String> {
    let letter = |cell| letters().zip(&puzzle.cages).find(|(_, cage)| cage.cells.contains(cell)).unwrap().0;
    let cells: Vec<String> = puzzle.cells().iter().map(|cell| letter(cell).to_string()).collect();
    cells.chunks(puzzle.size()).map(|row| row.join(gap)).collect()
}

/// In `form`, `@` is a cage's letter and `#` its clue.
pub fn labelled_clues(puzzle: &Puzzle, form: &str) -> Vec<String> {
    let clues = letters().zip(&puzzle.cages).map(|(letter, cage)| {
        let sign =
            if puzzle.game == killer::GAME { String::new() } else { cage.operation.symbol().to_string() };
        form.replace('@', &letter.to_string()).replace('#', &format!("{}{sign}", cage.target))
    });
    clues.collect()
}

/// Half of a solution's cells, or fewer, so that rows and columns are often empty.
fn small_sudoku() -> impl Strategy<Value = String> {
    let sparse = select(&SOLVED).prop_flat_map(|solved| {
        let kept = subsequence(Vec::from_iter(0..solved.len()), solved.len() / 4..solved.len() / 2);
        kept.prop_map(|kept| {
            solved.char_indices().map(|(at, digit)| if kept.contains(&at) { digit } else { '.' }).collect()
        })
    });
    sparse.prop_filter("has one empty row at most", |cells: &String| {
        cells
            .as_bytes()
            .chunks(cells.len().isqrt())
            .filter(|row| row.iter().all(|&cell| cell == b'.'))
            .count()
            < 2
    })
}

fn grid() -> impl Strategy<Value = Written> {
    let cells =
        prop_oneof![2 => small_sudoku(), 1 => select(bank(sudoku::GAME)).prop_map(|puzzle| puzzle.text())];
    let style = select(&[
        ("", "."),
        ("", "0"),
        (" ", "."),
        (" ", "x"),
        (" ", "-"),
        ("\t", ""),
        ("\t", ""),
        ("\t", "0"),
    ]);
    let header = select(&["", "", "123456789", "ABCDEFGHI"]);
    let rule = select(&[None, None, Some(""), Some("-----+-----"), Some("# next band")]);
    (cells, style, header, any::<bool>(), rule).prop_map(|(cells, (gap, blank), header, has_labels, rule)| {
        let size = cells.len().isqrt();
        let spread = |row: &str| {
            Vec::from_iter(row.chars().map(|cell| cell.to_string().replace('.', blank))).join(gap)
        };
        // In a sheet, a 4×4 with a gap and an empty row is also another 4×4 with a margin.
        let has_empty_row = cells.as_bytes().chunks(size).any(|row| row.iter().all(|&cell| cell == b'.'));
        let rule = rule.filter(|rule| !(rule.is_empty() && size == 4 && has_empty_row));
        let label = |name: String| if has_labels && !gap.is_empty() { name + gap } else { String::new() };
        let mut lines = Vec::from_iter(header.get(..size).map(|names| label(String::new()) + &spread(names)));
        for row in 0..size {
            lines.extend(rule.filter(|_| row > 0 && row % size.isqrt() == 0).map(String::from));
            lines.push(label((row + 1).to_string()) + &spread(&cells[row * size..][..size]));
        }
        (cells, lines)
    })
}

fn map() -> impl Strategy<Value = Written> {
    let has_a_map = |puzzle: &&Puzzle| {
        let is_telling =
            puzzle.game == killer::GAME || puzzle.cages.iter().any(|cage| cage.operation != Operation::Add);
        is_telling && puzzle.cages.len() <= 52 && puzzle.givens.filled().is_empty()
    };
    let puzzles = Vec::from_iter(bank(killer::GAME).iter().chain(bank(calcudoku::GAME)).filter(has_a_map));
    let form = select(&["#", "@: #", "@=#", "@ - #", "@) #", "@\t#"]);
    let heading = select(&[None, Some(""), Some("Cage\tClue"), Some("Clues:")]);
    (select(puzzles), select(&["", " ", "\t"]), heading, form, any::<bool>()).prop_map(
        |(puzzle, gap, heading, form, on_one_line)| {
            let clues = labelled_clues(puzzle, form);
            let clues = if on_one_line { vec![clues.join(", ")] } else { clues };
            (
                puzzle.text(),
                map_rows(puzzle, gap).into_iter().chain(heading.map(String::from)).chain(clues).collect(),
            )
        },
    )
}

fn line() -> impl Strategy<Value = Written> {
    let large = [sudoku::GAME, calcudoku::GAME, killer::GAME].into_iter().flat_map(bank).map(Puzzle::text);
    (prop_oneof![small_sudoku(), select(Vec::from_iter(large))], select(&["", " # easy"]))
        .prop_map(|(text, note)| (text.clone(), vec![text + note]))
}

fn written() -> impl Strategy<Value = Written> {
    prop_oneof![3 => grid(), 2 => map(), 1 => line()]
}

/// As a spreadsheet saves it: every row as wide as the widest, and fields quoted where they must be.
fn as_sheet(lines: &[String], separator: &str, margin: usize, quotes_all: bool) -> String {
    let width = lines.iter().map(|line| line.split('\t').count()).max().unwrap_or(0);
    let quoted = |field: &str| {
        if quotes_all || field.contains(separator) { format!("\"{field}\"") } else { field.into() }
    };
    let row = |line: &String| {
        let fields = line.split('\t').chain(std::iter::repeat("")).take(width);
        Vec::from_iter(std::iter::repeat_n("", margin).chain(fields).map(quoted)).join(separator) + "\r\n"
    };
    lines.iter().map(row).collect()
}

fn file(written: Vec<Written>, between: &[&str]) -> (Vec<String>, Vec<String>) {
    let (puzzles, parts): (Vec<_>, Vec<_>) = written.into_iter().unzip();
    let titled = parts.into_iter().zip(1..).flat_map(|(part, number)| {
        between.iter().map(move |line| line.replace('@', &number.to_string())).chain(part)
    });
    (puzzles, titled.collect())
}

fn texts(text: &str) -> Option<Vec<String>> {
    Some(read(text).ok()?.into_iter().map(|found| found.puzzle.text()).collect())
}

const TITLES: [&[&str]; 2] = [&["Sudoku @"], &["", "Sudoku @ (easy), 2027-01-10", ""]];
const BETWEEN: [&[&str]; 9] = [
    &[],
    &[""],
    &["", ""],
    &["@"],
    &["", "@"],
    &["Puzzle @"],
    &["", "WEEK @", ""],
    &["# number @, by Ann"],
    &["Puzzle\t@", "======"],
];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_titled_file_of_any_forms_and_sizes_is_read(
        written in prop::collection::vec(written(), 1..4),
        title in select(&TITLES),
        ending in select(&["\n", "\r\n"]),
    ) {
        // Column numbers could be the first row, if another row could be a gap or a rule.
        let is_clear = |lines: &[String]| {
            !lines.last().unwrap().trim().is_empty()
                && !lines.iter().any(|line| line.starts_with("- ") && !line.contains(char::is_numeric))
        };
        prop_assume!(written.iter().all(|(_, lines)| is_clear(lines)));
        let (puzzles, lines) = file(written, title);
        let text = lines.join(ending);
        prop_assert!(texts(&text) == Some(puzzles), "{:?} in\n{}", read(&text).err(), text);
    }

    #[test]
    fn a_file_saved_again_gives_the_same_puzzles_or_an_error(
        written in prop::collection::vec(written(), 1..4),
        between in select(&BETWEEN),
        sheet in prop::option::weighted(0.7, (select(&[",", ";", "\t"]), 0..2_usize, any::<bool>())),
        gaps_below in 0..3_usize,
    ) {
        let (puzzles, mut lines) = file(written, between);
        lines.extend(vec![String::new(); gaps_below]);
        let text = sheet.map_or(lines.join("\n"), |(separator, margin, quotes_all)| as_sheet(&lines, separator, margin, quotes_all));
        prop_assert!(texts(&text).is_none_or(|found| found == puzzles), "{:?} in\n{}", texts(&text), text);
    }

    #[test]
    fn a_puzzle_that_has_lost_a_symbol_or_a_line_is_never_passed_over(
        (_, lines) in written(),
        (place, is_line) in any::<(prop::sample::Index, bool)>(),
    ) {
        let mut symbols = lines.join("\n");
        if is_line && lines.len() > 2 {
            symbols = [&lines[..place.index(lines.len())], &lines[place.index(lines.len()) + 1..]].concat().join("\n");
        } else if let Some((at, _)) = symbols.char_indices().nth(place.index(symbols.chars().count())) {
            symbols.remove(at);
        }
        let text = format!("{0}\n{symbols}\n{0}", super::KEEN_ID);
        prop_assert!(texts(&text).is_none_or(|found| found.len() == 3), "{}", text);
    }
}
