//! `serve`: the site from memory, rebuilt on every edit.

mod files;
mod preview;
mod watch;

use std::collections::HashSet;
use std::net::Ipv4Addr;
use std::path::Path;
use std::{env, mem, thread};

use anyhow::{Result, anyhow};
use tokio::net::TcpListener;
use tokio::runtime;

use super::site::{PostsThrough, tell_left_out};
use crate::console::tell;
use crate::site::{self, Options};
use preview::Build;
use watch::Edits;

#[derive(clap::Args)]
pub struct Serve {
    /// The port on 127.0.0.1; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8000)]
    port: u16,
    #[command(flatten)]
    posts: PostsThrough,
}

impl Serve {
    pub fn run(&self, root: &Path) -> Result<()> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let listener =
            runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, self.port))).map_err(|error| {
                anyhow!("cannot listen on port {}: {error}; choose another with --port", self.port)
            })?;
        let address = format!("http://{}/", listener.local_addr()?);
        let options = Options { base_url: address.parse().ok(), is_preview: true, ..self.posts.options() };
        let mut cache = site::Cache::default();
        let current_folder = env::current_dir();
        let mut edits = Edits::watch(root)?;
        let first = site::build(root, &options, &mut cache)?;
        let mut left_out = first.left_out.clone();
        let (latest, builds) = tokio::sync::watch::channel(Build::new(Ok(first)));
        thread::spawn(move || runtime.block_on(axum::serve(listener, preview::router(builds)).into_future()));
        tell(format!("Serving {address} (Ctrl+C stops it)"));
        tell_left_out(&left_out);
        loop {
            edits.wait();
            // The current folder may have been deleted and made again, and `root` starts from it.
            if let Ok(folder) = &current_folder {
                env::set_current_dir(folder).ok();
            }
            let built = site::build(root, &options, &mut cache).map_err(|error| format!("{error:#}"));
            tell(built.as_ref().err().map_or("Rebuilt.", String::as_str));
            // An owner who has just dated a post for tomorrow is looking for it.
            if let Ok(site) = &built {
                let told = HashSet::<String>::from_iter(mem::replace(&mut left_out, site.left_out.clone()));
                tell_left_out(&Vec::from_iter(left_out.iter().filter(|line| !told.contains(*line)).cloned()));
            }
            latest.send_replace(Build::new(built));
        }
    }
}
