//! A step: what a rung concludes, and the evidence for it.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::cages::Filling;
use super::{Blocking, Cage, Cell, Cells, Digit, Digits, Evidence, Mark, Position, Puzzle, Role, Rung};

/// It places a digit or strikes at least one candidate.
#[derive(Clone, Debug)]
pub struct Step {
    pub rung: &'static Rung,
    pub place: Option<(Cell, Digit)>,
    pub strikes: Vec<(Cell, Digits)>,
    pub evidence: Evidence,
}

impl Step {
    /// The struck candidates, one by one.
    pub fn struck(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.strikes.iter().flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell, digit)))
    }

    pub fn struck_cells(&self) -> Cells {
        self.strikes.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn struck_digits(&self) -> Digits {
        self.strikes.iter().map(|&(_, digits)| digits).collect()
    }

    /// The fillings of its cage that a struck candidate needed, where the rung drops some.
    pub fn dropped(&self, position: &Position) -> Vec<Filling> {
        let support = Filling::union(&self.evidence.kept);
        let fillings = self.evidence.cage.map_or(&[][..], |cage| position.fillings(cage));
        fillings.iter().copied().filter(|filling| !filling.is_within(support)).collect()
    }

    /// All that its picture tints, from the bottom layer up.
    pub fn marks(&self, position: &Position, blocking: &Blocking) -> Vec<Mark> {
        let twins = match self.place {
            Some((_, digit)) if blocking.is_empty() => position.filled_with(digit),
            _ => blocking.blockers,
        };
        let ground = |role, cells| Mark { role, cells, digits: Digits::NONE };
        let mut marks = vec![
            ground(Role::Area, self.area(position.puzzle) & position.puzzle.cells()),
            ground(Role::Twin, twins),
            ground(Role::False, self.struck_cells()),
        ];
        marks.extend_from_slice(&self.evidence.marks);
        marks
    }

    /// The houses, cage and constraints that it is found in. For a cell's last candidate, that cell's peers.
    fn area(&self, puzzle: &Puzzle) -> Cells {
        let cage = self.evidence.cage.map_or(Cells::NONE, |number| puzzle.cages[number].cells);
        let area = puzzle.geometry().cells_in(self.evidence.houses | self.evidence.region)
            | cage
            | self.evidence.constrained;
        match self.place {
            Some((cell, _)) if area.is_empty() => puzzle.peers(cell),
            _ => area,
        }
    }

    /// The cells whose candidates the step reads or strikes.
    pub fn scope(&self, puzzle: &Puzzle) -> Cells {
        if self.rung.is_upper() {
            return puzzle.cells();
        }
        let evidence = &self.evidence;
        let houses = puzzle.geometry().cells_in(evidence.houses) & puzzle.cells();
        let mut scope = evidence.cells() | houses | self.struck_cells() | evidence.constrained;
        if let Some(number) = evidence.cage {
            scope |= puzzle.cages[number].cells;
        }
        if evidence.total.is_some() {
            scope |= puzzle.cages_around(houses);
        }
        scope
    }

    /// The cells whose candidates its picture has to show. Lines from placed digits stand in for some.
    pub fn pencilled(&self, puzzle: &Puzzle, blocking: &Blocking) -> Cells {
        let answered = if blocking.is_empty() { Cells::NONE } else { self.evidence.cells() };
        self.scope(puzzle) - blocking.blocked - answered
    }

    /// Whether its reason passes over a candidate that is still on the board, and that no filling of its
    /// cage puts there. The ladder strikes those first, but a hint could leave that step out.
    pub(super) fn skips_a_step(&self, position: &Position) -> bool {
        let (cells, digits) = self.candidates_read_by_order(position);
        position.puzzle.cages_meeting(cells).any(|(number, cage)| {
            let mut slots = cage.cells.iter().zip(position.support(number).slots());
            slots.any(|(cell, used)| cells.contains(cell) && digits.meets(position.candidates(cell) - used))
        })
    }

    /// Where it matters to the step which cell of a cage has which digit.
    fn candidates_read_by_order(&self, position: &Position) -> (Cells, Digits) {
        let puzzle = position.puzzle;
        let evidence = &self.evidence;
        let Some(number) = evidence.cage else { return (Cells::NONE, Digits::NONE) };
        let mut cells = puzzle.cages[number].cells;
        let houses = puzzle.geometry().cells_in(evidence.houses);
        if evidence.kept.is_empty() {
            // The cage keeps all its fillings. It may point along a line, whose digit it cannot put elsewhere.
            return (if houses.is_empty() { Cells::NONE } else { cells - houses }, evidence.digits());
        }
        if evidence.total.is_some() {
            // The cages that are still open on both sides of the lines' edge.
            cells |= puzzle.cages_around(position.empty() - houses) & houses;
        }
        (cells, puzzle.digits())
    }

    /// For finding its pattern again, in a position with the same digits.
    pub(super) fn focus(&self, puzzle: &Puzzle) -> Focus {
        let scope = self.scope(puzzle);
        Focus { some_of: scope, none_of: puzzle.cells() - scope, rests_on_a_strike: false }
    }
}

