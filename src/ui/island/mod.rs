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
pub use outlook::{Figure, Outlook};

use crate::art::{Pixel, Rect, Sprite};
use crate::content::NodeId;
use crate::iso::{Stage, draw_weather};

/// Returns where each stop in view was drawn.
pub fn draw_island(
    outlook: &Outlook,
    area: Rect,
    sprites: &mut Vec<Sprite>,
) -> Vec<(NodeId, Pixel)> {
    let (island, chart) = (Island::new(outlook, area), outlook.chart);
    let mut stage = Stage::new(island.view, outlook.time);
    for tile in island.view.tiles(90) {
        island.draw_ground(&mut stage, tile);
        if !island.draw_building(&mut stage, tile) {
            island.draw_prop(&mut stage, tile);
        }
    }
    let bridges = island.legs.iter().filter(|leg| leg.is_bridge);
    bridges.for_each(|leg| island.draw_bridge(&mut stage, leg));
    island.legs.iter().for_each(|leg| island.draw_stones(&mut stage, leg));
    island.legs.iter().for_each(|leg| island.draw_lamps(&mut stage, leg));
    let gates = chart.gates.iter().filter(|gate| island.shows(gate.at));
    gates.for_each(|gate| island.draw_gate(&mut stage, gate));
    island.stops.iter().for_each(|stop| island.draw_stop(&mut stage, stop));
    island.draw_figures(&mut stage, outlook);
    let hints = chart.hints.iter().filter(|&&hint| island.shows(hint));
    hints.for_each(|&hint| island.draw_hint(&mut stage, hint));
    draw_weather(&mut stage, &island.tileset);
    stage.finish(sprites);
    island.stops.iter().map(|stop| (stop.node.id, island.on_picture(stop.at))).collect()
}
