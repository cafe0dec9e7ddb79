//! A phone writes where it was into each photograph. An owner does not mean to publish that.

use super::exif::{self, Exif};
use crate::site::output::Output;

const START: [u8; 2] = [0xff, 0xd8];
const END: [u8; 2] = [0xff, 0xd9];
/// The markers of segments. After the first, the pixels follow.
const SCAN: u8 = 0xda;
const EXIF_OR_XMP: u8 = 0xe1;
const COMMENT: u8 = 0xfe;
/// Of the segments that programs add, those that say how to show the colours.
const FOR_COLOURS: [(u8, &[u8]); 3] = [(0xe0, b"JFIF"), (0xe2, b"ICC_PROFILE"), (0xee, b"Adobe")];

/// Of every JPEG in the output, whether or not a page shows it.
pub fn remove_locations(output: &mut Output) {
    for origin in output.replace_files(without_location) {
        output.left_out.push(format!("{origin}: published without the place where it was taken"));
    }
}

/// None unless it is a JPEG with a location. That may be in any of its notes, or in a preview or a video after its
/// end, so only its pixels, its colours and its orientation are kept. No pixel changes.
fn without_location(file: &[u8]) -> Option<Vec<u8>> {
    let (segments, scans) = split(file)?;
    let notes = || segments.iter().filter(|(marker, _)| *marker == EXIF_OR_XMP).map(|&(_, data)| data);
    let exif = notes().find(|data| data.starts_with(exif::SIGNATURE)).map(Exif::new);
    let is_in_xmp = |data| String::from_utf8_lossy(data).to_lowercase().contains("gpslatitude");
    if !exif.as_ref().is_some_and(Exif::has_location) && !notes().any(is_in_xmp) {
        return None;
    }
    let orientation = exif.and_then(|exif| exif.orientation()?.try_into().ok()).map(Exif::of_orientation);
    let is_needed = |&(marker, data): &(u8, &[u8])| {
        !(0xe0..=COMMENT).contains(&marker)
            || FOR_COLOURS.iter().any(|&(of, name)| of == marker && data.starts_with(name))
    };
    let kept = segments.iter().copied().filter(is_needed);
    let mut cleaned = Vec::from(START);
    for (marker, data) in orientation.iter().map(|data| (EXIF_OR_XMP, &data[..])).chain(kept) {
        cleaned.extend([&[0xff, marker], &(data.len() as u16 + 2).to_be_bytes(), data].concat());
    }
    let end = scans.windows(END.len()).position(|pair| pair == END).map_or(scans.len(), |at| at + END.len());
    cleaned.extend(&scans[..end]);
    Some(cleaned)
}

/// Its marker and its data.
type Segment<'a> = (u8, &'a [u8]);

/// The segments before the pixels, and all the rest. It passes over stray bytes, as browsers do.
fn split(file: &[u8]) -> Option<(Vec<Segment<'_>>, &[u8])> {
    let mut rest = file.strip_prefix(&START)?;
    let mut segments = Vec::new();
    loop {
        rest = match *rest {
            [] | [0xff, SCAN, ..] => return Some((segments, rest)),
            [0xff, marker @ 0xc0..=COMMENT, high, low, ref after @ ..] => {
                let length = usize::from(u16::from_be_bytes([high, low])).saturating_sub(2);
                let (data, after) = after.split_at(length.min(after.len()));
                segments.push((marker, data));
                after
            }
            [_, ref after @ ..] => after,
        }
    }
}
