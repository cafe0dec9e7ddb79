//! The computed values that Markdown can ask for, such as `{{ sudoku.rungs }}`.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;
use serde_json::json;

use super::edition::Edition;
use super::templates::Templates;
use super::view::{self, GameView};
use crate::engine::Game;
use crate::files::nearest;
use crate::language::Language;
use crate::language::marks::marked;
use crate::settings::{Clock, Settings};

/// Shared, since a page may ask for one a great many times.
#[derive(Clone)]
pub enum Computed {
    Text(Arc<str>),
    Inline(Arc<str>),
    Block(Arc<str>),
}

impl Computed {
    pub fn text(&self) -> &str {
        let (Self::Text(text) | Self::Inline(text) | Self::Block(text)) = self;
        text
    }

    /// For a page whose own text is in another language.
    fn marked_as(&self, language: &Language) -> Self {
        match self {
            Self::Text(text) => Self::Text(marked(text, language).into()),
            Self::Inline(html) => Self::Inline(marked(html, language).into()),
            Self::Block(html) => Self::Block(in_language(html, language).into()),
        }
    }
}

pub fn in_language(html: &str, language: &Language) -> String {
    format!(r#"<div lang="{language}" dir="{}">{html}</div>"#, language.direction())
}

pub struct Placeholders {
    language: Language,
    values: BTreeMap<String, Computed>,
    /// What may come before the first dot of a name.
    families: Vec<&'static str>,
}

impl Placeholders {
    pub fn new(
        settings: &Settings,
        games: &[GameView],
        edition: &Edition,
        templates: &Templates,
    ) -> Result<Self> {
        let words = &edition.words;
        let mut values = BTreeMap::from([
            ("site.title".into(), Computed::Text(edition.labels.title().into())),
            ("site.storage-prefix".into(), Computed::Text(settings.storage_prefix.0.as_str().into())),
        ]);
        for name in ["contact", "analytics"] {
            let html = templates.render(&format!("parts/{name}.html"), &json!({}))?;
            values.insert(format!("site.{name}"), Computed::Inline(html.trim().into()));
        }
        for game_view @ GameView { source, game: described, figures } in games {
            let (game, statistics) = (source.bank.settings.game, &source.statistics);
            let mut add = |name: &str, value| values.insert(format!("{}.{name}", game.id()), value);
            let number = |number: u64| words.strings.amount(number);
            let say = |key| {
                let values = [
                    ("imported", number(statistics.imported as u64)),
                    ("puzzles", number(statistics.puzzles as u64)),
                ];
                Computed::Text(words.strings.say("method", key, &values).into())
            };
            add("puzzles", Computed::Text(number(statistics.puzzles as u64).text.into()));
            add("seeds", Computed::Text(number(statistics.seeds.tried()).text.into()));
            add("discarded", Computed::Text(number(statistics.seeds.discarded).text.into()));
            add("origin", say(if statistics.imported == 0 { "all_own" } else { "some_imported" }));
            let clock = &source.bank.settings.clock;
            let key = match clock {
                Clock::Local => "local_clock",
                Clock::Utc => "utc_clock",
                Clock::Zone(_) => "zone_clock",
            };
            let zone = [("zone", clock.name().replace('_', " ").into())];
            add("clock", Computed::Text(words.strings.say("method", key, &zone).into()));

            let context = json!({ "game": described, "tables": view::tables(source, words) });
            add("outcomes", Computed::Block(outcomes(game_view, edition, templates)?.into()));
            for name in ["levels", "rungs", "ladder"] {
                add(name, Computed::Block(templates.render(&format!("parts/{name}.html"), &context)?.into()));
            }
            let render = |figure| templates.render("parts/figure.html", &json!({ "figure": figure }));
            let rendered: Vec<_> = figures.par_iter().map(render).collect();
            for (rung, html) in game.ladder().rungs.iter().zip(rendered) {
                add(&format!("figure.{}", rung.id), Computed::Block(html?.into()));
            }
        }
        let games = settings.games.iter().map(|each| each.game).chain(settings.games_off.iter().copied());
        Ok(Self {
            language: edition.language.clone(),
            values,
            families: games.map(Game::id).chain(["site"]).collect(),
        })
    }

    /// The pieces of `text`, which is in `language`. Braces around anything but a name in one of our
    /// families are only text.
    pub fn fill(&self, text: &str, language: &Language) -> Result<Vec<Computed>, String> {
        let mut chunks = text.split("{{");
        let mut pieces = Vec::from_iter(chunks.next().map(|text| Computed::Text(text.into())));
        for chunk in chunks {
            let is_ours =
                |name: &str| name.split_once('.').is_some_and(|(family, _)| self.families.contains(&family));
            let Some((name, rest)) = chunk
                .split_once("}}")
                .map(|(name, rest)| (name.trim(), rest))
                .filter(|(name, _)| is_ours(name))
            else {
                pieces.push(Computed::Text(format!("{{{{{chunk}").into()));
                continue;
            };
            let value = self.values.get(name).ok_or_else(|| self.why_unknown(name))?;
            let value =
                if *language == self.language { value.clone() } else { value.marked_as(&self.language) };
            pieces.extend([value, Computed::Text(rest.into())]);
        }
        pieces.retain(|piece| !matches!(piece, Computed::Text(text) if text.is_empty()));
        Ok(pieces)
    }

    fn why_unknown(&self, name: &str) -> String {
        let family = name.split('.').next().unwrap_or_default();
        if self.values.keys().any(|known| known.starts_with(family)) {
            format!("there is no value `{name}`{}", nearest(name, self.values.keys().map(String::as_str)))
        } else {
            format!("there is no value `{name}`, because {family} is turned off in site.toml")
        }
    }
}

/// A table for each ladder that seeds were tried with.
fn outcomes(
    GameView { source, game: described, .. }: &GameView,
    edition: &Edition,
    templates: &Templates,
) -> Result<String> {
    let words = &edition.words;
    let mut context = json!({ "game": described, "tables": view::tables(source, words) });
    let mut html = templates.render("parts/outcomes.html", &context)?;
    if let Some(seeds) = &source.statistics.upper_seeds {
        let values = [
            ("seeds", words.strings.amount(seeds.tried())),
            ("tiers", seeds.grades.len().to_string().into()),
        ];
        let remark = words.strings.say("method", "upper_seeds", &values);
        context["tables"] = view::with_outcomes(context["tables"].take(), seeds, words);
        html += &format!("<p>{}</p>", html_escape::encode_text(&remark));
        html += &templates.render("parts/outcomes.html", &context)?;
    }
    Ok(html)
}
