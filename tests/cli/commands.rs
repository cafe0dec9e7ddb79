//! `init`, exit statuses, and the same bytes from the same input.

use crate::support::{REPOSITORY, Site, many_solutions};

#[test]
fn init_makes_a_whole_site_with_a_bank_of_its_own() {
    let site = Site::empty();
    site.write("b/.git/HEAD", "ref");
    site.run("init a");
    site.run("init b");
    let [a, b] =
        ["a", "b"].map(|name| site.run(&format!("--root {name} bank export --game sudoku --level tough")));
    assert_eq!(a.lines().count(), 250);
    assert!(a.lines().all(|puzzle| !b.contains(puzzle)));
    assert_eq!(site.run("--root a bank export --game calcudoku --level expert").lines().count(), 500);
    assert_eq!(site.read("b/.git/HEAD"), "ref");

    site.run("--root a check");
    site.run("--root a build");
    for page in ["", "sudoku/", "calcudoku/faq/", "sudoku/method/", "calcudoku/techniques/parity/", "stored/"]
    {
        assert!(site.has(&format!("a/dist/{page}index.html")), "{page}");
    }
    let copies = site.files("a").into_keys().filter(|path| !path.starts_with("dist/"));
    let is_own_bank = |path: &str| path.starts_with("bank/") && !path.contains("examples");
    assert_eq!(
        copies.filter(|path| !is_own_bank(path)).collect::<Vec<_>>(),
        [
            ".gitignore",
            "content/calcudoku/index.md",
            "content/index.md",
            "content/killer/index.md",
            "content/sudoku/index.md",
            "content/variant/index.md",
            "site.toml"
        ],
        "an upgrade could not mend other copies"
    );
}

#[test]
fn init_refuses_a_folder_that_is_in_use() {
    let site = Site::empty();
    site.write("mine/notes.txt", "keep");
    assert_eq!(site.error("init mine"), "mine: the folder is not empty; choose a new one");
    site.refuses("init mine/notes.txt", "mine/notes.txt: this is a file");
    assert_eq!(site.files("").into_keys().collect::<Vec<_>>(), ["mine/notes.txt"]);
}

#[test]
fn the_repository_is_a_sound_site() {
    assert!(Site::empty().command("check --root").arg(REPOSITORY).output().unwrap().status.success());
}

#[test]
fn wrong_usage_is_status_2() {
    let site = Site::empty();
    for arguments in [
        "",
        "biuld",
        "build --base-url example.org",
        "bank export --game chess --level easy",
        "bank schedule --from 2027-02-30 --days 1",
        "generate sudoku --grade 7 --count 1",
        "generate calcudoku --size 6 --grade 5 --count 1",
        "print --game sudoku --per-page 3",
        "steps file --strike r1c1:1",
    ] {
        let output = site.command(arguments).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
    }
}

#[test]
fn bad_input_is_status_1_but_an_unsolvable_puzzle_is_a_result() {
    let site = Site::empty();
    site.refuses("build", "site.toml: not found; name the site with --root");
    site.refuses("grade absent.txt", "absent.txt: ");
    site.write("open.txt", many_solutions());
    assert_eq!(site.json_lines("grade open.txt")[0]["solutions"], 2);
}

#[test]
fn check_writes_nothing_and_progress_is_not_a_result() {
    let site = Site::new();
    let before = site.files("");
    assert_eq!(site.run("check"), "");
    assert!(site.files("") == before);
    assert_eq!(site.run("build"), "");
}

#[test]
fn two_builds_give_the_same_bytes_whatever_the_folder_and_threads() {
    let site = Site::new();
    site.write("content/about.md", "# About\n\n{{ sudoku.rungs }}\n");
    let twin = Site::holding(&site.files(""));
    for (site, threads, zone) in [(&site, "1", "Pacific/Auckland"), (&twin, "2", "America/Los_Angeles")] {
        let mut build = site.command("build --base-url https://example.org/");
        assert!(build.env("RAYON_NUM_THREADS", threads).env("TZ", zone).output().unwrap().status.success());
    }
    assert!(site.files("dist") == twin.files("dist"));
}

#[test]
fn banks_made_on_one_thread_and_on_two_are_the_same() {
    let [one, two] = [1, 2].map(|threads| {
        let site = Site::with_settings("[sudoku]\ndailies = 20\n[calcudoku]\ndailies = 10\npractice = 10\n");
        site.run(&format!("bank generate --threads {threads}"));
        site.files("bank")
    });
    assert_eq!(one.len(), 13);
    assert!(one == two);
}

#[test]
fn generate_tells_the_seed_that_goes_on_from_its_puzzles() {
    let (site, generate) = (Site::empty(), "generate sudoku --grade 2 --threads 2");
    let first = format!("{generate} --count 3 --seed 1000");
    let told = site.messages(&first);
    let seed = told.strip_prefix("The next unused seed is ").unwrap().split('.').next().unwrap();
    let both = site.run(&first) + &site.run(&format!("{generate} --count 2 --seed {seed}"));
    assert_eq!(both, site.run(&format!("{generate} --count 5 --seed 1000")));
}

const CONFLICT: &str = "<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n";

#[test]
fn a_git_conflict_is_named_in_any_file_that_people_write() {
    let site = Site::new();
    site.write("content/a.md", "Title\n=======\n\n");
    site.write("mine.txt", many_solutions() + "\n");
    for (path, arguments) in [
        ("site.toml", "check"),
        ("bank/ledger.toml", "check"),
        ("bank/sudoku/gentle.txt", "check"),
        ("content/a.md", "check"),
        ("mine.txt", "grade mine.txt"),
    ] {
        let sound = site.read(path);
        let error = format!("{path}:{}: Git left a merge conflict here", sound.lines().count() + 1);
        for remains in [CONFLICT, "<<<<<<< HEAD\n"] {
            site.write(path, format!("{sound}{remains}"));
            site.refuses(arguments, &error);
        }
        site.write(path, sound);
    }
    site.write("site.toml", ">>>>>>> theirs\n");
    site.refuses("check", "site.toml:1: Git left a merge conflict here");
}

#[test]
fn a_page_may_show_a_conflict_as_code_and_underline_a_heading() {
    let site = Site::new();
    site.write("content/a.md", format!("Merging\n=======\n\n```\n{CONFLICT}```\n\n>>>>>>> deep\n"));
    site.run("check");
    site.write("content/a.md", "```\n<<<<<<< ours\n```\n=======\n```\n>>>>>>> theirs\n");
    site.refuses("check", "content/a.md:2: Git left a merge conflict here");
}

#[test]
fn bytes_that_are_not_utf8_are_named_as_the_cause() {
    let site = Site::new();
    let cause = "this is not UTF-8 text; save the file as UTF-8";
    site.write("map.txt", b"AAB\nCDB\nCEE\nA 3+\nB 3\xf7\nC 1-\nD 3\nE 2\xd7\n");
    assert_eq!(site.error("grade map.txt"), format!("map.txt:5: {cause}"));
    site.write("unmarked.txt", many_solutions().bytes().flat_map(|byte| [byte, 0]).collect::<Vec<_>>());
    assert_eq!(site.error("grade unmarked.txt"), format!("unmarked.txt:1: {cause}"));
    for path in ["bank/sudoku/gentle.txt", "bank/ledger.toml"] {
        site.write(path, b"\xa0\n");
        assert_eq!(site.error("check"), format!("{path}:1: {cause}"));
    }
}
