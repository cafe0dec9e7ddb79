//! Answers requests from the latest build, and tells open pages when there is a newer one.

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use jiff::Timestamp;
use percent_encoding::percent_decode_str;
use tiny_http::{Method, Request, StatusCode};

use crate::site::Output;

const SCRIPT_PATH: &str = "__gridpress/reload.js";
const EVENTS_PATH: &str = "__gridpress/builds";
/// Writing to a page is the only way to learn that it has gone.
const HEARTBEAT: Duration = Duration::from_secs(20);

struct Build {
    /// Differs between runs too, so that a page reloads when the server is restarted.
    id: i128,
    site: Result<Output, String>,
}

pub struct Preview {
    latest: Mutex<Arc<Build>>,
    replaced: Condvar,
}

impl Build {
    fn new(site: Result<Output, String>) -> Arc<Self> {
        Arc::new(Self { id: Timestamp::now().as_nanosecond(), site })
    }

    /// The status, the path that gives the type, and the body.
    fn file(&self, path: &str) -> (u16, String, Vec<u8>) {
        match &self.site {
            _ if path == SCRIPT_PATH => (200, path.into(), include_bytes!("reload.js").into()),
            Ok(site) => {
                let (status, file) = site.file_for(path).map_or((404, "404.html".into()), |file| (200, file));
                let body = site.get(&file).unwrap_or_default().into();
                (status, file, body)
            }
            Err(error) => (
                500,
                "error.html".into(),
                include_str!("error.html").replace("{error}", &html_escape::encode_text(error)).into(),
            ),
        }
    }
}

impl Preview {
    pub fn new(site: Output) -> Self {
        Self { latest: Mutex::new(Build::new(Ok(site))), replaced: Condvar::new() }
    }

    pub fn replace(&self, site: Result<Output, String>) {
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Build::new(site);
        self.replaced.notify_all();
    }

    pub fn answer(&self, request: Request) -> io::Result<()> {
        let url = request.url().split('?').next().unwrap_or_default().trim_start_matches('/').to_owned();
        let path = percent_decode_str(&url).decode_utf8_lossy();
        if path == EVENTS_PATH {
            return self.stream_builds(request.into_writer());
        }
        let build = Arc::clone(&self.latest.lock().unwrap_or_else(PoisonError::into_inner));
        let (status, file, mut body) = build.file(&path);
        if status == 200 && file == format!("{path}/index.html") {
            return respond(request, 302, Vec::new(), ("Location", &format!("/{url}/")));
        }
        let mut kind = mime_guess::from_path(&file).first_or_octet_stream().to_string();
        if kind == "text/html" {
            kind += "; charset=utf-8";
            body.extend(
                format!(r#"<script type="module" src="/{SCRIPT_PATH}" data-build="{}"></script>"#, build.id)
                    .bytes(),
            );
        }
        respond(request, status, body, ("Content-Type", &kind))
    }

    fn stream_builds(&self, mut page: impl Write) -> io::Result<()> {
        page.write_all(
            b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nCache-Control: no-store\r\n\r\n",
        )?;
        let mut sent = 0;
        loop {
            let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
            let waited = self.replaced.wait_timeout_while(latest, HEARTBEAT, |latest| latest.id == sent);
            sent = waited.unwrap_or_else(PoisonError::into_inner).0.id;
            write!(page, "data: {sent}\n\n")?;
            page.flush()?;
        }
    }
}

/// Written out here to say `Connection: close`, which tiny_http will not. Its pool can leave a new
/// connection waiting until another closes, and a browser would hold the others open.
fn respond(request: Request, status: u16, body: Vec<u8>, (name, value): (&str, &str)) -> io::Result<()> {
    let (reason, length) = (StatusCode(status).default_reason_phrase(), body.len());
    let mut response = format!(
        "HTTP/1.1 {status} {reason}\r\n{name}: {value}\r\nContent-Length: {length}\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n"
    )
    .into_bytes();
    if *request.method() != Method::Head {
        response.extend(body);
    }
    let mut client = request.into_writer();
    client.write_all(&response)?;
    client.flush()
}
