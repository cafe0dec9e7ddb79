//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::shown;

/// Names a file that is still being written, or whose writer was interrupted.
pub const DRAFT_PREFIX: &str = ".gridpress-draft-";

/// The file ends up with either all of `bytes` or all that it had before.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        let folder = path.parent().context("this is not a file's name")?;
        fs::create_dir_all(folder)?;
        let mut draft =
            tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |name| File::create_new(name))?;
        draft.write_all(bytes)?;
        sync(draft.as_file())?;
        draft.persist(path)?;
        // Keeps writes in order through a power cut, on the systems that can sync a folder.
        File::open(folder).and_then(|folder| sync(&folder)).ok();
        Ok(())
    };
    write().with_context(|| shown(path))
}

/// On a Mac, `sync_all` asks the drive to empty its cache, which a network share refuses. A plain
/// `fsync` still sends the bytes there, and reports a share that is full or gone.
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;

    let is_unsupported = |result: &io::Result<()>| {
        let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOTTY, Errno::INVAL];
        result.as_ref().err().and_then(Errno::from_io_error).is_some_and(|code| refusals.contains(&code))
    };
    let mut synced = file.sync_all();
    if is_unsupported(&synced) {
        synced = rustix::fs::fsync(file).map_err(Into::into);
    }
    if is_unsupported(&synced) { Ok(()) } else { synced }
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}
