//! The site's own pictures that pages show: each one's size, and a large photograph's smaller copies.
//!
//! A picture is read only when a page that is being published asks for it. So a draft's has no copies.

mod budget;
mod copies;
mod decode;
mod exif;
mod header;
mod location;
mod orientation;
mod picture;
mod svg;
mod tags;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anyhow::anyhow;

use super::assets::Assets;
use super::content::edition::Edition;
use super::output::Output;
use super::urls::{decoded, encoded};
use crate::files::{Faults, Source, digest, embedded_under};
use crate::settings::BaseUrl;
use budget::Budget;
use copies::Resized;
pub use location::remove_locations;
use picture::{Picture, Trouble};

/// A file's length and checksum. Its time would not do, since tools that turn a photograph can keep that.
type Fingerprint = (usize, u32);

/// What earlier builds made of each file, by its name. `serve` keeps it.
#[derive(Default)]
pub struct Stock(Mutex<HashMap<String, (Fingerprint, Arc<Picture>)>>);

struct File {
    source: Source,
    /// Set once a page has asked for it. None if it cannot be read, which publishing it will report.
    picture: OnceLock<Option<Arc<Picture>>>,
}

pub struct Photos<'a> {
    /// By their paths in the output.
    files: BTreeMap<String, File>,
    /// The same paths in lower case, as many file systems have them.
    taken: HashSet<String>,
    stock: &'a Stock,
    budget: Budget,
    /// Even pictures that need no copies are decoded, to find any damage.
    is_checking: bool,
}

impl<'a> Photos<'a> {
    pub fn new(editions: &[Edition], assets: &Assets, stock: &'a Stock, is_checking: bool) -> Self {
        let in_static = embedded_under("static").into_iter().chain(assets.files.own.clone());
        let in_static = in_static.map(|(path, source)| (assets.published_path(&path), source));
        let in_content = editions.iter().flat_map(|edition| &edition.content.files);
        let in_content = in_content.map(|(path, file)| (path.clone(), file.source.clone()));
        let files: BTreeMap<_, _> = in_static
            .chain(in_content)
            .map(|(path, source)| (path, File { source, picture: OnceLock::new() }))
            .collect();
        stock.keep_only(&files.values().map(|file| file.source.name()).collect());
        let taken = files.keys().map(|path| path.to_lowercase()).collect();
        Self { files, taken, stock, budget: Budget::default(), is_checking }
    }

    /// The whole address of a photograph's widest copy, or else the address as it is.
    pub fn for_preview(&self, address: String, base: &BaseUrl) -> String {
        let widest = address.strip_prefix(base.as_str()).map(decoded).and_then(|path| {
            let copy = self.picture(&path)?.copies.last()?;
            Some(self.path_of_copy(&path, copy))
        });
        widest.map_or(address, |path| format!("{}{}", base.as_str(), encoded(&path)))
    }

    /// The paths of the pictures that pages have asked for. A page may name only their copies.
    pub fn in_use(&self) -> impl Iterator<Item = &str> {
        self.asked_for().map(|(path, ..)| path)
    }

    /// Adds the copies, and tells what is wrong with any picture.
    pub fn add_to(&self, output: &mut Output, faults: &mut Faults) {
        for (path, source, picture) in self.asked_for() {
            let name = source.name();
            match &picture.trouble {
                Some(Trouble::PastLimit(cause)) => faults.add(anyhow!("{name}: {cause}")),
                Some(Trouble::Flawed(cause)) => output.remarks.push(format!("{name}: {cause}")),
                None => {}
            }
            let paths = Vec::from_iter(picture.copies.iter().map(|copy| self.path_of_copy(path, copy)));
            for (path, copy) in paths.iter().zip(&picture.copies) {
                faults.keep(output.add(path.clone(), copy.jpeg.clone(), format!("a copy of {name}")));
            }
            if let Some((narrowest, wider)) = paths.split_first() {
                let others = wider.iter().cloned().chain([path.into()]);
                output.fallbacks.extend(others.map(|other| (other, narrowest.clone())));
            }
        }
    }

    fn asked_for(&self) -> impl Iterator<Item = (&str, &Source, &Picture)> {
        let files = self.files.iter();
        files.filter_map(|(path, file)| Some((path.as_str(), &file.source, file.picture.get()?.as_deref()?)))
    }

    /// Other threads that want the same one wait here. So reading it must not use rayon, which could give
    /// this thread one of their tasks.
    fn picture(&self, path: &str) -> Option<&Picture> {
        let File { source, picture } = self.files.get(path)?;
        let read = || {
            let bytes = source.bytes().ok()?;
            let make = || Picture::read(path, &bytes, &self.budget, self.is_checking);
            Some(self.stock.get_or_make(source.name(), &bytes, make))
        };
        picture.get_or_init(read).as_deref()
    }

    /// Beside the original, as `team.jpg.640.DIGEST.jpg`. If the owner has that too, it gets a number.
    fn path_of_copy(&self, original: &str, copy: &Resized) -> String {
        // A name may already be nearly as long as a file system allows.
        const LONGEST_KEPT: usize = 200;
        let name_start = original.rfind('/').map_or(0, |slash| slash + 1);
        let kept = &original[..original.floor_char_boundary(name_start + LONGEST_KEPT)];
        let cut = if kept == original { String::new() } else { digest(original.as_bytes()) };
        let stem = format!("{kept}{cut}.{}.{}", copy.size.width, copy.digest);
        let mut path = format!("{stem}.jpg");
        let mut number = 1;
        while self.taken.contains(&path.to_lowercase()) {
            number += 1;
            path = format!("{stem}-{number}.jpg");
        }
        path
    }
}

impl Stock {
    fn keep_only(&self, names: &HashSet<String>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).retain(|name, _| names.contains(name));
    }

    fn get_or_make(&self, name: String, bytes: &[u8], make: impl FnOnce() -> Picture) -> Arc<Picture> {
        let pictures = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let fingerprint = (bytes.len(), crc32fast::hash(bytes));
        let known = pictures().get(&name).filter(|(before, _)| *before == fingerprint).cloned();
        let picture = known.map_or_else(|| Arc::new(make()), |(_, picture)| picture);
        pictures().insert(name, (fingerprint, picture.clone()));
        picture
    }
}

#[cfg(test)]
mod tests {
    use super::{HashSet, Picture, Stock};

    #[test]
    fn a_picture_is_read_again_only_once_it_has_changed_or_been_removed() {
        let stock = Stock::default();
        let is_read = |name: &str, bytes: &[u8]| {
            let mut is_read = false;
            stock.get_or_make(name.into(), bytes, || {
                is_read = true;
                Picture::default()
            });
            is_read
        };
        assert_eq!([is_read("a", b"one"), is_read("b", b"one"), is_read("a", b"one")], [true, true, false]);
        assert_eq!([is_read("a", b"two"), is_read("a", b"two")], [true, false]);
        stock.keep_only(&HashSet::from(["a".into()]));
        assert_eq!([is_read("a", b"two"), is_read("b", b"one")], [false, true]);
    }
}
