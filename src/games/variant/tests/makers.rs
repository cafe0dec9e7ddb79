//! Random puzzles that mix the rules. Their markings are untidy, as a setter's are.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::brute_force::{self, are_neighbours, between_crusts, obeys, pairs, regions, values};
use crate::engine::{Cell, Cells, Digit, Digits, Grid, Marking};
use crate::games::variant::Design;
use crate::games::variant::rules::RULES;

/// A grid is filled to suit these. All other markings are drawn to suit the grid.
const BEFORE_THE_GRID: [&str; 5] = ["rising", "falling", "disjoint", "antiknight", "antiking"];
const MOST_SOLUTIONS: usize = 200;
const TRIES_FOR_A_MARKING: usize = 100;

pub struct Mix {
    pub seed: usize,
    pub design: Design,
    /// All of them.
    pub solutions: Vec<Grid>,
    /// Full grids that keep to the houses, and perhaps to more.
    pub near_misses: Vec<Grid>,
}

/// Seeds take turns at which rule leads, and at the size.
pub fn mix(seed: usize) -> Mix {
    let rng = ChaCha8Rng::seed_from_u64(seed as u64);
    let mut maker = Maker { rng, size: 4 + seed / RULES.len() % 3, grid: Grid::EMPTY };
    let (mut design, rules) = loop {
        let mut rules = vec![RULES[seed % RULES.len()].id];
        rules.extend((0..maker.rng.random_range(0..5)).map(|_| RULES.choose(&mut maker.rng).unwrap().id));
        // Some rules leave no grid at some sizes, so the lead must give way in the end.
        if maker.rng.random_ratio(1, 20) {
            rules.remove(0);
        }
        if let Some(design) = maker.fill_grid(&rules) {
            break (design, rules);
        }
    };
    let planted = maker.grid;
    for &rule in rules.iter().filter(|rule| !BEFORE_THE_GRID.contains(rule)) {
        (0..maker.rng.random_range(1..=4)).for_each(|_| maker.add_marking(rule, &mut design));
    }
    let near_misses: Vec<Grid> = (0..6).map(|_| maker.with_two_digits_swapped(&planted)).collect();
    if maker.rng.random_ratio(1, 4) {
        // A marking that suits another grid may leave this puzzle no solution.
        let mut stray = Design { markings: Vec::new(), ..design.clone() };
        maker.grid = near_misses[0];
        let rule = RULES.choose(&mut maker.rng).unwrap();
        maker.add_marking(rule.id, &mut stray);
        design.markings.extend(stray.markings);
    }
    let solutions = maker.add_givens(&planted, &mut design);
    Mix { seed, design, solutions, near_misses }
}

fn marking(rule: &'static str, cells: Vec<Cell>, value: Option<u32>) -> Marking {
    Marking { rule, cells, others: Vec::new(), value }
}

fn spelt(digits: &[u32]) -> Option<u32> {
    Some(digits.iter().fold(0, |number, digit| 10 * number + digit))
}

struct Maker {
    rng: ChaCha8Rng,
    size: usize,
    grid: Grid,
}

