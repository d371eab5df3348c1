//! A world map as a place: land grows round the paths, with a little town at each level.
//!
//! It is made of the style's own ground, props and buildings, so any new world is illustrated too.

mod bridges;
mod figures;
mod framing;
mod land;
mod outlook;
mod paths;
mod stops;
mod towns;

use outlook::Island;
pub(crate) use outlook::{Figure, Outlook};

use crate::rules::content::NodeId;
use crate::view::art::{Pixel, Rect, Sprite};
use crate::view::iso::{DrawList, draw_weather};

/// Returns where each stop in view was drawn.
pub(crate) fn draw_island(
    outlook: &Outlook,
    area: Rect,
    sprites: &mut Vec<Sprite>,
) -> Vec<(NodeId, Pixel)> {
    let island = Island::new(outlook, area);
    let chart = outlook.chart;
    let mut list = DrawList::new(island.view, outlook.time);
    for tile in island.view.tiles(90) {
        island.draw_ground(&mut list, tile);
        if !island.draw_building(&mut list, tile) {
            island.draw_prop(&mut list, tile);
        }
    }
    let bridges = island.legs.iter().filter(|leg| leg.is_bridge);
    bridges.for_each(|leg| island.draw_bridge(&mut list, leg));
    island.legs.iter().for_each(|leg| island.draw_stones(&mut list, leg));
    island.legs.iter().for_each(|leg| island.draw_lamps(&mut list, leg));
    let gates = chart.gates.iter().filter(|gate| island.shows(gate.at));
    gates.for_each(|gate| island.draw_gate(&mut list, gate));
    island.stops.iter().for_each(|stop| island.draw_stop(&mut list, stop));
    island.draw_figures(&mut list, outlook);
    let hints = chart.hints.iter().filter(|&&hint| island.shows(hint));
    hints.for_each(|&hint| island.draw_hint(&mut list, hint));
    draw_weather(&mut list, island.tileset.weather, island.tileset.haze);
    list.finish(sprites);
    island.stops.iter().map(|stop| (stop.node.id, island.on_picture(stop.at))).collect()
}
