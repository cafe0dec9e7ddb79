//! A site's source files: the owner's on disk, and the defaults inside the binary.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use include_dir::{Dir, include_dir};
use walkdir::WalkDir;

use super::{MAX_TEXT_BYTES, Text, shown};
use crate::engine::{Game, Rung};

/// All that a build reads in a site's folder.
pub const SOURCES: [&str; 5] = ["site.toml", "content", "templates", "static", "bank"];

pub const NOT_FOUND_URL: &str = "404.html";

/// More than any front matter.
const OPENING_BYTES: u64 = 32 << 10;
const MAX_FOLDER_DEPTH: usize = 32;
/// Players store every file, and the usual hosts refuse larger ones.
const MAX_FILE_BYTES: u64 = 100 << 20;

static FOLDERS: [(&str, Dir); 4] = [
    ("content", include_dir!("$CARGO_MANIFEST_DIR/content")),
    ("translations", include_dir!("$CARGO_MANIFEST_DIR/translations")),
    ("templates", include_dir!("$CARGO_MANIFEST_DIR/templates")),
    ("static", include_dir!("$CARGO_MANIFEST_DIR/static")),
];

#[derive(Clone)]
pub enum Source {
    Embedded { name: String, bytes: &'static [u8] },
    Disk(PathBuf),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::Embedded { name, .. } => format!("{name} (built in)"),
            Self::Disk(path) => shown(path),
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        match self {
            Self::Embedded { bytes, .. } => Ok(bytes.to_vec()),
            Self::Disk(path) => {
                let size = fs::metadata(path).with_context(|| self.name())?.len();
                ensure!(
                    size <= MAX_FILE_BYTES,
                    "{}: larger than the limit of {} MB",
                    self.name(),
                    MAX_FILE_BYTES >> 20
                );
                fs::read(path).with_context(|| self.name())
            }
        }
    }

    /// Whether it says just what `other` does.
    pub fn is_copy_of(&self, other: &Self) -> Result<bool> {
        Ok(self.text()?.content == other.text()?.content)
    }

    /// The start of one of the owner's files, which may not be text at all. If it cannot be read it is
    /// empty, and the fault is for a full reading to report.
    pub fn opening(&self) -> Text {
        let mut bytes = Vec::new();
        if let Self::Disk(path) = self {
            File::open(path).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut bytes)).ok();
        }
        let content = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        Text { name: self.name(), content }
    }

    pub fn text(&self) -> Result<Text> {
        self.text_in_any_encoding()?.ungarbled()
    }

    /// For finding things in a file that is not published from this text. Letters may be garbled.
    pub fn text_in_any_encoding(&self) -> Result<Text> {
        match self {
            Self::Embedded { bytes, .. } => Text::read(self.name(), *bytes, MAX_TEXT_BYTES),
            Self::Disk(path) => Text::open(path, MAX_TEXT_BYTES),
        }
    }
}

/// One default file, such as `("content", "strings.toml")`.
pub fn embedded(folder: &str, path: &str) -> Result<Source> {
    embedded_under(folder).remove(path).with_context(|| format!("{folder}/{path} is not built in"))
}

/// The default files in a folder such as `static` or `translations/de`, by their paths within it.
pub fn embedded_under(folder: &str) -> BTreeMap<String, Source> {
    let mut files = BTreeMap::new();
    let mut pending: Vec<_> = FOLDERS.iter().map(|(top, dir)| (top, dir)).collect();
    pending.retain(|(top, _)| folder.split('/').next() == Some(**top));
    while let Some((top, dir)) = pending.pop() {
        pending.extend(dir.dirs().map(|inner| (top, inner)));
        for file in dir.files() {
            let name = format!("{top}/{}", file.path().to_string_lossy().replace('\\', "/"));
            if let Some(path) = name.strip_prefix(folder).and_then(|rest| rest.strip_prefix('/')) {
                files
                    .insert(path.to_owned(), Source::Embedded { name: name.clone(), bytes: file.contents() });
            }
        }
    }
    files
}

/// The address of a page in `content`. None if the path is not a Markdown file's.
pub fn url_of(path: &str) -> Option<String> {
    let (stem, _) = path
        .rsplit_once('.')
        .filter(|(_, ending)| ["md", "markdown"].contains(&ending.to_lowercase().as_str()))?;
    let name = stem.rsplit('/').next()?;
    Some(match name {
        "index" | "_index" => stem[..stem.len() - name.len()].into(),
        _ if stem == "404" => NOT_FOUND_URL.into(),
        _ => format!("{stem}/"),
    })
}

/// Within `content`.
pub fn lesson_path(game: Game, rung: &Rung) -> String {
    format!("{}/techniques/{}.md", game.id(), rung.id)
}

/// The owner's files in one of the site's folders, by their paths within it.
pub fn on_disk(root: &Path, folder: &str) -> Result<BTreeMap<String, Source>> {
    let base = root.join(folder);
    let mut files = BTreeMap::new();
    if !base.exists() {
        return Ok(files);
    }
    let is_skipped =
        |path: &Path| path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy(), folder));
    for entry in
        WalkDir::new(&base).follow_links(true).into_iter().filter_entry(|entry| !is_skipped(entry.path()))
    {
        let entry = match entry {
            Ok(entry) => entry,
            // A dangling link, such as an editor's lock, fails before the filter sees it.
            Err(error) if error.path().is_some_and(is_skipped) => continue,
            Err(error) => {
                let cause = match error.io_error() {
                    None => "a link leads round in a circle; remove it".into(),
                    Some(_) if error.path().is_some_and(|path| path.is_symlink() && !path.exists()) => {
                        "this link leads nowhere; mend or remove it".into()
                    }
                    Some(error) => error.to_string(),
                };
                return Err(anyhow!("{}: {cause}", shown(error.path().unwrap_or(&base))));
            }
        };
        let name = shown(entry.path());
        ensure!(
            entry.depth() <= MAX_FOLDER_DEPTH,
            "{name}: deeper than the limit of {MAX_FOLDER_DEPTH} folders"
        );
        if entry.file_type().is_file() {
            let parts: Option<Vec<&str>> =
                entry.path().strip_prefix(&base)?.iter().map(|part| part.to_str()).collect();
            let path = parts.with_context(|| format!("{name}: the name is not UTF-8; rename it"))?.join("/");
            files.insert(path, Source::Disk(entry.into_path()));
        }
    }
    Ok(files)
}

/// What editors and file managers leave behind. Hosts read a few hidden files, so `static` keeps those.
pub fn is_litter(name: &str, folder: &str) -> bool {
    let is_for_hosts = folder == "static" && [".well-known", ".nojekyll", ".htaccess"].contains(&name);
    (name.starts_with('.') && !is_for_hosts)
        || name.starts_with("~$")
        || name.ends_with('~')
        || (name.starts_with('#') && name.ends_with('#'))
        || ["Thumbs.db", "desktop.ini"].contains(&name)
}
