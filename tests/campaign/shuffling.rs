//! Random things are done to the packs, and nothing that was ever won or bought is out of reach.

use std::collections::BTreeSet;
use std::path::PathBuf;

use polterex::internal::dice::Dice;
use polterex::internal::game::Route;
use serde_json::json;

use crate::campaign::player::{DOWN, FIRE, Player};
use crate::campaign::yard::{Yard, start};

/// Each level is called as its pack's folder is, so the name tells whose it is.
const LEVELS: [&str; 5] = ["Ann's", "Bob's", "Pier", "Quay", "Cove"];

/// Any pack, in any of three versions.
fn any_pack(yard: &Yard, dice: &mut Dice) -> PathBuf {
    let version = 1 + dice.below(3);
    let signed = |id: &str, author: &str| json!({"id": id, "author": author, "version": version});
    let upgrade =
        |name: &str| json!({"upgrades": [{"id": 100, "like": 0, "name": name, "cost": 0}]});
    match dice.below(9) {
        0 => yard.campaign("Ann's", signed("mine", "Ann")),
        1 => yard.campaign("Bob's", signed("mine", "Bob")),
        2 => yard.add_on("Pier", signed("more", "Ann")),
        3 => yard.add_on("Quay", signed("more", "Bob")),
        4 => yard.add_on("Cove", signed("cove", "Ann")),
        5 => {
            yard.folder("claws", json!({"pack": signed("a", "Ann"), "upgrades": upgrade("Claws")}))
        }
        6 => {
            yard.folder("fangs", json!({"pack": signed("b", "Bob"), "upgrades": upgrade("Fangs")}))
        }
        7 => {
            let rules = json!({"fossils": {"level": 0}, "monster": {"speed": 2 + version}});
            yard.folder("mean", json!({"pack": signed("mean", "Bob"), "rules": rules}))
        }
        _ => {
            let levels = json!({"levels": [{"id": 50, "timeLimit": 1 + version}]});
            yard.folder("longer", json!({"pack": signed("longer", "Bob"), "levels": levels}))
        }
    }
}

fn disturb_the_shelf(player: &mut Player, dice: &mut Dice) {
    let shelf = player.shelf();
    let mut packs = shelf.list();
    if packs.is_empty() {
        return;
    }
    let chosen = dice.below(packs.len());
    match dice.below(6) {
        0 => return shelf.remove(&packs[chosen]).unwrap(),
        1 | 2 => packs[chosen].is_on ^= true,
        _ => packs.swap(chosen, 0),
    }
    shelf.arrange(&packs).unwrap();
}

#[test]
fn nothing_that_was_won_or_bought_is_ever_out_of_reach() {
    let seeds = if std::env::var_os("POLTEREX_SOAK").is_some() { 60 } else { 3 };
    let mut sightings = 0;
    for seed in 0..seeds {
        let mut dice = Dice::new(seed, "shuffling");
        let (mut player, yard) = start();
        let mut won = BTreeSet::new();
        let mut bought = BTreeSet::new();
        for step in 0..50 {
            match dice.below(5) {
                0 | 1 => {
                    if player.drop_zip(&any_pack(&yard, &mut dice)) == "question" {
                        player.press(&[DOWN, FIRE][dice.below(2)..]);
                    }
                }
                2 => disturb_the_shelf(&mut player, &mut dice),
                3 => {
                    let present = LEVELS.iter().filter(|name| player.stand_of(name).is_some());
                    if let Some(&name) = dice.choose(present) {
                        player.win(name);
                        won.insert(name);
                    }
                }
                _ => {
                    let free = player.content().upgrades.values().filter(|it| it.cost == 0);
                    if let Some(upgrade) = dice.choose(free).cloned() {
                        player.reopen_at(|_| Route::World { world: None, just_beaten: None });
                        player.trade(&upgrade);
                        if !bought.remove(&upgrade.name) {
                            bought.insert(upgrade.name);
                        }
                    }
                }
            }
            player.relaunch(&[]);
            let when = format!("seed {seed}, step {step}");
            for upgrade in player.content().upgrades.values() {
                let is_owned = player.progress().owns(upgrade.id);
                assert_eq!(is_owned, bought.contains(&upgrade.name), "{}, {when}", upgrade.name);
            }
            for name in LEVELS {
                if player.stand_of(name).is_some() {
                    assert_eq!(player.has_won(name), won.contains(name), "{name}, {when}");
                    assert_eq!(player.can_see_a_run_of(name), won.contains(name), "{name}, {when}");
                    sightings += u64::from(won.contains(name));
                }
            }
        }
    }
    assert!(sightings > 20 * seeds, "only {sightings} wins were looked for");
}
