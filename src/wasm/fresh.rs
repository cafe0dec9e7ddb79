//! Makes puzzles in the browser, in a worker.

use alloc::vec::Vec;

use super::answer::Answer;
use super::json::Json;
use super::request::{Refusal, answer, reply};
use crate::engine::{Game, Puzzle, Rung};
use crate::games::{LevelKeys, Proved};

/// `GAME SEED RECIPE [RUNG]` → that seed's puzzle with its analysis, if it is of the level and needs the rung.
pub fn fresh(text: &str) -> Vec<u8> {
    let mut outcome = Ok(());
    let mut json = Json::default();
    json.fields(|json| {
        outcome = Order::read(text).ok_or(Refusal::Malformed).and_then(|order| order.answer(json));
    });
    reply(json, outcome)
}

/// `GAME PUZZLE RECIPE` → whether the puzzle `isOfKind`: played by the same rules as that level's.
pub fn kind(text: &str) -> Vec<u8> {
    answer(text, &|request, out| {
        let keys = LevelKeys::from_recipe(request.argument()?).ok_or(Refusal::Malformed)?;
        let generator = request.puzzle.game.level_generator(&keys).map_err(|_| Refusal::Malformed)?;
        out.json.key("isOfKind").number(generator.has_rules_of(request.puzzle).into());
        Ok(())
    })
}

struct Order {
    game: Game,
    seed: u64,
    keys: LevelKeys,
    rung: Option<&'static Rung>,
}

impl Order {
    fn read(text: &str) -> Option<Self> {
        let mut arguments = text.split_ascii_whitespace();
        let game = Game::named(arguments.next()?)?;
        let seed = arguments.next()?.parse().ok()?;
        let keys = LevelKeys::from_recipe(arguments.next()?)?;
        let rung = match arguments.next() {
            Some(id) => Some(game.ladder().rung(id)?),
            None => None,
        };
        Some(Self { game, seed, keys, rung })
    }

    fn answer(&self, json: &mut Json) -> Result<(), Refusal> {
        let generator = self.game.level_generator(&self.keys).ok();
        let generator = generator.filter(|each| each.makes_puzzles()).ok_or(Refusal::Malformed)?;
        let made = generator.try_seed(self.seed).filter(|made| made.grade == Some(self.keys.grade));
        if let Some(puzzle) = made.map(|made| made.puzzle)
            && let Some(Proved { solution, path, effort, .. }) = self.prove(&puzzle)
        {
            json.key("puzzle").text(&puzzle.text());
            json.key("fingerprint").number(puzzle.fingerprint().into());
            let mut out = Answer { puzzle: &puzzle, json };
            out.analysis(&solution, &path, self.game.ladder());
            out.effort(effort);
        }
        Ok(())
    }

    /// None for a puzzle that fails a proof, or is not what was ordered.
    fn prove(&self, puzzle: &Puzzle) -> Option<Proved> {
        let proved = Proved::of(puzzle).ok()?;
        let needs_the_rung = self.rung.is_none_or(|rung| proved.path.uses(rung) > 0);
        (self.keys.takes(proved.grade, proved.effort) && needs_the_rung).then_some(proved)
    }
}
