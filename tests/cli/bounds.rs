//! Small files that would take a vast stack, or memory, or time.

use crate::support::Site;

const STYLE: &str = "static/assets/css/custom.css";
const TOO_MUCH: &str = ": this nests too deeply, or is past the limit on work";

#[track_caller]
fn refuses(path: &str, text: String, error: &str) {
    let site = Site::new();
    site.write(path, text);
    site.refuses("build", &format!("{path}{error}"));
}

#[test]
fn a_style_that_takes_exponential_time_is_refused() {
    refuses(STYLE, format!("a{{width:{}var(--x){}}}", "calc(1px + ".repeat(40), ")".repeat(40)), TOO_MUCH);
}

#[test]
fn nesting_that_no_count_of_brackets_would_show_is_refused() {
    refuses(STYLE, "a{/*}*/".repeat(50_000), TOO_MUCH);
    let branches = "{% elif a %}".repeat(50_000);
    refuses("templates/page.html", format!("{{% if a %}}{branches}{{% endif %}}"), TOO_MUCH);
}

#[test]
fn brackets_in_a_string_are_not_nesting() {
    let (site, brackets) = (Site::new(), "(".repeat(300));
    site.write(STYLE, format!("a {{ content: '{brackets}' }}"));
    site.run("build");
    assert_eq!(site.asset("css/custom.css"), format!("a{{content:\"{brackets}\"}}"));
}

#[test]
fn deep_toml_and_yaml_are_refused() {
    let table = format!("{{{}a=", "a.".repeat(78)).repeat(78) + "1" + &"}".repeat(78);
    let too_deep = "tables and lists nest deeper than the limit of 256";
    refuses("content/a.md", format!("+++\nextra = {table}\n+++"), &format!(":2: {too_deep}"));
    refuses("site.toml", format!("title = {table}"), &format!(":1: {too_deep}"));
    refuses(
        "content/a.md",
        format!("---\ntags:\n{}a\n---", "- ".repeat(50_000)),
        ":3: this nests too deeply",
    );
    let doublings = (0..40).map(|each| format!("a{0}: &a{0} [*a{each}, *a{each}]\n", each + 1));
    refuses("content/a.md", format!("---\na0: &a0 x\n{}---", doublings.collect::<String>()), ":");
}

#[test]
fn html_of_any_depth_is_published_whole() {
    let site = Site::new();
    let units = [
        ("<div><!-- > </div> -->", "<div>"),
        ("<div title='</div>'>", "<div title"),
        ("<div/>", "<div/>"),
        ("<li><dd><td>", "<dd>"),
        ("<bgsound>", "<bgsound>"),
        (">", "<blockquote>"),
    ];
    for (index, (unit, _)) in units.iter().enumerate() {
        site.write(&format!("content/{index}.md"), unit.repeat(10_000));
    }
    site.write("content/raw.md", format!("<noscript>{}</noscript>", "<div>".repeat(10_000)));
    site.run("build");
    for (index, (_, tag)) in units.iter().enumerate() {
        assert_eq!(site.page(&format!("{index}/")).0.matches(tag).count(), 10_000, "{tag}");
    }
}

#[test]
fn a_page_cannot_grow_without_limit() {
    let too_large = ": this makes a page larger than the limit of 16 MB";
    refuses("content/a.md", "{{ sudoku.rungs }}\n\n".repeat(30_000), too_large);
    let repeated = format!("{{% for a in range(end=5000) %}}{}{{% endfor %}}", "x".repeat(5000));
    let template = format!("{{% extends 'base.html' %}}{{% block main %}}{repeated}{{% endblock %}}");
    refuses("templates/page.html", template, too_large);
}

#[test]
fn check_lists_the_first_of_very_many_broken_links() {
    let site = Site::new();
    site.write("content/a.md", (1..=20_000).map(|line| format!("[a](gone-{line}.md)\n")).collect::<String>());
    let error = site.error("check");
    let last = ["content/a.md:200: the link `gone-200.md` leads to no page or file", "and 19800 more"];
    assert_eq!(error.lines().skip(199).take(3).collect::<Vec<_>>(), last);
}
