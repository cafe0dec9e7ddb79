//! Puts a staged site in the old one's place, inside the output folder.
//!
//! The folder itself never moves, since the owner's `.git` may be in it, and a shell, a server or a
//! container's mount may be holding it. So the swap takes a rename for each top-level entry. To make
//! those look like one, each entry first becomes a link through `current`, which names the old site.
//! One rename then makes `current` name the new site, whose entries take the links' places.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};

use crate::files::shown;
use system::{exchange, symlink};

/// Holds the new site until it is whole, and then the old one until it is deleted.
pub const WORKSPACE: &str = ".gridpress-work";
/// The workspace's folder for the staged site.
pub const NEW: &str = "new";
const OLD: &str = "old";
const CURRENT: &str = "current";

pub type Names = BTreeSet<OsString>;

/// Takes the `old` entries out of the folder, and puts the `new` ones in. On failure it undoes that.
pub fn swap(folder: &Path, old: &Names, new: &Names) -> Result<()> {
    fs::create_dir(folder.join(WORKSPACE).join(OLD))?;
    let renames = match start_links(folder) {
        Ok(switch) => through_links(folder, old, new, switch)?,
        // As on Windows, and on network shares.
        Err(_) => out_and_then_in(folder, old, new),
    };
    for (done, rename) in renames.iter().enumerate() {
        if let Err(error) = rename.apply() {
            renames[..done].iter().rev().try_for_each(Rename::undo)?;
            return Err(error).context(rename.name());
        }
    }
    Ok(())
}

/// Turns the links that an interrupted swap left into the entries that they lead to.
pub fn recover(folder: &Path) -> Result<()> {
    for name in names_in(folder)? {
        let link = folder.join(&name);
        let target = link_target(&name);
        if fs::read_link(&link).is_ok_and(|found| found == target) {
            match fs::symlink_metadata(folder.join(&target)) {
                // Only the other site has it.
                Err(error) if error.kind() == io::ErrorKind::NotFound => fs::remove_file(&link),
                _ => exchange(&link, &folder.join(target)),
            }
            .with_context(|| shown(&link))?;
        }
    }
    Ok(())
}

pub fn names_in(folder: &Path) -> io::Result<Names> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
}

enum Rename {
    Move(PathBuf, PathBuf),
    Exchange(PathBuf, PathBuf),
}

impl Rename {
    fn apply(&self) -> io::Result<()> {
        match self {
            Self::Move(from, to) => fs::rename(from, to),
            Self::Exchange(one, other) => exchange(one, other),
        }
    }

    fn undo(&self) -> io::Result<()> {
        match self {
            Self::Move(from, to) => fs::rename(to, from),
            Self::Exchange(..) => self.apply(),
        }
    }

    fn name(&self) -> String {
        let (Self::Move(path, _) | Self::Exchange(path, _)) = self;
        path.file_name().unwrap_or_default().display().to_string()
    }
}

fn link_target(name: &OsStr) -> PathBuf {
    Path::new(WORKSPACE).join(CURRENT).join(name)
}

/// Points `current` at the old site, and returns the rename that switches it. That is tried once here,
/// to learn whether the file system can.
fn start_links(folder: &Path) -> io::Result<Rename> {
    let [current, other] = [CURRENT, "other"].map(|name| folder.join(WORKSPACE).join(name));
    symlink(NEW, &current)?;
    symlink(OLD, &other)?;
    let switch = Rename::Exchange(current, other);
    switch.apply()?;
    Ok(switch)
}

fn through_links(folder: &Path, old: &Names, new: &Names, switch: Rename) -> io::Result<Vec<Rename>> {
    let inside = |part: &str, name: &OsStr| folder.join(WORKSPACE).join(part).join(name);
    let spare = |name: &OsStr| inside("links", name);
    fs::create_dir(spare("".as_ref()))?;
    let mut renames = Vec::new();
    for name in old {
        symlink(link_target(name), inside(OLD, name))?;
        renames.push(Rename::Exchange(folder.join(name), inside(OLD, name)));
    }
    for name in new.difference(old) {
        symlink(link_target(name), spare(name))?;
        renames.push(Rename::Move(spare(name), folder.join(name)));
    }
    renames.push(switch);
    renames.extend(new.iter().map(|name| Rename::Exchange(folder.join(name), inside(NEW, name))));
    renames.extend(old.difference(new).map(|name| Rename::Move(folder.join(name), spare(name))));
    Ok(renames)
}

/// Part of a site is missing meanwhile, but the two never mix.
fn out_and_then_in(folder: &Path, old: &Names, new: &Names) -> Vec<Rename> {
    let inside = |part: &str, name: &OsStr| folder.join(WORKSPACE).join(part).join(name);
    let outwards = old.iter().map(|name| Rename::Move(folder.join(name), inside(OLD, name)));
    let inwards = new.iter().map(|name| Rename::Move(inside(NEW, name), folder.join(name)));
    outwards.chain(inwards).collect()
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
