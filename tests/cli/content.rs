//! From Markdown files to pages.

use crate::support::Site;

#[test]
fn each_markdown_file_is_a_page_at_a_clean_url() {
    let site = Site::new();
    site.write("content/about.md", "+++\ntitle = 'From the front'\nmenu = 1\n+++\nText");
    site.write("content/news/index.md", "# From a heading");
    site.write("content/news/2027/launch.MD", "No title");
    site.write("content/v1.2.markdown", "");
    site.write("content/secret.md", "+++\ndraft = true\n+++\nNot yet");
    site.run("build");
    let titles =
        ["about/", "news/", "news/2027/launch/", "v1.2/"].map(|url| site.page(url).texts("h1").join("|"));
    assert_eq!(titles, ["From the front", "From a heading", "launch", "v1.2"]);
    assert!(site.page("news/").attributes("footer a", "href").contains(&"../about/".into()));
    assert!(!site.has("dist/secret") && !site.read("dist/sw.js").contains("secret"));
}

#[test]
fn front_matter_survives_the_ways_that_editors_save() {
    let site = Site::new();
    let text = "+++\ntitle = 'Café'\n+++\nCrème\n";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 5] = [
        windows.clone().into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.replace('\n', "\r").into(),
        format!("\n{}", text.replace('\n', "  \n")).into(),
    ];
    forms.iter().enumerate().for_each(|(index, bytes)| site.write(&format!("content/{index}.md"), bytes));
    site.write("site.toml", format!("\u{feff}{}", site.read("site.toml").replace('\n', "\r\n")));
    site.run("build");
    for index in 0..forms.len() {
        assert_eq!(site.page(&format!("{index}/")).texts("article h1, article p"), ["Café", "Crème"]);
    }
}

#[test]
fn a_mistake_in_a_page_is_told_with_its_line() {
    let site = Site::new();
    let cases: [(&[u8], &str); 8] = [
        (b"+++\n\ntitel = 'x'\n+++", "3: unknown key `titel`; did you mean `title`?"),
        (b"+++\ntitle = 'x'\n", "1: the front matter is not closed"),
        (b"## A {#a}\n\n## B {#a}", "3: two headings have the anchor `#a`"),
        (
            b"+++\ntitle = 'A template'\ntemplate = 'pgae.html'\n+++",
            "3: there is no template `pgae.html`; did you mean `page.html`?",
        ),
        (b"One\n\ncaf\xe9", "3: this is not UTF-8 text; save the file as UTF-8"),
        (
            b"+++\n+++\n\n{{ sudoku.rung }}",
            "4: there is no value `sudoku.rung`; did you mean `sudoku.rungs`?",
        ),
        (b"One\ntwo {{ site.titel }}", "2: there is no value `site.titel`; did you mean `site.title`?"),
        (b"See {{ sudoku.rungs }}", "1: a table or figure needs a paragraph of its own"),
    ];
    for (page, error) in cases {
        site.write("content/a.md", page);
        site.refuses("build", &format!("content/a.md:{error}"));
    }
}

#[test]
fn a_page_that_the_site_needs_is_never_published_as_a_draft() {
    let site = Site::new();
    site.write("content/index.md", "+++\ndraft = true\n+++\nNot yet");
    site.refuses("build", "content/index.md:2: the site needs this page");
}

#[test]
fn braces_are_text_unless_they_name_a_value_outside_code() {
    let site = Site::new();
    let page = "{{ site.title }} has {{sudoku.puzzles}}; {{ other }} {% if %} {# {{\n\n`{{ site.title }}`\n\n\
                ```\n{{ site.nothing }} {% raw\n```\n\n    {{ site.title }}\n";
    site.write("content/a.md", page);
    site.run("build");
    assert_eq!(site.page("a/").texts("article p")[0], "Test site has 8; {{ other }} {% if %} {# {{");
    let code = ["{{ site.title }}", "{{ site.nothing }} {% raw\n", "{{ site.title }}\n"];
    assert_eq!(site.page("a/").texts("code"), code);
}

