//! Each rule in the plainest words, and a search that only tries digits, cell after cell.

use crate::engine::{Cell, Cells, Digit, Grid, Marking};
use crate::games::variant::Design;

/// The search gives up after trying so many digits.
const MOST_TRIES: usize = 60_000;

/// It is shown the digits of its cells, once they all have one.
type Test = Box<dyn Fn(&[u32]) -> bool>;

struct Check {
    cells: Vec<Cell>,
    holds: Test,
}

impl Check {
    fn new(cells: &[Cell], holds: impl Fn(&[u32]) -> bool + 'static) -> Self {
        Self { cells: cells.to_vec(), holds: Box::new(holds) }
    }

    fn passes(&self, grid: &Grid) -> bool {
        (self.holds)(&values(&self.cells, grid))
    }
}

pub fn values(cells: &[Cell], grid: &Grid) -> Vec<u32> {
    cells.iter().map(|&cell| grid[cell].unwrap().value()).collect()
}

pub fn regions(design: &Design) -> Vec<Cells> {
    let (height, width) = [(2, 2), (1, 5), (2, 3)][design.size - 4];
    let box_of = |cell: Cell| cell.row() / height * height + cell.column() / width;
    let usual = |number| Cells::square(design.size).iter().filter(|&cell| box_of(cell) == number).collect();
    if design.regions.is_empty() { (0..design.size).map(usual).collect() } else { design.regions.clone() }
}

fn region_of(cell: Cell, regions: &[Cells]) -> Cells {
    *regions.iter().find(|region| region.contains(cell)).unwrap()
}

/// In rows, and in columns.
fn distance(one: Cell, other: Cell) -> (usize, usize) {
    (one.row().abs_diff(other.row()), one.column().abs_diff(other.column()))
}

pub fn are_neighbours(one: Cell, other: Cell) -> bool {
    matches!(distance(one, other), (0, 1) | (1, 0))
}

pub fn pairs(size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    let cells = Cells::square(size);
    cells
        .iter()
        .flat_map(move |one| cells.iter().filter(move |&other| one < other).map(move |other| (one, other)))
}

fn must_differ(one: Cell, other: Cell, design: &Design, regions: &[Cells]) -> bool {
    let both = |holds: &dyn Fn(Cell) -> bool| holds(one) && holds(other);
    let place = |cell| region_of(cell, regions).iter().position(|each| each == cell);
    let by_marking = |marking: &Marking| match marking.rule {
        "rising" => both(&|cell| cell.row() + cell.column() == design.size - 1),
        "falling" => both(&|cell| cell.row() == cell.column()),
        "extra" | "cage" | "renban" => both(&|cell| marking.cells.contains(&cell)),
        "disjoint" => place(one) == place(other),
        "antiknight" => matches!(distance(one, other), (1, 2) | (2, 1)),
        "antiking" => matches!(distance(one, other), (0..=1, 0..=1)),
        _ => false,
    };
    one.row() == other.row()
        || one.column() == other.column()
        || region_of(one, regions).contains(other)
        || design.markings.iter().any(by_marking)
}

pub fn between_crusts(line: &[u32]) -> u32 {
    let is_no_crust = |digit: &&u32| **digit != 1 && **digit != line.len() as u32;
    line.iter().skip_while(is_no_crust).skip(1).take_while(is_no_crust).sum()
}

fn stretches(line: &[Cell], regions: &[Cells]) -> Vec<Cells> {
    let mut stretches = vec![Cells::of(line[0])];
    for step in line.windows(2) {
        if !region_of(step[0], regions).contains(step[1]) {
            stretches.push(Cells::NONE);
        }
        *stretches.last_mut().unwrap() |= Cells::of(step[1]);
    }
    if line.first() == line.last() && stretches.len() > 1 {
        let last = stretches.pop().unwrap();
        stretches[0] |= last;
    }
    stretches
}

