//! The techniques. Each reads only a puzzle's geometry, cages and constraints, so any game may put it in its ladder.

mod cage_intersections;
mod cage_singles;
mod clash;
pub mod fish;
mod intersections;
mod leftovers;
mod locked_sets;
pub mod narrow;
pub mod overhangs;
mod regions;
mod rule_clash;
mod rule_digits;
mod singles;
pub mod standard;
pub mod subsets;
mod totals;
mod wings;
