//! The pages that teach: their grids, their ways to the game, and their names for cages.

use crate::support::Site;

fn killer_site(sizes: &[usize]) -> Site {
    let level = |size| format!("{{ id = 'size{size}', grade = 1, size = {size}, dailies = 1 }}");
    let levels = Vec::from_iter(sizes.iter().map(level)).join(", ");
    let site = Site::unfilled();
    site.set("other_languages = ['de']");
    site.write("site.toml", site.read("site.toml") + &format!("[killer]\nlevels = [{levels}]"));
    site.run("bank generate");
    site.run("build");
    site
}

#[test]
fn killer_is_taught_on_the_largest_grid_that_the_site_has() {
    for (sizes, size, total) in [(&[6, 9][..], "9", "total 45."), (&[6], "6", "total 21.")] {
        let site = killer_site(sizes);
        assert_eq!(site.page("killer/how-to-play/").attributes("figure", "data-size"), [size; 4]);
        assert!(site.page("killer/techniques/rule-of-45/").texts("figcaption")[0].contains(total));
    }
}

#[test]
fn how_to_play_and_every_lesson_lead_to_the_game_in_their_language() {
    let site = killer_site(&[4]);
    for game in ["sudoku", "calcudoku", "killer"] {
        let links =
            |page: &str, selector| site.page(&format!("de/{game}/{page}/")).attributes(selector, "href");
        assert_eq!(links("how-to-play", "article .onward a"), [format!("../../../de/{game}/")]);
        assert_eq!(links("techniques", "[data-back]"), vec![format!("../../../de/{game}/"); 2]);
        assert_eq!(
            links("techniques/forcing-net", "[data-back]"),
            vec![format!("../../../../de/{game}/"); 2]
        );
    }
}

#[test]
fn german_names_a_cage_by_its_sum_or_quotes_its_clue() {
    let site = killer_site(&[4]);
    let name_in = |game: &str| {
        let caption = site.page(&format!("de/{game}/techniques/cage-digits/")).texts("figcaption").concat();
        let name = caption.strip_prefix("Für den ").and_then(|rest| rest.split(' ').next()).expect(&caption);
        name.replace(|symbol: char| symbol.is_ascii_digit() || "+−×÷".contains(symbol), "")
    };
    assert_eq!([name_in("killer"), name_in("calcudoku")], ["er-Käfig", "„“-Käfig"]);
}
