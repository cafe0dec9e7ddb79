//! The shapes of small puzzles, in cells that are 10 units wide.

use super::{ClueGap, Measures, Pen, Segment, dashes, layers, notes_across, shows_clue};
use crate::engine::Puzzle;
use crate::engine::tests::sketch::Sketch;

const MEASURES: Measures = Measures { cell: 10, cage_inset: 1, clue_gap: None };

fn calcudoku() -> Puzzle {
    Sketch::calcudoku(3, "r1c12,r2c1=6+ r123c3=6x r2c2=1+ r3c12=1-").puzzle
}

fn pens(puzzle: &Puzzle) -> Vec<Pen> {
    layers(puzzle, &MEASURES).map(|(pen, _)| pen).collect()
}

fn drawn_with(wanted: Pen, puzzle: &Puzzle, measures: &Measures) -> Vec<Segment> {
    let mut segments = layers(puzzle, measures).find(|&(pen, _)| pen == wanted).unwrap().1;
    segments.sort();
    segments
}

/// The walls that are not part of the border.
fn inner_walls(puzzle: &Puzzle) -> Vec<Segment> {
    let side = puzzle.size() as i32 * MEASURES.cell;
    let mut walls = drawn_with(Pen::Walls, puzzle, &MEASURES);
    walls.retain(|(from, to)| to.0 > 0 && to.1 > 0 && from.0 < side && from.1 < side);
    walls
}

#[test]
fn only_cages_among_boxes_are_dashed_and_the_walls_lie_over_them() {
    assert_eq!(pens(&Sketch::sudoku().puzzle), [Pen::Rules, Pen::Walls]);
    assert_eq!(pens(&calcudoku()), [Pen::Rules, Pen::Walls]);
    assert_eq!(pens(&Sketch::killer(4, "r1c12=3").puzzle), [Pen::Rules, Pen::Dashes, Pen::Walls]);
}

#[test]
fn walls_go_round_the_boxes_and_not_the_cages_among_them() {
    let walls = inner_walls(&Sketch::killer(6, "r1c12=3").puzzle);
    assert_eq!(walls.len(), 18);
    assert!(walls.iter().all(|(from, to)| (from.0, to.0) == (30, 30) || from.1 == to.1 && to.1 % 20 == 0));
}

#[test]
fn without_boxes_walls_go_round_the_cages() {
    let expected = [
        ((0, 20), (10, 20)),
        ((10, 10), (10, 20)),
        ((10, 10), (20, 10)),
        ((10, 20), (20, 20)),
        ((20, 0), (20, 10)),
        ((20, 10), (20, 20)),
        ((20, 20), (20, 30)),
    ];
    assert_eq!(inner_walls(&calcudoku()), expected);
}

#[test]
fn an_outline_meets_itself_straight_on_and_at_outer_and_inner_corners() {
    let puzzle = Sketch::killer(4, "r1c12,r2c1=6").puzzle;
    let expected = [
        ((1, 1), (1, 10)),
        ((1, 1), (10, 1)),
        ((1, 10), (1, 19)),
        ((1, 19), (9, 19)),
        ((9, 9), (9, 19)),
        ((9, 9), (19, 9)),
        ((10, 1), (19, 1)),
        ((19, 1), (19, 9)),
    ];
    assert_eq!(drawn_with(Pen::Dashes, &puzzle, &MEASURES), expected);
}

#[test]
fn an_outline_does_not_run_on_from_the_end_of_a_row_into_the_next() {
    let outlines = drawn_with(Pen::Dashes, &Sketch::killer(9, "r12c9=3 r2c1=4").puzzle, &MEASURES);
    assert!(outlines.contains(&((89, 1), (89, 10))));
    assert!(outlines.contains(&((1, 11), (1, 19))));
}

#[test]
fn the_gap_for_a_clue_is_as_wide_as_its_figures() {
    let measures = Measures { clue_gap: Some(ClueGap { figure_width: 2, height: 3 }), ..MEASURES };
    let outlines = drawn_with(Pen::Dashes, &Sketch::killer(9, "r1c12=9 r2c12=10").puzzle, &measures);
    for segment in [((3, 1), (10, 1)), ((1, 4), (1, 9)), ((5, 11), (10, 11)), ((10, 11), (19, 11))] {
        assert!(outlines.contains(&segment), "{segment:?}");
    }
}

#[test]
fn a_dashed_line_has_whole_periods_and_half_a_dash_at_each_end() {
    let spans = |length: f32, period| -> Vec<_> {
        dashes((5.0, 0.0), (5.0, length), period).map(|(from, to)| (from.1.round(), to.1.round())).collect()
    };
    assert_eq!(spans(200.0, 90.0), [(0.0, 18.0), (82.0, 118.0), (182.0, 200.0)]);
    assert_eq!(spans(100.0, 900.0), [(0.0, 18.0), (82.0, 100.0)]);
}

#[test]
fn a_cage_of_one_cell_shows_its_clue_unless_it_is_a_given() {
    assert_eq!(calcudoku().cages.iter().map(shows_clue).collect::<Vec<_>>(), [true, true, false, true]);
    assert!(shows_clue(&Sketch::killer(4, "r1c1=3").puzzle.cages[0]));
}

#[test]
fn notes_are_laid_out_as_a_box_is_or_in_two_rows() {
    assert_eq!([4, 6, 9].map(|size| notes_across(&Sketch::killer(size, "").puzzle)), [2, 3, 3]);
    assert_eq!([3, 4, 7, 9].map(|size| notes_across(&Sketch::calcudoku(size, "").puzzle)), [2, 2, 4, 5]);
}
