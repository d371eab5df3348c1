//! Buildings take hits and fall, each as one thing.

use super::{energy, pedestrians, renewal, resistance, scoring};
use crate::rules::content::{Movement, Special, Topple};
use crate::rules::sim::state::{Blast, Building, FallingTower, Load, State};
use crate::rules::sim::{Cause, Culprit, Event, Seat, Setup, Spoils};
use crate::rules::units::{Heading, Point, Tile};

/// Deals `hits` to the building on `tile`, if one stands there.
pub(crate) fn strike(
    state: &mut State,
    setup: &Setup,
    culprit: Culprit,
    tile: Tile,
    blow: Heading,
    hits: u8,
) {
    if hits == 0 {
        return;
    }
    let Some(building) = state.ground.standing(tile) else { return };
    let hits_left = resistance::weaken(state, setup, building, hits);
    answer(state, setup, culprit, building, blow, hits_left);
}

/// Fells the building on `tile` whatever fight it has left, since a body is about to stand there.
pub(crate) fn smash(state: &mut State, setup: &Setup, culprit: Culprit, tile: Tile, blow: Heading) {
    let Some(building) = state.ground.standing(tile) else { return };
    let hits_left = state.ground.weaken(building, u8::MAX);
    answer(state, setup, culprit, building, blow, hits_left);
}

/// What follows from a blow.
fn answer(
    state: &mut State,
    setup: &Setup,
    culprit: Culprit,
    building: Building,
    blow: Heading,
    hits_left: u8,
) {
    state.events.push(Event::Hit {
        building,
        by: Some(culprit.seat),
        cause: Some(culprit.cause),
        blow,
        hits_left,
    });
    scoring::sustain_combo(state, setup, culprit.seat);
    if hits_left == 0 {
        fell(state, setup, culprit, building, blow, setup.topple(building, culprit.seat));
    }
}

/// Takes a standing building away whole. It counts as any other that falls.
pub(crate) fn uproot(
    state: &mut State,
    setup: &Setup,
    culprit: Culprit,
    building: Building,
    blow: Heading,
) -> Load {
    state.ground.weaken(building, u8::MAX);
    state.events.push(Event::Hit {
        building,
        by: Some(culprit.seat),
        cause: Some(culprit.cause),
        blow,
        hits_left: 0,
    });
    fell(state, setup, culprit, building, blow, None);
    state.events.push(Event::Uprooted { building });
    Load::Building(building)
}

fn fell(
    state: &mut State,
    setup: &Setup,
    culprit: Culprit,
    building: Building,
    blow: Heading,
    topple: Option<Topple>,
) {
    let by = culprit.seat;
    let spoils = setup.spoils(building);
    collapse(state, setup, building, Some(culprit), topple.map(|_| blow));
    if let Some(topple) = topple {
        let lands = state.now + setup.topple_time(building).ticks();
        state.towers.push(FallingTower { building, heading: blow, topple, lands, by });
    }
    set_off(state, setup, by, building, blow);
    scoring::score_wreck(state, setup, by, building.lot.centre(), spoils.score);
    energy::feed(state, setup, by, building.lot.centre(), spoils.energy);
    count_and_empty(state, setup, building, culprit.cause);
}

/// A fire's hit. What burns down fills the meter, but feeds nobody and makes no combo.
pub(crate) fn scorch(
    state: &mut State,
    setup: &Setup,
    by: Seat,
    building: Building,
    wind: Heading,
    hits: u8,
) {
    if resistance::weaken(state, setup, building, hits) == 0 {
        collapse(state, setup, building, Some(Cause::Fire.by(by)), None);
        set_off(state, setup, by, building, wind);
        scoring::score(state, setup, by, building.lot.centre(), setup.spoils(building).score);
        count_and_empty(state, setup, building, Cause::Fire);
    }
}

fn count_and_empty(state: &mut State, setup: &Setup, building: Building, cause: Cause) {
    let Spoils { destruction, people, .. } = setup.spoils(building);
    state.tally.buildings += 1;
    state.causes.add(cause, destruction);
    state.tally.destruction = state.tally.destruction.saturating_add(destruction);
    for _ in 0..state.dice.between(people as i32 / 2, people as i32) {
        pedestrians::add_evacuee(state, setup, building.lot);
    }
}

