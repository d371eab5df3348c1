//! A level's events happen, and its challenge is watched.

use std::sync::Arc;

use glam::Vec2;

use super::{conditions, energy, fire, pedestrians, renewal, spawning, tide};
use crate::rules::content::city::Place;
use crate::rules::content::{Act, Barrage, Condition, Ending, LevelTrigger, MOST_ACTORS, Weapon};
use crate::rules::sim::state::{Blast, Harm, Mark, State};
use crate::rules::sim::{Cause, Event, Setup};
use crate::rules::units::{Lot, Point, Portable, Ticks, Tile};

/// Enemies are set down no nearer to a monster than the first of these, in tiles, and no farther
/// from their place than the second.
const BERTH: f32 = 4.0;
const SPREAD: i32 = 9;

/// Each event whose time has come happens, in the order of the list. One that changes the mission
/// does so in a copy of the setup, so the setup that the game started with still gives the same game.
pub(crate) fn follow(state: &mut State, setup: &mut Arc<Setup>) -> Option<Ending> {
    if !setup.has_plot() {
        return None;
    }
    conditions::take_count(state, setup);
    // Before the events, since one may change the goal that the challenge measures.
    watch_challenge(state, setup);
    let script = Arc::clone(setup);
    let mut ending = None;
    for (index, trigger) in script.mission.events.iter().enumerate() {
        if trigger.unless.as_ref().is_some_and(|it| conditions::holds(state, setup, it)) {
            continue;
        }
        match state.script.time_of(index) {
            Some(first) if is_due_again(trigger, state.now - first) => {}
            None if conditions::holds(state, setup, &trigger.when) => {
                state.script.happened.push((index, state.now));
                state.events.push(Event::Triggered { index });
            }
            _ => continue,
        }
        for act in &trigger.r#do {
            change_mission(state, setup, act);
            perform(state, setup, act);
            ending = ending.or(act.outcome);
        }
    }
    watch_challenge(state, setup);
    ending
}

fn is_due_again(trigger: &LevelTrigger, since: Ticks) -> bool {
    trigger.every.map(|every| every.ticks().0).is_some_and(|every| {
        since.0.is_multiple_of(every) && trigger.times.is_none_or(|times| since.0 / every < times)
    })
}

fn watch_challenge(state: &mut State, setup: &Setup) {
    let Some(challenge) = &setup.mission.challenge else { return };
    let holds = |condition: &Condition| conditions::holds(state, setup, condition);
    let is_met = challenge.when.as_ref().is_none_or(holds);
    let is_broken = challenge.unless.as_ref().is_some_and(holds);
    state.script.has_met_challenge |= is_met;
    state.script.has_broken_challenge |= is_broken;
}

fn change_mission(state: &mut State, setup: &mut Arc<Setup>, act: &Act) {
    if let Some(goal) = &act.goal {
        Arc::make_mut(setup).mission.goal = goal.clone();
        state.script.goal_since = state.now;
        state.script.destruction_before = state.tally.destruction;
        state.army.targets_sent = 0;
        state.army.targets_wrecked = 0;
        state.script.goal_progress = Default::default();
        state.script.alarm = None;
    }
    if let Some(kinds) = &act.enemies {
        Arc::make_mut(setup).mission.enemies.clone_from(kinds);
    }
    if let Some(rate) = act.spawn_rate {
        Arc::make_mut(setup).mission.spawn_rate = rate;
        state.army.next_spawn = state.army.next_spawn.min(state.now + rate.ticks());
    }
    if act.sky.is_some() {
        Arc::make_mut(setup).mission.sky = act.sky;
    }
    if act.fire.is_some() && !setup.mission.fire {
        Arc::make_mut(setup).mission.fire = true;
    }
}

