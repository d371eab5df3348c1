//! One bot's game, and what a tuner wants to know of it.

use std::sync::Arc;

use polterex::internal::bot::Bot;
use polterex::internal::sim::state::Outcome;
use polterex::internal::sim::{Event, Game, Setup};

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
    /// The share of the game with an enemy on the monster's heels.
    pub chased: f32,
}

impl Trial {
    pub fn play(setup: Setup, mut bots: Vec<Bot>, max_ticks: u32) -> Self {
        let seed = setup.seed;
        let mut game = Game::new(Arc::new(setup));
        let mut commands = Vec::new();
        let (mut lowest_energy, mut shots, mut chased_ticks) =
            (game.state().monsters[0].energy, 0, 0);
        while game.state().outcome.is_none() && game.state().now.0 < max_ticks {
            commands.clear();
            commands.extend(bots.iter_mut().map(|bot| bot.command(&game)));
            game.step(&commands);
            let (monster, enemies) = (&game.state().monsters[0], &game.state().army.enemies);
            lowest_energy = lowest_energy.min(monster.energy);
            shots += game
                .events()
                .iter()
                .filter(|event| matches!(event, Event::EnemyFired { .. }))
                .count() as u32;
            chased_ticks +=
                u32::from(enemies.iter().any(|enemy| enemy.at.distance(monster.at) < HEELS));
        }
        let (outcome, now) = (game.state().outcome, game.state().now);
        Self {
            seed,
            outcome,
            seconds: now.seconds(),
            lowest_energy,
            shots,
            medals: game.medals(),
            chased: chased_ticks as f32 / now.0.max(1) as f32,
        }
    }
}
