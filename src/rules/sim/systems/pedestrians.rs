//! People stroll along the pavements until they see the monster, then run in a panic for good.

use crate::rules::content::city::Lane;
use glam::Vec2;

use super::turns;
use crate::rules::content::Movement;
use crate::rules::sim::state::{Person, State, nearest_monster};
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::{Heading, Lot, Point, Portable, Seconds, Ticks, Tile};

/// From the middle of a street to its pavement, in tiles.
const PAVEMENT: f32 = 0.42;
/// How much a panicking person's course strays from straight away.
const STRAY: f32 = 1.1;

pub(crate) fn add_stroller(state: &mut State, setup: &Setup, tile: Tile) {
    let heading = state.dice.pick(&Heading::ALL).copied().unwrap_or(Heading::East);
    let streetwise = match setup.city.lane(tile) {
        Lane::OneWay(lane) => lane,
        _ if state.ground.is_road(tile.step(heading)) => heading,
        _ => heading.right(),
    };
    let along = streetwise.vector() * state.dice.range(-PAVEMENT, PAVEMENT);
    let at = tile.centre() + along + streetwise.right().vector() * PAVEMENT;
    let id = state.fresh_id();
    state.people.push(Person::calm(id, at, streetwise.vector()));
}

/// Someone runs out of a fallen building.
pub(crate) fn add_evacuee(state: &mut State, setup: &Setup, lot: Lot) {
    let at = lot.centre() + state.dice.offset(0.3) * lot.side as f32;
    let person = Person::calm(state.fresh_id(), at, state.dice.direction());
    let safe_until = state.now + setup.rules().people.head_start.ticks();
    state.people.push(Person { panicking: true, swerves: safe_until, safe_until, ..person });
}

/// Returns where they were. The last person takes their index.
pub(crate) fn squash(state: &mut State, index: usize, by: Option<Seat>) -> Point {
    let Person { at, id, .. } = state.people.swap_remove(index);
    state.events.push(Event::PersonSquashed { by, at, id });
    at
}

pub(crate) fn move_people(state: &mut State, setup: &Setup) {
    let mut due = state.people.sweep(turns::may_be_due(state));
    while let Some(index) = due.next(&state.people) {
        let mut person = state.people[index];
        let Some(span) = turns::turn(state, person.id, person.at) else { continue };
        person.was = person.at;
        watch_out(state, setup, &mut person);
        if person.panicking {
            run(state, setup, &mut person, span);
        } else {
            stroll(state, setup, &mut person, span);
        }
        state.people.replace(index, person);
        if state.now >= person.safe_until && is_run_over(state, setup, person.at) {
            squash(state, index, None);
        }
    }
}

/// Whether a moving enemy covers the point.
#[inline]
pub(crate) fn is_run_over(state: &State, setup: &Setup, at: Point) -> bool {
    let Some(index) = state.army.holder(at.tile()) else { return false };
    let enemy = &state.army.enemies[index];
    let kind = setup.kind_of(enemy);
    kind.moves == Movement::Drives && enemy.at != enemy.was && enemy.at.within(kind.body / 2.0, at)
}

fn watch_out(state: &mut State, setup: &Setup, person: &mut Person) {
    if person.panicking && state.now < person.swerves {
        return;
    }
    let monster = nearest_monster(&state.monsters, person.at);
    let sees_it = monster.distance(person.at) < setup.rules().people.fear;
    if sees_it && !person.panicking {
        person.panicking = true;
        state.events.push(Event::PersonPanicked { at: person.at });
    }
    if person.panicking {
        let course = if sees_it { monster.towards(person.at) } else { person.facing };
        person.facing = (course + state.dice.direction() * STRAY).unit_or(person.facing);
        person.swerves = state.now + Seconds(state.dice.range(0.3, 0.9)).ticks();
    }
}

/// They bounce off whatever they run into.
fn run(state: &State, setup: &Setup, person: &mut Person, span: Ticks) {
    let shift = person.facing * setup.rules().people.panic_speed * span.seconds();
    if (person.at + shift).tile() == person.at.tile() {
        person.at += shift;
        return;
    }
    for (axis, unit) in Vec2::AXES.into_iter().enumerate() {
        let next = person.at + unit * shift;
        if state.ground.is_open(next.tile()) {
            person.at = next;
        } else {
            person.facing[axis] = -person.facing[axis];
        }
    }
}

/// They go straight on, and turn where the street ends.
fn stroll(state: &mut State, setup: &Setup, person: &mut Person, span: Ticks) {
    let next = person.at + person.facing * setup.rules().people.stroll_speed * span.seconds();
    let ahead = next + person.facing * (0.5 - PAVEMENT);
    if state.ground.is_road(next.tile()) && state.ground.is_road(ahead.tile()) {
        person.at = next;
    } else {
        person.facing =
            if state.dice.chance(0.5) { person.facing.perp() } else { -person.facing.perp() };
    }
}
