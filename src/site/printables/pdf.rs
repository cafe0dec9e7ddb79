//! One level's PDF, in one language.

use anyhow::{Result, anyhow, ensure};

use super::puzzles::Solved;
use crate::print::{Booklet, Chosen, Fonts, Handout, Known, MissingLetter, Online, Wording};
use crate::settings::{Aid, Settings};
use crate::site::content::edition::Edition;
use crate::site::minify::memo::Memo;
use crate::site::urls::as_in_a_link;

/// An error says why there is none.
pub fn make(
    puzzles: &[Solved],
    level: &str,
    edition: &Edition,
    settings: &Settings,
    memo: &Memo,
) -> Result<Vec<u8>> {
    ensure!(!puzzles.is_empty(), "the level's puzzles are too rare, and it has no practice puzzles");
    let Edition { language, folder, words, labels, .. } = edition;
    let choose = |(number, (puzzle, solution)): (usize, &Solved)| Chosen {
        puzzle: puzzle.clone(),
        solution: *solution,
        level: Some(level.into()),
        known: Known::ByNumber(number),
    };
    let chosen = Vec::from_iter((1..).zip(puzzles).map(choose));
    let game = chosen[0].puzzle.game.id();
    let texts = Vec::from_iter(puzzles.iter().map(|(puzzle, _)| as_in_a_link(puzzle)));
    let address = settings.base_url.as_ref().map(|base_url| format!("{}{folder}", base_url.as_str()));
    let online = address.as_deref().map(|address| Online {
        address: address.trim_start_matches("https://").trim_end_matches('/'),
        links: texts.iter().map(|text| format!("{address}{game}/#level={level}&puzzle={text}")).collect(),
        invitation: words
            .strings
            .get("print", if settings.has(Aid::Hint) { "scan_for_hints" } else { "scan" }),
    });
    let wording = Wording { strings: &words.strings, labels };
    let title = wording.name(&chosen[0]);
    let handout =
        Handout { booklet: wording.of_one_level(&title, &chosen), site_name: labels.title(), online };

    let Handout { booklet: Booklet { rules, solutions_title, .. }, site_name, online } = &handout;
    let contents = format!("{:?}", (&title, rules, solutions_title, site_name, online, &texts));
    let pdf = memo.of(&format!("{game}/{level} in {language}, as a PDF"), &contents, || {
        handout.pdf(Fonts::load(&[], language)?)
    });
    // Its own message advises a flag that only `print` has.
    pdf.map_err(|error| match error.downcast_ref() {
        Some(MissingLetter { letter, .. }) => anyhow!("the built-in fonts lack “{}”", letter.escape_debug()),
        None => error,
    })
}
