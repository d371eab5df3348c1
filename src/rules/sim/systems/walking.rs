//! The monster walks, and smashes what it walks into.

use glam::Vec2;

use super::{coop, demolition, growth};
use crate::rules::content::Boost;
use crate::rules::sim::command::Command;
use crate::rules::sim::event::Event;
use crate::rules::sim::seat::Seat;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Ground, Monster, State};
use crate::rules::units::{Heading, Point, Portable, Ticks, Tile};

/// The gap kept from a wall, so that rounding never leaves a body inside it.
const SKIN: f32 = 0.002;
/// A push that leans on a building by less than this share of itself only brushes along it.
const GLANCING: f32 = 0.4;

/// Ticks between the crackles of a ghost fence that is being pushed on.
const BUZZ: u32 = 20;

/// A tile in the way.
#[derive(Clone, Copy)]
struct Contact {
    tile: Tile,
    heading: Heading,
    /// How much of the body's width meets it, in tiles.
    overlap: f32,
}

/// A square body on the ground.
#[derive(Clone, Copy)]
struct Body<'a> {
    ground: &'a Ground,
    at: Point,
    half: f32,
    wades: bool,
}

pub(crate) fn walk_or_smash(state: &mut State, setup: &Setup, seat: Seat, command: Command) {
    let bulk = setup.bulk(state.form);
    let (now, monster, rules) = (state.now, &mut state.monsters[seat], &setup.monster(seat).stats);
    let push = command.direction();
    let has_phased = monster.phasing_to.is_some() || monster.at != monster.was;
    if push == Vec2::ZERO || now < monster.roar_until || has_phased {
        return;
    }
    monster.facing = push.unit_or_zero();
    let start = Body {
        ground: &state.ground,
        at: monster.at,
        half: rules.body / 2.0,
        wades: bulk.is_some_and(|it| it.towering),
    };
    let (mut body, shift) = (
        start,
        push * (speed(monster, setup, now) * bulk.map_or(1.0, |it| it.speed)) * Ticks::STEP,
    );
    let target = body.stride(shift, rules.corner_slide);
    if !coop::allows(state, setup, seat, body.at) {
        body = start;
        body.stride(coop::round_partner(state, seat, shift), 0.0);
    }
    let reached = Some(body.at).filter(|&at| coop::allows(state, setup, seat, at));
    let monster = &mut state.monsters[seat];
    monster.at = reached.unwrap_or(monster.at);
    if monster.at.tile() != monster.was.tile() {
        state.distances.outdate();
    }
    let ahead = monster.at + monster.facing * rules.body * 0.75;
    let is_ready = now >= monster.swing_until;
    if let Some(bulk) = bulk {
        growth::barge(state, setup, seat, bulk);
    }
    if let Some(target) = target.filter(|_| is_ready && bulk.is_none()) {
        swing(state, setup, seat, target);
    } else if state.ground.is_fenced(ahead.tile()) && now.0.is_multiple_of(BUZZ) {
        state.events.push(Event::FenceTouched { seat, at: ahead });
    }
}

/// Tiles a second.
fn speed(monster: &Monster, setup: &Setup, now: Ticks) -> f32 {
    let stats = &setup.monster(monster.seat).stats;
    let factors = [
        (now < monster.swing_until && !monster.has(Boost::Frenzy, now), stats.swing_speed),
        (now < monster.held_until, stats.held_speed),
        (monster.has(Boost::Swift, now), setup.rules().pickups.swift),
    ];
    factors
        .into_iter()
        .filter(|&(applies, _)| applies)
        .fold(stats.speed, |speed, (_, factor)| speed * factor)
}

fn swing(state: &mut State, setup: &Setup, seat: Seat, Contact { tile, heading, .. }: Contact) {
    let monster = &mut state.monsters[seat];
    monster.swing_until = state.now + setup.swing(seat, monster.has(Boost::Frenzy, state.now));
    let behind = monster.at.tile().step(heading.reverse());
    let is_tower = state.ground.standing(tile).is_some_and(|building| setup.topples(building));
    let hits = 1 + if is_tower { setup.perks(seat).tower_hits } else { 0 };
    demolition::strike(state, setup, seat, tile, heading, hits);
    demolition::strike(state, setup, seat, behind, heading.reverse(), setup.perks(seat).tail_hits);
}

