//! What `check` finds besides broken links: other generators' tags, styles' addresses, and puzzles.

use crate::support::{Site, fresh_puzzles, many_solutions, no_solution, today};

/// Each line of `bad` has one fault, and no line of `good` has any.
#[track_caller]
fn assert_faults(site: &Site, file: &str, good: &str, bad: &[(String, &str)]) {
    site.write(file, good);
    site.run("check");
    site.write(file, bad.iter().map(|(line, _)| format!("{line}\n\n")).collect::<String>());
    let error = site.error("check");
    assert_eq!(error.lines().count(), bad.len(), "{error}");
    for (index, (line, (_, cause))) in error.lines().zip(bad).enumerate() {
        assert!(
            line.starts_with(&format!("{file}:{}: ", 2 * index + 1)) && line.contains(cause),
            "{cause}: {line}"
        );
    }
}

#[test]
fn liquid_tags_and_shortcodes_are_reported_outside_code() {
    let good = "{{ site.title }} {{ word }} {{1, 2}, {3}} {{1.5}} {%5%} \\{% raw %} \\{{% a %}} `{% if a %}`\n\n\
                ```\n{{< figure >}}\n```\n\n    {{ page.title }}\n\n\
                <code>{% if a %}</code> <!-- {{ page.title }} -->\n\n<script>\n`{{ a.b }}`\n</script>";
    let bad = [
        "[Earlier]({% post_url 2020-01-01-a_b_c %})",
        "é {%- include note.html -%}",
        "{{ page.title }}",
        "{{ '/a' | relative_url }}",
        "{{< figure src=\"a.png\" >}}",
        "{{<youtube id>}}",
        "{{% note %}}",
        "{{ youtube(id=\"a\") }}",
        "<div>{% endif %}</div>",
        "<div>{{ site.title }}</div>",
    ];
    let site = Site::new();
    assert_faults(&site, "content/a.md", good, &bad.map(|tag| (tag.into(), "would be shown as text")));
    site.run("build");
    site.write("content/a.md", "");
    site.write("content/b.html", "---\ntitle: B\n---\n<p>{{ site.title }}</p>");
    site.refuses("check", "content/b.html:4: `{{ site.title }}` would be shown as text");
}

#[test]
fn a_styles_addresses_must_lead_somewhere() {
    let site = Site::new();
    site.write("static/assets/img/a dot.svg", "<svg/>");
    let good = "@import 'https://example.org/a.css'; p { background: url('../img/a dot.svg?v=1#a'), url(/icon.svg), \
                url(../../../icon.svg), url(data:,a), url(#a), url('') }";
    let bad = [
        ("@import 'gone.css';", "the address `gone.css` leads to no page or file"),
        ("p { background: url('/assets/img/a dot.svg') }", "; write `../img/a dot.svg`"),
        ("p { background: url(icon.svg) }", "; write `../../../icon.svg`"),
    ];
    assert_faults(
        &site,
        "static/assets/css/custom.css",
        good,
        &bad.map(|(line, cause)| (line.into(), cause)),
    );
    site.remove("static");

    let bad = ["<p style=\"background: url(&quot;a.png&quot;)\"></p>", "<style>@import url(b.css);</style>"];
    let good = "<p style='background: url(../icon.svg)'></p>";
    assert_faults(&site, "content/a.md", good, &bad.map(|line| (line.into(), "leads to no page or file")));

    site.set("base_url = 'https://example.org/play/'");
    site.write("content/a.md", "");
    let bad = [("p { background: url(/icon.svg) }".into(), "; write `icon.svg`")];
    assert_faults(&site, "content/a.css", "p { background: url(/play/icon.svg) }", &bad);
    site.write("content/a.css", b"/* caf\xe9 */ @import 'gone.css';");
    site.refuses("check", "content/a.css:1: the address `gone.css`");
}

