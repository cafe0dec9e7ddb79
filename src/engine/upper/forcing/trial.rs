//! Follows a supposition through singles, groups and constraints, and keeps a log of why each inference holds.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::agenda::Agenda;
use super::groups::Group;
use super::state::State;
use crate::engine::cages::Filling;
use crate::engine::rules::{HAS_RULES, Options};
use crate::engine::upper::Candidate;
use crate::engine::{Cell, Cells, Digit, Digits, House, Houses, Position};

/// About as long as this many looks at a filling.
const COST_OF_AN_INFERENCE: usize = 100;
/// The cost of looking back at an inference, with as many losses as a cell or a house can have. Each further
/// loss costs one more: a long line or a wide sum rests on dozens.
const COST_OF_LOOKING_BACK: usize = 2;
const LOSSES_INCLUDED: usize = 9;

/// How many earlier inferences one may rest on.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    OneInference,
    AnyInferences,
}

/// Something that has to be filled.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Cell(Cell),
    House(House, Digit),
    Group(usize),
    /// One of the puzzle's constraints.
    Rule(usize),
}

#[derive(Clone, Copy)]
pub enum Claim {
    Supposed(Candidate),
    /// It is the one way left to meet the need.
    Forced(Candidate, Need),
    /// No way left to meet the need gives the cell these digits.
    Unfit(Need, Cell, Digits),
    /// There is no way left to meet the need.
    DeadEnd(Need),
    /// The supposition with this number has just led to a dead end.
    Refuted(Candidate, usize),
}

impl Claim {
    pub fn need(self) -> Option<Need> {
        match self {
            Self::Forced(_, need) | Self::Unfit(need, ..) | Self::DeadEnd(need) => Some(need),
            Self::Supposed(_) | Self::Refuted(..) => None,
        }
    }
}

/// A candidate that is gone, and the number of the inference that took it out.
#[derive(Clone, Copy)]
pub struct Loss {
    pub candidate: Candidate,
    pub cause: usize,
}

/// Claims, each with the losses that it rests on. It starts with a supposition and ends by refuting that.
pub struct Refutation(pub Vec<(Claim, Vec<Loss>)>);

impl Refutation {
    /// Inferences count first, and then how much each has to say.
    pub fn length(&self) -> usize {
        self.0.iter().map(|(_, losses)| 1000 + losses.len()).sum()
    }
}

/// A point to come back to.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    state: State,
    pub inferences: usize,
    losses: usize,
}

/// The last inference in the log is a dead end.
pub struct Stuck;

pub struct Trial<'a> {
    pub position: &'a Position<'a>,
    pub reach: Reach,
    pub options_at_start: Options,
    pub state: State,
    /// Each claim, with its part of `losses`.
    log: Vec<(Claim, Range<usize>)>,
    losses: Vec<Loss>,
    /// For each candidate that is gone, the inference that took it out.
    causes: [[usize; 9]; 81],
    /// What may have just one way left.
    agenda: Agenda,
    pub groups: &'a [Group],
    /// For each cell, its groups and constraints.
    needs_of: Vec<Vec<Need>>,
    houses_of: [Houses; 81],
}

impl<'a> Trial<'a> {
    pub fn new(position: &'a Position<'a>, groups: &'a [Group], reach: Reach) -> Self {
        let state = State::of(position, if reach == Reach::OneInference { 2 } else { 9 });
        let houses_of = core::array::from_fn(|index| {
            position.geometry().houses_holding(Cells::of(Cell::from_index(index)))
        });
        let mut needs_of = vec![Vec::new(); 81];
        for (number, group) in groups.iter().enumerate() {
            group.cells.iter().for_each(|cell| needs_of[cell.index()].push(Need::Group(number)));
        }
        let constraints = position.puzzle.constraints_and_cages();
        let looks_once = reach == Reach::AnyInferences && !constraints.is_empty();
        for (number, constraint) in constraints.iter().enumerate() {
            let is_a_cage = number >= position.puzzle.constraints().len();
            if is_a_cage && groups.iter().any(|group| group.cells == constraint.cells) {
                continue;
            }
            constraint.cells.iter().for_each(|cell| needs_of[cell.index()].push(Need::Rule(number)));
        }
        Self {
            position,
            reach,
            options_at_start: position.all_options(),
            state,
            log: Vec::new(),
            losses: Vec::new(),
            causes: [[0; 9]; 81],
            agenda: Agenda::new(groups.len(), constraints.len(), looks_once),
            groups,
            needs_of,
            houses_of,
        }
    }

