//! Tricks that are a matter of the moment: a roar in a crowd, and a phase into a wall or through a shot.

use glam::Vec2;

use super::Stage;
use crate::rules::bot::duel;
use crate::rules::bot::routes::{is_shunned, key_ways};
use crate::rules::content::{Casualty, Cause, Feat, Weakness};
use crate::rules::sim::state::{Enemy, Shell};
use crate::rules::units::{Portable, Ranking, Ticks};

/// It phases for show only with this share of its energy left.
const SPARE_ENERGY: f32 = 0.4;
/// It phases this long before a mark is hit.
const TIMING: Ticks = Ticks(3);

pub(crate) enum Press {
    Roar,
    Phase(Vec2),
}

/// `wanted` is the way that it is going.
pub(crate) fn press(stage: Stage<'_>, wanted: Vec2) -> Option<Press> {
    let Stage { game, me, .. } = stage;
    if game.state().now < me.roar_until || me.phasing_to.is_some() {
        return None;
    }
    let needs_roars = duel::boss(game).is_some_and(|(_, weakness)| weakness == Weakness::Roar);
    if me.charges > 0 && !needs_roars && roar_pays(stage) {
        return Some(Press::Roar);
    }
    if game.state().now < me.winded_until
        || game.energy_share(me) < SPARE_ENERGY
        || me.load.is_some()
    {
        return None;
    }
    let dodges = stage.wants_feat(Feat::Dodge);
    let crashes = stage.lacking_falls(0.2, Casualty::Building, Some(Cause::Phase)) == Some(1);
    if !dodges && !crashes {
        return None;
    }
    let pays = |&way: &Vec2| {
        (dodges && meets_a_shot(stage, way)
            || crashes && way.dot(wanted) > 0.0 && breaks_in(stage, way))
            && game.phase_exit(me.seat, way).is_some_and(|exit| !is_shunned(game, exit.tile()))
    };
    let ways = key_ways().filter(|&way| way != Vec2::ZERO).filter(pays);
    ways.most_by(|way| way.dot(wanted)).map(Press::Phase)
}

fn roar_pays(stage: Stage<'_>) -> bool {
    let Stage { game, me, skill } = stage;
    let setup = game.setup();
    let reach = setup.roar_radius(me.seat, game.state().forms[me.seat]) - skill.reaction.0;
    let hits = setup.monster(me.seat).roar.hits;
    let is_doomed = |it: &&Enemy| {
        it.at.distance(me.at) <= reach
            && it.health <= hits.into()
            && !setup.kind_of(it).moves.is_unstoppable()
    };
    let mut doomed = game.state().army.enemies.iter().filter(is_doomed);
    let lacks = stage.lacking_falls(0.0, Casualty::Enemy, Some(Cause::Roar));
    lacks.is_some_and(|lacks| doomed.clone().count() >= lacks)
        || stage.wants_aircraft() && doomed.any(|it| setup.kind_of(it).moves.is_airborne())
}

/// Whether a phase this way would pass through a shell that it has had time to see, or begin
/// just as a mark under it is hit.
fn meets_a_shot(stage: Stage<'_>, way: Vec2) -> bool {
    let Stage { game, me, skill } = stage;
    let state = game.state();
    let phase = &game.setup().monster(me.seat).phase;
    let is_seen = |since: Ticks| state.now - since >= skill.reaction.ticks();
    let meets = |shell: &Shell| {
        let closing = way * phase.speed - shell.velocity;
        let gap = shell.at - me.at;
        let time = gap.dot(closing) / closing.length_squared();
        (0.0..0.7 * phase.distance / phase.speed).contains(&time)
            && (gap - closing * time).magnitude() < 0.8 * stage.half()
    };
    let then = me.at + way * phase.speed * (TIMING + Ticks(1)).seconds();
    state.shells.iter().any(|shell| is_seen(shell.fired) && meets(shell))
        || state.marks.iter().any(|it| {
            is_seen(it.made) && it.lands == state.now + TIMING && it.at.distance(then) < it.radius
        })
}

/// Whether a phase this way would end in a building, or with the right upgrade fell one on the way.
fn breaks_in(Stage { game, me, .. }: Stage<'_>, way: Vec2) -> bool {
    let ground = &game.state().ground;
    let Some(exit) = game.phase_exit(me.seat, way) else { return false };
    let hits = game.setup().perks(me.seat).phase_hits;
    let mut passed =
        (2..exit.distance(me.at) as u32).map(|step| (me.at + way * step as f32).tile());
    ground.standing(exit.tile()).is_some()
        || passed.any(|tile| ground.standing(tile).is_some_and(|it| ground.hits_of(it) <= hits))
}
