//! The state at tick 0: the monster on its road, and the streets filled.

use std::collections::VecDeque;
use std::iter::repeat_n;

use super::fences;
use super::seat::Seat;
use super::setup::Setup;
use super::state::{
    Army, DistanceField, Fires, Ground, JobState, Losses, Roster, State, Traffic, TrickState,
};
use super::systems::{contest, coop, job, mutating, pedestrians, spawning, traffic, trains};
use crate::rules::content::city::District;
use crate::rules::content::{Form, MOST_ACTORS, Tally};
use crate::rules::dice::Dice;
use crate::rules::units::{Ticks, Tile};

/// The lists of passing things start with room for this many, so that play seldom grows one.
const ROOM: usize = 64;
/// A pick that is given at the start waits until the city has been shown.
const FIRST_PICK: Ticks = Ticks(130);

pub(crate) fn populate(setup: &Setup) -> State {
    let mut state = empty_city(setup);
    let start = setup.city.start();
    let is_street = |&tile: &Tile| state.ground.is_road(tile);
    let mut streets: Vec<Tile> = setup.city.terrain().tiles().filter(is_street).collect();
    let (people, cars) = crowd_sizes(setup, streets.len() as u32);
    // Nobody starts under the monster's feet.
    streets.retain(|&tile| tile != start);
    state.dice.shuffle(&mut streets);

    for seat in Seat::ALL {
        mutating::inherit(&mut state, setup, seat);
        state.held_mutations[seat.index()].owed =
            vec![FIRST_PICK; setup.mission.picks.unwrap_or(0) as usize];
    }
    state.distances.grow(&state.ground, [start].into_iter());
    if let Some(contest) = &setup.mission.contest {
        contest::begin(&mut state, setup, contest, &streets);
    }
    let posts =
        if setup.goal().is_job() || state.contest.is_some() { &[] } else { setup.city.posts() };
    for post in posts {
        spawning::enlist(&mut state, setup, setup.tuning.place_of(post.enemy), post.at.centre());
    }
    streets.retain(|&tile| state.army.holder(tile).is_none());
    spawning::post_garrison(&mut state, setup, &streets);
    for &tile in streets.iter().rev().cycle().take(cars as usize) {
        traffic::add_car(&mut state, setup, tile);
    }
    let pavements =
        streets.iter().flat_map(|&tile| repeat_n(tile, bustle(setup.city.district(tile))));
    for tile in pavements.cycle().take(people as usize) {
        pedestrians::add_stroller(&mut state, setup, tile);
    }
    state
}

/// How many people stroll together on a district's streets.
fn bustle(district: Option<District>) -> usize {
    match district {
        Some(District::None) => 0,
        Some(District::Old) => 3,
        Some(District::Downtown) => 5,
        _ => 1,
    }
}

/// Crowds that a level leaves to the defaults never take it past the limit on actors.
fn crowd_sizes(setup: &Setup, road_tiles: u32) -> (u32, u32) {
    let mission = &setup.mission;
    let rules = setup.rules();
    let enemies = mission.garrison.max(spawning::most_enemies(setup));
    let given = enemies + mission.people.unwrap_or(0) + mission.cars.unwrap_or(0);
    let mut room = MOST_ACTORS.saturating_sub(given);
    let mut by_default = |road_tiles_each: u32| {
        let count = (road_tiles / road_tiles_each).min(room);
        room -= count;
        count
    };
    let cars = mission.cars.unwrap_or_else(|| by_default(rules.cars.road_tiles_each));
    (mission.people.unwrap_or_else(|| by_default(rules.people.road_tiles_each)), cars)
}

fn empty_city(setup: &Setup) -> State {
    let rules = setup.rules();
    let extent = setup.city.extent();
    let mut ground = Ground::new(&setup.city, &setup.tuning);
    setup.goal().wards().iter().for_each(|&special| ground.fortify(special));
    fences::raise(&mut ground, setup);
    let job = setup.goal().is_job().then(|| {
        ground.set_all_hits(1);
        let to_fell = ground.all_standing().filter(|&it| !job::is_ward(setup, it)).count() as u32;
        JobState { to_fell, ..JobState::default() }
    });
    let tricks = rules.combo.tricks.iter().flat_map(|_| &setup.tuning.tricks);
    State {
        now: Ticks(0),
        outcome: None,
        tally: Tally::default(),
        causes: Default::default(),
        losses: Losses::new(&setup.tuning),
        tricks: tricks.map(TrickState::new).collect(),
        ground,
        blasts: Vec::with_capacity(ROOM),
        regrowth: VecDeque::new(),
        pickups: Vec::with_capacity(ROOM),
        marks: Vec::with_capacity(ROOM),
        towers: Vec::with_capacity(ROOM),
        monsters: vec![coop::at_the_start(setup, Seat::FIRST)],
        army: Army::new(extent, rules.army.first_spawn.ticks()),
        shells: Vec::with_capacity(ROOM),
        distances: DistanceField::new(extent),
        people: Roster::default(),
        traffic: Traffic::new(extent),
        flying_cars: Vec::with_capacity(ROOM),
        forms: [Form::Ghost; Seat::COUNT],
        moves: Default::default(),
        held_mutations: Default::default(),
        active_effects: Vec::new(),
        fires: Fires::default(),
        train: None,
        script: Default::default(),
        tide: None,
        job,
        contest: None,
        viewers: Default::default(),
        has_stirred: false,
        strained_until: Default::default(),
        has_played: Default::default(),
        next_train: trains::first_due(setup),
        dice: Dice::new(setup.seed, "rules"),
        last_id: 0,
        events: Vec::with_capacity(4 * ROOM),
    }
}
