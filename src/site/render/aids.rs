//! Keeps a page from describing or offering help that its site has turned off, or a page or a rule that it lacks.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use html_escape::encode_text;

use crate::engine::Game;
use crate::files::nearest;
use crate::games::LevelKeys;
use crate::language::Conjunction;
use crate::language::words::Strings;
use crate::settings::{Aid, Settings};
use crate::site::content::Content;
use crate::site::content::page::Page;
use crate::site::html;

const NEEDS: &str = "data-needs";
/// Its value for the page of the player's progress.
const PROGRESS: &str = "progress";
/// How its value starts for one of the names that a level's `rules` can have.
const RULE: &str = "rule:";
/// The commands that mark a game as solved with help. Each has its button's label in `[board]`.
const COUNTED_AS_HELP: [&str; 4] = ["hint", "reveal", "rewind", "walkthrough"];

/// Takes each element such as `<span data-needs="hint">` out of a page's own HTML if that aid is off,
/// with any paragraph or list item that it leaves empty.
pub fn keep_to_aids_on(html: String, page: &Page, settings: &Settings, content: &Content) -> Result<String> {
    if !html.contains(NEEDS) {
        return Ok(html);
    }
    let aids = Aid::ALL.into_iter().map(|aid| (aid.name(), settings.has(aid)));
    let is_on = BTreeMap::from_iter(aids.chain([(PROGRESS, content.has_progress_page)]));
    let mut unknown = BTreeSet::new();
    let kept = html::rewrite(&html, &format!("[{NEEDS}]"), |part| {
        let name = part.get_attribute(NEEDS).unwrap_or_default();
        let is_only_a_wrapper = ["div", "span"].contains(&&*part.tag_name()) && part.attributes().len() == 1;
        let is_met = match name.strip_prefix(RULE) {
            Some(rule) => is_a_rule(rule).then(|| has_rule(rule, page, settings)),
            None => is_on.get(name.as_str()).copied(),
        };
        match is_met {
            None => _ = unknown.insert(name),
            Some(false) => part.remove(),
            Some(true) if is_only_a_wrapper => part.remove_and_keep_content(),
            Some(true) => {}
        }
        Ok(())
    })?;
    if let Some(name) = unknown.first() {
        let cause = match name.strip_prefix(RULE) {
            Some(rule) => format!("no level can have `{rule}` in its `rules`"),
            None => format!("there is no help called `{name}`{}", nearest(name, is_on.keys().copied())),
        };
        let offset = page.text.content.find(&format!("{NEEDS}=\"{name}\"")).unwrap_or(0);
        return Err(page.text.error_at(offset, cause));
    }
    Ok(kept.replace("<p></p>\n", "").replace("<li></li>\n", "").replace("<li>\n</li>\n", ""))
}

fn is_a_rule(name: &str) -> bool {
    let keys = LevelKeys { grade: 1, rules: Some(vec![name.into()]), ..LevelKeys::default() };
    Game::ALL.into_iter().any(|game| game.has_rules() && game.level_generator(&keys).is_ok())
}

/// Whether the page's own level has it or, on any other page, whether one of the site's levels does.
fn has_rule(name: &str, page: &Page, settings: &Settings) -> bool {
    let levels = settings.games.iter().flat_map(|each| each.levels.iter().map(|level| (each.game, level)));
    levels
        .filter(|(game, level)| page.level.is_none() || page.is_of_level(*game, &level.id))
        .flat_map(|(_, level)| level.keys.rules.iter().flatten())
        .any(|rule| rule.eq_ignore_ascii_case(name))
}

/// For a game page. A lesson's drills have a hint of their own.
pub fn without_buttons_off(html: &str, settings: &Settings) -> Result<String> {
    let commands_off = settings.commands_off();
    html::rewrite(html, "[data-command]", |button| {
        if button.get_attribute("data-command").is_some_and(|command| commands_off.contains(&*command)) {
            button.remove();
        }
        Ok(())
    })
}

/// In HTML: which of the site's buttons count as help. It is empty if the site has none of them.
pub fn help_sentence(settings: &Settings, strings: &Strings) -> String {
    let commands =
        Vec::from_iter(COUNTED_AS_HELP.into_iter().filter(|each| !settings.commands_off().contains(each)));
    if commands.is_empty() {
        return String::new();
    }
    // The labels go in last, so that the sentence is escaped and their tags are not.
    let slot = |command: &str| format!("{{{command}}}");
    let buttons = strings.list(commands.iter().copied().map(slot), Conjunction::Or);
    let sentence = encode_text(&strings.say("site", "counts_as_help", &[("buttons", buttons)])).into_owned();
    commands.iter().fold(sentence, |sentence, command| {
        sentence.replace(
            &slot(command),
            &format!("<strong>{}</strong>", encode_text(strings.get("board", command))),
        )
    })
}
