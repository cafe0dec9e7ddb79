//! The houses of a grid, and which cells see each other.

use super::rules::HAS_RULES;
use super::sets::HouseBits;
use super::{Cell, Cells, Houses};

/// Boxes come first, because that is where people spot a hidden single most easily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Box,
    Row,
    Column,
}

impl HouseKind {
    pub const ALL: [Self; 3] = [Self::Box, Self::Row, Self::Column];
    pub const LINES: [Self; 2] = [Self::Row, Self::Column];

    /// The lines that cross lines of this kind.
    pub fn crossing(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }

    /// The houses of this kind whose numbers are the bits of `numbers`.
    pub const fn numbered(self, numbers: u16) -> Houses {
        Houses::from_bits((numbers as HouseBits) << (self as u32 * 9))
    }

    pub const fn first(self, count: usize) -> Houses {
        self.numbered((1 << count) - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House(u8);

impl House {
    /// Nine of each kind come first, and then a puzzle's further houses.
    pub const OF_A_KIND: usize = 27;
    pub const COUNT: usize = if HAS_RULES { 48 } else { Self::OF_A_KIND };

    pub const fn new(kind: HouseKind, number: usize) -> Self {
        Self::from_index(kind as usize * 9 + number)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its place among the houses of its kind, from 0.
    pub const fn number(self) -> usize {
        self.index() % 9
    }
}

/// Where the houses lie. It is a table, since rungs ask all the time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// Every line has nine cells here. On a smaller grid, some lie outside the puzzle.
    cells_of_house: [Cells; House::COUNT],
    box_of_cell: [u8; 81],
    box_count: usize,
    /// Whether the boxes are rectangles in rows, numbered in reading order.
    is_regular: bool,
    /// Those that are no row, column or box, such as a diagonal.
    further: Houses,
}

impl Layout {
    /// Rows and columns alone.
    pub const LINES: Self = Self::with_boxes(0, 0);

    /// Rows, columns, and boxes of this shape.
    pub const fn with_boxes(height: usize, width: usize) -> Self {
        let size = height * width;
        let mut layout = Self {
            cells_of_house: [Cells::NONE; House::COUNT],
            box_of_cell: [0; 81],
            box_count: size,
            is_regular: true,
            further: Houses::NONE,
        };
        let mut index = 0;
        while index < 81 {
            let cell = Cell::from_index(index);
            layout.add(cell, House::new(HouseKind::Row, cell.row()));
            layout.add(cell, House::new(HouseKind::Column, cell.column()));
            if cell.row() < size && cell.column() < size {
                layout.add_to_box(cell, cell.row() / height * height + cell.column() / width);
            }
            index += 1;
        }
        layout
    }

    /// With boxes that are as near square as they can be, and wider than high.
    pub fn usual(size: usize) -> Self {
        let height = (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1);
        Self::with_boxes(height, size / height)
    }

    /// Rows, columns, and boxes of any shape. They cover the grid, in the order of their first cells.
    pub fn with_regions(regions: &[Cells]) -> Self {
        let mut layout = Self { box_count: regions.len(), ..Self::LINES };
        for (number, region) in regions.iter().enumerate() {
            region.iter().for_each(|cell| layout.add_to_box(cell, number));
        }
        layout.is_regular = layout.box_of_cell == Self::usual(regions.len()).box_of_cell;
        layout
    }

    /// None if there is no room for another, or the cells are a house already.
    pub fn add_house(&mut self, cells: Cells) -> Option<House> {
        let index = House::OF_A_KIND + self.further.len();
        let grid = Cells::square(cells.len());
        if index == House::COUNT || self.cells_of_house.iter().any(|&known| known & grid == cells) {
            return None;
        }
        self.cells_of_house[index] = cells;
        self.further |= Houses::of(House::from_index(index));
        Some(House::from_index(index))
    }

    const fn add_to_box(&mut self, cell: Cell, number: usize) {
        self.add(cell, House::new(HouseKind::Box, number));
        self.box_of_cell[cell.index()] = number as u8;
    }

    const fn add(&mut self, cell: Cell, house: House) {
        self.cells_of_house[house.index()] = self.cells_of_house[house.index()].with(cell);
    }
}

/// A square grid and its houses, each of which takes every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry<'l> {
    pub size: usize,
    pub layout: &'l Layout,
}

impl Geometry<'_> {
    /// The sizes that have boxes: two by two, two high and three wide, or three by three.
    pub const fn with_boxes(size: usize) -> Option<Self> {
        static LAYOUTS: [Layout; 3] =
            [Layout::with_boxes(2, 2), Layout::with_boxes(2, 3), Layout::with_boxes(3, 3)];
        match size {
            4 => Some(Self { size, layout: &LAYOUTS[0] }),
            6 => Some(Self { size, layout: &LAYOUTS[1] }),
            9 => Some(Self { size, layout: &LAYOUTS[2] }),
            _ => None,
        }
    }

    pub fn houses(self) -> Houses {
        self.lines_and_boxes() | self.further_houses()
    }

    pub fn further_houses(self) -> Houses {
        if HAS_RULES { self.layout.further } else { Houses::NONE }
    }

    pub fn has_regular_boxes(self) -> bool {
        !HAS_RULES || self.layout.is_regular
    }

    pub fn lines_and_boxes(self) -> Houses {
        self.boxes() | HouseKind::Row.first(self.size) | HouseKind::Column.first(self.size)
    }

    pub fn boxes(self) -> Houses {
        HouseKind::Box.first(self.layout.box_count)
    }

    /// A line's cells run on past the edge of a small grid.
    pub fn cells_of(self, house: House) -> Cells {
        self.layout.cells_of_house[house.index()]
    }

    pub fn cells_in(self, houses: Houses) -> Cells {
        houses.iter().map(|house| self.cells_of(house)).collect()
    }

    /// In a grid without boxes, a cell's box has no cells.
    pub fn house_of(self, cell: Cell, kind: HouseKind) -> House {
        let number = match kind {
            HouseKind::Box => self.layout.box_of_cell[cell.index()].into(),
            HouseKind::Row => cell.row(),
            HouseKind::Column => cell.column(),
        };
        House::new(kind, number)
    }

    /// The houses that hold all of these cells.
    pub fn houses_holding(self, cells: Cells) -> Houses {
        let Some(first) = cells.first() else { return Houses::NONE };
        let houses = HouseKind::ALL.into_iter().map(|kind| self.house_of(first, kind));
        let houses = houses.chain(self.further_houses());
        houses.filter(|&house| cells.is_within(self.cells_of(house))).collect()
    }

    /// The houses that have any of these cells.
    pub fn houses_through(self, cells: Cells) -> Houses {
        let others = self.boxes() | self.further_houses();
        self.lines_through(cells) | others.iter().filter(|&house| self.cells_of(house).meets(cells)).collect()
    }

    /// The rows and columns that these cells lie in.
    pub fn lines_through(self, cells: Cells) -> Houses {
        let lines_of = |cell| {
            Houses::of(self.house_of(cell, HouseKind::Row)).with(self.house_of(cell, HouseKind::Column))
        };
        cells.iter().map(lines_of).collect()
    }

    /// The other cells of its row, column and box. `Puzzle::peers` has all that it sees.
    pub fn peers(self, cell: Cell) -> Cells {
        let house = |kind| self.cells_of(self.house_of(cell, kind));
        (house(HouseKind::Box) | house(HouseKind::Row) | house(HouseKind::Column)).without(cell)
    }
}
