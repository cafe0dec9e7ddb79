//! Input that is far too large or too deep is refused by name, and neither crashes nor hangs.

use std::fs::File;

use crate::support::Site;

#[test]
fn an_oversized_file_is_refused_unread() {
    for (path, arguments, megabytes) in [
        ("site.toml", "build", 4),
        ("content/a.md", "build", 4),
        ("templates/page.html", "build", 4),
        ("static/film.mp4", "build", 100),
        ("bank/sudoku/gentle.txt", "build", 16),
        ("mine.txt", "bank import mine.txt", 16),
    ] {
        let site = Site::new();
        site.write(path, "");
        // Sparse, and more than a test could read or hold.
        File::create(site.path(path)).unwrap().set_len(1 << 38).unwrap();
        site.refuses(arguments, &format!("{path}: larger than the limit of {megabytes} MB"));
    }
}

#[test]
fn deep_nesting_is_refused() {
    const TOO_DEEP: &str = ": this nests too deeply";
    for (path, opening, unit, error) in [
        ("content/a.md", "+++\nextra.a = ", "[", ":2: "),
        ("templates/page.html", "", "{% if a %}", ":1: "),
        ("static/assets/css/custom.css", "\n", "a{", TOO_DEEP),
    ] {
        let site = Site::new();
        site.write(path, format!("{opening}{}x\n+++\n", unit.repeat(50_000)));
        site.refuses("build", &format!("{path}{error}"));
    }
    let site = Site::new();
    site.write(&format!("content/{}a.md", "d/".repeat(40)), "");
    assert!(site.error("build").ends_with("deeper than the limit of 32 folders"));
}

#[test]
fn long_pages_and_unclosed_list_items_are_not_nesting() {
    let site = Site::new();
    let lists = "<ul><li>a<li>b</ul><table><tr><td>c<td>d</tr></table><p>e<br>".repeat(400);
    site.write(
        "content/a.md",
        format!("<svg>{}</svg>\n\n{lists}\n\n{}deep", "<path/>".repeat(400), ">".repeat(200)),
    );
    site.run("build");
    assert_eq!(site.page("a/").texts("td").len(), 800);
}

#[test]
fn a_puzzle_past_the_limit_on_work_does_not_cost_the_others_their_results() {
    let site = Site::empty();
    // Its cages have millions of fillings.
    let heavy = "AABBCCDDE FAABBCCDE FFAABBCDE GFFAABBHE GGFFIIHHE JGGKKIIHE JJGGKKIHE LJJMMKKNN LLLMMONNN";
    let easy = ["3:a_3aa_a_,a3d3s1a3m2", "3:f_6,a6a6a6"];
    let map = format!("{}\n{}5", heavy.replace(' ', "\n"), "40+ ".repeat(14));
    site.write("mine.txt", [easy[0], &map, easy[1]].join("\n"));
    for command in ["grade", "steps"] {
        let output = site.command(&format!("{command} mine.txt --json")).output().unwrap();
        let results = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
        assert_eq!(results.map(|result| result.unwrap()["puzzle"].clone()).collect::<Vec<_>>(), easy);
        assert_eq!(output.status.code(), Some(1));
        assert!(output.stderr.starts_with(b"mine.txt:2: the puzzle is past the limit on solving work"));
    }
}
