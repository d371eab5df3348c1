//! What the moves share: whose move it is, what it may lift, and how it throws.

use glam::Vec2;

use crate::rules::content::{Effect, EffectKind, TitanMove};
use crate::rules::sim::state::{ActiveEffect, Building, Load, State};
use crate::rules::sim::systems::{demolition, scoring};
use crate::rules::sim::{Cause, Culprit, Event, Seat, Setup};
use crate::rules::units::{Heading, Point, Portable, Seconds, Ticks};

/// The side of the widest lot whose building can be lifted.
const WIDEST: i32 = 3;
/// It takes hold of a tower this many tiles beyond its body, which would trample a nearer one.
const ARM: f32 = 2.6;
/// How long a throw lasts. The combo outlasts it.
const FLIGHT: Seconds = Seconds(0.9);

#[derive(Clone, Copy)]
pub(super) struct Controls {
    pub push: Vec2,
    /// Of the phase button: whether it is down, and whether it has only just gone down.
    pub is_held: bool,
    pub is_pressed: bool,
}

/// One tick of one titan's move.
pub(super) struct Attempt<'a> {
    pub setup: &'a Setup,
    pub seat: Seat,
    pub rules: &'a TitanMove,
    pub controls: Controls,
    /// Of the stage that it is at.
    pub age: Ticks,
}

impl Controls {
    /// An endless tapping, which brings every move to its end.
    pub(super) const LETTING_GO: Self = Self { push: Vec2::ZERO, is_held: false, is_pressed: true };
}

impl<'a> Attempt<'a> {
    /// Nothing unless the seat has a move in this form.
    pub(super) fn of(
        state: &State,
        setup: &'a Setup,
        seat: Seat,
        controls: Controls,
    ) -> Option<Self> {
        let rules = setup.titan_move(seat, state.forms[seat])?;
        Some(Self { setup, seat, rules, controls, age: state.now - state.moves[seat].since })
    }

    pub(super) fn culprit(&self) -> Culprit {
        Cause::Move.by(self.seat)
    }

    /// How much of the move's time has gone in this stage, from 0 to 1.
    pub(super) fn share(&self) -> f32 {
        (self.age.0 as f32 / self.rules.time.ticks().0 as f32).min(1.0)
    }

    /// A titan that stands its ground turns with the stick. Returns the way that it faces.
    pub(super) fn aim(&self, state: &mut State) -> Vec2 {
        let monster = &mut state.monsters[self.seat];
        monster.facing = self.controls.push.unit_or(monster.facing);
        monster.facing
    }

    /// The combo waits for a move that is in full swing.
    pub(super) fn hold_combo(&self, state: &mut State) {
        scoring::sustain_combo(state, self.setup, self.seat);
    }

    /// Of the towers that it could lift, and that are not behind it.
    pub(super) fn tallest_in_reach(&self, state: &State) -> Option<Building> {
        let monster = &state.monsters[self.seat];
        let reach = self.setup.half_bulk(self.seat, state.forms[self.seat]) + ARM;
        let is_ahead = |it: &Building| (it.lot.centre() - monster.at).dot(monster.facing) >= 0.0;
        let near = standing_within(state, monster.at, reach).into_iter().filter(is_ahead);
        near.filter(|&it| is_loose(it) && self.setup.topples(it)).max_by_key(|&it| weight(it))
    }

    pub(super) fn lift(&self, state: &mut State, building: Building) {
        demolition::uproot(state, self.setup, self.culprit(), building, self.away(state, building));
    }

    pub(super) fn strike(&self, state: &mut State, building: Building, blow: Heading) {
        let tile = building.lot.corner;
        demolition::strike(state, self.setup, self.culprit(), tile, blow, self.rules.hits);
    }

    /// The way from the titan to a building.
    pub(super) fn away(&self, state: &State, building: Building) -> Heading {
        Heading::nearest(building.lot.centre() - state.monsters[self.seat].at)
    }

    /// It goes through the air, and strikes where it lands. The rest starts afresh.
    pub(super) fn throw<'s>(
        &self,
        state: &'s mut State,
        building: Building,
        from: Point,
        to: Point,
    ) -> &'s mut ActiveEffect {
        let effect = Effect {
            does: EffectKind::Drop,
            of: None,
            turn: 0.0,
            delay: Seconds(0.0),
            time: FLIGHT,
            reach: from.distance(to),
            radius: self.rules.radius_for(building.lot.side),
            hits: self.rules.hits,
            count: 1,
        };
        self.hold_combo(state);
        state.moves[self.seat].ready = state.now + self.rules.rest.ticks();
        state.events.push(Event::MoveThrew { by: self.seat, at: from });
        let thrown = state.set_off(effect, self.culprit(), from, (to - from).unit_or(Vec2::X));
        thrown.load = Some(Load::Building(building));
        thrown
    }
}

/// Whether a titan can lift it.
pub(super) fn is_loose(building: Building) -> bool {
    building.special.is_none() && !building.is_wall && building.lot.side <= WIDEST
}

/// Only for telling which of two is the greater.
pub(super) fn weight(building: Building) -> i32 {
    i32::from(building.size.get()) * building.lot.side
}

/// Each building with a tile in a circle, and outside the fences.
pub(super) fn standing_within(state: &State, centre: Point, radius: f32) -> Vec<Building> {
    let tiles = centre.circle(radius).filter(|&tile| !state.ground.is_fenced(tile));
    let mut buildings: Vec<_> = tiles.filter_map(|tile| state.ground.standing(tile)).collect();
    buildings.sort_by_key(|building| building.id);
    buildings.dedup();
    buildings
}
