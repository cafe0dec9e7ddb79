//! A site in a temporary folder, and ways to look at what the binary makes of it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};
use lol_html::{RewriteStrSettings, element, rewrite_str, text};
use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridpress");
pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

const SMALL_SITE: &str = r#"title = "Test site"

[sudoku]
dailies = 4
levels = [{ id = "gentle", name = "Gentle", grade = 1 }, { id = "moderate", name = "Moderate", grade = 2 }]

[calcudoku]
dailies = 3
practice = 2
levels = [{ id = "easy", name = "Easy", grade = 1, size = 4, operations = "+-" }]
"#;

pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Site(TempDir);

/// Arguments are given as one string, and split at its spaces.
impl Site {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// These settings, and a bank with no puzzles yet, whose seed is fixed.
    pub fn with_settings(settings: &str) -> Self {
        let site = Self::empty();
        site.write("site.toml", settings);
        site.write("bank/ledger.toml", "format = 1\nfirst_seed = 1\n");
        site
    }

    /// Three small levels.
    pub fn unfilled() -> Self {
        Self::with_settings(SMALL_SITE)
    }

    pub fn new() -> Self {
        let site = Self::unfilled();
        site.run("bank generate");
        site
    }

    /// A copy of the settings and the bank that `init` made in release 41ec14b.
    pub fn first_release() -> Self {
        Self::holding(&files_under(format!("{REPOSITORY}/tests/cli/41ec14b/site").as_ref()))
    }

    /// A copy of a small bank that has grown, as a release with this format of ledger wrote it.
    pub fn of_format(format: u32) -> Self {
        Self::holding(&files_under(format!("{REPOSITORY}/tests/cli/format-{format}").as_ref()))
    }

    pub fn holding(files: &Files) -> Self {
        let site = Self::empty();
        files.iter().for_each(|(path, bytes)| site.write(path, bytes));
        site
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).exists()
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).expect(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.path(path)).or_else(|_| fs::remove_dir_all(self.path(path))).unwrap();
    }

    pub fn link(&self, path: &str, target: impl AsRef<Path>) {
        std::os::unix::fs::symlink(target, self.path(path)).unwrap();
    }

    /// Replaces the first `old` in a file.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        assert!(self.read(path).contains(old), "{path} has no {old}");
        self.write(path, self.read(path).replacen(old, new, 1));
    }

    /// Puts lines at the top of `site.toml`.
    pub fn set(&self, lines: &str) {
        self.write("site.toml", format!("{lines}\n{}", self.read("site.toml")));
    }

    pub fn files(&self, folder: &str) -> Files {
        files_under(&self.path(folder))
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments.split_whitespace()).current_dir(self.path(""));
        command
    }

    /// Must succeed. Returns standard output.
    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Must succeed. Returns standard error.
    #[track_caller]
    pub fn messages(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{arguments}: {messages}");
        messages
    }

    /// Must exit with status 1 and print no result. Returns the error.
    #[track_caller]
    pub fn error(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{arguments}: {error}");
        error.trim_end().into()
    }

    #[track_caller]
    pub fn refuses(&self, arguments: &str, opening: &str) {
        let error = self.error(arguments);
        assert!(error.starts_with(opening), "wanted: {opening}\n   got: {error}");
    }

    pub fn json_lines(&self, arguments: &str) -> Vec<Value> {
        self.run(&format!("{arguments} --json"))
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The system kills the command as it writes past this many blocks of 512 bytes in any one file.
    pub fn kill_at(&self, blocks: usize, arguments: &str) -> Output {
        self.in_shell(&format!("ulimit -c 0; ulimit -f {blocks}"), arguments).output().unwrap()
    }

    /// As `kill_at`, but the write only fails, as on a full disk.
    pub fn fill_disk_at(&self, blocks: usize, arguments: &str) -> Output {
        self.in_shell(&format!("trap '' XFSZ; ulimit -f {blocks}"), arguments).output().unwrap()
    }

    pub fn in_shell(&self, preparation: &str, arguments: &str) -> Command {
        let script = format!("{preparation}; exec \"$0\" {arguments}");
        let mut command = Command::new("sh");
        command.args(["-c", &script, BINARY]).current_dir(self.path(""));
        command
    }

    /// A built page, by its URL from the root.
    #[track_caller]
    pub fn page(&self, url: &str) -> Page {
        Page(self.read(&format!("dist/{url}index.html")))
    }

    /// An HTML reader would take a `title` for raw text, and miss markup in it, so each is a `heading`.
    #[track_caller]
    pub fn feed(&self, folder: &str) -> Page {
        Page(self.read(&format!("dist/{folder}feed.xml")).replace("title>", "heading>"))
    }

    /// What the build tells the service worker.
    pub fn release(&self) -> Value {
        let worker = self.read("dist/sw.js");
        let (_, release) = worker.lines().next().unwrap().split_once("self.RELEASE=").unwrap();
        serde_json::from_str(release.strip_suffix(';').unwrap()).unwrap()
    }

    /// `assets/HASH/`.
    pub fn assets(&self) -> String {
        self.release()["folder"].as_str().unwrap().into()
    }

    pub fn asset(&self, path: &str) -> String {
        self.read(&format!("dist/{}{path}", self.assets()))
    }

    pub fn data(&self, name: &str) -> Value {
        serde_json::from_str(&self.asset(&format!("data/{name}.json"))).unwrap()
    }

    /// The daily of Sudoku's first level that has this number, found as the page finds it.
    pub fn baked_gentle(&self, number: u64) -> Value {
        let sudoku = &self.page_data()["games"][0];
        let gaps = sudoku["lastPeriods"]["gentle"]["gaps"].as_array().unwrap();
        let mut order = Vec::new();
        gaps.iter().for_each(|gap| order.push(order.last().unwrap_or(&0) + gap.as_i64().unwrap()));
        let first = order.iter().position(|&each| each == 1).unwrap();
        order.rotate_left(first);
        let held_back = sudoku["levels"][0]["heldBack"].as_object().unwrap().keys();
        let reserved =
            std::collections::BTreeSet::from_iter(held_back.map(|key| key.parse::<i64>().unwrap()));
        let place = order.into_iter().chain(reserved).position(|each| each == number as i64).unwrap();
        let per_file = sudoku["puzzlesPerFile"].as_u64().unwrap() as usize;
        self.data(&format!("sudoku/gentle/daily-{}", place / per_file))["puzzles"][place % per_file][0]
            .clone()
    }

    pub fn page_data(&self) -> Value {
        self.page_data_in("en")
    }

    /// What the scripts of a page in this language are told of the site.
    pub fn page_data_in(&self, language: &str) -> Value {
        let script = self.asset(&format!("data/words/{language}.js"));
        let json = script.strip_prefix("self.gridpressSite=").and_then(|rest| rest.strip_suffix(';'));
        serde_json::from_str(json.unwrap()).unwrap()
    }

    /// A level's periods, each with its `order` added up from the gaps as the page does.
    pub fn rotation(&self, level: &str) -> Value {
        let period = |period: &Value| {
            let order = period["gaps"].as_array().unwrap().iter().scan(0, |number, gap| {
                *number += gap.as_i64().unwrap();
                Some(*number)
            });
            serde_json::json!({ "from": period["from"], "order": order.collect::<Value>() })
        };
        let (game, level) = level.split_once('/').unwrap();
        self.data(&format!("{game}/rotation"))[level].as_array().unwrap().iter().map(period).collect()
    }
}

