//! The computed values that Markdown can ask for, such as `{{ sudoku.rungs }}`.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use html_escape::{decode_html_entities, encode_text};
use rayon::prelude::*;
use serde_json::json;

use super::aids::help_sentence;
use super::borrowed::{attributes, in_language};
use super::templates::Templates;
use super::view::{self, GameView};
use super::{figure, sums};
use crate::engine::Game;
use crate::files::closest;
use crate::language::Language;
use crate::settings::{Clock, Settings};
use crate::site::content::edition::Edition;
use crate::site::content::level_pages::LEVEL_FAMILY;
use crate::site::content::page::Page;

/// Shared, since a page may ask for one a great many times.
#[derive(Clone)]
pub enum Computed {
    Text(Arc<str>),
    Inline(Arc<str>),
    Block(Arc<str>),
    /// A tag that gives the value beside it a language.
    LanguageTag(Arc<str>),
}

impl Computed {
    pub fn text(&self) -> &str {
        let (Self::Text(text) | Self::Inline(text) | Self::Block(text) | Self::LanguageTag(text)) = self;
        text
    }

    /// For a page whose own text is in another language.
    fn marked_as(&self, language: &Language) -> Vec<Self> {
        match self {
            Self::Block(html) => vec![Self::Block(in_language(html, language).into())],
            _ if !self.text().contains(char::is_alphabetic) => vec![self.clone()],
            _ => {
                let start = format!("<bdi{}>", attributes(language));
                vec![Self::LanguageTag(start.into()), self.clone(), Self::LanguageTag("</bdi>".into())]
            }
        }
    }
}

/// By name, each with the language that it is in.
type Values = BTreeMap<String, (Computed, Language)>;

pub struct Placeholders {
    values: Values,
    /// Those that only a level's pages have, by its game and its id.
    of_levels: BTreeMap<(Game, String), Values>,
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
        let mut values = site_values(settings, edition, templates)?;
        let mut of_levels = BTreeMap::new();
        for view in games {
            values.extend(game_values(view, edition, templates)?);
            let settings = &view.source.bank.settings;
            for (number, level) in settings.levels.iter().enumerate() {
                of_levels.insert(
                    (settings.game, level.id.clone()),
                    level_values(view, number, edition, templates)?,
                );
            }
        }
        let games = settings.games.iter().map(|each| each.game).chain(settings.games_off.iter().copied());
        Ok(Self { values, of_levels, families: games.map(Game::id).chain(["site"]).collect() })
    }

    /// Those that are made from the pages, whose titles may have any of the others in them.
    pub fn add_blocks(&mut self, blocks: BTreeMap<String, String>, language: &Language) {
        let with_language =
            |(name, html): (String, String)| (name, (Computed::Block(html.into()), language.clone()));
        self.values.extend(blocks.into_iter().map(with_language));
    }

    /// For a title or a summary, which has no markup, and no room for a table.
    pub fn fill_as_text(&self, text: &str, page: &Page) -> String {
        let without_tags = |html: &str| String::from_iter(html.split(['<', '>']).step_by(2));
        let words = self.fill(text, page, |_| {}).into_iter().map(|piece| match piece {
            Computed::Text(text) => text.to_string(),
            Computed::Inline(html) => decode_html_entities(&without_tags(&html)).into(),
            Computed::Block(_) | Computed::LanguageTag(_) => String::new(),
        });
        words.collect()
    }

    /// The values whose names start with `family`, if that is one of ours on this page.
    fn of_family(&self, family: &str, page: &Page) -> Option<&Values> {
        match family {
            LEVEL_FAMILY => self.of_levels.get(&page.game.zip(page.level.clone())?),
            _ => self.families.contains(&family).then_some(&self.values),
        }
    }

    /// The pieces of some of a page's text. Braces around anything but a name in one of our families are
    /// only text.
    pub fn fill(&self, text: &str, page: &Page, mut on_unknown: impl FnMut(&str)) -> Vec<Computed> {
        let mut chunks = text.split("{{");
        let mut pieces = Vec::from_iter(chunks.next().map(|text| Computed::Text(text.into())));
        for chunk in chunks {
            let ours = chunk.split_once("}}").and_then(|(name, rest)| {
                let name = name.trim();
                Some((self.of_family(name.split_once('.')?.0, page)?, name, rest))
            });
            let Some((values, name, rest)) = ours else {
                pieces.push(Computed::Text(format!("{{{{{chunk}").into()));
                continue;
            };
            let Some((value, written_in)) = values.get(name) else {
                on_unknown(name);
                pieces.push(Computed::Text(rest.into()));
                continue;
            };
            pieces.extend(if *written_in == page.language {
                vec![value.clone()]
            } else {
                value.marked_as(written_in)
            });
            pieces.push(Computed::Text(rest.into()));
        }
        pieces.retain(|piece| !matches!(piece, Computed::Text(text) if text.is_empty()));
        pieces
    }

    pub fn why_unknown(&self, name: &str, page: &Page) -> String {
        let family = name.split('.').next().unwrap_or_default();
        let values = self.of_family(family, page).unwrap_or(&self.values);
        if values.keys().any(|known| known.starts_with(family)) {
            // Every name of a family starts alike, which would make any two seem close.
            let members = values.keys().filter_map(|known| known.strip_prefix(family)?.strip_prefix('.'));
            match closest(&name[family.len() + 1..], members) {
                Some(member) => format!("there is no value `{name}`; did you mean `{family}.{member}`?"),
                None => format!("there is no value `{name}`; remove it, or write it as `code`"),
            }
        } else {
            format!("there is no value `{name}`, because {family} is turned off in site.toml")
        }
    }
}

