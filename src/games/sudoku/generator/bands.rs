//! A search state for making Sudoku, built for speed: each digit's places in each band of three rows.
//!
//! In a band, a digit pairs the three rows off with the three boxes. A table over the nine
//! row-and-box crossings ("triads") therefore finds hidden singles, pointing and claiming in one
//! look-up. In the octal masks below, three figures are a row and one figure is a triad.

use crate::engine::{Budget, Cell, Cells, Digit, Digits, Grid, Node};
use crate::games::sudoku::GEOMETRY;

const BAND: u32 = 0o777_777_777;
const EVERY_ROW: u32 = 0o001_001_001;

#[derive(Clone, Copy)]
pub struct Bands {
    /// By band, then digit. A filled cell stays among its own digit's places.
    places: [[u32; 9]; 3],
    /// `places` as each was when last tightened.
    tightened: [[u32; 9]; 3],
    /// Those of `places` that were then filled.
    filled: [[u32; 9]; 3],
    empty: [u32; 3],
}

impl Bands {
    pub fn new(givens: &Grid) -> Self {
        let mut holding = [Cells::NONE; 9];
        let mut barred = [Cells::NONE; 9];
        for (cell, digit) in givens.entries() {
            holding[digit.index()] |= Cells::of(cell);
            barred[digit.index()] |= GEOMETRY.peers(cell);
        }
        Self::from_sets(&holding, &barred)
    }

    /// For each digit, the cells that hold it and the cells of their houses.
    pub fn from_sets(holding: &[Cells; 9], barred: &[Cells; 9]) -> Self {
        let empty = Cells::square(9) - holding.iter().copied().collect();
        let mut places = [[0; 9]; 3];
        for digit in 0..9 {
            [places[0][digit], places[1][digit], places[2][digit]] =
                split((empty - barred[digit]) | holding[digit]);
        }
        Self { places, tightened: [[u32::MAX; 9]; 3], filled: [[0; 9]; 3], empty: split(empty) }
    }

    pub fn empty(&self) -> Cells {
        join(self.empty)
    }

    pub fn candidates(&self, cell: Cell) -> Digits {
        let (band, bit) = locate(cell);
        let add = |bits: u16, places: &u32| bits << 1 | u16::from(places & bit != 0);
        Digits::from_bits(self.places[band].iter().rfold(0, add))
    }

    fn places(&self, digit: Digit) -> Cells {
        let [top, middle, bottom] = &self.places;
        join([top[digit.index()], middle[digit.index()], bottom[digit.index()]])
    }

    /// Draws what follows from one digit's places in one band, given as `band * 9 + digit`. False if it
    /// has too few.
    fn tighten(&mut self, index: usize) -> bool {
        let all_places = self.places.as_flattened_mut();
        let pairing = &PAIRINGS[triads(all_places[index])];
        let places = all_places[index] & pairing.possible;
        let lone_columns = LONE_COLUMNS[((places | places >> 9 | places >> 18) & 0o777) as usize];
        let filled = places & lone_columns & pairing.certain;
        all_places[index] = places;
        all_places[if index < 18 { index + 9 } else { index - 18 }] &= !lone_columns;
        all_places[if index < 9 { index + 18 } else { index - 9 }] &= !lone_columns;
        self.tightened.as_flattened_mut()[index] = places;
        self.filled.as_flattened_mut()[index] = filled;
        self.empty[index / 9] &= !filled;
        places != 0
    }

    /// This waits for the end of a round, so that no digit in it waits for the one before, and the
    /// processor works on several at once. Two digits may therefore fill one cell.
    fn clear_filled_cells(&mut self) {
        for band in 0..3 {
            for digit in 0..9 {
                self.places[band][digit] &= self.empty[band] | self.filled[band][digit];
            }
        }
    }

    fn tighten_all(&mut self) -> bool {
        loop {
            let mut changed = 0_u32;
            let pairs = self.places.as_flattened().iter().zip(self.tightened.as_flattened());
            for (index, (now, then)) in pairs.enumerate() {
                changed |= u32::from(now != then) << index;
            }
            if changed == 0 {
                return true;
            }
            while changed != 0 {
                let index = changed.trailing_zeros() as usize;
                changed &= changed - 1;
                if !self.tighten(index) {
                    return false;
                }
            }
            self.clear_filled_cells();
        }
    }

