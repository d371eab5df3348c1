//! A world map as a place: land grows round the paths, with a little town at each level.
//!
//! It is made of the style's own ground, props and buildings, so any new world is illustrated too.

mod bridges;
mod figures;
mod framing;
mod land;
mod paths;
mod stops;
mod towns;

pub use figures::Figure;
use glam::DVec2;

use super::chart::{Chart, Leg, Stop};
use crate::art::{Pixel, Rect, Sprite};
use crate::content::{Art, NodeId, Style};
use crate::iso::{Stage, Tileset, View, draw_weather};
use crate::units::{Point, Tile};

/// The land's pattern repeats after this many pixels, which keeps the view's numbers small.
const PERIOD: f64 = 48.0 * 1024.0;

/// One moment on a chart.
pub struct Outlook<'a> {
    pub chart: &'a Chart,
    pub style: &'a Style,
    /// The place to keep in view.
    pub eye: DVec2,
    pub marker: Figure,
    pub patrol: Option<Figure>,
    /// Whether those two have met.
    pub is_alarm: bool,
    /// Pixels that the flourish has run.
    pub flourish: f64,
    /// Seconds, for whatever loops.
    pub time: f32,
}

/// The part of a chart that is in view.
struct Island<'a> {
    /// Those that can be seen.
    stops: Vec<&'a Stop>,
    /// As much of each as can be seen.
    legs: Vec<Leg>,
    /// Unseen ones too: nothing is built where a secret path will run.
    rights_of_way: Vec<&'a Leg>,
    tileset: Tileset,
    art: Art,
    view: View,
    /// The place on the chart in the middle of the picture, and the one at its corner.
    focus: DVec2,
    corner: DVec2,
    /// Nothing farther than this from the focus shows.
    reach: f64,
    flourish: f64,
}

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

impl<'a> Island<'a> {
    fn new(&Outlook { chart, style, eye, flourish, .. }: &Outlook<'a>, area: Rect) -> Self {
        let size = DVec2::new(area.width().into(), area.height().into());
        let mut legs: Vec<Leg> = chart.legs.values().filter_map(|leg| leg.seen(flourish)).collect();
        let focus = framing::focus(&legs, eye, size).round();
        let reach = size.length() / 2.0 + 200.0;
        let is_near = |leg: &Leg| leg.distance(focus) < reach;
        legs.retain(is_near);
        let stops = chart.stops.values().filter(|stop| stop.at.distance(focus) < reach);
        Self {
            stops: stops.filter(|stop| stop.is_seen(flourish)).collect(),
            legs,
            rights_of_way: chart.legs.values().filter(|leg| is_near(leg)).collect(),
            tileset: Tileset::new(style),
            art: style.art,
            view: View::centred_on(Point::default(), area).shifted((focus % PERIOD).as_ivec2()),
            focus,
            corner: focus - (size / 2.0).floor(),
            reach,
            flourish,
        }
    }

    fn shows(&self, spot: DVec2) -> bool {
        spot.distance(self.focus) < self.reach
    }

    fn on_chart(&self, tile: Tile) -> DVec2 {
        let at = self.view.place(tile.centre());
        self.corner + DVec2::new(at.x.into(), at.y.into())
    }

    fn on_picture(&self, spot: DVec2) -> Pixel {
        let at = (spot - self.corner).round().as_ivec2();
        Pixel::new(at.x, at.y)
    }

    /// Puts a sprite among the things that stand, by where its anchor is.
    fn stand(&self, stage: &mut Stage, sprite: Sprite) {
        stage.stand(self.view.point(sprite.at), [sprite]);
    }
}