fn site_values(settings: &Settings, edition: &Edition, templates: &Templates) -> Result<Values> {
    let mut values = Values::new();
    let mut add = |name: &str, value, wording: &str| {
        values.insert(format!("site.{name}"), (value, edition.language_of(wording).clone()))
    };
    let title = edition.labels.title();
    add("title", Computed::Text(title.into()), title);
    add("storage-prefix", Computed::Text(settings.storage_prefix.0.as_str().into()), "");
    let strings = &edition.words.strings;
    add(
        "help",
        Computed::Inline(help_sentence(settings, strings).into()),
        strings.get("site", "counts_as_help"),
    );
    for name in ["contact", "analytics"] {
        let html = templates.render(&format!("parts/{name}.html"), &json!({}))?;
        add(name, Computed::Inline(html.trim().into()), &decode_html_entities(&html));
    }
    Ok(values)
}

fn game_values(game_view: &GameView, edition: &Edition, templates: &Templates) -> Result<Values> {
    let GameView { source, game: described, figures, opening } = game_view;
    let words = &edition.words;
    let game = source.bank.settings.game;
    let statistics = &source.statistics;
    let mut values = Values::new();
    let mut add = |name: &str, value| values.insert(format!("{}.{name}", game.id()), value);
    let number =
        |number: u64| (Computed::Text(words.strings.amount(number).text.into()), edition.language.clone());
    let block = |html: String| (Computed::Block(html.into()), edition.language.clone());
    let say = |key: &str, values: &[_]| {
        let text = words.strings.say("method", key, values);
        (Computed::Text(text.into()), edition.language_of(words.strings.get("method", key)).clone())
    };

    add("puzzles", number(statistics.puzzles as u64));
    add("seeds", number(statistics.seeds.tried()));
    add("discarded", number(statistics.seeds.discarded));
    let counts = [("imported", statistics.imported), ("puzzles", statistics.puzzles)];
    let counts = counts.map(|(name, count)| (name, words.strings.amount(count as u64)));
    add("origin", say(if statistics.imported == 0 { "all_own" } else { "some_imported" }, &counts));
    let clock = &source.bank.settings.clock;
    let key = match clock {
        Clock::Local => "local_clock",
        Clock::Utc => "utc_clock",
        Clock::Zone(_) => "zone_clock",
    };
    add("clock", say(key, &[("zone", clock.name().replace('_', " ").into())]));

    let context = json!({ "game": described, "tables": view::tables(source, words) });
    add("outcomes", block(outcomes(game_view, edition, templates)?));
    for name in ["levels", "rungs", "ladder", "play"] {
        add(name, block(templates.render(&format!("parts/{name}.html"), &context)?));
    }
    if let Some(table) = sums::table(source.bank) {
        add("combinations", block(templates.render("parts/cage-sums.html", &table)?));
    }
    for (name, sample) in figure::of_samples(game) {
        add(&format!("sample.{name}"), block(templates.render("parts/sample.html", &sample)?));
    }
    let render = |figure| templates.render("parts/figure.html", &json!({ "figure": figure }));
    add("opening", block(render(opening)?));
    let rendered: Vec<_> = figures.par_iter().map(render).collect();
    for (rung, html) in game.ladder().rungs.iter().zip(rendered) {
        add(&format!("figure.{}", rung.id), block(html?));
    }
    Ok(values)
}

fn level_values(view: &GameView, number: usize, edition: &Edition, templates: &Templates) -> Result<Values> {
    let settings = &view.source.bank.settings;
    let level = &settings.levels[number].id;
    let label = |text: &str| (Computed::Text(text.into()), edition.language_of(text).clone());
    let techniques =
        templates.render("parts/level-techniques.html", &view.techniques_of_level(number, edition))?;
    let values = [
        ("name", label(edition.labels.level_name(settings.game, level))),
        ("about", label(edition.labels.level_about(settings.game, level))),
        ("techniques", (Computed::Block(techniques.into()), edition.language.clone())),
    ];
    Ok(Values::from(values.map(|(name, value)| (format!("{LEVEL_FAMILY}.{name}"), value))))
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
        let lender = edition.borrowed.language_of(words.strings.get("method", "upper_seeds"));
        html += &format!("<p{}>{}</p>", lender.map(attributes).unwrap_or_default(), encode_text(&remark));
        html += &templates.render("parts/outcomes.html", &context)?;
    }
    Ok(html)
}