    /// The cells of a band with at least one, two and three candidates.
    fn at_least(&self, band: usize) -> [u32; 3] {
        let add = |[one, two, three]: [u32; 3], &places: &u32| {
            [one | places, two | one & places, three | two & places]
        };
        self.places[band].iter().fold([0; 3], add)
    }

    fn place_in_band(&mut self, band: usize, digit: usize, bit: u32) {
        // The rest of the box and column follow when this digit is next tightened.
        let row = 0o777 << (bit.trailing_zeros() / 9 * 9);
        self.places[band][digit] &= !row | bit;
    }
}

impl Node for Bands {
    fn propagate(&mut self, budget: &Budget) -> bool {
        budget.spend(100);
        while self.tighten_all() {
            let mut placed = false;
            for band in 0..3 {
                let [one, two, _] = self.at_least(band);
                if one != BAND || two & !self.empty[band] != 0 {
                    return false;
                }
                let singles = self.empty[band] & !two;
                if singles == 0 {
                    continue;
                }
                placed = true;
                for digit in 0..9 {
                    let own = self.places[band][digit] & singles;
                    if own != 0 {
                        self.place_in_band(band, digit, own & own.wrapping_neg());
                    }
                }
            }
            if !placed {
                return true;
            }
        }
        false
    }

    fn guess(&self) -> Option<(Cell, Digit)> {
        let with_two = |band: usize| self.empty[band] & !self.at_least(band)[2];
        let cell = join([with_two(0), with_two(1), with_two(2)]).first().or_else(|| self.empty().first())?;
        Some((cell, self.candidates(cell).first()?))
    }

    fn assume(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = locate(cell);
        self.place_in_band(band, digit.index(), bit);
    }

    fn rule_out(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = locate(cell);
        self.places[band][digit.index()] &= !bit;
    }

    fn solution(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in Digits::up_to(9) {
            for cell in self.places(digit) {
                grid[cell] = Some(digit);
            }
        }
        grid
    }
}

fn split(cells: Cells) -> [u32; 3] {
    let bits = cells.bits();
    [bits as u32 & BAND, (bits >> 27) as u32 & BAND, (bits >> 54) as u32]
}

fn join([top, middle, bottom]: [u32; 3]) -> Cells {
    Cells::from_bits(u128::from(top) | u128::from(middle) << 27 | u128::from(bottom) << 54)
}

fn locate(cell: Cell) -> (usize, u32) {
    (cell.index() / 27, 1 << (cell.index() % 27))
}

/// A bit for each of a band's nine triads that has a place, at `box * 3 + row`.
fn triads(places: u32) -> usize {
    let occupied = (places | places >> 1 | places >> 2) & 0o111_111_111;
    ((occupied | occupied >> 8 | occupied >> 16) & 0o777) as usize
}

/// For each set of columns, a band's cells in those that are alone in their box.
static LONE_COLUMNS: [u32; 512] = {
    let mut table = [0; 512];
    let mut columns = 0;
    while columns < 512 {
        let next = (columns >> 1 & 0o333) | (columns << 2 & 0o444);
        let previous = (columns << 1 & 0o666) | (columns >> 2 & 0o111);
        table[columns as usize] = (columns & !next & !previous) * EVERY_ROW;
        columns += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Pairing {
    /// The cells of the triads that some pairing of rows with boxes uses.
    possible: u32,
    /// The cells of the triads that every pairing uses.
    certain: u32,
}

/// Indexed by `triads`.
static PAIRINGS: [Pairing; 512] = {
    const BOX_OF_ROW: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut table = [Pairing { possible: 0, certain: BAND }; 512];
    let mut entry = 0;
    while entry < 512 * 6 {
        let occupied = entry / 6;
        let [top, middle, bottom] = BOX_OF_ROW[entry % 6];
        let needed = 1 << (top * 3) | 1 << (middle * 3 + 1) | 1 << (bottom * 3 + 2);
        if occupied & needed == needed {
            let cells = 7 << (top * 3) | 7 << (9 + middle * 3) | 7 << (18 + bottom * 3);
            table[occupied].possible |= cells;
            table[occupied].certain &= cells;
        }
        entry += 1;
    }
    table
};
