//! A text file, and the TOML in it.

mod conflicts;

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, ensure};
use pulldown_cmark::Options;
use serde::de::{DeserializeOwned, IgnoredAny};
use sha2::{Digest, Sha256};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::FrontMatter;
use super::advice::toml_cause;

/// For settings, pages, templates, scripts and styles.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;
pub const MAX_PUZZLE_BYTES: u64 = 16 << 20;

/// The Markdown that owners write, for the site and for books.
pub const DIALECT: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_FOOTNOTES).union(Options::ENABLE_STRIKETHROUGH);

const NOT_UTF8: &str = "this is not UTF-8 text; save the file as UTF-8";

#[derive(Clone, Default)]
pub struct Text {
    /// The file's name, as errors give it.
    pub name: String,
    pub content: String,
}

impl Text {
    pub fn open(path: &Path, limit: u64) -> Result<Self> {
        Self::read(shown(path), File::open(path).with_context(|| shown(path))?, limit)
    }

    /// Takes UTF-8, or UTF-16 with a byte-order mark. Bytes that are neither become U+FFFD, which
    /// does no harm in a comment. A file with a Git conflict in it is refused.
    pub fn read(name: String, source: impl Read, limit: u64) -> Result<Self> {
        let mut bytes = Vec::new();
        source.take(limit + 1).read_to_end(&mut bytes).with_context(|| name.clone())?;
        ensure!(bytes.len() as u64 <= limit, "{name}: larger than the limit of {} MB; split it", limit >> 20);
        let mut content = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        if content.contains('\r') {
            content = content.replace("\r\n", "\n").replace('\r', "\n");
        }
        let text = Self { name, content };
        if let Some(offset) = text.content.find('\0') {
            return Err(text.error_at(offset, NOT_UTF8));
        }
        match conflicts::find(&text.content, text.name.ends_with(".md")) {
            Some(offset) => Err(text.error_at(offset, conflicts::CAUSE)),
            None => Ok(text),
        }
    }

    /// For text that will be published, where a garbled letter must not pass unnoticed.
    pub fn ungarbled(self) -> Result<Self> {
        match self.content.find(char::REPLACEMENT_CHARACTER) {
            Some(offset) => Err(self.error_at(offset, NOT_UTF8)),
            None => Ok(self),
        }
    }

    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.content.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    pub fn error_at(&self, offset: usize, cause: impl Display) -> Error {
        anyhow!("{}:{}: {cause}", self.name, self.line_at(offset))
    }

    /// An error on the line of its front matter that sets `key`.
    pub fn error_at_key(&self, key: &str, cause: impl Display) -> Error {
        FrontMatter::of(self).map_or_else(|error| error, |matter| matter.error_at_key(key, cause))
    }

    /// An error on the first line that starts with `needle`, or else the first that has it.
    pub fn error_near(&self, needle: &str, cause: impl Display) -> Error {
        let at_line_start = self.content.find(&format!("\n{needle}")).map(|offset| offset + 1);
        self.error_at(at_line_start.or_else(|| self.content.find(needle)).unwrap_or(0), cause)
    }

    pub fn toml<T: DeserializeOwned>(&self) -> Result<T> {
        self.toml_between(0, self.content.len())
    }

    /// For a file whose parts are of different types. Follow it with `read_toml`.
    pub fn toml_table(&self) -> Result<DeTable<'_>> {
        // This checks the depth.
        self.toml::<IgnoredAny>()?;
        Ok(DeTable::parse(&self.content)?.into_inner())
    }

    pub fn read_toml<T: DeserializeOwned>(&self, value: Spanned<DeValue>) -> Result<T> {
        T::deserialize(ValueDeserializer::from(value)).map_err(|error| self.toml_error(0, &error))
    }

    pub(super) fn toml_between<T: DeserializeOwned>(&self, start: usize, end: usize) -> Result<T> {
        super::shallow_toml::from_str(&self.content[start..end])
            .map_err(|error| self.toml_error(start, &error))
    }

    fn toml_error(&self, start: usize, error: &toml::de::Error) -> Error {
        let offset = start + error.span().map_or(0, |span| span.start);
        let line = self.content.lines().nth(self.line_at(offset) - 1).unwrap_or_default();
        if conflicts::is_marker(line) {
            self.error_at(offset, conflicts::CAUSE)
        } else if line.contains(char::REPLACEMENT_CHARACTER) {
            self.error_at(offset, NOT_UTF8)
        } else {
            self.error_at(offset, toml_cause(error.message(), line))
        }
    }
}

/// The start of the SHA-256 of `bytes`, in hexadecimal. The service worker computes the same.
pub fn digest(bytes: &[u8]) -> String {
    let start = Sha256::digest(bytes)[..6].iter().fold(0, |start, &byte| start << 8 | u64::from(byte));
    format!("{start:012x}")
}

/// A path as errors give it.
pub fn shown(path: &Path) -> String {
    path.strip_prefix(".")
        .ok()
        .filter(|rest| !rest.as_os_str().is_empty())
        .unwrap_or(path)
        .display()
        .to_string()
}