/// `Break` ends a rung's search early.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());

/// Makes a pattern's evidence. Most patterns strike nothing, and then it is never called.
pub type Explain<'a> = &'a dyn Fn() -> Evidence;

/// Where a rung's search can hope to find what is wanted. A rung may look elsewhere too.
#[derive(Clone, Copy)]
pub struct Focus {
    /// A pattern reads some of these cells.
    pub some_of: Cells,
    /// It reads none of these.
    pub none_of: Cells,
    /// It is new because a candidate has gone, and not because a digit has been placed.
    pub rests_on_a_strike: bool,
}

impl Focus {
    pub const EVERYWHERE: Self =
        Self { some_of: Cells::square(9), none_of: Cells::NONE, rests_on_a_strike: false };

    /// Whether a pattern that reads just these cells is worth looking for.
    pub fn has(&self, cells: Cells) -> bool {
        cells.meets(self.some_of) && !cells.meets(self.none_of)
    }
}

/// Where a rung reports its patterns. Those that change nothing are dropped here.
pub struct Report<'a> {
    pub rung: &'static Rung,
    pub position: &'a Position<'a>,
    pub focus: &'a Focus,
    pub accept: &'a mut dyn FnMut(Step) -> Flow,
}

impl<'a> Report<'a> {
    /// The open cages that are worth a look each by itself, with their numbers.
    pub fn cages(&self) -> impl Iterator<Item = (usize, &'a Cage)> + use<'a> {
        self.position.puzzle.cages_meeting(self.position.empty() & self.focus.some_of)
    }

    pub fn place(&mut self, cell: Cell, digit: Digit, evidence: Evidence) -> Flow {
        let evidence = evidence.marking(Role::True, Cells::of(cell), Digits::of(digit));
        (self.accept)(Step { rung: self.rung, place: Some((cell, digit)), strikes: Vec::new(), evidence })
    }

    /// Strikes the same digits from each of `cells`.
    pub fn strike(&mut self, cells: Cells, digits: Digits, explain: Explain) -> Flow {
        if digits.is_empty() {
            return GO_ON;
        }
        let holders: Cells = digits.iter().map(|digit| self.position.places(digit)).collect();
        self.strike_each(&mut (cells & holders).iter().map(|cell| (cell, digits)), explain)
    }

    pub fn strike_each(
        &mut self,
        wanted: &mut dyn Iterator<Item = (Cell, Digits)>,
        explain: Explain,
    ) -> Flow {
        let mut strikes = Vec::new();
        for (cell, digits) in wanted {
            let present = digits & self.position.candidates(cell);
            if !present.is_empty() {
                strikes.push((cell, present));
            }
        }
        if strikes.is_empty() {
            return GO_ON;
        }
        (self.accept)(Step { rung: self.rung, place: None, strikes, evidence: explain() })
    }
}
