//! Simple colouring: along one digit's strong links, every other cell has the digit.

use alloc::vec::Vec;

use super::chains::{Ground, Strong, two_places};
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cells, Digit, Digits, Evidence, Fact, Houses, Inference, Link, Position, Role};

const ROLES: [Role; 2] = [Role::FirstSet, Role::SecondSet];

/// A colour that sees itself is false, and so is a cell that sees both colours.
pub fn find(position: &Position, report: &mut Report) -> Flow {
    let mut webs: Vec<Web> = Vec::new();
    for digit in position.puzzle.digits() {
        let links: Vec<Strong> =
            two_places(position, digit).flat_map(|link| [link, link.reversed()]).collect();
        let mut coloured = Cells::NONE;
        while let Some(first) = links.iter().find(|link| !link.off.cells.meets(coloured)) {
            let web = Web::spun_from(first.off.cells, digit, &links);
            coloured |= web.cells();
            webs.insert(webs.partition_point(|other| other.links.len() <= web.links.len()), web);
        }
    }
    webs.iter().try_for_each(|web| web.report(position, report))
}

struct Web {
    digit: Digit,
    colours: [Cells; 2],
    /// Each leads from a cell that has its colour to one that gets the other.
    links: Vec<Strong>,
}

impl Web {
    fn spun_from(start: Cells, digit: Digit, all_links: &[Strong]) -> Self {
        let mut web = Self { digit, colours: [start, Cells::NONE], links: Vec::new() };
        while let Some(&link) = all_links
            .iter()
            .find(|link| link.off.cells.meets(web.cells()) && !link.on.cells.meets(web.cells()))
        {
            web.colours[1 - web.colour_of(link.off.cells)] |= link.on.cells;
            web.links.push(link);
        }
        web
    }

    fn cells(&self) -> Cells {
        self.colours[0] | self.colours[1]
    }

    fn colour_of(&self, cell: Cells) -> usize {
        usize::from(self.colours[1].meets(cell))
    }

    fn report(&self, position: &Position, report: &mut Report) -> Flow {
        let geometry = position.geometry();
        let digits = Digits::of(self.digit);
        let [first, second] = self
            .colours
            .map(|colour| colour.iter().map(|cell| position.puzzle.peers(cell)).collect::<Cells>());
        for (colour, sight) in self.colours.into_iter().zip([first, second]) {
            if !colour.meets(sight) {
                continue;
            }
            let mut in_houses =
                geometry.houses().iter().map(|house| (house, geometry.cells_of(house) & colour));
            if let Some((house, clash)) = in_houses.find(|(_, cells)| cells.len() > 1) {
                let explain =
                    || self.evidence(clash, position).in_houses(Houses::of(house)).told_by("clash_sentence");
                report.strike(colour, digits, &explain)?;
            }
        }
        report.strike((first & second) - self.cells(), digits, &|| self.evidence(Cells::NONE, position))?;
        GO_ON
    }

    fn evidence(&self, clash: Cells, position: &Position) -> Evidence {
        let digits = Digits::of(self.digit);
        let mut evidence = Evidence::default()
            .marking(ROLES[0], self.colours[0], digits)
            .marking(ROLES[1], self.colours[1], digits)
            .naming("first", Fact::Cells(self.colours[0]))
            .naming("second", Fact::Cells(self.colours[1]))
            .naming("clash", Fact::Cells(clash));
        let mut so_far = Cells::NONE;
        for link in &self.links {
            let (Ground::House(house), Some(from), Some(to)) =
                (link.ground, link.off.cells.only(), link.on.cells.only())
            else {
                continue;
            };
            so_far |= link.off.cells | link.on.cells;
            evidence.links.push(Link { from: (from, self.digit), to: (to, self.digit), is_strong: true });
            let inference = Inference::new("colours")
                .reading(position.geometry().cells_of(house) & position.puzzle.cells(), digits)
                .marking(ROLES[0], self.colours[0] & so_far, digits)
                .marking(ROLES[1], self.colours[1] & so_far, digits)
                .naming("house", Fact::Houses(Houses::of(house)))
                .naming("digit", Fact::Digits(digits))
                .naming_as(ROLES[self.colour_of(link.off.cells)], "from", Fact::Cells(link.off.cells))
                .naming_as(ROLES[self.colour_of(link.on.cells)], "to", Fact::Cells(link.on.cells));
            evidence.argument.push(Inference { links: evidence.links.clone(), ..inference });
        }
        evidence
    }
}
