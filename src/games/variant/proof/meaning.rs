//! What each rule means. A new rule needs an arm here, written from its definition and not from `rules/`.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::board::{Cell, cell_bits, cells_in};
use super::demands::{Between, Including, OneSet, Sandwich};
use super::problem::Problem;
use super::sums::{EqualTotals, WeightedSum, subsets, total_of};
use super::text::{Mark, Written};
use crate::proof::digits_between;

/// In rows and columns, either way round.
type Move = (usize, usize);
const NEIGHBOURS: Move = (0, 1);

/// `None` if a rule is unknown, or lacks something.
pub fn problem(written: &Written) -> Option<Problem> {
    let size = written.size;
    let mut problem = Problem::new(size);
    for (cell, &given) in written.givens.iter().enumerate().filter(|(_, given)| **given > 0) {
        problem.restrict(cell, |digit| digit == given);
    }
    for index in 0..size {
        problem.forbid_repeats(&written.cells_where(|row, _| row == index));
        problem.forbid_repeats(&written.cells_where(|_, column| column == index));
        problem.forbid_repeats(&Some(written.region(index)).filter(|region| region.len() == size)?);
    }
    // Demands prune more if they know all the cells that differ, so these come first.
    for mark in &written.marks {
        for cells in without_repeats(mark, written) {
            problem.forbid_repeats(&cells);
        }
    }
    for mark in &written.marks {
        add_demands(mark, written, &mut problem)?;
    }
    Some(problem)
}

fn without_repeats(mark: &Mark, written: &Written) -> Vec<Vec<Cell>> {
    let size = written.size;
    match mark.rule {
        "rising" => [written.cells_where(|row, column| row + column == size - 1)].into(),
        "falling" => [written.cells_where(|row, column| row == column)].into(),
        "extra" | "cage" | "renban" => [each_once(&mark.cells)].into(),
        "disjoint" => {
            let regions: Vec<_> = (0..size).map(|number| written.region(number)).collect();
            (0..size).map(|place| regions.iter().map(|region| region[place]).collect()).collect()
        }
        "antiknight" => written.pairs((1, 2)).map(Vec::from).collect(),
        "antiking" => written.pairs((1, 1)).map(Vec::from).collect(),
        _ => Vec::new(),
    }
}

fn add_demands(mark: &Mark, written: &Written, problem: &mut Problem) -> Option<()> {
    let Mark { rule, ref cells, ref others, value } = *mark;
    let size = written.size;
    let mut along = |suit: &dyn Fn(usize, usize) -> bool| {
        cells.windows(2).for_each(|step| problem.relate(step[0], step[1], suit));
    };
    match rule {
        "rising" | "falling" | "extra" | "disjoint" | "antiknight" | "antiking" => {}
        "odd" => problem.restrict(*cells.first()?, |digit| digit % 2 == 1),
        "even" => problem.restrict(*cells.first()?, |digit| digit % 2 == 0),
        "pencil" => {
            let listed = listed_digits(value?)?;
            problem.restrict(*cells.first()?, |digit| listed.contains(&digit));
        }
        "thermo" => along(&|a, b| a < b),
        "white" => along(&|a, b| a.abs_diff(b) == value.unwrap_or(1)),
        "black" => along(&|a, b| is_times(value.unwrap_or(2), a, b)),
        "xv" => along(&|a, b| Some(a + b) == value),
        "whisper" => along(&|a, b| a.abs_diff(b) >= value.unwrap_or(size.div_ceil(2))),
        "nonconsecutive" => unless_marked(&["white", "black"], |a, b| a.abs_diff(b) != 1, written, problem),
        "noratio" => unless_marked(&["white", "black"], |a, b| !is_times(2, a, b), written, problem),
        "noxv" => unless_marked(&["xv"], |a, b| a + b != 5 && a + b != 10, written, problem),
        "minimum" | "maximum" => {
            let cell = *cells.first()?;
            for other in (0..size * size).filter(|&other| written.are_apart(NEIGHBOURS, cell, other)) {
                if !written.is_marked(&[rule], &[other]) {
                    problem.relate(cell, other, |a, b| if rule == "minimum" { a < b } else { a > b });
                }
            }
        }
        "palindrome" => make_equal(&cells[..cells.len() / 2], cells.iter().rev(), problem),
        "clone" => make_equal(cells, others.iter(), problem),
        "quadruple" => {
            problem.demand(
                cells,
                Including { cells: cells[..].try_into().ok()?, listed: listed_digits(value?)? },
            );
        }
        "between" => {
            if let [first, ref inner @ .., last] = cells[..]
                && !inner.is_empty()
            {
                problem.demand(cells, Between { ends: [first, last], inner: inner.to_vec() });
            }
        }
        "renban" => {
            let cells = each_once(cells);
            let runs = (cells.len()..=size).map(|last| digits_between(last + 1 - cells.len(), last));
            problem.demand(&cells, OneSet { sets: runs.collect(), cells: cells.clone() });
        }
        "cage" => {
            if let Some(total) = value {
                let sets = subsets(problem.every_digit())
                    .filter(|&set| set.count_ones() as usize == cells.len() && total_of(set) == total);
                problem.demand(cells, OneSet { cells: cells.clone(), sets: sets.collect() });
            }
        }
        "sandwich" => {
            let fillings = subsets(digits_between(2, size - 1)).filter(|&set| Some(total_of(set)) == value);
            (cells.len() == size).then_some(())?;
            problem.demand(cells, Sandwich { line: cells.clone(), fillings: fillings.collect() });
        }
        "littlekiller" => {
            let terms: Vec<_> = cells.iter().map(|&cell| (cell, 1)).collect();
            problem.demand(cells, WeightedSum::new(&terms, value?.try_into().ok()?, problem));
        }
        "arrow" => add_arrow(&each_once(cells), others.get(1..)?, problem),
        "regionsum" => problem.demand(cells, EqualTotals(stretches(cells, &written.regions))),
        _ => return None,
    }
    Some(())
}

