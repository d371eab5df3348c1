//! How near a level is to its goal, and whether it has been won or lost.

use super::{runway, scoring, trains};
use crate::rules::content::{Ending, Facts, Quarry, Standing, Tally};
use crate::rules::sim::state::{Building, Defeat, Enemy, Outcome, State};
use crate::rules::sim::{Event, Seat, Setup};
use crate::rules::units::{Heading, Point, Ticks};

pub(crate) fn standing(state: &State, setup: &Setup) -> Standing {
    let kind = setup.goal().r#type;
    let fallen = state.ground.find(kind.marks, false).count() as u32;
    setup.goal().standing(&Facts {
        now: state.now - state.script.goal_since,
        tally: &Tally {
            destruction: state.tally.destruction - state.script.destruction_before,
            ..state.tally
        },
        tuning: &setup.tuning,
        leniency: setup.factors().time_limit,
        marked: state.ground.find(kind.marks, true).count() as u32 + fallen,
        marked_fallen: fallen,
        targets_wrecked: state.army.targets_wrecked,
        target_health: targets(state, setup).next().map(|target| target.health),
        wards_fallen: state.ground.find(kind.wards, false).count() as u32,
        to_fell: state.job.as_ref().map_or(1, |job| job.to_fell),
        goal_progress: state.script.goal_progress,
        lull: state.train.is_none().then(|| state.next_train - state.now),
    })
}

/// The enemies in the city that the goal is about.
pub(crate) fn targets<'a>(state: &'a State, setup: &Setup) -> impl Iterator<Item = &'a Enemy> {
    let wanted = setup.goal().terms().target.map(|id| setup.tuning.place_of(id));
    let enemies = if wanted.is_some() { &state.army.enemies[..] } else { &[] };
    enemies.iter().filter(move |enemy| Some(enemy.kind) == wanted)
}

/// Where the monster should go.
pub(crate) fn objectives(state: &State, setup: &Setup) -> impl Iterator<Item = Point> + use<> {
    // What is behind a fence is reached by way of its plant.
    let way_to = |building: Building| {
        let fence = state.ground.fences.iter().find(|fence| fence.encloses(building.lot.corner));
        fence.map_or(building, |fence| fence.plant).lot.centre()
    };
    let places: Vec<Point> = match setup.goal().r#type.quarry {
        Quarry::Marks => {
            let marked = state.ground.find(setup.goal().r#type.marks, true);
            marked.chain(tinder(state, setup)).map(way_to).collect()
        }
        Quarry::Targets => targets(state, setup).map(|enemy| enemy.at).collect(),
        Quarry::Obstacles => targets(state, setup)
            .flat_map(|it| runway::in_the_way(state, setup, it))
            .map(way_to)
            .collect(),
        Quarry::Train => trains::platform(state, setup).into_iter().collect(),
        Quarry::Alarm => state.script.alarm.into_iter().map(way_to).collect(),
    };
    places.into_iter()
}

/// The buildings from which a fire could reach one that must be spared.
fn tinder(state: &State, setup: &Setup) -> impl Iterator<Item = Building> {
    let wards = if setup.mission.fire { setup.goal().wards() } else { &[] };
    state.ground.find(wards, true).flat_map(|ward| {
        let near =
            (1..=2).flat_map(move |gap| Heading::ALL.map(|way| ward.lot.corner.ahead(way, gap)));
        near.filter_map(|tile| state.ground.standing(tile)).filter(|it| !it.stays_down())
    })
}

/// An event's `ending` comes first when several fall on one tick, then a forfeit, and then the win.
pub(crate) fn judge(state: &mut State, setup: &Setup, ending: Option<Ending>) {
    scoring::expire_combo(state);
    let Standing { done, total, time_left, is_forfeit, .. } = standing(state, setup);
    let energy: f32 = state.monsters.iter().map(|monster| monster.energy).sum();
    // A shot that left a sliver for the drain to take is still to blame.
    let is_under_fire =
        state.monsters.iter().any(|it| state.now <= it.mercy_until.max(it.held_until));
    let outcome = if ending == Some(Ending::Lost) {
        Outcome::Lost(Defeat::Failed)
    } else if is_forfeit {
        Outcome::Lost(Defeat::Forfeit(setup.goal().r#type))
    } else if done >= total || ending == Some(Ending::Won) {
        // The score is shared, so all the energy is paid for at the first seat's rate.
        let rate = setup.monster(Seat::FIRST).stats.energy_bonus;
        state.tally.energy_bonus = energy as u64 * u64::from(rate);
        state.tally.score += state.tally.energy_bonus;
        Outcome::Won
    } else if energy <= 0.0 {
        Outcome::Lost(if is_under_fire { Defeat::Shot } else { Defeat::Starved })
    } else if state.army.targets_escaped > 0 {
        Outcome::Lost(Defeat::Escaped)
    } else if time_left == Some(Ticks(0)) {
        Outcome::Lost(Defeat::TimeUp)
    } else {
        return;
    };
    state.outcome = Some(outcome);
    state.events.push(if outcome == Outcome::Won { Event::Won } else { Event::Lost });
}
