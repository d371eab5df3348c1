//! The club: whatever is light enough is batted away, and wrecks what it meets.

use glam::Vec2;

use super::bite::{barge, bite, jaws, swing, touched};
use super::walk::walk;
use crate::rules::content::Form;
use crate::rules::content::locomotion::Club;
use crate::rules::sim::state::{Building, Load, State};
use crate::rules::sim::systems::{demolition, loads};
use crate::rules::sim::{Cause, Event, Seat, Setup};
use crate::rules::units::{Heading, Point, Portable};

/// The most vehicles, and the most buildings, that one swing sends flying, and that a spin does.
const PER_SWING: usize = 3;
const PER_SPIN: usize = 10;
/// The cosine of the angle to each side of its nose that a swing covers.
const ARC: f32 = 0.5;
/// How much a thing is turned by being met off centre.
const SLICE: f32 = 0.3;
/// Shells are met this many tiles farther out than other things, being quick.
const EARLY: f32 = 0.5;

pub(super) fn walk_and_bat(state: &mut State, setup: &Setup, seat: Seat, club: &Club, push: Vec2) {
    if push == Vec2::ZERO {
        return;
    }
    let facing = push.unit_or_zero();
    state.monsters[seat].facing = facing;
    let contact =
        walk(state, setup, seat, push).and_then(|contact| state.ground.standing(contact.tile));
    let at = state.monsters[seat].at;
    let blow = Heading::nearest(facing);
    if state.now >= state.monsters[seat].swing_until {
        let reach = setup.half_bulk(seat, state.forms[seat]) + club.reach;
        let is_ahead = |place: Point| at.towards(place).dot(facing) >= ARC;
        let way = |place: Point| (facing + at.towards(place) * SLICE).unit_or(facing);
        // A ghost would clear both sides of every street that it walked down.
        let buildings = match state.forms[seat] {
            Form::Ghost => Vec::from_iter(contact),
            _ => touched(state, at, reach, |tile| is_ahead(tile.centre())),
        };
        let mut bat = Bat { setup, seat, club, most: PER_SWING, has_hit: false };
        bat.small_things(state, reach, is_ahead, way);
        bat.buildings(state, buildings, way);
        if bat.has_hit {
            swing(state, setup, seat, blow);
        }
    }
    if let Some(bulk) = setup.bulk(state.forms[seat]) {
        barge(state, setup, seat, bulk);
    }
}

/// Everything within half of its roar goes outward.
pub(super) fn spin(state: &mut State, setup: &Setup, seat: Seat, club: &Club) {
    let at = state.monsters[seat].at;
    let radius = setup.roar_radius(seat, state.forms[seat]);
    let outward = |place: Point| (place - at).unit_or(Vec2::X);
    let mut bat = Bat { setup, seat, club, most: PER_SPIN, has_hit: false };
    bat.small_things(state, radius, |_| true, outward);
    let near = touched(state, at, radius / 2.0, |tile| tile.centre().distance(at) <= radius / 2.0);
    bat.buildings(state, near, outward);
}

/// One swing.
struct Bat<'a> {
    setup: &'a Setup,
    seat: Seat,
    club: &'a Club,
    most: usize,
    has_hit: bool,
}

impl Bat<'_> {
    /// A shell goes back the way that it came.
    fn small_things(
        &mut self,
        state: &mut State,
        reach: f32,
        is_covered: impl Fn(Point) -> bool,
        way: impl Fn(Point) -> Vec2,
    ) {
        let centre = state.monsters[self.seat].at;
        let is_within = |reach: f32, at: Point| at.distance(centre) <= reach && is_covered(at);
        let met = state.shells.extract_if(.., |it| is_within(reach + EARLY, it.at));
        for shell in met.collect::<Vec<_>>() {
            self.send(state, Load::Shell, shell.at, -shell.velocity.unit_or(Vec2::X));
        }
        for _ in 0..self.most {
            let taken =
                loads::take_vehicle(state, self.setup, self.seat, |at| is_within(reach, at));
            let Some((load, at)) = taken else { return };
            self.send(state, load, at, way(at));
        }
    }

    /// A ghost cannot lift a tower, which topples as usual, and no form lifts a special building.
    fn buildings(&mut self, state: &mut State, all: Vec<Building>, way: impl Fn(Point) -> Vec2) {
        let setup = self.setup;
        let seat = self.seat;
        let tramples = setup.tramples(state.forms[seat]);
        let hits = self.club.hits.saturating_mul(setup.might(state.forms[seat]));
        for building in all.into_iter().take(self.most) {
            let at = building.lot.centre();
            let most = hits.saturating_add(tramples).saturating_add(jaws(setup, seat, building));
            let is_rooted = building.special.is_some()
                || state.forms[seat] == Form::Ghost && setup.topples(building);
            let blow = Heading::nearest(way(at));
            if is_rooted || state.ground.hits_of(building) > most {
                bite(state, setup, seat, building.lot.corner, blow, hits);
            } else {
                let load = demolition::uproot(state, setup, Cause::Bat.by(seat), building, blow);
                self.send(state, load, at, way(at));
            }
        }
    }

    fn send(&mut self, state: &mut State, load: Load, at: Point, way: Vec2) {
        let effect = self.setup.grown(self.club.bat, state.forms[self.seat]);
        let cause = if load == Load::Shell { Cause::Shot } else { Cause::Bat };
        state.set_off(effect, cause.by(self.seat), at, way).load = Some(load);
        state.events.push(Event::Batted { by: self.seat, at });
        self.has_hit = true;
    }
}
