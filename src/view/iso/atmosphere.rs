//! A level's own light and fog. They change slowly, and only monsters and fires hold them off.

use glam::{Vec3, Vec4};

use super::daylight::Daylight;
use super::draw_list::DrawList;
use super::facades::Facades;
use super::firelight::{Firelight, clearness};
use super::projection::View;
use crate::rules::content::{Flow, HexColor, Sky};
use crate::rules::sim::Game;
use crate::rules::sim::state::Outcome;
use crate::rules::units::Point;
use crate::view::art::{Color, Lighting, Paint, Rect, Shade, Shape, Subject};

const USUAL: Color = Color(0x80_80_80);
const FIRELIGHT: Color = Color(0xb0_8c_60);
/// Tiles that a ghost sees through fog, unless the level says.
const SIGHT: f32 = 6.0;
/// Even the thickest fog leaves the shapes of the city.
const THICKEST: f32 = 0.9;
/// After a win it thins, to show the ruins.
const LIFTED: f32 = 0.3;
/// The heap's pages are wide, so the fog on them is worked out for patches of this size.
const PATCH: [i32; 2] = [32, 16];
/// The share of the way to a new sky that it goes each tick.
const EASE: f32 = 0.025;
/// Ticks from one look at the buildings' colours to the next.
const MEASURING: u32 = 20;

#[derive(Clone, Copy)]
pub(super) struct Atmosphere {
    light: Vec3,
    fog: Vec3,
    thickness: f32,
    sight: f32,
    /// The mean colour of the buildings in view, and the mean depth of the fog on them: as they
    /// are eased, and as they were last measured.
    walls: Vec4,
    measured: Option<Vec4>,
}

fn vector(color: Color) -> Vec3 {
    Vec3::from_array(color.channels().map(f32::from))
}

impl Atmosphere {
    pub(super) fn of(game: &Game) -> Self {
        let Sky { light, fog, sight, .. } = game.setup().mission.sky.unwrap_or_default();
        let or = |given: Option<HexColor>, usual| vector(given.map_or(usual, |it| Color(it.0)));
        Self {
            light: or(light, USUAL),
            fog: or(fog, Color::INK),
            thickness: match fog {
                Some(_) if game.state().outcome == Some(Outcome::Won) => LIFTED,
                Some(_) => THICKEST,
                None => 0.0,
            },
            sight: sight.unwrap_or(SIGHT) * game.setup().reach(game.state().watched_form()),
            walls: vector(USUAL).extend(0.0),
            measured: None,
        }
    }

    pub(super) fn observe(&mut self, game: &Game, facades: &Facades, view: View) {
        let goal = Self::of(game);
        let is_due = self.measured.is_none() || game.state().now.0.is_multiple_of(MEASURING);
        if is_due && game.setup().mission.sky.is_some() {
            let walls = self.mean_wall(game, facades, view).unwrap_or(self.walls);
            if self.measured.replace(walls).is_none() {
                self.walls = walls;
            }
        }
        self.walls = self.walls.lerp(self.measured.unwrap_or(self.walls), EASE);
        self.light = self.light.lerp(goal.light, EASE);
        // A fog that lifts keeps its colour.
        self.fog = self.fog.lerp(goal.fog, if goal.thickness > 0.0 { 2.0 * EASE } else { 0.0 });
        self.thickness += (goal.thickness - self.thickness) * EASE;
        self.sight += (goal.sight - self.sight) * EASE;
    }

    /// Each standing building counts for as many pixels as it has.
    fn mean_wall(self, game: &Game, facades: &Facades, view: View) -> Option<Vec4> {
        let state = game.state();
        let mut sum = Vec4::ZERO;
        let mut pixels = 0.0;
        for tile in view.tiles(60) {
            if let Some(building) = state.ground.standing(tile).filter(|it| it.lot.corner == tile) {
                let (color, count) = facades.standing(game.setup(), building, 0.0).mean();
                let color = if game.is_dark(tile) { color.times(Color::MOONLIGHT) } else { color };
                let gap = state.focus().distance(building.lot.centre());
                let depth = self.thickness * (1.0 - clearness(gap, self.sight));
                sum += vector(color).extend(depth) * count as f32;
                pixels += count as f32;
            }
        }
        (pixels > 0.0).then(|| sum / pixels)
    }

