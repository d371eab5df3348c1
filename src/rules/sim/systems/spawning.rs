//! Enemies come in: by the connections, up the river or out of the sky, as they move.

use std::ops::RangeInclusive;

use glam::Vec2;
use pathfinding::prelude::astar;

use super::runway::runway;
use crate::rules::content::{Arrival, EnemyKind, Form, Movement, Targets};
use crate::rules::sim::state::{Enemy, Stance, State, nearest_monster};
use crate::rules::sim::{Event, Setup};
use crate::rules::units::{Heading, Point, Portable, Ranking, Ticks, Tile};

/// Nothing drives in this close to a monster, in tiles: it would only be a free meal.
const WARY: f32 = 1.5;
/// Aircraft appear this many tiles from the monster, which is out of sight.
const HORIZON: f32 = 15.0;
/// The share of the army that answers a grown monster. It lands this many tiles off, since a form
/// would be outgrown in the time that it takes to drive in.
const ANSWERS: f32 = 0.6;
const LANDING: RangeInclusive<f32> = 9.0..=13.0;

/// A solid boss lands this many tiles clear of the monsters.
const ELBOW_ROOM: f32 = 3.0;

pub(crate) fn most_enemies(setup: &Setup) -> u32 {
    setup.mission.max_enemies.unwrap_or(setup.rules().army.max_enemies)
}

/// Those that do not drive, or find no room far enough from the monster, come in as usual.
pub(crate) fn post_garrison(state: &mut State, setup: &Setup, streets: &[Tile]) {
    let start = setup.city.start().centre();
    let gap = setup.rules().army.garrison_gap.min(setup.city.extent().shorter() as f32 / 4.0);
    let mut posts = streets.iter().filter(|tile| tile.centre().distance(start) >= gap);
    for _ in 0..setup.mission.garrison {
        let Some(kind) = pick_kind(state, setup) else { return };
        let drives = setup.tuning.enemies[kind].moves == Movement::Drives;
        match posts.next() {
            Some(tile) if drives => enlist(state, setup, kind, tile.centre()),
            _ => state.army.waiting.push(kind),
        }
    }
}

/// One that is due but would be one too many comes as soon as there is room.
pub(crate) fn send_enemies(state: &mut State, setup: &Setup) {
    if state.now >= state.army.next_spawn
        && room(state, setup) > 0
        && let Some(kind) = pick_kind(state, setup)
    {
        state.army.next_spawn =
            state.now + (setup.mission.spawn_rate * setup.factors().spawn_rate).ticks();
        call(state, setup, kind, setup.tuning.enemies[kind].pack);
    }
    send_targets(state, setup);
    // One tries each tick, and they take turns, so that one with no way in holds up no other.
    let turn = state.now.0 as usize % state.army.waiting.len().max(1);
    if state.army.waiting.get(turn).copied().is_some_and(|kind| enter(state, setup, kind)) {
        state.army.waiting.swap_remove(turn);
    }
}

/// Sends for up to `count` enemies, as far as there is room.
pub(crate) fn call(state: &mut State, setup: &Setup, kind: usize, count: u32) {
    let count = count.min(room(state, setup));
    state.army.waiting.extend((0..count).map(|_| kind));
}

pub(crate) fn room(state: &State, setup: &Setup) -> u32 {
    most_enemies(setup).saturating_sub((state.army.enemies.len() + state.army.waiting.len()) as u32)
}

/// One of each kind that answers the form just taken comes at once, however many others there are.
pub(crate) fn answer(state: &mut State, setup: &Setup) {
    for kind in answering(setup, state.form()) {
        if setup.tuning.enemies[kind].answers == Some(state.form()) {
            enter(state, setup, kind);
        }
    }
}

/// The kinds that join the army against this form. A level with no army has none.
fn answering(setup: &Setup, form: Form) -> impl Iterator<Item = usize> + Clone {
    (0..setup.tuning.enemies.len()).filter(move |&kind| {
        let record = &setup.tuning.enemies[kind];
        let can_come = record.moves != Movement::Sails || !setup.city.river_mouths().is_empty();
        record.answers.is_some_and(|least| least <= form)
            && can_come
            && !setup.mission.enemies.is_empty()
            && !setup.is_target(record)
    })
}

fn pick_kind(state: &mut State, setup: &Setup) -> Option<usize> {
    if state.form() != Form::Ghost
        && state.dice.chance(ANSWERS)
        && let Some(kind) = state.dice.choose(answering(setup, state.form()))
    {
        return Some(kind);
    }
    state.dice.pick(&setup.mission.enemies).map(|&id| setup.tuning.place_of(id))
}

/// The trucks and the boss come however many others there are.
fn send_targets(state: &mut State, setup: &Setup) {
    let Some(Targets { kind, count, every }) = setup.goal().targets() else { return };
    let due = state.script.goal_since
        + setup.rules().army.first_spawn.ticks()
        + Ticks(state.army.targets_sent * every.0);
    if state.army.targets_sent < count
        && state.now >= due
        && enter(state, setup, setup.tuning.place_of(kind))
    {
        state.army.targets_sent += 1;
    }
}

