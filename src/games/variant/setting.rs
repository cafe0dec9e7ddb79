//! From what a setter has drawn to a puzzle that the engine can solve.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::GAME;
use super::rules::{RULES, Rule};
use crate::engine::rules::Rules;
use crate::engine::{Cage, Cell, Cells, Geometry, Grid, Layout, Marking, Phrase, Puzzle};
use crate::notation::Fault;

pub const SIZES: RangeInclusive<usize> = 4..=9;
/// Between them, counting a cell each time that it comes.
pub const MOST_MARKED_CELLS: usize = 2000;

/// A puzzle as any of its forms has it.
#[derive(Clone)]
pub struct Design {
    pub size: usize,
    /// They cover the grid, and no two overlap. None for the usual boxes.
    pub regions: Vec<Cells>,
    pub givens: Grid,
    pub markings: Vec<Marking>,
}

impl Design {
    pub fn blank(size: usize) -> Self {
        Self { size, regions: Vec::new(), givens: Grid::EMPTY, markings: Vec::new() }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let geometry = puzzle.geometry();
        let regions = geometry.boxes().iter().map(|house| geometry.cells_of(house));
        Self {
            size: puzzle.size(),
            regions: regions.filter(|_| !geometry.has_regular_boxes()).collect(),
            givens: puzzle.givens,
            markings: puzzle.markings().to_vec(),
        }
    }

    /// It is always a variant, even if a plainer game could have it.
    pub fn puzzle(mut self) -> Result<Puzzle, Fault> {
        if !SIZES.contains(&self.size) {
            return Err(Fault::RulesSize(self.size));
        }
        self.tidy_markings()?;
        let mut setting = Setting::new(self.size, self.layout()?);
        for marking in &self.markings {
            (Rule::of(marking).separate)(marking, &mut setting);
        }
        let Setting { mut rules, cages } = setting;
        rules.markings = self.markings;
        Ok(Puzzle::with_rules(GAME, self.givens, cages, rules, &|puzzle| {
            puzzle
                .markings()
                .iter()
                .flat_map(|marking| (Rule::of(marking).constrain)(marking, puzzle))
                .collect()
        }))
    }

    fn layout(&mut self) -> Result<Layout, Fault> {
        self.regions.retain(|region| !region.is_empty());
        self.regions.sort_unstable_by_key(|region| region.first());
        for region in &self.regions {
            if let Some(cell) = region.first().filter(|_| region.len() != self.size) {
                return Err(Fault::RegionSize { cell, count: region.len(), size: self.size });
            }
        }
        Ok(if self.regions.is_empty() {
            Layout::usual(self.size)
        } else {
            Layout::with_regions(&self.regions)
        })
    }

    /// Leaves each once, in the order of the rules and then of their cells.
    fn tidy_markings(&mut self) -> Result<(), Fault> {
        let count: usize = self.markings.iter().map(|each| each.cells.len() + each.others.len()).sum();
        if count.max(self.markings.len()) > MOST_MARKED_CELLS {
            return Err(Fault::TooManyMarkings(MOST_MARKED_CELLS));
        }
        let mut tidied = Vec::new();
        for rule in RULES {
            let first = tidied.len();
            for mut marking in self.markings.iter().filter(|marking| marking.rule == rule.id).cloned() {
                rule.form.tidy(&mut marking);
                rule.value.tidy(&mut marking, self.size);
                check(rule, &marking, self.size)?;
                if let Err(place) = tidied[first..].binary_search(&marking) {
                    tidied.insert(first + place, marking);
                }
            }
        }
        self.markings = tidied;
        Ok(())
    }
}

fn check(rule: &Rule, marking: &Marking, size: usize) -> Result<(), Fault> {
    if !marking.all_cells().is_within(Cells::square(size)) {
        return Err(Fault::OffGrid(rule.key));
    }
    let cell = marking.cells.first().copied().unwrap_or(Cell::new(0, 0));
    let fault = |cause| Fault::Marking { cause, rule: rule.key, cell };
    rule.form.check(marking, size).map_err(fault)?;
    if rule.value.allows(marking, size) { Ok(()) } else { Err(fault("rule_value")) }
}

/// Where rules say which cells must differ.
pub struct Setting {
    rules: Rules,
    cages: Vec<Cage>,
}

impl Setting {
    fn new(size: usize, layout: Layout) -> Self {
        let geometry = Geometry { size, layout: &layout };
        let irregular = geometry.boxes().iter().filter(|_| !geometry.has_regular_boxes());
        let house_names =
            irregular.map(|house| (house, house_name("region_name", geometry.cells_of(house)))).collect();
        let rules = Rules {
            size,
            markings: Vec::new(),
            layout,
            sight: [Cells::NONE; 81],
            house_names,
            constraints: Vec::new(),
        };
        Self { rules, cages: Vec::new() }
    }

    pub fn geometry(&self) -> Geometry<'_> {
        Geometry { size: self.rules.size, layout: &self.rules.layout }
    }

    pub fn size(&self) -> usize {
        self.rules.size
    }

    /// The cell's digit may not be in any of `others`, nor theirs in it.
    pub fn keep_apart(&mut self, cell: Cell, others: Cells) {
        for other in others.without(cell) {
            self.rules.sight[cell.index()] |= Cells::of(other);
            self.rules.sight[other.index()] |= Cells::of(cell);
        }
    }

    /// As many cells as there are digits become a house, whose name has this key in `[rules]`.
    pub fn forbid_repeats(&mut self, cells: Cells, name: &'static str) {
        cells.iter().for_each(|cell| self.keep_apart(cell, cells));
        if cells.len() == self.size()
            && let Some(house) = self.rules.layout.add_house(cells)
        {
            self.rules.house_names.push((house, house_name(name, cells)));
        }
    }

    /// The cage rungs take it, unless it overlaps one that they have.
    pub fn offer_cage(&mut self, cage: Cage) {
        if self.cages.iter().all(|known| !known.cells.meets(cage.cells)) {
            self.cages.push(cage);
        }
    }
}

fn house_name(key: &'static str, cells: Cells) -> Phrase {
    cells.first().into_iter().fold(Phrase::new(key), |name, first| name.with_cell("first", first))
}
