//! Which pictures get smaller copies, and making them.

use anyhow::{Result, anyhow};
use jpeg_encoder::{ChromaSubsamplingMethod, ColorType, Encoder, SamplingFactor};
use pic_scale_safe::{ImageSize, ResamplingFunction, resize_plane8, resize_rgb8};

use super::decode::Pixels;
use super::header::{Header, Size};
use crate::files::digest;

/// In pixels: `--measure` in `site.css`.
pub const COLUMN: usize = 640;
/// The column on a plain screen, on a phone, and on a screen of double density.
const WIDTHS: [usize; 3] = [COLUMN, COLUMN * 3 / 2, COLUMN * 2];
/// A picture up to this many times as wide as a copy would be has no need of that copy.
const NEARLY_AS_WIDE: f64 = 1.25;
/// The most that the widest copy may weigh, as a share of the original. Otherwise it is not worth its loss.
const MOST_OF_THE_WEIGHT: f64 = 0.75;
/// Without loss, no photograph packs as tightly as this. It spares decoding most drawings.
const MOST_PIXELS_IN_A_BYTE: u64 = 20;

pub struct Resized {
    pub size: Size,
    pub jpeg: Vec<u8>,
    pub digest: String,
}

/// Those of the copies that a file of this length may get, upright. The narrowest is first.
pub fn sizes(header: &Header, length: usize) -> Vec<Size> {
    let size = header.upright_size();
    let widest = size.at_width(size.width.min(WIDTHS[WIDTHS.len() - 1]));
    let narrower = WIDTHS.into_iter().filter(|&width| width as f64 * NEARLY_AS_WIDE < widest.width as f64);
    let sizes = Vec::from_iter(narrower.map(|width| size.at_width(width)).chain([widest]));
    let may_be_a_photograph = header.is_lossy || size.pixels() <= length as u64 * MOST_PIXELS_IN_A_BYTE;
    let fits_a_jpeg = header.can_be_jpeg && u16::try_from(widest.height).is_ok();
    if sizes.len() > 1 && may_be_a_photograph && fits_a_jpeg { sizes } else { Vec::new() }
}

/// None for a drawing that was saved without loss, or if they would save little.
pub fn make(stored: &Pixels, header: &Header, sizes: &[Size], length: usize) -> Result<Vec<Resized>> {
    let is_a_drawing = is_a_drawing(stored);
    let Some((&size, narrower)) = sizes.split_last().filter(|_| header.is_lossy || !is_a_drawing) else {
        return Ok(Vec::new());
    };
    let widest = header.orientation.upright(resized(stored, header.orientation.turned(size))?);
    let copy = |pixels: &Pixels| encoded(pixels, header.profile.as_deref(), is_a_drawing);
    let last = copy(&widest)?;
    if last.jpeg.len() as f64 > length as f64 * MOST_OF_THE_WEIGHT {
        return Ok(Vec::new());
    }
    narrower.iter().map(|&size| copy(&resized(&widest, size)?)).chain([Ok(last)]).collect()
}

/// A diagram or a screenshot has stretches of exactly one colour, where a photograph has grain.
fn is_a_drawing(Pixels { channels, samples, .. }: &Pixels) -> bool {
    const PIXELS_IN_A_STRETCH: usize = 16;
    let stretches = samples.chunks_exact(PIXELS_IN_A_STRETCH * channels);
    let is_flat = |stretch: &&[u8]| stretch[*channels..] == stretch[..stretch.len() - channels];
    stretches.clone().filter(is_flat).count() > stretches.len() / 5
}

fn resized(pixels: &Pixels, size: Size) -> Result<Pixels> {
    let resize = if pixels.channels == 1 { resize_plane8 } else { resize_rgb8 };
    let [from, to] = [pixels.size, size].map(|size| ImageSize::new(size.width, size.height));
    let samples =
        resize(&pixels.samples, from, to, ResamplingFunction::Lanczos3).map_err(|cause| anyhow!(cause))?;
    Ok(Pixels { size, channels: pixels.channels, samples })
}

/// Of all that the original says of itself, only its colour profile is passed on.
fn encoded(pixels: &Pixels, profile: Option<&[u8]>, is_a_drawing: bool) -> Result<Resized> {
    // Thin coloured lines need their colour at every pixel.
    let (quality, sampling) =
        if is_a_drawing { (90, SamplingFactor::F_1_1) } else { (80, SamplingFactor::F_2_2) };
    let (colours, space) =
        if pixels.channels == 1 { (ColorType::Luma, b"GRAY") } else { (ColorType::Rgb, b"RGB ") };
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, quality);
    encoder.set_sampling_factor(sampling);
    encoder.set_chroma_subsampling_method(ChromaSubsamplingMethod::Average);
    // These bytes name what a profile is for. One for inks has been applied already.
    if let Some(profile) = profile.filter(|profile| profile.get(16..20) == Some(&space[..])) {
        encoder.add_icc_profile(profile)?;
    }
    encoder.encode(
        &pixels.samples,
        pixels.size.width.try_into()?,
        pixels.size.height.try_into()?,
        colours,
    )?;
    Ok(Resized { size: pixels.size, digest: digest(&jpeg), jpeg })
}
