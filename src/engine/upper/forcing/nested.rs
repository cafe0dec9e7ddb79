//! Suppositions within a supposition, for when what it forces runs out.

use alloc::vec::Vec;

use super::trial::Trial;
use crate::engine::upper::Candidate;
use crate::engine::{Cell, Cells};

/// Refutes one inner supposition after another, and says whether that reaches a dead end.
pub fn one_deep(trial: &mut Trial) -> bool {
    while let Some(candidate) = best_to_refute(trial) {
        let before = trial.checkpoint();
        if trial.suppose(candidate).is_err() && trial.withdraw(candidate, before).is_err() {
            return true;
        }
    }
    false
}

/// The same, but an inner supposition may need its own. It fails only if the grid can be filled.
pub fn any_depth(trial: &mut Trial) -> bool {
    while !one_deep(trial) {
        let Some(candidate) = most_telling(trial) else { return false };
        let before = trial.checkpoint();
        if trial.suppose(candidate).is_ok() && !any_depth(trial) {
            return false;
        }
        // Deeper suppositions may reach a dead end without this one, which then refutes an outer one.
        if !trial.rests_on_supposition_at(before) || trial.withdraw(candidate, before).is_err() {
            break;
        }
    }
    true
}

/// The candidates that have just one rival, so that refuting one settles a cell. Failing those, the
/// candidates of the cell with fewest. None once the limit on work is passed.
fn worth_supposing(trial: &Trial) -> Vec<Candidate> {
    let state = &trial.state;
    let geometry = trial.position.geometry();
    let mut found = Vec::new();
    if trial.position.budget.check().is_err() {
        return found;
    }
    let count = |cell: &Cell| state.candidates[cell.index()].len();
    let in_pairs: Cells = state.open.iter().filter(|cell| count(cell) == 2).collect();
    for digit in trial.position.puzzle.digits() {
        let places = state.places[digit.index()];
        let in_houses = geometry.houses().iter().map(|house| geometry.cells_of(house) & places);
        let paired = in_houses.filter(|places| places.len() == 2).collect::<Cells>() | (in_pairs & places);
        found.extend(paired.iter().map(|cell| (cell, digit)));
    }
    if let Some(cell) = state.open.iter().min_by_key(count).filter(|_| found.is_empty()) {
        found.extend(state.candidates[cell.index()].iter().map(|digit| (cell, digit)));
    }
    found
}

/// The one that ends the argument in the fewest inferences, or else that settles most for its length.
fn best_to_refute(trial: &mut Trial) -> Option<Candidate> {
    const ENDS_IT: usize = 1 << 20;
    let before = trial.checkpoint();
    let open = trial.state.open.len();
    let inferences_from = |trial: &Trial, first: usize| {
        trial.needed_from(first)[first..].iter().filter(|&&is_needed| is_needed).count()
    };
    let mut best: Option<(usize, Candidate)> = None;
    for candidate in worth_supposing(trial) {
        if trial.suppose(candidate).is_err() {
            let inferences = inferences_from(trial, before.inferences);
            let merit = match trial.withdraw(candidate, before) {
                Err(_) => ENDS_IT - inferences_from(trial, 0),
                Ok(()) => 1000 * (open - trial.state.open.len()) / inferences,
            };
            if best.is_none_or(|best| merit > best.0) {
                best = Some((merit, candidate));
            }
        }
        trial.undo_to(before);
    }
    best.map(|(_, candidate)| candidate)
}

/// The one that settles most.
fn most_telling(trial: &mut Trial) -> Option<Candidate> {
    let before = trial.checkpoint();
    worth_supposing(trial).into_iter().min_by_key(|&candidate| {
        let left_open = trial.suppose(candidate).map_or(0, |()| trial.state.open.len());
        trial.undo_to(before);
        left_open
    })
}

/// The fewer candidates a supposition leaves, the sooner it is likely to be refuted.
pub fn most_telling_first(candidates: &[Candidate], trial: &mut Trial) -> Vec<Candidate> {
    let mut ranked: Vec<(usize, Candidate)> = Vec::new();
    for &candidate in candidates {
        let left = candidates_left_by(candidate, trial);
        ranked.insert(ranked.partition_point(|&(other, _)| other <= left), (left, candidate));
    }
    ranked.into_iter().map(|(_, candidate)| candidate).collect()
}

fn candidates_left_by(candidate: Candidate, trial: &mut Trial) -> usize {
    let before = trial.checkpoint();
    let left =
        trial.suppose(candidate).map_or(0, |()| trial.state.places.iter().map(|places| places.len()).sum());
    trial.undo_to(before);
    left
}
