//! A map as someone drew it, and the checks that make it a city.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::flaw::{Flaw, Spots};
use super::layout::Layout;
use super::legend::Terrain;
use super::names::Names;
use super::roads;
use crate::rules::content::blueprint::Plan;
use crate::rules::content::enemy::EnemyId;
use crate::rules::content::special::Special;
use crate::rules::units::{Extent, Grid, Lot, Tile};

/// Markers past this many that are wrong are left for the next run.
const MOST_MARKER_FLAWS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Drawing {
    pub terrain: Grid<Terrain>,
    /// Each of these is one building. So is every other tile that is built on.
    pub wide_lots: Vec<Lot>,
    /// Unmarked, it is the road nearest the middle.
    pub start: Option<Tile>,
    /// With none marked, every road tile on the edge is one.
    pub connections: Vec<Tile>,
    /// With none marked, every water tile on the edge is one.
    pub river_mouths: Vec<Tile>,
    /// A grid city has none.
    pub layout: Option<Layout>,
    pub posts: Vec<Post>,
    pub names: Names,
}

/// An enemy that is placed on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Post {
    pub enemy: EnemyId,
    pub at: Tile,
}

pub(crate) fn extent_of(columns: u32, rows: u32) -> Result<Extent, Flaw> {
    let fits = [columns, rows].iter().all(|side| Plan::Grid.sides().contains(side));
    fits.then_some(Extent::new(columns as i32, rows as i32)).ok_or(Flaw::Shape(columns, rows))
}

pub(super) fn mouths(terrain: &Grid<Terrain>) -> Vec<Tile> {
    terrain.extent().edge().filter(|&tile| terrain[tile] == Terrain::Water).collect()
}

impl Drawing {
    /// With nothing marked.
    pub fn of(terrain: Grid<Terrain>) -> Self {
        let (wide_lots, connections, river_mouths, posts, names) = Default::default();
        Self {
            terrain,
            wide_lots,
            start: None,
            connections,
            river_mouths,
            layout: None,
            posts,
            names,
        }
    }

    /// Fills in what is not marked, checks it all, and gives the start.
    pub(super) fn settle(&mut self) -> Result<Tile, Vec<Flaw>> {
        let mut flaws = self.misplaced_markers();
        flaws.truncate(MOST_MARKER_FLAWS);
        flaws.extend(Spots::flaw(self.bad_lots(), Flaw::Lots));
        flaws.extend((flaws.is_empty() && !self.layout_fits()).then_some(Flaw::Layout));

        let terrain = &self.terrain;
        let is_road = |tile: &Tile| terrain.get(*tile).is_some_and(|it| it.is_road());
        self.connections.retain(is_road);
        if self.connections.is_empty() {
            self.connections.extend(terrain.extent().edge().filter(is_road));
        }
        if self.river_mouths.is_empty() {
            self.river_mouths = mouths(terrain);
        }
        match roads::network(terrain, &self.connections) {
            Ok(network) if flaws.is_empty() => {
                self.start.or_else(|| roads::middle(&network)).ok_or(vec![Flaw::NoConnection])
            }
            network => Err([flaws, network.err().unwrap_or_default()].concat()),
        }
    }

    fn misplaced_markers(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        let mut check = |what: &str, at: Tile, suits: &dyn Fn(Terrain) -> bool, fault| match self
            .terrain
            .get(at)
        {
            Some(&terrain) if suits(terrain) => {}
            Some(_) => flaws.push(Flaw::Marker(what.to_owned(), at, fault)),
            None => flaws.push(Flaw::Marker(what.to_owned(), at, "is off the map")),
        };
        if let Some(at) = self.start {
            check("start", at, &Terrain::is_open, "must be on open ground");
        }
        for &at in &self.connections {
            check("land entry", at, &Terrain::is_road, "must be on a road");
        }
        for &at in &self.river_mouths {
            check("water entry", at, &|it| it == Terrain::Water, "must be on water");
        }
        let mut taken = BTreeSet::new();
        for &Post { at, .. } in &self.posts {
            let is_alone = taken.insert(at);
            check("enemy", at, &|_| is_alone, "shares its tile with another");
        }
        flaws
    }

    pub(super) fn drop_bad_lots(&mut self) {
        let bad = self.bad_lots();
        self.wide_lots.retain(|lot| !bad.contains(&lot.corner));
    }

    fn bad_lots(&self) -> Vec<Tile> {
        let mut taken = self.terrain.map(|_| false);
        let mut is_good = |lot: &Lot| {
            let kind = self.terrain.get(lot.corner).filter(|kind| kind.is_built());
            let is_free = |tile: Tile| {
                self.terrain.get(tile) == kind && !std::mem::replace(&mut taken[tile], true)
            };
            kind.is_some() && (2..=Lot::WIDEST).contains(&lot.side) && lot.tiles().all(is_free)
        };
        self.wide_lots.iter().filter(|lot| !is_good(lot)).map(|lot| lot.corner).collect()
    }

    fn layout_fits(&self) -> bool {
        let extent = self.terrain.extent();
        let is_monument = |lot: &Lot| {
            self.wide_lots.contains(lot)
                && self.terrain[lot.corner].special() == Some(Special::Monument)
        };
        self.layout.as_ref().is_none_or(|layout| {
            [layout.districts.extent(), layout.lanes.extent()] == [extent; 2]
                && extent.contains(layout.centre)
                && layout
                    .railway
                    .is_none_or(|it| it.tiles(extent).all(|tile| extent.contains(tile)))
                && layout.monuments.iter().all(|(lot, _)| is_monument(lot))
        })
    }
}

#[test]
fn lots_that_overlap_or_mix_sizes_or_leave_the_map_are_refused() {
    let terrain = Grid::from_fn(Extent::new(8, 8), |tile| {
        let house = if tile.y < 4 { '2' } else { '1' };
        Terrain::from_letter(if tile.x == 0 { '#' } else { house }).unwrap()
    });
    let lot = |x, y, side| Lot { corner: Tile::new(x, y), side };
    let wide_lots =
        vec![lot(1, 0, 2), lot(2, 1, 2), lot(5, 3, 2), lot(7, 6, 2), lot(0, 6, 2), lot(3, 6, 1)];
    let bad = Spots(wide_lots[1..].iter().map(|lot| lot.corner).collect());
    assert_eq!(Drawing { wide_lots, ..Drawing::of(terrain) }.settle(), Err(vec![Flaw::Lots(bad)]));
}
