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
    site.write("static/large.bin", vec![0; 4_000_000]);
    let output = site.fill_disk_at(6000, "build");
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

#[test]
fn builds_at_once_take_turns() {
    let site = Site::new();
    site.run("build --out alone");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| site.run("build"));
        }
    });
    assert!(site.files("dist") == site.files("alone"));
}

#[cfg(target_os = "linux")]
mod among_the_renames {
    use std::fs;
    use std::os::unix::fs::MetadataExt;
    use std::process::{Command, ExitStatus};

    use walkdir::WalkDir;

    use crate::support::{BINARY, Files, Site};

    /// As on a network share, where names cannot be exchanged.
    const NO_LINKS: &str = "/^symlink:error=EOPNOTSUPP";

    /// A built site whose sources have since changed, gained a page and lost one, with what was built.
    fn deployed_and_edited() -> (Site, Files) {
        let site = Site::new();
        site.write("content/dropped.md", "");
        site.run("build");
        site.write("dist/.git/HEAD", "ref");
        site.write("dist/CNAME", "example.org");
        site.edit("site.toml", "Test site", "Renamed");
        site.remove("content/dropped.md");
        site.write("content/added.md", "");
        let old = published(&site);
        (site, old)
    }

    /// What a web server would find.
    fn published(site: &Site) -> Files {
        assert_eq!([site.read("dist/.git/HEAD"), site.read("dist/CNAME")], ["ref", "example.org"]);
        let folder = site.path("dist");
        let walk = WalkDir::new(&folder).follow_links(true).into_iter();
        let entries = walk.filter_entry(|entry| !entry.file_name().to_str().unwrap().starts_with('.'));
        let files =
            entries.flatten().filter(|entry| entry.file_type().is_file()).map(|file| file.into_path());
        files.map(|path| (path.to_str().unwrap().into(), fs::read(path).unwrap())).collect()
    }

    fn identities(site: &Site) -> [u64; 3] {
        ["dist", "dist/.git", "dist/CNAME"].map(|path| site.path(path).symlink_metadata().unwrap().ino())
    }

    fn build_with(site: &Site, faults: &[&str]) -> ExitStatus {
        let mut strace = Command::new("strace");
        strace.args(faults.iter().map(|fault| format!("--inject={fault}")));
        strace.args([BINARY, "build"]).current_dir(site.path(""));
        strace.output().expect("this test needs strace").status
    }

    #[track_caller]
    fn assert_tidy(site: &Site) {
        assert!(site.path("dist").read_dir().unwrap().all(|entry| !entry.unwrap().path().is_symlink()));
        assert!(!site.has("dist/.gridpress-work"));
        assert_eq!(site.path("").read_dir().unwrap().count(), ["bank", "content", "dist", "site.toml"].len());
    }

    #[test]
    fn a_kill_moves_nothing_of_the_owners_and_leaves_one_whole_site() {
        let (site, old) = deployed_and_edited();
        let before = identities(&site);
        // Each build also has to clear up after the last, so some are killed while they do that.
        let mut left = Vec::new();
        for rename in (2..).step_by(9) {
            let status = build_with(&site, &[&format!("/^rename:signal=KILL:when={rename}")]);
            assert_eq!(identities(&site), before, "killed at rename {rename}");
            if status.code().is_some() {
                assert!(status.success());
                break;
            }
            left.push(published(&site));
        }
        let new = published(&site);
        assert!(left.iter().all(|left| [&old, &new].contains(&left)));
        assert!(left.contains(&old) && left.contains(&new));
        assert_tidy(&site);
    }

    #[test]
    fn a_failure_leaves_the_old_site() {
        let (site, old) = deployed_and_edited();
        let entries = site.path("dist").read_dir().unwrap().count();
        // Before the switch to the new site, and after it.
        for rename in [entries / 2, entries * 3 / 2] {
            let fault = format!("/^rename:error=EIO:when={rename}");
            for faults in [&[&*fault][..], &[&fault, NO_LINKS]] {
                assert_eq!(build_with(&site, faults).code(), Some(1));
                assert!(published(&site) == old);
                assert_tidy(&site);
            }
        }
    }

    #[test]
    fn without_links_a_kill_moves_nothing_of_the_owners_and_the_next_build_mends_the_site() {
        let (site, old) = deployed_and_edited();
        let before = identities(&site);
        assert_eq!(build_with(&site, &[NO_LINKS, "/^rename:signal=KILL:when=9"]).code(), None);
        assert_eq!(identities(&site), before);
        assert!(build_with(&site, &[NO_LINKS]).success());
        let new = published(&site);
        site.run("build");
        assert!(new != old && published(&site) == new && identities(&site) == before);
        assert_tidy(&site);
    }
}
