//! Writes a game down as it is played.

use super::replay::{PATH_EVERY, Replay, Verdict, check, path_point};
use crate::rules::content::{Content, Level, LevelId, Style};
use crate::rules::sim::{Command, Game};
use crate::rules::units::{TICKS_PER_SECOND, Ticks};

/// A game with more tiles and actors than this is checked once a second, not every tick,
/// because a fingerprint would cost more than the tick itself.
const SMALL: usize = 20_000;
const TILES_PER_ACTOR: usize = 20;

#[derive(Clone)]
pub struct Recorder(Replay);

impl Recorder {
    /// `game` has not been stepped yet.
    pub fn new(content: &Content, level: &Level, game: &Game) -> Self {
        Self::named(level.id, level.title(&content.text), content.style_of(level).clone(), game)
    }

    /// The same, in the level of another recording.
    pub(crate) fn like(other: &Replay, game: &Game) -> Self {
        Self::named(other.level, other.title.clone(), other.style.clone(), game)
    }

    fn named(level: LevelId, title: String, style: Style, game: &Game) -> Self {
        let state = game.state();
        let bulk = state.ground.terrain().cells().len() + state.actors() * TILES_PER_ACTOR;
        Self(Replay {
            level,
            title,
            style,
            setup: game.setup().clone(),
            commands: Vec::new(),
            checks: Vec::new(),
            check_every: Ticks(if bulk <= SMALL { 1 } else { TICKS_PER_SECOND }),
            path: vec![path_point(state.first_monster().at)],
            verdict: Verdict::of(game),
        })
    }

    /// Call it after each step, with the commands that the step was given.
    pub fn note(&mut self, commands: &[Command], game: &Game) {
        let replay = &mut self.0;
        let now = game.state().now.0;
        match replay.commands.last_mut() {
            Some((held, last)) if last == commands => *held = *held + Ticks(1),
            _ => replay.commands.push((Ticks(1), commands.to_vec())),
        }
        if now.is_multiple_of(replay.check_every.0) {
            replay.checks.push(check(game));
        }
        if now.is_multiple_of(PATH_EVERY.0) {
            replay.path.push(path_point(game.state().first_monster().at));
        }
    }

    pub fn finish(self, game: &Game) -> Replay {
        Replay { verdict: Verdict::of(game), ..self.0 }
    }
}
