//! The phase: a dash through buildings, shots and beams, paid for in energy.

use glam::Vec2;

use super::{coop, energy, wrecking};
use crate::rules::sim::command::Command;
use crate::rules::sim::event::Event;
use crate::rules::sim::setup::Setup;
use crate::rules::sim::state::{Ground, Monster, State};
use crate::rules::units::{Heading, Point, Ticks};

/// Tiles between the places tried for coming out.
const PROBE: f32 = 0.25;

pub fn phase(state: &mut State, setup: &Setup, index: usize, command: Command) {
    let monster = &mut state.monsters[index];
    monster.was = monster.at;
    let was_held = std::mem::replace(&mut monster.phase_held, command.phases());
    if command.phases()
        && !was_held
        && monster.phasing_to.is_none()
        && state.now >= monster.winded_until.max(monster.roar_until)
    {
        monster.facing = command.direction().normalize_or(monster.facing);
        begin(state, setup, index);
    }
    if let Some(exit) = state.monsters[index].phasing_to {
        dash(state, setup, index, exit);
    }
}

fn begin(state: &mut State, setup: &Setup, index: usize) {
    let (monster, cost) = (state.monsters[index], setup.phase_cost());
    let exit = find_exit(&state.ground, setup, &monster)
        .filter(|&exit| monster.energy > cost && coop::allows(state, setup, index, exit));
    state.events.push(if exit.is_some() {
        Event::Phased { at: monster.at }
    } else {
        Event::PhaseRefused
    });
    if exit.is_some() {
        state.monsters[index].phasing_to = exit;
        energy::take(state, setup, index, cost);
    }
}

/// Open ground as near to the usual distance as there is, or else a building weak enough to
/// burst out of. It never passes a ghost fence or the city's edge.
pub fn find_exit(ground: &Ground, setup: &Setup, monster: &Monster) -> Option<Point> {
    let rules = &setup.rules().phase;
    let line = (1..=(1.5 * rules.distance / PROBE) as u32)
        .map(|probe| monster.at + monster.facing * PROBE * probe as f32);
    let line =
        line.take_while(|at| ground.terrain().contains(at.tile()) && !ground.is_fenced(at.tile()));
    let fits = |at: &Point| {
        ground.is_open(at.tile())
            || ground.standing(at.tile()).is_some() && ground.hits_left()[at.tile()] <= rules.bursts
    };
    let flaw = |at: &Point| {
        (at.distance(monster.at) - rules.distance).abs()
            + f32::from(!ground.is_open(at.tile())) * rules.distance / 2.0
    };
    let exit = line
        .filter(|at| at.tile() != monster.at.tile())
        .filter(fits)
        .min_by(|a, b| flaw(a).total_cmp(&flaw(b)))?;
    // Wholly within the tile, and so within no wall.
    let (centre, slack) =
        (exit.tile().centre(), Vec2::splat(0.49 - setup.rules().monster.body / 2.0));
    Some(centre + (exit - centre).clamp(-slack, slack))
}

fn dash(state: &mut State, setup: &Setup, index: usize, exit: Point) {
    let (monster, rules) = (&mut state.monsters[index], &setup.rules().phase);
    monster.at = monster.at.approach(exit, rules.speed * Ticks::STEP);
    let (tile, blow, has_arrived) =
        (monster.at.tile(), Heading::nearest(monster.facing), monster.at == exit);
    let has_crossed = tile != monster.was.tile();
    if has_arrived {
        (monster.phasing_to, monster.winded_until) = (None, state.now + rules.rest.ticks());
        state.distances.outdate();
        wrecking::strike(state, setup, index, tile, blow, u8::MAX);
    } else if has_crossed {
        wrecking::strike(state, setup, index, tile, blow, setup.perks.phase_hits);
    }
}
