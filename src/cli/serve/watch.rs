//! Notices edits to a site's sources.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::files::{SOURCES, is_litter, shown};

/// An editor's save is several events. They are one edit if no gap between them is longer than this.
const QUIET: Duration = Duration::from_millis(15);

pub struct Edits {
    root: PathBuf,
    watcher: RecommendedWatcher,
    edits: Receiver<()>,
}

impl Edits {
    pub fn watch(root: &Path) -> Result<Self> {
        let root = root.canonicalize().with_context(|| shown(root))?;
        let (sender, edits) = channel();
        let sources = SOURCES.map(|source| root.join(source));
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let is_source = |path: &PathBuf| {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                sources.iter().any(|source| path.starts_with(source)) && !is_litter(&name, "static")
            };
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_source)) {
                sender.send(()).ok();
            }
        })?;
        // The root alone is not watched in depth, because it may hold `target` or `.git`.
        watcher.watch(&root, RecursiveMode::NonRecursive)?;
        let mut edits = Self { root, watcher, edits };
        edits.watch_folders();
        Ok(edits)
    }

    pub fn wait(&mut self) -> Result<()> {
        self.edits.recv()?;
        while self.edits.recv_timeout(QUIET).is_ok() {}
        self.watch_folders();
        Ok(())
    }

    /// Repeated after each edit, since the edit may have made one of the folders.
    fn watch_folders(&mut self) {
        for folder in SOURCES.map(|source| self.root.join(source)).iter().filter(|source| source.is_dir()) {
            if let Err(error) = self.watcher.watch(folder, RecursiveMode::Recursive) {
                eprintln!("{}: cannot be watched: {error}", shown(folder));
            }
        }
    }
}
