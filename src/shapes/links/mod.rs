//! The links between a step's candidates, routed round what is written on the board. Lengths are in
//! thousandths of a cell.

mod obstacles;
mod route;

use alloc::vec::Vec;

use obstacles::Obstacles;
pub use obstacles::{Area, Lettering};
pub use route::Route;

use super::Point;
use crate::engine::{Link, Position, Step};

/// The side of a cell.
pub const CELL: i32 = 1000;

/// The lanes that a route may run in, on each side of the straight line.
const LANE_COUNT: i32 = 18;
const LANE_WIDTH: i32 = 40;
/// A lane that is this much further out costs as much as one more point on a grid line.
const DETOUR: i32 = 30;
/// How far along a route may go before it is in its lane. The longest makes one bow of it.
const SHOULDERS: [i32; 3] = [9 * CELL, 900, 400];
/// Notes that are closer have no room between them, so their link is an arch.
const SHORTEST_STRAIGHT: i32 = 480;
const LOWEST_ARCH: i32 = 320;
/// An argument with more links than this is too long to read, so the rest are plain bows, which cost no search.
const MOST_ROUTED: usize = 250;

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
        let from = self.obstacles.middle_of(link.from);
        let to = self.obstacles.middle_of(link.to);
        match self.routes.binary_search_by_key(&key, |known| known.0) {
            Ok(index) => self.routes[index].1,
            Err(_) if self.routes.len() == MOST_ROUTED => {
                Route::new(from, to, SHOULDERS[0], [LOWEST_ARCH; 2])
            }
            Err(index) => {
                let route = self.clearest(from, to);
                self.routes.insert(index, (key, route));
                route
            }
        }
    }

    /// It finds the best level lane, and then moves each end of that by itself.
    fn clearest(&self, from: Point, to: Point) -> Route {
        let is_arch = route::distance(from, to) < SHORTEST_STRAIGHT;
        let try_out = |best: &mut Choice, shoulder: i32, lanes: [i32; 2]| {
            let detour = (lanes[0].abs() + lanes[1].abs()) / (2 * DETOUR);
            let cost =
                detour + self.obstacles.cost_of(&Route::new(from, to, shoulder, lanes), best.cost - detour);
            if cost < best.cost {
                *best = Choice { shoulder, lanes, cost };
            }
        };
        let mut best = Choice { shoulder: 0, lanes: [0; 2], cost: i32::MAX };
        for lane in lanes().filter(|lane| !is_arch || lane.abs() >= LOWEST_ARCH) {
            SHOULDERS.iter().for_each(|&shoulder| try_out(&mut best, shoulder, [lane; 2]));
        }
        if !is_arch {
            let Choice { shoulder, lanes: [_, last], .. } = best;
            lanes().for_each(|first| try_out(&mut best, shoulder, [first, last]));
            let [first, _] = best.lanes;
            lanes().for_each(|last| try_out(&mut best, shoulder, [first, last]));
        }
        Route::new(from, to, best.shoulder, best.lanes)
    }
}

#[derive(Clone, Copy)]
struct Choice {
    shoulder: i32,
    lanes: [i32; 2],
    cost: i32,
}

/// From the straight line outwards, to left and right in turn.
fn lanes() -> impl Iterator<Item = i32> {
    (0..=2 * LANE_COUNT).map(|index| (index + 1) / 2 * if index % 2 == 1 { LANE_WIDTH } else { -LANE_WIDTH })
}
