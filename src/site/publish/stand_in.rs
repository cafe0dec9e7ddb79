//! A whole copy of the new site, which takes the output folder's name while the folder is refilled.
//!
//! Refilling takes many renames, but two folders can trade names in one. They trade back afterwards,
//! because a shell, a server or a container's mount may be holding the folder itself.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::{KEPT, RECEIPT};
use crate::files::shown;
use crate::lock::Lock;
use system::{exchange, symlink};

pub struct StandIn {
    folder: PathBuf,
    /// Where the real folder is meanwhile.
    pub aside: PathBuf,
    /// A build that starts now finds the stand-in, and must wait all the same.
    _lock: Lock,
}

impl StandIn {
    /// Puts a copy of `site` in the folder's place. None where that cannot be done, as on Windows, at
    /// a mount point, or in a parent folder that is read-only.
    pub fn enter(folder: &Path, site: &Path) -> Option<Self> {
        let aside = folder.with_file_name(aside_name(folder));
        fs::create_dir(&aside).ok()?;
        let enter = || -> Result<Lock> {
            let lock = Lock::take(&aside)?;
            fs::set_permissions(&aside, fs::metadata(folder)?.permissions())?;
            link_site(site, &aside)?;
            link_what_is_kept(folder, &aside)?;
            exchange(folder, &aside)?;
            Ok(lock)
        };
        let Ok(lock) = enter() else {
            fs::remove_dir_all(&aside).ok();
            return None;
        };
        Some(Self { folder: folder.into(), aside, _lock: lock })
    }

    pub fn leave(self) -> Result<()> {
        exchange(&self.folder, &self.aside)?;
        Ok(fs::remove_dir_all(&self.aside)?)
    }

    /// After a kill, whichever of the two has the folder's name keeps it, and gets `.git`.
    pub fn clear_up(folder: &Path) -> Result<()> {
        let aside = folder.with_file_name(aside_name(folder));
        if !is_real_folder(&aside) {
            return Ok(());
        }
        for name in KEPT.into_iter().filter(|name| is_real_folder(&aside.join(name))) {
            ensure!(
                folder.join(name).is_symlink(),
                "{}: an interrupted build left this here; move it away, or delete it",
                shown(&aside.join(name))
            );
            exchange(&folder.join(name), &aside.join(name)).with_context(|| shown(&aside))?;
        }
        fs::remove_dir_all(&aside).with_context(|| shown(&aside))
    }
}

fn aside_name(folder: &Path) -> OsString {
    [".gridpress-aside-".as_ref(), folder.file_name().unwrap_or_default()].into_iter().collect()
}

fn is_real_folder(path: &Path) -> bool {
    path.is_dir() && !path.is_symlink()
}

fn link_site(site: &Path, copy: &Path) -> Result<()> {
    for entry in WalkDir::new(site).min_depth(1) {
        let entry = entry?;
        let path = copy.join(entry.path().strip_prefix(site)?);
        if entry.file_type().is_dir() { fs::create_dir(path)? } else { fs::hard_link(entry.path(), path)? }
    }
    Ok(())
}

fn link_what_is_kept(folder: &Path, copy: &Path) -> io::Result<()> {
    for name in KEPT.into_iter().chain([RECEIPT]) {
        let (kept, link) = (folder.join(name), copy.join(name));
        if is_real_folder(&kept) {
            symlink(Path::new("..").join(aside_name(folder)).join(name), link)?;
        } else if kept.exists() && !link.exists() {
            fs::hard_link(kept, link)?;
        }
    }
    Ok(())
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
mod system {
    pub use std::os::unix::fs::symlink;
    use std::{io, path::Path};

    use rustix::fs::{CWD, RenameFlags, renameat_with};

    pub fn exchange(one: &Path, other: &Path) -> io::Result<()> {
        Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod system {
    use std::{io, path::Path};

    pub use self::{unsupported as exchange, unsupported as symlink};

    pub fn unsupported(_: impl AsRef<Path>, _: impl AsRef<Path>) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
