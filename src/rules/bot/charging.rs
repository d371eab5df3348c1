//! How a bot with momentum forages: it picks a straight run, not a building.

use glam::Vec2;

use super::routes::{is_shunned, key_ways};
use super::skill::Skill;
use crate::rules::content::locomotion::Charge;
use crate::rules::dice::Dice;
use crate::rules::sim::Game;
use crate::rules::sim::state::Monster;
use crate::rules::units::Ranking;

/// It imagines a run in steps of this many tiles.
const STEP: f32 = 0.5;
/// A run that gives less than this destruction for each tile of its body is not worth making.
const POOR: f32 = 8.0;

/// The key along which a run would wreck the most, if any would wreck much.
pub(super) fn best_run(
    game: &Game,
    me: &Monster,
    skill: &Skill,
    charge: &Charge,
    dice: &mut Dice,
) -> Option<Vec2> {
    let runs = key_ways().filter(|&way| way != Vec2::ZERO).map(|way| {
        let misjudged = 1.0 + dice.range(-skill.misjudgement, skill.misjudgement) / 2.0;
        (gain(game, me, skill, charge, way) * (1.0 + 0.3 * way.dot(me.facing)) * misjudged, way)
    });
    let least = POOR * 2.0 * game.setup().half_bulk(me.seat, game.state().forms[me.seat]);
    runs.most_by(|run| run.0).filter(|&(gain, _)| gain >= least).map(|(_, way)| way)
}

fn gain(game: &Game, me: &Monster, skill: &Skill, charge: &Charge, way: Vec2) -> f32 {
    let setup = game.setup();
    let ground = &game.state().ground;
    let form = game.state().forms[me.seat];
    let might = f32::from(setup.might(form));
    let tramples = f32::from(setup.tramples(form));
    let half = setup.half_bulk(me.seat, form);
    let per_step =
        STEP / (setup.monster(me.seat).speed() * (1.0 + charge.speed) / 2.0) / charge.run_up.0;
    let mut momentum = me.momentum * way.dot(me.facing).max(0.0);
    let mut gain = 0.0;
    let mut met = Vec::new();
    for step in 1..=(skill.sight * setup.reach(form) / STEP) as u32 {
        let at = me.at + way * STEP * step as f32;
        let can_pass =
            ground.is_firm(at.tile()) || setup.is_towering(form) && ground.is_wadeable(at.tile());
        if !can_pass || ground.is_fenced(at.tile()) {
            break;
        } else if is_shunned(game, at.tile()) {
            return 0.0;
        }
        momentum = (momentum + per_step).min(1.0);
        for building in at.square(half).filter_map(|tile| ground.standing(tile)) {
            if met.contains(&building.id) {
                continue;
            }
            met.push(building.id);
            let is_fast = Monster { momentum, ..*me }.is_charging();
            let power =
                tramples + if is_fast { f32::from(charge.hits) * momentum * might } else { 0.0 };
            let power = power.min(setup.heaviest_blow(building).into());
            let left = f32::from(ground.hits_of(building));
            let worth = setup.spoils(building).destruction as f32;
            gain += worth * (power / left).min(1.0) / (1.0 + 0.1 * step as f32);
            if left > power.ceil()
                && (building.lot.contains(at.tile()) || setup.bulk(form).is_none())
            {
                return gain;
            }
            momentum =
                (momentum - charge.drag * (left.min(power) - tramples).max(0.0) / might).max(0.0);
        }
    }
    gain
}
