//! Both proofs, which every puzzle passes before a player is given it.

use anyhow::{Context, Result, bail, ensure};

use crate::effort::Effort;
use crate::engine::{Grid, Path, Position, Puzzle, Solutions, TooMuchWork};
use crate::notation;

/// A puzzle's one solution, and the ladder's way to it.
pub struct Proved {
    pub solution: Grid,
    pub path: Path,
    pub grade: u8,
    pub effort: Effort,
}

impl Proved {
    /// Fails unless both solvers find the same one solution, and the ladder finishes the puzzle.
    pub fn of(puzzle: &Puzzle) -> Result<Self> {
        // The search and the ladder start from one listing of the cages, and each has its own limit on work.
        let start = Position::start(puzzle)?;
        let solution = Self::only_solution(puzzle, &start)?;
        Self::by_ladder(puzzle, start, solution)
    }

    /// The same, but None for a puzzle with one solution whose steps take more than this much work.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn within(puzzle: &Puzzle, work: u64) -> Result<Option<Self>> {
        let start = Position::start(puzzle)?;
        let solution = Self::only_solution(puzzle, &start)?;
        start.budget.leave_only_for_ladder(work);
        match Self::by_ladder(puzzle, start, solution) {
            Err(error) if error.is::<TooMuchWork>() => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    fn only_solution(puzzle: &Puzzle, start: &Position) -> Result<Grid> {
        let solution = match Solutions::from(start.with_own_budget())? {
            Solutions::One(solution) => solution,
            Solutions::None => bail!("the puzzle has no solution"),
            Solutions::Several => bail!("the puzzle has more than one solution"),
        };
        ensure!(
            puzzle.game.second_proof(&puzzle.text())? == [notation::write_grid(&solution, puzzle.size())],
            "the two solvers disagree about this puzzle, which is a bug in gridpress"
        );
        Ok(solution)
    }

    fn by_ladder(puzzle: &Puzzle, start: Position, solution: Grid) -> Result<Self> {
        let path = Path::onward(start, puzzle.game.ladder(), &mut |_, _| {})?;
        let (grade, effort) = path
            .grade()
            .zip(Effort::of(puzzle, &path))
            .context("the ladder does not finish this puzzle, which is a bug in gridpress")?;
        ensure!(!path.steps.is_empty(), "the grid is already full");
        Ok(Self { solution, path, grade, effort })
    }
}

impl core::fmt::Display for TooMuchWork {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        formatter.write_str(
            "the puzzle is past the limit on solving work; smaller cages or more givens would help",
        )
    }
}

impl core::error::Error for TooMuchWork {}
