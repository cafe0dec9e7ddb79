//! Smaller styles, which show just what they did.

use anyhow::{Context, Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use crate::files::Text;

const OLDEST_BROWSERS: &str = include_str!("../../../.browserslistrc");

/// `light-dark()` becomes two variables, which each `color-scheme` rule then sets. On a page with no
/// such rule they follow the system, as its `<meta>` says.
const SYSTEM_SCHEME: &str = ":where(:root){--lightningcss-light:initial;--lightningcss-dark: }\
    @media (prefers-color-scheme:dark){:where(:root){--lightningcss-light: ;--lightningcss-dark:initial}}";

/// The major versions of Chrome, Firefox, iOS and Safari.
fn oldest_versions() -> Result<[u32; 4]> {
    let major = |name| {
        let version = OLDEST_BROWSERS.lines().find_map(|line| line.strip_prefix(name))?;
        version.trim().split('.').next()?.parse().ok()
    };
    let version = |name| major(name).with_context(|| format!("no oldest version of {name}"));
    Ok([version("chrome")?, version("firefox")?, version("ios_saf")?, version("safari")?])
}

/// Also rewrites what the oldest browsers lack, such as `light-dark()` and nested rules.
pub fn minify(text: &Text) -> Result<Vec<u8>> {
    let mut sheet = StyleSheet::parse(&text.content, ParserOptions::default()).map_err(|error| {
        anyhow!("{}:{}: {}", text.name, error.loc.map_or(1, |place| place.line + 1), error.kind)
    })?;
    let [chrome, firefox, ios_saf, safari] = oldest_versions()?.map(|major| Some(major << 16));
    let targets = Targets::from(Browsers { safari, ios_saf, chrome, firefox, ..Browsers::default() });
    let minified = sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() });
    minified.map_err(|error| anyhow!("{}: {error}", text.name))?;
    let printed = sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() });
    let mut code = printed.map_err(|error| anyhow!("{}: {error}", text.name))?.code;
    if code.contains("var(--lightningcss-light") && !code.contains("--lightningcss-light:") {
        code += SYSTEM_SCHEME;
    }
    Ok(code.into_bytes())
}