#[test]
fn tables_footnotes_and_anchors() {
    let site = Site::new();
    let page = "## Why?\n\nSo[^Why].\n\n## Why?\n\n## Gro\u{308}ße & `code`\n\n| a | b |\n|---|--:|\n| 1 | 2 |\n\n[^why]: Because.";
    site.write("content/a.md", page);
    site.run("check");
    site.run("build");
    let page = site.page("a/");
    assert_eq!(page.attributes("article [id]", "id"), ["why", "why-1", "gro\u{308}ße--code", "note:why"]);
    assert_eq!(page.attributes(".footnote-reference a", "href"), ["#note:why"]);
    assert_eq!(page.texts("td.align-right"), ["2"]);
    assert!(page.attributes("*", "style").is_empty(), "a strict policy forbids them");
}

#[test]
fn minifying_keeps_spaces_input_types_and_inline_scripts() {
    let site = Site::new();
    let script = "\n  if (1 < 2) go();\n";
    let spaced =
        ["div", "nav", "footer", "blockquote"].map(|tag| format!("<{tag} class=t><b>a</b> <i>b</i></{tag}>"));
    site.write(
        "content/a.md",
        format!("{}\n\n<input type=\"text\">\n\n<script>{script}</script>", spaced.concat()),
    );
    site.run("build");
    let page = site.page("a/");
    assert_eq!(page.texts(".t"), ["a b"; 4]);
    assert_eq!(page.attributes("input", "type"), ["text"]);
    assert_eq!(page.texts("article script"), [script]);
}

#[test]
fn minifying_keeps_all_white_space_that_a_style_may_show() {
    let rows = "\n1 . 3\n. 5   6\t<b>a</b>  <b>b</b>\n<p> c </p> ";
    let rule = ".rows { white-space: pre-wrap }";
    for (in_page, file, text) in [
        (format!("<style>{rule}</style>"), "static/a.txt", ""),
        ("<link rel=stylesheet href=/a.css>".into(), "static/a.css", rule),
        (String::new(), "static/assets/css/custom.css", rule),
        (String::new(), "static/assets/css/custom.css", "@import 'https://example.org/a.css';"),
        (String::new(), "static/assets/js/mine.js", "document.documentElement.style.whiteSpace = 'pre';"),
    ] {
        let site = Site::new();
        site.write("content/a.md", format!("{in_page}\n\n<div class=\"rows\">{rows}</div>"));
        site.write(file, text);
        site.run("build");
        assert!(site.page("a/").0.contains(&format!("<div class=rows>{rows}</div>")), "{in_page}{text}");
    }
}

#[test]
fn a_heading_may_choose_its_anchor_and_other_braces_in_it_are_text() {
    let site = Site::new();
    let headings = [
        ("Team", "Team", "team-1"),
        ("Who we are {#team}", "Who we are", "team"),
        ("*Jekyll* {: #old_id .wide}", "Jekyll", "old_id"),
        ("{{ site.title }} {#site}", "Test site", "site"),
        ("The pair {1, 2}", "The pair {1, 2}", "the-pair-1-2"),
        ("{{ site.title }}", "Test site", "test-site"),
        ("Escaped \\{#a}", "Escaped {#a}", "escaped-a"),
        ("`{#b}`", "{#b}", "b"),
        ("วิธีเล่น", "วิธีเล่น", "วิธีเล่น"),
        ("हिन्दी में", "हिन्दी में", "हिन्दी-में"),
        ("Love❤\u{fe0f}", "Love❤\u{fe0f}", "love"),
    ];
    site.write("content/a.md", headings.map(|(typed, ..)| format!("## {typed}\n")).concat());
    site.run("build");
    let page = site.page("a/");
    assert_eq!(page.texts("article h2"), headings.map(|(_, shown, _)| shown));
    assert_eq!(page.attributes("article h2", "id"), headings.map(|(.., id)| id));
    assert_eq!(page.texts("h2.wide"), ["Jekyll"]);
}

