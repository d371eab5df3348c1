//! What draws the camera away from the monsters: a planned city at the start, a boss as it arrives and fights,
//! a monument as it is fought, what is tall as it falls, and at the end the whole path of ruin.

use glam::Vec2;

use super::boss_figure::BossFigure;
use super::entrance::entering;
use super::facades::Facades;
use super::figure::stature;
use super::projection::{project, unproject};
use crate::rules::content::{EffectKind, Form};
use crate::rules::sim::state::Building;
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Heading, Point, Seconds, Ticks};

/// How wide the view is at the start, for how many seconds, and while a monument does its work.
/// A whole zoom is crisp, and far quicker to paint.
const OPENING: f32 = 2.0;
const OPENING_TIME: f32 = 1.3;
const SPECTACLE: f32 = 1.5;
/// The most of the HUD's pixels that a boss is high as it arrives, and the least zoom for that.
const CLOSE_UP: f32 = 250.0;
const CLOSEST: f32 = 0.75;
/// Farther from the monsters than this many tiles, nothing is worth looking at.
const NEAR: f32 = 14.0;
/// The camera stays on a monument for this long after a monster's blow, and after its collapse.
const FIGHT: Seconds = Seconds(1.5);
const FALL: Seconds = Seconds(4.2);
/// And on a tower for this long after it has landed.
const AFTER: Seconds = Seconds(0.5);
/// The monster cheers for this long before the camera leaves it, which then retraces its path in this long.
const CHEER: Seconds = Seconds(0.7);
const RETRACING: Seconds = Seconds(14.0);
/// The widest that the view gets, and the pixels of the usual one that the ruins should fit in.
const WIDEST: f32 = 3.0;
const FRAME: Vec2 = Vec2::new(560.0, 280.0);
/// A ghost's, in pixels.
const HEIGHT: f32 = 60.0;
/// Tiles from one place on the path to the next, and the most that are kept.
const STRIDE: f32 = 2.0;
const LONGEST: usize = 512;

/// A place to look towards, and the zoom that has room for it.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub zoom: f32,
    pub at: Point,
    /// The share of the way there from the monsters that the camera goes.
    pub pull: f32,
}

#[derive(Default)]
pub(super) struct Sights {
    monument: Option<(Sight, Ticks)>,
    /// Where a wide tower that a ghost has felled is going, and until when.
    tower: Option<(Point, Ticks)>,
    /// When the last monument that fell near them is down.
    fall_ends: Ticks,
    /// Where the monsters have wrecked things, in order.
    path: Vec<Point>,
    won: Option<Ticks>,
}

impl Sights {
    pub(super) fn observe(&mut self, game: &Game, facades: &Facades) {
        let state = game.state();
        self.monument = self.monument.filter(|&(_, until)| state.now < until);
        let is_grand =
            |it: Building| it.monument.is_some() && it.lot.centre().distance(state.focus()) < NEAR;
        let framed = |building: Building, aside: Vec2, pull: f32| {
            let height = -facades.standing(game.setup(), building, 0.0).bounds.top as f32;
            let zoom = if height > 200.0 { SPECTACLE + 0.25 } else { SPECTACLE };
            Sight { zoom, at: building.lot.centre() + aside + Vec2::splat(-height / 56.0), pull }
        };
        for event in game.events() {
            match *event {
                Event::Hit { building, by: Some(_), .. }
                    if is_grand(building)
                        && building.lot.grown(3).contains(state.focus().tile()) =>
                {
                    let until = state.now + FIGHT.ticks();
                    if self.monument.is_none_or(|(_, held)| held <= until) {
                        self.monument = Some((framed(building, Vec2::ZERO, 0.5), until));
                    }
                }
                Event::Collapsed { building, topples, .. } if is_grand(building) => {
                    self.fall_ends = state.now + FALL.ticks();
                    let aside = topples.map_or(Vec2::ZERO, |heading| heading.vector() * 3.0);
                    self.monument = Some((framed(building, aside, 0.75), self.fall_ends));
                }
                Event::Collapsed { building, by: Some(_), topples, .. } if self.won.is_none() => {
                    self.watch_tower(game, building, topples);
                    self.tread(state.focus())
                }
                Event::Won => self.won = Some(state.now),
                _ => {}
            }
        }
    }

    fn watch_tower(&mut self, game: &Game, building: Building, topples: Option<Heading>) {
        let state = game.state();
        let lot = building.lot;
        if let Some(heading) = topples
            && state.watched_form() == Form::Ghost
            && lot.side > 1
            && lot.grown(2).contains(state.focus().tile())
        {
            let middle = lot.centre() + (heading.vector() - 0.7) * lot.side as f32;
            self.tower = Some((
                middle,
                state.now + game.setup().topple_time(building).ticks() + AFTER.ticks(),
            ));
        }
    }

