//! A built site in memory, as the file system that `tower_http` serves from.

use std::collections::HashMap;
use std::future::{Ready, ready};
use std::io::{self, Cursor, ErrorKind, SeekFrom};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::SystemTime;

use axum::body::Bytes;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

#[derive(Clone)]
pub struct Files(Arc<HashMap<PathBuf, Bytes>>);

impl Files {
    pub fn new<'a>(files: impl Iterator<Item = (&'a str, Bytes)>) -> Self {
        Self(Arc::new(files.map(|(path, bytes)| (path.into(), bytes)).collect()))
    }

    pub fn get(&self, path: &Path) -> io::Result<Bytes> {
        self.0.get(path.strip_prefix(".").unwrap_or(path)).cloned().ok_or(ErrorKind::NotFound.into())
    }
}

impl Backend for Files {
    type File = OpenFile;
    type Metadata = Entry;
    type OpenFuture = Ready<io::Result<OpenFile>>;
    type MetadataFuture = Ready<io::Result<Entry>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.get(&path).map(|bytes| OpenFile(Cursor::new(bytes))))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        let folder = |_| self.get(&path.join("index.html")).map(|_| Entry { is_folder: true, length: 0 });
        ready(self.get(&path).map(|bytes| Entry::file(&bytes)).or_else(folder))
    }
}

pub struct Entry {
    is_folder: bool,
    length: u64,
}

impl Entry {
    fn file(bytes: &Bytes) -> Self {
        Self { is_folder: false, length: bytes.len() as u64 }
    }
}

impl Metadata for Entry {
    fn is_dir(&self) -> bool {
        self.is_folder
    }

    /// HTTP's dates are in whole seconds, so two quick edits would pass for one.
    fn modified(&self) -> io::Result<SystemTime> {
        Err(ErrorKind::Unsupported.into())
    }

    fn len(&self) -> u64 {
        self.length
    }
}

pub struct OpenFile(Cursor<Bytes>);

impl File for OpenFile {
    type Metadata = Entry;
    type MetadataFuture<'a> = Ready<io::Result<Entry>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(Entry::file(self.0.get_ref())))
    }
}

impl AsyncRead for OpenFile {
    fn poll_read(mut self: Pin<&mut Self>, task: &mut Context, into: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(task, into)
    }
}

impl AsyncSeek for OpenFile {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.0).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.0).poll_complete(task)
    }
}