impl Maker {
    fn fill_grid(&mut self, rules: &[&'static str]) -> Option<Design> {
        let mut design = Design::blank(self.size);
        if self.rng.random_ratio(1, 3) {
            design.regions = self.jigsaw(regions(&design));
        }
        let early = rules.iter().filter(|rule| BEFORE_THE_GRID.contains(rule));
        design.markings.extend(early.map(|rule| marking(rule, Vec::new(), None)));
        self.grid = *brute_force::solutions(&design, 1, || self.shuffled_digits())?.first()?;
        Some(design)
    }

    fn jigsaw(&mut self, mut regions: Vec<Cells>) -> Vec<Cells> {
        let is_whole = |region: &Cells| region.connected_to(region.first().unwrap()) == *region;
        for _ in 0..self.rng.random_range(20..200) {
            let two = Cells::of(self.cell()).with(self.cell());
            let swap =
                |&region: &Cells| if region.meets(two) { (region | two) - (region & two) } else { region };
            let swapped: Vec<Cells> = regions.iter().map(swap).collect();
            if swapped.iter().all(|region| region.len() == self.size && is_whole(region)) {
                regions = swapped;
            }
        }
        regions.shuffle(&mut self.rng);
        regions
    }

    /// Adds none if none of its tries suits the grid.
    fn add_marking(&mut self, rule: &'static str, design: &mut Design) {
        let (before, length) = (design.markings.len(), self.rng.random_range(2..=self.size));
        for tries in 0..TRIES_FOR_A_MARKING {
            // Short ones suit more often, so long ones get the first tries.
            design.markings.extend(self.draw(rule, (length - length * tries / TRIES_FOR_A_MARKING).max(2)));
            if obeys(design, &self.grid) {
                return;
            }
            design.markings.truncate(before);
        }
    }

    /// One of the rule's markings, after any others that it needs. The grid gives it its value.
    fn draw(&mut self, rule: &'static str, length: usize) -> Vec<Marking> {
        let (size, grid) = (self.size, self.grid);
        let plain = |cells| marking(rule, cells, None);
        let valued = |cells: Vec<Cell>, value: &dyn Fn(&[u32]) -> Option<u32>| {
            marking(rule, cells.clone(), value(&values(&cells, &grid)))
        };
        let sum = |digits: &[u32]| Some(digits.iter().sum());
        let is_usual = self.rng.random_bool(0.5);
        let drawn = match rule {
            _ if BEFORE_THE_GRID.contains(&rule) => plain(Vec::new()),
            "nonconsecutive" | "noratio" | "noxv" => return self.every_dot_for(rule),
            "odd" | "even" | "minimum" | "maximum" => plain(vec![self.cell()]),
            "pencil" => {
                let digits: Vec<u32> = self.shuffled_digits().iter().map(|digit| digit.value()).collect();
                marking(rule, vec![self.cell()], spelt(&digits[..length - 1]))
            }
            "extra" => {
                let digits = self.shuffled_digits().into_iter().take(if is_usual { size } else { length });
                plain(digits.map(|digit| self.cell_with(digit)).collect())
            }
            "cage" => {
                let cells: Cells = self.line(length).into_iter().collect();
                let has_sum = self.rng.random_ratio(5, 6);
                valued(cells.iter().collect(), &|digits| sum(digits).filter(|_| has_sum))
            }
            "thermo" | "palindrome" | "between" | "renban" => plain(self.line(length)),
            "regionsum" => plain(self.line(length + 2)),
            "whisper" => marking(rule, self.line(length), (!is_usual).then(|| self.rng.random_range(1..=3))),
            "arrow" if self.rng.random_ratio(1, 3) => {
                let (cells, others) = (self.neighbours(), self.line(length + 3));
                Marking { others, ..plain(cells) }
            }
            "arrow" => {
                let others = self.line(length);
                Marking { cells: vec![others[0]], others, ..plain(Vec::new()) }
            }
            "clone" => {
                let cells = self.line(length);
                let others = cells.iter().map(|&cell| self.cell_with(grid[cell].unwrap())).collect();
                Marking { others, ..plain(cells) }
            }
            "littlekiller" => {
                let start = self.rng.random_range(0..size);
                valued(self.turned((start..size).map(|column| (column - start, column))), &sum)
            }
            "sandwich" => {
                let row = self.rng.random_range(0..size);
                valued(self.turned((0..size).map(|column| (row, column))), &|line| Some(between_crusts(line)))
            }
            "white" => valued(self.neighbours(), &|d| (!is_usual).then(|| d[0].abs_diff(d[1]))),
            "black" => valued(self.neighbours(), &|d| (!is_usual).then(|| d[0].max(d[1]) / d[0].min(d[1]))),
            "xv" => marking(rule, self.neighbours(), Some(if is_usual { 5 } else { 10 })),
            "quadruple" => {
                let [row, column] = [(); 2].map(|()| self.rng.random_range(1..size));
                let corner = [(row, column), (row - 1, column), (row, column - 1), (row - 1, column - 1)];
                valued(self.turned(corner.into_iter()), &|digits| spelt(&digits[..(length - 1).min(4)]))
            }
            _ => panic!("the rule {rule} has no maker"),
        };
        vec![drawn]
    }

    /// A dot of one kind also answers the other kind's rule, so 1 and 2 may have either.
    fn every_dot_for(&mut self, rule: &'static str) -> Vec<Marking> {
        let mut markings = Vec::new();
        for (one, other) in pairs(self.size).filter(|&(one, other)| are_neighbours(one, other)) {
            let digits = values(&[one, other], &self.grid);
            let (low, high) = (digits[0].min(digits[1]), digits[0].max(digits[1]));
            let (dot, value) = match rule {
                "noxv" if [5, 10].contains(&(low + high)) => ("xv", Some(low + high)),
                "noxv" => continue,
                _ if high == 2 => (*["white", "black"].choose(&mut self.rng).unwrap(), None),
                "nonconsecutive" if high == low + 1 => ("white", None),
                "noratio" if high == 2 * low => ("black", None),
                _ => continue,
            };
            markings.push(marking(dot, vec![other, one], value));
        }
        markings.push(marking(rule, Vec::new(), None));
        markings
    }

    /// Enough for brute force to find every solution, and most often enough to leave just one.
    fn add_givens(&mut self, planted: &Grid, design: &mut Design) -> Vec<Grid> {
        let in_order = Vec::from_iter(Digits::up_to(self.size));
        let mut solutions = loop {
            match brute_force::solutions(design, MOST_SOLUTIONS + 1, || in_order.clone()) {
                Some(solutions) if solutions.len() <= MOST_SOLUTIONS => break solutions,
                _ => {
                    let cell = self.cell();
                    design.givens[cell] = planted[cell];
                }
            }
        };
        let most = if self.rng.random_ratio(1, 3) { 8 } else { 1 };
        while solutions.len() > most {
            let cell = self.cell();
            let digit = solutions.choose(&mut self.rng).unwrap()[cell];
            if solutions.iter().any(|solution| solution[cell] != digit) {
                design.givens[cell] = digit;
                solutions.retain(|solution| solution[cell] == digit);
            }
        }
        solutions
    }

    fn with_two_digits_swapped(&mut self, grid: &Grid) -> Grid {
        let digits = self.shuffled_digits();
        let swapped =
            |digit| digits[..2].iter().position(|&each| each == digit).map_or(digit, |at| digits[1 - at]);
        grid.entries().map(|(cell, digit)| (cell, swapped(digit))).collect()
    }

    fn shuffled_digits(&mut self) -> Vec<Digit> {
        let mut digits = Vec::from_iter(Digits::up_to(self.size));
        digits.shuffle(&mut self.rng);
        digits
    }

    fn cell(&mut self) -> Cell {
        self.cell_where(|_| true)
    }

    fn cell_with(&mut self, digit: Digit) -> Cell {
        let grid = self.grid;
        self.cell_where(|cell| grid[cell] == Some(digit))
    }

    fn cell_where(&mut self, holds: impl Fn(Cell) -> bool) -> Cell {
        loop {
            let cell = Cell::new(self.rng.random_range(0..self.size), self.rng.random_range(0..self.size));
            if holds(cell) {
                return cell;
            }
        }
    }

    fn neighbours(&mut self) -> Vec<Cell> {
        let one = self.cell();
        vec![one, self.cell_where(|other| are_neighbours(one, other))]
    }

    /// A king's walk. It may cross itself, and now and then it ends where it began.
    fn line(&mut self, length: usize) -> Vec<Cell> {
        let mut line = vec![self.cell()];
        while line.len() < length {
            let last = line[line.len() - 1];
            let steps =
                |cell: Cell| last.row().abs_diff(cell.row()).max(last.column().abs_diff(cell.column()));
            let next = self.cell_where(|cell| steps(cell) == 1);
            if !line.contains(&next) || self.rng.random_ratio(1, 4) {
                line.push(next);
            }
        }
        if length > 2 && line[0] != line[length - 1] && self.rng.random_ratio(1, 6) {
            line.push(line[0]);
        }
        line
    }

    /// These rows and columns, under any of the square's symmetries.
    fn turned(&mut self, places: impl Iterator<Item = (usize, usize)>) -> Vec<Cell> {
        let [flips_rows, flips_columns, transposes] = [(); 3].map(|()| self.rng.random_bool(0.5));
        let flipped = |place: usize, flips: bool| if flips { self.size - 1 - place } else { place };
        let places = places.map(|(row, column)| (flipped(row, flips_rows), flipped(column, flips_columns)));
        places
            .map(|(row, column)| if transposes { Cell::new(column, row) } else { Cell::new(row, column) })
            .collect()
    }
}