    fn is_usual(self) -> bool {
        self.light.abs_diff_eq(vector(USUAL), 0.5) && self.thickness < 0.01
    }

    /// Whether all the ground has one light, with no fog or fire to vary it.
    pub(super) fn is_even(self, game: &Game) -> bool {
        let state = game.state();
        let has_lava = state.tide.as_ref().is_some_and(|mark| mark.tide.of == Flow::Lava);
        self.is_usual() || self.thickness < 0.01 && state.fires.blazes.is_empty() && !has_lava
    }

    /// Shades all that is on the ground so far. Whatever is added later stays bright.
    pub(super) fn shade(self, list: &mut DrawList, game: &Game) {
        if self.is_usual() {
            return;
        }
        let state = game.state();
        let daylight = Daylight::new(self.light, self.fog, self.walls.truncate(), self.walls.w);
        let firelight = Firelight::new(state, list.view);
        let lava = state.tide.as_ref().filter(|mark| mark.tide.of == Flow::Lava);
        let eyes: Vec<Point> = state.party().map(|monster| monster.at).collect();
        if self.thickness >= 0.01 {
            split_ruins(list);
        }
        for (at, sprite) in list.scenery() {
            let tile = at.tile();
            let is_molten = lava.is_some_and(|lava| lava.covers(tile));
            let warmth = if is_molten { 1.0 } else { firelight.on(tile) };
            let nearest = eyes.iter().map(|eye| eye.distance(at)).fold(f32::INFINITY, f32::min);
            let depth = self.thickness * (1.0 - clearness(nearest, self.sight).max(warmth));
            if let Paint::Light(_) = sprite.paint {
                *sprite = sprite.faded(1.0 - 0.6 * depth);
            } else {
                sprite.shade = Some(shade_of(sprite.subject, &daylight, warmth, depth));
            }
        }
    }
}

/// `warmth` is the fires' and `depth` the fog's, from 0 to 1.
fn shade_of(subject: Subject, daylight: &Daylight, warmth: f32, depth: f32) -> Shade {
    let warmed = |lighting: Lighting, share: f32| Lighting {
        light: lighting.light.towards(FIRELIGHT, share * warmth),
        ..lighting
    };
    let faces = |[lit, shaded]: [Lighting; 2], share: f32| {
        (warmed(lit, share), Some(warmed(shaded, share / 5.0)), depth)
    };
    let (lit, shaded, depth) = match subject {
        Subject::Building | Subject::Falling | Subject::Cutaway => faces(daylight.building, 0.7),
        Subject::Ruin => faces(daylight.ruin, 0.2),
        // Fire is its own light.
        Subject::Effect => (Lighting { light: USUAL, ..daylight.ground }, None, depth / 2.0),
        _ => (warmed(daylight.ground, 0.8), None, depth),
    };
    // All of a ruin is darker than the walls, and half of it is still lit.
    let divide = if subject == Subject::Ruin { daylight.divide / 2 } else { daylight.divide };
    Shade { lit, shaded, divide, depth: (depth * 255.0) as u8 }
}

fn split_ruins(list: &mut DrawList) {
    let [width, height] = PATCH;
    for sprite in std::mem::take(&mut list.litter) {
        match sprite.shape {
            Shape::Frame(frame) if sprite.subject == Subject::Ruin => {
                let Rect { left, top, right, bottom } = frame.bounds.moved(sprite.at);
                for y in (top..bottom).step_by(height as usize) {
                    let patch = |x| sprite.clipped(Rect::new(x, y, width, height));
                    list.litter.extend((left..right).step_by(width as usize).map(patch));
                }
            }
            _ => list.litter.push(sprite),
        }
    }
}
