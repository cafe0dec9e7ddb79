//! The built-in pages and wording say only what is so of the site that they are on.

use std::collections::BTreeMap;
use std::fs;

use crate::support::{Page, REPOSITORY, Site};

/// Each language's folder in the built site, and in the repository.
const LANGUAGES: [(&str, &str); 4] =
    [("", "content"), ("de/", "translations/de"), ("es/", "translations/es"), ("fr/", "translations/fr")];
const AIDS: [&str; 5] = ["hint", "check", "reveal", "rewind", "walkthrough"];

/// How the keys start of the lines that are shown only where the aids that they name are on.
const SHOWN_WITH_THEIR_AID: [&str; 16] = [
    "argument.take_anyway",
    "board.hint",
    "board.check",
    "board.reveal",
    "board.rewind",
    "board.walkthrough",
    "board.key_hint",
    "board.key_check",
    "coach.hinted",
    "coach.with_hints",
    "own.check_entries",
    "print.scan_for_hints",
    "progress.fewer_hints",
    "play.hint",
    "play.full_but_wrong",
    "learn.walkthrough",
];
/// In these, the word on the Check button is only a verb.
const CHECKING_SOMETHING_ELSE: [&str; 6] =
    ["own.check_now", "own.examine", "own.none", "own.wrong_total", "play.not_loaded", "sheets.not_loaded"];

/// By `section.key`.
fn wording(folder: &str) -> BTreeMap<String, String> {
    let text = fs::read_to_string(format!("{REPOSITORY}/{folder}/strings.toml")).unwrap();
    let sections: BTreeMap<String, BTreeMap<String, String>> = toml::from_str(&text).unwrap();
    let keyed = |(section, lines): (String, BTreeMap<_, _>)| {
        lines.into_iter().map(move |(key, line)| (format!("{section}.{key}"), line))
    };
    sections.into_iter().flat_map(keyed).collect()
}

/// By its button's label or, where that is a noun, by the noun in any case and number.
fn names(text: &str, aid: &str, wording: &BTreeMap<String, String>) -> bool {
    let label = &wording[&format!("board.{aid}")];
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic());
    match aid {
        "hint" | "walkthrough" if !label.contains(' ') => {
            words.any(|word| word.to_lowercase().trim_end_matches('s') == label.to_lowercase())
        }
        "check" => words.any(|word| word == label),
        _ => text.contains(label),
    }
}

/// Every game and built-in page, in every built-in language, with the description that `init` writes.
fn whole_site(settings: &str) -> Site {
    let site = Site::unfilled();
    let starting_settings = fs::read_to_string(format!("{REPOSITORY}/site.toml")).unwrap();
    site.set(starting_settings.lines().find(|line| line.starts_with("description")).unwrap());
    site.set(&format!("{settings}\nother_languages = ['de', 'es', 'fr']"));
    let killer = "[killer]\nlevels = [{ id = 'mini', grade = 1, size = 4, dailies = 1 }]\n";
    let variant =
        "[variant]\nlevels = [{ id = 'mini', grade = 1, size = 6, rules = ['thermo'], dailies = 1 }]";
    site.write("site.toml", site.read("site.toml") + killer + variant);
    site.run("bank generate");
    site.run("build");
    site
}

/// The path of each page that names one of these aids.
fn pages_naming(site: &Site, aids: &[&str]) -> Vec<String> {
    let wordings = LANGUAGES.map(|(folder, source)| (folder, wording(source)));
    let mut found = Vec::new();
    for (path, bytes) in site.files("dist").into_iter().filter(|(path, _)| path.ends_with(".html")) {
        let (_, wording) = wordings.iter().rfind(|(folder, _)| path.starts_with(folder)).unwrap();
        // A space before each tag keeps the words of neighbouring elements apart.
        let page = Page(String::from_utf8(bytes).unwrap().replace('<', " <"));
        let text =
            [page.texts("body"), page.attributes("meta[name=description]", "content")].concat().join(" ");
        let text = CHECKING_SOMETHING_ELSE.iter().fold(text, |text, &key| text.replace(&wording[key], ""));
        if aids.iter().any(|aid| names(&text, aid, wording)) {
            found.push(path);
        }
    }
    found
}

