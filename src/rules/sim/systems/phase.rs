//! The phase: a dash through buildings, shots and beams, paid for in energy.

use glam::Vec2;

use super::{coop, demolition, energy};
use crate::rules::sim::state::{Ground, Harm, Monster, State};
use crate::rules::sim::{Cause, Command, Event, Seat, Setup};
use crate::rules::units::{Heading, Point, Portable, Ranking, Ticks};

/// Tiles between the places tried for coming out.
const PROBE: f32 = 0.25;

pub(crate) fn phase(state: &mut State, setup: &Setup, seat: Seat, command: Command) {
    let monster = &mut state.monsters[seat];
    monster.was = monster.at;
    let was_held = std::mem::replace(&mut monster.phase_held, command.phases());
    if command.phases()
        && !was_held
        && monster.phasing_to.is_none()
        && state.now >= monster.winded_until.max(monster.roar_until)
    {
        monster.facing = command.direction().unit_or(monster.facing);
        begin(state, setup, seat);
    }
    if let Some(exit) = state.monsters[seat].phasing_to {
        dash(state, setup, seat, exit);
    }
}

fn begin(state: &mut State, setup: &Setup, seat: Seat) {
    let monster = state.monsters[seat];
    let cost = setup.phase_cost(seat);
    let exit = find_exit(&state.ground, setup, &monster)
        .filter(|&exit| monster.energy > cost && coop::allows(state, setup, seat, exit));
    if exit.is_some() {
        state.events.push(Event::Phased { seat, at: monster.at });
        state.monsters[seat].phasing_to = exit;
        energy::take(state, setup, seat, Harm::Phase, cost);
    } else {
        state.events.push(Event::PhaseRefused { seat });
    }
}

/// Open ground as near to the usual distance as there is, or else a building weak enough to
/// burst out of. It never passes a ghost fence or the city's edge.
pub(crate) fn find_exit(ground: &Ground, setup: &Setup, monster: &Monster) -> Option<Point> {
    let seat = monster.seat;
    let rules = &setup.monster(seat).phase;
    let line = (1..=(rules.farthest() / PROBE) as u32)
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
    let exit = line.filter(|at| at.tile() != monster.at.tile()).filter(fits).least_by(flaw)?;
    // Wholly within the tile, and so within no wall.
    let centre = exit.tile().centre();
    let slack = Vec2::splat(0.49 - setup.half_body(seat));
    Some(centre + (exit - centre).clamp(-slack, slack))
}

fn dash(state: &mut State, setup: &Setup, seat: Seat, exit: Point) {
    let monster = &mut state.monsters[seat];
    let rules = &setup.monster(seat).phase;
    monster.at = monster.at.approach(exit, rules.speed * Ticks::STEP);
    let tile = monster.at.tile();
    let blow = Heading::nearest(monster.facing);
    let has_arrived = monster.at == exit;
    let has_crossed =
        state.ground.building_at(tile) != state.ground.building_at(monster.was.tile());
    if has_arrived {
        monster.phasing_to = None;
        monster.winded_until = state.now + rules.rest.ticks();
        state.distances.outdate();
        demolition::smash(state, setup, Cause::Phase.by(seat), tile, blow);
    } else if has_crossed {
        let hits = setup.perks(seat).phase_hits;
        demolition::strike(state, setup, Cause::Phase.by(seat), tile, blow, hits);
    }
}
