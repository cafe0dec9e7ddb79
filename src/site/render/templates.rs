//! Tera, loaded with a site's templates, and its errors with their files and lines.

use std::collections::HashMap;

use anyhow::{Error, Result, anyhow};
use serde_json::Value;
use tera::{Context, ErrorKind, Kwargs, State, Tera, TeraResult};

use super::borrowed::attributes;
use super::capped::{Capped, too_large};
use super::template_files::TemplateFiles;
use crate::files::Faults;
use crate::site::content::edition::Edition;
use crate::site::probe::on_large_stack;
use crate::site::urls::route_of_folder;

pub struct Templates<'a> {
    tera: Tera,
    files: &'a TemplateFiles,
}

impl<'a> Templates<'a> {
    /// Every template sees the fields of `globals`.
    pub fn load(files: &'a TemplateFiles, globals: &Value, edition: &Edition) -> Result<Self> {
        let mut templates = Self { tera: Tera::new(), files };
        templates.tera.global_context().extend(Context::from_serialize(globals)?);
        add_lang_filter(&mut templates.tera, edition);
        // Tera refuses a template that calls an unknown function, and the pages' titles need the templates.
        templates.offer_pages(HashMap::new());
        let named = files.texts.iter().map(|(name, text)| (name, &text.content));
        match on_large_stack(|| templates.tera.add_raw_templates(named))? {
            Ok(()) => Ok(templates),
            Err(error) => on_large_stack(|| Err(templates.all_faults(&error).into()))?,
        }
    }

    /// Gives the function `pages(folder="blog")` its answers, by each folder's route.
    pub fn offer_pages(&mut self, by_folder: HashMap<String, tera::Value>) {
        self.tera.register_function(
            "pages",
            move |arguments: Kwargs, _: &State| -> TeraResult<tera::Value> {
                let route = route_of_folder(arguments.must_get::<&str>("folder")?);
                Ok(by_folder.get(&route).cloned().unwrap_or_else(|| Vec::<tera::Value>::new().into()))
            },
        );
    }

    /// Tera stops at the first template that it cannot parse, so each is then tried alone.
    fn all_faults(&self, first: &tera::Error) -> Faults {
        let mut faults = Faults::default();
        faults.add(self.located(first));
        for (name, text) in &self.files.texts {
            let error = Tera::new().add_raw_template(name, &text.content).err();
            if let Some(error) = error.filter(|error| matches!(error.kind(), ErrorKind::SyntaxError(_))) {
                faults.add(self.located(&error));
            }
        }
        faults
    }

    pub fn render(&self, name: &str, context: &Value) -> Result<String> {
        self.render_in(name, &Context::from_serialize(context)?)
    }

    pub fn render_in(&self, name: &str, context: &Context) -> Result<String> {
        let mut page = Capped::default();
        match self.tera.render_to(name, context, &mut page) {
            Ok(()) => Ok(String::from_utf8(page.0)?),
            Err(error) if matches!(error.kind(), ErrorKind::Io(_)) => {
                Err(too_large(&self.files.texts[name].name))
            }
            Err(error) => Err(self.located(&error)),
        }
    }

    fn located(&self, error: &tera::Error) -> Error {
        let (name, line, cause) = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                (report.filename(), report.span().start_line, report.message().to_owned())
            }
            ErrorKind::MissingParent { current, .. } => (current.as_str(), 1, error.to_string()),
            ErrorKind::CircularExtend { tpl, .. } | ErrorKind::CircularInclude { tpl, .. } => {
                (tpl.as_str(), 1, error.to_string())
            }
            ErrorKind::Msg(report) if faults_in(report).next().is_some() => {
                let mut faults = Faults::default();
                faults_in(report)
                    .for_each(|(name, line, cause)| faults.add(self.error_at(name, line, cause)));
                return faults.into();
            }
            _ => return anyhow!("templates: {error}"),
        };
        self.error_at(name, line, &cause)
    }

    fn error_at(&self, template: &str, line: usize, cause: &str) -> Error {
        anyhow!("{}:{line}: {cause}", self.files.texts.get(template).map_or(template, |text| &text.name))
    }
}

/// `<p{{ line | lang }}>` gives the paragraph the language and direction of a borrowed line. With
/// `within=other`, it is inside an element that has those of another line.
fn add_lang_filter(tera: &mut Tera, edition: &Edition) {
    let borrowed = edition.borrowed.clone();
    let own = edition.language.clone();
    tera.register_filter(
        "lang",
        move |line: &str, arguments: Kwargs, _: &State| -> TeraResult<tera::Value> {
            let around = arguments.get::<&str>("within")?.unwrap_or_default();
            let [inner, outer] = [line, around].map(|text| borrowed.language_of(text).unwrap_or(&own));
            Ok(tera::Value::safe_string(&if inner == outer { String::new() } else { attributes(inner) }))
        },
    );
}

/// Tera reports an unknown filter, block or include only as text: "error: CAUSE\n --> NAME:LINE:COLUMN".
fn faults_in(report: &str) -> impl Iterator<Item = (&str, usize, &str)> {
    report.lines().zip(report.lines().skip(1)).filter_map(|(first, second)| {
        let (place, _column) = second.trim_start().strip_prefix("--> ")?.rsplit_once(':')?;
        let (name, line) = place.rsplit_once(':')?;
        Some((name, line.parse().ok()?, first.strip_prefix("error: ")?))
    })
}
