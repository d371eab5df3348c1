//! What follows when the monster destroys something, whether by foot, roar, tower or car.

use super::{energy, pedestrians, scoring, traffic};
use crate::rules::content::{EnemyKind, Goal, Movement, Size, Special, Weapon};
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Blast, Enemy, FallingTower, Regrowth, Stance, State};
use crate::rules::units::{Heading, Point, Tile};

/// A boss is dazed by a blow of this many hits or more.
const HEAVY: u8 = 3;

/// Deals `hits` to the building on `tile`, if one stands there.
pub fn strike(
    state: &mut State,
    setup: &Setup,
    monster: usize,
    tile: Tile,
    blow: Heading,
    hits: u8,
) {
    let Some(size) = state.ground.standing(tile).filter(|_| hits > 0) else { return };
    let hits_left = state.ground.weaken(tile, hits);
    state.events.push(Event::Hit { tile, size, blow, hits_left });
    scoring::sustain_combo(state, setup);
    if hits_left > 0 {
        return;
    }
    let (kind, topple) = (setup.tuning.building(size), setup.topple(tile));
    collapse(state, setup, tile, size, topple.map(|_| blow));
    let lands = state.now + setup.rules().topple_time.ticks();
    state.towers.extend(topple.map(|topple| FallingTower {
        tile,
        heading: blow,
        topple,
        lands,
        monster,
    }));
    set_off(state, setup, monster, tile);
    state.tally.buildings += 1;
    state.tally.destruction = state.tally.destruction.saturating_add(kind.destruction);
    scoring::score_wreck(state, setup, tile.centre(), kind.score);
    energy::feed(state, setup, monster, tile.centre(), kind.energy);
    for _ in 0..state.dice.between(kind.people as i32 / 2, kind.people as i32) {
        pedestrians::add_evacuee(state, setup, tile);
    }
}

/// Strikes every building within `radius`, away from `centre`.
pub fn strike_around(
    state: &mut State,
    setup: &Setup,
    monster: usize,
    centre: Point,
    radius: f32,
    hits: u8,
) {
    for tile in centre
        .tile()
        .around(radius as i32 + 1)
        .filter(|tile| tile.centre().distance(centre) <= radius)
    {
        strike(state, setup, monster, tile, Heading::nearest(tile.centre() - centre), hits);
    }
}

/// Landmarks and power plants stay down even where the city grows back.
fn collapse(state: &mut State, setup: &Setup, tile: Tile, size: Size, topples: Option<Heading>) {
    state.events.push(Event::Collapsed { tile, size, topples });
    state.distances.outdate();
    let stays_down =
        matches!(state.ground.terrain()[tile].special(), Some(Special::Landmark | Special::Plant));
    if let Some(renewal) = setup.renewal().filter(|_| !stays_down) {
        let due = state.now + renewal.ticks();
        state
            .regrowth
            .insert(state.regrowth.partition_point(|lot| lot.due <= due), Regrowth { tile, due });
    }
}

/// What a special building does as it falls.
fn set_off(state: &mut State, setup: &Setup, monster: usize, tile: Tile) {
    let (at, depot) = (tile.centre(), &setup.rules().specials.depot);
    match state.ground.terrain()[tile].special() {
        Some(Special::Depot) => {
            let goes_off = state.now + depot.fuse.ticks();
            state.blasts.push(Blast {
                at,
                radius: depot.radius,
                hits: depot.hits,
                goes_off,
                monster,
            });
        }
        Some(Special::Plant) => {
            state.ground.fences.retain(|fence| fence.plant != tile);
            state.events.push(Event::BlackedOut { at });
        }
        Some(Special::Landmark) if setup.mission.goal == Goal::Landmarks => {
            state.events.push(Event::GoalAdvanced)
        }
        _ => {}
    }
}

/// Whether something stands there that a boss goes round: a tower, or a special building.
pub fn is_tower(state: &State, setup: &Setup, tile: Tile) -> bool {
    state.ground.standing(tile).is_some()
        && (setup.topple(tile).is_some() || state.ground.terrain()[tile].special().is_some())
}

