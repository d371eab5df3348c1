//! A world map as a place: an island grows round the paths, with a little town at each level.
//!
//! It is made of the style's own ground, props and buildings, so any new world is illustrated too.

use glam::{DVec2, Vec2};

use super::chart::{Chart, Leg, Stop};
use super::widgets::{Icon, icon};
use crate::art::{Color, Paint, Pixel, Rect, Sprite, sheet};
use crate::campaign::NodeState;
use crate::content::Size;
use crate::dice::scatter;
use crate::iso::{
    Plot, Pool, Stage, Tileset, View, burn, draw_plot, draw_weather, facing_row, unproject,
};
use crate::mapgen::Terrain;
use crate::units::{Point, Tile};

/// Pixels from a path to the end of the lawn, and to the shore at its nearest.
const LAWN: f64 = 24.0;
const SHORE: f64 = 52.0;
/// Pixels from a level node to the edge of its town.
const TOWN: f64 = 50.0;
const STONE_GAP: f64 = 10.0;
/// The land's pattern repeats after this many pixels, which keeps the view's numbers small.
const PERIOD: f64 = 48.0 * 1024.0;

/// The part of a chart that is in view.
struct Island<'a> {
    stops: Vec<&'a Stop>,
    legs: Vec<&'a Leg>,
    tileset: &'a Tileset,
    view: View,
    /// The place on the chart at the picture's corner.
    corner: DVec2,
    /// Pixels that the flourish has run.
    flourish: f64,
}

/// `marker` is where the ghost stands on the chart, and the way that it faces there.
pub fn draw_island(
    chart: &Chart,
    tileset: &Tileset,
    marker: (DVec2, DVec2),
    flourish: f64,
    time: f32,
    area: Rect,
    sprites: &mut Vec<Sprite>,
) {
    let size = DVec2::new(area.width().into(), area.height().into());
    let focus = chart.focus(marker.0, (size - DVec2::new(110.0, 150.0)).max(DVec2::ZERO)).round();
    let reach = size.length() / 2.0 + 200.0;
    let island = Island {
        stops: chart.stops.iter().filter(|stop| stop.at.distance(focus) < reach).collect(),
        legs: chart.legs.iter().filter(|leg| leg.distance(focus) < reach).collect(),
        tileset,
        view: View::centred_on(Point::default(), area).shifted((focus % PERIOD).as_ivec2()),
        corner: focus - (size / 2.0).floor(),
        flourish,
    };
    let mut stage = Stage::new(island.view, time);
    island.view.tiles(90).for_each(|tile| island.draw_tile(&mut stage, tile));
    island.legs.iter().for_each(|leg| island.draw_leg(&mut stage, leg, focus, reach));
    island.stops.iter().for_each(|stop| island.draw_stop(&mut stage, stop));
    island.draw_marker(&mut stage, marker);
    draw_weather(&mut stage, tileset);
    stage.finish(sprites);
}

