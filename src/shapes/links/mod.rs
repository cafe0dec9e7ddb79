//! The links between a step's candidates, routed round what is written on the board. Lengths are in
//! thousandths of a cell.

mod obstacles;
mod route;

use alloc::vec::Vec;

use obstacles::Obstacles;
pub use obstacles::{Area, Lettering};
pub use route::Route;

use crate::engine::{Link, Position, Step};

/// The side of a cell.
pub const CELL: i32 = 1000;

/// How far to the side a route may run, and the distance between the lanes that are tried.
const FARTHEST_LANE: i32 = 720;
const LANE_WIDTH: usize = 40;
/// A lane that is this much further out costs as much as one more point on a grid line.
const DETOUR: i32 = 30;
/// How far along a route may go before it is in its lane. The longest makes one bow of it.
const SHOULDERS: [i32; 3] = [9 * CELL, 900, 400];
/// Notes that are closer have no room between them, so their link is an arch.
const SHORTEST_STRAIGHT: i32 = 480;
const LOWEST_ARCH: i32 = 320;

/// A link keeps its route through all the lines of a step's argument.
pub struct Router<'a> {
    obstacles: Obstacles<'a>,
    /// In the order of their keys.
    routes: Vec<([usize; 4], Route)>,
}

impl<'a> Router<'a> {
    /// The step's own links are drawn together, so each also keeps clear of those before it.
    pub fn new(step: &Step, position: &'a Position<'a>, lettering: Lettering) -> Self {
        let mut router = Self { obstacles: Obstacles::new(step, position, lettering), routes: Vec::new() };
        for link in &step.evidence.links {
            let route = router.route(link);
            router.obstacles.add(&route);
        }
        router
    }

    pub fn route(&mut self, link: &Link) -> Route {
        let key = [link.from.0.index(), link.from.1.index(), link.to.0.index(), link.to.1.index()];
        let index = self.routes.binary_search_by_key(&key, |known| known.0).unwrap_or_else(|index| {
            self.routes.insert(index, (key, self.clearest(link)));
            index
        });
        self.routes[index].1
    }

    /// It finds the best level lane, and then moves each end of that by itself.
    fn clearest(&self, link: &Link) -> Route {
        let from = self.obstacles.middle_of(link.from);
        let to = self.obstacles.middle_of(link.to);
        let is_arch = route::distance(from, to) < SHORTEST_STRAIGHT;
        let cost = |&(shoulder, lanes): &(i32, [i32; 2])| {
            let route = Route::new(from, to, shoulder, lanes);
            self.obstacles.cost_of(&route) + (lanes[0].abs() + lanes[1].abs()) / (2 * DETOUR)
        };
        let lanes = (-FARTHEST_LANE..=FARTHEST_LANE).step_by(LANE_WIDTH);
        let lanes = lanes.filter(|lane| !is_arch || lane.abs() >= LOWEST_ARCH);
        let level =
            SHOULDERS.iter().flat_map(|&shoulder| lanes.clone().map(move |lane| (shoulder, [lane; 2])));
        let mut best = level.min_by_key(cost).unwrap_or_default();
        if !is_arch {
            for end in 0..2 {
                let moved = lanes.clone().map(|lane| {
                    let mut moved = best;
                    moved.1[end] = lane;
                    moved
                });
                best = moved.min_by_key(cost).unwrap_or(best);
            }
        }
        Route::new(from, to, best.0, best.1)
    }
}
