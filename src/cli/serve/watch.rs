//! Notices edits to a site's sources.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use notify_debouncer_full::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_full::{
    DebounceEventResult, DebouncedEvent, Debouncer, RecommendedCache, new_debouncer,
};
use same_file::Handle;

use crate::console::tell;
use crate::files::{SOURCES, is_litter, shown};

/// An editor's save is several events, and this is long enough for them all to arrive.
const SETTLING: Duration = Duration::from_millis(12);
/// A watch follows a folder and not its name, so no event says that another folder has taken the name.
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

pub struct Edits {
    /// Absolute, since the current folder may be the one that is deleted.
    root: PathBuf,
    is_missing: bool,
    watch: Watch,
}

impl Edits {
    pub fn watch(root: &Path) -> Result<Self> {
        let watch = Watch::start(root).with_context(|| shown(root))?;
        Ok(Self { root: std::path::absolute(root)?, is_missing: false, watch })
    }

    /// Returns after an edit, or when the site's folder has gone or come back.
    pub fn wait(&mut self) {
        loop {
            let is_edited = self.watch.sees_an_edit();
            if self.follow_root() || is_edited {
                return;
            }
        }
    }

    /// Watches the folder that has the root's name now, if any has. Returns whether that has changed.
    fn follow_root(&mut self) -> bool {
        let is_missing = match Handle::from_path(&self.root) {
            Ok(folder) if folder == self.watch.folder => false,
            Ok(_) => {
                let Ok(watch) = Watch::start(&self.root) else { return false };
                (self.watch, self.is_missing) = (watch, false);
                return true;
            }
            Err(error) => error.kind() == ErrorKind::NotFound,
        };
        std::mem::replace(&mut self.is_missing, is_missing) != is_missing
    }
}

struct Watch {
    /// Kept open, so that no new folder can be given its identity.
    folder: Handle,
    sources: [PathBuf; SOURCES.len()],
    watcher: Debouncer<RecommendedWatcher, RecommendedCache>,
    edits: Receiver<()>,
}

impl Watch {
    fn start(root: &Path) -> Result<Self> {
        let folder = Handle::from_path(root)?;
        let root = root.canonicalize()?;
        let (sender, edits) = channel();
        let sources = SOURCES.map(|source| root.join(source));
        let watched = sources.clone();
        let mut watcher = new_debouncer(SETTLING, None, move |events: DebounceEventResult| {
            let is_source = |path: &PathBuf| {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                watched.iter().any(|source| path.starts_with(source)) && !is_litter(&name, "static")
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
        let mut watch = Self { folder, sources, watcher, edits };
        watch.add_folders();
        Ok(watch)
    }

    /// Waits a moment for one.
    fn sees_an_edit(&mut self) -> bool {
        if self.edits.recv_timeout(BETWEEN_LOOKS).is_err() {
            return false;
        }
        // One build answers all the edits that were made during the last.
        while self.edits.try_recv().is_ok() {}
        self.add_folders();
        true
    }

    /// Repeated after each edit, since the edit may have made one of the folders.
    fn add_folders(&mut self) {
        for folder in self.sources.iter().filter(|source| source.is_dir()) {
            if let Err(error) = self.watcher.watch(folder, RecursiveMode::Recursive) {
                tell(format!("{}: cannot be watched: {error}", shown(folder)));
            }
        }
    }
}
