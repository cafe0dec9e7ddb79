//! The pictures that `site.toml` names.

use anyhow::{Result, ensure};

use super::links::Linker;
use crate::settings::Settings;
use crate::site::urls::is_external;

pub const USUAL_PREVIEW: &str = "link-preview.png";
/// Those who show link previews take no other kind.
const PREVIEW_ENDINGS: [&str; 5] = [".png", ".jpg", ".jpeg", ".webp", ".gif"];

#[derive(Default)]
pub struct Pictures {
    /// From the site's root.
    pub logo: Option<String>,
    /// A whole address, which takes the site's own to be known.
    pub preview: Option<String>,
}

impl Pictures {
    pub fn find(settings: &Settings, linker: &Linker) -> Result<Self> {
        let find = |key: &str, typed: &str| {
            let cause =
                format!("the site has no file `{typed}`; put the picture in static/, and give its name here");
            linker.file_named(typed).ok_or_else(|| settings.text.error_near(key, cause))
        };
        let logo = (!settings.logo.is_empty()).then(|| find("logo", &settings.logo)).transpose()?;
        let typed = if settings.preview_image.is_empty() { USUAL_PREVIEW } else { &settings.preview_image };
        if is_external(typed) {
            return Ok(Self { logo, preview: Some(typed.into()) });
        }
        let path = find("preview_image", typed)?;
        ensure!(
            PREVIEW_ENDINGS.iter().any(|ending| path.to_lowercase().ends_with(ending)),
            settings
                .text
                .error_near("preview_image", "link previews cannot show this file; use a PNG or a JPEG")
        );
        Ok(Self { logo, preview: settings.base_url.as_ref().map(|base| format!("{}{path}", base.as_str())) })
    }
}