fn is_times(factor: usize, a: usize, b: usize) -> bool {
    a == b.saturating_mul(factor) || b == a.saturating_mul(factor)
}

fn listed_digits(number: usize) -> Option<Vec<usize>> {
    number.to_string().bytes().map(|figure| (figure > b'0').then(|| usize::from(figure - b'0'))).collect()
}

/// In reading order.
fn each_once(cells: &[Cell]) -> Vec<Cell> {
    cells_in(cell_bits(cells)).collect()
}

/// Neighbours must suit each other, unless one of these rules has a mark between them.
fn unless_marked(rules: &[&str], suit: fn(usize, usize) -> bool, written: &Written, problem: &mut Problem) {
    for [one, other] in written.pairs(NEIGHBOURS).filter(|pair| !written.is_marked(rules, pair)) {
        problem.relate(one, other, suit);
    }
}

fn make_equal<'a>(cells: &[Cell], twins: impl Iterator<Item = &'a Cell>, problem: &mut Problem) {
    cells.iter().zip(twins).for_each(|(&cell, &twin)| problem.relate(cell, twin, |a, b| a == b));
}

fn add_arrow(circle: &[Cell], shaft: &[Cell], problem: &mut Problem) {
    let spelt = circle.iter().rev().zip([-1, -10, -100]).map(|(&cell, weight)| (cell, weight));
    let terms: Vec<_> = shaft.iter().map(|&cell| (cell, 1)).chain(spelt).collect();
    problem.demand(&[circle, shaft].concat(), WeightedSum::new(&terms, 0, problem));
}

/// A line that comes back to its first cell is a loop, so its last stretch goes on into its first.
fn stretches(line: &[Cell], regions: &[usize]) -> Vec<Vec<Cell>> {
    let mut line = line.to_vec();
    if line.first() == line.last() {
        let border = line.iter().position(|&cell| regions[cell] != regions[line[0]]);
        line.rotate_left(border.unwrap_or(0));
    }
    line.chunk_by(|&one, &next| regions[one] == regions[next]).map(each_once).collect()
}

impl Written<'_> {
    /// `holds` is shown each cell's row and column.
    fn cells_where(&self, holds: impl Fn(usize, usize) -> bool) -> Vec<Cell> {
        let places = (0..self.size).flat_map(|row| (0..self.size).map(move |column| (row, column)));
        places
            .filter(|&(row, column)| holds(row, column))
            .map(|(row, column)| row * self.size + column)
            .collect()
    }

    fn region(&self, number: usize) -> Vec<Cell> {
        self.cells_where(|row, column| self.regions[row * self.size + column] == number)
    }

    fn are_apart(&self, (short, long): Move, one: Cell, other: Cell) -> bool {
        let rows = (one / self.size).abs_diff(other / self.size);
        let columns = (one % self.size).abs_diff(other % self.size);
        (rows.min(columns), rows.max(columns)) == (short, long)
    }

    fn pairs(&self, apart: Move) -> impl Iterator<Item = [Cell; 2]> {
        let pairs = (0..self.size * self.size).flat_map(|later| (0..later).map(move |cell| [cell, later]));
        pairs.filter(move |&[one, other]| self.are_apart(apart, one, other))
    }

    fn is_marked(&self, rules: &[&str], cells: &[Cell]) -> bool {
        self.marks.iter().any(|mark| rules.contains(&mark.rule) && cell_bits(&mark.cells) == cell_bits(cells))
    }
}
