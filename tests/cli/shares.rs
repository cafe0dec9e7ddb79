//! A network share, which strace plays by refusing locks and syncs.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::{BINARY, Site};

/// A command tries to lock its folder, then a file in it, and then a temporary file.
const NO_FOLDER_LOCKS: &str = "flock:error=EISDIR:when=1";
const NO_LOCKS: &str = "flock:error=ENOLCK:when=1..2";
const NO_SYNC: &str = "fsync:error=EOPNOTSUPP";

fn on_a_share(site: &Site, faults: &[&str], arguments: &str) -> Command {
    site.write("temporary/.keep", "");
    let mut strace = Command::new("strace");
    strace.args(faults.iter().map(|fault| format!("--inject={fault}")));
    strace.args(["--output=temporary/trace", BINARY]).args(arguments.split(' '));
    strace.current_dir(site.path("")).env("TMPDIR", site.path("temporary"));
    strace
}

#[test]
fn every_command_that_writes_works_there() {
    for locks in [NO_FOLDER_LOCKS, NO_LOCKS] {
        let site = Site::unfilled();
        for arguments in ["bank generate", "build", "build", "print --game sudoku", "eject strings.toml"] {
            let output = on_a_share(&site, &[locks, NO_SYNC], arguments).output().unwrap();
            assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        }
        assert!(site.has("dist/index.html") && site.has("booklet.pdf"));
        site.write("dist/._index.html", "a Mac's attributes");
        site.run("build");
    }
}

#[test]
fn commands_still_take_turns() {
    for (locks, folder) in [(NO_FOLDER_LOCKS, "bank"), (NO_LOCKS, "temporary")] {
        let site = Site::unfilled();
        let command = || on_a_share(&site, &[locks], "bank generate");
        assert!(command().output().unwrap().status.success());
        let name = site.files(folder).into_keys().find(|name| name.ends_with("lock")).unwrap();
        let held = File::open(site.path(folder).join(name)).unwrap();
        held.lock().unwrap();

        let mut waiting = command().stderr(Stdio::piped()).spawn().unwrap();
        let message = BufReader::new(waiting.stderr.take().unwrap()).lines().next().unwrap().unwrap();
        assert_eq!(message, "Waiting for another command to finish with bank.");
        drop(held);
        assert!(waiting.wait().unwrap().success());
    }
}

#[test]
fn a_sync_that_fails_is_still_an_error_and_changes_no_file() {
    let site = Site::new();
    site.run("print --game sudoku");
    let before = site.files("")["booklet.pdf"].clone();
    for error in ["EIO", "ENOSPC", "EDQUOT"] {
        let fault = format!("fsync:error={error}");
        let output = on_a_share(&site, &[&fault], "print --game calcudoku").output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{error}");
        assert!(site.files("")["booklet.pdf"] == before);
    }
}