    /// If what the candidate forces is not enough, `press_on` may still reach a dead end.
    pub fn refute(
        &mut self,
        candidate: Candidate,
        press_on: &dyn Fn(&mut Self) -> bool,
    ) -> Option<Refutation> {
        let start = self.checkpoint();
        let refutation = (self.suppose(candidate).is_err() || press_on(self)).then(|| {
            self.infer(Claim::Refuted(candidate, start.inferences), []);
            if self.position.puzzle.rules().is_some() {
                self.pare_losses();
            }
            self.trimmed()
        });
        self.undo_to(start);
        refutation
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { state: self.state, inferences: self.log.len(), losses: self.losses.len() }
    }

    pub fn undo_to(&mut self, checkpoint: Checkpoint) {
        self.state = checkpoint.state;
        self.log.truncate(checkpoint.inferences);
        self.losses.truncate(checkpoint.losses);
    }

    pub fn suppose(&mut self, candidate: Candidate) -> Result<(), Stuck> {
        self.agenda.clear();
        self.infer(Claim::Supposed(candidate), []);
        self.settle(candidate)?;
        self.follow()
    }

    /// After the supposition made at `before` has led to a dead end. Its inferences stay in the log.
    pub fn withdraw(&mut self, candidate: Candidate, before: Checkpoint) -> Result<(), Stuck> {
        self.state = before.state;
        self.agenda.clear();
        self.infer(Claim::Refuted(candidate, before.inferences), []);
        self.take_out(candidate)?;
        self.follow()
    }

    /// Whether the last inference needs the supposition made at `before`.
    pub fn rests_on_supposition_at(&self, before: Checkpoint) -> bool {
        self.needed_from(before.inferences)[before.inferences]
    }

    /// For each inference, whether the last one needs it. Before `first`, the answers are not complete.
    pub fn needed_from(&self, first: usize) -> Vec<bool> {
        let mut cost = COST_OF_LOOKING_BACK * (self.log.len() - first);
        let mut needed = vec![false; self.log.len()];
        needed[self.log.len() - 1] = true;
        for (number, (claim, losses)) in self.log.iter().enumerate().skip(first).rev() {
            if needed[number] {
                cost += losses.len().saturating_sub(LOSSES_INCLUDED);
                mark_grounds(number, *claim, &self.losses[losses.clone()], &mut needed);
            }
        }
        self.position.budget.spend(cost);
        needed
    }

    /// Leaves each inference that the last one needs only the losses that it needs itself.
    fn pare_losses(&mut self) {
        let mut needed = vec![false; self.log.len()];
        needed[self.log.len() - 1] = true;
        for number in (0..self.log.len()).rev() {
            if needed[number] {
                let (claim, losses) = self.log[number].clone();
                let pared = self.pared(claim, &self.losses[losses.clone()], &needed);
                mark_grounds(number, claim, &pared, &mut needed);
                self.log[number].1.end = losses.start + pared.len();
                self.losses[losses.start..][..pared.len()].copy_from_slice(&pared);
            }
        }
    }

    fn trimmed(&self) -> Refutation {
        let mut new_numbers = Vec::new();
        let mut kept = Vec::new();
        for ((claim, losses), is_needed) in self.log.iter().zip(self.needed_from(0)) {
            new_numbers.push(kept.len());
            if is_needed {
                let claim = match *claim {
                    Claim::Refuted(candidate, supposition) => {
                        Claim::Refuted(candidate, new_numbers[supposition])
                    }
                    claim => claim,
                };
                let renumbered = |loss: &Loss| Loss { cause: new_numbers[loss.cause], ..*loss };
                kept.push((claim, self.losses[losses.clone()].iter().map(renumbered).collect()));
            }
        }
        Refutation(kept)
    }

