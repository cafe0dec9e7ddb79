//! Drives the real binary, on small sites in temporary folders.

#![cfg(unix)]

mod addresses;
mod bank_calendar;
mod bank_growth;
mod bank_import;
mod bank_interrupted;
mod bank_levels;
mod bank_merged;
mod bank_spoilt;
mod bank_together;
mod bounds;
mod branding;
mod check;
mod combinations;
mod commands;
mod content;
mod drafts;
mod effort;
mod eject;
mod escaping;
mod faults;
mod feed;
mod front_matter;
mod killer;
mod languages;
mod lessons;
mod level_pages;
mod limits;
mod links;
mod method;
mod output;
mod photos;
mod posts;
mod print;
mod printables;
mod progress;
mod puzzle_blocks;
mod puzzle_files;
mod scripts;
mod search_engines;
mod serve;
mod settings;
#[cfg(target_os = "linux")]
mod shares;
mod streams;
mod structure;
mod support;
mod themes;
mod translations;
mod true_pages;
mod unused;
mod upgrades;
mod upper_ladder;
mod variant_levels;
mod variant_pages;
