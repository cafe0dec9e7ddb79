//! A link as a QR code.

use anyhow::{Context, Result};
use qrcodegen::{QrCode, QrCodeEcc};

use super::paper::MILLIMETRE;
use super::sheet::{Align, Element, Frame, Sheet};

/// The side of one of a code's squares, if there is room. A phone reads half this from an office printer.
const MODULE: f32 = 0.7 * MILLIMETRE;

impl Sheet {
    /// In the frame's first corner, and no wider than it. The caller keeps four modules clear around it.
    /// Returns the room that is left.
    pub(super) fn draw_qr_code(&mut self, link: &str, frame: Frame) -> Result<Frame> {
        // The least error correction gives the largest squares, which helps a camera more.
        let code =
            QrCode::encode_text(link, QrCodeEcc::Low).context("the address is too long for a QR code")?;
        let side = frame.width.min(MODULE * code.size() as f32);
        let module = side / code.size() as f32;
        let left = self.left_edge(frame, side, Align::Start);
        let corner = |x: i32, y: i32| (left + x as f32 * module, frame.top + y as f32 * module);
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
