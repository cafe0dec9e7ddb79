//! What the templates are told of a page's puzzle blocks: each in its page, and in miniature in a list.

use std::collections::HashMap;

use anyhow::Result;
use serde_json::{Value, json};
use url::form_urlencoded;

use super::Shared;
use super::headings::{slug, unused_anchor};
use super::templates::Templates;
use crate::bank::Graded;
use crate::draw::Picture;
use crate::engine::{Game, Puzzle};
use crate::language::Conjunction;
use crate::site::content::edition::Edition;
use crate::site::content::page::Page;
use crate::site::content::puzzle_blocks::{PuzzleBlock, Shown};
use crate::site::urls::as_in_a_link;

const TEMPLATE: &str = "parts/puzzle-block.html";

/// Those of one page.
pub struct Blocks<'a> {
    pub page: &'a Page,
    pub page_title: &'a str,
    pub shared: &'a Shared<'a>,
    pub edition: &'a Edition,
}

impl Blocks<'_> {
    /// By their offsets. Their links start at the site's root, as an owner's may.
    pub fn html(&self, templates: &Templates) -> Result<HashMap<usize, String>> {
        let render = |(block, anchor): (&PuzzleBlock, String)| {
            let context = json!({ "puzzle": self.in_page(block, anchor), "assets": "/assets/" });
            Ok((block.offset, templates.render(TEMPLATE, &context)?))
        };
        self.with_anchors().map(render).collect()
    }

    /// Those that are there to be solved.
    pub fn miniatures(&self) -> Vec<Value> {
        let describe = |(block, anchor): (&PuzzleBlock, String)| {
            let puzzle = block.puzzle_to_play()?;
            let graded = self.shared.proofs.of_puzzle(puzzle);
            let picture = Picture::of_grid(puzzle, &puzzle.givens);
            Some(json!({
                "title": block.title,
                "author": block.author,
                "anchor": anchor,
                "game": puzzle.game,
                "game_name": self.name_of(puzzle.game),
                "text": puzzle.text(),
                "grade": graded.map(|graded| graded.grade),
                "grade_name": graded.map_or_else(|| self.say("ungraded", &[]), |graded| self.name_of_grade(puzzle, graded)),
                "svg": picture.bare_svg(),
                "view_box": picture.bare_view_box(),
            }))
        };
        self.with_anchors().filter_map(describe).collect()
    }

    /// No heading's anchor has a colon.
    fn with_anchors(&self) -> impl Iterator<Item = (&PuzzleBlock, String)> {
        let mut taken = HashMap::new();
        self.page.puzzles.iter().zip(1..).map(move |(block, number): (_, usize)| {
            let name = block.title.as_deref().map_or_else(|| number.to_string(), slug);
            (block, unused_anchor(format!("puzzle:{name}"), &mut taken))
        })
    }

    fn in_page(&self, block: &PuzzleBlock, anchor: String) -> Value {
        // What heads the page is not said again.
        let title = block.title.as_deref().filter(|title| *title != self.page_title);
        let is_posts_own = |name: &&str| self.page.is_a_post() && self.page.authors() == [*name];
        let author = block.author.as_deref().filter(|name| title.is_some() || !is_posts_own(name));
        let mut described = json!({
            "anchor": anchor,
            "title": title,
            "byline": author.map(|name| self.say("by", &[("author", name)])),
            "rules": block.puzzle().map(|puzzle| self.rules(puzzle)),
            "ruleset": block.ruleset(),
            "picture": null,
            "url": null,
        });
        match &block.shows {
            Shown::Game(puzzle) => {
                let name = self.full_name(block);
                described["picture"] = self.picture(puzzle, &Picture::of_grid(puzzle, &puzzle.givens));
                let fields = [("puzzle", as_in_a_link(puzzle)), ("title", name.clone())];
                // Only a game with rules has a place for it beside the board.
                let ruleset = block.ruleset().filter(|_| puzzle.game.has_rules());
                let ruleset = ruleset.map(|text| ("ruleset", text.into()));
                described["url"] = link(puzzle.game, fields.into_iter().chain(ruleset)).into();
                described["name"] = name.into();
            }
            Shown::Picture(puzzle, digits) => {
                described["picture"] = self.picture(puzzle, &Picture::of_grid(puzzle, digits));
            }
            Shown::Daily { game, level, date } => {
                let level = level.to_lowercase();
                let day = date.map(|date| self.edition.words.strings.date(date));
                let values = [
                    ("game", self.name_of(*game)),
                    ("level", self.level_name(*game, &level).unwrap_or(&level)),
                    ("date", day.as_deref().unwrap_or_default()),
                ];
                described["name"] =
                    self.say(if date.is_some() { "daily_of" } else { "daily" }, &values).into();
                let fields =
                    [("level", level.clone())].into_iter().chain(date.map(|date| ("date", date.to_string())));
                described["url"] = link(*game, fields).into();
            }
        }
        described
    }

    fn picture(&self, puzzle: &Puzzle, picture: &Picture) -> Value {
        let values = [("game", self.name_of(puzzle.game)), ("size", &puzzle.size().to_string())];
        json!({
            "svg": picture.svg(),
            "view_box": picture.view_box(),
            "size": picture.size,
            "label": self.say("picture", &values),
        })
    }

    fn rules(&self, puzzle: &Puzzle) -> Vec<String> {
        let statements = puzzle.rule_guide().statements.into_iter();
        statements
            .map(|statement| self.edition.words.phrase("rule_guide", &statement.phrase, puzzle))
            .collect()
    }

    /// What the puzzle is called away from its page: on the game's page, in a shared result and on paper.
    fn full_name(&self, block: &PuzzleBlock) -> String {
        let title = self.page.title_of_puzzle(block, Some(self.page_title)).unwrap_or_default();
        let authors = self.page.setters_of(block);
        if authors.is_empty() {
            return title;
        }
        let strings = &self.edition.words.strings;
        let author = strings.list(authors.into_iter().map(String::from), Conjunction::And);
        strings.say("posts", "title_by", &[("title", title.into()), ("author", author)])
    }

    /// With the name of a level that has puzzles of its grade and size, which players know better.
    fn name_of_grade(&self, puzzle: &Puzzle, Graded { grade, effort, .. }: &Graded) -> String {
        let level = self.shared.settings.game(puzzle.game).and_then(|game| {
            let mut with_its_rules = game.levels.iter().filter(|level| level.generator.has_rules_of(puzzle));
            let alike =
                || with_its_rules.find(|level| (level.grade, level.size()) == (*grade, puzzle.size()));
            game.level_admitting(puzzle, *grade, *effort).or_else(alike)
        });
        let grade = grade.to_string();
        match level.map(|level| self.edition.labels.level_name(puzzle.game, &level.id)) {
            Some(level) => self.say("level_and_grade", &[("level", level), ("grade", &grade)]),
            None => self.say("grade", &[("grade", &grade)]),
        }
    }

    /// None if the site lacks it, which is a fault that has been told.
    fn level_name(&self, game: Game, level: &str) -> Option<&str> {
        self.shared.settings.game(game)?.level_number(level).ok()?;
        Some(self.edition.labels.level_name(game, level))
    }

    fn name_of(&self, game: Game) -> &str {
        self.edition.words.strings.get("games", game.id())
    }

    fn say(&self, key: &str, values: &[(&str, &str)]) -> String {
        self.edition.words.strings.say_texts("posts", key, values)
    }
}

fn link(game: Game, fields: impl IntoIterator<Item = (&'static str, String)>) -> String {
    format!(
        "/{}/#{}",
        game.id(),
        form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
    )
}