impl Island<'_> {
    fn draw_tile(&self, stage: &mut Stage, tile: Tile) {
        let (at, luck) = (self.view.place(tile.centre()), scatter(tile.y, tile.x));
        let spot = self.on_chart(tile);
        let town = self.stops.iter().find(|stop| stop.at.distance(spot) < TOWN);
        let building = town.and_then(|stop| Some((stop, self.building(tile, stop, luck)?)));
        let is_furnished = building.is_none() && self.is_clear(spot, 34);
        draw_plot(stage, self.tileset, tile, |tile| self.plot(tile), is_furnished);

        let Some((stop, size)) = building else { return };
        let whole = Sprite::new(self.tileset.building(tile, size, size.get()), at);
        match self.state(stop) {
            NodeState::Locked => {
                stage.stand(tile.centre(), [whole.painted(Paint::Tint(Color(0x8c_88_b0)))])
            }
            NodeState::Open => stage.stand(tile.centre(), [whole]),
            NodeState::Beaten if luck.is_multiple_of(3) => {
                stage.stand(tile.centre(), [Sprite::new(self.tileset.building(tile, size, 0), at)]);
            }
            NodeState::Beaten => {
                stage.litter.push(Sprite::new(self.tileset.rubble(tile, size), at));
                if luck % 3 == 1 {
                    burn(stage, tile.centre(), luck);
                }
            }
        }
    }

    fn plot(&self, tile: Tile) -> Plot {
        let spot = self.on_chart(tile);
        let bays = ((tile.x as f64 * 0.9).sin() + (tile.y as f64 * 0.7 + 1.0).sin() + 2.0) * 11.0;
        match self.gap(spot) {
            _ if self.stops.iter().any(|stop| stop.at.distance(spot) < TOWN * 0.6) => {
                Some(Terrain::Plaza)
            }
            gap if gap < LAWN + bays / 3.0 => Some(Terrain::Park),
            gap if gap < SHORE + bays => None,
            _ => Some(Terrain::Water),
        }
    }

    /// The tallest that suits the level and hides no path.
    fn building(&self, tile: Tile, stop: &Stop, luck: u32) -> Option<Size> {
        let wanted = (stop.height * 2 / 3 + 1 + (luck >> 8) % 2 + u32::from(stop.is_boss)) as usize;
        let height = |size: Size| -self.tileset.building(tile, size, size.get()).bounds.top;
        Size::ALL
            .into_iter()
            .take(wanted)
            .rfind(|&size| self.is_clear(self.on_chart(tile), height(size)))
    }

    /// Whether something this tall can stand there without covering a path or a pad.
    fn is_clear(&self, spot: DVec2, height: i32) -> bool {
        let is_off_pads = |at: DVec2| {
            self.stops.iter().all(|stop| ((stop.at - at) * DVec2::new(1.0, 1.6)).length() > 30.0)
        };
        let mut column =
            (0..(height - 8).max(1)).step_by(6).map(|up| spot - DVec2::Y * f64::from(up));
        column.all(|at| self.gap(at) > 17.0 && is_off_pads(at))
    }

    /// Pixels to the nearest path or node.
    fn gap(&self, spot: DVec2) -> f64 {
        let to_stops = self.stops.iter().map(|stop| stop.at.distance(spot));
        self.legs.iter().map(|leg| leg.distance(spot)).chain(to_stops).fold(f64::MAX, f64::min)
    }

    /// Stones light up in turn, each with a hop, as the flourish passes.
    fn draw_leg(&self, stage: &mut Stage, leg: &Leg, focus: DVec2, reach: f64) {
        let gap = leg.length() / (leg.length() / STONE_GAP).round().max(1.0);
        let (near, stones) = (leg.along(focus), (leg.length() / gap).round());
        for stone in
            ((near - reach) / gap).max(0.0) as i64..=((near + reach) / gap).min(stones) as i64
        {
            let along = stone as f64 * gap;
            let (at, since) = (
                self.on_picture(leg.from + leg.direction() * along),
                self.flourish - leg.opens - along,
            );
            let hop = if (0.0..40.0).contains(&since) {
                (since / 40.0 * std::f64::consts::PI).sin()
            } else {
                0.0
            };
            stage.light(at, Pool::Tiny, Color::GOLD, hop as f32);
            let frame = sheet("map/stone").frame(u32::from(since >= 0.0), 0);
            stage.litter.push(Sprite::new(frame, at.offset(0, (hop * -7.0) as i32)));
        }
    }

    fn draw_stop(&self, stage: &mut Stage, stop: &Stop) {
        let (at, state) = (self.on_picture(stop.at), self.state(stop));
        if state == NodeState::Open {
            let burst = (1.0 - (self.flourish - stop.opens) / 90.0).max(0.0) as f32;
            stage.light(
                at,
                Pool::Wide,
                Color::GOLD,
                0.25 + 0.08 * (stage.time * 3.0).sin() + 0.7 * burst,
            );
        }
        stage.air.push(Sprite::new(sheet("map/pad").frame(state as u32, 0), at));
        let bob = (stage.time * 3.0).sin().round() as i32;
        match state {
            NodeState::Beaten => stage
                .air
                .push(Sprite::new(sheet("map/flag").frame(stage.beat(8.0), 0), at.offset(11, 1))),
            _ if stop.is_boss => {
                stage.air.push(Sprite::new(sheet("map/skull").frame(0, 0), at.offset(0, bob - 16)))
            }
            NodeState::Locked => stage.air.push(icon(Icon::Padlock, at.offset(0, -5))),
            NodeState::Open => {}
        }
    }

    fn draw_marker(&self, stage: &mut Stage, (spot, facing): (DVec2, DVec2)) {
        let (at, walk) = (self.on_picture(spot), sheet("monster/marker"));
        let row = facing_row(unproject(facing.as_vec2()).normalize_or(Vec2::X), walk.rows);
        stage.light(at, Pool::Small, Color::MINT, 0.5);
        stage.air.push(Sprite::new(walk.frame(stage.beat(11.0), row), at));
    }

    fn state(&self, stop: &Stop) -> NodeState {
        if self.flourish < stop.opens { NodeState::Locked } else { stop.state }
    }

    fn on_chart(&self, tile: Tile) -> DVec2 {
        let at = self.view.place(tile.centre());
        self.corner + DVec2::new(at.x.into(), at.y.into())
    }

    fn on_picture(&self, spot: DVec2) -> Pixel {
        let at = (spot - self.corner).round().as_ivec2();
        Pixel::new(at.x, at.y)
    }
}
