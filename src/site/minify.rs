//! Smaller HTML, scripts and styles, which show and do just what they did.

use anyhow::{Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_compat::EngineTargets;
use oxc_minifier::{CompressOptions, MangleOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

use super::nesting;
use super::tags::tags;
use crate::files::Text;

/// The oldest major versions that a site works in, all of September 2022. Safari's is also that of iOS.
const SAFARI: u32 = 16;
const CHROME: u32 = 105;
const FIREFOX: u32 = 105;

/// `light-dark()` becomes two variables, which each `color-scheme` rule then sets. On a page with no
/// such rule they follow the system, as its `<meta>` says.
const SYSTEM_SCHEME: &str = ":where(:root){--lightningcss-light:initial;--lightningcss-dark: }\
    @media (prefers-color-scheme:dark){:where(:root){--lightningcss-light: ;--lightningcss-dark:initial}}";

/// A noncharacter. minify-html leaves alone the space that stands next to it.
const GUARD: &str = "\u{fdd0}";

pub fn html(page: &str, name: &str) -> Result<Vec<u8>> {
    nesting::check_html(page, name)?;
    let config = minify_html::Cfg {
        keep_closing_tags: true,
        keep_html_and_head_opening_tags: true,
        keep_input_type_text_attr: true,
        ..minify_html::Cfg::default()
    };
    let minified = minify_html::minify(guarded(page).as_bytes(), &config);
    Ok(String::from_utf8(minified)?.replace(GUARD, "").into_bytes())
}

/// minify-html drops the space between inline elements in a `div`, `nav` and the like, and trims
/// inline scripts, which changes their hashes. A guard goes beside each such space.
fn guarded(page: &str) -> String {
    let (mut guarded, mut copied) = (String::with_capacity(page.len() + page.len() / 8), 0);
    let mut follows_block = true;
    for tag in tags(page) {
        let text = &page[copied..tag.span.start];
        let (is_blank, is_block) = (text.trim_ascii().is_empty(), tag.is_block());
        if text.starts_with(|first: char| first.is_ascii_whitespace())
            && !follows_block
            && !(is_blank && is_block)
        {
            guarded += GUARD;
        }
        guarded += text;
        if text.ends_with(|last: char| last.is_ascii_whitespace())
            && !is_block
            && !(is_blank && follows_block)
        {
            guarded += GUARD;
        }
        guarded += &page[tag.span.clone()];
        (copied, follows_block) = (tag.span.end, is_block);
    }
    guarded + &page[copied..]
}

/// Treats the script as a module: its top-level names are its own.
pub fn script(text: &Text) -> Result<Vec<u8>> {
    nesting::check_brackets(text)?;
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, &text.content, SourceType::mjs()).parse();
    if let Some(error) = parsed.errors.first() {
        return Err(
            text.error_at(error.labels.iter().flatten().next().map_or(0, |label| label.offset()), error)
        );
    }
    let mangle = MangleOptions { top_level: true, ..MangleOptions::default() };
    let browsers = format!("safari{SAFARI},ios{SAFARI},chrome{CHROME},firefox{FIREFOX}");
    let target = EngineTargets::from_target(&browsers).map_err(|error| anyhow!(error))?;
    let compress = CompressOptions { target, ..CompressOptions::safest() };
    let options = MinifierOptions { mangle: Some(mangle), compress: Some(compress) };
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let codegen = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(minified.scoping);
    Ok(codegen.build(&parsed.program).code.into_bytes())
}

/// Also rewrites what the oldest browsers lack, such as `light-dark()` and nested rules.
pub fn style(text: &Text) -> Result<Vec<u8>> {
    nesting::check_brackets(text)?;
    let mut sheet = StyleSheet::parse(&text.content, ParserOptions::default()).map_err(|error| {
        anyhow!("{}:{}: {}", text.name, error.loc.map_or(1, |place| place.line + 1), error.kind)
    })?;
    let [safari, chrome, firefox] = [SAFARI, CHROME, FIREFOX].map(|major| Some(major << 16));
    let targets = Targets::from(Browsers { safari, ios_saf: safari, chrome, firefox, ..Browsers::default() });
    let minified = sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() });
    minified.map_err(|error| anyhow!("{}: {error}", text.name))?;
    let printed = sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() });
    let mut code = printed.map_err(|error| anyhow!("{}: {error}", text.name))?.code;
    if code.contains("var(--lightningcss-light") && !code.contains("--lightningcss-light:") {
        code += SYSTEM_SCHEME;
    }
    Ok(code.into_bytes())
}

#[cfg(test)]
mod tests {
    fn minified(page: &str) -> String {
        String::from_utf8(super::html(page, "page").unwrap()).unwrap()
    }

    #[test]
    fn space_between_inline_elements_stays() {
        for parent in ["div", "nav", "footer", "blockquote", "section"] {
            let page = format!("<{parent}>\n <b>a</b>\n <i>b</i>\n</{parent}>");
            assert_eq!(minified(&page), format!("<{parent}><b>a</b> <i>b</i></{parent}>"));
        }
        assert_eq!(minified("<p><label>Name </label><b>x</b></p>"), "<p><label>Name </label><b>x</b></p>");
    }

    #[test]
    fn text_inputs_keep_their_type() {
        assert_eq!(minified(r#"<input type="text">"#), "<input type=text>");
    }

    #[test]
    fn inline_scripts_and_preformatted_text_keep_every_byte() {
        for page in
            ["<script>\n  if (a <b && c> d) go();\n</script>", "<pre><code><b>a</b>  <b>b</b>\n</code></pre>"]
        {
            assert_eq!(minified(page), page);
        }
    }
}
