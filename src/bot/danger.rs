//! How a bot answers shells and crowds of enemies.

use glam::Vec2;

use super::skill::Skill;
use crate::sim::Game;
use crate::sim::state::Shell;

/// It steps aside from a shell that will pass within this many tiles of its body's edge.
const MARGIN: f32 = 0.25;
/// Below this share of its energy it spends a roar on a single threat.
const DESPERATE: f32 = 0.35;

/// The way out of the path of a shell that it has had time to notice.
pub fn dodge(game: &Game, skill: &Skill) -> Option<Vec2> {
    let (state, at) = (game.state(), game.state().monsters[0].at);
    let (shell, miss) = incoming(game, skill).filter(|_| skill.dodges)?;
    let side = shell.velocity.normalize().perp() * miss.signum();
    [side, -side].into_iter().find(|&way| state.ground.is_open((at + way * 0.75).tile()))
}

pub fn wants_roar(game: &Game, skill: &Skill, can_dodge: bool) -> bool {
    let (state, roar) = (game.state(), &game.setup().rules().roar);
    let monster = &state.monsters[0];
    if !skill.roars || monster.charges == 0 {
        return false;
    }
    // It judges by where they are well inside the radius, which stands for seeing them late.
    let reach = (roar.radius - skill.reaction.0 * 2.0).min(skill.sight);
    let near =
        state.army.enemies.iter().filter(|enemy| enemy.at.distance(monster.at) <= reach).count();
    let is_cornered = !can_dodge && incoming(game, skill).is_some();
    let has_spare = monster.charges == roar.charges;
    near >= 2 || near == 1 && (is_cornered || has_spare || game.vigour(monster) < DESPERATE)
}

/// A shell on course to hit, and how far to its right the monster stands.
fn incoming<'a>(game: &'a Game, skill: &Skill) -> Option<(&'a Shell, f32)> {
    let (state, at) = (game.state(), game.state().monsters[0].at);
    let reach = game.setup().rules().monster.body / 2.0 + MARGIN;
    state.shells.iter().find_map(|shell| {
        let (course, gap) = (shell.velocity.normalize(), at - shell.at);
        let is_noticed =
            state.now - shell.fired >= skill.reaction.ticks() && gap.length() <= skill.sight;
        let miss = course.perp_dot(gap);
        (is_noticed && course.dot(gap) > 0.0 && miss.abs() < reach).then_some((shell, miss))
    })
}