    fn tread(&mut self, at: Point) {
        if self.path.last().is_none_or(|last| last.distance(at) > STRIDE) {
            self.path.push(at);
        }
        if self.path.len() > LONGEST {
            self.path = self.path.iter().copied().step_by(2).collect();
        }
    }

    /// A solid boss fills the picture as it arrives, whatever the monsters' size.
    pub(super) fn close_up(game: &Game) -> Option<Sight> {
        let (boss, _) = entering(game)?;
        let kind = game.setup().kind_of(boss);
        if !kind.solid || game.state().outcome.is_some() {
            return None;
        }
        let height = BossFigure::height(kind);
        let zoom = ((4.0 * height / CLOSE_UP).ceil() / 4.0).max(CLOSEST);
        let beside = boss.at.lerp(game.state().focus(), 0.3);
        Some(Sight { zoom, at: beside + unproject(Vec2::NEG_Y * 0.3 * height), pull: 1.0 })
    }

    pub(super) fn now(&self, game: &Game) -> Option<Sight> {
        let state = game.state();
        let halfway = |zoom: f32, at: Point| Some(Sight { zoom, at, pull: 0.5 });
        if let Some((boss, _)) = entering(game) {
            return halfway(OPENING, boss.at + Vec2::splat(-2.0));
        }
        if let Some(layout) = game.setup().city.layout()
            && state.now.seconds() < OPENING_TIME
        {
            // It aims well up the monument.
            return halfway(OPENING, layout.centre.centre() + Vec2::splat(-5.0));
        }
        let active = state.active_effects.iter().find(|active| active.is_grand());
        match (active.map(|it| (it, it.effect.does)), self.monument) {
            (Some((rocket, EffectKind::Launch)), _) => {
                halfway(SPECTACLE + 0.25, rocket.at + Vec2::splat(-6.0))
            }
            (Some((wheel, EffectKind::Roll)), _) => halfway(SPECTACLE, wheel.at),
            (_, Some((sight, _))) => Some(sight),
            (Some((active, _)), _) if active.at.distance(state.focus()) < NEAR => {
                halfway(SPECTACLE, active.origin)
            }
            _ => self
                .tower
                .filter(|&(_, until)| state.now < until)
                .and_then(|(at, _)| halfway(1.0, at))
                .or_else(|| duel(game)),
        }
    }

    pub(super) fn is_watching_a_fall(&self, game: &Game) -> bool {
        game.state().now < self.fall_ends
    }

    /// From the moment of a win.
    pub(super) fn until_aftermath(&self, game: &Game) -> Seconds {
        let held = self.monument.map_or(0.0, |(_, until)| (until - game.state().now).seconds());
        Seconds(held.max(CHEER.0))
    }

    /// Once the level is won and its last monument is down: all the ruins, or if they will not fit,
    /// a place that goes back along them from the monsters.
    pub(super) fn aftermath(&self, game: &Game) -> Option<Sight> {
        let age = (game.state().now - self.won?).seconds() - CHEER.0;
        if age < 0.0 || self.monument.is_some() {
            return None;
        }
        let here = game.state().focus();
        let head = Vec2::NEG_Y * HEIGHT * stature(game.state().watched_form());
        let shifts = self.path.iter().map(|&at| project(at - here));
        let [low, high] =
            shifts.fold([head, Vec2::ZERO], |[low, high], at| [low.min(at), high.max(at)]);
        let needed = ((high - low + 120.0) / FRAME).max_element();
        let left = (1.0 - age / RETRACING.0).max(0.0);
        let retraced =
            self.path.get((left * self.path.len() as f32) as usize).map_or(here, |&at| at);
        let zoom =
            (2.0 * needed).ceil().max(2.0 * game.setup().reach(game.state().watched_form()) + 1.0)
                / 2.0;
        let zoom = zoom.min(WIDEST);
        let kept = project(retraced - here) + head / 2.0;
        let room = FRAME * zoom / 2.0 - head.length();
        let middle = low.midpoint(high).clamp(kept - room, kept + room);
        Some(Sight { zoom, at: here + unproject(middle), pull: 1.0 })
    }
}

/// A solid boss that is near shares the picture with the monsters.
fn duel(game: &Game) -> Option<Sight> {
    let (boss, _) = game.boss()?;
    let kind = game.setup().kind_of(boss);
    let chest = boss.at + unproject(Vec2::NEG_Y * BossFigure::height(kind) / 2.0);
    let is_near = boss.at.distance(game.state().focus()) < NEAR;
    let zoom = game.setup().reach(game.state().watched_form());
    (kind.solid && is_near).then_some(Sight { zoom, at: chest, pull: 0.35 })
}
