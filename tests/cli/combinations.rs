//! The table of a Killer cage's combinations, and what an owner may have at a built-in page's address.

use crate::support::Site;

fn killer_site(size: usize) -> Site {
    let killer = format!("[killer]\ndailies = 2\nlevels = [{{ id = 'easy', grade = 1, size = {size} }}]");
    let site = Site::with_settings(&format!("sudoku.enabled = false\ncalcudoku.enabled = false\n{killer}"));
    site.run("bank generate");
    site
}

#[test]
fn the_table_has_every_set_of_digits_once_under_its_sum_and_its_cells() {
    for size in [6, 9] {
        let site = killer_site(size);
        site.run("build");
        let page = site.page("killer/combinations/");
        let mut ways = page.texts(".sums td span");
        ways.sort();
        ways.dedup();
        assert_eq!(ways.len(), (1 << size) - 1 - size);
        assert_eq!(page.texts(".sums td span").len(), ways.len());
        let of_nine = page.texts("[data-cells='3'] [data-sum='9'] span");
        assert_eq!(of_nine, ["1+2+6", "1+3+5", "2+3+4"]);
        assert_eq!(page.attributes("[name=with]", "value").len(), size);
    }
}

#[test]
fn a_game_whose_cages_may_repeat_a_digit_has_no_such_table() {
    let site = Site::new();
    site.write("content/a.md", "{{ calcudoku.combinations }}");
    assert!(site.error("build").contains("there is no value `calcudoku.combinations`"));
}

#[test]
fn an_owners_file_at_the_address_wins() {
    let html = "<!doctype html><title>Mine</title><h1>Mine</h1>";
    for (path, text) in [
        ("content/killer/combinations.md", "# Mine"),
        ("content/killer/combinations/index.html", html),
        ("static/killer/combinations/index.html", html),
    ] {
        let site = killer_site(4);
        site.write(path, text);
        site.run("check");
        site.run("build");
        assert_eq!(site.page("killer/combinations/").texts("h1, h2, form"), ["Mine"], "{path}");
    }
}
