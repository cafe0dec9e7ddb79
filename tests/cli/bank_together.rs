//! Commands that use the bank at once. A named pipe holds one of them at a known point.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::support::{Site, fresh_puzzles};

const EXPORT: &str = "bank export --game sudoku --level gentle";

fn start(site: &Site, arguments: &str) -> Child {
    site.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Returns once the command has opened `path`, which it reads until the returned file is dropped.
fn hold_at(site: &Site, path: &str, arguments: &str) -> (Child, File) {
    assert!(Command::new("mkfifo").arg(site.path(path)).status().unwrap().success());
    (start(site, arguments), File::create(site.path(path)).unwrap())
}

/// As editors and `sed -i` save.
fn replace(site: &Site, path: &str, bytes: impl AsRef<[u8]>) {
    site.write("replacement", bytes);
    fs::rename(site.path("replacement"), site.path(path)).unwrap();
}

#[test]
fn writers_take_turns_even_if_the_settings_are_saved_meanwhile() {
    let (site, puzzles) = (Site::new(), fresh_puzzles("sudoku --grade 1", 2));
    site.write("second.txt", &puzzles[1]);
    let (mut first, mut pipe) = hold_at(&site, "first.txt", "bank import first.txt");
    replace(&site, "site.toml", site.read("site.toml"));
    let mut second = start(&site, "bank import second.txt");
    let said = BufReader::new(second.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    let meanwhile = site.run(EXPORT);

    pipe.write_all(puzzles[0].as_bytes()).unwrap();
    drop(pipe);
    assert!(first.wait().unwrap().success() && second.wait().unwrap().success());
    assert_eq!(site.run(EXPORT).lines().skip(4).collect::<Vec<_>>(), puzzles);
    assert_eq!(said, "Waiting for another command to finish with bank.");
    assert_eq!(meanwhile.lines().count(), 4, "a reader does not wait, and sees the old bank");
}

#[test]
fn a_bank_that_was_pulled_while_a_command_ran_is_not_overwritten() {
    let (site, theirs) = (Site::new(), grown());
    let (import, mut pipe) = hold_at(&site, "mine.txt", "bank import mine.txt");
    theirs.files("bank").iter().for_each(|(path, bytes)| replace(&site, &format!("bank/{path}"), bytes));
    pipe.write_all(fresh_puzzles("sudoku --grade 1", 1)[0].as_bytes()).unwrap();
    drop(pipe);
    let output = import.wait_with_output().unwrap();
    assert!(site.files("bank") == theirs.files("bank"));
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(output.stderr.starts_with(b"bank/ledger.toml: changed while this command ran"));
}

#[test]
fn a_reader_that_a_write_overtakes_sees_one_whole_bank() {
    let (site, grown) = (Site::new(), grown());
    site.remove("bank/sudoku/gentle.txt");
    let (export, mut pipe) = hold_at(&site, "bank/sudoku/gentle.txt", EXPORT);
    grown.files("bank").iter().for_each(|(path, bytes)| replace(&site, &format!("bank/{path}"), bytes));
    pipe.write_all(grown.read("bank/sudoku/gentle.txt").as_bytes()).unwrap();
    drop(pipe);
    assert_eq!(String::from_utf8(export.wait_with_output().unwrap().stdout).unwrap(), grown.run(EXPORT));
}

fn grown() -> Site {
    let site = Site::new();
    site.edit("site.toml", "dailies = 4", "dailies = 6");
    site.run("bank generate");
    site
}
