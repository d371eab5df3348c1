//! The camera eases after the ghosts, looks ahead of them, and shakes. It pulls back to show a
//! planned city at the start, a boss as it arrives, and a monument as it falls.

use glam::Vec2;

use super::entrance::entering;
use super::figure::stature;
use super::projection::{View, project};
use crate::rules::content::EffectKind;
use crate::rules::dice::Dice;
use crate::rules::sim::Game;
use crate::rules::sim::state::Monster;
use crate::rules::units::{Extent, Point};
use crate::view::art::Rect;

/// Tiles that it looks ahead of a monster on the move.
const LOOK_AHEAD: f32 = 1.3;
/// The share of the way to their goals that the look-ahead and the camera go each tick.
const LEAD_EASE: f32 = 0.035;
const FOLLOW_EASE: f32 = 0.12;
/// It aims at the monster's chest, which is this far up the picture from its feet.
const CHEST: Vec2 = Vec2::splat(-0.7);
/// Within this many tiles of the city's edge it hangs back, to show more city than outskirts.
const RIM: f32 = 3.0;
/// Pixels of shake at its worst, and how much of the shake fades each tick.
const WORST_SHAKE: f32 = 7.0;
const SHAKE_DECAY: f32 = 0.035;

/// How wide the view is at the start, for how many seconds, and while a monument does its work.
const OPENING: f32 = 2.25;
const OPENING_TIME: f32 = 1.3;
const SPECTACLE: f32 = 1.5;
/// The most tiles by which it leans towards either, for each unit of zoom past 1.
const LEAN: f32 = 9.0;
const ZOOM_EASE: f32 = 0.06;

pub(crate) struct Camera {
    zoom: f32,
    city: Extent,
    /// Where the ghosts were a tick ago.
    subject: Point,
    focus: Point,
    was: Point,
    lead: Vec2,
    /// From 0 to 1. It is squared, so that small knocks stay small.
    shake: f32,
    jolt: Vec2,
}

impl Camera {
    pub(crate) fn new(game: &Game) -> Self {
        let subject = game.state().middle();
        let city = game.setup().city.extent();
        let (zoom, lean) = attraction(game);
        let focus = subject + lean + CHEST;
        let still = Vec2::ZERO;
        Self { zoom, city, subject, focus, was: focus, lead: still, shake: 0.0, jolt: still }
    }

    pub(crate) fn follow(&mut self, game: &Game, dice: &mut Dice) {
        let form = game.state().form;
        let (zoom, lean) = attraction(game);
        let subject = game.state().middle();
        let zoom = zoom.max(game.setup().reach(form)).max(room_for_all(game));
        // It settles exactly, since a whole zoom is crisp.
        self.zoom +=
            (zoom - self.zoom) * if (zoom - self.zoom).abs() < 0.01 { 1.0 } else { ZOOM_EASE };
        let lean = lean.clamp_length_max(LEAN * (self.zoom - 1.0));
        let heading = std::mem::replace(&mut self.subject, subject).towards(subject);
        self.lead = self.lead.lerp(heading * LOOK_AHEAD, LEAD_EASE);
        self.was = self.focus;
        let ahead = subject + self.lead;
        let inland = Point(
            ahead.0.clamp(Vec2::splat(RIM), (self.city.vector() - RIM).max(Vec2::splat(RIM))),
        );
        // It comes back as gently as it zooms in.
        let ease = if self.zoom > zoom + 0.05 { 1.3 * ZOOM_EASE } else { FOLLOW_EASE };
        self.focus = self.focus.lerp(ahead.lerp(inland, 0.55) + lean + CHEST * stature(form), ease);
        self.shake = (self.shake - SHAKE_DECAY).max(0.0);
        self.jolt = dice.direction() * self.shake * self.shake * WORST_SHAKE;
    }

    /// Knocks do not add up, or a row of houses would shake as hard as a tower.
    pub(crate) fn knock(&mut self, strength: f32) {
        self.shake = self.shake.max(strength).min(1.0);
    }

    pub(crate) fn zoom(&self) -> f32 {
        self.zoom
    }

    pub(crate) fn focus(&self) -> Point {
        self.focus
    }

    /// The view `blend` of the way from the last tick to this one, with a share of its `shake`.
    pub(crate) fn view(&self, area: Rect, zoom: f32, blend: f32, shake: f32) -> View {
        View::zoomed(self.was.lerp(self.focus, blend), area, zoom)
            .shifted((self.jolt * shake).round().as_ivec2())
    }
}

/// The zoom at which every monster is well inside the picture. It goes in steps, so that it rests.
fn room_for_all(game: &Game) -> f32 {
    /// Pixels from the middle of the usual picture that the HUD leaves clear.
    const CLEAR: Vec2 = Vec2::new(230.0, 125.0);
    let state = game.state();
    let margin = Vec2::splat(30.0 * stature(state.form));
    let need = |monster: &Monster| {
        ((project(monster.at - state.middle()).abs() + margin) / CLEAR).max_element()
    };
    (state.party().map(need).fold(0.0, f32::max).min(4.0) * 4.0).ceil() / 4.0
}

/// The zoom that it wants, and how far from the monsters it would look.
fn attraction(game: &Game) -> (f32, Vec2) {
    let state = game.state();
    let is_opening = state.now.seconds() < OPENING_TIME;
    let centre = if is_opening { game.setup().city.layout() } else { None };
    let active = state.active_effects.iter().find(|active| active.is_grand());
    let (zoom, sight) = match (centre, active) {
        _ if let Some((boss, _)) = entering(game) => (OPENING, boss.at + Vec2::splat(-2.0)),
        // It aims well up the monument.
        (Some(layout), _) => (OPENING, layout.centre.centre() + Vec2::splat(-5.0)),
        (_, Some(active)) if active.effect.does == EffectKind::Launch => {
            (SPECTACLE + 0.25, active.at + Vec2::splat(-6.0))
        }
        (_, Some(active)) if active.effect.does == EffectKind::Roll => (SPECTACLE, active.at),
        (_, Some(active)) if active.at.distance(state.middle()) < 12.0 => {
            (SPECTACLE, active.origin)
        }
        _ => return (1.0, Vec2::ZERO),
    };
    (zoom, ((sight - state.middle()) / 2.0).clamp_length_max(LEAN * (zoom - 1.0)))
}