#[test]
fn minifying_changes_no_attribute() {
    let site = Site::new();
    let html = r#"<iframe sandbox="" src="https://example.org/"></iframe><div hidden="until-found">a</div>
                  <a download="" href="">b</a><ol type="A"></ol><input type="checkbox" value="">"#;
    site.write("content/a.md", html);
    site.run("build");
    let page = site.page("a/");
    assert!(page.0.contains("<meta charset=utf-8>"), "it is minified");
    for (element, name, value) in [
        ("iframe", "sandbox", ""),
        ("article div", "hidden", "until-found"),
        ("article a", "href", ""),
        ("ol", "type", "A"),
        ("input", "value", ""),
    ] {
        assert_eq!(page.attributes(element, name), [value], "{name}");
    }
}

#[test]
fn html_that_the_minifier_would_misread_is_published_as_written() {
    let site = Site::new();
    let pieces = [
        format!("<table>{}</table>", "<tr><td>a<td>b\n".repeat(300)),
        "<table><tr><td>a</table>".into(),
        r#"<div><math><mi>a</mi><mspace width="1em"/><mi>b</mi></math></div>"#.into(),
        "<div><span>a</div>".into(),
        "<div>I <3 puzzles</div>".into(),
        "<div><my_tag>a</my_tag></div>".into(),
        "<div id=first id=second></div>".into(),
        "<p><div>a</div></p>".into(),
    ];
    for (index, html) in pieces.iter().enumerate() {
        site.write(&format!("content/{index}.md"), format!("{html}\n\n<!-- private -->"));
    }
    site.run("build");
    for (index, html) in pieces.iter().enumerate() {
        let page = site.page(&format!("{index}/")).0;
        assert!(page.contains(html) && !page.contains("private"), "{html}");
    }
}

#[test]
fn comments_for_hosts_stay_and_others_go() {
    let site = Site::new();
    let kept = r#"<!--email_off-->me@example.org<!--/email_off--> or <!--#include virtual="a" -->"#;
    site.write("content/a.md", format!("Write to {kept} <!--private note--> <!-- private --> now."));
    site.run("build");
    assert!(site.page("a/").0.contains(&format!("<p>Write to {kept} now.</p>")));
}

#[test]
fn every_built_in_page_is_regular_enough_to_be_minified() {
    let site = Site::new();
    site.run("build");
    for (path, bytes) in site.files("dist").into_iter().filter(|(path, _)| path.ends_with(".html")) {
        assert!(String::from_utf8(bytes).unwrap().contains("<meta charset=utf-8>"), "{path}");
    }
}

#[test]
fn what_editors_leave_behind_is_ignored_but_a_broken_link_of_the_owners_is_not() {
    let site = Site::new();
    for litter in ["page.md~", "#page.md#", ".page.md.swp", ".DS_Store", "Thumbs.db", ".obsidian/page.md"] {
        site.write(&format!("content/{litter}"), b"\xff+++");
    }
    site.link("content/.#page.md", "owner@laptop.1234");
    site.run("build");
    assert!(site.files("dist").values().all(|bytes| bytes != b"\xff+++"));
    site.link("content/moved.md", "elsewhere.md");
    site.refuses("build", "content/moved.md: this link leads nowhere");
    site.remove("content/moved.md");
    site.link("content/round", ".");
    site.refuses("build", "content/round: a link leads round in a circle");
}

#[test]
fn two_files_at_one_url_are_both_named() {
    for (first, second) in [
        ("content/a.md", "content/a/index.md"),
        ("content/a.md", "content/A.markdown"),
        ("content/a.md", "static/a/index.html"),
        ("content/a.md", "static/a"),
        ("content/a.png", "static/a.png"),
    ] {
        let site = Site::new();
        site.write(first, "one");
        site.write(second, "two");
        let error = site.error("build");
        assert!([first, second, "would both be at"].iter().all(|part| error.contains(part)), "{error}");
    }
}
