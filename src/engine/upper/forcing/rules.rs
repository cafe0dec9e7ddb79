//! Follows a supposition through a puzzle's constraints.

use alloc::vec::Vec;

use super::trial::{Claim, Loss, Need, Reach, Stuck, Trial};
use crate::engine::upper::Candidate;
use crate::engine::{Digits, rules::Constraint};

impl<'a> Trial<'a> {
    fn constraint(&self, number: usize) -> &'a Constraint {
        &self.position.puzzle.constraints_and_cages()[number]
    }

    /// Each open cell keeps the digits that the constraint still allows. For now an inference rests on all
    /// that the constraint's cells have lost, since few inferences end up in an argument.
    pub(super) fn follow_rule(&mut self, number: usize, narrowed_by: usize) -> Result<(), Stuck> {
        let constraint = self.constraint(number);
        let open = constraint.cells & self.position.empty();
        let mut options = self.options_at_start;
        for cell in open {
            options[cell] = self.state.candidates[cell.index()];
            if self.reach == Reach::OneInference {
                let gone = self.position.candidates(cell) - options[cell];
                options[cell] |=
                    gone.iter().filter(|&digit| self.cause((cell, digit)) != narrowed_by).collect();
            }
        }
        let before = options;
        let position = self.position;
        let gone = move || {
            let from_cell =
                move |cell| (position.candidates(cell) - before[cell]).iter().map(move |digit| (cell, digit));
            open.iter().flat_map(from_cell)
        };
        if !constraint.narrow(&mut options, &position.budget) {
            self.infer(Claim::DeadEnd(Need::Rule(number)), gone());
            return Err(Stuck);
        }
        for cell in open {
            let candidates = self.state.candidates[cell.index()];
            let unfit = candidates - options[cell];
            if unfit.is_empty() {
                continue;
            }
            if let Some(digit) = options[cell].only().filter(|&digit| candidates.contains(digit)) {
                self.infer(Claim::Forced((cell, digit), Need::Rule(number)), gone());
                self.settle((cell, digit))?;
            } else {
                self.infer(Claim::Unfit(Need::Rule(number), cell, unfit), gone());
                unfit.iter().try_for_each(|digit| self.take_out((cell, digit)))?;
            }
        }
        Ok(())
    }

    /// Enough of the losses for a constraint's claim to hold. `is_needed` tells the inferences that the
    /// argument has anyway, which are the last to be done without.
    pub(super) fn pared(&self, claim: Claim, losses: &[Loss], is_needed: &[bool]) -> Vec<Loss> {
        let mut kept = losses.to_vec();
        let Some(Need::Rule(number)) = claim.need() else { return kept };
        let mut do_without = |is_dropped: &dyn Fn(&Loss) -> bool| {
            let fewer: Vec<Loss> = kept.iter().copied().filter(|loss| !is_dropped(loss)).collect();
            let gone = fewer.iter().map(|loss| loss.candidate);
            if (1..kept.len()).contains(&fewer.len()) && self.holds_without(claim, number, gone) {
                kept = fewer;
            }
        };
        let mut causes: Vec<usize> = losses.iter().map(|loss| loss.cause).collect();
        causes.sort_unstable_by_key(|&cause| (is_needed[cause], usize::MAX - cause));
        causes.dedup();
        for cause in causes {
            do_without(&|loss| loss.cause == cause);
        }
        for cell in self.constraint(number).cells {
            do_without(&|loss| loss.candidate.0 == cell);
        }
        kept
    }

    fn holds_without(&self, claim: Claim, number: usize, gone: impl Iterator<Item = Candidate>) -> bool {
        let mut options = self.options_at_start;
        gone.for_each(|(cell, digit)| options[cell] -= Digits::of(digit));
        let can_be_met = self.constraint(number).narrow(&mut options, &self.position.budget);
        match claim {
            Claim::Forced((cell, digit), _) => options[cell] == Digits::of(digit),
            Claim::Unfit(_, cell, digits) => !options[cell].meets(digits),
            _ => !can_be_met,
        }
    }
}
