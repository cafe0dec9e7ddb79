//! `--level sudoku/gentle:50,killer/easy:25`: which of the bank's levels, in what order, and how many of each.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};

use crate::bank::{Bank, Shelf};
use crate::engine::Game;
use crate::files::nearest;

pub struct Wanted<'a> {
    pub game: Game,
    pub shelf: &'a Shelf,
    pub count: Option<u16>,
}

impl Wanted<'_> {
    fn name(&self) -> String {
        format!("{}/{}", self.game.id(), self.shelf.level.id)
    }
}

/// Every level of that game, or of each that is on.
pub fn all(bank: &Bank, only_game: Option<Game>, most_of_each: usize) -> Result<Vec<Wanted<'_>>> {
    let games = match only_game {
        Some(game) => vec![bank.game(game)?],
        None => bank.games.iter().collect(),
    };
    let levels = games.into_iter().flat_map(|each| {
        each.shelves.iter().take(most_of_each).map(|shelf| Wanted {
            game: each.settings.game,
            shelf,
            count: None,
        })
    });
    Ok(levels.collect())
}

/// In the order typed. By date, an id that several games have stands for each of them.
pub fn named<'a>(
    bank: &'a Bank,
    items: &[&str],
    only_game: Option<Game>,
    is_by_date: bool,
) -> Result<Vec<Wanted<'a>>> {
    let mut levels: Vec<Wanted> = Vec::new();
    for item in items {
        let (name, count) = split_count(item)?;
        ensure!(
            !is_by_date || count.is_none(),
            "--level `{item}`: a day has one puzzle of each level; take out the count, and give --days"
        );
        let matches = matching(bank, name, only_game)?;
        if matches.len() > 1 && !is_by_date {
            let suffix = count.map(|count| format!(":{count}")).unwrap_or_default();
            let choices = Vec::from_iter(matches.iter().map(|level| format!("`{}{suffix}`", level.name())));
            bail!("more than one game has a level `{name}`; write {}", choices.join(" or "));
        }
        for level in matches {
            let is_repeat = levels.iter().any(|earlier| earlier.name() == level.name());
            ensure!(!is_repeat, "--level names `{name}` twice; take one out");
            levels.push(Wanted { count, ..level });
        }
    }
    Ok(levels)
}

fn split_count(item: &str) -> Result<(&str, Option<u16>)> {
    let Some((name, count)) = item.split_once(':') else { return Ok((item, None)) };
    let name = name.trim();
    let count = count.trim().parse().ok().filter(|&count| count > 0).with_context(|| {
        format!(
            "--level `{item}`: what follows the colon is a count from 1 to {}, as in GAME/LEVEL:25",
            u16::MAX
        )
    })?;
    Ok((name, Some(count)))
}

/// At least one.
fn matching<'a>(bank: &'a Bank, name: &str, only_game: Option<Game>) -> Result<Vec<Wanted<'a>>> {
    let (game, id) = match name.split_once('/') {
        Some((game, id)) => (Some(game_named(game.trim())?), id.trim()),
        None => (only_game, name),
    };
    if let Some(game) = game {
        ensure!(
            only_game.is_none_or(|only| only == game),
            "--level `{name}` is not of the game that --game names; leave out --game"
        );
        return Ok(vec![Wanted { game, shelf: bank.shelf(game, id)?, count: None }]);
    }
    let (matches, others): (Vec<_>, Vec<_>) = all(bank, None, usize::MAX)?
        .into_iter()
        .partition(|level| level.shelf.level.id.eq_ignore_ascii_case(id));
    if matches.is_empty() {
        if let Some(level) = others.iter().find(|level| level.game.id().eq_ignore_ascii_case(id)) {
            bail!("`{id}` is a game; name one of its levels, such as `{}`", level.name());
        }
        let ids = BTreeSet::from_iter(others.iter().map(|level| level.shelf.level.id.as_str()));
        bail!("no game has a level `{id}`{}", nearest(id, ids.into_iter()));
    }
    Ok(matches)
}

fn game_named(name: &str) -> Result<Game> {
    Game::named(&name.to_lowercase()).with_context(|| {
        format!("there is no game `{name}`{}", nearest(name, Game::ALL.into_iter().map(Game::id)))
    })
}
