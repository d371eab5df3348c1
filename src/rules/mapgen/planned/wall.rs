//! The wall round an old town, with a green outside it and a road round that.

use super::builder::CityBuilder;
use crate::rules::content::city::{District, Terrain};
use crate::rules::units::{Extent, Heading, Tile};

/// Returns how far from the square the wall's road can be. The square must be the only road so far.
pub(super) fn enclose(builder: &mut CityBuilder) -> i32 {
    let extent = builder.extent();
    let centre = builder.layout.centre;
    let square = builder.square;
    // How far outside the wall its road runs.
    let road = if extent.shorter() < 44 { 2 } else { 3 };
    let reach = |side: i32, middle: i32| {
        let room = middle.min(side - 1 - middle) - road - 2;
        (side / 5).max(square.side / 2 + 3).min(room)
    };
    let Extent { columns, rows } = extent;
    let [across, down] = [reach(columns, centre.x), reach(rows, centre.y)];
    let notch = ((across.min(down) - square.side / 2 - 2) / 2).max(0);
    // The tiles from the wall, less than 0 inside it. Its corners are cut back.
    let beyond = |tile: Tile| {
        let [x, y] = [(tile.x - centre.x).abs() - across, (tile.y - centre.y).abs() - down];
        (x + notch).max(y).min(x.max(y + notch))
    };
    let corner =
        |sign: i32| Tile::new(centre.x + sign * (across + road), centre.y + sign * (down + road));
    for tile in corner(-1).through(corner(1)) {
        let (terrain, district) = match beyond(tile) {
            ..0 if square.grown(1).contains(tile) => (builder.terrain[tile], District::Old),
            ..0 => (Terrain::Yard, District::Old),
            0 => (Terrain::Wall, District::Old),
            green if green < road => (Terrain::Park, District::Park),
            _ if builder.layout.districts[tile] == District::Old => {
                (Terrain::Yard, District::Suburb)
            }
            _ => (builder.terrain[tile], builder.layout.districts[tile]),
        };
        builder.terrain[tile] = terrain;
        builder.layout.districts[tile] = district;
        if beyond(tile) == road {
            builder.pave(tile);
        }
    }
    across.max(down) + road - square.side / 2
}

/// Each side that no avenue enters by has a narrow gate.
pub(super) fn open_gates(builder: &mut CityBuilder) {
    let edge = builder.square.grown(1);
    for outward in Heading::ALL {
        if edge.row_beyond(outward, 1).any(|tile| builder.is_road(tile)) {
            continue;
        }
        let mut tile = builder.layout.centre;
        while edge.contains(tile) {
            tile = tile.step(outward);
        }
        while !builder.is_road(tile) {
            builder.pave(tile);
            tile = tile.step(outward);
        }
    }
}
