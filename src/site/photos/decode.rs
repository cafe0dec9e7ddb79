//! From a JPEG, a PNG or a WebP to its pixels.

use std::io::Cursor;

use anyhow::{Context, Result};
use image_webp::WebPDecoder;
use qcms::{DataType, Intent, Profile, Transform};
use zune_jpeg::JpegScale;
use zune_jpeg::zune_core::colorspace::ColorSpace;

use super::header::{Format, Header, Size, jpeg_decoder};

pub struct Pixels {
    pub size: Size,
    /// One for grey, or three for red, green and blue.
    pub channels: usize,
    pub samples: Vec<u8>,
}

/// As they are stored, and perhaps reduced, but not below `least`. None if any is transparent, or if the
/// format is another.
pub fn pixels(bytes: &[u8], header: &Header, least: Size) -> Result<Option<Pixels>> {
    match header.format {
        Format::Jpeg => of_jpeg(bytes, header, least).map(Some),
        Format::Png => of_png(bytes, header.size),
        Format::WebP => of_webp(bytes, header.size),
        _ => Ok(None),
    }
}

fn of_jpeg(bytes: &[u8], header: &Header, least: Size) -> Result<Pixels> {
    let mut decoder = jpeg_decoder(bytes)?;
    let space = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => ColorSpace::Luma,
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => ColorSpace::CMYK,
        _ => ColorSpace::RGB,
    };
    // It would otherwise fill in a file that was cut short, and say nothing.
    decoder.set_options(decoder.options().set_strict_mode(true).jpeg_set_out_colorspace(space));
    // Leaving out the finest detail as it decodes saves most of the time and memory.
    let reduced = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half].into_iter().find_map(|scale| {
        let (width, height) = decoder.scaled_dimensions(scale)?;
        (width >= least.width && height >= least.height).then_some((scale, Size { width, height }))
    });
    let channels = space.num_components();
    let (size, samples) = match reduced {
        Some((scale, size)) => {
            let mut samples = vec![0; size.width * size.height * channels];
            decoder.decode_scaled_into(scale, &mut samples)?;
            (size, samples)
        }
        None => (header.size, decoder.decode()?),
    };
    Ok(match space {
        ColorSpace::CMYK => {
            Pixels { size, channels: 3, samples: inks_to_srgb(samples, header.profile.as_deref()) }
        }
        _ => Pixels { size, channels, samples },
    })
}

/// A JPEG stores each ink inverted, so that 255 is bare paper.
fn inks_to_srgb(mut inks: Vec<u8>, profile: Option<&[u8]>) -> Vec<u8> {
    let transform = profile.and_then(|profile| Profile::new_from_slice(profile, false)).and_then(|press| {
        Transform::new_to(&press, &Profile::new_sRGB(), DataType::CMYK, DataType::RGB8, Intent::Perceptual)
    });
    let Some(transform) = transform else {
        let shade = |ink: u8, black: u8| (u16::from(ink) * u16::from(black) / 255) as u8;
        let pixels = inks.as_chunks().0.iter();
        return pixels
            .flat_map(|&[cyan, magenta, yellow, black]| [cyan, magenta, yellow].map(|ink| shade(ink, black)))
            .collect();
    };
    inks.iter_mut().for_each(|ink| *ink = !*ink);
    let mut samples = vec![0; inks.len() / 4 * 3];
    transform.convert(&inks, &mut samples);
    samples
}

fn of_png(bytes: &[u8], size: Size) -> Result<Option<Pixels>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().context("it is too large")?];
    let channels = reader.next_frame(&mut samples)?.color_type.samples();
    Ok(if_opaque(size, channels, samples))
}

fn of_webp(bytes: &[u8], size: Size) -> Result<Option<Pixels>> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes))?;
    let mut samples = vec![0; decoder.output_buffer_size().context("it is too large")?];
    decoder.read_image(&mut samples)?;
    Ok(if_opaque(size, if decoder.has_alpha() { 4 } else { 3 }, samples))
}

/// With two or four channels, the last is the opacity. Many programs write one that is full throughout.
fn if_opaque(size: Size, channels: usize, mut samples: Vec<u8>) -> Option<Pixels> {
    if channels % 2 == 1 {
        return Some(Pixels { size, channels, samples });
    }
    let colours = channels - 1;
    if samples.chunks_exact(channels).any(|pixel| pixel[colours] < u8::MAX) {
        return None;
    }
    let count = samples.len() / channels;
    for pixel in 0..count {
        samples.copy_within(pixel * channels..pixel * channels + colours, pixel * colours);
    }
    samples.truncate(count * colours);
    Some(Pixels { size, channels: colours, samples })
}
