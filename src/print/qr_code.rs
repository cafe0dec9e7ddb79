//! A link as a QR code.

use anyhow::{Context, Result};
use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

use super::sheet::{Align, Element, Frame, Sheet};

/// The side of one of a code's squares, if there is room: about 0.7 mm.
const MODULE: f32 = 2.0;

/// The least error correction gives the largest squares, which helps a camera more. A puzzle's text is
/// irregular enough for any mask, and trying all eight would take most of the time.
fn encode(link: &str) -> Result<QrCode> {
    let segments = QrSegment::make_segments(link);
    QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        Version::MAX,
        Some(Mask::new(2)),
        true,
    )
    .context("the address is too long for a QR code")
}

impl Sheet {
    /// In the frame's first corner, and no wider than it. The caller keeps four modules clear around it.
    /// Returns the room that is left.
    pub(super) fn draw_qr_code(&mut self, link: &str, frame: Frame) -> Result<Frame> {
        let code = encode(link)?;
        let side = frame.width.min(MODULE * code.size() as f32);
        let module = side / code.size() as f32;
        // Whole numbers make a smaller file.
        let (left, top) = (self.left_edge(frame, side, Align::Start).round(), frame.top.round());
        let corner = |x: i32, y: i32| (left + x as f32 * module, top + y as f32 * module);
        let mut blocks = Vec::new();
        for y in 0..code.size() {
            let row = Vec::from_iter((0..code.size()).filter(|&x| code.get_module(x, y)));
            let runs = row.chunk_by(|x, next| x + 1 == *next);
            blocks.extend(runs.map(|run| (corner(run[0], y), corner(run[0] + run.len() as i32, y + 1))));
        }
        self.elements.push(Element::Blocks(blocks));
        Ok(frame.below(side))
    }
}
