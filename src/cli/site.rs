//! `init`, `build` and `check`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;

use super::bank::{Start, parse_date, top_up, warn_of_dropped_levels};
use crate::bank::Bank;
use crate::console::tell;
use crate::engine::Game;
use crate::files::{shown, write_atomically};
use crate::language::{BUILT_IN, Language, built_in_content, built_in_settings};
use crate::lock::Lock;
use crate::settings::{BaseUrl, Settings};
use crate::site::{self, Cache, Destination, Options};

/// Of the lines about what was left out. A draft with many pictures would otherwise fill each build's log.
const MOST_NOTICES_OF_A_BUILD: usize = 5;

#[derive(clap::Args)]
pub struct Init {
    /// The new site's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The site's language: en, de, fr or es, or any other that you will translate it into
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: Language,
}

impl Init {
    pub fn run(&self, root: &Path) -> Result<()> {
        let folder = root.join(&self.folder);
        let name = shown(&folder);
        ensure!(
            folder.is_dir() || !folder.exists(),
            "{name}: this is a file, not a folder; choose a new name"
        );
        let _lock = Lock::take(&folder)?;
        for entry in fs::read_dir(&folder).with_context(|| name.clone())? {
            let is_hidden = entry?.file_name().as_encoded_bytes().starts_with(b".");
            ensure!(is_hidden, "{name}: the folder is not empty; choose a new one");
        }
        let mut files = vec![
            ("site.toml".to_owned(), self.settings()?.into_bytes()),
            (".gitignore".into(), b"/dist\n".into()),
        ];
        // An owner makes the front pages their own. All else stays built in, and so improves with each release.
        for (path, source) in built_in_content(&self.language) {
            if path == "index.md" || Game::ALL.iter().any(|game| path == format!("{}/index.md", game.id())) {
                files.push((format!("content/{path}"), source.bytes()?));
            }
        }
        for (path, bytes) in files {
            if !folder.join(&path).exists() {
                write_atomically(&folder.join(path), &bytes)?;
            }
        }

        let mut bank = Bank::edit(&folder, &Settings::load(&folder)?)?;
        top_up(&mut bank, Start::default())?;
        tell(format!(
            "Made a site in {name}. Go there, run `gridpress serve`, and edit site.toml and content/.\n\
             The other pages are built in; `gridpress eject` copies any that you want to change."
        ));
        if self.language.built_in().is_none() {
            tell(format!(
                "`{}` is not built in, as {} are, so the site starts in English. \
                 `gridpress check` lists what is left to translate.",
                self.language,
                BUILT_IN.join(", ")
            ));
        }
        Ok(())
    }

    fn settings(&self) -> Result<String> {
        let line = |tag: &str| format!("\nlanguage = \"{tag}\"\n");
        let built_in = line(self.language.built_in().unwrap_or(BUILT_IN[0]));
        Ok(built_in_settings(&self.language)?
            .text()?
            .content
            .replace(&built_in, &line(self.language.as_str())))
    }
}

/// The flag of every command that builds.
#[derive(clap::Args)]
pub struct PostsThrough {
    /// Have the posts that are dated up to this day, and no later ones [default: up to now]
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    posts_through: Option<Date>,
}

impl PostsThrough {
    pub fn options(&self) -> Options {
        Options { posts_through: self.posts_through, ..Options::default() }
    }
}

#[derive(clap::Args)]
pub struct Build {
    /// Where to write the site [default: dist, in the site's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The site's public address, in place of the one in site.toml
    #[arg(long, value_name = "URL")]
    base_url: Option<BaseUrl>,
    /// Add feed.xml, with the dailies of the 30 days up to this date
    #[arg(long, value_name = "DATE", value_parser = parse_date)]
    feed_through: Option<Date>,
    #[command(flatten)]
    posts: PostsThrough,
}

impl Build {
    pub fn run(self, root: &Path) -> Result<()> {
        let folder = self.out.unwrap_or_else(|| root.join("dist"));
        let options =
            Options { base_url: self.base_url, feed_through: self.feed_through, ..self.posts.options() };
        let output = site::build(root, &options, &mut Cache::default())?;
        warn_of_dropped_levels(root, &Settings::load(root)?)?;
        Destination::claim(&folder, root)?.write(&output)?;
        tell_left_out(&output.left_out);
        tell(format!(
            "Proved the bank twice, and wrote {} files to {}.",
            output.files().count(),
            shown(&folder)
        ));
        Ok(())
    }
}

pub fn tell_left_out(notices: &[String]) {
    notices.iter().take(MOST_NOTICES_OF_A_BUILD).for_each(tell);
    if let more @ 1.. = notices.len().saturating_sub(MOST_NOTICES_OF_A_BUILD) {
        tell(format!("and {more} more, which `gridpress check` lists"));
    }
}

pub fn check(root: &Path, posts: &PostsThrough) -> Result<()> {
    let options = Options { is_checking: true, ..posts.options() };
    let output = site::build(root, &options, &mut Cache::default())?;
    warn_of_dropped_levels(root, &Settings::load(root)?)?;
    output.left_out.into_iter().chain(output.remarks).for_each(tell);
    tell("The settings, bank, pages and links are all sound.");
    Ok(())
}
