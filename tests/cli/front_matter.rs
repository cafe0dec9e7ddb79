//! Front matter as people bring it from other generators.

use crate::support::Site;

#[test]
fn what_another_generator_would_hide_is_refused_with_its_line() {
    let site = Site::new();
    for (page, error) in [
        ("{\n  \"draft\": true,\n  \"title\": \"A\"\n}", "2: this line would be published"),
        ("{\"title\": \"A\", \"draft\": true}", "1: this line would be published"),
        ("++\ndraft = true\n++", "2: this line would be published"),
        ("# A\n+++\ndraft = true\n+++", "3: this line would be published"),
        ("---\ntitle: A\n---\n---\npublished: false\n---", "5: this line would be published"),
        ("---\ndraft: true\n", "1: the front matter is not closed; end it with a --- line"),
        ("---\ntitle: A\ndarft: true\n---", "3: unknown key `darft`; did you mean `draft`?"),
        ("---\ntitle: A\ndraft: maybe\n---", "3: expected true or false"),
        ("---\ndraft: true\ndraft: false\n---", "3: "),
        ("---\n\ntitle: A: B\n---", "3: a value with a colon in it needs \"quotes\""),
        ("---\ndraft:\u{a0}true\n---", "2: write `key: value` at the start of the line"),
        ("---\nmenu: main\n---", "2: expected a whole number"),
        ("---\ntitle: A\nDate: 01/02/2999\n---", "3: `01/02/2999` is not a date; write one as 2027-01-31"),
        ("---\ntitle: A\ndat: 2999-01-01\n---", "3: unknown key `dat`; did you mean `date`?"),
        ("---\nper_page: 0\n---", "2: expected a whole number for `per_page`"),
        ("+++\nexpiryDate = 2020-01-01\n+++", "2: pages do not expire"),
        ("---\nhidden: true\n---", "2: `hidden` does not hide a page here"),
    ] {
        site.write("content/a.md", page);
        site.refuses("build", &format!("content/a.md:{error}"));
    }
}

#[test]
fn a_key_is_suggested_only_if_it_is_close() {
    let site = Site::new();
    let (in_toml, in_yaml) =
        ("put keys of your own under `[extra]`", "put keys of your own under `extra:` (`[extra]` in TOML)");
    for (key, advice) in [
        ("descripton", Some("description")),
        ("desc", Some("description")),
        ("isDraft", Some("draft")),
        ("show_title_bar", None),
        ("script", None),
        ("product", None),
        ("meta", None),
    ] {
        site.write("content/a.md", format!("+++\n{key} = 1\n+++"));
        site.write("content/b.md", format!("---\n{key}: 1\n---"));
        let line = |name, otherwise: &str| {
            let advice = advice.map_or(otherwise.into(), |known| format!("did you mean `{known}`?"));
            format!("content/{name}.md:2: unknown key `{key}`; {advice}")
        };
        assert_eq!(site.error("build"), [line("a", in_toml), line("b", in_yaml)].join("\n"));
    }
}

#[test]
fn yaml_says_what_toml_does_and_describing_keys_reach_the_templates() {
    let site = Site::new();
    let values = "{{ page.title }}|{{ page.description }}|{{ page.extra.date }}|{{ page.extra.tags[1] }}|{{ page.extra.by }}";
    site.write("templates/post.html", format!("<p>{values}</p>"));
    site.write(
        "content/jekyll.md",
        "---\nlayout: post\nTitle: 1.10\ndescription:\ndate: 2020-01-02\ntags: [a, no]\ncategories:\n\
         permalink: /jekyll/\npublished: true\ntemplate: post.html\nextra:\n  by: me\n---\n",
    );
    site.write(
        "content/hugo.md",
        "+++\ntitle = '1.10'\ndate = 2020-01-02\ntags = ['a', 'no']\nslug = 'hugo'\ndraft = false\n\
         template = 'post.html'\n[extra]\nby = 'me'\n+++\n",
    );
    site.write("content/sudoku/techniques/x-wing.md", "---\ntitle: Croix\nsentence: Voyez {cells}.\n---\n");
    site.run("build");
    for url in ["jekyll/", "hugo/"] {
        assert_eq!(site.page(url).texts("p"), ["1.10||2020-01-02|no|me"]);
    }
    assert!(site.asset("data/words/en.js").contains("Voyez {cells}."));
}

#[test]
fn rules_and_examples_of_front_matter_are_still_markdown() {
    let site = Site::new();
    site.write(
        "content/a.md",
        "---\n\nNote: this is prose.\n\n---\n\n```\ndraft = true\n```\n\n    draft: true",
    );
    site.write("content/b.md", "---\nOne rule");
    site.write("content/d.md", "---\nx = 5\n\n```\ntitle = 'A'\n```\n\n---");
    site.write("content/c.md", "---\n---\nEmpty");
    site.run("build");
    let texts = |url| site.page(url).texts("article hr, article p, article code");
    assert_eq!(texts("a/"), ["", "Note: this is prose.", "", "draft = true\n", "draft: true"]);
    assert_eq!(texts("b/"), ["", "One rule"]);
    assert_eq!(texts("c/"), ["Empty"]);
    assert_eq!(texts("d/"), ["", "x = 5", "title = 'A'\n", ""]);
}
