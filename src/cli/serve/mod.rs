//! `serve`: the site from memory, rebuilt on every edit.

mod preview;
mod watch;

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;
use std::thread;

use anyhow::{Result, anyhow};

use crate::bank::Proofs;
use crate::settings::BaseUrl;
use crate::site::{self, Options};
use preview::Preview;
use watch::Edits;

#[derive(clap::Args)]
pub struct Serve {
    /// The port on 127.0.0.1; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8000)]
    port: u16,
}

impl Serve {
    pub fn run(&self, root: &Path) -> Result<()> {
        let server = tiny_http::Server::http((Ipv4Addr::LOCALHOST, self.port)).map_err(|error| {
            anyhow!("cannot listen on port {}: {error}; choose another with --port", self.port)
        })?;
        let address = format!("http://{}/", server.server_addr());
        let options =
            Options { base_url: Some(BaseUrl(address.clone())), is_preview: true, check_links: false };
        let mut proofs = Proofs::default();
        let mut edits = Edits::watch(root)?;
        let preview = Arc::new(Preview::new(site::build(root, &options, &mut proofs)?));
        eprintln!("Serving {address} (Ctrl+C stops it)");

        let serving = Arc::clone(&preview);
        thread::spawn(move || {
            for request in server.incoming_requests() {
                let preview = Arc::clone(&serving);
                thread::spawn(move || preview.answer(request));
            }
        });
        loop {
            edits.wait()?;
            let built = site::build(root, &options, &mut proofs).map_err(|error| format!("{error:#}"));
            eprintln!("{}", built.as_ref().err().map_or("Rebuilt.", String::as_str));
            preview.replace(built);
        }
    }
}
