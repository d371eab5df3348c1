//! Gives a drawn map what a type of level needs, as the generator's dials would a generated one.

use super::ink::{is_building_land, lay_rails, put};
use super::paper::{layout_of, tidy};
use super::repairs::lay_road;
use crate::rules::content::city::{Drawing, Terrain};
use crate::rules::dice::scatter;
use crate::rules::units::{Lot, Tile};

/// Steps between the buildings that are added, so that they are all over the town.
const APART: u32 = 4;

/// Until it has `count` tiles of the kind. Each is beside a road, and takes the place of a small building if it can.
pub(crate) fn add_buildings(drawing: &mut Drawing, kind: Terrain, count: usize) {
    let terrain = &drawing.terrain;
    let mut placed: Vec<Tile> = terrain.tiles().filter(|&tile| terrain[tile] == kind).collect();
    let mut is_taken =
        terrain.map(|it| !is_building_land(*it) || it.special().is_some() || it.is_tower());
    let wide = drawing.wide_lots.iter().flat_map(|lot| lot.tiles());
    for tile in wide.chain(drawing.start).chain(drawing.posts.iter().map(|post| post.at)) {
        is_taken.get_mut(tile).into_iter().for_each(|it| *it = true);
    }
    let is_by_a_road = |tile: Tile| {
        tile.neighbors().iter().any(|&it| terrain.get(it).is_some_and(|it| it.is_road()))
    };
    let mut sites: Vec<Tile> =
        terrain.tiles().filter(|&tile| !is_taken[tile] && is_by_a_road(tile)).collect();
    sites.sort_by_key(|&tile| (!terrain[tile].is_built(), scatter(tile.x, tile.y)));
    for apart in [APART, 1] {
        for &site in &sites {
            if placed.len() < count && placed.iter().all(|other| other.steps_to(site) >= apart) {
                put(drawing, Lot::single(site), kind);
                placed.push(site);
            }
        }
    }
}

/// Unless it has one: along the row near the middle that has least in the way.
pub(crate) fn add_railway(drawing: &mut Drawing) {
    if layout_of(drawing).railway.is_some() {
        return;
    }
    let extent = drawing.terrain.extent();
    let cost = |&y: &i32| {
        let row = (0..extent.columns).map(|x| drawing.terrain[Tile::new(x, y)]);
        let cost = |it: Terrain| {
            if it.special().is_some() {
                100
            } else {
                i32::from(it.is_built()) + 3 * i32::from(!is_building_land(it))
            }
        };
        row.map(cost).sum::<i32>() + (y - extent.rows / 2).abs()
    };
    let y = (1..extent.rows - 1).min_by_key(cost).unwrap_or(1);
    lay_rails(drawing, Tile::new(0, y), Tile::new(extent.columns - 1, y));
}

/// Unless it has two ways in: a road out to the far side.
pub(crate) fn add_way_out(drawing: &mut Drawing) {
    let extent = drawing.terrain.extent();
    if let [only] = drawing.connections[..] {
        let is_far = |tile: Tile| {
            extent.inset(tile) == 0 && tile.steps_to(only) >= extent.shorter() as u32 - 1
        };
        lay_road(drawing, only, is_far);
        tidy(drawing);
    }
}
