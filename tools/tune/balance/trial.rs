//! One bot's game, and what a tuner wants to know of it.

use polterex::internal::content::Grade;
use polterex::internal::replay::{Match, Trace};
use polterex::internal::sim::Event;
use polterex::internal::sim::state::Outcome;
use polterex::internal::units::{Ticks, Tile};

use crate::sums::{Sums, hurt_by, tricks_done};

/// An enemy within this many tiles is on the monster's heels.
const HEELS: f32 = 5.0;

pub struct Trial {
    pub seed: u64,
    /// None if it ran out of ticks.
    pub outcome: Option<Outcome>,
    pub seconds: f32,
    pub lowest_energy: f32,
    pub shots: u32,
    pub medals: [bool; 3],
    pub score: u64,
    pub grade: Option<Grade>,
    pub tricks: Sums<u32>,
    pub hurt_by: Sums<f64>,
    /// The share of the game with an enemy on the monster's heels.
    pub chased: f32,
    pub last_tile: Tile,
    pub trace: Trace,
}

impl Trial {
    /// Less what only a heat map needs, of which a million games would have too much.
    pub fn brief(self) -> Self {
        Self { trace: Trace::default(), ..self }
    }

    pub fn play(mut played: Match, max_ticks: u32) -> Self {
        let mut lowest_energy = played.game().state().monsters[0].energy;
        let mut shots = 0;
        let mut chased_ticks = 0;
        let mut trace = Trace::default();
        trace.note(played.game());
        while played.step_until(Ticks(max_ticks)) {
            let game = played.game();
            let monster = &game.state().monsters[0];
            let enemies = &game.state().army.enemies;
            lowest_energy = lowest_energy.min(monster.energy);
            shots += game
                .events()
                .iter()
                .filter(|event| matches!(event, Event::EnemyFired { .. }))
                .count() as u32;
            trace.note(game);
            chased_ticks +=
                u32::from(enemies.iter().any(|enemy| enemy.at.distance(monster.at) < HEELS));
        }
        let game = played.game();
        let outcome = game.state().outcome;
        let now = game.state().now;
        Self {
            trace,
            last_tile: game.state().monsters[0].at.tile(),
            seed: game.setup().seed,
            outcome,
            seconds: now.seconds(),
            lowest_energy,
            shots,
            medals: game.medals(),
            score: game.state().tally.score,
            grade: game.grade(),
            tricks: tricks_done(game),
            hurt_by: hurt_by(game),
            chased: chased_ticks as f32 / now.0.max(1) as f32,
        }
    }
}
