//! A boss with a weakness is harmed by that alone. Each function here is one answer.

use super::{crushing, demolition, wrecking};
use crate::rules::content::{Tactic, Weakness, Weapon};
use crate::rules::sim::state::{ActiveEffect, Building, Enemy, Load, Monster, Stance, State};
use crate::rules::sim::{Cause, Event, Seat, Setup};
use crate::rules::units::{Heading, Point, Portable, Seconds, Ticks, Tile};

/// Ticks between the harms of a fire, which reaches this many tiles past its lot.
const SINGEING: u32 = 45;
const HEAT: f32 = 1.6;
/// A monster is standing still once this long has passed since its last blow.
const CALM: Ticks = Ticks(20);
/// A monster hides behind a tower when it is within this many tiles of it.
const COVER: i32 = 3;
/// A shoved boss flies for this long, at this many tiles a second.
const FLIGHT: Seconds = Seconds(1.0);
const FLUNG: f32 = 13.0;

/// Who has harmed it and by how much, if anyone has in this tick.
type Harm = Option<(Seat, u32)>;

pub(crate) fn exploit_weakness(state: &mut State, setup: &Setup) {
    if setup.goal().tactic() != Tactic::Duel {
        return;
    }
    let weaknesses = state.army.enemies.iter().map(|enemy| setup.weakness(setup.kind_of(enemy)));
    let found = weaknesses.enumerate().find_map(|(index, weakness)| Some((index, weakness?)));
    let Some((index, weakness)) = found else { return };
    let id = state.army.enemies[index].id;
    let answer = match weakness {
        Weakness::Topple => topple,
        Weakness::Crash => crash,
        Weakness::Roar => roar,
        Weakness::Fire => fire,
        Weakness::Shove => shove,
    };
    let Some((by, harm)) = answer(state, setup, index) else { return };
    let Some(boss) = state.army.enemies.get_mut(index).filter(|it| it.id == id) else { return };
    let at = boss.at;
    boss.health = boss.health.saturating_sub(harm);
    if boss.health == 0 {
        wrecking::wreck_enemy(state, setup, Cause::Boss.by(by), index);
    } else {
        state.events.retain(|event| !matches!(event, Event::Glanced { .. }));
        state.events.push(Event::EnemyHarmed { by, at });
    }
}

/// Whether the answer to a solid boss needs this building. Mutations leave such a one alone: they
/// cannot be held back, and would wreck each as the monster came up to use it.
pub(super) fn needs(state: &State, setup: &Setup, building: Building) -> bool {
    let boss = setup.goal().terms().target.map(|id| setup.tuning.enemy(id));
    match boss.filter(|&kind| setup.is_solid(kind)).and_then(|kind| kind.weakness) {
        Some(Weakness::Topple | Weakness::Crash) => setup.topples(building),
        Some(Weakness::Fire) => state.fires.blazes.contains_key(&building.id),
        Some(Weakness::Roar | Weakness::Shove) | None => false,
    }
}

/// One blow counts, and then none until it has come round.
fn stun(state: &mut State, setup: &Setup, index: usize, by: Seat) -> Harm {
    let boss = &mut state.army.enemies[index];
    if boss.stance.is_dazed() {
        return None;
    }
    boss.stance = Stance::Dazed { until: state.now + setup.rules().army.daze.ticks() };
    Some((by, 1))
}

/// A tower lands on it, or is thrown at it.
fn topple(state: &mut State, setup: &Setup, index: usize) -> Harm {
    let boss = &state.army.enemies[index];
    let body = setup.kind_of(boss).body;
    let toppled = state.events.iter().find_map(|event| match *event {
        Event::TowerLanded { building, by, heading, .. } => {
            setup.topple(building, by)?.covers(building.lot, heading, boss.at, body).then_some(by)
        }
        _ => None,
    });
    let is_a_hit = |active: &&ActiveEffect| {
        matches!(active.load, Some(Load::Building(it)) if setup.topples(it))
            && active.at.distance(boss.at) <= active.effect.radius + body / 2.0
    };
    let by =
        toppled.or_else(|| state.active_effects.iter().find(is_a_hit).map(|active| active.by))?;
    stun(state, setup, index, by)
}

/// It charges into something tall, which falls.
fn crash(state: &mut State, setup: &Setup, index: usize) -> Harm {
    let boss = &state.army.enemies[index];
    let kind = setup.kind_of(boss);
    let nose = boss.at + boss.aim * kind.body / 2.0;
    let blow = Heading::nearest(boss.aim);
    if !boss.is_using(Weapon::Ram, kind) {
        return None;
    }
    let tile = if kind.solid {
        ambush(state, setup, boss)?
    } else {
        let bow = [0.0, -0.4, 0.4].map(|side| (nose + boss.aim.perp() * side).tile());
        bow.into_iter().find(|&tile| demolition::is_tower(state, setup, tile))?
    };
    let by = state.seat_nearest(nose);
    demolition::smash(state, setup, Cause::Boss.by(by), tile, blow);
    stun(state, setup, index, by)
}

