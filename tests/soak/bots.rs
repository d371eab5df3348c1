//! The bots do not get stuck: on each other's leash, or by breaking what they need.

use polterex::internal::bot::{Bot, BotKind};
use polterex::internal::content::{Content, LevelId};
use polterex::internal::sim::state::Outcome;
use polterex::internal::sim::{Assists, Command, Game, Seat, Setup};
use polterex::internal::units::Seconds;
use serde_json::json;

use crate::folder::{BUILT_IN, Folder};
use crate::rounds::Rounds;

/// Invincible experts, one for each of some monsters.
pub struct Party {
    pub game: Game,
    bots: Vec<Bot>,
}

impl Party {
    pub fn new(content: &Content, level: u32, seed: u64, monsters: &[usize]) -> Self {
        let mut setup = Setup::for_level(content, &content.levels[&LevelId(level)], seed);
        setup.assists = Assists::INVINCIBLE;
        for (player, &monster) in setup.players.iter_mut().zip(monsters) {
            player.monster = monster;
        }
        let bots = Seat::first(monsters.len()).map(|seat| Bot::seated(seat, BotKind::Expert, seed));
        Self { game: Game::new(setup.into()), bots: bots.collect() }
    }

    /// Plays on for this long or to the end, and says whether the game is won.
    pub fn play(&mut self, time: Seconds) -> bool {
        let until = self.game.state().now + time.ticks();
        while self.game.state().outcome.is_none() && self.game.state().now < until {
            let commands: Vec<Command> =
                self.bots.iter_mut().map(|bot| bot.command(&self.game)).collect();
            self.game.step(&commands);
        }
        self.game.state().outcome == Some(Outcome::Won)
    }

    /// Something must fall in each quarter of a minute.
    #[track_caller]
    fn assert_keeps_wrecking(&mut self, quarters: u32) {
        for _ in 0..quarters {
            let before = self.game.state().tally.destruction;
            if self.play(Seconds(15.0)) {
                return;
            }
            let state = self.game.state();
            assert!(state.tally.destruction > before, "still at {} s", state.now.seconds());
        }
    }
}

#[test]
fn two_three_and_four_bots_get_going_in_the_quiet_city() {
    for players in 2..=4 {
        Party::new(&BUILT_IN, 40, 3, &[0; 4][..players]).assert_keeps_wrecking(6);
    }
}

#[test]
fn bots_never_hold_each_other_still_on_the_leash() {
    Rounds { quick: 6, full: 300 }.run(|dice| {
        let level = *dice.pick(&[14, 21, 22, 26, 27, 36, 40, 41]).unwrap();
        let kinds = BUILT_IN.tuning.monsters.len();
        let monsters: Vec<usize> = (0..dice.between(2, 4)).map(|_| dice.below(kinds)).collect();
        Party::new(&BUILT_IN, level, dice.bits().into(), &monsters).assert_keeps_wrecking(6);
    });
}

#[test]
fn a_giant_and_a_titan_do_not_trample_what_harms_the_boss() {
    for boss in [35, 36, 38] {
        for growth in [json!([40]), json!([40, 400])] {
            let level = json!({
                "id": 0, "type": 6, "target": boss, "style": 0, "plan": "town", "size": 32, "density": 4,
                "level": 3, "connections": 2, "enemies": [0], "spawnRate": 8, "towers": 12, "fire": true, "depots": 6, "growth": growth,
            });
            let folder =
                Folder::empty().with("levels.json", json!({"levels": [level]}).to_string());
            let content = folder.load().unwrap();
            for seed in 1..=2 {
                let is_won = Party::new(&content, 0, seed, &[0]).play(Seconds(900.0));
                assert!(is_won, "boss {boss}, growth {growth}, seed {seed}");
            }
        }
    }
}
