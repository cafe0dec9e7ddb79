//! The owner's templates, static files and wording, over the built-in ones.

use crate::support::Site;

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

fn sheets_of_game_page(site: &Site) -> Vec<String> {
    site.run("build");
    let links = site.page("sudoku/").attributes("link[rel=stylesheet]", "href");
    links.iter().map(|address| address.rsplit('/').next().unwrap().into()).collect()
}

#[test]
fn a_game_pages_built_in_sheets_are_joined_in_their_order() {
    let site = Site::new();
    site.set("theme_colour = '#8a2b0e'");
    assert_eq!(sheets_of_game_page(&site), ["game-page.css", "custom.css"]);
    let apart = ["site", "board", "game"].map(|name| site.asset(&format!("css/{name}.css")));
    assert_eq!(site.asset("css/game-page.css"), apart.concat());
}

#[test]
fn they_stay_apart_if_one_is_the_owners_or_the_owners_comes_between() {
    let site = Site::new();
    site.write("static/assets/css/board.css", "@import 'mine.css';");
    assert_eq!(sheets_of_game_page(&site), ["site.css", "board.css", "game.css", "custom.css"]);

    site.remove("static");
    site.run("eject base.html");
    site.edit(
        "templates/base.html",
        "{% block head %}",
        "<link rel=stylesheet href=mine.css>{% block head %}",
    );
    assert_eq!(sheets_of_game_page(&site), ["site.css", "mine.css", "board.css", "game.css", "custom.css"]);
}

#[test]
fn an_owners_sheet_elsewhere_is_not_taken_for_the_built_in_one_of_its_name() {
    let site = Site::new();
    site.run("eject base.html");
    site.edit("templates/base.html", "</head>", "<link rel=stylesheet href='{{ root }}css/game.css'></head>");
    assert_eq!(sheets_of_game_page(&site), ["game-page.css", "custom.css", "game.css"]);
}

#[test]
fn a_game_page_gets_the_styles_for_prose_that_it_usually_does_without() {
    let site = Site::new();
    for prose in ["> Quoted", "    code", "![Icon](/icon.svg)", "A[^1]\n\n[^1]: Note", "|a|\n|-|\n|b|"] {
        site.write("content/sudoku/index.md", format!("Play.\n\n{prose}\n"));
        assert_eq!(sheets_of_game_page(&site), ["pages.css", "game-page.css", "custom.css"], "{prose}");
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
fn scripts_use_no_syntax_that_safari_16_cannot_parse() {
    let site = Site::new();
    // Each has a shorter form that is a syntax error there.
    let script = "class A {}\nA.b = f();\nf(A, new RegExp('(?<=a)b'), new RegExp('[a]', 'v'));";
    site.write("static/assets/js/site.js", script);
    site.run("build");
    assert_eq!(site.asset("js/site.js").matches("RegExp(").count(), 2);
    for (path, bytes) in site.files("dist").into_iter().filter(|(path, _)| path.ends_with(".js")) {
        let script = String::from_utf8(bytes).unwrap();
        assert!(!["static{", "/(?<=", "/(?<!", "with{type"].iter().any(|new| script.contains(new)), "{path}");
    }
}

#[test]
fn a_mistake_in_a_replaced_style_or_script_is_told_with_its_line() {
    for (path, text) in
        [("css/custom.css", "a { color: red }\nb { color red; }"), ("js/site.js", "let a;\nlet = = 1;")]
    {
        let site = Site::new();
        site.write(&format!("static/assets/{path}"), text);
        site.refuses("build", &format!("static/assets/{path}:2: "));
    }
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
    assert_eq!(site.page("").texts("header nav a"), ["Number Place", "Calcudoku"]);
    let terms = &site.page_data()["words"]["terms"];
    assert_eq!([&terms["row"], &terms["column"]], ["ligne {number}", "column {number}"]);
    let lesson = site.page("sudoku/techniques/x-wing/");
    assert_eq!(lesson.texts("h1"), ["Croix"]);
    assert!(lesson.texts("figcaption")[0].starts_with("Voyez r"));
    assert!(site.asset("data/words/en/sudoku.js").contains("Voyez {cells}."));
}

#[test]
fn a_mistake_in_the_wording_is_told_with_its_line() {
    let site = Site::new();
    for (strings, error) in [
        ("\n[term]", "2: unknown section `term`; did you mean `terms`?"),
        ("[terms]\ncolunm = 'x'", "2: unknown key `colunm`; did you mean `column`?"),
        ("[terms]\n\nrow = '{numbre}'", "3: there is no value for `{numbre}` here; did you mean `number`?"),
    ] {
        site.write("content/strings.toml", strings);
        assert_eq!(site.error("build"), format!("content/strings.toml:{error}"));
    }
    site.remove("content/strings.toml");
    site.write("content/sudoku/techniques/x-wing.md", "+++\ntitle = 'A sentence'\nsentence = '{cels}'\n+++");
    site.refuses("build", "content/sudoku/techniques/x-wing.md:3: there is no value for `{cels}`");
}
