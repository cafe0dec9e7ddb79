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
        ("static/assets/js/site.js", "", "[", TOO_DEEP),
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
