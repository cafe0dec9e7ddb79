//! `eject`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};

use crate::bank::examples_file;
use crate::console::tell;
use crate::engine::Game;
use crate::files::{Source, embedded_under, nearest, on_disk, shown, url_of, write_atomically};
use crate::language::{Language, Layers};
use crate::settings::Settings;
use crate::site::{is_in_bundle, level_pages, pattern_path};

const WORKFLOW: &str = ".github/workflows/pages.yml";

#[derive(clap::Args)]
pub struct Eject {
    /// Files or folders, such as content/strings.toml or templates. The end of a path is enough
    #[arg(required_unless_present = "list", value_name = "PATH")]
    paths: Vec<String>,
    /// List the built-in files, or those under the paths, and copy nothing
    #[arg(long)]
    list: bool,
}

/// By their paths from a site's folder.
type Files = BTreeMap<String, Vec<u8>>;

impl Eject {
    pub fn run(&self, root: &Path, out: &mut dyn Write) -> Result<()> {
        // Broken settings publish nothing, and must not keep an owner from a template.
        let settings = Settings::load(root).ok();
        let layers = match &settings {
            Some(settings) => settings.layers(root)?,
            None => vec![Layers::built_in(&Language::english())],
        };
        let mut files = built_in_files(&layers)?;
        let folders: Vec<String> = layers.iter().map(|each| each.own_path("")).collect();
        if !self.paths.is_empty() {
            let mut of_levels = settings
                .as_ref()
                .map(|settings| level_files(settings, &layers))
                .transpose()?
                .unwrap_or_default();
            let paths = Vec::from_iter(files.keys().chain(of_levels.keys()).map(String::as_str));
            let named: Vec<_> =
                self.paths.iter().map(|path| resolve(path, &paths, &folders[1..])).collect::<Result<_>>()?;
            files.retain(|path, _| named.iter().any(|name| Path::new(path).starts_with(name)));
            // A folder brings the one file that all its levels' pages are made from.
            of_levels.retain(|path, _| named.contains(path));
            files.extend(of_levels);
        }
        if self.list {
            return Ok(files.keys().try_for_each(|path| writeln!(out, "{path}"))?);
        }

        Settings::find(root)?;
        for game in settings.iter().flat_map(unnamed_games) {
            for folder in folders.iter().map(|language| format!("{language}{}/", game.id())) {
                let count = files.len();
                files.retain(|path, _| !path.starts_with(&folder));
                if files.len() < count {
                    tell(format!("{folder}: not copied, since site.toml has no [{}]", game.id()));
                }
            }
        }
        let mut own_content = on_disk(root, "content")?;
        // A file such as `faq.fr.md` is the site's own `fr/faq.md`.
        for each in &layers {
            let own = each.stack.last().filter(|top| !top.is_built_in).into_iter().flat_map(|top| &top.files);
            own_content.extend(own.map(|(path, file)| (format!("{}{path}", each.folder), file.clone())));
        }
        for (path, bytes) in files {
            let target = root.join(&path);
            if target.symlink_metadata().is_ok() {
                tell(format!("{}: kept as it is; for a fresh copy, move it away first", shown(&target)));
            } else if let Some(page) = page_in_place_of(&path, &own_content) {
                tell(format!("{}: is already the site's own {path}, so that was not copied", page.name()));
            } else {
                write_atomically(&target, &bytes)?;
                writeln!(out, "{}", shown(&target))?;
            }
        }
        Ok(())
    }
}

/// Copies of these games' pages would be published as the site's own.
fn unnamed_games(settings: &Settings) -> impl Iterator<Item = Game> {
    Game::ALL.into_iter().filter(|game| settings.game(*game).is_none() && !settings.games_off.contains(game))
}

/// Each language has the built-in content that it would show.
fn built_in_files(languages: &[Layers]) -> Result<Files> {
    let mut files = BTreeMap::new();
    for layers in languages {
        let built_in = layers.stack.iter().filter(|layer| layer.is_built_in).flat_map(|layer| &layer.files);
        files.extend(built_in.map(|(path, file)| (layers.own_path(path), file.clone())));
    }
    for folder in ["templates", "static"] {
        let replaceable = embedded_under(folder).into_iter().filter(|(path, _)| !is_in_bundle(path));
        files.extend(replaceable.map(|(path, file)| (format!("{folder}/{path}"), file)));
    }
    for game in Game::ALL {
        let name = format!("bank/{}", examples_file(game));
        let examples = game.publishing().built_in_examples;
        files.insert(name.clone(), Source::Embedded { name, bytes: examples.as_bytes() });
    }
    files.insert(
        WORKFLOW.into(),
        Source::Embedded { name: WORKFLOW.into(), bytes: include_bytes!("pages.yml") },
    );
    files.into_iter().map(|(path, source)| Ok((path, source.bytes()?))).collect()
}

/// Each level's page in each language, as a file of its own that says what the page says now.
fn level_files(settings: &Settings, languages: &[Layers]) -> Result<Files> {
    let mut files = Files::new();
    for page in level_pages(settings) {
        for layers in languages {
            if let Some((_, pattern)) = layers.versions(&pattern_path(page.game)).last() {
                files.insert(layers.own_path(&page.path), page.written_out(&pattern.text()?.content).into());
            }
        }
    }
    Ok(files)
}

/// The one built-in file or folder whose path is what was typed, or else ends with it. One of
/// the `other_languages`' folders counts only if it was named.
fn resolve(typed: &str, files: &[&str], other_languages: &[String]) -> Result<String> {
    let parts: Vec<&str> = typed.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    let wanted = parts.join("/");
    let folders = files.iter().flat_map(|path| path.match_indices('/').map(|(end, _)| &path[..end]));
    let mut known: Vec<&str> = folders.chain(files.iter().copied()).collect();
    known.sort_unstable();
    known.dedup();
    if known.contains(&wanted.as_str()) {
        return Ok(wanted);
    }
    let ending = format!("/{wanted}");
    let is_meant = |path: &&str| {
        path.strip_suffix(&ending).is_some_and(|start| {
            !other_languages.iter().any(|folder| format!("{start}/").starts_with(folder))
        })
    };
    match known.iter().copied().filter(is_meant).collect::<Vec<_>>()[..] {
        [only] => Ok(only.into()),
        [] => {
            // The folders that it is in are part of it, and so would always seem the nearest.
            let advice =
                nearest(&wanted, known.into_iter().filter(|path| !Path::new(&wanted).starts_with(path)));
            let advice = if advice.ends_with('?') { advice } else { advice + "." };
            bail!("`{typed}` is not built in{advice} `gridpress eject --list` shows all that is.")
        }
        ref several => bail!("`{typed}` could be `{}`; write more of its path", several.join("` or `")),
    }
}

/// The owner's file, such as `faq/index.md`, that has the address of this built-in page.
fn page_in_place_of<'a>(path: &str, own_content: &'a BTreeMap<String, Source>) -> Option<&'a Source> {
    let path = path.strip_prefix("content/")?;
    let Some(url) = url_of(path) else { return own_content.get(path) };
    own_content.iter().find(|(own, _)| url_of(own).as_ref() == Some(&url)).map(|(_, source)| source)
}
