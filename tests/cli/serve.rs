//! `serve`, over plain sockets to the server that each test starts.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::support::Site;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

struct Server {
    process: Child,
    log: BufReader<ChildStderr>,
    address: String,
}

impl Server {
    fn start(site: &Site) -> Self {
        let mut process = site.command("serve --port 0").stderr(Stdio::piped()).spawn().unwrap();
        let log = BufReader::new(process.stderr.take().unwrap());
        let (mut server, mut line) = (Self { process, log, address: String::new() }, String::new());
        server.log.read_line(&mut line).unwrap();
        server.address = line.split('/').nth(2).expect(&line).into();
        server
    }

    fn ask(&self, path: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", self.address).unwrap();
        stream
    }

    /// The whole response.
    fn get(&self, path: &str) -> String {
        let mut response = Vec::new();
        self.ask(path).read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into()
    }

    #[track_caller]
    fn wait_for(&self, path: &str, status: u16, text: &str) {
        let start = Instant::now();
        loop {
            let response = self.get(path);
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
    server.wait_for("/sudoku", 302, "Location: /sudoku/\r\n");
    let wasm = site.files("built").into_keys().find(|path| path.ends_with("play.wasm")).unwrap();
    server.wait_for(&format!("/{wasm}"), 200, "Content-Type: application/wasm");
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
    let lines = BufReader::new(server.ask("/__gridpress/builds")).lines().map(Result::unwrap);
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
