//! A borrowed lesson with no drills would only repeat its lender's page. So a game may have no page for it,
//! and send its players to that one.

use std::collections::BTreeMap;

use crate::engine::{Game, Rung};
use crate::language::lender_of;
use crate::settings::Settings;

pub fn route_of_lesson(game: Game, rung: &Rung) -> String {
    format!("{}/techniques/{}/", game.id(), rung.id)
}

/// By each route that the site can do without, the lender and its route.
pub(super) fn routes(settings: &Settings) -> BTreeMap<String, (Game, String)> {
    let games = settings.games.iter().map(|each| each.game).filter(|game| game.publishing().shares_lessons);
    let rungs = games.flat_map(|game| game.ladder().rungs.iter().map(move |rung| (game, rung)));
    let with_lender = |(game, rung)| {
        let lender = lender_of(game, rung).filter(|&lender| settings.game(lender).is_some())?;
        Some((route_of_lesson(game, rung), (lender, route_of_lesson(lender, rung))))
    };
    rungs.filter(|(_, rung)| !rung.has_drills).filter_map(with_lender).collect()
}
