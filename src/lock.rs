//! Makes commands that write to one folder take turns.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use same_file::Handle;
use walkdir::WalkDir;

use crate::console::tell;
use crate::files::{DRAFT_PREFIX, digest, shown};

/// Is locked in place of a folder that cannot be, as on a network share. It is empty and is never
/// deleted, since another computer may be waiting for it.
pub const LOCK_FILE: &str = ".gridpress-lock";

/// Lasts until it is dropped or the process ends, however it ends. Where it can be, it is on the folder
/// itself, because editors and Git replace the files, and a lock file would be litter.
pub struct Lock {
    folder: PathBuf,
    _handle: File,
}

impl Lock {
    /// Makes the folder if need be, and waits for any other command that has it.
    pub fn take(folder: &Path) -> Result<Self> {
        // Without any last `.`, which cannot be made.
        let folder = folder.components().as_path();
        fs::create_dir_all(folder).with_context(|| shown(folder))?;
        let handle = wait_for(folder).with_context(|| format!("{}: cannot be locked", shown(folder)))?;
        Ok(Self { folder: folder.into(), _handle: handle })
    }

    /// Deletes what interrupted writes left, down to `depth`: no other command can be writing now.
    /// A draft that cannot be deleted, such as another user's, does no harm.
    pub fn remove_drafts(&self, depth: usize) {
        for entry in WalkDir::new(&self.folder).follow_links(true).max_depth(depth).into_iter().flatten() {
            if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}

/// File systems refuse a lock with many different errors, so any error leads to the next way.
fn wait_for(folder: &Path) -> io::Result<File> {
    if cfg!(unix)
        && let Ok(handle) = lock_folder(folder).or_else(|_| lock_file(&folder.join(LOCK_FILE), folder))
    {
        return Ok(handle);
    }
    // For Windows, and a share with no locks at all. Commands on this computer still take turns.
    let name = digest(folder.canonicalize()?.as_os_str().as_encoded_bytes());
    lock_file(&std::env::temp_dir().join(format!("gridpress-{name}.lock")), folder)
}

fn lock_folder(folder: &Path) -> io::Result<File> {
    loop {
        let handle = lock(File::open(folder)?, folder)?;
        // Another folder may have taken this one's name during the wait.
        if Handle::from_file(handle.try_clone()?)? == Handle::from_path(folder)? {
            return Ok(handle);
        }
    }
}

fn lock_file(path: &Path, folder: &Path) -> io::Result<File> {
    lock(File::options().write(true).create(true).truncate(false).open(path)?, folder)
}

fn lock(handle: File, folder: &Path) -> io::Result<File> {
    match handle.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => {
            tell(format!("Waiting for another command to finish with {}.", shown(folder)));
            handle.lock()?;
        }
        Err(TryLockError::Error(error)) => return Err(error),
    }
    Ok(handle)
}
