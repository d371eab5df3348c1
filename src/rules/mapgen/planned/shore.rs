//! Where land meets water.

use super::builder::CityBuilder;
use crate::rules::content::Plan;
use crate::rules::content::city::{District, Terrain, flood};
use crate::rules::dice::Dice;
use crate::rules::units::{Heading, Tile};

/// Land that no road leads to goes under, so that whatever is built can be reached.
pub(super) fn sink_marooned(builder: &mut CityBuilder) {
    let is_dry = |tile: Tile| builder.terrain[tile] != Terrain::Water;
    let reached = flood(builder.extent(), builder.layout.centre, is_dry);
    let tiles = builder.terrain.cells_mut().iter_mut().zip(builder.layout.districts.cells_mut());
    for ((terrain, district), _) in tiles.zip(reached.cells()).filter(|it| !it.1) {
        *terrain = Terrain::Water;
        *district = District::None;
    }
}

/// From the docks into open water, with room for a boat to pass each.
pub(super) fn build_piers(builder: &mut CityBuilder, plan: Plan, dice: &mut Dice) {
    if !matches!(plan, Plan::Coast | Plan::Islands) {
        return;
    }
    let mut docks = Vec::new();
    builder.extent().tiles().for_each(|tile| {
        docks.extend((builder.layout.districts[tile] == District::Industry).then_some(tile))
    });
    for foot in docks {
        let is_to_sea = |&out: &Heading| builder.is(foot.step(out), Terrain::Water);
        let Some(out) = Heading::ALL.into_iter().find(is_to_sea) else { continue };
        let length = dice.between(3, 5);
        let is_open = |tile: Tile| {
            builder.is(tile, Terrain::Water)
                && builder.layout.railway.is_none_or(|it| !it.carries(tile))
        };
        let has_room = |step: i32| {
            (-2..=2).all(|aside| {
                let tile = foot.ahead(out, step).ahead(out.right(), aside);
                is_open(tile) || aside != 0 && step < 3 && !builder.is(tile, Terrain::Pier)
            })
        };
        if (1..=length + 1).all(has_room) {
            for tile in (1..=length).map(|step| foot.ahead(out, step)) {
                builder.terrain[tile] = Terrain::Pier;
                builder.layout.districts[tile] = District::Industry;
            }
        }
    }
}
