//! The owner's templates, static files and wording, over the built-in ones.

use crate::support::{Page, Site};

#[test]
fn a_template_replaces_the_built_in_one_and_sees_the_documented_variables() {
    let site = Site::new();
    let values = "{{ site.title }}|{{ site.language }}|{{ site.games[1].name }}|{{ page.title }}|{{ page.description }}|\
                  {{ page.url }}|{{ page.has_heading }}|{{ page.extra.day }}|{{ root }}|{{ assets }}|{{ game.id }}|\
                  {{ game.levels[0].name }}|{{ navigation[0].url }}|{{ strings.games.sudoku }}";
    let main = format!("<output>{values}</output>{{{{ page.content | safe }}}}");
    site.write(
        "templates/post.html",
        format!("{{% extends 'base.html' %}}{{% block main %}}{main}{{% endblock %}}"),
    );
    site.write("templates/page.html", "<p>Mine</p>");
    let front = "title = 'T'\ndescription = 'D'\ntemplate = 'post.html'\n[extra]\nday = 2027-01-02";
    site.write("content/sudoku/post.md", format!("+++\n{front}\n+++\n*Body*"));
    site.write("content/plain.md", "");
    site.set("navigation = [{ title = 'Plain', url = 'plain.md' }]");
    site.run("build");
    let assets = site.assets();
    let shown = format!(
        "Test site|en|Calcudoku|T|D|sudoku/post/|false|2027-01-02|../../|../../{assets}|sudoku|Gentle|../../plain/|Sudoku"
    );
    assert_eq!(site.page("sudoku/post/").texts("output, em"), [shown.as_str(), "Body"]);
    assert_eq!(site.page("plain/").texts("p"), ["Mine"]);
}

#[test]
fn a_mistake_in_a_template_is_told_with_its_line() {
    let site = Site::new();
    for (template, error) in [
        ("\n{% if %}", "2: "),
        ("\n\n{{ page.titel }}", "3: Field `titel` is not defined"),
        ("\n{{ page.title | uper }}", "2: Unknown filter `uper`"),
        ("\n{% include 'gone.html' %}", "2: Unknown template `gone.html`"),
        ("{% extends 'base.html' %}\n{% block mian %}{% endblock %}", "2: Block `mian` is not defined"),
        ("{% include 'page.html' %}", "1: Circular include"),
        ("{% extends 'gone.html' %}", "1: Template 'page.html' is inheriting from 'gone.html'"),
    ] {
        site.write("templates/page.html", template);
        site.refuses("build", &format!("templates/page.html:{error}"));
    }
}

#[test]
fn static_files_replace_or_join_the_built_in_ones_and_rename_the_assets_folder() {
    let site = Site::new();
    site.run("build");
    let before = site.assets();
    let script = "function greet() {\n  return 'a global';\n}\n";
    site.write("static/assets/css/custom.css", ":root {\n  --accent: teal;\n}\n");
    site.write("static/assets/js/mine.js", script);
    site.write("static/icon.svg", "<svg/>");
    site.write("static/.well-known/security.txt", "Contact: me");
    site.write("static/.env", "private");
    site.run("build");
    assert!(site.assets() != before && !site.has(&format!("dist/{before}")));
    assert_eq!(site.asset("css/custom.css"), ":root{--accent:teal}");
    assert_eq!(site.asset("js/mine.js"), script);
    assert_eq!(site.read("dist/icon.svg"), "<svg/>");
    assert!(site.has("dist/.well-known/security.txt") && !site.has("dist/.env"));
}

/// The names of those that a built file links to, in order.
fn sheets_of(site: &Site, file: &str) -> Vec<String> {
    let links = Page(site.read(&format!("dist/{file}"))).attributes("link[rel=stylesheet]", "href");
    links.iter().map(|address| address.rsplit('/').next().unwrap().replace(".css", "")).collect()
}

#[test]
fn a_game_page_gets_the_styles_for_prose_only_if_its_text_needs_them() {
    let site = Site::new();
    site.run("build");
    assert_eq!(sheets_of(&site, "sudoku/index.html"), ["site", "board", "game", "custom"]);
    for prose in ["> Quoted", "    code", "![Icon](/icon.svg)", "A[^1]\n\n[^1]: Note", "|a|\n|-|\n|b|"] {
        site.write("content/sudoku/index.md", format!("Play.\n\n{prose}\n"));
        site.run("build");
        assert_eq!(
            sheets_of(&site, "sudoku/index.html"),
            ["site", "pages", "board", "game", "custom"],
            "{prose}"
        );
        assert_eq!(sheets_of(&site, "sudoku/embed.html"), ["site", "board", "game", "embed", "custom"]);
    }
}

