//! `build` replaces only what it wrote before.

use crate::support::Site;

#[test]
fn the_output_may_not_overlap_the_sources() {
    let site = Site::new();
    site.write("content/a.md", "Mine");
    site.link("alias", "content");
    let before = site.files("");
    for out in [
        ".",
        "..",
        "content",
        "content/out",
        "static",
        "templates/x",
        "bank",
        "new/../bank",
        "alias/x",
        "site.toml",
    ] {
        site.refuses(&format!("build --out {out}"), &format!("{out}: the output would overlap the site's"));
    }
    assert!(site.files("") == before);
}

#[test]
fn a_folder_with_anything_else_in_it_is_refused() {
    let site = Site::new();
    for (out, file, named) in
        [("docs", "index.html", "index.html"), ("clone", ".git/HEAD", ".git"), ("www", "CNAME", "CNAME")]
    {
        site.write(&format!("{out}/{file}"), "mine");
        site.refuses(
            &format!("build --out {out}"),
            &format!("{out}: holds {named}, which gridpress did not write"),
        );
        assert_eq!(site.files(out).into_keys().collect::<Vec<_>>(), [file]);
    }
    site.run("build");
    site.write("dist/sudoku/notes.txt", "mine");
    let before = site.files("dist");
    site.refuses("build", "dist: holds sudoku/notes.txt, which gridpress did not write");
    assert!(site.files("dist") == before);
}

#[test]
fn a_rebuild_drops_old_pages_and_keeps_git_and_cname() {
    let site = Site::new();
    site.write("content/old.md", "");
    site.run("build");
    site.write("dist/.git/HEAD", "ref");
    site.write("dist/CNAME", "example.org");
    site.remove("content/old.md");
    site.run("build");
    assert!(!site.has("dist/old"));
    assert_eq!([site.read("dist/.git/HEAD"), site.read("dist/CNAME")], ["ref", "example.org"]);
}

#[test]
fn a_linked_output_folder_is_followed_but_no_link_inside_it_is() {
    let (site, elsewhere) = (Site::new(), Site::empty());
    site.link("dist", elsewhere.path(""));
    site.run("build");
    assert!(elsewhere.has("index.html") && site.path("dist").is_symlink());

    site.write("precious/index.html", "mine");
    site.remove("dist/index.html");
    site.link("dist/index.html", site.path("precious/index.html"));
    site.run("build");
    site.remove("dist/sudoku");
    site.link("dist/sudoku", site.path("precious"));
    site.refuses("build", "dist: holds sudoku, which gridpress did not write");
    assert_eq!(site.read("precious/index.html"), "mine");
}

#[test]
fn a_write_that_fails_part_way_leaves_the_old_site() {
    let site = Site::new();
    site.run("build");
    let before = site.files("dist");
    site.write("content/new.md", "New");
    site.write("static/large.bin", vec![0; 400_000]);
    let output = site.fill_disk_at(300, "build");
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"dist: large.bin: "));
    assert!(site.files("dist") == before);
}

#[test]
fn a_killed_build_leaves_the_old_site_and_the_next_one_clears_up() {
    let site = Site::new();
    site.run("build");
    site.write("static/large.bin", vec![0; 400_000]);
    let published =
        || site.files("dist").into_iter().filter(|(path, _)| !path.starts_with('.')).collect::<Vec<_>>();
    let before = published();
    for blocks in [1, 300] {
        assert_eq!(site.kill_at(blocks, "build").status.code(), None);
        assert!(published() == before);
    }
    site.run("build");
    site.run("build --out fresh");
    assert!(site.files("dist") == site.files("fresh"));
}
