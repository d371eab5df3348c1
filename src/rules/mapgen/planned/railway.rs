//! A straight line through the industrial district, or as near to it as there is room.

use super::builder::CityBuilder;
use super::land::Land;
use crate::rules::content::city::{Railway, Terrain};
use crate::rules::dice::Dice;
use crate::rules::units::{Heading, Tile};

/// A smaller map has none.
pub(super) const LEAST_SIDE: i32 = 32;

pub(super) fn lay(builder: &mut CityBuilder, land: &Land, dice: &mut Dice) {
    let extent = builder.extent();
    if extent.shorter() < LEAST_SIDE {
        return;
    }
    let Some(heading) = land.railway else { return };
    let through = land.industry.ahead(heading.right(), dice.between(-2, 2));
    let lines = (0..extent.shorter()).flat_map(|off| [off, -off]).map(|off| {
        let tile = through.ahead(heading.right(), off);
        let first =
            if heading == Heading::East { Tile::new(0, tile.y) } else { Tile::new(tile.x, 0) };
        Railway { first, heading }
    });
    let line = lines.into_iter().find(|&line| is_clear(builder, line));
    for tile in line.into_iter().flat_map(|line| line.tiles(extent)) {
        if !builder.is_road(tile) && !builder.is(tile, Terrain::Water) {
            builder.terrain[tile] = Terrain::Rail;
        }
    }
    builder.layout.railway = line;
}

/// It only crosses roads, keeps off the square, and is mostly on land.
fn is_clear(builder: &CityBuilder, line: Railway) -> bool {
    let extent = builder.extent();
    let runs_along =
        |tile: Tile| (0..3).all(|step| builder.is_road(tile.ahead(line.heading, step)));
    let is_in_the_way = |tile: Tile| {
        runs_along(tile)
            || builder.square.grown(2).contains(tile)
            || extent.inset(tile) == 0 && builder.is_road(tile)
    };
    let wet = || line.tiles(extent).filter(|&tile| builder.is(tile, Terrain::Water)).count() as i32;
    extent.inset(line.first.ahead(line.heading, 4)) >= 4
        && !line.tiles(extent).any(is_in_the_way)
        && wet() * 5 < line.length(extent)
}
