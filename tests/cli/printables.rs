//! The PDFs of each game's printable page, and what the sheet maker is offered.

use std::process::Command;

use crate::support::{Files, Site};

const PDF: &str = "dist/sudoku/printable/sudoku-easy.pdf";
const SMALL_SUDOKU: &str = "[calcudoku]\nenabled = false\n[sudoku]\ndailies = 3\n\
                            levels = [{ id = 'easy', name = 'Easy', grade = 1, size = 4 }]";

fn built(settings: &str, games: &str) -> Site {
    let site = Site::empty();
    site.write("site.toml", format!("{settings}\n{games}\n"));
    site.write("bank/ledger.toml", "format = 1\nfirst_seed = 1");
    site.run("bank generate");
    site.run("build");
    site
}

fn pdfs(site: &Site) -> Files {
    site.files("dist").into_iter().filter(|(path, _)| path.ends_with(".pdf")).collect()
}

fn output_of(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn text_of(site: &Site, pdf: &str) -> String {
    output_of(Command::new("pdftotext").arg(site.path(pdf)).arg("-"))
}

/// What the QR codes on its first three pages say.
fn links_in(site: &Site, pdf: &str) -> Vec<String> {
    output_of(
        Command::new("pdftoppm").args(["-gray", "-r", "110"]).arg(site.path(pdf)).arg(site.path("page")),
    );
    let pages = (1..=3).map(|page| site.path(&format!("page-{page}.pgm")));
    let mut links = Vec::from_iter(
        output_of(Command::new("zbarimg").args(["-q", "--raw", "-Sdisable", "-Sqrcode.enable"]).args(pages))
            .lines()
            .map(String::from),
    );
    links.sort();
    links
}

#[test]
fn each_language_has_the_same_puzzles_which_stay_as_the_bank_grows_and_are_never_the_banks() {
    let site = built(
        "title = 'Our Puzzles'\nbase_url = 'https://example.org/p/'\nother_languages = ['de']",
        SMALL_SUDOKU,
    );
    let german = PDF.replace("dist/", "dist/de/");
    assert!(text_of(&site, PDF).contains("Our Puzzles · example.org/p"));
    assert!(text_of(&site, &german).contains("Lösungen"));
    let links = links_in(&site, PDF);
    assert_eq!(links.len(), 6);
    assert_eq!(
        links_in(&site, &german),
        Vec::from_iter(links.iter().map(|link| link.replace("/p/", "/p/de/")))
    );

    let before = pdfs(&site);
    site.edit("site.toml", "dailies = 3", "dailies = 9");
    site.run("bank generate");
    site.run("build");
    assert!(pdfs(&site) == before);

    let printed = links[0].strip_prefix("https://example.org/p/sudoku/#level=easy&puzzle=").unwrap();
    site.write("printed.txt", printed);
    site.run("bank import printed.txt");
    site.run("build");
    let later = links_in(&site, PDF);
    assert!(later.len() == 6 && !later.contains(&links[0]) && later.contains(&links[1]), "{later:?}");
}

#[test]
fn without_an_address_there_is_no_code_and_an_unprintable_name_is_left_out() {
    let site = built("title = '数独'", SMALL_SUDOKU);
    let text = text_of(&site, PDF);
    assert!(text.contains("Sudoku · Easy") && text.contains("Solutions") && !text.contains("Scan"), "{text}");
    assert!(links_in(&site, PDF).is_empty());

    site.edit("site.toml", "'Easy'", "'初級'");
    site.run("build");
    assert!(pdfs(&site).is_empty() && site.page("sudoku/printable/").texts(".pdfs a").is_empty());
    assert!(site.messages("check").contains("sudoku-easy.pdf: not made, since the built-in fonts lack “初”"));
}

#[test]
fn an_owners_file_or_page_wins_and_an_omitted_page_has_no_pdfs() {
    let site = built("", SMALL_SUDOKU);
    site.write("static/sudoku/printable/Sudoku-Easy.pdf", "mine");
    site.run("build");
    assert_eq!(Vec::from_iter(pdfs(&site).into_values()), [b"mine"]);
    assert!(site.page("sudoku/printable/").attributes(".pdfs a", "href")[0].ends_with("/Sudoku-Easy.pdf"));
    site.remove("static/sudoku/printable/Sudoku-Easy.pdf");

    site.write("content/sudoku/printable.md", "Ours");
    site.run("build");
    assert!(pdfs(&site).is_empty());
    site.remove("content/sudoku/printable.md");

    site.set("omit_pages = ['sudoku/printable.md']");
    site.run("build");
    assert!(!site.has("dist/sudoku/printable"));
}

#[test]
fn a_level_whose_puzzles_are_too_rare_prints_its_practice_puzzles_or_nothing() {
    let games = "[sudoku]\ndailies = 1\nlevels = [{ id = 'easy', grade = 1, size = 4 }]\n\
                 [calcudoku]\ndailies = 1\npractice = 2\nlevels = [{ id = 'easy', grade = 1, size = 3 }]";
    let site = built("base_url = 'https://example.org/'", games);
    site.write("site.toml", site.read("site.toml").replace("grade = 1,", "grade = 1, min_effort = 99,"));
    site.run("build");
    assert_eq!(pdfs(&site).len(), 1);
    let links = links_in(&site, "dist/calcudoku/printable/calcudoku-easy.pdf");
    let bank = site.files("bank/calcudoku");
    let practice = bank.iter().find(|(path, _)| path.contains("practice")).unwrap().1;
    let is_for_practice =
        |link: &String| String::from_utf8_lossy(practice).contains(link.split("puzzle=").last().unwrap());
    assert!(links.len() == 2 && links.iter().all(is_for_practice), "{links:?}");
    assert!(
        site.messages("check").contains("sudoku-easy.pdf: not made, since the level's puzzles are too rare")
    );
}

#[test]
fn the_offline_copy_has_what_pages_load_and_no_downloads() {
    let site = built("", SMALL_SUDOKU);
    let [kept, left] = [["a.png", "a.woff2", "a.mp3", "a.csv"], ["a.pdf", "b.PDF", "assets/a.zip", "a.docx"]];
    kept.iter().chain(&left).for_each(|path| site.write(&format!("static/{path}"), "x"));
    site.run("build");
    let release = site.release();
    assert!(kept.iter().all(|path| release["others"][path].is_string()));
    assert!(release["pages"]["sudoku/printable/index.html"].is_string());
    assert!([".pdf", ".PDF", ".zip", ".docx"].iter().all(|ending| !release.to_string().contains(ending)));
    assert!(site.has(PDF) && site.has("dist/a.pdf"));
}
