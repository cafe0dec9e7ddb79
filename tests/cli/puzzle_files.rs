//! What the commands that read puzzle files are told, and what they say.

use crate::support::Site;

const MAP: &str = "AABB\nCCDD\nEEFF\nGGHH\n3+ 7+ 7+ 3+ 3+ 7+ 7+ 3+\n";

#[test]
fn the_game_flag_settles_a_map_of_two_games() {
    let site = Site::empty();
    site.write("a.txt", MAP);
    site.refuses("grade a.txt", "a.txt:1: this map could be a Killer or a Calcudoku");
    assert_eq!(site.json_lines("grade a.txt --game killer")[0]["game"], "killer");
    assert_eq!(site.json_lines("grade a.txt --game Calcudoku")[0]["game"], "calcudoku");
    assert!(site.run("steps a.txt --game killer").starts_with("a.txt:1: 2x2k:"));
}

#[test]
fn sums_that_miss_the_grids_total_are_named_as_the_cause() {
    let site = Site::empty();
    site.write("map.txt", MAP.replace('+', "").replacen('3', "4", 1));
    site.refuses("grade map.txt", "map.txt:1: the sums make 41, and the grid’s digits make 40");
    site.write("id.txt", "2x2k:p,b______b_a_a_aaa,8b4_4_6_3d6_8c");
    assert!(site.run("grade id.txt").contains("no solution, since the sums make 39 and not 40"));
}
