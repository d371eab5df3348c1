use std::collections::BTreeSet;
use std::sync::Arc;

use super::sketch::CONTENT;
use crate::rules::content::{LevelId, MutationId};
use crate::rules::dice::Dice;
use crate::rules::sim::seat::Player;
use crate::rules::sim::{Assists, Command, Fingerprint, Game, Setup};
use crate::rules::units::Ticks;

fn random_game(seed: u64) -> Fingerprint {
    let level = &CONTENT.levels[&LevelId(45)];
    let perks = CONTENT.upgrades.values().map(|upgrade| upgrade.perks).sum();
    let mut setup = Setup::for_level(&CONTENT, level, seed);
    setup.assists = Assists::INVINCIBLE;
    setup.players = Player::all_with(perks);
    let mut game = Game::new(setup.into());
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

#[test]
fn the_checksum_notices_what_the_stored_hash_leaves_out() {
    let level = CONTENT.levels.values().next().unwrap();
    let game = Game::new(Setup::for_level(&CONTENT, level, 1).into());
    let changes: [fn(&mut Game); 9] = [
        |_| {},
        |game| game.state.held_mutations[0].offer.push(MutationId(0)),
        |game| game.state.held_mutations[3].owed.push(Ticks(9)),
        |game| game.state.script.feats[0] += 1,
        |game| game.state.script.is_dark = true,
        |game| game.state.next_train = Ticks(77),
        |game| game.state.has_stirred = true,
        |game| game.state.distances.outdate(),
        |game| Arc::make_mut(&mut game.setup).mission.fire ^= true,
    ];
    let mut checksums = BTreeSet::new();
    for (index, change) in changes.iter().enumerate() {
        let mut changed = game.clone();
        change(&mut changed);
        assert_eq!(changed.fingerprint(), game.fingerprint());
        assert!(checksums.insert(changed.checksum()), "change {index} went unnoticed");
    }
}
