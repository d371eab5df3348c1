//! The camera eases after the ghosts, looks ahead of them, and shakes. It pulls back for sights.

use glam::Vec2;

use super::facades::Facades;
use super::figure::stature;
use super::job::whole_job;
use super::projection::{View, project};
use super::sights::{Sight, Sights};
use crate::rules::content::{ContestKind, Form};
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

/// The share of the way that it goes each tick as it draws back from the ruins, or closes on a boss.
const RETREAT_EASE: f32 = 0.022;
const CLOSE_UP_EASE: f32 = 0.1;
const ZOOM_EASE: f32 = 0.06;

pub(crate) struct Camera {
    pub(super) sights: Sights,
    /// It stays on this throughout a demolition job or a bonus game.
    job: Option<Sight>,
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
        let subject = game.state().focus();
        let city = game.setup().city.extent();
        let sights = Sights::default();
        let (zoom, lean) = attraction(game, sights.now(game));
        let chasing = (zoom, subject + lean + CHEST);
        let job = whole_job(game);
        let (zoom, focus) = job.map_or(chasing, |sight| (sight.zoom, sight.at));
        let still = Vec2::ZERO;
        Self {
            sights,
            job,
            zoom,
            city,
            subject,
            focus,
            was: focus,
            lead: still,
            shake: 0.0,
            jolt: still,
        }
    }

    /// It stays on this from the start.
    pub(super) fn fixed(self, sight: Sight) -> Self {
        Self { job: Some(sight), zoom: sight.zoom, focus: sight.at, was: sight.at, ..self }
    }

    pub(crate) fn follow(&mut self, game: &Game, facades: &Facades, dice: &mut Dice) {
        self.sights.observe(game, facades);
        self.was = self.focus;
        let close_up = Sights::close_up(game).map(|sight| (sight, CLOSE_UP_EASE));
        let wide =
            self.job.or_else(|| self.sights.aftermath(game)).map(|sight| (sight, RETREAT_EASE));
        match close_up.or(wide) {
            Some((Sight { zoom, at, .. }, ease)) => {
                self.ease_zoom(zoom, ease);
                self.focus = self.focus.lerp(at, ease);
            }
            None => self.chase(game),
        }
        self.shake = (self.shake - SHAKE_DECAY).max(0.0);
        self.jolt = dice.direction() * self.shake * self.shake * WORST_SHAKE;
    }

    /// It settles exactly, since a whole zoom is crisp.
    fn ease_zoom(&mut self, zoom: f32, ease: f32) {
        self.zoom += (zoom - self.zoom) * if (zoom - self.zoom).abs() < 0.01 { 1.0 } else { ease };
    }

    fn chase(&mut self, game: &Game) {
        let form = game.state().watched_form();
        let (zoom, lean) = attraction(game, self.sights.now(game));
        let subject = game.state().focus();
        let zoom =
            zoom.max(game.setup().reach(form)).max(room_for_all(game)).max(room_for_a_chase(game));
        self.ease_zoom(zoom, ZOOM_EASE);
        let lean = lean.clamp_length_max(farthest_lean(self.zoom));
        let heading = std::mem::replace(&mut self.subject, subject).towards(subject);
        self.lead = self.lead.lerp(heading * LOOK_AHEAD, LEAD_EASE);
        let ahead = subject + self.lead;
        let inland = Point(
            ahead.0.clamp(Vec2::splat(RIM), (self.city.vector() - RIM).max(Vec2::splat(RIM))),
        );
        // It comes back as gently as it zooms in.
        let ease = if self.zoom > zoom + 0.05 { 1.3 * ZOOM_EASE } else { FOLLOW_EASE };
        self.focus = self.focus.lerp(ahead.lerp(inland, 0.55) + lean + CHEST * stature(form), ease);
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
    let margin = Vec2::splat(30.0 * stature(state.watched_form()));
    let need = |monster: &Monster| {
        ((project(monster.at - state.focus()).abs() + margin) / CLEAR).max_element()
    };
    (state.watched().map(need).fold(0.0, f32::max).min(4.0) * 4.0).ceil() / 4.0
}

/// Rivals who are after each other need to see farther than a ghost does alone.
fn room_for_a_chase(game: &Game) -> f32 {
    let is_a_chase = game.contest().is_some_and(|(contest, _)| contest.kind != ContestKind::Feast);
    if is_a_chase { game.setup().reach(Form::Giant) } else { 1.0 }
}

/// The zoom that a sight needs, and how far from the monsters the camera goes for it.
fn attraction(game: &Game, sight: Option<Sight>) -> (f32, Vec2) {
    let Some(Sight { zoom, at, pull }) = sight else { return (1.0, Vec2::ZERO) };
    (zoom, ((at - game.state().focus()) * pull).clamp_length_max(farthest_lean(zoom)))
}

/// The most tiles by which it leans towards a sight, and still has the monsters well in the picture.
fn farthest_lean(zoom: f32) -> f32 {
    (9.0 * (zoom - 1.0)).max(2.2)
}
