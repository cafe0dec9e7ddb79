//! The pigeonhole argument behind subsets and fish: k things that share only k options use them up.

use crate::engine::step::{Flow, GO_ON};

/// `options[i]` has a bit for each option of thing i. For every `size` things with exactly `size`
/// options between them, calls `found` with the things and their options, as bits.
pub fn each(size: usize, options: &[u16; 9], found: &mut dyn FnMut(u16, u16) -> Flow) -> Flow {
    let mut eligible = 0;
    for (thing, &own) in options.iter().enumerate() {
        eligible |= u16::from(own != 0 && bit_count(own) <= size) << thing;
    }
    if bit_count(eligible) < size {
        return GO_ON;
    }
    Search { size, options, found }.extend(eligible, 0, 0)
}

struct Search<'a> {
    size: usize,
    options: &'a [u16; 9],
    found: &'a mut dyn FnMut(u16, u16) -> Flow,
}

impl Search<'_> {
    fn extend(&mut self, mut eligible: u16, things: u16, shared: u16) -> Flow {
        if bit_count(things) == self.size {
            return if bit_count(shared) == self.size { (self.found)(things, shared) } else { GO_ON };
        }
        while eligible != 0 {
            let thing = eligible.trailing_zeros() as usize;
            eligible &= eligible - 1;
            let shared = shared | self.options[thing];
            if bit_count(shared) <= self.size {
                self.extend(eligible, things | 1 << thing, shared)?;
            }
        }
        GO_ON
    }
}

fn bit_count(bits: u16) -> usize {
    bits.count_ones() as usize
}