pub fn files_under(folder: &Path) -> Files {
    let entries =
        WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().to_owned();
    entries.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
}

pub struct Page(pub String);

impl Page {
    /// The part of the site's data that a game page carries.
    pub fn excerpt(&self) -> Value {
        let (_, rest) = self.0.split_once("application/json").unwrap();
        let (_, json) = rest.split_once("</script>").unwrap().0.split_once('>').unwrap();
        serde_json::from_str(json).unwrap()
    }

    /// The text of each element that matches a CSS selector.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let texts = std::cell::RefCell::new(Vec::new());
        let settings = RewriteStrSettings::new()
            .append_element_content_handler(element!(selector, |_| {
                texts.borrow_mut().push(String::new());
                Ok(())
            }))
            .append_element_content_handler(text!(selector, |chunk| {
                texts.borrow_mut().last_mut().unwrap().push_str(chunk.as_str());
                Ok(())
            }));
        rewrite_str(&self.0, settings).unwrap();
        texts.into_inner().iter().map(|text| html_escape::decode_html_entities(text).into()).collect()
    }

    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        let mut values = Vec::new();
        let settings =
            RewriteStrSettings::new().append_element_content_handler(element!(selector, |element| {
                values.extend(element.get_attribute(name));
                Ok(())
            }));
        rewrite_str(&self.0, settings).unwrap();
        values.iter().map(|value| html_escape::decode_html_entities(value).into()).collect()
    }
}

/// Puzzles that no test's bank has, since their seeds are far from its own.
pub fn fresh_puzzles(kind: &str, count: usize) -> Vec<String> {
    let made = Site::empty().run(&format!("generate {kind} --count {count} --seed 900000"));
    made.lines().map(Into::into).collect()
}

/// A 4×4 Calcudoku of grade 1 with only + and −, which fits the level `easy`.
pub fn fresh_easy_calcudoku() -> String {
    let site = Site::unfilled();
    site.edit("site.toml", "practice = 2", "practice = 40");
    site.run("bank generate");
    site.run("bank export --game calcudoku --level easy").lines().last().unwrap().into()
}

pub fn in_days(days: i32) -> Date {
    today() + days.days()
}

/// In UTC.
pub fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

pub fn many_solutions() -> String {
    format!("123456789{}", ".".repeat(72))
}

/// No house repeats a digit, but r1c9 can hold none.
pub fn no_solution() -> String {
    format!("12345678.........9{}", ".".repeat(63))
}
