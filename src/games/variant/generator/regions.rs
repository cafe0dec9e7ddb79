//! A jigsaw's regions. They start as boxes, and trade cells for as long as they stay whole and compact.

use alloc::vec::Vec;

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::symmetry::Symmetry;
use crate::engine::{Cell, Cells, Geometry, Grid, Layout};
use crate::generate::pick;

const TRADES_TRIED_PER_CELL: usize = 40;

/// They look the same after a half turn. They need not have a solution.
pub fn symmetric(size: usize, rng: &mut ChaCha8Rng) -> Option<Vec<Cells>> {
    let trade = |regions: &mut [Cells], given, taken| {
        let mirrored = [given, taken].map(|cell| Symmetry::HalfTurn.image(cell, size));
        swap(regions, [given, taken]);
        swap(regions, mirrored);
        !mirrored.contains(&given) && !mirrored.contains(&taken)
    };
    let style = Style { longest_outline: size + 7, most_cells_of_a_box: size - size / 4 };
    reshape(size, &style, &trade, rng)
}

/// They keep a solution of the usual boxes. Few trades do that, so less is asked of their shapes.
pub fn around(solution: &Grid, size: usize, rng: &mut ChaCha8Rng) -> Option<Vec<Cells>> {
    let trade = |regions: &mut [Cells], given, taken| {
        swap(regions, [given, taken]);
        solution[given] == solution[taken]
    };
    let style = Style { longest_outline: size + 9, most_cells_of_a_box: size - 1 };
    reshape(size, &style, &trade, rng)
}

struct Style {
    longest_outline: usize,
    /// A region with more is like that box, as only one may be.
    most_cells_of_a_box: usize,
}

impl Style {
    /// How far the outlines are over the limit. Where the boxes are rows, they start so.
    fn sprawl(&self, regions: &[Cells]) -> usize {
        regions.iter().map(|&region| outline(region).saturating_sub(self.longest_outline)).sum()
    }

    fn is_met_by(&self, regions: &[Cells], boxes: &[Cells]) -> bool {
        let is_like_a_box =
            |region: &&Cells| boxes.iter().any(|&each| (each & **region).len() > self.most_cells_of_a_box);
        self.sprawl(regions) == 0 && regions.iter().filter(is_like_a_box).count() <= 1
    }
}

/// `trade` swaps two cells of neighbouring regions, and says whether it may.
fn reshape(
    size: usize,
    style: &Style,
    trade: &dyn Fn(&mut [Cells], Cell, Cell) -> bool,
    rng: &mut ChaCha8Rng,
) -> Option<Vec<Cells>> {
    let geometry = Geometry { size, layout: &Layout::usual(size) };
    let boxes = Vec::from_iter(geometry.boxes().iter().map(|house| geometry.cells_of(house)));
    let mut regions = boxes.clone();
    let mut traded = boxes.clone();
    let mut trades = 0;
    for _ in 0..TRADES_TRIED_PER_CELL * size * size {
        let Some([given, taken]) = cells_to_trade(&regions, rng) else { continue };
        traded.copy_from_slice(&regions);
        if trade(&mut traded, given, taken)
            && traded.iter().zip(&regions).all(|(&new, &old)| new == old || is_whole(new))
            && style.sprawl(&traded) <= style.sprawl(&regions)
        {
            regions.copy_from_slice(&traded);
            trades += 1;
            if trades >= 2 * size && style.is_met_by(&regions, &boxes) {
                return Some(regions);
            }
        }
    }
    None
}

fn cells_to_trade(regions: &[Cells], rng: &mut ChaCha8Rng) -> Option<[Cell; 2]> {
    let own = *regions.choose(rng)?;
    let taken = pick(own.neighbours() & Cells::square(regions.len()), rng)?;
    let other = regions.iter().find(|region| region.contains(taken))?;
    Some([pick(own & other.without(taken).neighbours(), rng)?, taken])
}

fn swap(regions: &mut [Cells], cells: [Cell; 2]) {
    let both = Cells::from_iter(cells);
    for region in regions.iter_mut().filter(|region| (**region & both).only().is_some()) {
        *region = (*region - both) | (both - *region);
    }
}

fn is_whole(region: Cells) -> bool {
    region.first().is_some_and(|first| region.connected_to(first) == region)
}

/// In sides of a cell.
pub fn outline(region: Cells) -> usize {
    region.iter().map(|cell| 4 - (Cells::of(cell).neighbours() & region).len()).sum()
}
