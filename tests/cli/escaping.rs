//! Titles, settings and file names stay text, wherever they are written.

use serde_json::{Value, json};

use crate::support::{Page, Site};

const HOSTILE: &str = r#"</title></script><img class=x src=x> "q" 'a' &amp; \ {{ 7*7 }} ]]> `${1}`"#;
const HOSTILE_NAME: &str = r#"a"b'c<img class=x>&lt;`${1}`"#;

#[test]
fn hostile_text_is_never_markup() {
    let site = Site::new();
    // A JSON string is a TOML string too.
    let quoted = json!(HOSTILE);
    site.edit("site.toml", "\"Test site\"", &quoted.to_string());
    site.edit("site.toml", "name = \"Gentle\"", &format!("name = {quoted}, about = {quoted}"));
    site.set(&format!(
        "description = {quoted}\ncontact = {quoted}\nnavigation = [{{ title = {quoted}, url = {quoted} }}]"
    ));
    site.set(r#"base_url = 'https://example.org/a&b"<c>/'"#);
    site.write("content/strings.toml", format!("[games]\nsudoku = {}", json!(HOSTILE.replace('{', "("))));
    site.write(
        "content/a.md",
        format!("+++\ntitle = {quoted}\nmenu = 1\n+++\n{{{{ site.title }}}}\n\n{{{{ site.contact }}}}"),
    );
    site.write(&format!("content/{HOSTILE_NAME}.md"), "+++\nmenu = 2\n+++\n{{ sudoku.levels }}");
    site.run("build");

    for (path, bytes) in site.files("dist").into_iter().filter(|(path, _)| path.ends_with(".html")) {
        assert!(Page(String::from_utf8(bytes).unwrap()).texts("img, c").is_empty(), "{path}");
    }
    let page = site.page("a/");
    assert_eq!(page.texts("title"), [format!("{HOSTILE} · {HOSTILE}")]);
    assert_eq!(page.texts("h1, article p"), [HOSTILE; 3]);
    assert_eq!(page.attributes("meta[name=description], meta[property='og:title']", "content"), [HOSTILE; 2]);
    assert_eq!(
        site.page(&format!("{HOSTILE_NAME}/")).texts("h1, tbody th"),
        [HOSTILE_NAME, HOSTILE, "Moderate"]
    );

    let manifest: Value = serde_json::from_str(&site.read("dist/manifest.webmanifest")).unwrap();
    assert_eq!(manifest["name"], HOSTILE);
    assert_eq!(site.page_data()["games"][0]["levels"][0]["name"], HOSTILE);
    assert_eq!(site.page("sudoku/").excerpt()["games"][0]["levels"][0]["name"], HOSTILE);
    assert!(site.release()["pages"][format!("{HOSTILE_NAME}/index.html")].is_string());
    let name = "a%22b%27c%3Cimg%20class%3Dx%3E%26lt%3B%60%24%7B1%7D%60";
    let address = format!("<loc>https://example.org/a&amp;b%22%3Cc%3E/{name}/</loc>");
    assert!(site.read("dist/sitemap.xml").contains(&address));
}
