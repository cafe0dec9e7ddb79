//! `check` mentions the owner's wording and files that nothing uses, and still succeeds.

use crate::support::Site;

fn remarks(site: &Site) -> Vec<String> {
    let messages = site.messages("check");
    messages.lines().filter(|line| line.contains("nothing uses")).map(Into::into).collect()
}

fn unused_files(site: &Site) -> Vec<String> {
    let file = |remark: &String| remark.replace(": nothing uses this file; you can delete it", "");
    remarks(site).iter().map(file).collect()
}

#[test]
fn a_key_is_mentioned_until_a_template_uses_it() {
    let site = Site::new();
    site.write("content/strings.toml", "[terms]\ncolunm = 'x'\n[own]\nmotto = 'Onward'");
    let slip = "content/strings.toml:2: nothing uses the key `colunm`; did you mean `column`?";
    let spare = "content/strings.toml:4: nothing uses the key `motto`; you can delete the line";
    assert_eq!(remarks(&site), [spare, slip]);

    site.write("templates/page.html", "<p>{{ strings.own.motto }}</p>{{ page.content | safe }}");
    assert_eq!(remarks(&site), [slip]);
    site.run("build");
    assert_eq!(site.page("stored/").texts("p")[0], "Onward");
}

#[test]
fn a_template_is_used_through_pages_includes_and_components() {
    let site = Site::new();
    site.write("templates/post.html", "{% include 'parts/byline.html' %}");
    site.write("templates/parts/byline.html", "{{ <badge /> }}");
    site.write("templates/parts/small.html", "{% component badge() %}New{% endcomponent badge %}");
    site.write("templates/line.html", "");
    let all = ["line", "parts/byline", "parts/small", "post"].map(|name| format!("templates/{name}.html"));
    assert_eq!(unused_files(&site), all);
    site.write("content/post.md", "+++\ntemplate = 'post.html'\n+++");
    assert_eq!(unused_files(&site), ["templates/line.html"]);
}

#[test]
fn a_script_or_style_is_used_if_a_page_leads_to_it() {
    let site = Site::new();
    site.write("static/assets/js/play/page.js", "import './pad.js';");
    site.write("static/assets/js/play/pad.js", "import './page.js';");
    site.write("static/assets/css/fonts.css", "");
    site.write("static/for-other-sites.js", "");
    let all =
        ["css/fonts.css", "js/play/pad.js", "js/play/page.js"].map(|path| format!("static/assets/{path}"));
    assert_eq!(unused_files(&site), all);

    site.write("static/assets/css/custom.css", "@import 'fonts.css';");
    site.write("content/a.md", "<script type=module src=/assets/js/play/pad.js></script>");
    assert_eq!(unused_files(&site), [""; 0]);
}
