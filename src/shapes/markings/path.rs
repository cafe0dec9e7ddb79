//! The outlines that markings are made of.

use alloc::vec::Vec;

use super::CELL;
use crate::engine::{Cell, Cells};
use crate::shapes::{Point, Segment, cage_outlines, has_neighbour};

/// How far a quarter circle's control points are from its ends, in thousandths of its radius.
const HANDLE: i32 = 552;
const HALF_A_WAVE: i32 = 250;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Jump(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points, and its end.
    Curve([Point; 3]),
}

/// A closed one runs clockwise, and ends where it began.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Move>);

pub fn middle(cell: Cell) -> Point {
    (cell.column() as i32 * CELL + CELL / 2, cell.row() as i32 * CELL + CELL / 2)
}

/// From `from`, so far `ahead` on the way to `to`, and so far to the `right` of that way.
pub fn towards(from: Point, to: Point, ahead: i32, right: i32) -> Point {
    let (across, down) = if from == to { (1, 0) } else { (to.0 - from.0, to.1 - from.1) };
    let length = distance((0, 0), (across, down));
    (from.0 + (across * ahead - down * right) / length, from.1 + (down * ahead + across * right) / length)
}

fn distance(from: Point, to: Point) -> i32 {
    ((to.0 - from.0).pow(2) + (to.1 - from.1).pow(2)).isqrt()
}

impl Path {
    pub fn through(points: &[Point]) -> Self {
        let to = |(index, &point)| if index == 0 { Move::Jump(point) } else { Move::Line(point) };
        Self(points.iter().enumerate().map(to).collect())
    }

    /// Through the middles of two or more cells, but `short` of the first and of the last by so much.
    pub fn along(cells: &[Cell], short: [i32; 2]) -> Self {
        let mut points: Vec<Point> = cells.iter().copied().map(middle).collect();
        let last = points.len() - 1;
        points[0] = towards(points[0], points[1], short[0], 0);
        points[last] = towards(points[last], points[last - 1], short[1], 0);
        Self::through(&points)
    }

    /// A wave that passes through the middle of each cell.
    pub fn wave(cells: &[Cell], swing: i32) -> Self {
        let mut moves = Vec::from([Move::Jump(middle(cells[0]))]);
        for (from, to) in steps(cells) {
            let length = distance(from, to);
            let halves = 2 * ((length + HALF_A_WAVE) / (2 * HALF_A_WAVE));
            for half in 0..halves {
                let side = if half % 2 == 0 { swing } else { -swing };
                let at =
                    |third: i32, right| towards(from, to, length * (3 * half + third) / (3 * halves), right);
                moves.push(Move::Curve([at(1, side), at(2, side), at(3, 0)]));
            }
        }
        Self(moves)
    }

    /// Dashes about `period` apart, with one round each corner. A stroke's round ends add to their length.
    pub fn dashes(segments: &[Segment], period: i32, dash: i32) -> Self {
        let mut moves = Vec::new();
        for &(from, to) in segments {
            let length = distance(from, to);
            let count = ((length + period / 2) / period).max(1);
            for index in 0..=count {
                let at = |shift: i32| towards(from, to, (length * index / count + shift).clamp(0, length), 0);
                moves.extend([Move::Jump(at(-dash / 2)), Move::Line(at(dash / 2))]);
            }
        }
        Self(moves)
    }

    pub fn dashes_along(cells: &[Cell], period: i32, dash: i32) -> Self {
        Self::dashes(&Vec::from_iter(steps(cells)), period, dash)
    }

    /// The two barbs of an arrow that comes from `from`.
    pub fn barbs(from: Point, tip: Point, length: i32, spread: i32) -> Self {
        Self::through(&[towards(tip, from, length, spread), tip, towards(tip, from, length, -spread)])
    }

    pub fn circle(centre: Point, radius: i32) -> Self {
        Self::pill(centre, centre, radius)
    }

    /// Half a circle round each of two points, joined by straight sides.
    pub fn pill(one: Point, other: Point, radius: i32) -> Self {
        let handle = radius * HANDLE / 1000;
        let mut moves = Vec::from([Move::Jump(towards(one, other, 0, -radius))]);
        for (centre, sign) in [(distance(one, other), 1), (0, -1)] {
            let at = |ahead: i32, right: i32| towards(one, other, centre + sign * ahead, sign * right);
            moves.extend([
                Move::Line(at(0, -radius)),
                Move::Curve([at(handle, -radius), at(radius, -handle), at(radius, 0)]),
                Move::Curve([at(radius, handle), at(handle, radius), at(0, radius)]),
            ]);
        }
        Self(moves)
    }

    pub fn rectangle((x, y): Point, half_width: i32, half_height: i32) -> Self {
        Self::between((x - half_width, y - half_height), (x + half_width, y + half_height))
    }

    fn between((left, top): Point, (right, bottom): Point) -> Self {
        Self::through(&[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
    }

    /// To be filled: the cells, less a strip along their outer walls.
    pub fn area(cells: Cells, inset: i32) -> Self {
        let reach = CELL / 2 - inset;
        let mut moves = Vec::new();
        for cell in cells {
            let (x, y) = middle(cell);
            let has = |side: &Point| has_neighbour(cells, cell, *side);
            // A patch of one cell, of two, or of four.
            for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                if [(right, 0), (0, down), (right, down)].iter().all(has) {
                    let far = (x + right * CELL + reach, y + down * CELL + reach);
                    moves.extend(Self::between((x - reach, y - reach), far).0);
                }
            }
        }
        Self(moves)
    }

    /// To be stroked: the edge of that area.
    pub fn edge(cells: Cells, inset: i32) -> Self {
        let sides = cage_outlines::outline_of(cells, CELL, inset).into_iter();
        Self(sides.flat_map(|(from, to)| [Move::Jump(from), Move::Line(to)]).collect())
    }

    pub fn dashed_edge(cells: Cells, inset: i32) -> Self {
        Self::dashes(&cage_outlines::outline_of(cells, CELL, inset), 132, 48)
    }
}

fn steps(cells: &[Cell]) -> impl Iterator<Item = Segment> {
    cells.windows(2).map(|step| (middle(step[0]), middle(step[1])))
}
