//! The rungs that serve every rule firing, and nearly firing; and other games' rungs where they do not hold.

use super::blank_with;
use crate::engine::tests::sketch::{Changes, Sketch};
use crate::engine::tests::{puzzles_in, solution_of};
use crate::engine::{Cell, Marking, Path, Position};
use crate::games::sudoku;
use crate::games::variant::Design;
use crate::games::variant::notation::parse;

/// The usual boxes, except that r3c3 and r1c4 have changed places.
const JIGSAW: &str = concat!(
    "_regions:111122333111222333112222333",
    "444555666444555666444555666",
    "777888999777888999777888999",
);

fn sketch(size: usize, fields: &str) -> Sketch {
    Sketch::of(parse(&blank_with(size, fields)).unwrap())
}

fn does(sketch: &Sketch, rung: &str, changes: &str, done: &str) -> bool {
    let steps = sketch.instances(rung, &sketch.position(changes));
    steps.iter().any(|step| Changes::of(step) == Changes::read(done))
}

#[test]
fn rule_digits() {
    sketch(9, "_thermo:11-12-13").fires("rule-digits", "", &["r1c1-89", "r1c2-19", "r1c3-12"]);
    sketch(9, "_white:11-12").misses("rule-digits", "");
}

#[test]
fn common_peers() {
    let diagonal = sketch(9, "_falling");
    let only_two_places = "r2c2,r3c3,r4c4,r6c6,r7c7,r8c8,r9c9-1";
    diagonal.fires("common-peers", only_two_places, &["r1c5,r5c1-1"]);
    diagonal.misses("common-peers", "r2c2,r3c3,r4c4,r6c6,r7c7,r8c8-1");
    sketch(9, "").misses("common-peers", only_two_places);
}

#[test]
fn rule_pointing() {
    let dot = sketch(9, "_black:13-14");
    dot.fires("rule-pointing", "r1c34:124", &["r1c1256789-2"]);
    dot.misses("rule-pointing", "r1c34:1248");
}

#[test]
fn leftovers() {
    let jigsaw = sketch(9, JIGSAW);
    assert!(does(&jigsaw, "leftovers", "r3c3-12", "r1c4-12"));
    jigsaw.misses("leftovers", "r3c2-12");
}

#[test]
fn a_leftover_digit_takes_its_only_place_on_the_other_side() {
    // The first three columns have r23c3 where their regions have r1c45.
    let jigsaw = sketch(9, &JIGSAW.replace("111122333111222333", "111112333112222333"));
    assert!(does(&jigsaw, "leftovers", "r2c3=5 r1c5-5", "r1c4:5"));
    assert!(!does(&jigsaw, "leftovers", "r2c3=5", "r1c4:5"));
}

#[test]
fn rule_clash() {
    // With 2 and 3 in the V, the dot has only 1 and 4 left.
    let crowded = sketch(9, "_white:14-15_xv:11-12=5");
    assert!(does(&crowded, "rule-clash", "r1c12:1234 r1c45:1234", "r1c1-2"));
    sketch(9, "_white:24-25_xv:11-12=5").misses("rule-clash", "r1c12:1234 r2c45:1234");
}

#[test]
fn a_clash_may_take_from_just_one_cell_of_the_other_rule() {
    let fields = "_thermo:21-12-22,33-44-34_littlekiller:43-32-21=5_maximum:13,22,41";
    let puzzle = parse(&blank_with(4, fields)).unwrap();
    assert_eq!(Path::of(&puzzle, puzzle.game.standard_ladder()).unwrap().grade(), Some(4));
}

#[test]
fn patterns_that_need_regular_boxes_are_silent_on_a_jigsaw() {
    let patterns = [
        ("empty-rectangle", "r23c23-1 r2346789c5-1"),
        ("finned-x-wing", "r1c2346789-1 r5c234789-1"),
        ("finned-swordfish", "r14c235689-1 r7c23569-1"),
        ("finned-jellyfish", "r124c35689-1 r7c3569-1"),
    ];
    let diagonal = sketch(9, "_rising");
    for (rung, changes) in patterns {
        assert!(!diagonal.instances(rung, &diagonal.position(changes)).is_empty(), "{rung}");
        sketch(9, JIGSAW).misses(rung, changes);
    }
}

#[test]
fn the_uniqueness_rungs_are_silent_once_cells_of_a_diagonal_must_differ() {
    let (ladder, examples) = (sudoku::GAME.ladder(), puzzles_in(sudoku::GAME.publishing().built_in_examples));
    for id in ["unique-rectangle", "hidden-rectangle", "bug-plus-one"] {
        let rung = ladder.rung(id).unwrap();
        let mut paths = examples.iter().map(|puzzle| (puzzle, Path::of(puzzle, ladder).unwrap()));
        let (plain, path) = paths.find(|(_, path)| path.uses(rung) > 0).unwrap();
        // Two cells of a diagonal that differ anyway, so that there is still just one solution.
        let solution = solution_of(plain);
        let first = Cell::new(0, 0);
        let other =
            (3..9).map(|place| Cell::new(place, place)).find(|&cell| solution[cell] != solution[first]);
        let apart =
            Marking { rule: "extra", cells: vec![first, other.unwrap()], others: Vec::new(), value: None };
        let puzzle =
            Design { givens: plain.givens, markings: vec![apart], ..Design::blank(9) }.puzzle().unwrap();
        let mut position = Position::start(&puzzle).unwrap();
        path.steps.iter().take_while(|step| step.rung.id != id).for_each(|step| position.apply(step));
        assert!(position.has_one_solution() && rung.instances(&position).is_empty(), "{id}");
        assert!(puzzle.game.ladder().rung(id).is_none());
    }
}

#[test]
fn the_rule_of_45_takes_a_cell_in_no_cage_as_sticking_in() {
    assert!(does(&sketch(4, "_cage:11-12-13=6"), "rule-of-45", "", "r1c4=4"));
    let two_gaps = sketch(4, "_cage:11-13=4");
    two_gaps.misses("rule-of-45", "");
    assert!(does(&two_gaps, "rule-of-45", "r1c2=2", "r1c4=4"));
    assert!(does(&two_gaps, "innies-outies", "", "r1c24-13"));
}

#[test]
fn a_cell_sticks_out_only_if_the_house_has_no_gap() {
    assert!(does(&sketch(4, "_cage:11-12=3,13-14-24=8"), "rule-of-45", "", "r2c4=1"));
    assert!(!does(&sketch(4, "_cage:12=4,13-14-24=8"), "rule-of-45", "", "r2c4=2"));
    assert!(!does(&sketch(4, "_cage:11,12=4,13-14-24=8"), "rule-of-45", "", "r2c4=2"));
}
