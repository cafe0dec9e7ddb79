//! Keeps a page from describing or offering help that its site has turned off, or a page that it lacks.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use html_escape::encode_text;

use crate::files::nearest;
use crate::language::Conjunction;
use crate::language::words::Strings;
use crate::settings::{Aid, Settings};
use crate::site::content::Content;
use crate::site::content::page::Page;
use crate::site::html;

const NEEDS: &str = "data-needs";
/// Its one value that is not an aid: the page of the player's progress.
const PROGRESS: &str = "progress";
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
        match is_on.get(name.as_str()) {
            None => _ = unknown.insert(name),
            Some(false) => part.remove(),
            Some(true) if is_only_a_wrapper => part.remove_and_keep_content(),
            Some(true) => {}
        }
        Ok(())
    })?;
    if let Some(name) = unknown.first() {
        let cause = format!("there is no help called `{name}`{}", nearest(name, is_on.keys().copied()));
        let offset = page.text.content.find(&format!("{NEEDS}=\"{name}\"")).unwrap_or(0);
        return Err(page.text.error_at(offset, cause));
    }
    Ok(kept.replace("<p></p>\n", "").replace("<li></li>\n", "").replace("<li>\n</li>\n", ""))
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
