//! Short chains that solvers know by their shapes.

use alloc::vec::Vec;

use super::{Chain, Ground, Strong, two_places, two_places_in};
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cell, Cells, Digit, Digits, Evidence, Fact, House, HouseKind, Houses, Position};

/// A digit has two places in each of two parallel lines, and one end of each shares a crossing line.
pub fn skyscraper(position: &Position, report: &mut Report) -> Flow {
    joined_lines([HouseKind::Row, HouseKind::Row], HouseKind::Column, position, report)?;
    joined_lines([HouseKind::Column, HouseKind::Column], HouseKind::Row, position, report)
}

/// The same with a row and a column, whose near ends are two cells of one box.
pub fn two_string_kite(position: &Position, report: &mut Report) -> Flow {
    joined_lines(HouseKind::LINES, HouseKind::Box, position, report)
}

/// The links of a digit's two places in lines of one kind, in both directions.
fn line_links(kind: HouseKind, digit: Digit, position: &Position) -> Vec<(House, Strong)> {
    let mut links = Vec::new();
    for link in two_places_in(kind.first(position.puzzle.size()), position, digit) {
        if let Ground::House(line) = link.ground {
            links.extend([(line, link), (line, link.reversed())]);
        }
    }
    links
}

fn joined_lines(kinds: [HouseKind; 2], joint: HouseKind, position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for digit in position.puzzle.digits() {
        let [firsts, seconds] = kinds.map(|kind| line_links(kind, digit, position));
        for &(first_line, first) in &firsts {
            let cover = geometry.houses_holding(first.on.cells) & joint.first(9);
            let joined = geometry.cells_in(cover);
            for &(second_line, second) in seconds.iter().filter(|(_, link)| link.off.cells.meets(joined)) {
                let cells = first.off.cells | first.on.cells | second.off.cells | second.on.cells;
                // With its far ends in one line too, it would be an X-wing.
                let is_square = || geometry.lines_through(cells).len() == 4;
                if second_line.index() <= first_line.index() || cells.len() < 4 || is_square() {
                    continue;
                }
                let chain = Chain(&[first, second]);
                chain.report(&chain.targets(Digits::of(digit), position), report, &|evidence| {
                    with_joint(chain, evidence)
                        .in_houses(Houses::of(first_line).with(second_line))
                        .covered_by(cover)
                })?;
            }
        }
    }
    GO_ON
}

fn with_joint(chain: Chain, evidence: Evidence) -> Evidence {
    evidence
        .naming("near_start", Fact::AnyCell(chain.0[0].on.cells))
        .naming("near_end", Fact::AnyCell(chain.0[1].off.cells))
}

/// A digit's places in a box lie on two arms, a row and a column. A strong link outside the box has
/// one end on one arm: the digit leaves the cell where its far end meets the other.
pub fn empty_rectangle(position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for digit in position.puzzle.digits() {
        for kind in HouseKind::LINES {
            for (line, link) in line_links(kind, digit, position) {
                let (Some(far), Some(near)) = (link.off.cells.only(), link.on.cells.only()) else { continue };
                let arm = geometry.house_of(near, kind.crossing());
                let beyond = position.places_in(arm, digit)
                    - geometry.cells_of(geometry.house_of(near, HouseKind::Box));
                for home in geometry.boxes().iter().filter(|&home| geometry.cells_of(home).meets(beyond)) {
                    let places = position.places_in(home, digit);
                    let on_arm = places & geometry.cells_of(arm);
                    let rest = places - geometry.cells_of(arm);
                    let Some(other_arm) = (geometry.houses_holding(rest) & kind.first(9)).first() else {
                        continue;
                    };
                    let target = position.places_in(other_arm, digit)
                        & geometry.cells_of(geometry.house_of(far, kind.crossing()));
                    if on_arm.is_within(geometry.cells_of(other_arm)) {
                        continue;
                    }
                    let targets =
                        Vec::from_iter((target - places).iter().map(|cell| (cell, Digits::of(digit))));
                    let chain = Chain(&[link, Strong::in_house(home, digit, on_arm, rest)]);
                    chain.report(&targets, report, &|evidence| {
                        let named = [("box", home), ("line", line), ("arm", arm), ("other_arm", other_arm)];
                        let evidence = with_joint(chain, evidence).in_houses(Houses::of(home).with(line));
                        named.iter().fold(evidence, |evidence, &(name, house)| {
                            evidence.naming(name, Fact::Houses(Houses::of(house)))
                        })
                    })?;
                }
            }
        }
    }
    GO_ON
}

/// Two {x,y} cells each see one of x's two places in some house: y leaves cells that see both.
pub fn w_wing(position: &Position, report: &mut Report) -> Flow {
    let mut cells = position.with_candidates(2).iter();
    while let Some(first) = cells.next() {
        let pair = position.candidates(first);
        let Some([low, high]) = pair.pair() else { continue };
        for second in cells.clone().filter(|&cell| position.candidates(cell) == pair) {
            bridge([first, second], low, high, report)?;
            bridge([first, second], high, low, report)?;
        }
    }
    GO_ON
}

fn bridge(wings: [Cell; 2], x: Digit, y: Digit, report: &mut Report) -> Flow {
    let position = report.position;
    let both = Cells::from_iter(wings);
    let [first_sees, second_sees] = wings.map(|cell| position.puzzle.peers(cell) - both);
    if !position.places(y).meets(first_sees & second_sees) {
        return GO_ON;
    }
    let bridges = two_places(position, x).flat_map(|link| [link, link.reversed()]);
    for link in bridges.filter(|link| link.off.cells.meets(first_sees) && link.on.cells.meets(second_sees)) {
        let Ground::House(house) = link.ground else { continue };
        let chain = Chain(&[Strong::in_cell(wings[0], y, x), link, Strong::in_cell(wings[1], x, y)]);
        chain.report(&chain.targets(Digits::of(y), position), report, &|evidence| {
            evidence
                .in_houses(Houses::of(house))
                .naming("pair", Fact::Choice(Digits::of(x).with(y)))
                .naming("bridge", Fact::AnyCell(link.off.cells | link.on.cells))
                .naming("bridge_digit", Fact::Digits(Digits::of(x)))
        })?;
    }
    GO_ON
}
