//! The rules, on a flat map, at a fixed 60 ticks a second.
//!
//! A game is one [`Setup`] and a [`Command`] for each [`Seat`] each tick. `state` is all that
//! there is to know about a game in progress, and `systems` are the rules that change it. Views
//! read the state and listen to the [`Event`]s; nothing here knows of pixels, clocks or files.

mod assists;
mod boss;
mod building;
mod cause;
mod command;
mod diorama;
mod event;
mod fences;
mod fingerprint;
mod handicap;
mod job;
mod populate;
mod rehearsal;
mod seat;
mod setup;
mod showing;
pub(crate) mod state;
mod systems;
#[cfg(test)]
mod tests;
mod version;

pub use assists::Assists;
use cause::Culprit;
pub(crate) use command::Choice;
pub use command::Command;
pub(crate) use diorama::{Demise, Diorama, Plot};
pub use event::Event;
pub(crate) use fingerprint::Fingerprint;
pub(crate) use handicap::Handicap;
pub(crate) use job::check_extent;
pub use job::{Solver, Unsolved};
pub(crate) use rehearsal::Rehearsal;
pub use seat::{Player, Seat};
pub use setup::Setup;
use setup::Spoils;
use std::sync::Arc;

use state::State;
pub(crate) use version::RulesVersion;

pub(crate) use crate::rules::content::Cause;
use glam::Vec2;
use xxhash_rust::xxh3::xxh3_64;

use systems::{
    active_effects, alarms, blasts, bosses, contest, coop, energy, engines, fire, goals, growth,
    locomotion, movement, moves, mutating, outposts, pedestrians, phase, pickups, renewal, roar,
    scoring, script, shots, solidity, spawning, tide, toppling, traffic, trains, trample, tricks,
    weapons,
};

use crate::rules::content::{Contest, ContestKind, Grade, Special, Standing, Trick, par};
use crate::rules::units::{Point, Ticks, Tile};

/// A clone shares nothing that changes, so it can be kept and stepped again from its tick.
#[derive(Clone)]
pub struct Game {
    setup: Arc<Setup>,
    state: State,
    /// How the game ended, once time has gone on without it.
    last_standing: Option<Standing>,
    /// That of the mission as it began.
    par: u64,
    solver: Option<Arc<Solver>>,
}

impl Game {
    pub fn new(setup: Arc<Setup>) -> Self {
        let is_job = setup.goal().is_job();
        let setup = if is_job { Arc::new(job::on_its_terms(&setup)) } else { setup };
        let solver = is_job.then(|| Arc::new(Solver::new(setup.clone())));
        let par = par(&setup.mission, &setup.tuning);
        Self { state: populate::populate(&setup), setup, last_standing: None, par, solver }
    }

    /// Plays one tick. A seat that gets a command joins the game. One whose command is
    /// [`Command::ABSENT`] or missing leaves it, unless it is the last. A finished game does not change.
    pub fn step(&mut self, commands: &[Command]) {
        let state = &mut self.state;
        state.events.clear();
        if state.outcome.is_some() {
            return;
        }
        state.now = state.now + Ticks(1);
        if let Some(contest) = &self.setup.mission.contest {
            return Self::compete(state, &self.setup, contest, commands);
        }
        match state.job {
            Some(_) => systems::job::work(state, &self.setup, commands),
            None => Self::rampage(state, &self.setup, commands),
        }
        let ending = script::follow(state, &mut self.setup);
        goals::judge(state, &self.setup, ending);
    }

    /// A tick of any level but a job.
    fn rampage(state: &mut State, setup: &Setup, commands: &[Command]) {
        coop::come_and_go(state, setup, commands);
        for seat in state.seats() {
            if !state.monsters[seat].is_up() {
                continue;
            }
            let command = coop::command_of(seat, commands).unwrap_or_default();
            Self::obey(state, setup, seat, command);
        }
        Self::let_things_fall(state, setup);
        renewal::regrow(state, setup);
        pickups::work_pickups(state, setup);
        outposts::work_outposts(state, setup);
        spawning::send_enemies(state, setup);
        movement::move_enemies(state, setup);
        weapons::work_weapons(state, setup);
        shots::fly_shells(state, setup);
        shots::land_marks(state, setup);
        traffic::drive_cars(state, setup);
        pedestrians::move_people(state, setup);
        trains::run_trains(state, setup);
        fire::burn(state, setup);
        engines::work_engines(state, setup);
        tide::flow(state, setup);
        bosses::exploit_weakness(state, setup);
        solidity::keep_apart(state, setup);
        alarms::ring(state, setup);
        growth::grow(state, setup);
        mutating::mutate(state, setup);
        tricks::spot(state, setup);
        energy::drain(state, setup);
        coop::fall_and_revive(state, setup);
    }