fn perform(state: &mut State, setup: &Setup, act: &Act) {
    let place = act.at.as_ref().and_then(|name| Place::named(name, setup.city.names()));
    let spot = spot_in(state, setup, place.unwrap_or(Place::Monster));
    // An event that repeats would otherwise fill the memory.
    let room = MOST_ACTORS.saturating_sub((state.actors() + state.army.waiting.len()) as u32);
    if let Some(kind) = act.spawn.map(|id| setup.tuning.place_of(id)) {
        (0..act.count.unwrap_or(1).min(room))
            .for_each(|_| send(state, setup, kind, place.and(Some(spot))));
    }
    for _ in 0..act.fire.unwrap_or(0) {
        let standing = spot.around(SPREAD).filter_map(|tile| state.ground.standing(tile));
        let fuel = standing.filter(|&it| fire::can_catch(state, it));
        if let Some(building) = fuel.min_by_key(|it| it.lot.corner.steps_to(spot)) {
            fire::set_alight(state, state.first_monster().seat, building);
        }
    }
    let open = spot.around(SPREAD).filter(|&tile| state.ground.is_open(tile));
    if let Some(door) = open.min_by_key(|tile| tile.steps_to(spot)) {
        (0..act.people.unwrap_or(0).min(room))
            .for_each(|_| pedestrians::add_evacuee(state, setup, Lot::single(door)));
    }
    if let Some(effect) = act.effect {
        let inward = (setup.city.centre().centre() - spot.centre()).unit_or(Vec2::X);
        state.set_off(effect, Cause::Event.by(state.first_monster().seat), spot.centre(), inward);
    }
    if let Some(barrage) = act.barrage {
        bombard(state, barrage, spot.centre());
    }
    if let Some(tide) = &act.tide {
        let source = Place::named(&tide.from, setup.city.names()).unwrap_or(Place::Centre);
        let source = spot_in(state, setup, source);
        tide::turn(state, setup, tide, source);
    }
    if act.rebuild == Some(true) {
        renewal::rebuild(state);
    }
    for seat in state.seats() {
        match act.energy {
            Some(loss @ ..0.0) => energy::take(state, setup, seat, Harm::Event, -loss),
            Some(gift) => energy::give(state, setup, seat, spot.centre(), gift),
            None => {}
        }
    }
    state.script.is_dark = act.dark.unwrap_or(state.script.is_dark);
}

fn bombard(state: &mut State, barrage: Barrage, place: Point) {
    const STAGGER: u32 = 8;
    let Barrage { count, spread, radius, time, damage, hits } = barrage;
    let by = Cause::Event.by(state.first_monster().seat);
    let made = state.now;
    for round in 0..count {
        let at = place + state.dice.direction() * spread * state.dice.range(0.0, 1.0).sqrt();
        let lands = made + time.ticks() + Ticks(STAGGER * round);
        state.marks.push(Mark {
            at,
            radius,
            damage,
            harm: Harm::Barrage,
            weapon: Weapon::Carpet,
            made,
            lands,
        });
        state.blasts.push(Blast { at, radius, hits, goes_off: lands, by });
    }
}

/// Any tile of a district, or the middle of another place. A district that the city lacks is its centre.
fn spot_in(state: &mut State, setup: &Setup, place: Place) -> Tile {
    let city = &setup.city;
    let spot = match place {
        Place::Area(area) => area.middle().tile(),
        Place::District(district) => {
            let tiles = city.extent().tiles().filter(|&tile| city.district(tile) == Some(district));
            state.dice.choose(tiles).unwrap_or(city.centre())
        }
        Place::Centre => city.centre(),
        Place::Start => city.start(),
        Place::Monster => state.middle().tile(),
    };
    city.extent().clamp(spot, 0)
}

/// One that has no place, or finds no room there, comes in as usual.
fn send(state: &mut State, setup: &Setup, kind: usize, near: Option<Tile>) {
    let moves = setup.tuning.enemies[kind].moves;
    let fits = |&tile: &Tile| {
        let is_clear = |at: Point| state.up().all(|monster| monster.at.distance(at) >= BERTH);
        state.ground.bears(moves, tile)
            && state.army.holder(tile).is_none()
            && is_clear(tile.centre())
    };
    let mut tiles: Vec<_> =
        near.into_iter().flat_map(|spot| spot.around(SPREAD)).filter(fits).collect();
    // The shuffle sends them in from all sides.
    state.dice.shuffle(&mut tiles);
    match tiles.into_iter().min_by_key(|tile| near.map(|spot| tile.steps_to(spot) / 3)) {
        Some(tile) => spawning::arrive(state, setup, kind, tile.centre()),
        None => state.army.waiting.push(kind),
    }
}
