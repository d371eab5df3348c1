use super::sketch::CONTENT;
use crate::rules::content::LevelId;
use crate::rules::dice::Dice;
use crate::rules::sim::seat::Player;
use crate::rules::sim::{Assists, Command, Fingerprint, Game, Setup};

fn random_game(seed: u64) -> Fingerprint {
    let level = &CONTENT.levels[&LevelId(45)];
    let perks = CONTENT.upgrades.values().map(|upgrade| upgrade.perks).sum();
    let mut game = Game::new(
        Setup {
            assists: Assists::INVINCIBLE,
            players: Player::all_with(perks),
            ..Setup::for_level(&CONTENT, level, seed)
        }
        .into(),
    );
    let mut dice = Dice::new(seed, "commands");
    for _ in 0..100 {
        let command = Command::new(dice.offset(1.5), dice.chance(0.1)).phasing(dice.chance(0.3));
        for _ in 0..dice.between(1, 50) {
            game.step(&[command]);
        }
    }
    game.fingerprint()
}

#[test]
fn the_same_seed_and_commands_give_the_same_game_and_another_seed_does_not() {
    let [first, again, other] = [7, 7, 9].map(random_game);
    assert_eq!(first, again);
    assert_ne!(first, other);
}
