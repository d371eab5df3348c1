//! A level's own light and fog. They change slowly, and only monsters and fires hold them off.

use glam::Vec3;

use super::draw_list::DrawList;
use crate::rules::content::{Flow, HexColor, Sky};
use crate::rules::sim::Game;
use crate::rules::units::Point;
use crate::view::art::{Color, Paint, Shade, Sprite};

const USUAL: Color = Color(0x80_80_80);
const FIRELIGHT: Color = Color(0xb0_8c_60);
/// Tiles that a ghost sees through fog, unless the level says, and that a fire lights.
const SIGHT: f32 = 6.0;
const FIRE_SIGHT: f32 = 4.0;
/// Even the thickest fog leaves the shapes of the city.
const THICKEST: f32 = 0.9;
/// The share of the way to a new sky that it goes each tick.
const EASE: f32 = 0.025;

#[derive(Clone, Copy)]
pub(super) struct Atmosphere {
    light: Vec3,
    fog: Vec3,
    thickness: f32,
    sight: f32,
}

fn vector(color: Color) -> Vec3 {
    Vec3::from_array(color.channels().map(f32::from))
}

fn color(vector: Vec3) -> Color {
    Color::from_channels(vector.round().to_array().map(|channel| channel as u8))
}

impl Atmosphere {
    pub(super) fn of(game: &Game) -> Self {
        let Sky { light, fog, sight, .. } = game.setup().mission.sky.unwrap_or_default();
        let or = |given: Option<HexColor>, usual| vector(given.map_or(usual, |it| Color(it.0)));
        Self {
            light: or(light, USUAL),
            fog: or(fog, Color::INK),
            thickness: if fog.is_some() { THICKEST } else { 0.0 },
            sight: sight.unwrap_or(SIGHT) * game.setup().reach(game.state().form),
        }
    }

    pub(super) fn observe(&mut self, game: &Game) {
        let goal = Self::of(game);
        self.light = self.light.lerp(goal.light, EASE);
        // A fog that lifts keeps its colour.
        self.fog = self.fog.lerp(goal.fog, if goal.thickness > 0.0 { 2.0 * EASE } else { 0.0 });
        self.thickness += (goal.thickness - self.thickness) * EASE;
        self.sight += (goal.sight - self.sight) * EASE;
    }

    /// Shades all that is on the ground so far. Whatever is added later stays bright.
    pub(super) fn shade(self, list: &mut DrawList, game: &Game) {
        let light = color(self.light);
        let fog = color(self.fog);
        let view = list.view;
        if light == USUAL && self.thickness < 0.01 {
            return;
        }
        let state = game.state();
        let blazes = state.fires.blazes.values().map(|blaze| blaze.building.lot.centre());
        let fires = Vec::from_iter(blazes.filter(|&at| view.shows(at)));
        let lava = state.tide.as_ref().filter(|mark| mark.tide.of == Flow::Lava);
        let clearness = |distance: f32, sight: f32| (1.8 - 1.4 * distance / sight).clamp(0.0, 1.0);
        let nearest = |places: &mut dyn Iterator<Item = Point>, at: Point| {
            places.map(|it| it.distance(at)).fold(f32::INFINITY, f32::min)
        };
        for sprite in list.earthbound() {
            let at = view.point(sprite.at);
            let is_molten = lava.is_some_and(|lava| lava.covers(at.tile()));
            let heat = if is_molten { 0.0 } else { nearest(&mut fires.iter().copied(), at) };
            let warmth = clearness(heat, FIRE_SIGHT);
            let seen = clearness(nearest(&mut state.party().map(|it| it.at), at), self.sight);
            let depth = self.thickness * (1.0 - seen.max(warmth));
            let light = light.towards(FIRELIGHT, 0.8 * warmth);
            *sprite = match sprite.paint {
                Paint::Light(_) => sprite.faded(1.0 - 0.6 * depth),
                _ => Sprite {
                    shade: Some(Shade { light, fog, depth: (depth * 255.0) as u8 }),
                    ..*sprite
                },
            };
        }
    }
}
