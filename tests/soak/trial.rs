//! Puts a game or a screen through its paces.

use clap::ValueEnum;
use polterex::internal::art::{Compositor, Layers, Rect};
use polterex::internal::bot::{Bot, BotKind};
use polterex::internal::content::Difficulty;
use polterex::internal::dice::Dice;
use polterex::internal::game::ScreenStack;
use polterex::internal::sim::{Assists, Command, Game, Player, Setup};

use crate::folder::BUILT_IN;
use crate::invariants;
use crate::jams::Jams;

/// Plays for up to `ticks`, checking the invariants on each. The first player is sometimes the
/// expert bot, and in some games up to three more come and go.
pub fn play(setup: Setup, ticks: u32, dice: &mut Dice) -> Game {
    let mut game = Game::new(on_random_terms(setup, dice).into());
    let mut bot = dice.chance(0.1).then(|| Bot::new(BotKind::Expert, 7));
    let mut jams = Jams::default();
    let most = if dice.chance(0.3) { 4 } else { 1 };
    let mut players = Players::new(most, 0.004, dice);
    while game.state().now.0 < ticks && game.state().outcome.is_none() {
        let mut commands = players.commands(dice);
        commands[0] = bot.as_mut().map_or(commands[0], |bot| bot.command(&game));
        game.step(&commands);
        invariants::check(&game);
        jams.check(&game);
    }
    game
}

/// Most ghosts are invincible, so that their games last.
pub fn on_random_terms(setup: Setup, dice: &mut Dice) -> Setup {
    let share = *dice.pick(&[0.0, 0.5, 1.0]).unwrap();
    let upgrades = BUILT_IN.upgrades.values().filter(|_| dice.chance(share));
    let perks = upgrades.map(|upgrade| upgrade.perks).sum();
    Setup {
        players: setup.players.map(|it| Player {
            monster: dice.below(setup.tuning.monsters.len()),
            perks,
            ..it
        }),
        difficulty: *dice.pick(Difficulty::value_variants()).unwrap(),
        assists: Assists {
            invincible: dice.chance(0.7),
            no_drain: dice.chance(0.2),
            ..setup.assists
        },
        ..setup
    }
}

/// Players who come and go, in any seat.
pub struct Players {
    seats: Vec<Option<Hand>>,
    /// The chance, each tick, that one comes or goes.
    turnover: f32,
}

impl Players {
    pub fn new(most: usize, turnover: f32, dice: &mut Dice) -> Self {
        let mut seats = vec![None; most];
        seats[..=dice.below(most)].fill(Some(Hand::default()));
        Self { seats, turnover }
    }

    pub fn commands(&mut self, dice: &mut Dice) -> Vec<Command> {
        if dice.chance(self.turnover) {
            let seat = dice.below(self.seats.len());
            if self.seats.iter().flatten().count() > 1 || self.seats[seat].is_none() {
                self.seats[seat] = self.seats[seat].xor(Some(Hand::default()));
            }
        }
        let hands = self.seats.iter_mut().map(Option::as_mut);
        hands.map(|hand| hand.map_or(Command::ABSENT, |hand| hand.command(dice))).collect()
    }
}

/// It mashes the keys, and now and then rests for long enough to let the army settle.
#[derive(Clone, Copy, Default)]
struct Hand {
    held: Command,
    ticks_left: i32,
}

impl Hand {
    fn command(&mut self, dice: &mut Dice) -> Command {
        if self.ticks_left == 0 {
            *self = if dice.chance(0.03) {
                Self { held: Command::default(), ticks_left: 600 }
            } else {
                let push =
                    Command::new(dice.offset(1.5), dice.chance(0.1)).picking(Some(dice.below(4)));
                Self { held: push.phasing(dice.chance(0.3)), ticks_left: dice.between(1, 50) }
            };
        }
        self.ticks_left -= 1;
        self.held
    }
}

/// Lets a screen run, and draws it.
pub fn show(mut screens: ScreenStack, ticks: u32) {
    for _ in 0..ticks {
        screens.tick();
    }
    let (mut layers, mut compositor) =
        (Layers::new(Rect::new(0, 0, 640, 360)), Compositor::default());
    screens.draw(&mut layers, 0.5);
    let _canvas = compositor.compose(&layers, 1);
}
