//! What the scripts are told of the site in one language: its words, games and levels.
//!
//! `data/words/LANGUAGE.js` has all of it. A game page carries an excerpt of the same shape, and fetches
//! the rest on demand.

use anyhow::Result;
use serde_json::{Value, json};

use super::filing::puzzles_per_file;
use super::puzzle_data::last_periods;
use crate::bank::{Bank, GameBank, Proofs};
use crate::engine::{Game, Geometry, Grid, Ladder, Puzzle};
use crate::language::words::Strings;
use crate::language::{Borrowed, Conjunction};
use crate::settings::Settings;
use crate::site::content::edition::Edition;

/// The sections of `strings.toml` that a game needs from the start.
const SECTIONS_FOR_PLAY: [&str; 3] = ["play", "terms", "dates"];
/// Those that a game with rules needs too.
const SECTIONS_FOR_RULES: [&str; 2] = ["rules", "rule_guide"];
/// The starts of the keys in `[play]` whose commands load on demand, and so bring all the words with them.
const KEYS_FOR_LATER: [&str; 5] = ["check_", "reveal", "rewound", "nothing_to_rewind", "restarted"];
const SUM_CAGES: [&str; 2] = ["cage_sum", "cage_sum_single"];
const SIGNED_CAGES: [&str; 7] = [
    "cage_single",
    "cage_add",
    "cage_subtract",
    "cage_multiply",
    "cage_divide",
    "cage_hidden_pair",
    "cage_hidden",
];
#[rustfmt::skip]
const OTHER_SECTIONS: [&str; 15] = [
    "record", "learn", "working", "combinations", "argument", "own", "faults", "board", "keys", "tools", "position",
    "progress", "coach", "print", "sheets",
];

pub struct ScriptData<'a> {
    pub bank: &'a Bank,
    pub proofs: &'a Proofs,
    pub settings: &'a Settings,
    pub edition: &'a Edition,
}

impl ScriptData<'_> {
    /// Its path within the assets folder, and its text.
    pub fn file(&self) -> Result<(String, String)> {
        let strings = &self.edition.words.strings;
        let mut words = words_for_play(strings, self.settings.has_game_with_rules());
        for section in OTHER_SECTIONS {
            words[section] = json!(strings.sections[section]);
        }
        let is_off = |game: &Game| self.settings.game(*game).is_none();
        drop_lines_of(&Vec::from_iter(Game::ALL.into_iter().filter(is_off)), &mut words);
        let games = self.bank.games.iter().map(|each| self.whole_game(each));
        let site = self.site(words, games.collect::<Result<_>>()?);
        Ok((format!("data/words/{}.js", self.edition.language.slug()), format!("self.gridpressSite={site};")))
    }

    /// JSON for a `<script>` element, which no text in it can end.
    pub fn excerpt(&self, game: Game) -> Result<String> {
        let games = self.bank.games.iter().map(|each| match each.settings.game {
            id if id == game => self.game_for_play(each, game.standard_ladder()),
            id => Ok(json!({ "id": id })),
        });
        let mut words = words_for_play(&self.edition.words.strings, game.has_rules());
        // Every browser can write the built-in languages' dates.
        if self.edition.language.built_in().is_some() {
            words["dates"] = json!({});
        }
        drop_lines_of(&Vec::from_iter(Game::ALL.into_iter().filter(|&other| other != game)), &mut words);
        if let Some(lines) = words["play"].as_object_mut() {
            let lacking = wordings_of_other_cages(self.bank.game(game)?);
            lines.retain(|key, _| {
                !lacking.contains(&&**key) && !KEYS_FOR_LATER.iter().any(|start| key.starts_with(start))
            });
        }
        let site = self.site(words, games.collect::<Result<_>>()?);
        Ok(site.to_string().replace('<', "\\u003c"))
    }

    fn site(&self, words: Value, games: Value) -> Value {
        let Edition { language, folder, borrowed, labels, .. } = self.edition;
        let lists = [Conjunction::And, Conjunction::Or]
            .map(|conjunction| (conjunction.key(), json!(language.list_wording(conjunction))));
        json!({
            "title": labels.title(),
            "language": language.slug(),
            "locale": language.locale().to_string(),
            "folder": folder,
            "commandsOff": self.settings.commands_off(),
            "hasProgressPage": self.edition.content.has_progress_page,
            "lists": Value::from_iter(lists),
            "borrowed": languages_of([&words, &games].into_iter().flat_map(texts_in), borrowed),
            "words": words,
            "games": games,
        })
    }

    /// With what only the scripts that load on demand read.
    fn whole_game(&self, game_bank: &GameBank) -> Result<Value> {
        let game = game_bank.settings.game;
        let mut whole = self.game_for_play(game_bank, game.ladder())?;
        whole["topTier"] = game.ladder().top_tier().into();
        whole["tiers"] = game.ladder().rungs.iter().map(|rung| (rung.id, rung.tier)).collect();
        whole["isExported"] = game.is_exported().into();
        whole["blanks"] = blanks(game).into();
        for (number, level) in game_bank.settings.levels.iter().enumerate() {
            whole["levels"][number]["grade"] = level.grade.into();
            whole["levels"][number]["size"] = level.size().into();
        }
        Ok(whole)
    }

    fn game_for_play(&self, game_bank: &GameBank, ladder: &Ladder) -> Result<Value> {
        let Edition { words, labels, content, .. } = self.edition;
        let game = game_bank.settings.game;
        let mut levels = Vec::new();
        for shelf in &game_bank.shelves {
            let rotation = self.bank.rotation(shelf)?;
            levels.push(json!({
                "id": shelf.level.id,
                "name": labels.level_name(game, &shelf.level.id),
                "dailies": rotation.count(),
                "practice": shelf.practice.entries.len(),
                "efforts": self.proofs.efforts_of(shelf),
                "heldBack": rotation.reserved_days(),
            }));
        }
        let rungs = ladder.rungs.iter().map(|rung| {
            let mut about = json!(words.rung(game, rung));
            if let Some(host) = content.host_of_lesson(game, rung) {
                about["host"] = json!(host);
            }
            json!([rung.id, about])
        });
        Ok(json!({
            "id": game,
            "name": words.strings.get("games", game.id()),
            "clock": game_bank.settings.clock,
            "levels": levels,
            "puzzlesPerFile": puzzles_per_file(game, self.settings),
            "hasCages": game.has_cages(),
            "hasRules": game.has_rules(),
            "lastPeriods": last_periods(game_bank, self.bank)?,
            "rungs": Value::from_iter(rungs),
        }))
    }
}

