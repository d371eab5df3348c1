//! What is selected on a map, and copying it, deleting it and moving it.

use super::cutting::{Cutting, Part};
use super::ink::lay_rails;
use super::paper::{corners, lot_at, raze, tidy};
use crate::rules::content::city::{Area, Drawing, Layout, Post, Terrain};
use crate::rules::units::{Extent, Grid, Lot, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Selection {
    /// Its first and its last tile.
    pub corners: [Tile; 2],
    pub part: Part,
}

impl Selection {
    /// All that lies wholly between two tiles.
    pub(crate) fn between(ends: [Tile; 2]) -> Self {
        Self { corners: corners(ends), part: Part::Everything }
    }

    /// The topmost thing on a tile.
    pub(crate) fn at(drawing: &Drawing, tile: Tile) -> Self {
        let extent = drawing.terrain.extent();
        let layout = drawing.layout.as_ref();
        let areas = drawing.names.areas.iter().filter(|area| area.contains(tile));
        let (corners, part) = if drawing.posts.iter().any(|post| post.at == tile) {
            ([tile; 2], Part::Enemy)
        } else if drawing.start == Some(tile) {
            ([tile; 2], Part::Start)
        } else if let Some(lot) = lot_at(drawing, tile) {
            ([lot.corner, lot.far_corner()], Part::Building)
        } else if layout.is_some_and(|it| it.centre == tile) {
            ([tile; 2], Part::Centre)
        } else if let Some(line) = layout.and_then(|it| it.railway).filter(|it| it.carries(tile)) {
            ([line.first, line.first.ahead(line.heading, line.length(extent) - 1)], Part::Railway)
        } else if let Some(area) = areas.min_by_key(|area| area.first.steps_to(area.last)) {
            ([area.first, area.last], Part::Area)
        } else {
            ([tile; 2], Part::Everything)
        };
        Self { corners, part }
    }

    pub(crate) fn contains(self, Tile { x, y }: Tile) -> bool {
        let [first, last] = self.corners;
        (first.x..=last.x).contains(&x) && (first.y..=last.y).contains(&y)
    }

    pub(crate) fn copy(self, drawing: &Drawing) -> Cutting {
        let [first, last] = self.corners;
        let extent = Extent::new(last.x + 1 - first.x, last.y + 1 - first.y);
        let from = |tile: Tile| Tile::new(first.x + tile.x, first.y + tile.y);
        let to = |tile: Tile| Tile::new(tile.x - first.x, tile.y - first.y);
        let lot_to = |lot: Lot| Lot { corner: to(lot.corner), ..lot };
        let area_to =
            |area: &Area| Area { first: to(area.first), last: to(area.last), ..area.clone() };

        let mut copy = Drawing::of(Grid::filled(extent, Terrain::Yard));
        for tile in self.ground(drawing) {
            copy.terrain[to(tile)] = drawing.terrain[tile];
        }
        if self.part.has_ground() {
            let lots = drawing.wide_lots.iter().filter(|lot| self.holds(**lot));
            copy.wide_lots = lots.map(|&lot| lot_to(lot)).collect();
            let named = drawing
                .names
                .monuments
                .iter()
                .filter(|it| self.contains(it.first) && self.contains(it.last));
            copy.names.monuments = named.map(area_to).collect();
            copy.layout = drawing.layout.as_ref().map(|layout| {
                let monuments = layout.monuments.iter().filter(|(lot, _)| self.holds(*lot));
                Layout {
                    lanes: Grid::from_fn(extent, |tile| layout.lanes[from(tile)]),
                    monuments: monuments.map(|&(lot, id)| (lot_to(lot), id)).collect(),
                    ..Layout::plain(
                        Grid::from_fn(extent, |tile| layout.districts[from(tile)]),
                        Tile::new(0, 0),
                    )
                }
            });
        }
        let posts = drawing.posts.iter().filter(|post| self.takes(Part::Enemy, post.at));
        copy.posts = posts.map(|post| Post { at: to(post.at), ..*post }).collect();
        copy.start = drawing.start.filter(|&at| self.takes(Part::Start, at)).map(to);
        copy.names.areas =
            drawing.names.areas.iter().filter(|it| self.takes_area(it)).map(area_to).collect();
        Cutting { drawing: copy, part: self.part }
    }

    /// A building leaves a yard, and a whole block fields. There is always a start and a centre.
    pub(crate) fn deleted_from(self, base: &Drawing) -> Drawing {
        let mut drawing = base.clone();
        let ground = self.ground(base);
        raze(&mut drawing, &ground);
        match self.part {
            Part::Everything => {
                ground.iter().for_each(|&tile| drawing.terrain[tile] = Terrain::Field)
            }
            Part::Railway => lay_rails(&mut drawing, self.corners[0], self.corners[1]),
            _ => {}
        }
        drawing.posts.retain(|post| !self.takes(Part::Enemy, post.at));
        drawing.names.areas.retain(|area| !self.takes_area(area));
        tidy(&mut drawing);
        drawing
    }

    /// With it taken up, turned clockwise so many times, and laid with its middle on a tile. Gives where it then is.
    pub(crate) fn moved(self, base: &Drawing, to: Tile, turns: u32) -> (Drawing, Self) {
        let cutting = (0..turns).fold(self.copy(base), |it, _| it.turned());
        let corners = cutting.corners_about(to, base.terrain.extent());
        (cutting.laid_on(&self.deleted_from(base), corners[0]), Self { corners, ..self })
    }

    pub(crate) fn middle(self) -> Tile {
        let [first, last] = self.corners;
        Tile::new(first.x + (last.x - first.x) / 2, first.y + (last.y - first.y) / 2)
    }

    /// The tiles whose ground and buildings are its own: not the railway's, nor those of a building that it only cuts.
    fn ground(self, drawing: &Drawing) -> Vec<Tile> {
        if !self.part.has_ground() {
            return Vec::new();
        }
        let cut = drawing.wide_lots.iter().filter(|lot| !self.holds(**lot));
        let mut is_own = drawing.terrain.map(|&it| it != Terrain::Rail);
        for tile in cut.flat_map(|lot| lot.tiles()) {
            is_own.get_mut(tile).into_iter().for_each(|it| *it = false);
        }
        self.corners[0]
            .through(self.corners[1])
            .filter(|&tile| is_own.get(tile) == Some(&true))
            .collect()
    }

    fn holds(self, lot: Lot) -> bool {
        self.contains(lot.corner) && self.contains(lot.far_corner())
    }

    fn takes(self, part: Part, tile: Tile) -> bool {
        [Part::Everything, part].contains(&self.part) && self.contains(tile)
    }

    fn takes_area(self, area: &Area) -> bool {
        match self.part {
            Part::Area => [area.first, area.last] == self.corners,
            _ => self.takes(Part::Area, area.first) && self.contains(area.last),
        }
    }
}