impl Body<'_> {
    /// Moves by as much of `shift` as it can, and returns the building most in its way.
    fn stride(&mut self, shift: Vec2, corner_slide: f32) -> Option<Contact> {
        let lean = shift.unit_or_zero().abs();
        let main = usize::from(lean.y > lean.x);
        let mut target: Option<(f32, Contact)> = None;
        let start = self.at;
        for axis in [main, 1 - main] {
            let contacts = self.slide(axis, shift[axis]);
            let runs_straight = lean[1 - axis] < GLANCING;
            if runs_straight && self.round_corner(axis, contacts, corner_slide, shift.magnitude()) {
                return None;
            }
            for contact in contacts.into_iter().flatten() {
                let weight = contact.overlap * lean[axis];
                let can_smash = lean[axis] >= GLANCING
                    && self.ground.standing(contact.tile).is_some()
                    && !self.ground.is_fenced(contact.tile);
                let is_corner = !runs_straight
                    && contact.overlap <= corner_slide
                    && self.is_leaving(contact, shift);
                if can_smash && !is_corner && target.is_none_or(|(most, _)| weight > most) {
                    target = Some((weight, contact));
                }
            }
        }
        // It stands its ground to smash: sliding along the wall would scatter its hits.
        let (_, contact) = target?;
        let sideways = 1 - contact.heading as usize % 2;
        let mut held = *self;
        held.at.0[sideways] = start.0[sideways];
        if held.is_clear() {
            *self = held;
        }
        Some(contact)
    }

    /// Moves along one axis until it meets something, and returns what it met.
    fn slide(&mut self, axis: usize, distance: f32) -> [Option<Contact>; 2] {
        if distance == 0.0 {
            return [None; 2];
        }
        let (along, across) = (Vec2::AXES[axis] * distance.signum(), Vec2::AXES[1 - axis]);
        // Added in this order, it rounds as the body's edge will once the body is there.
        let front = self.at + along * distance.abs() + along * self.half;
        let contacts = [-self.half, self.half].map(|side| {
            let tile = (front + across * side).tile();
            let overlap = (0.5 + self.half - (tile.centre() - self.at).dot(across).abs())
                .min(2.0 * self.half);
            (!self.can_stand(tile)).then_some(Contact {
                tile,
                heading: Heading::nearest(along),
                overlap,
            })
        });
        let room =
            |wall: &Contact| (wall.tile.centre() - self.at).dot(along) - 0.5 - self.half - SKIN;
        let travel = contacts.iter().flatten().next().map_or(distance.abs(), room);
        self.at += along * travel.clamp(0.0, distance.abs());
        contacts
    }

    /// Side-steps a corner that only just catches the body, and says whether it did.
    fn round_corner(
        &mut self,
        axis: usize,
        contacts: [Option<Contact>; 2],
        most: f32,
        pace: f32,
    ) -> bool {
        let (corner, away) = match contacts {
            [Some(corner), None] => (corner, 1.0),
            [None, Some(corner)] => (corner, -1.0),
            _ => return false,
        };
        let glances = corner.overlap <= most;
        if glances {
            self.slide(1 - axis, away * pace.min(corner.overlap + SKIN));
        }
        glances
    }

    /// Whether a slanting push is carrying the body off the end of what it touches.
    fn is_leaving(&self, contact: Contact, shift: Vec2) -> bool {
        let sideways = 1 - contact.heading as usize % 2;
        (self.at - contact.tile.centre())[sideways] * shift[sideways] > 0.0
    }

    fn is_clear(&self) -> bool {
        let reach = Vec2::splat(self.half);
        (self.at + -reach).tile().through((self.at + reach).tile()).all(|tile| self.can_stand(tile))
    }

    fn can_stand(&self, tile: Tile) -> bool {
        self.ground.is_walkable(tile) || self.wades && self.ground.is_wadeable(tile)
    }
}
