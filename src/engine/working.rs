//! The working behind a step's sentence: every case, in phrases that can each be checked on the board.

use alloc::vec;
use alloc::vec::Vec;

use super::cages::{Combination, Filling, Fillings, Overhang, Total, combinations};
use super::{Budget, Cage, Cell, Cells, Digit, Digits, Fact, Phrase, Position, Puzzle, Step};

/// No list in a working is longer, nor any run of cases. The bank's puzzles stay within it.
const MOST_LISTED: usize = 400;
/// With more fillings than this, a cage's combinations are not traced from an empty board.
const MOST_TRACED: usize = 20_000;

/// Its phrases are those of the wording's `[working]` section.
pub struct Working<'a> {
    position: &'a Position<'a>,
    phrases: Vec<Phrase>,
}

impl<'a> Working<'a> {
    /// Nothing for a step without a cage or a sum, whose sentence says it all.
    pub fn of_step(step: &Step, position: &'a Position) -> Vec<Phrase> {
        let mut working = Self { position, phrases: Vec::new() };
        if !step.evidence.region.is_empty() && step.evidence.constrained.is_empty() {
            working.overhang(step);
        }
        let Some(number) = step.evidence.cage else { return working.phrases };
        let cage = &position.puzzle.cages[number];
        if let Some(total) = step.evidence.total {
            working.shares(total, position.geometry().cells_in(step.evidence.houses), number);
        }
        working.trace(number);
        if let Some(rival) = step.evidence.rival {
            working.orders("orders", cage, position.fillings(number));
            working.trace(rival);
            working.clashes(cage, &step.dropped(position), rival);
            // Other orders may clash too, but the working goes through only those that a strike needs.
            let mut left = position.fillings(number).to_vec();
            let support = Filling::union(&step.evidence.kept);
            left.retain(|filling| filling.is_within(support));
            working.orders("orders_kept", cage, &left);
        } else if !step.evidence.houses.is_empty() {
            working.orders("orders", cage, position.fillings(number));
            if !step.evidence.kept.is_empty() {
                working.orders("orders_kept", cage, &step.evidence.kept);
            }
        } else if step.rung.id == "cage-placement" {
            step.struck().for_each(|(cell, digit)| working.suppose(number, cell, digit));
        }
        working.phrases
    }

    /// How a cage comes to have just the combinations that it has left.
    pub fn of_cage(number: usize, position: &'a Position) -> Vec<Phrase> {
        let mut working = Self { position, phrases: Vec::new() };
        working.trace(number);
        working.phrases
    }

    pub fn ways_left_in(number: usize, position: &Position) -> Fact {
        let cage = &position.puzzle.cages[number];
        Fact::combinations(cage, combinations(cage.operation, position.fillings(number)), MOST_LISTED)
    }

