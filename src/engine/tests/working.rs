//! The lines that a long reason opens out into. `tests/client/` checks every one against the board.

use super::bank;
use super::sketch::Sketch;
use crate::engine::{Fact, Path, Phrase, Working};
use crate::games::calcudoku;

/// Each line's key, with the ways that it lists.
fn outline(lines: &[Phrase]) -> Vec<String> {
    let describe = |line: &Phrase| {
        let ways = line.values.iter().flat_map(|(_, fact)| match fact {
            Fact::Ways { listed, .. } => listed.clone(),
            _ => Vec::new(),
        });
        let figures = ways.map(|way| format!(" {}", way.iter().map(u32::to_string).collect::<String>()));
        line.key.to_owned() + &figures.collect::<String>()
    };
    lines.iter().map(describe).collect()
}

fn of_cage(cage: &str, changes: &str) -> Vec<String> {
    outline(&Working::of_cage(0, &Sketch::calcudoku(7, cage).position(changes)))
}

#[test]
fn each_lost_combination_gets_its_plainest_obstacle() {
    assert_eq!(of_cage("r1c12=8+", ""), ["ways 17 26 35"]);
    assert_eq!(
        of_cage("r1c12=8+", "r1c5=6 r1c2-35"),
        ["ways 17 26 35", "not_placeable 26", "not_in_cell 35", "ways_left 17"]
    );
    assert_eq!(of_cage("r1c123=8+", "r1c23-25"), ["ways 125 134", "not_enough_cells 125", "ways_left 134"]);
    assert_eq!(
        of_cage("r1c12,r2c1=5+", "r1c1-3"),
        ["ways 113 122", "not_without_repeat 113", "ways_left 122"]
    );
}

#[test]
fn placed_digits_narrow_the_list_from_the_start() {
    assert_eq!(of_cage("r1c123=10+", "r1c1=3"), ["ways_with_placed 136 235"]);
}

#[test]
fn a_clash_goes_through_every_case() {
    let sketch = Sketch::calcudoku(4, "r1c12=5+ r1c34=1-");
    let position = sketch.position("");
    let lines = outline(&Working::of_step(&sketch.instances("cage-clash", &position)[0], &position));
    let case = ["not_placeable 21 32", "not_placeable 43"];
    let expected = [
        &["ways 14 23", "orders 14 23 32 41", "ways 21 32 43", "clash 23"][..],
        &case,
        &["clash 32"],
        &case,
        &["orders_kept 14 41"],
    ];
    assert_eq!(lines, expected.concat());
}

#[test]
fn no_working_in_the_bank_leaves_a_case_out() {
    for puzzle in bank(calcudoku::GAME) {
        Path::visiting(puzzle, puzzle.game.ladder(), &mut |position, step| {
            let lines = Working::of_step(step, position);
            let is_cut = |(_, fact): &(_, Fact)| matches!(fact, Fact::Ways { more: 1.., .. });
            assert!(!lines.iter().any(|line| line.values.iter().any(is_cut)), "{step:?}");
            let cases = lines.iter().filter(|line| line.key == "clash").count();
            assert_eq!(cases, step.evidence.rival.map_or(0, |_| step.dropped(position).len()));
        })
        .unwrap();
    }
}
