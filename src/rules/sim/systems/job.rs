//! A demolition job is played a bite at a time.
//!
//! Every building falls at one blow, and no bite can be made until all that the last set going has
//! come to rest. So what stands afterwards depends on the bites and their order, and never on timing.

use std::mem::{replace, take};

use glam::Vec2;

use super::{
    active_effects, blasts, demolition, locomotion, pedestrians, toppling, trample, tricks,
};
use crate::rules::sim::state::{Bite, Building, JobState, State};
use crate::rules::sim::{Cause, Command, Event, Seat, Setup};
use crate::rules::units::{Heading, Portable, Ticks};

/// A push aims along a heading if at least this share of it goes that way.
const AIMED: f32 = 0.4;

/// The ways in which one building fells another, in the order that they act within a tick.
pub(crate) const FELLERS: [fn(&mut State, &Setup); 3] =
    [toppling::land_towers, active_effects::run_effects, blasts::detonate];

/// One tick. However many play, they share one monster, which heeds the first who presses anything.
pub(crate) fn work(state: &mut State, setup: &Setup, commands: &[Command]) {
    let Some(mut job) = state.job.take() else { return };
    let is_heeded = |command: &Command| !command.is_absent() && *command != Command::default();
    let command = commands.iter().copied().find(is_heeded).unwrap_or_default();
    state.has_played[Seat::FIRST] = true;
    act(state, setup, &mut job, command);
    trample::trample(state, setup, Seat::FIRST);
    for feller in FELLERS {
        feller(state, setup);
    }
    pedestrians::move_people(state, setup);
    tricks::spot(state, setup);
    state.script.goal_progress.done = down(state, setup, &job);
    state.job = Some(job);
}

pub(crate) fn is_at_rest(state: &State) -> bool {
    state.towers.is_empty() && state.blasts.is_empty() && state.active_effects.is_empty()
}

pub(crate) fn is_ward(setup: &Setup, building: Building) -> bool {
    building.special.is_some_and(|special| setup.goal().wards().contains(&special))
}

/// Not once the bites have run out, or what was to be spared has fallen.
pub(crate) fn may_bite(state: &State, setup: &Setup, job: &JobState) -> bool {
    let mut fallen_wards = state.ground.find(setup.goal().wards(), false);
    is_at_rest(state) && Some(job.bites()) < setup.goal().bites() && fallen_wards.next().is_none()
}

/// The roar's button bites at once, and the phase's takes a bite back.
fn act(state: &mut State, setup: &Setup, job: &mut JobState, command: Command) {
    let monster = &mut state.monsters[Seat::FIRST];
    monster.was = monster.at;
    let roar_was_held = replace(&mut monster.roar_held, command.roars());
    let phase_was_held = replace(&mut monster.phase_held, command.phases());
    if command.phases() && !phase_was_held {
        return take_back(state, job);
    }
    let is_pushing = aim(state, setup, job, command.direction());
    let may_bite = may_bite(state, setup, job);
    job.leant = if is_pushing && may_bite { job.leant + Ticks(1) } else { Ticks(0) };
    let is_meant = job.lean() >= 1.0 || command.roars() && !roar_was_held;
    if may_bite
        && is_meant
        && let Some(aim) = job.aim
    {
        bite(state, setup, job, aim);
    }
}

/// Walks, and says whether it is still pushing on what it was aiming at.
fn aim(state: &mut State, setup: &Setup, job: &mut JobState, push: Vec2) -> bool {
    if push == Vec2::ZERO {
        job.aim = job.aim.filter(|&aim| is_biteable(state, setup, aim));
        return false;
    }
    let touched = locomotion::walk_up(state, setup, Seat::FIRST, push);
    let touched = touched.filter(|&aim| is_biteable(state, setup, aim));
    let here = state.monsters[Seat::FIRST].at.tile();
    let is_aimed = |heading: &Heading| heading.vector().dot(push.unit_or_zero()) >= AIMED;
    let headings = Heading::ALL.into_iter().filter(is_aimed);
    let mut ahead = headings.map(|heading| Bite { at: here.step(heading), heading });
    let new_aim = touched.or_else(|| ahead.find(|&aim| is_biteable(state, setup, aim)));
    let old_aim = replace(&mut job.aim, new_aim);
    touched.is_some() && touched == old_aim
}

fn is_biteable(state: &State, setup: &Setup, Bite { at, .. }: Bite) -> bool {
    !state.ground.is_fenced(at) && state.ground.standing(at).is_some_and(|it| !is_ward(setup, it))
}

fn bite(state: &mut State, setup: &Setup, job: &mut JobState, Bite { at, heading }: Bite) {
    job.before.push(state.clone());
    job.aim = None;
    job.leant = Ticks(0);
    let monster = &mut state.monsters[Seat::FIRST];
    monster.facing = heading.vector();
    monster.swing_until = state.now + setup.swing(Seat::FIRST, false);
    demolition::smash(state, setup, Cause::Bite.by(Seat::FIRST), at, heading);
}

/// All is as it was before the last bite, but for the clock and what has been said.
fn take_back(state: &mut State, job: &mut JobState) {
    let Some(before) = job.before.pop() else { return };
    let mut undone = replace(state, before);
    state.now = undone.now;
    state.last_id = undone.last_id;
    state.script.happened = take(&mut undone.script.happened);
    let monster = &mut state.monsters[Seat::FIRST];
    monster.was = monster.at;
    monster.phase_held = true;
    job.aim = None;
    job.leant = Ticks(0);
    job.taken_back += 1;
    let risen = state.ground.all_standing().filter(|&it| undone.ground.hits_of(it) == 0);
    state.events = vec![Event::TakenBack];
    state.events.extend(risen.map(|building| Event::Regrew { building }));
}

/// The last does not count until all is at rest, since it may yet land on a ward.
fn down(state: &State, setup: &Setup, job: &JobState) -> u32 {
    let standing = state.ground.all_standing().filter(|&it| !is_ward(setup, it)).count() as u32;
    job.to_fell.saturating_sub(standing.max(u32::from(!is_at_rest(state))))
}
