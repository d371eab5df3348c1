//! A piece of a map that has been lifted: what the clipboard holds, and what a stamp is.

use super::ink::{lay_rails, put};
use super::paper::{corners, layout_of, raze, tidy};
use crate::rules::content::Special;
use crate::rules::content::city::{Area, Drawing, Lane, Layout, Post, Terrain};
use crate::rules::units::{Extent, Grid, Lot, Tile};

/// Which of the things on some tiles are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Everything,
    Building,
    Enemy,
    Start,
    Centre,
    Area,
    Railway,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cutting {
    /// It is as large as the piece.
    pub drawing: Drawing,
    pub part: Part,
}

impl Part {
    pub(super) fn has_ground(self) -> bool {
        matches!(self, Self::Everything | Self::Building)
    }
}

impl Cutting {
    pub(crate) fn of(terrain: Grid<Terrain>) -> Self {
        Self { drawing: Drawing::of(terrain), part: Part::Everything }
    }

    pub(crate) fn extent(&self) -> Extent {
        self.drawing.terrain.extent()
    }

    /// For a copy, since a map has one start.
    pub(crate) fn without_start(mut self) -> Self {
        if self.part != Part::Start {
            self.drawing.start = None;
        }
        self
    }

    /// Its first and last tile when its middle is on one, or as near that as keeps it on the map.
    pub(crate) fn corners_about(&self, middle: Tile, map: Extent) -> [Tile; 2] {
        let Extent { columns, rows } = self.extent();
        let start =
            |middle: i32, side: i32, room: i32| (middle - (side - 1) / 2).min(room - side).max(0);
        let first =
            Tile::new(start(middle.x, columns, map.columns), start(middle.y, rows, map.rows));
        [first, map.clamp(Tile::new(first.x + columns - 1, first.y + rows - 1), 0)]
    }

    /// A quarter turn clockwise.
    pub(crate) fn turned(&self) -> Self {
        let old = &self.drawing;
        let Extent { columns, rows } = self.extent();
        let extent = Extent::new(rows, columns);
        let to = |tile: Tile| Tile::new(rows - 1 - tile.y, tile.x);
        let from = |tile: Tile| Tile::new(tile.y, rows - 1 - tile.x);
        let lot =
            |lot: Lot| Lot { corner: corners([lot.corner, lot.far_corner()].map(to))[0], ..lot };
        let area = |area: &Area| {
            let [first, last] = corners([area.first, area.last].map(to));
            Area { first, last, ..area.clone() }
        };
        let lane = |lane: Lane| {
            if let Lane::OneWay(way) = lane { Lane::OneWay(way.right()) } else { lane }
        };

        let mut drawing = Drawing::of(Grid::from_fn(extent, |tile| old.terrain[from(tile)]));
        drawing.wide_lots = old.wide_lots.iter().copied().map(lot).collect();
        drawing.start = old.start.map(to);
        drawing.posts = old.posts.iter().map(|post| Post { at: to(post.at), ..*post }).collect();
        drawing.names.areas = old.names.areas.iter().map(area).collect();
        drawing.names.monuments = old.names.monuments.iter().map(area).collect();
        drawing.layout = old.layout.as_ref().map(|layout| Layout {
            districts: Grid::from_fn(extent, |tile| layout.districts[from(tile)]),
            lanes: Grid::from_fn(extent, |tile| lane(layout.lanes[from(tile)])),
            monuments: layout.monuments.iter().map(|&(site, id)| (lot(site), id)).collect(),
            ..*layout
        });
        Self { drawing, part: self.part }
    }

