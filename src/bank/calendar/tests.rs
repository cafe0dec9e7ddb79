//! Random runs of commands on a bank on disk, as the days pass.

use std::collections::BTreeMap;
use std::fs;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::bank::{Bank, Proofs, Today};
use crate::engine::tests::seeded;
use crate::engine::{Game, Puzzle};
use crate::settings::Settings;

const SITE: &str = r#"
[calcudoku]
enabled = false
[sudoku]
dailies = 5
levels = [{ id = "small", grade = 1, size = 4 }]
"#;
const CLOCKS: [&str; 3] = ["local", "Pacific/Kiritimati", "America/Los_Angeles"];
const START: &str = "2027-03-01T00:00Z";
/// From a week before the start, to past any day that a command names.
const DAYS_WATCHED: usize = 180;

#[derive(Clone, Debug)]
enum Command {
    Import {
        from_days_ahead: Option<i32>,
    },
    Generate {
        more: usize,
    },
    /// A daily of the bank, counting round and round, or else a new puzzle.
    Pin {
        known: Option<usize>,
        days_ahead: i32,
    },
    Freeze {
        days_ahead: i32,
    },
    Print {
        days_ahead: i32,
    },
}

fn commands() -> impl Strategy<Value = Command> {
    prop_oneof![
        2 => prop::option::of(-1..45).prop_map(|from_days_ahead| Command::Import { from_days_ahead }),
        1 => (0..4_usize).prop_map(|more| Command::Generate { more }),
        3 => (prop::option::of(0..50_usize), -1..45)
            .prop_map(|(known, days_ahead)| Command::Pin { known, days_ahead }),
        1 => (-3..35).prop_map(|days_ahead| Command::Freeze { days_ahead }),
        3 => (-1..45).prop_map(|days_ahead| Command::Print { days_ahead }),
    ]
}

struct Desk {
    root: TempDir,
    settings: Settings,
    now: Timestamp,
    /// Far from those that the bank uses.
    seed: u64,
}

impl Desk {
    fn new(clock: &str) -> Self {
        let root = TempDir::new().unwrap();
        fs::write(root.path().join("site.toml"), format!("{SITE}clock = '{clock}'")).unwrap();
        // With a random seed, a "fresh" 4×4 is now and then one that the bank has.
        fs::create_dir(root.path().join("bank")).unwrap();
        fs::write(root.path().join("bank/ledger.toml"), "format = 1\nfirst_seed = 1").unwrap();
        let settings = Settings::load(root.path()).unwrap();
        let mut desk = Self { root, settings, now: START.parse().unwrap(), seed: 900_000 };
        desk.generate(0);
        desk
    }

    fn today(&self) -> Today {
        Today::at(self.now)
    }

    fn edit(&self) -> Bank {
        Bank::edit(self.root.path(), &self.settings).unwrap()
    }

    fn generate(&mut self, more: usize) {
        self.settings.games[0].levels[0].dailies += more;
        let mut bank = self.edit();
        bank.top_up(&|| ()).unwrap();
        bank.save_growth(None, self.today()).unwrap();
    }

    fn fresh_puzzle(&mut self) -> Puzzle {
        loop {
            self.seed += 1;
            let made = self.settings.games[0].levels[0].generator.try_seed(self.seed);
            if let Some(made) = made.filter(|made| made.grade == Some(1)) {
                return made.puzzle;
            }
        }
    }