    fn say(&mut self, key: &'static str, values: Vec<(&'static str, Fact)>) {
        self.phrases.push(Phrase { key, values });
    }

    fn ways_left(&self, number: usize) -> Vec<Combination> {
        combinations(self.position.puzzle.cages[number].operation, self.position.fillings(number))
    }

    /// The combinations that meet the target, and what rules out each of those that are gone.
    fn trace(&mut self, number: usize) {
        let position = self.position;
        let cage = &self.position.puzzle.cages[number];
        let grid = position.grid();
        let options = cage.cells.iter().map(|cell| grid[cell].map_or(position.puzzle.digits(), Digits::of));
        let left = self.ways_left(number);
        let listed = Fillings::of(cage, position.puzzle, options.collect(), MOST_TRACED, &Budget::default());
        if let Ok(fillings) = listed {
            let mut ways = combinations(cage.operation, fillings.all());
            let placed: Digits = cage.cells.iter().filter_map(|cell| grid[cell]).collect();
            let key = if placed.is_empty() { "ways" } else { "ways_with_placed" };
            let listed = Fact::combinations(cage, ways.clone(), MOST_LISTED);
            self.say(
                key,
                vec![("cage", Fact::Cage(number)), ("placed", Fact::Digits(placed)), ("ways", listed)],
            );
            ways.retain(|combination| !left.contains(combination));
            if ways.is_empty() {
                return;
            }
            self.rule_out(&CageState::of(cage, position), ways);
        }
        if !left.is_empty() {
            let left = Self::ways_left_in(number, position);
            self.say("ways_left", vec![("cage", Fact::Cage(number)), ("ways", left)]);
        }
    }

    /// Why no combination can be written in with this digit in this cell.
    fn suppose(&mut self, number: usize, cell: Cell, digit: Digit) {
        let mut state = CageState::of(&self.position.puzzle.cages[number], self.position);
        state.placed.push(digit.value());
        state.empty -= Cells::of(cell);
        state.bar(cell, digit);
        let mut ways = self.ways_left(number);
        ways.retain(|combination| state.rest_of(combination).is_some());
        let key = if ways.is_empty() { "suppose_unused" } else { "suppose" };
        self.say(
            key,
            vec![("cells", Fact::Cells(Cells::of(cell))), ("digits", Fact::Digits(Digits::of(digit)))],
        );
        self.rule_out(&state, ways);
    }

    /// For each dropped filling, what it takes from the rival, and why the rival cannot do without.
    fn clashes(&mut self, cage: &Cage, dropped: &[Filling], rival: usize) {
        for &filling in dropped.iter().take(MOST_LISTED) {
            let mut state = CageState::of(&self.position.puzzle.cages[rival], self.position);
            for (cell, digit) in cage.cells.iter().zip(filling.slots().filter_map(Digits::only)) {
                state.bar(cell, digit);
            }
            let lost = |cell: Cell| (cell, self.position.candidates(cell) - state.options[cell.index()]);
            let strikes: Vec<_> = state.empty.iter().map(lost).filter(|lost| !lost.1.is_empty()).collect();
            let values = vec![
                ("cage_cells", Fact::Cells(cage.cells)),
                ("ways", Fact::orders(&[filling], 1)),
                ("lost", Fact::strikes(&strikes)),
            ];
            self.say("clash", values);
            self.rule_out(&state, self.ways_left(rival));
        }
    }

    /// What each cage but `undecided` puts in the region, and why, where the board does not show it.
    fn shares(&mut self, total: Total, region: Cells, undecided: usize) {
        for (number, amounts) in total.shares(region, undecided, self.position) {
            let cage = &self.position.puzzle.cages[number];
            let cells = cage.cells & region;
            let target_is_share = cells == cage.cells && cage.operation == total.measure.operation();
            let is_open = cells.meets(self.position.empty());
            if is_open && !target_is_share {
                self.trace(number);
                if (cage.cells - region).meets(self.position.empty()) {
                    self.orders("orders", cage, self.position.fillings(number));
                }
            }
            let amount = Fact::one_of(amounts);
            let values = vec![("cage", Fact::Cage(number)), ("part", Fact::Cells(cells)), ("amount", amount)];
            self.say(if is_open { "share" } else { "share_placed" }, values);
        }
    }

    /// What each cage puts in the region, and then how the cells left over can make up the rest.
    fn overhang(&mut self, step: &Step) {
        let overhang = Overhang::in_step(step, self.position);
        overhang.each_share(self.position, &mut |share| {
            let key = if share.cage.is_some_and(|cage| share.part == self.position.puzzle.cages[cage].cells) {
                "share_whole"
            } else if share.part.meets(self.position.empty()) {
                "share_rest"
            } else {
                "share_placed"
            };
            let mut values = Vec::from_iter(share.cage.map(|cage| ("cage", Fact::Cage(cage))));
            values.extend([("part", Fact::Cells(share.part)), ("amount", Fact::Number(share.amount))]);
            self.say(key, values);
        });
        if step.place.is_none() {
            self.orders("orders_kept", &overhang.cage(self.position), &step.evidence.kept);
        }
    }

    fn orders(&mut self, key: &'static str, cage: &Cage, fillings: &[Filling]) {
        let ways = Fact::orders(fillings, MOST_LISTED);
        self.say(key, vec![("cage_cells", Fact::Cells(cage.cells)), ("ways", ways)]);
    }

    /// One phrase for each obstacle, with all the combinations that it stops.
    fn rule_out(&mut self, state: &CageState, ways: Vec<Combination>) {
        let mut groups: Vec<(Phrase, Vec<Combination>)> = Vec::new();
        for combination in ways {
            let obstacle = state.obstacle(&combination);
            match groups.iter_mut().find(|group| group.0 == obstacle) {
                Some(group) => group.1.push(combination),
                None => groups.push((obstacle, vec![combination])),
            }
        }
        for (obstacle, ways) in groups {
            self.phrases.push(obstacle.with("ways", Fact::combinations(state.cage, ways, MOST_LISTED)));
        }
    }
}