    /// A tick of a contest, in which there is no army, and nobody fades.
    fn compete(state: &mut State, setup: &Setup, rules: &Contest, commands: &[Command]) {
        // Whoever bites first gets the building, so the seats take turns to.
        let mut seats = Seat::ALL;
        seats.rotate_left(state.now.0 as usize % Seat::COUNT);
        for seat in seats {
            if state.monsters[seat].is_up() {
                Self::obey(state, setup, seat, contest::command_of(state, seat, commands));
            }
        }
        Self::let_things_fall(state, setup);
        renewal::regrow(state, setup);
        pickups::work_pickups(state, setup);
        traffic::drive_cars(state, setup);
        pedestrians::move_people(state, setup);
        trains::run_trains(state, setup);
        fire::burn(state, setup);
        scoring::expire_combo(state);
        contest::settle(state, setup, rules);
    }

    fn obey(state: &mut State, setup: &Setup, seat: Seat, command: Command) {
        state.has_stirred |= command != Command::default();
        mutating::pick(state, setup, seat, command);
        roar::roar(state, setup, seat, command);
        let command = moves::make(state, setup, seat, command);
        locomotion::drop_load(state, setup, seat, command);
        phase::phase(state, setup, seat, command);
        locomotion::act(state, setup, seat, command);
        trample::trample(state, setup, seat);
    }

    fn let_things_fall(state: &mut State, setup: &Setup) {
        moves::carry_on(state, setup);
        toppling::land_towers(state, setup);
        toppling::fly_cars(state, setup);
        active_effects::run_effects(state, setup);
        blasts::detonate(state, setup);
    }

    /// Keeps a finished game's city alive for a tick, as a backdrop. The tally and the standing stay
    /// as they are.
    pub(crate) fn linger(&mut self) {
        self.last_standing = Some(self.standing());
        let state = &mut self.state;
        let setup = &*self.setup;
        let tally = state.tally;
        state.events.clear();
        state.now = state.now + Ticks(1);
        state.halt_fighting();
        Self::let_things_fall(state, setup);
        trains::run_trains(state, setup);
        engines::work_engines(state, setup);
        traffic::drive_cars(state, setup);
        pedestrians::move_people(state, setup);
        state.events.retain(|event| !matches!(event, Event::Scored { .. }));
        state.tally = tally;
    }

