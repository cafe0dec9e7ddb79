//! What a picture says of itself before its pixels.

use std::fmt;
use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use image_webp::WebPDecoder;
use imagesize::{Compression, ImageType};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::orientation::Orientation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn pixels(self) -> u64 {
        (self.width as u64).saturating_mul(self.height as u64)
    }

    /// In the same proportions.
    pub fn at_width(self, width: usize) -> Self {
        let height = (self.height as f64 * width as f64 / self.width as f64).round() as usize;
        Self { width, height: height.max(1) }
    }

    pub fn at_height(self, height: usize) -> Self {
        self.swapped().at_width(height).swapped()
    }

    pub fn swapped(self) -> Self {
        Self { width: self.height, height: self.width }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Jpeg,
    Png,
    WebP,
    Gif,
    Avif,
    Heic,
    Tiff,
}

impl Format {
    /// Browsers too go by a picture's first bytes, and not by its name.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        Some(match imagesize::image_type(bytes).ok()? {
            ImageType::Jpeg => Self::Jpeg,
            ImageType::Png => Self::Png,
            ImageType::Webp => Self::WebP,
            ImageType::Gif => Self::Gif,
            ImageType::Heif(Compression::Av1) => Self::Avif,
            ImageType::Heif(Compression::Hevc) => Self::Heic,
            ImageType::Tiff => Self::Tiff,
            _ => return None,
        })
    }

    /// Only the usual ones, of which every file can be told by its first bytes.
    pub fn with_ending(ending: &str) -> Option<Self> {
        let usual = [Self::Jpeg, Self::Png, Self::WebP, Self::Gif];
        usual
            .into_iter()
            .find(|format| [format.ending(), format.to_string().to_lowercase()].contains(&ending.into()))
    }

    pub fn ending(self) -> String {
        if self == Self::Jpeg { "jpg".into() } else { self.to_string().to_lowercase() }
    }

    pub fn is_shown_everywhere(self) -> bool {
        !matches!(self, Self::Heic | Self::Tiff)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Jpeg => "JPEG",
            Self::Png => "PNG",
            Self::WebP => "WebP",
            Self::Gif => "GIF",
            Self::Avif => "AVIF",
            Self::Heic => "HEIC",
            Self::Tiff => "TIFF",
        })
    }
}

pub struct Header {
    pub format: Format,
    /// As it is stored, which may be on its side.
    pub size: Size,
    pub orientation: Orientation,
    /// Its ICC profile, which says what colours its numbers mean.
    pub profile: Option<Vec<u8>>,
    /// Whether it is a still picture, with colours that a JPEG can have.
    pub can_be_jpeg: bool,
    pub is_lossy: bool,
}

impl Header {
    pub fn read(format: Format, bytes: &[u8]) -> Result<Self> {
        let header = match format {
            Format::Jpeg => Self::of_jpeg(bytes)?,
            Format::Png => Self::of_png(bytes)?,
            Format::WebP => Self::of_webp(bytes)?,
            _ => {
                let size = imagesize::blob_size(bytes)?;
                Self::plain(format, size.width, size.height)
            }
        };
        ensure!(header.size.pixels() > 0, "it has no pixels");
        Ok(header)
    }

    pub fn upright_size(&self) -> Size {
        self.orientation.turned(self.size)
    }

    fn plain(format: Format, width: usize, height: usize) -> Self {
        Self {
            format,
            size: Size { width, height },
            orientation: Orientation::default(),
            profile: None,
            can_be_jpeg: false,
            is_lossy: false,
        }
    }

    fn of_jpeg(bytes: &[u8]) -> Result<Self> {
        let decoder = jpeg_decoder(bytes)?;
        let (width, height) = decoder.dimensions().context("it has no size")?;
        Ok(Self {
            orientation: Orientation::in_exif(decoder.exif().map(Vec::as_slice)),
            profile: decoder.icc_profile(),
            can_be_jpeg: true,
            is_lossy: true,
            ..Self::plain(Format::Jpeg, width, height)
        })
    }

    fn of_png(bytes: &[u8]) -> Result<Self> {
        // The reader makes room for a row, and an absurd width is better told as that.
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        let (width, height) = decoder.read_header_info()?.size();
        let plain = Self::plain(Format::Png, width as usize, height as usize);
        let reader = match decoder.read_info() {
            Err(png::DecodingError::LimitsExceeded) => return Ok(plain),
            reader => reader?,
        };
        let info = reader.info();
        let has_usual_gamma = info.gamma().is_none_or(|gamma| (gamma.into_value() * 2.2 - 1.0).abs() < 0.02);
        let has_usual_colours = has_usual_gamma && info.coding_independent_code_points.is_none();
        Ok(Self {
            orientation: Orientation::in_exif(info.exif_metadata.as_deref()),
            profile: info.icc_profile.as_deref().map(Vec::from),
            can_be_jpeg: !info.is_animated()
                && info.color_type != png::ColorType::Indexed
                && (has_usual_colours || info.icc_profile.is_some()),
            ..plain
        })
    }

    fn of_webp(bytes: &[u8]) -> Result<Self> {
        let mut decoder = WebPDecoder::new(Cursor::new(bytes))?;
        decoder.set_memory_limit(bytes.len());
        let (width, height) = decoder.dimensions();
        Ok(Self {
            orientation: Orientation::in_exif(decoder.exif_metadata()?.as_deref()),
            profile: decoder.icc_profile()?,
            can_be_jpeg: !decoder.is_animated(),
            is_lossy: decoder.is_lossy(),
            ..Self::plain(Format::WebP, width as usize, height as usize)
        })
    }
}

/// With its headers read. It forgives them what browsers do, such as stray bytes.
pub fn jpeg_decoder(bytes: &[u8]) -> Result<JpegDecoder<ZCursor<&[u8]>>> {
    let options =
        DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers()?;
    Ok(decoder)
}