    /// With its first tile on `corner`. It covers all but the railway, and what is off the map is left out.
    pub(crate) fn laid_on(&self, base: &Drawing, corner: Tile) -> Drawing {
        let mut drawing = base.clone();
        let own = &self.drawing;
        let extent = base.terrain.extent();
        let to = |tile: Tile| Tile::new(corner.x + tile.x, corner.y + tile.y);
        match self.part {
            Part::Everything | Part::Building => self.lay_ground(&mut drawing, &to),
            Part::Centre => layout_of(&mut drawing).centre = extent.clamp(corner, 0),
            Part::Railway => {
                let Extent { columns, rows } = self.extent();
                let end = extent.clamp(to(Tile::new(columns - 1, rows - 1)), 0);
                layout_of(&mut drawing).railway = None;
                lay_rails(&mut drawing, corner, end);
            }
            Part::Enemy | Part::Start | Part::Area => {}
        }
        for post in own.posts.iter().filter(|post| extent.contains(to(post.at))) {
            drawing.posts.retain(|old| old.at != to(post.at));
            drawing.posts.push(Post { at: to(post.at), ..*post });
        }
        drawing.start = own.start.map(|at| extent.clamp(to(at), 0)).or(drawing.start);
        for area in &own.names.areas {
            let name = drawing.names.unused(&area.name);
            let [first, last] = [area.first, area.last].map(|it| extent.clamp(to(it), 0));
            drawing.names.areas.push(Area { name, first, last });
        }
        tidy(&mut drawing);
        drawing
    }

    fn lay_ground(&self, drawing: &mut Drawing, to: &impl Fn(Tile) -> Tile) {
        let own = &self.drawing;
        let is_free = own
            .terrain
            .tiles()
            .map(|tile| drawing.terrain.get(to(tile)).is_some_and(|&it| it != Terrain::Rail));
        let tiles: Vec<Tile> =
            own.terrain.tiles().zip(is_free).filter(|it| it.1).map(|it| it.0).collect();
        raze(drawing, &tiles.iter().map(|&tile| to(tile)).collect::<Vec<_>>());
        if self.part == Part::Everything {
            drawing.posts.retain(|post| !tiles.iter().any(|&tile| to(tile) == post.at));
        }
        for &tile in &tiles {
            let terrain = own.terrain[tile];
            drawing.terrain[to(tile)] = if terrain.is_built() { Terrain::Yard } else { terrain };
            if matches!(self.part, Part::Everything)
                && let Some(layout) = &own.layout
            {
                layout_of(drawing).districts[to(tile)] = layout.districts[tile];
                layout_of(drawing).lanes[to(tile)] = layout.lanes[tile];
            }
        }
        for (lot, terrain) in self.buildings() {
            let site = Lot { corner: to(lot.corner), ..lot };
            if site.tiles().all(|tile| drawing.terrain.get(tile) == Some(&Terrain::Yard)) {
                self.build(drawing, lot, site, terrain);
            }
        }
    }

    fn buildings(&self) -> Vec<(Lot, Terrain)> {
        let Drawing { terrain, wide_lots, .. } = &self.drawing;
        let mut is_single = terrain.map(|it| it.is_built());
        wide_lots.iter().flat_map(|lot| lot.tiles()).for_each(|tile| is_single[tile] = false);
        let singles = terrain.tiles().filter(|&tile| is_single[tile]).map(Lot::single);
        wide_lots.iter().copied().chain(singles).map(|lot| (lot, terrain[lot.corner])).collect()
    }

    fn build(&self, drawing: &mut Drawing, lot: Lot, site: Lot, terrain: Terrain) {
        if terrain.special() != Some(Special::Monument) {
            return put(drawing, site, terrain);
        }
        let mut monuments = self.drawing.layout.iter().flat_map(|layout| &layout.monuments);
        if let Some(&(_, id)) = monuments.find(|it| it.0 == lot)
            && layout_of(drawing).monuments.len() < Layout::MOST_MONUMENTS
        {
            put(drawing, site, terrain);
            layout_of(drawing).monuments.push((site, id));
            let name = self.drawing.names.of_monument(lot.corner);
            drawing.names.monuments.extend(name.map(|name| Area::of(name, site)));
        }
    }
}
