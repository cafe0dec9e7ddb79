//! `serve`, over plain sockets to the server that each test starts.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::Site;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const HOST: &str = "Host: 127.0.0.1";

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(site: &Site) -> Self {
        Self::start_by(site.command("serve --port 0"))
    }

    /// Closes standard error after the first line, which the server must not mind.
    fn start_by(mut command: Command) -> Self {
        let process = command.stderr(Stdio::piped()).spawn().unwrap();
        let (mut server, mut line) = (Self { process, address: String::new() }, String::new());
        BufReader::new(server.process.stderr.take().unwrap()).read_line(&mut line).unwrap();
        server.address = line.split('/').nth(2).expect(&line).into();
        server
    }

    fn ask(&self, path: &str, headers: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let request = format!("GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// The whole response.
    fn get(&self, path: &str, headers: &str) -> String {
        let mut response = Vec::new();
        self.ask(path, headers).read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into()
    }

    #[track_caller]
    fn wait_for(&self, path: &str, status: u16, text: &str) {
        let start = Instant::now();
        loop {
            let response = self.get(path, HOST);
            if response.starts_with(&format!("HTTP/1.1 {status}")) && response.contains(text) {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "no {status} with {text}: {response}");
            thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

#[test]
fn it_serves_the_site_on_loopback_and_nothing_else() {
    let site = Site::new();
    site.write("content/café.md", "Crème");
    site.run("build --out built");
    let server = Server::start(&site);
    assert!(server.address.starts_with("127.0.0.1:"));
    server.wait_for("/caf%C3%A9/?x=1", 200, "Crème");
    server.wait_for("/sudoku", 302, "location: /sudoku/\r\n");
    server.wait_for("//sudoku?n=1", 302, "location: /sudoku/?n=1\r\n");
    server.wait_for("/sudoku/", 200, "content-type: text/html; charset=utf-8\r\n");
    server.wait_for("/sw.js", 200, "cache-control: no-cache\r\n");
    let wasm = site.files("built").into_keys().find(|path| path.ends_with("sudoku.wasm")).unwrap();
    server.wait_for(&format!("/{wasm}"), 200, "content-type: application/wasm");
    let absolute = format!("/{}", site.path("site.toml").display());
    for path in ["/site.toml", "/../site.toml", "/%2e%2e/site.toml", "/sudoku/..%2f..%2fsite.toml", &absolute]
    {
        server.wait_for(path, 404, "No such page");
    }
    assert!(!site.has("dist"));
    let port = server.address.split(':').nth(1).unwrap();
    site.refuses(&format!("serve --port {port}"), &format!("cannot listen on port {port}"));
}

#[test]
fn each_kind_of_edit_is_rebuilt_and_announced() {
    let site = Site::new();
    let server = Server::start(&site);
    let lines = BufReader::new(server.ask("/__gridpress/builds", HOST)).lines().map(Result::unwrap);
    let mut builds = lines.filter_map(|line| line.strip_prefix("data: ").map(String::from));
    let first = builds.next().unwrap();
    server.wait_for("/", 200, &format!("data-build=\"{first}\""));

    site.write("content/news/a.md", "In a new folder");
    assert_ne!(builds.next().unwrap(), first);
    server.wait_for("/news/a/", 200, "In a new folder");
    // As editors save: a new file, renamed over the old.
    site.write("content/news/.a.md.tmp", "Saved again");
    std::fs::rename(site.path("content/news/.a.md.tmp"), site.path("content/news/a.md")).unwrap();
    server.wait_for("/news/a/", 200, "Saved again");
    site.edit("site.toml", "Test site", "Renamed");
    server.wait_for("/", 200, "<title>Renamed");
    site.write("static/robots.txt", "Allow: /");
    server.wait_for("/robots.txt", 200, "Allow: /");
    site.remove("static");
    site.write("static/robots.txt", "Made again");
    server.wait_for("/robots.txt", 200, "Made again");
    site.write("static/robots.txt", "Still watched");
    server.wait_for("/robots.txt", 200, "Still watched");
    site.remove("content/news");
    server.wait_for("/news/a/", 404, "");
}

#[test]
fn a_broken_edit_shows_its_error_until_it_is_mended() {
    let site = Site::new();
    site.write("content/a.md", "Sound");
    let server = Server::start(&site);
    site.write("content/a.md", "+++\n'<b>' = 1\n+++");
    server.wait_for("/", 500, "content/a.md:2: unknown key `&lt;b&gt;`");
    server.wait_for("/a/", 500, "reload.js");
    site.write("content/a.md", "Mended");
    server.wait_for("/a/", 200, "Mended");
    site.edit("bank/sudoku/gentle.txt", "\n", "\nspoilt\n");
    server.wait_for("/a/", 500, "bank/sudoku/gentle.txt:2: ");
}

#[test]
fn a_range_of_a_file_can_be_asked_for() {
    let site = Site::new();
    site.write("static/tune.mp3", "0123456789");
    let server = Server::start(&site);
    for (range, status, told, body) in [
        ("2-4", 206, "2-4", "234"),
        ("7-", 206, "7-9", "789"),
        ("-2", 206, "8-9", "89"),
        ("10-", 416, "*", ""),
    ] {
        let response = server.get("/tune.mp3", &format!("{HOST}\r\nRange: bytes={range}"));
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{response}");
        assert!(response.contains(&format!("content-range: bytes {told}/10\r\n")), "{response}");
        assert!(response.ends_with(&format!("\r\n\r\n{body}")), "{response}");
    }
}

#[test]
fn only_this_computers_own_names_are_answered() {
    let site = Site::new();
    let server = Server::start(&site);
    for host in ["127.0.0.1:8000", "LocalHost", "site.localhost:9000", "[::1]:8000"] {
        assert!(server.get("/", &format!("Host: {host}")).starts_with("HTTP/1.1 200"), "{host}");
    }
    for host in ["site.example", "localhost.example", "127.0.0.1.example:8000", "notlocalhost", ""] {
        for path in ["/", "/absent", "/__gridpress/reload.js"] {
            assert!(server.get(path, &format!("Host: {host}")).starts_with("HTTP/1.1 403"), "{host}{path}");
        }
    }
}

#[test]
fn it_outlives_a_request_that_promises_a_huge_body() {
    let site = Site::new();
    let server = Server::start(&site);
    for length in [1 << 46, u64::MAX >> 1, u64::MAX] {
        let mut stream = server.ask("/sw.js", &format!("{HOST}\r\nContent-Length: {length}"));
        stream.read_exact(&mut [0]).unwrap();
    }
    site.edit("site.toml", "Test site", "Renamed");
    server.wait_for("/", 200, "<title>Renamed");
}

#[test]
fn it_listens_again_after_running_out_of_descriptors() {
    let site = Site::new();
    let server = Server::start_by(site.in_shell("ulimit -n 40", "serve --port 0"));
    let idle: Vec<_> = (0..45).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    let mut waiting = server.ask("/", HOST);
    waiting.set_read_timeout(Some(Duration::from_millis(200))).unwrap();
    assert!(waiting.read(&mut [0]).is_err(), "the server should have run out by now");
    drop(idle);
    server.wait_for("/", 200, "Test site");
}

#[test]
fn a_change_to_the_examples_reaches_the_lessons() {
    let site = Site::new();
    let [first, second] = [900_000, 910_000]
        .map(|seed| site.run(&format!("generate sudoku --grade 1 --count 1 --seed {seed}")));
    site.write("bank/examples/sudoku.txt", &first);
    let server = Server::start(&site);
    server.wait_for("/sudoku/techniques/full-house/", 200, first.trim());
    site.write("bank/examples/sudoku.txt", &second);
    server.wait_for("/sudoku/techniques/full-house/", 200, second.trim());
}

#[test]
fn it_follows_a_site_whose_folder_is_deleted_or_moved_away_and_then_restored() {
    let files = Site::new().files("");
    for is_current_folder in [true, false] {
        let parent = Site::empty();
        let restore = || files.iter().for_each(|(path, bytes)| parent.write(&format!("site/{path}"), bytes));
        restore();
        let server = Server::start_by(match is_current_folder {
            true => parent.in_shell("cd site", "serve --port 0"),
            false => parent.command("--root site serve --port 0"),
        });
        let assert_watched = |title: &str| {
            server.wait_for("/", 200, "<title>Test site");
            parent.edit("site/site.toml", "Test site", title);
            server.wait_for("/", 200, &format!("<title>{title}"));
        };
        parent.remove("site");
        server.wait_for("/", 500, "site.toml");
        restore();
        assert_watched("Restored");

        std::fs::rename(parent.path("site"), parent.path("backup")).unwrap();
        restore();
        assert_watched("Replaced");

        parent.remove("site");
        restore();
        assert_watched("Restored at once");
    }
}

#[test]
fn it_goes_on_when_the_folder_that_it_runs_in_is_renamed() {
    let parent = Site::empty();
    Site::new().files("").iter().for_each(|(path, bytes)| parent.write(&format!("site/{path}"), bytes));
    let server = Server::start_by(parent.in_shell("cd site", "serve --port 0"));
    std::fs::rename(parent.path("site"), parent.path("renamed")).unwrap();
    for (old, new) in [("Test site", "First"), ("First", "Second")] {
        parent.edit("renamed/site.toml", old, new);
        server.wait_for("/", 200, &format!("<title>{new}"));
    }
}
