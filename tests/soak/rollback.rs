//! A game that is rolled back and stepped again is the same game, as online play will need.

use std::collections::VecDeque;

use polterex::internal::content::GoalType;
use polterex::internal::dice::Dice;
use polterex::internal::sim::{Command, Game, Setup};

use crate::events::eventful_setup;
use crate::folder::BUILT_IN;
use crate::rounds::Rounds;
use crate::trial::{Players, on_random_terms};

/// How many ticks each rollback goes back.
const DEPTH: usize = 4;

/// One game runs straight on. At every tick its twin plays a wrong guess, goes back to a copy from
/// a few ticks ago, and catches up. Returns the first.
fn play_with_rollbacks(setup: Setup, ticks: u32, dice: &mut Dice) -> Game {
    let setup = on_random_terms(setup, dice);
    let mut straight = Game::new(setup.clone().into());
    let mut saved = Game::new(setup.into());
    let mut since_saved: VecDeque<Vec<Command>> = VecDeque::new();
    let mut players = Players::new(4, 0.02, dice);
    for tick in 1..=ticks {
        let commands = players.commands(dice);
        straight.step(&commands);
        since_saved.push_back(commands);

        let mut guess = saved.clone();
        guess.step(&[Command::new(dice.offset(1.0), true); 4]);

        let mut twin = saved.clone();
        let is_deep_enough = since_saved.len() == DEPTH;
        for (index, commands) in since_saved.iter().enumerate() {
            twin.step(commands);
            if index == 0 && is_deep_enough {
                saved = twin.clone();
            }
        }
        if is_deep_enough {
            since_saved.pop_front();
        }
        assert_eq!(twin.checksum(), straight.checksum(), "at tick {tick}");
        if straight.state().outcome.is_some() {
            break;
        }
    }
    straight
}

#[test]
fn every_type_of_level_can_be_rolled_back_at_every_tick() {
    Rounds { quick: 1, full: 20 }.run(|dice| {
        for r#type in GoalType::all() {
            let levels = BUILT_IN.levels.values().filter(|it| it.mission.goal.r#type == r#type);
            let level = dice.choose(levels).expect("the campaign has every type");
            let setup = Setup::for_level(&BUILT_IN, level, dice.bits().into());
            play_with_rollbacks(setup, 150, dice);
        }
    });
}

#[test]
fn random_events_and_mutations_can_be_rolled_back_at_every_tick() {
    let happened = Rounds { quick: 3, full: 200 }.run(|dice| {
        let (setup, _) = eventful_setup(dice);
        play_with_rollbacks(setup, 750, dice).state().script.happened.len()
    });
    assert!(happened.iter().any(|&events| events > 0));
}