    pub fn infer(&mut self, claim: Claim, gone: impl IntoIterator<Item = Candidate>) {
        self.position.budget.spend(COST_OF_AN_INFERENCE);
        let first = self.losses.len();
        for candidate in gone {
            self.losses.push(Loss { candidate, cause: self.cause(candidate) });
        }
        self.log.push((claim, first..self.losses.len()));
    }

    pub fn cause(&self, (cell, digit): Candidate) -> usize {
        self.causes[cell.index()][digit.index()]
    }

    /// The last inference puts the digit in the cell.
    pub fn settle(&mut self, (cell, digit): Candidate) -> Result<(), Stuck> {
        let only_cell = Cells::of(cell);
        self.state.open -= only_cell;
        self.state.options_in_cell[cell.index()].mark_as_met();
        for house in self.houses_of[cell.index()] {
            self.state.options_in_house[digit.index()][house.index()].mark_as_met();
        }
        let peers = self.state.places[digit.index()] & self.position.puzzle.peers(cell);
        self.state.places[digit.index()] -= peers;
        for peer in peers {
            self.count_loss((peer, digit))?;
        }
        for other in self.state.candidates[cell.index()].without(digit) {
            self.state.places[other.index()] -= only_cell;
            self.count_loss((cell, other))?;
        }
        Ok(())
    }

    /// The last inference rules the candidate out.
    pub fn take_out(&mut self, (cell, digit): Candidate) -> Result<(), Stuck> {
        self.state.places[digit.index()] -= Cells::of(cell);
        self.count_loss((cell, digit))
    }

    /// The rest of `take_out`, once the candidate has left its digit's places.
    fn count_loss(&mut self, (cell, digit): Candidate) -> Result<(), Stuck> {
        let cause = self.log.len() - 1;
        self.causes[cell.index()][digit.index()] = cause;
        self.state.candidates[cell.index()] -= Digits::of(digit);

        let left = self.state.options_in_cell[cell.index()].lose_one();
        if left.is_none() {
            return self.dead_end(Need::Cell(cell));
        } else if left.forces_the_last() {
            self.agenda.add(Need::Cell(cell), cause);
        }
        for house in self.houses_of[cell.index()] {
            let left = self.state.options_in_house[digit.index()][house.index()].lose_one();
            if left.is_none() {
                return self.dead_end(Need::House(house, digit));
            } else if left.forces_the_last() {
                self.agenda.add(Need::House(house, digit), cause);
            }
        }
        for &need in &self.needs_of[cell.index()] {
            self.agenda.add(need, cause);
        }
        Ok(())
    }

    /// The cells and digits that could meet a cell's or a house's need before anything was supposed.
    fn options_at_first(&self, need: Need) -> (Cells, Digits) {
        match need {
            Need::Cell(cell) => (Cells::of(cell), self.position.candidates(cell)),
            Need::House(house, digit) => (self.position.places_in(house, digit), Digits::of(digit)),
            Need::Group(_) | Need::Rule(_) => (Cells::NONE, Digits::NONE),
        }
    }

    fn dead_end(&mut self, need: Need) -> Result<(), Stuck> {
        self.infer(Claim::DeadEnd(need), each_of(self.options_at_first(need)));
        Err(Stuck)
    }

    fn follow(&mut self) -> Result<(), Stuck> {
        while let Some((need, cause)) = self.agenda.take_next() {
            match need {
                Need::Cell(cell) => self.follow_cell(cell)?,
                Need::House(house, digit) => self.follow_house(house, digit)?,
                Need::Group(number) => self.follow_group(number, cause)?,
                Need::Rule(number) if HAS_RULES => self.follow_rule(number, cause)?,
                Need::Rule(_) => {}
            }
        }
        Ok(())
    }

    fn follow_cell(&mut self, cell: Cell) -> Result<(), Stuck> {
        if self.state.options_in_cell[cell.index()].forces_the_last()
            && let Some(digit) = self.state.candidates[cell.index()].first()
        {
            let gone = self.position.candidates(cell).without(digit).iter().map(|other| (cell, other));
            self.infer(Claim::Forced((cell, digit), Need::Cell(cell)), gone);
            self.settle((cell, digit))?;
        }
        Ok(())
    }