#[test]
fn every_other_page_gets_them_even_if_the_owners_base_does_not_name_them() {
    let site = Site::new();
    site.write("content/post.md", "+++\ntemplate = 'post.html'\n+++");
    for head in ["", "{% block head %}<meta name=author content=Me>{% endblock %}"] {
        site.write("templates/post.html", format!("{{% extends 'base.html' %}}{head}"));
        site.run("build");
        for file in ["post/index.html", "stored/index.html"] {
            assert_eq!(sheets_of(&site, file), ["site", "pages", "custom"], "{file} with {head:?}");
        }
    }

    site.write("templates/base.html", "{% block head %}{% endblock %}{% block main %}{% endblock %}");
    site.run("build");
    let folders = ["", "stored/", "your-puzzle/", "sudoku/techniques/x-wing/"];
    for file in folders.map(|folder| format!("{folder}index.html")).into_iter().chain(["offline.html".into()])
    {
        assert_eq!(sheets_of(&site, &file)[0], "pages", "{file}");
    }
}

#[test]
fn styles_use_nothing_that_safari_16_lacks() {
    let site = Site::new();
    let custom = ":root { --accent: light-dark(red, var(--ink)) }\n\
                  @media (min-width: 40rem) { p { & b { user-select: none } } }\n\
                  @media print { :root { color-scheme: light !important } }";
    site.write("static/assets/css/custom.css", custom);
    site.run("build");
    for (path, bytes) in site.files("dist").into_iter().filter(|(path, _)| path.ends_with(".css")) {
        let style = String::from_utf8(bytes).unwrap();
        let mut queries = style.split("@media").skip(1).map(|rest| rest.split('{').next().unwrap());
        assert!(!style.contains("light-dark(") && !queries.any(|query| query.contains(['<', '>'])), "{path}");
    }
    assert_eq!(
        site.asset("css/custom.css"),
        ":root{--accent:var(--lightningcss-light,red)var(--lightningcss-dark,var(--ink))}\
         @media (min-width:40rem){p b{-webkit-user-select:none;user-select:none}}\
         @media print{:root{--lightningcss-light:initial!important;--lightningcss-dark: !important;\
         color-scheme:light!important}}"
    );
}

#[test]
fn light_dark_follows_the_system_where_no_style_names_a_scheme() {
    let site = Site::new();
    site.write("static/assets/css/site.css", "p { color: light-dark(red, tan) }");
    site.run("build");
    let dark = "@media (prefers-color-scheme:dark){:where(:root){--lightningcss-light: ;";
    assert!(site.asset("css/site.css").contains(dark));
}

#[test]
fn a_mistake_in_a_replaced_style_is_told_with_its_line() {
    let site = Site::new();
    site.write("static/assets/css/custom.css", "a { color: red }\nb { color red; }");
    site.refuses("build", "static/assets/css/custom.css:2: ");
}

#[test]
fn wording_is_replaced_line_by_line() {
    let site = Site::new();
    site.write("content/strings.toml", "[games]\nsudoku = 'Number Place'\n[terms]\nrow = 'ligne {number}'");
    site.write(
        "content/sudoku/techniques/x-wing.md",
        "+++\ntitle = 'Croix'\nsentence = 'Voyez {cells}.'\n+++",
    );
    site.run("build");
    assert_eq!(site.page("").texts("header nav a"), ["Number Place", "Calcudoku", "Lessons", "Solver"]);
    let terms = &site.page_data()["words"]["terms"];
    assert_eq!([&terms["row"], &terms["column"]], ["ligne {number}", "column {number}"]);
    let lesson = site.page("sudoku/techniques/x-wing/");
    assert_eq!(lesson.texts("h1"), ["Croix"]);
    assert!(lesson.texts("figcaption")[0].starts_with("Voyez r"));
    assert!(site.asset("data/words/en.js").contains("Voyez {cells}."));
}

#[test]
fn a_mistake_in_the_wording_is_told_with_its_line() {
    let site = Site::new();
    for (strings, error) in [
        ("\n[term]", "2: unknown section `term`; did you mean `terms`?"),
        ("[terms]\n\nrow = '{numbre}'", "3: there is no value for `{numbre}` here; did you mean `number`?"),
    ] {
        site.write("content/strings.toml", strings);
        assert_eq!(site.error("build"), format!("content/strings.toml:{error}"));
    }
    site.remove("content/strings.toml");
    site.write("content/sudoku/techniques/x-wing.md", "+++\ntitle = 'A sentence'\nsentence = '{cels}'\n+++");
    site.refuses("build", "content/sudoku/techniques/x-wing.md:3: there is no value for `{cels}`");
}
