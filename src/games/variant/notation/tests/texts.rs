//! The canonical text and Solo's IDs, among other text.

use super::{BLANK, THERMO, assert_reads, assert_refuses};
use crate::engine::Cell;
use crate::notation::Fault;

const SMALL: &str = "1..4.4..2..3.3..";

#[test]
fn a_text_is_found_wherever_it_stands() {
    let odd = format!("{BLANK}_odd:11,23");
    for variant in [THERMO, &odd, "variant:1........................", &format!("{BLANK}_antiking")] {
        for text in [
            format!("Try {variant}."),
            format!("Try {variant}, which is hard."),
            format!("{variant} # Thermo Sudoku"),
            format!("{variant},1342241331244231,easy"),
            format!("\"{variant}\",42"),
            format!("https://example.org/variant/#p={}&t=5", variant.replace('.', "0").replace(':', "%3A")),
            variant.to_uppercase(),
            variant.replace("...", "…"),
        ] {
            assert_reads(&text, &[(1, variant)]);
        }
    }
    assert_reads(&THERMO.replace(',', "\";\""), &[(1, THERMO)]);
}

#[test]
fn a_text_with_no_givens_is_not_lost_beside_a_solution() {
    let variant = format!("variant:{}_antiking", ".".repeat(81));
    let solution: String =
        (0..81).map(|cell| ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1).to_string()).collect();
    assert_reads(&format!("{variant}\t{solution}\nSolution: {solution}"), &[(1, &variant)]);
}

#[test]
fn a_text_that_is_broken_is_refused() {
    assert_refuses(&THERMO[..THERMO.len() - 1], 1, Fault::RulesText);
    assert_refuses(&format!("{THERMO},\n21-22_white:31-32"), 2, Fault::RulesText);
    assert_refuses(&format!("{BLANK}_odd:11\t23"), 1, Fault::RulesText);
}

#[test]
fn a_text_with_no_further_rule_is_a_sudoku() {
    assert_reads(&format!("variant:{SMALL}_regions:1122112233443344"), &[(1, SMALL)]);
}

#[test]
fn a_title_may_name_a_rule_only_of_a_puzzle_that_states_its_own() {
    assert_reads(&format!("Thermo Sudoku\n{THERMO}\n{SMALL}"), &[(2, THERMO), (3, SMALL)]);
    assert_reads(&format!("{THERMO}\n\"type\": \"thermo\""), &[(1, THERMO)]);
    assert_refuses(&format!("{THERMO}\nDiagonal Sudoku\n{SMALL}"), 2, Fault::OtherRule("diagonal"));
    assert_refuses(&format!("{SMALL}\nvariant:jigsaw"), 2, Fault::OtherRule("jigsaw"));
}

#[test]
fn solo_has_diagonals_jigsaws_and_other_boxes() {
    assert_reads("2x2xdb:1o", &[(1, "variant:1..............._rising_falling")]);
    assert_reads("2x4:8zzk", &[(1, &format!("variant:8{}", ".".repeat(63)))]);
    let tall = format!("variant:1{}_regions:{}{}", ".".repeat(35), "112233".repeat(3), "445566".repeat(3));
    assert_reads("3x2:1zi", &[(1, &tall)]);
    let rows = "variant:................_regions:1111222233334444";
    assert_reads("4j:p,l____________", &[(1, rows)]);
    assert_reads(
        "4jk:p,l____________,l____________,10c10c10c10c",
        &[(1, &format!("{rows}_cage:11-12-13-14=10,21-22-23-24=10,31-32-33-34=10,41-42-43-44=10"))],
    );
    assert_refuses("4j:1o,l_____", 1, Fault::SoloWalls);
    assert_refuses("4j:1o,m___________", 1, Fault::RegionSize { cell: Cell::new(0, 0), count: 8, size: 4 });
}
