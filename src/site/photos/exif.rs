//! The two things that the build asks of a camera's EXIF data: which way is up, and whether it says where it was.

/// What it starts with in a JPEG.
pub const SIGNATURE: &[u8] = b"Exif\0\0";

const ORIENTATION_TAG: usize = 0x112;
const GPS_LIST_TAG: usize = 0x8825;
const LATITUDE_TAG: usize = 2;

/// A TIFF header, and lists of 12-byte entries: a tag, a type, a count and a value.
pub struct Exif<'a>(&'a [u8]);

impl<'a> Exif<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.strip_prefix(SIGNATURE).unwrap_or(bytes))
    }

    /// The data of a JPEG that says nothing but its orientation.
    pub fn of_orientation(number: u8) -> Vec<u8> {
        [SIGNATURE, b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01", &[0, number, 0, 0, 0, 0, 0, 0]].concat()
    }

    pub fn orientation(&self) -> Option<usize> {
        self.number(self.value_of(ORIENTATION_TAG, self.first_list()?)?, 2)
    }

    pub fn has_location(&self) -> bool {
        let of_gps = self.first_list().and_then(|list| self.number(self.value_of(GPS_LIST_TAG, list)?, 4));
        of_gps.is_some_and(|list| self.value_of(LATITUDE_TAG, list).is_some())
    }

    fn first_list(&self) -> Option<usize> {
        self.number(4, 4)
    }

    /// Its offset.
    fn value_of(&self, tag: usize, list: usize) -> Option<usize> {
        let mut entries = (0..self.number(list, 2)?).map(|index| list + 2 + 12 * index);
        Some(entries.find(|&entry| self.number(entry, 2) == Some(tag))? + 8)
    }

    fn number(&self, offset: usize, length: usize) -> Option<usize> {
        let bytes = self.0.get(offset..)?.get(..length)?.iter();
        let append = |so_far: usize, &byte: &u8| so_far << 8 | usize::from(byte);
        Some(if self.0.starts_with(b"II") { bytes.rfold(0, append) } else { bytes.fold(0, append) })
    }
}
