//! Roads and bridges, for each mask of the sides that they run on to.

use glam::Vec2;
use image::Rgba;

use super::cover::Cover;
use super::tile::{EDGE, is_on_tile, sides};
use crate::studio::color::{Color, INK, hex, pixel};

/// Dots from the centre line to the kerb.
pub const KERB: f32 = 8.0;
/// Dots from the centre line to the edge of a bridge.
const DECK: f32 = 10.0;
/// The height of a bridge's railing.
pub const RAILING: u32 = 4;

#[derive(Clone, Copy)]
pub enum Marking {
    Dashes,
    /// A pair of rails or ruts in each lane.
    Tracks,
}

pub struct Street {
    pub surface: Cover,
    pub pavement: Cover,
    pub marking: Marking,
    pub paint: u32,
    pub crossing: u32,
    pub kerb: u32,
    pub railing: u32,
}

/// Dots from the centre line of the road, measured so that kerbs meet in square corners.
pub fn spread(at: Vec2, mask: u32) -> f32 {
    let arms = sides(mask).filter(|side| at.dot(*side) > 0.0).map(|side| at.perp_dot(side).abs());
    arms.fold(at.abs().max_element(), f32::min)
}

/// Dots across and along the centre line, which curves round a bend. Junctions have none.
pub fn lane(at: Vec2, mask: u32) -> Option<Vec2> {
    match sides(mask).collect::<Vec<_>>()[..] {
        [one, other] if one != -other => {
            let from_corner = at - (one + other) * EDGE;
            let along = (from_corner.dot(one) - from_corner.dot(other)) * 0.7;
            Some(Vec2::new(from_corner.length() - EDGE, along))
        }
        [side] | [side, _] => Some(Vec2::new(at.dot(side.abs().perp().abs()), at.dot(side.abs()))),
        _ => None,
    }
}

fn is_zebra(at: Vec2, mask: u32) -> bool {
    let striped = |side: Vec2| {
        let across = at.dot(side.perp().abs());
        (6.5..11.5).contains(&at.dot(side))
            && across.abs() < 5.5
            && (across + 0.5).rem_euclid(4.0) < 1.5
    };
    mask.count_ones() > 2 && sides(mask).any(striped)
}

/// How a variant's manhole or patch shades the road.
fn wear(at: Vec2, variant: u32) -> f32 {
    let from_manhole = at.distance(Vec2::new(4.0, -4.0));
    match variant {
        2 if from_manhole < 1.5 => 1.15,
        2 if from_manhole < 2.5 => 0.8,
        3 if (at - Vec2::new(-3.0, 4.0)).abs().cmplt(Vec2::new(4.0, 2.0)).all() => 0.91,
        _ => 1.0,
    }
}

impl Street {
    pub fn road(&self, at: Vec2, mask: u32, variant: u32) -> Color {
        let surface = self.surface.color(at, variant);
        match spread(at, mask) - KERB {
            1.0.. => self.pavement.color(at, variant),
            0.0.. => hex(self.kerb),
            // The far kerb shows its face, one pixel tall.
            _ if spread(at - 1.0, mask) > KERB => surface * 0.72,
            _ if is_zebra(at, mask) => hex(self.crossing),
            _ if lane(at, mask).is_some_and(|lane| self.is_marked(lane)) => hex(self.paint),
            _ => surface * wear(at, variant),
        }
    }

    fn is_marked(&self, lane: Vec2) -> bool {
        match self.marking {
            Marking::Dashes => lane.x.floor() == 0.0 && (lane.y + 9.0).rem_euclid(12.0) < 6.0,
            Marking::Tracks => [2.0, 5.0].contains(&lane.x.abs().floor()),
        }
    }

    pub fn bridge(&self, at: Vec2, mask: u32) -> Rgba<u8> {
        self.deck(at, |at| spread(at, mask), self.road(at, mask, 0))
    }

    /// Looks down through the railing, the `roadway` and the girder in turn.
    pub fn deck(&self, at: Vec2, spread: impl Fn(Vec2) -> f32, roadway: Color) -> Rgba<u8> {
        let inside = |height: i32| {
            let foot = at + height as f32;
            if is_on_tile(foot) { DECK - spread(foot) } else { -1.0 }
        };
        let is_post = ((at.x - at.y).floor() as i32).rem_euclid(4) == 0;
        let on_edge = |height| (0.0..1.0).contains(&inside(height));
        let railing = hex(self.railing);
        if on_edge(RAILING as i32 - 1) {
            pixel(railing, 1.0)
        } else if is_post && (on_edge(1) || on_edge(2)) {
            pixel(railing * 0.7, 1.0)
        } else if inside(0) >= 0.0 {
            pixel(roadway, 1.0)
        } else if is_on_tile(at) && (inside(-1) >= 0.0 || inside(-2) >= 0.0) {
            pixel(railing.lerp(INK, 0.6), 1.0)
        } else {
            Rgba([0; 4])
        }
    }
}
