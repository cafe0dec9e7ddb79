//! Writes a built site into a folder, replacing only what an earlier build put there.

mod swap;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use walkdir::WalkDir;

use super::output::Output;
use crate::files::{DRAFT_PREFIX, SOURCES, shown, write_atomically};
use crate::lock::{LOCK_FILE, Lock};
use swap::WORKSPACE;

/// Lists what the last build wrote.
const RECEIPT: &str = ".gridpress-files.json";
/// What a deployment adds to the output folder, and must find there again.
const ADDED_BY_DEPLOYMENT: [&str; 2] = [".git", "CNAME"];

pub struct Destination {
    /// As the owner gave it.
    name: String,
    folder: PathBuf,
    written_before: BTreeSet<String>,
    _lock: Lock,
}

impl Destination {
    /// Refuses a folder that overlaps the sources, or that holds anything that no build wrote.
    /// Other builds into it wait until this is dropped.
    pub fn claim(folder: &Path, root: &Path) -> Result<Self> {
        let name = shown(folder);
        let real = real_path(folder)?;
        for source in SOURCES {
            let real_source = real_path(&root.join(source))?;
            let overlaps = real.starts_with(&real_source) || real_source.starts_with(&real);
            ensure!(!overlaps, "{name}: the output would overlap the site's {source}; choose another --out");
        }
        ensure!(
            real.is_dir() || !real.exists(),
            "{name}: this is a file, not a folder; choose another --out"
        );
        let lock = Lock::take(&real)?;
        lock.remove_drafts(1);
        swap::recover(&real)?;
        let mut destination =
            Self { name: name.clone(), folder: real, written_before: BTreeSet::new(), _lock: lock };
        let receipt = destination.folder.join(RECEIPT);
        let is_ours = receipt.exists();
        if is_ours {
            let unreadable = || format!("{name}/{RECEIPT}: cannot be read; empty the folder and build again");
            destination.written_before =
                serde_json::from_slice(&fs::read(&receipt)?).with_context(unreadable)?;
        }
        destination.refuse_strangers(is_ours)?;
        Ok(destination)
    }

    /// `is_ours` says whether a build has written here before.
    fn refuse_strangers(&self, is_ours: bool) -> Result<()> {
        let is_exempt = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_expected = ADDED_BY_DEPLOYMENT.contains(&&*name) || [RECEIPT, WORKSPACE].contains(&&*name);
            is_bookkeeping(&name) || (is_ours && entry.depth() == 1 && is_expected)
        };
        for entry in
            WalkDir::new(&self.folder).min_depth(1).into_iter().filter_entry(|entry| !is_exempt(entry))
        {
            let entry = entry.with_context(|| self.name.clone())?;
            let parts = entry.path().strip_prefix(&self.folder)?.iter().map(|part| part.to_string_lossy());
            let path = Vec::from_iter(parts).join("/");
            ensure!(
                (is_ours && entry.file_type().is_dir()) || self.written_before.contains(&path),
                "{}: holds {path}, which gridpress did not write; move it away, or choose another --out",
                self.name
            );
        }
        Ok(())
    }

    /// On failure, the old site is still there.
    pub fn write(&self, output: &Output) -> Result<()> {
        let paths: BTreeSet<String> = output.files().map(|(path, _)| path.to_owned()).collect();
        // The receipt marks the folder as ours, before there is anything in it.
        self.write_receipt(&self.written_before)?;
        let replaced = self.stage(output).and_then(|()| self.replace(&paths));
        let cleared = swap::recover(&self.folder).and_then(|()| self.remove_workspace());
        replaced.and(cleared).with_context(|| self.name.clone())?;
        self.write_receipt(&paths)
    }

    fn write_receipt(&self, paths: &BTreeSet<String>) -> Result<()> {
        write_atomically(&self.folder.join(RECEIPT), &serde_json::to_vec(paths)?)
    }

    fn staged(&self) -> PathBuf {
        self.folder.join(WORKSPACE).join(swap::NEW)
    }

    fn stage(&self, output: &Output) -> Result<()> {
        self.remove_workspace()?;
        let staged = self.staged();
        output.files().collect::<Vec<_>>().into_par_iter().try_for_each(|(path, bytes)| {
            let file = staged.join(path);
            file.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&file, bytes))
                .context(path.to_owned())
        })
    }

    fn replace(&self, paths: &BTreeSet<String>) -> Result<()> {
        // With both sites on the receipt, the next build can clear up after an interrupted one.
        let either = paths | &self.written_before;
        self.write_receipt(&either)?;
        let stays = |name: &str| {
            is_bookkeeping(name)
                || [RECEIPT, WORKSPACE].contains(&name)
                || ADDED_BY_DEPLOYMENT.contains(&name) && !either.contains(name)
        };
        let [mut old, mut new] = [swap::names_in(&self.folder)?, swap::names_in(&self.staged())?];
        for names in [&mut old, &mut new] {
            names.retain(|name| !stays(&name.to_string_lossy()));
        }
        swap::swap(&self.folder, &old, &new)
    }

    fn remove_workspace(&self) -> Result<()> {
        let workspace = self.folder.join(WORKSPACE);
        if workspace.exists() {
            fs::remove_dir_all(workspace)?;
        }
        Ok(())
    }
}

/// Neither the site's nor the owner's. On some shares a Mac keeps a file's attributes in `._NAME`.
fn is_bookkeeping(name: &str) -> bool {
    [".DS_Store", LOCK_FILE].contains(&name) || name.starts_with("._") || name.starts_with(DRAFT_PREFIX)
}

/// With links and `..` resolved, whether or not its last parts exist yet.
fn real_path(path: &Path) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        match part {
            Component::ParentDir => _ = real.pop(),
            // On Windows, a bare `S:` would resolve to the current folder on that drive.
            Component::Prefix(_) => real.push(part),
            _ => {
                real.push(part);
                real = real.canonicalize().unwrap_or(real);
            }
        }
    }
    Ok(real)
}