/// A game's own lines start with its id, and a site names no game that is off.
fn drop_lines_of(games: &[Game], words: &mut Value) {
    let sections = words.as_object_mut().into_iter().flat_map(|sections| sections.values_mut());
    for lines in sections.filter_map(Value::as_object_mut) {
        lines.retain(|key, _| !games.iter().any(|game| key.starts_with(game.id())));
    }
}

/// The lines that describe a kind of cage which the game does not have.
fn wordings_of_other_cages(bank: &GameBank) -> &'static [&'static str] {
    let has_sums = bank.settings.game.has_rules() || bank.largest_grid_with_sums().is_some();
    if has_sums { &SIGNED_CAGES } else { &SUM_CAGES }
}

fn words_for_play(strings: &Strings, has_rules: bool) -> Value {
    let is_needed =
        |name: &str| SECTIONS_FOR_PLAY.contains(&name) || has_rules && SECTIONS_FOR_RULES.contains(&name);
    let sections = strings.sections.iter().filter(|(name, _)| is_needed(name));
    let mut words: Value = sections.map(|(name, lines)| (name, json!(lines))).collect();
    // In another language these would be no better than the browser's.
    for (section, key) in [("terms", "and"), ("terms", "or"), ("dates", "months"), ("dates", "weekdays")] {
        words[section][key] = strings.own(section, key).into();
    }
    words
}

/// The empty grids that a player can type into, from the smallest. Cages and rules cannot be typed.
fn blanks(game: Game) -> Vec<String> {
    if game.has_cages() || game.has_rules() {
        return Vec::new();
    }
    let geometries = (1..=9).filter_map(Geometry::with_boxes);
    geometries.map(|geometry| Puzzle::new(game, geometry, Grid::EMPTY, Vec::new()).text()).collect()
}

/// Of those texts that await translation.
fn languages_of<'a>(texts: impl Iterator<Item = &'a str>, borrowed: &Borrowed) -> Value {
    let describe = |text| {
        let language = borrowed.language_of(text)?;
        Some((text, json!({ "lang": language, "dir": language.direction() })))
    };
    texts.filter_map(describe).collect()
}

fn texts_in(data: &Value) -> Vec<&str> {
    match data {
        Value::String(text) => vec![text],
        Value::Array(values) => values.iter().flat_map(texts_in).collect(),
        Value::Object(values) => values.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}
