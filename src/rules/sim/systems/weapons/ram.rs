//! A charge along the line that the wind-up showed. A small rammer that meets a wall is wrecked.

use crate::rules::content::{Attack, Cause, Weakness};
use crate::rules::sim::Setup;
use crate::rules::sim::state::State;
use crate::rules::sim::systems::{bosses, crushing, demolition, energy, wrecking};
use crate::rules::units::Ticks;

/// The cosine of the angle to each side within which a solid boss strikes, and does not just brush.
const FRONT: f32 = 0.4;

pub(super) fn charge(
    state: &mut State,
    setup: &Setup,
    index: usize,
    attack: &Attack,
    is_last: bool,
) -> bool {
    let enemy = &state.army.enemies[index];
    let kind = setup.kind_of(enemy);
    if setup.is_solid(kind) {
        return barge(state, setup, index, attack) && !is_last;
    }
    let next = enemy.at + enemy.aim * attack.speed * Ticks::STEP;
    let is_blocked = if kind.moves.keeps_to_tiles() {
        !state.ground.bears(kind.moves, next.tile())
    } else {
        !state.ground.terrain().contains(next.tile())
            || demolition::is_tower(state, setup, next.tile())
    };
    if !is_blocked {
        let enemy = &mut state.army.enemies[index];
        enemy.at = next;
        enemy.facing = enemy.aim;
        demolition::flatten_under(state, setup, index);
    }
    let is_low = !kind.moves.is_airborne();
    if let Some(seat) = energy::touched(state, setup, next, kind.body / 2.0, is_low) {
        energy::hurt(state, setup, seat, state.army.enemies[index].harm(), attack.damage);
    }
    if (is_blocked || is_last) && kind.moves.keeps_to_tiles() {
        let tile = state.army.enemies[index].at.tile();
        if is_blocked || state.army.holder(tile).is_some() {
            // Whoever it was charging at, the first seat is fed.
            wrecking::wreck_enemy(
                state,
                setup,
                Cause::Blunder.by(state.first_monster().seat),
                index,
            );
        } else {
            state.army.head_for(index, tile);
        }
    }
    !is_blocked && !is_last
}

/// A solid boss goes through the city, and stops at a monster. Says whether it goes on.
fn barge(state: &mut State, setup: &Setup, index: usize, attack: &Attack) -> bool {
    let boss = &state.army.enemies[index];
    let kind = setup.kind_of(boss);
    let next = boss.at + boss.aim * attack.speed * Ticks::STEP;
    // The tower that stops it is the one to drop on it.
    let is_stopped = kind.weakness == Some(Weakness::Topple)
        && crushing::tower_ahead(state, setup, boss, boss.aim).is_some();
    if is_stopped || !state.ground.terrain().contains(next.tile()) {
        return false;
    }
    let boss = &mut state.army.enemies[index];
    boss.at = next;
    boss.facing = boss.aim;
    let boss = &state.army.enemies[index];
    let crashes = kind.weakness == Some(Weakness::Crash);
    if crashes && bosses::ambush(state, setup, boss).is_some() {
        return true;
    }
    let harm = boss.harm();
    let victim = state.up().find(|monster| {
        let reach = kind.body / 2.0 + setup.half_bulk(monster.seat, state.forms[monster.seat]);
        let is_ahead = next.towards(monster.at).dot(boss.aim) > FRONT;
        is_ahead && monster.phasing_to.is_none() && next.distance(monster.at) <= reach
    });
    let victim = victim.map(|monster| monster.seat);
    crushing::crush_under(state, setup, index);
    if let Some(seat) = victim {
        energy::hurt(state, setup, seat, harm, attack.damage);
    }
    victim.is_none()
}