/// A cage as it stands, or as it would stand after a supposition.
struct CageState<'c> {
    cage: &'c Cage,
    puzzle: &'c Puzzle,
    placed: Vec<u32>,
    empty: Cells,
    options: [Digits; 81],
}

impl<'c> CageState<'c> {
    fn of(cage: &'c Cage, position: &Position<'c>) -> Self {
        let placed = cage.cells.iter().filter_map(|cell| position.grid()[cell]).map(Digit::value).collect();
        let options = core::array::from_fn(|index| position.candidates(Cell::from_index(index)));
        Self { cage, puzzle: position.puzzle, placed, empty: cage.cells & position.empty(), options }
    }

    /// Takes the digit from the peers of `cell`.
    fn bar(&mut self, cell: Cell, digit: Digit) {
        for other in self.empty & self.puzzle.peers(cell) {
            self.options[other.index()] -= Digits::of(digit);
        }
    }

    /// What a combination leaves for the empty cells, if it has the placed digits.
    fn rest_of(&self, combination: &[u32]) -> Option<Vec<Digit>> {
        let mut rest = combination.to_vec();
        for placed in &self.placed {
            rest.swap_remove(rest.iter().position(|value| value == placed)?);
        }
        rest.into_iter().map(Digit::new).collect()
    }

    fn places(&self, digits: Digits) -> Cells {
        self.empty.iter().filter(|cell| self.options[cell.index()].meets(digits)).collect()
    }

    /// The plainest reason why a combination that cannot be written in cannot be.
    fn obstacle(&self, combination: &[u32]) -> Phrase {
        let rest = self.rest_of(combination).unwrap_or_default();
        let wanted: Digits = rest.iter().copied().collect();
        if let Some(digit) = wanted.iter().find(|&digit| self.places(Digits::of(digit)).is_empty()) {
            return Phrase { key: "not_placeable", values: vec![("digit", Fact::Digits(Digits::of(digit)))] };
        }
        if let Some(cell) = (self.empty - self.places(wanted)).first() {
            let values = vec![("place", Fact::Cells(Cells::of(cell))), ("wanted", Fact::Choice(wanted))];
            return Phrase { key: "not_in_cell", values };
        }
        let needed = |digits: Digits| rest.iter().filter(|&&digit| digits.contains(digit)).count();
        let crowded = (1..=wanted.bits())
            .map(Digits::from_bits)
            .filter(|&digits| digits.is_within(wanted) && self.places(digits).len() < needed(digits))
            .min_by_key(|digits| digits.len());
        // By Hall's theorem each digit can otherwise have a cell, so only a repeat stands in the way.
        let Some(digits) = crowded else {
            return Phrase { key: "not_without_repeat", values: Vec::new() };
        };
        let values = vec![
            ("count", Fact::Number(needed(digits) as u64)),
            ("wanted", Fact::Choice(digits)),
            ("places", Fact::Cells(self.places(digits))),
        ];
        Phrase { key: "not_enough_cells", values }
    }
}
