//! Answers requests from the latest build, and tells open pages when there is a newer one.

use std::convert::Infallible;
use std::net::IpAddr;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HOST, LOCATION};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use futures_util::stream;
use jiff::Timestamp;
use tokio::sync::watch::Receiver;
use tower_http::services::ServeDir;

use super::files::Files;
use crate::site::Output;

const SCRIPT_PATH: &str = "/__gridpress/reload.js";
const EVENTS_PATH: &str = "/__gridpress/builds";

#[derive(Clone)]
pub struct Build {
    /// Differs between runs too, so that a page reloads when the server is restarted.
    id: i128,
    /// The site, or the page that says why there is none.
    site: Result<Files, Bytes>,
}

impl Build {
    pub fn new(site: Result<Output, String>) -> Self {
        let id = Timestamp::now().as_nanosecond();
        let script = format!(r#"<script type="module" src="{SCRIPT_PATH}" data-build="{id}"></script>"#);
        let reloading = |page: &[u8]| Bytes::from([page, script.as_bytes()].concat());
        let site = match site {
            Ok(site) => Ok(Files::new(site.files().map(|(path, bytes)| {
                let is_page = mime_guess::from_path(path).first_raw() == Some("text/html");
                (path, if is_page { reloading(bytes) } else { Bytes::copy_from_slice(bytes) })
            }))),
            Err(error) => {
                let page = include_str!("error.html").replace("{error}", &html_escape::encode_text(&error));
                Err(reloading(page.as_bytes()))
            }
        };
        Self { id, site }
    }
}

pub fn router(builds: Receiver<Build>) -> Router {
    Router::new()
        .route(SCRIPT_PATH, get(([(CONTENT_TYPE, "text/javascript")], include_str!("reload.js"))))
        .route(EVENTS_PATH, get(announce_builds))
        .fallback(send_file)
        .layer(middleware::map_response(never_stale))
        .layer(middleware::from_fn(only_by_local_names))
        .with_state(builds)
}

async fn send_file(State(builds): State<Receiver<Build>>, request: Request) -> Response {
    let site = builds.borrow().site.clone();
    let files = match site {
        Ok(files) => files,
        Err(page) => return (StatusCode::INTERNAL_SERVER_ERROR, Html(page)).into_response(),
    };
    match ServeDir::with_backend("", files.clone()).try_call(request).await {
        Ok(response) if response.status() == StatusCode::TEMPORARY_REDIRECT => {
            // With two slashes at its start, the folder's name would be read as a host's.
            let folder = response.headers()[LOCATION].to_str().unwrap_or_default().trim_start_matches('/');
            (StatusCode::FOUND, [(LOCATION, format!("/{folder}"))]).into_response()
        }
        Ok(mut response) if response.status() != StatusCode::NOT_FOUND => {
            if let Some(kind) =
                response.headers_mut().get_mut(CONTENT_TYPE).filter(|kind| *kind == "text/html")
            {
                *kind = HeaderValue::from_static("text/html; charset=utf-8");
            }
            response.into_response()
        }
        _ => {
            (StatusCode::NOT_FOUND, Html(files.get("404.html".as_ref()).unwrap_or_default())).into_response()
        }
    }
}

/// Sends the latest build's id, and then each later one's.
async fn announce_builds(State(mut builds): State<Receiver<Build>>) -> impl IntoResponse {
    builds.mark_changed();
    let events = stream::unfold(builds, async |mut builds| {
        builds.changed().await.ok()?;
        let event = Event::default().data(builds.borrow_and_update().id.to_string());
        Some((Ok::<_, Infallible>(event), builds))
    });
    Sse::new(events).keep_alive(KeepAlive::default())
}

async fn never_stale(response: Response) -> impl IntoResponse {
    ([(CACHE_CONTROL, "no-cache")], response)
}

/// Any site could point a name of its own at 127.0.0.1, and its scripts could then read this one.
async fn only_by_local_names(request: Request, next: Next) -> Response {
    if request.headers().get_all(HOST).iter().all(is_local) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "gridpress serve answers only at 127.0.0.1 and localhost.\n").into_response()
    }
}

/// On any port, since a tunnel may bring this one to another.
fn is_local(host: &HeaderValue) -> bool {
    Authority::try_from(host.as_bytes()).is_ok_and(|authority| {
        let name = authority.host().to_ascii_lowercase();
        let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
        name == "localhost"
            || name.ends_with(".localhost")
            || address.is_ok_and(|address| address.is_loopback())
    })
}
