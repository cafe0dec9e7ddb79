//! Games in progress: candidate grids, and HoDoKu's lines.

use super::{SUDOKU, assert_reads, assert_refuses, parse};
use crate::engine::tests::hard_examples;
use crate::engine::{Cell, Cells, Digit, Digits, Position};
use crate::games::{read, sudoku};
use crate::notation::{Fault, write_grid};

/// Where the standard ladder sticks in a hard puzzle, so that some candidates are struck.
fn stuck() -> Position<'static> {
    let starts = hard_examples(sudoku::GAME).iter().map(|puzzle| {
        let mut position = Position::start(puzzle).unwrap();
        position.climb(sudoku::GAME.standard_ladder(), 4);
        position
    });
    let has_strikes = |position: &Position| {
        candidates(position) != candidates(&Position::new(position.puzzle, position.grid(), &[]).unwrap())
    };
    starts.filter(|position| position.grid() != &position.puzzle.givens).find(has_strikes).unwrap()
}

fn candidates(position: &Position) -> Vec<String> {
    let marks = |cell| position.grid()[cell].into_iter().chain(position.candidates(cell)).map(Digit::to_char);
    Cells::square(9).iter().map(|cell| marks(cell).collect()).collect()
}

fn ruled(cells: &[String], rule: &str) -> String {
    let row = |row: &[String]| {
        format!("| {} |\n", row.chunks(3).map(|part| part.join("  ")).collect::<Vec<_>>().join(" | "))
    };
    let bands: Vec<String> = cells.chunks(27).map(|band| band.chunks(9).map(row).collect()).collect();
    format!("{rule}{}{rule}", bands.join(rule))
}

/// The puzzle, and the candidates that the text leaves in each cell.
fn reading(text: &str) -> (String, Vec<String>) {
    let [found] = &read(text).unwrap()[..] else { panic!("not one puzzle in {text}") };
    let progress = found.progress.as_ref().expect(text);
    (
        found.puzzle.text(),
        candidates(&Position::new(&found.puzzle, &progress.digits, &progress.struck).unwrap()),
    )
}

#[test]
fn a_candidate_grid_is_a_position_whose_solved_cells_are_the_givens() {
    let (position, cells) = (stuck(), candidates(&stuck()));
    let with_commas: String = cells.chunks(9).map(|row| row.join(",") + "\r\n").collect();
    let in_braces = ruled(&cells.iter().map(|cell| format!("{{{cell}}}")).collect::<Vec<_>>(), "");
    let titled = format!("No. 12\n[code]\n{}[/code]", ruled(&cells, "*-----------*\n"));
    for text in [ruled(&cells, ".------.------.\n"), ruled(&cells, "\n"), with_commas, in_braces, titled] {
        assert_eq!(reading(&text), (write_grid(position.grid(), 9), cells.clone()), "{text}");
    }
}

#[test]
fn after_its_puzzle_it_keeps_the_givens_apart_from_the_moves() {
    let (position, cells) = (stuck(), candidates(&stuck()));
    let text = format!("{}\n\n{}", position.puzzle.text(), ruled(&cells, "+---+---+---+\n"));
    assert_eq!(reading(&text), (position.puzzle.text(), cells.clone()));
    let grid = ruled(&cells, "");
    assert_reads(&format!("{SUDOKU}\n{grid}"), &[(1, SUDOKU), (2, &write_grid(position.grid(), 9))]);
}

#[test]
fn a_spoilt_candidate_grid_is_refused_with_its_line() {
    let rows: Vec<String> = candidates(&stuck()).chunks(9).map(|row| row.join(" ")).collect();
    assert_refuses(&rows[..8].join("\n"), 1, Fault::RowCount(8, 9));
    for spoilt in [0, 4, 8] {
        let mut rows = rows.clone();
        rows[spoilt] = rows[spoilt].split_once(' ').unwrap().1.into();
        assert_refuses(&rows.join("\n"), spoilt + 1, Fault::RowLength(8, 9));
    }
}

#[test]
fn a_hodoku_line_has_its_moves_and_struck_candidates() {
    let line = format!(":0000:x:{}:314 514 999x::", SUDOKU.replacen('.', "+1", 1));
    let found = &read(&line).unwrap()[0];
    let progress = found.progress.as_ref().unwrap();
    assert_eq!(
        (&found.puzzle, progress.digits),
        (&parse(SUDOKU), parse(&SUDOKU.replacen('.', "1", 1)).givens)
    );
    let struck = [2, 4].map(|index| (Cell::new(0, 3), Digits::of(Digit::from_index(index))));
    assert_eq!(progress.struck, struck);
    for line in [line.replace(":0000:", ":03121:"), format!("\"{line}\","), format!("7. {line}a note: hard")]
    {
        assert_eq!(read(&line).unwrap()[0].progress.as_ref(), Some(progress), "{line}");
    }
    assert_eq!(read(&format!(":0000:x:{SUDOKU}:::")).unwrap()[0].progress, None);
}

/// Nine places for each cell.
fn in_places(cells: &[String], blank: char) -> String {
    cells
        .iter()
        .flat_map(|cell| ('1'..='9').map(move |digit| if cell.contains(digit) { digit } else { blank }))
        .collect()
}

#[test]
fn candidates_on_one_line_are_read_as_their_grid_is() {
    let (position, cells) = (stuck(), candidates(&stuck()));
    let lines = [
        cells.join(" "),
        cells.join(","),
        cells.join(", "),
        cells.join("\t"),
        in_places(&cells, '.'),
        in_places(&cells, '0'),
    ];
    for line in lines {
        for text in [line.clone(), format!("Stuck here\n  \"{line}\"\r\n"), format!("{line} # stuck")] {
            assert_eq!(reading(&text), (write_grid(position.grid(), 9), cells.clone()), "{text}");
        }
        let start = position.puzzle.text();
        assert_eq!(reading(&format!("{start}\n{line}")), (start, cells.clone()), "{line}");
        assert_reads(&format!("{SUDOKU}\n{line}"), &[(1, SUDOKU), (2, &write_grid(position.grid(), 9))]);
    }
}

#[test]
fn a_spoilt_line_of_candidates_is_refused() {
    let cells = candidates(&stuck());
    assert_refuses(&cells[1..].join(" "), 1, Fault::CellCount(80));
    assert_refuses(&in_places(&cells, '.')[1..], 1, Fault::CellCount(728));
    assert_refuses(&SUDOKU.repeat(9), 1, Fault::CellCount(729));
}

#[test]
fn a_sudokuwiki_link_has_givens_moves_and_candidates() {
    let position = stuck();
    let value = |cell: Cell| match (position.puzzle.givens[cell], position.grid()[cell]) {
        (Some(given), _) => given.value(),
        (_, Some(placed)) => 9 + placed.value(),
        _ => 18 + u32::from(position.candidates(cell).bits()),
    };
    let figures = |value: u32| [value / 36, value % 36].map(|figure| char::from_digit(figure, 36).unwrap());
    let board: String = Cells::square(9).iter().map(value).flat_map(figures).collect();
    for text in [format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{board}"), format!("Help: S9B{board}.")]
    {
        assert_eq!(reading(&text), (position.puzzle.text(), candidates(&position)), "{text}");
    }
    for spoilt in [&board[..100], &format!("zz{}", &board[2..]), &format!("{board}01")] {
        assert_refuses(
            &format!("sudokuwiki.org/sudoku.htm?bd=S9B{spoilt}"),
            1,
            Fault::ForeignForm("SudokuWiki"),
        );
    }
}
