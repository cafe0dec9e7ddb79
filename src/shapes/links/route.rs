//! The line of one link.

use crate::shapes::Point;

/// That of the ring round a marked note, at which its link stops.
pub const NOTE_RADIUS: i32 = 165;
/// About how far apart the points are at which a route is judged.
const STRIDE: i32 = 45;

/// A curve out to a lane, a straight along it, and a curve back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// Each is a quadratic curve: its start, the point that it bends towards, and its end.
    pub out: [Point; 3],
    pub back: [Point; 3],
}

impl Route {
    /// `lanes` say how far to its left the straight starts and ends, and `shoulder` how far from the notes.
    pub fn new(from: Point, to: Point, shoulder: i32, lanes: [i32; 2]) -> Self {
        let length = distance(from, to).max(1);
        let shoulder = shoulder.min(length / 2);
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let lane_at = |along: i32| {
            let aside = lanes[0] + (lanes[1] - lanes[0]) * along / length;
            (
                from.0 + (across * along + down * aside) / length,
                from.1 + (down * along - across * aside) / length,
            )
        };
        let first_bend = lane_at(shoulder / 2);
        let last_bend = lane_at(length - shoulder / 2);
        Self {
            out: [beside(from, first_bend), first_bend, lane_at(shoulder)],
            back: [lane_at(length - shoulder), last_bend, beside(to, last_bend)],
        }
    }

    /// It stops early once `visit` gives false.
    pub fn visit_points(&self, visit: &mut dyn FnMut(Point) -> bool) {
        let (start, end) = (self.out[2], self.back[0]);
        for [from, bend, to] in [self.out, [start, between(start, end, 1, 2), end], self.back] {
            let count = (distance(from, bend) + distance(bend, to)) / STRIDE;
            for index in 0..count {
                let (near, far) = (between(from, bend, index, count), between(bend, to, index, count));
                if !visit(between(near, far, index, count)) {
                    return;
                }
            }
        }
    }
}

pub fn distance(from: Point, to: Point) -> i32 {
    ((to.0 - from.0).pow(2) + (to.1 - from.1).pow(2)).isqrt()
}

fn between(from: Point, to: Point, share: i32, whole: i32) -> Point {
    (from.0 + (to.0 - from.0) * share / whole, from.1 + (to.1 - from.1) * share / whole)
}

/// Just outside a note, on the way to `bend`.
fn beside(note: Point, bend: Point) -> Point {
    between(note, bend, NOTE_RADIUS, distance(note, bend).max(NOTE_RADIUS))
}