/// All that a marking asks, other than that cells differ.
fn checks(marking: &Marking, design: &Design) -> Vec<Check> {
    let Marking { rule, ref cells, ref others, value } = *marking;
    let size = design.size;
    let is_marked = |rules: &[&str], cells: Cells| {
        design.markings.iter().any(|each| rules.contains(&each.rule) && each.cell_set() == cells)
    };
    let unless_marked = |rules: &[&str], holds: fn(&[u32]) -> bool| {
        let bare =
            pairs(size).filter(|&(a, b)| are_neighbours(a, b) && !is_marked(rules, Cells::of(a).with(b)));
        bare.map(|(one, other)| Check::new(&[one, other], holds)).collect()
    };
    let beside = |holds: fn(&[u32]) -> bool| {
        let neighbours = Cells::square(size).iter().filter(|&other| are_neighbours(cells[0], other));
        let unmarked = neighbours.filter(|&other| !is_marked(&[rule], Cells::of(other)));
        unmarked.map(|other| Check::new(&[cells[0], other], holds)).collect()
    };
    let figures = value.unwrap_or(0).to_string();
    let listed: Vec<u32> = figures.chars().filter_map(|figure| figure.to_digit(10)).collect();
    let count = cells.len();
    let check = match rule {
        "rising" | "falling" | "extra" | "disjoint" | "antiknight" | "antiking" => return Vec::new(),
        "nonconsecutive" => return unless_marked(&["white", "black"], |d| d[0].abs_diff(d[1]) != 1),
        "noratio" => return unless_marked(&["white", "black"], |d| d[0] != 2 * d[1] && d[1] != 2 * d[0]),
        "noxv" => return unless_marked(&["xv"], |d| ![5, 10].contains(&(d[0] + d[1]))),
        "minimum" => return beside(|d| d[0] < d[1]),
        "maximum" => return beside(|d| d[0] > d[1]),
        "pencil" => Check::new(cells, move |d| listed.contains(&d[0])),
        "odd" => Check::new(cells, |d| d[0] % 2 == 1),
        "even" => Check::new(cells, |d| d[0] % 2 == 0),
        "cage" | "littlekiller" | "xv" => {
            Check::new(cells, move |d| value.is_none_or(|sum| d.iter().sum::<u32>() == sum))
        }
        "thermo" => Check::new(cells, |d| d.is_sorted_by(|a, b| a < b)),
        "arrow" => {
            let circle: Vec<Cell> = marking.cell_set().iter().collect();
            Check::new(&[&circle, &others[1..]].concat(), move |d| {
                d[..count].iter().fold(0, |number, digit| 10 * number + digit)
                    == d[count..].iter().sum::<u32>()
            })
        }
        "sandwich" => Check::new(cells, move |d| Some(between_crusts(d)) == value),
        "white" => Check::new(cells, move |d| d[0].abs_diff(d[1]) == value.unwrap_or(1)),
        "black" => Check::new(cells, move |d| d[0].max(d[1]) == d[0].min(d[1]) * value.unwrap_or(2)),
        "quadruple" => Check::new(cells, move |d| {
            let times = |digits: &[u32], digit| digits.iter().filter(|&&each| each == digit).count();
            listed.iter().all(|&digit| times(d, digit) >= times(&listed, digit))
        }),
        "palindrome" => Check::new(cells, |d| d.iter().eq(d.iter().rev())),
        "clone" => Check::new(&[&cells[..], others].concat(), move |d| d[..count] == d[count..]),
        "between" => Check::new(cells, move |d| {
            let (low, high) = (d[0].min(d[count - 1]), d[0].max(d[count - 1]));
            d[1..count - 1].iter().all(|&digit| low < digit && digit < high)
        }),
        "renban" => {
            let length = marking.cell_set().len() as u32;
            Check::new(cells, move |d| d.iter().max().unwrap() - d.iter().min().unwrap() + 1 == length)
        }
        "whisper" => {
            let least = value.unwrap_or((size as u32).div_ceil(2));
            Check::new(cells, move |d| d.windows(2).all(|step| step[0].abs_diff(step[1]) >= least))
        }
        "regionsum" => {
            let stretches = stretches(cells, &regions(design));
            let equal = |two: &[Cells]| {
                let (cells, split): (Vec<Cell>, _) = (two[0].iter().chain(two[1]).collect(), two[0].len());
                Check::new(&cells, move |d| d[..split].iter().sum::<u32>() == d[split..].iter().sum::<u32>())
            };
            return stretches.windows(2).map(equal).collect();
        }
        _ => panic!("brute force does not know the rule {rule}"),
    };
    vec![check]
}

/// Whether a full grid keeps to all but the givens.
pub fn obeys(design: &Design, grid: &Grid) -> bool {
    let regions = regions(design);
    let passes = |marking| checks(marking, design).iter().all(|check| check.passes(grid));
    design.markings.iter().rev().all(passes)
        && pairs(design.size).all(|(a, b)| grid[a] != grid[b] || !must_differ(a, b, design, &regions))
}

/// What the search does at one cell.
struct Turn {
    cell: Cell,
    digits: Vec<Digit>,
    /// Cells of earlier turns.
    differs_from: Vec<Cell>,
    /// Those that this cell completes.
    checks: Vec<Check>,
}

/// No more than `count`, trying each cell's digits in the order given. `None` if that takes too long.
pub fn solutions(design: &Design, count: usize, mut order: impl FnMut() -> Vec<Digit>) -> Option<Vec<Grid>> {
    let (regions, cells, given) = (regions(design), Cells::square(design.size), design.givens.filled());
    let mut turns: Vec<Turn> = Vec::new();
    for cell in given.iter().chain(cells - given) {
        let digits = design.givens[cell].map_or_else(&mut order, |digit| vec![digit]);
        let earlier = turns.iter().map(|turn| turn.cell);
        let differs_from = earlier.filter(|&other| must_differ(cell, other, design, &regions)).collect();
        turns.push(Turn { cell, digits, differs_from, checks: Vec::new() });
    }
    for check in design.markings.iter().flat_map(|marking| checks(marking, design)) {
        turns.iter_mut().rfind(|turn| check.cells.contains(&turn.cell)).unwrap().checks.push(check);
    }
    let mut search = Search { grid: Grid::EMPTY, found: Vec::new(), count, tries: 0 };
    search.fill(&turns);
    (search.tries < MOST_TRIES).then_some(search.found)
}

struct Search {
    grid: Grid,
    found: Vec<Grid>,
    count: usize,
    tries: usize,
}

impl Search {
    fn fill(&mut self, turns: &[Turn]) {
        let [turn, later @ ..] = turns else { return self.found.push(self.grid) };
        for &digit in &turn.digits {
            if self.found.len() == self.count || self.tries == MOST_TRIES {
                return;
            }
            self.tries += 1;
            self.grid[turn.cell] = Some(digit);
            if turn.differs_from.iter().all(|&other| self.grid[other] != Some(digit))
                && turn.checks.iter().all(|check| check.passes(&self.grid))
            {
                self.fill(later);
            }
        }
    }
}
