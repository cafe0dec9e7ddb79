//! A built site in memory. No two of its files may have one address.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, bail};

#[derive(Default)]
pub struct Output {
    files: BTreeMap<String, Vec<u8>>,
    /// What an owner may want to mend, such as a line that is not translated.
    pub remarks: Vec<String>,
    /// A line for each file or folder that was held back, or that lost something on its way.
    pub left_out: Vec<String>,
    /// For a photograph and each of its wider copies, the one copy that is shown offline.
    pub fallbacks: BTreeMap<String, String>,
    /// What made each file and folder. The keys are lower case, as many file systems are.
    file_origins: HashMap<String, String>,
    folder_origins: HashMap<String, String>,
}

impl Output {
    pub(super) fn add(&mut self, path: String, bytes: Vec<u8>, origin: String) -> Result<()> {
        let key = path.to_lowercase();
        let folders = || key.match_indices('/').map(|(end, _)| &key[..end]);
        let as_file = folders().chain([key.as_str()]).find_map(|part| self.file_origins.get(part));
        if let Some(other) = as_file.or(self.folder_origins.get(&key)) {
            bail!(
                "{origin}: this and {other} would both be at /{}; rename one",
                path.trim_end_matches("index.html")
            );
        }
        for folder in folders() {
            self.folder_origins.entry(folder.into()).or_insert_with(|| origin.clone());
        }
        self.file_origins.insert(key, origin);
        self.files.insert(path, bytes);
        Ok(())
    }

    /// Replaces each file for which `change` gives other bytes, and returns what made those.
    pub(super) fn replace_files(&mut self, change: impl Fn(&[u8]) -> Option<Vec<u8>>) -> Vec<String> {
        let replace = |(path, bytes): (&String, &mut Vec<u8>)| {
            *bytes = change(bytes)?;
            self.file_origins.get(&path.to_lowercase()).cloned()
        };
        self.files.iter_mut().filter_map(replace).collect()
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }

    /// The file that a host would answer this path with.
    pub fn file_for(&self, path: &str) -> Option<String> {
        let index = format!("{}/index.html", path.trim_end_matches('/'));
        [path, index.trim_start_matches('/')]
            .into_iter()
            .find(|file| self.files.contains_key(*file))
            .map(Into::into)
    }
}
