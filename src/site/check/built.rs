//! A built site, with what it was made from.

use std::collections::BTreeMap;

use crate::bank::Bank;
use crate::files::Source;
use crate::settings::Settings;
use crate::site::assets::Assets;
use crate::site::content::edition::Edition;
use crate::site::output::Output;
use crate::site::render::template_files::TemplateFiles;

pub struct Built<'a> {
    pub output: &'a Output,
    pub settings: &'a Settings,
    pub bank: &'a Bank,
    pub editions: &'a [Edition],
    pub assets: &'a Assets,
    pub templates: &'a TemplateFiles,
}

impl Built<'_> {
    /// The owner's published files that are not made from pages, by their paths in the output.
    pub fn own_files(&self) -> BTreeMap<String, &Source> {
        let in_content = self.editions.iter().flat_map(|edition| &edition.content.files);
        let in_content = in_content.map(|(path, file)| (path.clone(), &file.source));
        let in_static = self.assets.files.own.iter();
        let in_static = in_static.map(|(path, source)| (self.assets.published_path(path), source));
        in_content.chain(in_static).filter(|(path, _)| self.output.get(path).is_some()).collect()
    }
}