/// Says whether there was a way in.
fn enter(state: &mut State, setup: &Setup, kind: usize) -> bool {
    let moves = setup.tuning.enemies[kind].moves;
    let landing = landing(state, setup, kind);
    let entry = landing.or_else(|| match moves {
        Movement::Drives | Movement::Flees => free_gate(state, setup.city.connections()),
        Movement::Sails => free_gate(state, setup.city.river_mouths()),
        Movement::Rolls => Some(runway(&setup.city)[0]),
        Movement::Wades | Movement::Grazes => {
            state.dice.pick(setup.city.connections()).map(|tile| tile.centre())
        }
        Movement::Flies | Movement::Passes => {
            Some(state.middle() + state.dice.direction() * HORIZON)
        }
    });
    let Some(at) = entry else { return false };
    let index = state.army.enemies.len();
    arrive(state, setup, kind, at);
    if moves == Movement::Flees && landing.is_none() {
        state.army.enemies[index].route = escape_route(state, setup, at.tile()).unwrap_or_default();
    }
    true
}

/// Where a kind that answers a grown monster, a boss with a weakness or a rival can be set down near it.
fn landing(state: &mut State, setup: &Setup, kind: usize) -> Option<Point> {
    let record @ EnemyKind { answers, moves, .. } = &setup.tuning.enemies[kind];
    let middle = state.middle();
    if setup.is_solid(record) {
        return stage(state, setup, record);
    }
    let is_answer =
        answers.is_some() && matches!(moves, Movement::Drives | Movement::Sails | Movement::Wades);
    if !is_answer && *moves != Movement::Grazes && setup.weakness(record).is_none() {
        return None;
    }
    let ground = &state.ground;
    let army = &state.army;
    let fits = |&tile: &Tile| {
        let is_its_element = if *moves == Movement::Sails {
            ground.is_navigable(tile) && !ground.is_road(tile)
        } else {
            ground.is_road(tile)
        };
        is_its_element
            && LANDING.contains(&tile.centre().distance(middle))
            && army.holder(tile).is_none()
    };
    state.dice.choose(middle.tile().around(*LANDING.end() as i32).filter(fits)).map(Tile::centre)
}

/// Beside the monsters as the camera sees them, so that one close view holds both, and where it
/// crushes the least that matters.
fn stage(state: &State, setup: &Setup, boss: &EnemyKind) -> Option<Point> {
    let middle = state.middle();
    let gap =
        boss.body / 2.0 + setup.half_bulk(state.first_monster().seat, state.form()) + ELBOW_ROOM;
    let ground = &state.ground;
    let flaw = |at: &Point| {
        let under = at.circle(boss.body / 2.0 + 0.5).filter_map(|tile| ground.standing(tile));
        let specials = under.filter(|it| it.special.is_some()).count();
        let shift = *at - middle;
        2.0 * (at.distance(middle) - gap).abs() + (shift.x + shift.y).abs() + 5.0 * specials as f32
    };
    let tiles = middle.tile().around(gap as i32 + 2);
    tiles.filter(|&tile| ground.terrain().contains(tile)).map(Tile::centre).least_by(flaw)
}

fn free_gate(state: &mut State, gates: &[Tile]) -> Option<Point> {
    let (before, after) = gates.split_at(state.dice.below(gates.len()));
    let is_free = |at: &Point| {
        state.army.holder(at.tile()).is_none()
            && !nearest_monster(&state.monsters, *at).within(WARY, *at)
    };
    after.iter().chain(before).map(|tile| tile.centre()).find(is_free)
}

/// By road to the farthest connection, last tile first.
fn escape_route(state: &State, setup: &Setup, from: Tile) -> Option<Vec<Tile>> {
    let exit = *setup.city.connections().iter().max_by_key(|tile| tile.steps_to(from))?;
    let onward = |&tile: &Tile| tile.steps(|next| state.ground.is_road(next));
    // It is sought backwards, from the way out.
    let (route, _) = astar(&exit, onward, |tile| tile.steps_to(from), |&tile| tile == from)?;
    Some(route)
}

pub(crate) fn arrive(state: &mut State, setup: &Setup, kind: usize, at: Point) {
    enlist(state, setup, kind, at);
    state.events.push(Event::EnemyArrived { at, kind });
}

pub(crate) fn enlist(state: &mut State, setup: &Setup, kind: usize, at: Point) {
    let record = &setup.tuning.enemies[kind];
    let berth = record.moves.keeps_to_tiles().then_some(at.tile());
    let inward = (nearest_monster(&state.monsters, at) - at).unit_or(Vec2::X);
    let facing = if berth.is_some() { Heading::nearest(inward).vector() } else { inward };
    let enemy = Enemy {
        id: state.fresh_id(),
        kind,
        health: record.health,
        arrived: state.now,
        at,
        was: at,
        facing,
        aim: facing,
        berth,
        stance: match setup.weakness(record) {
            Some(_) => Stance::Reloading { until: state.now + Arrival::WHOLE.ticks() },
            None => Stance::Ready,
        },
        attack: record.attack_from(0, record.health),
        waited: Ticks(0),
        route: Vec::new(),
        lead: Default::default(),
        shoved: None,
    };
    state.army.enlist(enemy);
}