/// An enemy that wades flattens the houses under it, which feed nobody.
pub fn flatten_under(state: &mut State, setup: &Setup, index: usize) {
    let enemy = &state.army.enemies[index];
    let (at, kind) = (enemy.at, setup.kind_of(enemy));
    let under = at
        .tile()
        .around(2)
        .filter(|tile| kind.moves == Movement::Wades && tile.centre().within(kind.body / 2.0, at));
    for tile in under {
        if let Some(size) = state.ground.standing(tile).filter(|_| !is_tower(state, setup, tile)) {
            state.ground.weaken(tile, u8::MAX);
            state.events.push(Event::Hit {
                tile,
                size,
                blow: Heading::nearest(tile.centre() - at),
                hits_left: 0,
            });
            collapse(state, setup, tile, size, None);
        }
    }
}

/// Deals `hits` to each enemy that `is_caught`, and says whether there was one. One in the middle
/// of a leap is out of reach.
pub fn harm_enemies(
    state: &mut State,
    setup: &Setup,
    monster: usize,
    hits: u8,
    is_caught: impl Fn(&Enemy, &EnemyKind) -> bool,
) -> bool {
    let mut has_hit = false;
    for index in (0..state.army.enemies.len()).rev() {
        let enemy = &mut state.army.enemies[index];
        let kind = setup.kind_of(enemy);
        if hits == 0 || !is_caught(enemy, kind) || enemy.is_using(Weapon::Leap, kind) {
            continue;
        }
        has_hit = true;
        enemy.health = enemy.health.saturating_sub(hits.into());
        if enemy.health == 0 {
            wreck_enemy(state, setup, monster, index);
        } else {
            if hits >= HEAVY && !kind.moves.keeps_to_tiles() {
                enemy.stance = Stance::Dazed { until: state.now + setup.rules().army.daze.ticks() };
            }
            state.events.push(Event::EnemyHarmed { at: enemy.at });
        }
    }
    has_hit
}

/// The last enemy takes its index.
pub fn wreck_enemy(state: &mut State, setup: &Setup, monster: usize, index: usize) {
    let enemy = state.army.remove(index);
    let kind = setup.kind_of(&enemy);
    state.events.push(Event::EnemyWrecked { at: enemy.at, facing: enemy.facing, kind: enemy.kind });
    state.tally.enemies += 1;
    scoring::score_wreck(state, setup, enemy.at, kind.score);
    energy::feed(state, setup, monster, enemy.at, kind.energy);
    if setup.mission.goal.target() == Some(kind.id) {
        state.army.targets_wrecked += 1;
        state.events.push(Event::GoalAdvanced);
    }
}

/// Squashes each person that `is_caught`, which charges the roar.
pub fn squash_people(
    state: &mut State,
    setup: &Setup,
    monster: usize,
    is_caught: impl Fn(Point) -> bool,
) {
    for index in (0..state.people.len()).rev() {
        let person = &state.people[index];
        if is_caught(person.at) && state.now >= person.safe_until {
            let at = pedestrians::squash(state, index);
            state.tally.people += 1;
            scoring::score(state, setup, at, setup.rules().people.score);
            energy::feed(state, setup, monster, at, setup.perks.people_energy);
            charge_roar(state, setup, monster);
        }
    }
}

fn charge_roar(state: &mut State, setup: &Setup, monster: usize) {
    let (monster, roar) = (&mut state.monsters[monster], &setup.rules().roar);
    if monster.charges < roar.charges {
        monster.squashed += 1;
        if monster.squashed == roar.people_per_charge {
            (monster.charges, monster.squashed) = (monster.charges + 1, 0);
            state.events.push(Event::RoarCharged);
        }
    }
}

/// Flattens each car that `is_caught`.
pub fn crush_cars(state: &mut State, setup: &Setup, is_caught: impl Fn(Point) -> bool) {
    for index in (0..state.traffic.cars.len()).rev() {
        if is_caught(state.traffic.cars[index].at) {
            let at = traffic::flatten(state, index);
            count_car(state, setup, at);
        }
    }
}

pub fn count_car(state: &mut State, setup: &Setup, at: Point) {
    state.tally.cars += 1;
    scoring::score_wreck(state, setup, at, setup.rules().cars.score);
}
