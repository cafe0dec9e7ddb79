//! The method page's figures, against figures worked out from other commands.

use serde_json::Value;

use crate::support::Site;

fn site_with(placeholder: &str) -> Site {
    let site = Site::new();
    site.write("content/a.md", placeholder);
    site.run("build");
    site
}

fn graded(site: &Site, game: &str, level: &str) -> Vec<Value> {
    site.write("level.txt", site.run(&format!("bank export --game {game} --level {level}")));
    site.json_lines("grade level.txt")
}

#[test]
fn the_outcomes_are_those_of_the_seeds_tried() {
    let site = site_with("{{ sudoku.seeds }}\n\n{{ sudoku.outcomes }}");
    let seeds: usize = site.page("a/").texts("article p")[0].parse().unwrap();
    site.write("seeds.txt", site.run(&format!("generate sudoku --count {seeds}")));
    let outcomes = site.json_lines("grade seeds.txt");
    let count = |grade| outcomes.iter().filter(|each| each["grade"].as_u64() == grade).count();
    // The last seed is the one that filled the rarer level.
    assert_eq!((count(Some(2)), &outcomes[seeds - 1]["grade"]), (4, &2.into()));
    let counts = [Some(1), Some(2), Some(3), Some(4), None].map(count).into_iter().chain([seeds]);
    let cells =
        counts.flat_map(|count| [count.to_string(), format!("{:.1}%", 100.0 * count as f64 / seeds as f64)]);
    assert_eq!(site.page("a/").texts("td"), cells.collect::<Vec<_>>());
}

#[test]
fn each_levels_row_describes_its_puzzles() {
    let site = site_with("{{ sudoku.levels }}\n\n{{ calcudoku.levels }}");
    let mut cells = Vec::new();
    for (game, level) in [("sudoku", "gentle"), ("sudoku", "moderate"), ("calcudoku", "easy")] {
        let puzzles = graded(&site, game, level);
        let count_clues = |each: &Value| match each["puzzle"].as_str().unwrap() {
            id if let Some((_, clues)) = id.split_once(',') => clues.matches(char::is_alphabetic).count(),
            cells => cells.matches(char::is_numeric).count(),
        };
        let clues: Vec<usize> = puzzles.iter().map(count_clues).collect();
        let steps = site
            .json_lines("steps level.txt")
            .iter()
            .map(|each| each["steps"].as_array().unwrap().len())
            .sum();
        let mean = |total: usize| format!("{:.1}", total as f64 / puzzles.len() as f64);
        let range = format!("{}–{}", clues.iter().min().unwrap(), clues.iter().max().unwrap());
        let grade = puzzles[0]["grade"].to_string();
        cells.extend([grade, puzzles.len().to_string(), range, mean(clues.iter().sum()), mean(steps)]);
        let mut efforts = Vec::from_iter(puzzles.iter().map(|each| each["effort"].as_f64().unwrap()));
        efforts.sort_by(f64::total_cmp);
        cells.push(format!("{:.1}", efforts[efforts.len() / 2]));
    }
    assert_eq!(site.page("a/").texts("td"), cells);
}

#[test]
fn each_rungs_row_counts_the_puzzles_that_used_it() {
    let site = site_with("{{ sudoku.rungs }}");
    let levels = ["gentle", "moderate"].map(|level| graded(&site, "sudoku", level));
    let (lessons, cells) = (site.page("a/").attributes("tbody a", "href"), site.page("a/").texts("td"));
    assert_eq!((lessons.len(), cells.len()), (35, 105));
    for (lesson, row) in lessons.iter().zip(cells.chunks(3)) {
        let rung = lesson.strip_prefix("../sudoku/techniques/").unwrap().trim_end_matches('/');
        let users = |puzzles: &Vec<Value>| {
            puzzles.iter().filter(|each| each["rungs"][rung].is_u64()).count().to_string()
        };
        assert_eq!(row[1..], levels.each_ref().map(users), "{rung}");
    }
}
