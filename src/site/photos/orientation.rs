//! A camera stores its pixels as the sensor lay, and says in EXIF data which way is up.

use super::decode::Pixels;
use super::exif::Exif;
use super::header::Size;

/// How to find an upright picture's pixel among the stored ones: swap its coordinates, and then mirror them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orientation {
    is_on_its_side: bool,
    mirrors_x: bool,
    mirrors_y: bool,
}

impl Orientation {
    /// Upright, unless the data can be read and says otherwise.
    pub fn in_exif(exif: Option<&[u8]>) -> Self {
        let number = exif.and_then(|bytes| Exif::new(bytes).orientation()).unwrap_or(1);
        Self {
            is_on_its_side: matches!(number, 5..=8),
            mirrors_x: matches!(number, 2 | 3 | 7 | 8),
            mirrors_y: matches!(number, 3 | 4 | 6 | 7),
        }
    }

    /// From the stored size to the upright one, or back.
    pub fn turned(self, size: Size) -> Size {
        if self.is_on_its_side { size.swapped() } else { size }
    }

    pub fn upright(self, stored: Pixels) -> Pixels {
        if self == Self::default() {
            return stored;
        }
        let size = self.turned(stored.size);
        let mut samples = Vec::with_capacity(stored.samples.len());
        for row in 0..size.height {
            for column in 0..size.width {
                let (x, y) = if self.is_on_its_side { (row, column) } else { (column, row) };
                let x = if self.mirrors_x { stored.size.width - 1 - x } else { x };
                let y = if self.mirrors_y { stored.size.height - 1 - y } else { y };
                let start = (y * stored.size.width + x) * stored.channels;
                samples.extend_from_slice(&stored.samples[start..start + stored.channels]);
            }
        }
        Pixels { size, channels: stored.channels, samples }
    }
}

#[cfg(test)]
mod tests {
    use super::{Orientation, Pixels, Size};

    #[test]
    fn each_of_the_eight_orientations_is_undone_in_either_byte_order() {
        let rows =
            ["abc def", "cba fed", "fed cba", "def abc", "ad be cf", "da eb fc", "fc eb da", "cf be ad"];
        for (number, expected) in (1..).zip(rows) {
            let big = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01", &[0, number, 0, 0][..]].concat();
            let little = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[number, 0, 0, 0][..]].concat();
            for exif in [big, little] {
                let stored =
                    Pixels { size: Size { width: 3, height: 2 }, channels: 1, samples: b"abcdef".into() };
                let Pixels { size, samples, .. } = Orientation::in_exif(Some(&exif)).upright(stored);
                assert_eq!(Vec::from_iter(samples.chunks(size.width)).join(&b' '), expected.as_bytes());
                assert_eq!(Orientation::in_exif(Some(&exif[..19])), Orientation::default());
            }
        }
    }
}