/// The tower that a solid boss is about to hit head on, if a monster is hiding behind that. It sees
/// any other in time, and ploughs through.
pub(super) fn ambush(state: &State, setup: &Setup, boss: &Enemy) -> Option<Tile> {
    let tile = crushing::tower_ahead(state, setup, boss, boss.aim)?;
    let lot = state.ground.standing(tile)?.lot;
    let hides = |monster: &Monster| {
        lot.grown(COVER).contains(monster.at.tile())
            && (monster.at - tile.centre()).dot(boss.aim) > 0.0
    };
    state.up().any(hides).then_some(tile)
}

/// It is roared at in the middle of a leap, which then comes to nothing.
fn roar(state: &mut State, setup: &Setup, index: usize) -> Harm {
    let boss = &state.army.enemies[index];
    let by = state.events.iter().find_map(|event| match *event {
        Event::Roared { seat, at, radius } if is_in_earshot(setup, boss, at, radius) => Some(seat),
        _ => None,
    })?;
    state.marks.retain(|mark| mark.weapon != Weapon::Leap);
    if setup.is_solid(setup.kind_of(boss)) {
        crushing::crush_under(state, setup, index);
    }
    stun(state, setup, index, by)
}

/// Whether a roar from `at` would catch it in the middle of a leap.
pub(crate) fn is_in_earshot(setup: &Setup, boss: &Enemy, at: Point, radius: f32) -> bool {
    let kind = setup.kind_of(boss);
    boss.is_using(Weapon::Leap, kind) && at.distance(boss.at) <= radius + kind.body / 2.0
}

/// It stays over a burning building. A solid one must also have come down to it.
fn fire(state: &mut State, setup: &Setup, index: usize) -> Harm {
    let boss = &state.army.enemies[index];
    let at = boss.at;
    let is_clear = setup.kind_of(boss).solid && !is_tempted(state, boss);
    if is_clear || !state.now.0.is_multiple_of(SINGEING) {
        return None;
    }
    let mut blazes = state.fires.blazes.values();
    let blaze = blazes
        .find(|it| at.within(HEAT + it.building.lot.side as f32 / 2.0, it.building.lot.centre()))?;
    Some((blaze.by, 1))
}

/// Whether the monster that it is after is standing still, which brings it down for a closer shot.
pub(crate) fn is_tempted(state: &State, boss: &Enemy) -> bool {
    let prey = &state.monsters[state.seat_nearest(boss.at)];
    prey.at == prey.was && state.now >= prey.swing_until + CALM
}

/// A titan runs into it, and it is harmed by each building that it flies through.
fn shove(state: &mut State, setup: &Setup, index: usize) -> Harm {
    let boss = &state.army.enemies[index];
    let (Some(by), Stance::Dazed { .. }) = (boss.shoved, boss.stance) else {
        let shover = state.up().copied().find(|monster| runs_into(state, setup, monster, boss));
        let boss = &mut state.army.enemies[index];
        boss.shoved = shover.map(|monster| monster.seat);
        let monster = shover?;
        boss.facing =
            -monster.at.towards(boss.at).mixed(monster.facing, 0.5).unit_or(monster.facing);
        boss.stance = Stance::Dazed { until: state.now + FLIGHT.ticks() };
        state.events.push(Event::Batted { by: monster.seat, at: boss.at });
        return None;
    };
    let way = -boss.facing;
    let half = setup.kind_of(boss).body / 2.0;
    let next = boss.at + way * FLUNG * Ticks::STEP;
    if setup.city.extent().contains(next.tile()) {
        state.army.enemies[index].at = next;
    }
    let mut harm = 0;
    for tile in next.tile().around(3).filter(|tile| tile.centre().within(half, next)) {
        harm += state.ground.standing(tile).map_or(0, |it| it.lot.side as u32);
        demolition::smash(state, setup, Cause::Boss.by(by), tile, Heading::nearest(way));
    }
    (harm > 0).then_some((by, harm))
}

fn runs_into(state: &State, setup: &Setup, monster: &Monster, boss: &Enemy) -> bool {
    let kind = setup.kind_of(boss);
    setup.is_towering(state.forms[monster.seat])
        && monster.at.within(
            setup.half_bulk(monster.seat, state.forms[monster.seat]) + kind.body / 2.0,
            boss.at,
        )
        && monster.at != monster.was
        && monster.facing.dot(monster.at.towards(boss.at)) > 0.5
        && !matches!(boss.stance, Stance::Attacking { .. })
}
