//! `embed.js`, which puts a game into someone else's page.

use serde_json::{Value, json};

use crate::settings::{BaseUrl, Settings};
use crate::site::content::edition::Edition;

/// `code` reads the variable `SITE`.
pub fn script(code: &[u8], settings: &Settings, editions: &[Edition]) -> Vec<u8> {
    let describe = |edition: &Edition| {
        let ids = settings.games.iter().map(|each| each.game.id());
        let games: Value = ids.map(|id| json!([id, edition.words.strings.get("games", id)])).collect();
        json!({ "tag": edition.language.slug(), "folder": edition.folder, "games": games })
    };
    let editions: Value = editions.iter().map(describe).collect();
    let site = json!({ "editions": editions, "baseUrl": settings.base_url.as_ref().map(BaseUrl::as_str) });
    // A host's page may be in any encoding, and a script with no declared one is read in the page's.
    let site = in_ascii(&site.to_string());
    [format!("{{const SITE={site};").as_bytes(), code, b"}"].concat()
}

fn in_ascii(json: &str) -> String {
    let written = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(written).collect()
}
