//! The work of `gridpress generate sudoku --grade 3 --count N`, done by the crate `sudoku`.

use sudoku::Sudoku;
use sudoku::strategy::{Strategy, StrategySolver};

/// gridpress's tiers 1 to 3. Like gridpress, the peer is spared the tiers above the wanted one.
const LADDER: [Strategy; 7] = [
    Strategy::NakedSingles,
    Strategy::HiddenSingles,
    Strategy::NakedPairs,
    Strategy::HiddenPairs,
    Strategy::NakedTriples,
    Strategy::HiddenTriples,
    Strategy::LockedCandidates,
];

fn is_grade_3(puzzle: &Sudoku) -> bool {
    StrategySolver::from_sudoku(*puzzle).solve(&LADDER).is_ok_and(|(_, deductions)| {
        deductions.iter().any(|deduction| matches!(deduction.strategy(), Strategy::LockedCandidates))
    })
}

fn main() {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok()).expect("give a count");
    // `generate` empties cells in pairs half a turn apart, as gridpress does.
    for puzzle in std::iter::repeat_with(Sudoku::generate).filter(is_grade_3).take(count) {
        println!("{}", puzzle.to_str_line());
    }
}