/// Strikes each building on these tiles once, however many of them it stands on.
pub(crate) fn strike_each(
    state: &mut State,
    setup: &Setup,
    by: Culprit,
    tiles: impl Iterator<Item = Tile> + Clone,
    blow: impl Fn(Building) -> Heading,
    hits: u8,
) {
    for (index, tile) in tiles.clone().enumerate() {
        let Some(building) = state.ground.standing(tile) else { continue };
        let mut earlier = tiles.clone().take(index);
        if building.lot.side == 1 || !earlier.any(|tile| building.lot.contains(tile)) {
            strike(state, setup, by, tile, blow(building), hits);
        }
    }
}

/// Strikes every building within `radius`, away from `centre`.
pub(crate) fn strike_around(
    state: &mut State,
    setup: &Setup,
    by: Culprit,
    centre: Point,
    radius: f32,
    hits: u8,
) {
    let outward = |it: Building| Heading::nearest(it.lot.centre() - centre);
    strike_each(state, setup, by, centre.circle(radius), outward, hits);
}

fn collapse(
    state: &mut State,
    setup: &Setup,
    building: Building,
    culprit: Option<Culprit>,
    topples: Option<Heading>,
) {
    let by = culprit.map(|it| it.seat);
    state.events.push(Event::Collapsed {
        building,
        by,
        cause: culprit.map(|it| it.cause),
        topples,
    });
    state.distances.outdate();
    state.fires.blazes.remove(&building.id);
    state.fires.charred.remove(&building.id);
    if let Some(time) = setup.renewal()
        && !building.stays_down()
    {
        renewal::schedule(state, building, time.ticks());
    }
}

/// What a special building does as it falls.
fn set_off(state: &mut State, setup: &Setup, by: Seat, building: Building, blow: Heading) {
    let Some(special) = building.special else { return };
    let at = building.lot.centre();
    let depot = &setup.rules().specials.depot;
    match special {
        Special::Depot => {
            let goes_off = state.now + depot.fuse.ticks();
            let by = Cause::Depot.by(by);
            state.blasts.push(Blast { at, radius: depot.radius, hits: depot.hits, goes_off, by });
        }
        Special::Plant => {
            state.ground.fences.retain(|fence| fence.plant != building);
            state.events.push(Event::BlackedOut { by, at });
        }
        Special::Monument => {
            for &effect in setup.monument(building).into_iter().flat_map(|it| &it.effects) {
                state.set_off(effect, Cause::Monument.by(by), at, blow.vector());
            }
        }
        Special::Barracks | Special::Radar | Special::Landmark => {}
    }
    if setup.goal().r#type.marks.contains(&special) {
        state.events.push(Event::GoalAdvanced);
    }
}

/// Whether something stands there that a boss goes round: a tower, or a special building.
pub(crate) fn is_tower(state: &State, setup: &Setup, tile: Tile) -> bool {
    state.ground.standing(tile).is_some_and(|it| setup.topples(it) || it.special.is_some())
}

/// An enemy that wades flattens the houses under it, which feed nobody.
pub(crate) fn flatten_under(state: &mut State, setup: &Setup, index: usize) {
    let enemy = &state.army.enemies[index];
    let at = enemy.at;
    let kind = setup.kind_of(enemy);
    let is_under =
        |tile: &Tile| kind.moves == Movement::Wades && tile.centre().within(kind.body / 2.0, at);
    for tile in at.tile().around(2).filter(is_under) {
        if let Some(building) = state.ground.standing(tile)
            && !is_tower(state, setup, tile)
        {
            raze(state, setup, building, Heading::nearest(tile.centre() - at), u8::MAX);
        }
    }
}

/// A blow that is no monster's, so that a fall feeds nobody. Says whether the building fell.
pub(crate) fn raze(
    state: &mut State,
    setup: &Setup,
    building: Building,
    blow: Heading,
    hits: u8,
) -> bool {
    let hits_left = state.ground.weaken(building, hits);
    state.events.push(Event::Hit { building, by: None, cause: None, blow, hits_left });
    if hits_left == 0 {
        collapse(state, setup, building, None, None);
    }
    hits_left == 0
}