#[test]
fn a_link_must_name_a_puzzle_that_opens() {
    let site = Site::new();
    site.set("base_url = 'https://example.org/play/'");
    let (sudoku, killer) =
        (&fresh_puzzles("sudoku --grade 1", 1)[0], &fresh_puzzles("killer --size 4 --grade 1", 1)[0]);
    let good = [
        "/sudoku/#level=moderate&number=4&again".into(),
        "/sudoku/?utm=a#level=gentle&date=2020-02-29".into(),
        "/calcudoku/#level=easy&mode=practice".into(),
        "/sudoku/embed.html?theme=dark#level=Gentle".into(),
        "/sudoku/embed.html#number=1".into(),
        "/sudoku/#:~:text=Play".into(),
        format!("/sudoku/#puzzle={}", sudoku.trim_end_matches('.')),
        format!("/calcudoku/#puzzle={sudoku}"),
    ];
    let bad = [
        ("/sudoku/#level=gentle&number=5".into(), "numbers go from 1 to 4"),
        ("/calcudoku/#level=easy&number=3".into(), "numbers go from 1 to 2"),
        ("/sudoku/#level=gentl".into(), "names a level that sudoku does not have; did you mean `gentle`?"),
        (
            "/sudoku/#practise=xwing".into(),
            "names a technique that sudoku does not have; did you mean `x-wing`?",
        ),
        ("/sudoku/#level=Gentle".into(), "did you mean `gentle`?"),
        ("https://example.org/play/sudoku/#level=easy".into(), "the choices are `gentle`, `moderate`"),
        ("/sudoku/#levl=gentle".into(), "did you mean `level`?"),
        ("/sudoku/?level=gentle".into(), "write `#` there"),
        ("/sudoku/#date=2020-01-01".into(), "needs a `level` too"),
        ("/sudoku/#level=gentle&date=2021-02-29".into(), "names no day"),
        ("/sudoku/embed.html#date=20200101".into(), "names no day"),
        ("/#level=gentle".into(), "a page with no game on it"),
        ("/sudoku/#puzzle=123".into(), "cannot be read: "),
        (format!("/sudoku/#puzzle={}", many_solutions()), "more than one solution"),
        (format!("/sudoku/#puzzle={}", no_solution()), "no solution"),
        (format!("/sudoku/#puzzle={killer}"), "does not have that game"),
    ];
    let link = |address: String| format!("[a]({address})");
    assert_faults(
        &site,
        "content/a.md",
        &good.map(link).join(" "),
        &bad.map(|(address, cause)| (link(address), cause)),
    );
}

#[test]
fn an_embed_must_name_a_puzzle_that_opens() {
    let site = Site::new();
    let embed = |attributes: &str| format!("<gridpress-puzzle {attributes}></gridpress-puzzle>");
    let own = format!("puzzle='{}'", fresh_puzzles("calcudoku --size 4 --grade 1", 1)[0]);
    let good = ["", "game=Calcudoku level=' EASY ' number=2", "date=2020-01-01", &own].map(embed).concat();
    let bad = [
        (
            "game=killer",
            "the embed `<gridpress-puzzle game=\"killer\">` names a game that the site does not have",
        ),
        ("level=easy", "names a level that sudoku does not have"),
        ("number=0", "numbers go from 1 to 4"),
        ("date=1/2/2020", "names no day"),
        ("puzzle=12345", "cannot be read"),
    ];
    let bad = bad.map(|(attributes, cause)| (embed(attributes), cause));
    for file in ["content/a.md", "static/a.html"] {
        assert_faults(&site, file, &good, &bad);
        site.write(file, format!("<script src=https://example.org/embed.js></script>{}", bad[0].0));
    }
    site.run("check");
}

#[test]
fn a_link_to_a_later_day_is_only_mentioned() {
    let (site, year) = (Site::new(), today().year() + 2);
    site.write("content/a.md", format!("[a](/sudoku/#level=gentle&date={year}-06-02)"));
    assert!(site.messages("check").contains(&format!("will not open its puzzle until {year}-06-01")));
}
