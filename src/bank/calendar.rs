//! The editor's calendar: pinning a puzzle to a day, and keeping the days that were printed.

use anyhow::{Context, Result, bail, ensure};
use jiff::ToSpan;
use jiff::civil::Date;

use super::ledger::LevelRecord;
use super::{Bank, Entry, GameBank, Graded, Today};
use crate::engine::Puzzle;

/// Within this many days of its pin, a puzzle's other day is worth a warning.
const NEAR_IN_DAYS: i32 = 250;

pub struct Pinned {
    /// `GAME/LEVEL`.
    pub level: String,
    pub number: usize,
    /// The number that the day had. None if it had this very pin, and nothing has changed.
    pub replaced: Option<usize>,
    /// Whether that puzzle is left with no day at all.
    pub is_replaced_unused: bool,
    /// Whether the day was printed, and now has another puzzle than it had.
    pub needs_reprinting: bool,
    /// The nearest other day that has the pinned puzzle.
    pub repeat: Option<Date>,
}

impl Bank {
    /// `place` is the puzzle's `FILE:LINE`. After a failure, the bank must not be saved.
    pub fn pin(
        &mut self,
        (place, puzzle): &(String, Puzzle),
        day: Date,
        level: Option<&str>,
        today: Today,
    ) -> Result<Pinned> {
        let (id, number) = self.find_or_add(puzzle, level).with_context(|| place.clone())?;
        let shelf = self.shelf(puzzle.game, &id)?;
        let key = shelf.key.clone();
        let rotation = self.rotation(shelf)?;
        let old = rotation.number_on(day);
        let is_new = number > rotation.count();
        let is_as_wanted = rotation.is_pinned(day) && number == old;
        if !is_as_wanted {
            self.check_is_open(day, [self.game(puzzle.game)?], today)?;
        }
        let LevelRecord { imported, rotation, .. } = self.ledger.level(&key, number);
        *imported += usize::from(is_new);
        rotation.pin(day, number);
        let mut near =
            (1..NEAR_IN_DAYS).flat_map(|days| [days, -days]).map(|days| day.checked_add(days.days()));
        Ok(Pinned {
            number,
            replaced: (!is_as_wanted).then_some(old),
            is_replaced_unused: rotation.is_unused(old),
            needs_reprinting: rotation.is_printed(day) && number != old,
            repeat: near.find_map(|other| other.ok().filter(|&other| rotation.number_on(other) == number)),
            level: key,
        })
    }

    /// The id of the puzzle's level, and its number among the dailies.
    fn find_or_add(&mut self, puzzle: &Puzzle, named: Option<&str>) -> Result<(String, usize)> {
        let is_it = |entry: &&Entry| entry.puzzle == *puzzle;
        for shelf in self.games.iter().flat_map(|bank| &bank.shelves) {
            let Some(index) = shelf.dailies.entries.iter().position(|entry| is_it(&entry)) else { continue };
            let own = &shelf.level.id;
            let number = index + 1;
            let wanted = &self.shelf(puzzle.game, named.unwrap_or(own))?.level.id;
            ensure!(
                wanted == own,
                "it is number {number} of the level `{own}`, so it cannot be a daily of `{wanted}`"
            );
            return Ok((own.clone(), number));
        }
        let elsewhere = self.all_pools().find_map(|pool| Some(pool.place(pool.entries.iter().find(is_it)?)));
        if let Some(place) = elsewhere {
            bail!("a duplicate of {place}, which is not among the site's dailies; choose another puzzle");
        }
        let shelf = self.shelf_for(puzzle, &Graded::prove(puzzle)?, named)?;
        Ok((shelf.level.id.clone(), shelf.add_daily(puzzle)?))
    }

    /// Fails unless the day can still change in each of these games.
    pub(super) fn check_is_open<'a>(
        &self,
        day: Date,
        games: impl IntoIterator<Item = &'a GameBank>,
        today: Today,
    ) -> Result<()> {
        self.ledger.check_clock(today)?;
        let mut unpublished = Date::MIN;
        for game in games {
            unpublished = unpublished.max(today.first_open_day(&game.settings.clock)?);
        }
        let open = self.ledger.past_freeze(unpublished)?;
        let state = if day < unpublished { "past or published" } else { "frozen" };
        ensure!(
            day >= open,
            "{day} is {state}, so its puzzle stays; the first day that can change is {open}"
        );
        Ok(())
    }

    /// Keeps a level's day as it was printed. Returns false if it is published, frozen or kept already.
    pub fn keep_printed(&mut self, level: &str, puzzle: &Puzzle, day: Date, today: Today) -> Result<bool> {
        let shelf = self.shelf(puzzle.game, level)?;
        let key = shelf.key.clone();
        let rotation = self.rotation(shelf)?;
        ensure!(
            shelf.dailies.entries[rotation.number_on(day) - 1].puzzle == *puzzle,
            "{key}: the puzzle of {day} changed while this command ran, so nothing was printed; run it again"
        );
        let open = self.ledger.past_freeze(today.first_open_day(&self.game(puzzle.game)?.settings.clock)?)?;
        if day < open || rotation.is_printed(day) {
            return Ok(false);
        }
        self.ledger.level(&key, rotation.count()).rotation.keep_printed(day);
        Ok(true)
    }
}

#[cfg(test)]
mod tests;
