//! What is being looked at, and the part of it that is in view.

use glam::DVec2;

use super::framing;
use crate::rules::content::{Art, Style};
use crate::rules::units::{Point, Tile};
use crate::view::art::{Pixel, Rect, Sprite};
use crate::view::iso::{DrawList, Tileset, View};
use crate::view::ui::chart::{Chart, Leg, Stop};

/// The land's pattern repeats after this many pixels, which keeps the view's numbers small.
const PERIOD: f64 = 48.0 * 1024.0;

/// One moment on a chart.
pub(crate) struct Outlook<'a> {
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

#[derive(Clone, Copy)]
pub(crate) struct Figure {
    /// On the chart.
    pub at: DVec2,
    pub facing: DVec2,
    /// How far it has sunk into a tunnel, from 0 to 1.
    pub depth: f32,
}

/// The part of a chart that is in view.
pub(crate) struct Island<'a> {
    /// Those that can be seen.
    pub stops: Vec<&'a Stop>,
    /// As much of each as can be seen.
    pub legs: Vec<Leg>,
    /// Unseen ones too: nothing is built where a secret path will run.
    pub rights_of_way: Vec<&'a Leg>,
    pub tileset: Tileset,
    pub art: Art,
    pub view: View,
    /// The place on the chart in the middle of the picture, and the one at its corner.
    pub focus: DVec2,
    pub corner: DVec2,
    /// Nothing farther than this from the focus shows.
    pub reach: f64,
    pub flourish: f64,
}

impl<'a> Island<'a> {
    pub(crate) fn new(
        &Outlook { chart, style, eye, flourish, .. }: &Outlook<'a>,
        area: Rect,
    ) -> Self {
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

    pub(crate) fn shows(&self, spot: DVec2) -> bool {
        spot.distance(self.focus) < self.reach
    }

    pub(crate) fn on_chart(&self, tile: Tile) -> DVec2 {
        let at = self.view.place(tile.centre());
        self.corner + DVec2::new(at.x.into(), at.y.into())
    }

    pub(crate) fn on_picture(&self, spot: DVec2) -> Pixel {
        let at = (spot - self.corner).round().as_ivec2();
        Pixel::new(at.x, at.y)
    }

    /// Puts a sprite among the things that stand, by where its anchor is.
    pub(crate) fn stand(&self, list: &mut DrawList, sprite: Sprite) {
        list.stand(self.view.point(sprite.at), [sprite]);
    }
}
