//! A site's logo, colour and link preview, and the files that it offers to other sites.

use crate::support::Site;

#[test]
fn the_logo_the_colour_and_the_preview_image_reach_the_pages() {
    let site = Site::new();
    site.write("static/Our logo.svg", "<svg/>");
    site.write("static/assets/card.JPG", "a picture");
    site.set(
        "base_url = 'https://example.org/p'\nlogo = 'static/Our logo.svg'\ntheme_colour = '#FC0'\n\
         preview_image = '/assets/card.JPG'",
    );
    site.run("build");
    site.run("check");
    let page = site.page("sudoku/");
    assert_eq!(page.attributes(".site-title img[alt='Test site']", "src"), ["../Our%20logo.svg"]);
    assert_eq!(page.attributes("meta[name=theme-color]", "content"), ["#ffcc00"]);
    let card = format!("https://example.org/p/{}card.JPG", site.assets());
    assert_eq!(page.attributes("meta[property='og:image']", "content"), [card]);
    assert!(site.read("dist/manifest.webmanifest").contains(r##""theme_color":"#ffcc00""##));
    // Yellow can be read on the dark theme, but on paper it has to be a brown.
    let styles = site.asset("css/site.css");
    assert!(
        styles.contains("--accent:var(--lightningcss-light,#7a6100)var(--lightningcss-dark,#fc0)"),
        "{styles}"
    );
    let blue = "--accent:var(--lightningcss-light,#17549c)var(--lightningcss-dark,#9cc6fb)";
    assert_eq!(styles.matches(blue).count(), 2, "the board keeps the usual accent");
}

#[test]
fn what_is_for_other_sites_stays_out_of_the_offline_copy() {
    let site = Site::new();
    site.set("base_url = 'https://example.org'");
    site.run("build");
    assert_eq!(
        site.page("").attributes("meta[property='og:image']", "content"),
        ["https://example.org/link-preview.png"]
    );
    for path in ["link-preview.png", "embed.js", "sudoku/embed.html"] {
        assert!(
            site.has(&format!("dist/{path}")) && !site.release().to_string().contains(&format!("\"{path}\""))
        );
    }
    assert!(site.read("dist/embed.js").is_ascii() && !site.read("dist/sitemap.xml").contains("embed"));
}

#[test]
fn a_site_that_already_has_an_embed_script_or_page_keeps_it() {
    let site = Site::new();
    site.write("static/embed.js", "var mine;");
    site.write("content/sudoku/embed.html", "Mine");
    site.run("build");
    assert_eq!([site.read("dist/embed.js"), site.read("dist/sudoku/embed.html")], ["var mine;", "Mine"]);
}

#[test]
fn mistakes_in_these_settings_are_told_with_their_lines() {
    let site = Site::new();
    let settings = site.read("site.toml");
    for (line, error) in [
        ("logo = 'logo.png'", "the site has no file `logo.png`"),
        ("logo = 'https://example.org/logo.png'", "the site has no file `https://example.org/logo.png`"),
        ("logo = 'sudoku/'", "the site has no file `sudoku/`"),
        ("preview_image = 'icon.svg'", "link previews cannot show this file"),
        ("theme_colour = 'red; }'", "`red; }` is not a colour"),
        ("theme_color = '#fc0'", "unknown key `theme_color`; did you mean `theme_colour`?"),
        ("turn_off = ['hints']", ""),
    ] {
        site.write("site.toml", format!("\n{line}\n{settings}"));
        site.refuses("build", &format!("site.toml:2: {error}"));
    }
}
