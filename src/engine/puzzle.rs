//! A puzzle, as it is set.

use alloc::vec::Vec;

use super::rules::{Constraint, Rules, RulesSlot, SOLVES_RULES};
use super::{Cage, Cell, Cells, Digits, Geometry, Grid, Houses, Layout, Marking, Phrase};

/// Which game a puzzle is of. The engine only carries it; `games` knows what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game(&'static str);

impl Game {
    pub const fn new(id: &'static str) -> Self {
        Self(id)
    }

    /// Its name in URLs, file names and JSON.
    pub const fn id(self) -> &'static str {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub game: Game,
    /// Any `rules` have their own layout, which takes the place of this one's.
    geometry: Geometry<'static>,
    pub givens: Grid,
    /// In the reading order of their first cells. No two overlap, but they need not cover the grid.
    pub cages: Vec<Cage>,
    /// For each cell, the peers that its row, column and box may lack. Empty if there are none.
    further_peers: Vec<Cells>,
    rules: RulesSlot,
}

impl Puzzle {
    pub fn new(game: Game, geometry: Geometry<'static>, givens: Grid, cages: Vec<Cage>) -> Self {
        let mut further_peers = Vec::new();
        for cage in cages.iter().filter(|cage| cage.forbids_repeats) {
            further_peers.resize(81, Cells::NONE);
            cage.cells.iter().for_each(|cell| further_peers[cell.index()] = cage.cells.without(cell));
        }
        Self { game, geometry, givens, cages, further_peers, rules: RulesSlot::default() }
    }

    /// `constrain` is shown the puzzle with all but its constraints, since those go by what each cell sees.
    pub fn with_rules(
        game: Game,
        givens: Grid,
        cages: Vec<Cage>,
        rules: Rules,
        constrain: &dyn Fn(&Self) -> Vec<Constraint>,
    ) -> Self {
        let geometry = Geometry { size: rules.size, layout: &Layout::LINES };
        let further_peers = rules.sight.to_vec();
        let mut puzzle = Self { game, geometry, givens, cages, further_peers, rules: RulesSlot::of(rules) };
        if !SOLVES_RULES {
            return puzzle;
        }
        let mut constraints = constrain(&puzzle);
        constraints.extend(puzzle.cages.iter().map(|cage| Constraint::of_cage(cage, &puzzle)));
        if let Some(rules) = puzzle.rules.get_mut() {
            rules.constraints = constraints;
        }
        puzzle
    }

    pub fn rules(&self) -> Option<&Rules> {
        self.rules.get()
    }

    pub fn markings(&self) -> &[Marking] {
        self.rules().map_or(&[], |rules| &rules.markings)
    }

    /// All but those of `cages`, which have rungs of their own.
    pub fn constraints(&self) -> &[Constraint] {
        self.rules().map_or(&[], |rules| &rules.constraints[..rules.constraints.len() - self.cages.len()])
    }

    pub fn constraints_and_cages(&self) -> &[Constraint] {
        self.rules().map_or(&[], |rules| &rules.constraints)
    }

    /// Those of these houses that go by their numbers, and the names of the rest.
    pub fn name_houses(&self, mut houses: Houses) -> (Houses, Vec<Phrase>) {
        let mut names = Vec::new();
        for (house, name) in self.rules().map_or(&[][..], |rules| &rules.house_names) {
            if houses.contains(*house) {
                houses = houses.without(*house);
                names.push(name.clone());
            }
        }
        (houses, names)
    }

    pub fn geometry(&self) -> Geometry<'_> {
        self.rules().map_or(self.geometry, |rules| Geometry { size: rules.size, layout: &rules.layout })
    }

    /// The same puzzle with other cages, which it may do only if it has no rules.
    pub(super) fn with_cages(&self, cages: Vec<Cage>) -> Self {
        Self::new(self.game, self.geometry, self.givens, cages)
    }

    /// The cells that may not repeat this cell's digit.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.geometry().peers(cell) | self.further_peers.get(cell.index()).copied().unwrap_or_default()
    }

    pub fn size(&self) -> usize {
        self.geometry.size
    }

    pub fn cells(&self) -> Cells {
        Cells::square(self.size())
    }

    pub fn digits(&self) -> Digits {
        Digits::up_to(self.size())
    }

    /// The cages that have any of these cells, with their numbers.
    pub fn cages_meeting(&self, cells: Cells) -> impl Iterator<Item = (usize, &Cage)> {
        self.cages.iter().enumerate().filter(move |(_, cage)| cage.cells.meets(cells))
    }

    /// All the cells of those cages.
    pub fn cages_around(&self, cells: Cells) -> Cells {
        self.cages_meeting(cells).map(|(_, cage)| cage.cells).collect()
    }

    /// The cells that are in no cage.
    pub fn uncaged(&self) -> Cells {
        self.cells() - self.cages_around(self.cells())
    }

    pub fn has_cages(&self) -> bool {
        !self.cages.is_empty()
    }
}