    /// Each day's puzzle, from a bank that must pass its proofs, and whose tables must agree.
    fn days(&self) -> BTreeMap<Date, String> {
        let bank = Bank::load(self.root.path(), &self.settings).unwrap();
        bank.prove(&mut Proofs::default()).unwrap();
        let shelf = &bank.games[0].shelves[0];
        let rotation = bank.rotation(shelf).unwrap();
        let tables = rotation.tables();
        let first = Today::at(START.parse().unwrap()).date() - 7.days();
        let puzzle_on = |day: Date| {
            let table = tables.iter().rfind(|table| table.from <= day).unwrap();
            let number = table.order[(day - table.from).get_days() as usize % table.order.len()];
            assert_eq!(number, rotation.number_on(day));
            (day, shelf.dailies.entries[number - 1].text.clone())
        };
        first.series(1.day()).take(DAYS_WATCHED).map(puzzle_on).collect()
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_run_of_commands_moves_a_published_frozen_printed_or_pinned_day(
        clock in prop::sample::select(&CLOCKS[..]),
        steps in prop::collection::vec((prop_oneof![0..12_i64, 0..120_i64], commands()), 5..20),
    ) {
        let mut desk = Desk::new(clock);
        let mut pins = BTreeMap::new();
        let mut frozen = Date::MIN;
        let mut before = desk.days();
        let (mut brought_by_pins, mut printed) = (Vec::new(), Vec::new());
        for (hours, command) in steps {
            desk.now += hours.hours();
            let today = desk.today();
            let unpublished = today.first_open_day(&desk.settings.games[0].clock).unwrap();
            let is_open = |day: Date, frozen: Date| day >= unpublished && day > frozen;
            let moves_from = match command {
                Command::Import { from_days_ahead: Some(days) } => today.date() + days.days(),
                Command::Import { .. } | Command::Generate { .. } => today.date() + 30.days(),
                _ => Date::MAX,
            };
            match command {
                Command::Import { from_days_ahead } => {
                    let (puzzle, mut bank) = (desk.fresh_puzzle(), desk.edit());
                    bank.import(&[("mine".into(), puzzle)]);
                    let from = from_days_ahead.and(Some(moves_from));
                    let is_allowed = from.is_none_or(|from| is_open(from, frozen));
                    prop_assert_eq!(bank.save_growth(from, today).is_ok(), is_allowed);
                }
                Command::Print { days_ahead } => {
                    let (day, mut bank) = (today.date() + days_ahead.days(), desk.edit());
                    let puzzle = Game::named("sudoku").unwrap().parse(&before[&day]).unwrap();
                    bank.keep_printed("small", &puzzle, day, today).unwrap();
                    bank.save().unwrap();
                    printed.push(day);
                }
                Command::Generate { more } => desk.generate(more),
                Command::Pin { known, days_ahead } => {
                    let (day, mut bank) = (today.date() + days_ahead.days(), desk.edit());
                    let dailies = &bank.games[0].shelves[0].dailies.entries;
                    let old = known.map(|index| dailies[index % dailies.len()].puzzle.clone());
                    let puzzle = old.unwrap_or_else(|| desk.fresh_puzzle());
                    let text = puzzle.text();
                    let is_allowed = is_open(day, frozen) || pins.get(&day) == Some(&text);
                    prop_assert_eq!(bank.pin(&("mine".into(), puzzle), day, None, today).is_ok(), is_allowed);
                    if is_allowed {
                        bank.save().unwrap();
                        brought_by_pins.extend(known.is_none().then(|| text.clone()));
                        before.insert(day, text.clone());
                        pins.insert(day, text);
                    }
                }
                Command::Freeze { days_ahead } => {
                    let (day, mut bank) = (today.date() + days_ahead.days(), desk.edit());
                    if bank.freeze(day, today).is_ok() {
                        bank.save().unwrap();
                        frozen = frozen.max(day);
                    }
                    prop_assert_eq!(bank.ledger.frozen_through.unwrap_or(Date::MIN), frozen);
                    prop_assert!(days_ahead < 0 || frozen >= day);
                }
            }
            let after = desk.days();
            for (day, puzzle) in &after {
                let is_kept = pins.contains_key(day) || printed.contains(day);
                let may_move = *day >= moves_from && is_open(*day, frozen) && !is_kept;
                prop_assert!(may_move || *puzzle == before[day], "{day} moved");
                prop_assert!(pins.contains_key(day) || !brought_by_pins.contains(puzzle), "{day} spoils a pin");
            }
            before = after;
        }
    }
}