    fn follow_house(&mut self, house: House, digit: Digit) -> Result<(), Stuck> {
        if self.state.options_in_house[digit.index()][house.index()].forces_the_last()
            && let at_first = self.position.places_in(house, digit)
            && let places = self.state.places[digit.index()]
            && let Some(cell) = (at_first & places).first()
        {
            let gone = (at_first - places).iter().map(|other| (other, digit));
            self.infer(Claim::Forced((cell, digit), Need::House(house, digit)), gone);
            self.settle((cell, digit))?;
        }
        Ok(())
    }

    /// Each open cell keeps the digits that the group's remaining fillings give it.
    fn follow_group(&mut self, number: usize, narrowed_by: usize) -> Result<(), Stuck> {
        let group = &self.groups[number];
        let cells = group.cells;
        let gone_from = |cell: Cell| {
            let gone = self.position.candidates(cell) - self.state.candidates[cell.index()];
            let counts = |&digit: &Digit| {
                self.reach == Reach::AnyInferences || self.cause((cell, digit)) == narrowed_by
            };
            gone.iter().filter(counts).collect::<Digits>()
        };
        let gone: Filling = cells.iter().map(gone_from).collect();
        self.position.budget.spend(group.fillings.all().len());
        let support =
            group.fillings_without(gone).fold(Filling::default(), |support, filling| support | filling);
        if support.is_empty() {
            let reasons = self.reasons_against(number, group.fillings.support(), gone);
            self.infer(Claim::DeadEnd(Need::Group(number)), reasons);
            return Err(Stuck);
        }
        for (cell, fitting) in cells.iter().zip(support.slots()) {
            let candidates = self.state.candidates[cell.index()];
            if candidates.is_within(fitting) {
                continue;
            }
            let forced = fitting.only().filter(|&digit| candidates.contains(digit));
            let unfit = if forced.is_some() { self.position.candidates(cell) } else { candidates } - fitting;
            let mask = cells.iter().map(|other| if other == cell { unfit } else { Digits::NONE }).collect();
            let reasons = self.reasons_against(number, mask, gone);
            if let Some(digit) = forced {
                self.infer(Claim::Forced((cell, digit), Need::Group(number)), reasons);
                self.settle((cell, digit))?;
            } else {
                self.infer(Claim::Unfit(Need::Group(number), cell, unfit), reasons);
                unfit.iter().try_for_each(|digit| self.take_out((cell, digit)))?;
            }
        }
        Ok(())
    }

    /// Enough of what is `gone` to rule out each filling of the group that meets `mask`. It takes all
    /// that an inference cost the group at once, since that makes the argument no longer.
    fn reasons_against(&self, number: usize, mask: Filling, gone: Filling) -> Vec<Candidate> {
        let Group { cells, ref fillings, .. } = self.groups[number];
        let candidates_of = |filling: Filling| {
            cells.iter().zip(filling.slots()).flat_map(|(cell, digits)| each_of((Cells::of(cell), digits)))
        };
        let caused_by = |cause: Option<usize>| -> Filling {
            let in_cell = |(cell, digits): (Cell, Digits)| {
                digits.iter().filter(|&digit| Some(self.cause((cell, digit))) == cause).collect::<Digits>()
            };
            cells.iter().zip(gone.slots()).map(in_cell).collect()
        };
        let causes = |filling: Filling| candidates_of(filling & gone).map(|candidate| self.cause(candidate));
        // The latest loss is what made the difference, and often suffices.
        let mut reasons = caused_by(causes(gone).max());
        self.position.budget.spend(fillings.all().len());
        for &filling in fillings.all() {
            if !(filling & mask).is_empty() && (filling & reasons).is_empty() {
                reasons = reasons | caused_by(causes(filling).min());
            }
        }
        candidates_of(reasons).collect()
    }
}

/// Marks the inferences that the one with this number rests on.
fn mark_grounds(number: usize, claim: Claim, losses: &[Loss], needed: &mut [bool]) {
    losses.iter().for_each(|loss| needed[loss.cause] = true);
    if let Claim::Refuted(_, supposition) = claim {
        needed[supposition] = true;
        needed[number - 1] = true;
    }
}

fn each_of((cells, digits): (Cells, Digits)) -> impl Iterator<Item = Candidate> {
    cells.iter().flat_map(move |cell| digits.iter().map(move |digit| (cell, digit)))
}