#[test]
fn with_hints_off_no_page_mentions_them() {
    let site = whole_site("turn_off = ['hint']");
    assert_eq!(pages_naming(&site, &["hint", "walkthrough"]), [""; 0]);
    assert!(pages_naming(&site, &["rewind"]).contains(&"fr/sudoku/how-to-play/index.html".into()));
    let guide = site.page("sudoku/how-to-play/");
    assert!(guide.texts("article p").concat().contains("Using Reveal cell or Back to last correct marks"));
    assert!(guide.texts("article li, article p").iter().all(|text| !text.trim().is_empty()));
}

#[test]
fn with_check_and_reveal_off_no_page_mentions_them() {
    let site = whole_site("turn_off = ['check', 'reveal']");
    assert_eq!(pages_naming(&site, &["check", "reveal", "rewind", "walkthrough"]), [""; 0]);
    assert!(pages_naming(&site, &["hint"]).contains(&"de/killer/faq/index.html".into()));
}

#[test]
fn no_line_of_wording_names_an_aid_that_may_be_off_while_it_is_shown() {
    for (_, folder) in LANGUAGES {
        let wording = wording(folder);
        let is_fault = |key: &str, line: &str, aid: &str| {
            let goes_with_it = SHOWN_WITH_THEIR_AID.iter().any(|start| key.starts_with(start));
            // A hint's own lines may not count on the other aids.
            let is_allowed = goes_with_it && (aid == "hint" || !key.starts_with("play.hint"));
            names(line, aid, &wording) && !is_allowed && !CHECKING_SOMETHING_ELSE.contains(&key)
        };
        let faults = wording.iter().filter(|(key, line)| AIDS.iter().any(|aid| is_fault(key, line, aid)));
        assert_eq!(Vec::from_iter(faults.map(|(key, _)| key)), [""; 0], "{folder}");
    }
}

#[test]
fn an_owners_page_can_have_parts_that_need_an_aid() {
    let site = Site::new();
    site.set("turn_off = ['hint', 'reveal', 'check']");
    site.write(
        "content/a.md",
        "One<span data-needs='hint'>, two</span>.\n\n- <b data-needs=check>x</b>\n- y\n\n{{ site.help }}",
    );
    site.run("build");
    assert_eq!(site.page("a/").texts("article p, article li"), ["One.", "y"]);
    site.write("content/a.md", "One\n\n<span data-needs=\"hints\">Two</span>");
    site.refuses("build", "content/a.md:3: there is no help called `hints`; did you mean `hint`?");
}

#[test]
fn the_text_under_a_board_gives_no_one_size_of_grid() {
    for (_, folder) in LANGUAGES {
        for game in ["sudoku", "killer", "variant"] {
            let rules = fs::read_to_string(format!("{REPOSITORY}/{folder}/{game}/index.md")).unwrap();
            assert!(!rules.contains(['×', '9']), "{folder}/{game}");
        }
    }
    let site = Site::new();
    site.run("build");
    assert!(!site.page("sudoku/").texts(".keys").concat().contains('9'));
}

#[test]
fn only_a_snippet_that_can_fetch_or_run_something_is_said_to_count_visits() {
    let site = Site::new();
    site.write("content/a.md", "{{ site.analytics }}");
    let settings = site.read("site.toml");
    for (snippet, claim) in [
        (
            r#"<p class="give"><a href="https://example.org/donate" rel="me">Support us</a></p>"#,
            "has no analytics",
        ),
        (r#"<img src="https://example.org/pixel.gif">"#, "may count visits"),
        ("<script>count()</script>", "may count visits"),
    ] {
        site.write("site.toml", format!("analytics = '{snippet}'\n{settings}"));
        site.run("build");
        assert!(site.page("a/").texts("article p")[0].contains(claim), "{snippet}");
    }
}