    /// As the level's events have left it.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.state.events
    }

    /// A hash of all that decides the future, for comparing two games on one release of the rules.
    /// It is the same on every platform, but may change between releases, so it is never stored.
    pub fn checksum(&self) -> u64 {
        let Self { setup, state, last_standing, par: _, solver: _ } = self;
        let bytes = serde_json::to_vec(&(&**setup, state, last_standing));
        xxh3_64(&bytes.expect("every map in a game is keyed by a number"))
    }

    /// The hash that replays store. It covers less than the checksum, and never changes.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.state, self.setup.version)
    }

    pub fn standing(&self) -> Standing {
        self.last_standing.unwrap_or_else(|| goals::standing(&self.state, &self.setup))
    }

    /// How near the goal is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.standing().share()
    }

    /// How near a seat's next form is, from 0 to 1, if there is one.
    pub fn growth(&self, seat: Seat) -> Option<f32> {
        let (rungs, done) = match self.contest() {
            Some((contest, standing)) if contest.kind == ContestKind::Feast => {
                (&contest.rules.feast.growth[..], standing.scores[seat])
            }
            _ => (&self.setup.mission.growth[..], self.state.tally.destruction),
        };
        let taken = self.state.forms[seat] as usize;
        let next = *rungs.get(taken)?;
        let last = taken.checked_sub(1).map_or(0, |index| rungs[index]);
        Some((done.saturating_sub(last) as f32 / next.saturating_sub(last).max(1) as f32).min(1.0))
    }

    /// Its rules and how it stands, if the monsters are rivals.
    pub fn contest(&self) -> Option<(&Contest, &state::ContestState)> {
        self.setup.mission.contest.as_ref().zip(self.state.contest.as_ref())
    }

    /// In a hunt the ghosts win together.
    pub(crate) fn has_won(&self, seat: Seat) -> bool {
        match self.contest() {
            Some((contest, standing)) => standing.winner.is_some_and(|winner| {
                let are_ghosts =
                    !contest.is_titan(winner.index()) && !contest.is_titan(seat.index());
                winner == seat || contest.kind == ContestKind::Hunt && are_ghosts
            }),
            None => self.state.outcome == Some(state::Outcome::Won),
        }
    }

    /// Where the crown is, or will land.
    pub(crate) fn crown(&self) -> Option<Point> {
        Some(match self.state.contest.as_ref()?.crown? {
            state::Crown::Worn(seat) => self.state.monsters[seat].at,
            state::Crown::Loose { to, .. } => to,
        })
    }

    /// The trucks, the boss, the runaway or the rival.
    pub(crate) fn targets(&self) -> impl Iterator<Item = &state::Enemy> {
        goals::targets(&self.state, &self.setup)
    }

    /// The standing buildings that the goal forbids to fall.
    pub(crate) fn wards(&self) -> impl Iterator<Item = state::Building> {
        self.state.ground.find(self.setup.goal().wards(), true)
    }

    /// Where the goal wants the monster to go.
    pub(crate) fn objectives(&self) -> impl Iterator<Item = Point> {
        goals::objectives(&self.state, &self.setup)
    }

    /// Won; won and seldom hurt; won with the level's challenge, or else with a long combo. In
    /// a job the second is for its par, and the third, with no challenge, for taking nothing back.
    pub fn medals(&self) -> [bool; 3] {
        let tally = &self.state.tally;
        let medals = &self.setup.rules().medals;
        let has_won = self.state.outcome == Some(state::Outcome::Won);
        let third = match self.setup.mission.challenge {
            Some(_) => {
                self.state.script.has_met_challenge && !self.state.script.has_broken_challenge
            }
            None if let Some(job) = &self.state.job => job.taken_back == 0,
            None => tally.best_combo >= medals.combo,
        };
        let second = match self.job_grade() {
            Some(grade) => grade == Grade::S,
            None => tally.hurts <= medals.hurts,
        };
        [true, second, third].map(|is_met| is_met && has_won)
    }

    /// Where a phase this way would end, if anywhere.
    pub(crate) fn phase_exit(&self, seat: Seat, facing: Vec2) -> Option<Point> {
        let monster = state::Monster { facing, ..self.state.monsters[seat] };
        phase::find_exit(&self.state.ground, &self.setup, &monster)
    }

    /// The score that earns a B.
    pub fn par(&self) -> u64 {
        self.par
    }

    /// Nothing unless it is won.
    pub fn grade(&self) -> Option<Grade> {
        let has_won = self.state.outcome == Some(state::Outcome::Won);
        has_won.then(|| self.job_grade().unwrap_or(Grade::of(self.state.tally.score, self.par)))
    }

    fn job_grade(&self) -> Option<Grade> {
        Some(Grade::of_job(self.state.job.as_ref()?.bites(), self.solver()?.par()))
    }

    /// Only a job has one.
    pub fn solver(&self) -> Option<&Solver> {
        self.solver.as_deref()
    }

    /// Whether nothing is falling, rolling or about to go off.
    pub(crate) fn is_at_rest(&self) -> bool {
        systems::job::is_at_rest(&self.state)
    }

    /// Whether it is a job, and ready for another bite.
    pub(crate) fn may_bite(&self) -> bool {
        let job = self.state.job.as_ref();
        job.is_some_and(|job| systems::job::may_bite(&self.state, &self.setup, job))
    }

    /// What the combo and its tricks multiply points by.
    pub fn multiplier(&self) -> u32 {
        scoring::multiplier(&self.state, &self.setup)
    }

    /// Each trick of the level with how it stands. There are none where the rules have no `tricks`.
    pub fn tricks(&self) -> impl Iterator<Item = (&Trick, &state::TrickState)> {
        self.setup.tuning.tricks.iter().zip(&self.state.tricks)
    }

    /// Whether a tile has lost its power.
    pub(crate) fn is_dark(&self, tile: Tile) -> bool {
        outposts::is_dark(&self.state, &self.setup, tile)
    }

    /// It changes whenever a tile goes dark or is lit again.
    pub(crate) fn blackouts(&self) -> usize {
        let fallen = self.state.ground.find(&[Special::Plant], false).count();
        2 * fallen + usize::from(self.state.script.is_dark)
    }

    /// A monster's energy, from 0 to 1.
    pub fn energy_share(&self, monster: &state::Monster) -> f32 {
        monster.energy / self.setup.most_energy(monster.seat)
    }
}
