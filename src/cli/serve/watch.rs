//! Notices edits to a site's sources.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use notify_debouncer_full::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_full::{
    DebounceEventResult, DebouncedEvent, Debouncer, RecommendedCache, new_debouncer,
};

use crate::console::tell;
use crate::files::{SOURCES, is_litter, shown};

/// An editor's save is several events, and this is long enough for them all to arrive.
const SETTLING: Duration = Duration::from_millis(12);

pub struct Edits {
    root: PathBuf,
    watcher: Debouncer<RecommendedWatcher, RecommendedCache>,
    edits: Receiver<()>,
}

impl Edits {
    pub fn watch(root: &Path) -> Result<Self> {
        let root = root.canonicalize().with_context(|| shown(root))?;
        let (sender, edits) = channel();
        let sources = SOURCES.map(|source| root.join(source));
        let mut watcher = new_debouncer(SETTLING, None, move |events: DebounceEventResult| {
            let is_source = |path: &PathBuf| {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                sources.iter().any(|source| path.starts_with(source)) && !is_litter(&name, "static")
            };
            let is_edit = |event: &DebouncedEvent| {
                event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_source)
            };
            if events.is_ok_and(|events| events.iter().any(is_edit)) {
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
        // One build answers all the edits that were made during the last.
        while self.edits.try_recv().is_ok() {}
        self.watch_folders();
        Ok(())
    }

    /// Repeated after each edit, since the edit may have made one of the folders.
    fn watch_folders(&mut self) {
        for folder in SOURCES.map(|source| self.root.join(source)).iter().filter(|source| source.is_dir()) {
            if let Err(error) = self.watcher.watch(folder, RecursiveMode::Recursive) {
                tell(format!("{}: cannot be watched: {error}", shown(folder)));
            }
        }
    }
}
