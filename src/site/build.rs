//! The steps of a build, in order.

use std::path::Path;

use anyhow::Result;
use jiff::civil::Date;

use super::assembly::Assembly;
use super::assets::Assets;
use super::assets::static_files::StaticFiles;
use super::check::{self, built::Built};
use super::content::edition::Edition;
use super::content::puzzle_proofs::prove_blocks;
use super::minify::memo::Memo;
use super::offline;
use super::output::Output;
use super::photos::{self, Photos};
use super::printables::{self, Printables};
use super::render::Shared;
use super::render::feed::check_dailies_can_be_fed;
use super::render::links::Linker;
use super::render::pictures::Pictures;
use super::render::template_files::TemplateFiles;
use super::render::view::GameSource;
use crate::bank::{Bank, Proofs};
use crate::files::Faults;
use crate::language::words::Findings;
use crate::lessons::Courses;
use crate::settings::{BaseUrl, Settings};

#[derive(Default)]
pub struct Options {
    pub base_url: Option<BaseUrl>,
    /// For `serve`: the worker asks the network first, so that edits show at once.
    pub is_preview: bool,
    /// For `check`: links are followed, and what nothing uses is looked for.
    pub is_checking: bool,
    /// The last day of the dailies in the feed, if it is to have them.
    pub feed_through: Option<Date>,
    /// The last day whose posts are published, in place of the present moment.
    pub posts_through: Option<Date>,
}

/// The slow work, which `serve` keeps from one build to the next.
#[derive(Default)]
pub struct Cache {
    proofs: Proofs,
    courses: Courses,
    memo: Memo,
    printed: printables::Stock,
    photos: photos::Stock,
}

/// Builds in memory, and writes nothing. It fails with every fault that it can find.
pub fn build(root: &Path, options: &Options, cache: &mut Cache) -> Result<Output> {
    cache.memo.start_build(options.is_preview);
    let mut settings = Settings::load(root)?;
    settings.base_url = options.base_url.clone().or(settings.base_url);
    settings.posts_through = options.posts_through;
    options.feed_through.map_or(Ok(()), |day| check_dailies_can_be_fed(day, &settings))?;
    Faults::gather(|faults| {
        let mut findings = Findings::default();
        let Some(inputs) = Inputs::read(root, &settings, cache, &mut findings, faults) else {
            return Ok(Output::default());
        };
        let mut assembly = inputs.render(options, cache, faults)?;
        // A page that failed has no stamp.
        if faults.is_empty() {
            let Assembly { output, stamps, .. } = &mut assembly;
            offline::add_worker(output, &inputs.assets, stamps, &inputs.editions, options.is_preview)?;
        }
        // After the worker, so that a new day's feed is not a new version for every player to download.
        assembly.add_feeds_and_redirects(faults);
        if options.is_checking {
            check::run(&inputs.built(&assembly.output), &assembly.links, faults, &mut findings)?;
        }
        assembly.output.remarks.extend(findings.remarks);
        Ok(assembly.output)
    })
}

/// All that the pages are made from.
struct Inputs<'a> {
    settings: &'a Settings,
    editions: Vec<Edition>,
    bank: Bank,
    assets: Assets,
    templates: TemplateFiles,
    printables: Printables,
}

impl<'a> Inputs<'a> {
    /// None if any of them cannot be had, with the reasons in `faults`.
    fn read(
        root: &Path,
        settings: &'a Settings,
        Cache { proofs, courses, memo, printed, .. }: &mut Cache,
        findings: &mut Findings,
        faults: &mut Faults,
    ) -> Option<Self> {
        let (editions, bank) =
            rayon::join(|| Edition::all(root, settings, findings, faults), || Bank::load(root, settings));
        let (bank, static_files) = rayon::join(
            || bank.and_then(|bank| bank.prove(proofs).map(|_| bank)),
            || StaticFiles::prepare(root, settings, memo, faults),
        );
        let templates = TemplateFiles::read(root);
        let (Some(editions), Some(bank), Some(static_files), Some(templates)) =
            (faults.keep(editions), faults.keep(bank), faults.keep(static_files), faults.keep(templates))
        else {
            return None;
        };

        rayon::join(|| courses.update(&bank), || prove_blocks(&editions, settings, proofs, faults));
        let assets = faults.keep(Assets::new(static_files, &bank, proofs, courses, settings, &editions))?;
        faults.keep(templates.refuse_missing_scripts(&assets))?;
        faults.keep(templates.refuse_missing_parts())?;
        let printables = Printables::make(settings, &bank, &editions, &assets, printed, memo);
        printables.remarks.iter().for_each(|remark| findings.remark(remark.clone()));
        Some(Self { settings, editions, bank, assets, templates, printables })
    }

    /// Everything but the service worker.
    fn render(&self, options: &Options, cache: &Cache, faults: &mut Faults) -> Result<Assembly<'_>> {
        let Self { settings, editions, bank, assets, templates, printables } = self;
        let games = Vec::from_iter(bank.games.iter().map(|game| GameSource {
            bank: game,
            statistics: bank.statistics(game, &cache.proofs),
            course: cache.courses.of(game.settings.game),
        }));
        let linker = Linker::new(editions, assets);
        let pictures = faults.keep(Pictures::find(settings, &linker)).unwrap_or_default();
        let Cache { proofs, memo, .. } = cache;
        let shared = Shared {
            settings,
            bank,
            proofs,
            editions,
            games,
            assets,
            templates,
            linker,
            pictures,
            photos: Photos::new(editions, assets, &cache.photos, options.is_checking),
            printables,
            feed_through: options.feed_through,
            memo,
        };
        Assembly::of(editions, &shared, faults)
    }

    fn built(&'a self, output: &'a Output) -> Built<'a> {
        let Self { settings, editions, bank, assets, templates, .. } = self;
        Built { output, settings, bank, editions, assets, templates }
    }
}
