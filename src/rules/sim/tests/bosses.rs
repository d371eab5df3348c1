use serde_json::json;

use super::sketch::{Sketch, east, goal, is, roar, wait};
use crate::rules::content::{EnemyId, EnemyKind, Weapon};
use crate::rules::sim::state::Outcome;
use crate::rules::sim::systems::fire;
use crate::rules::sim::{Seat, Setup};
use crate::rules::units::{Seconds, Tile};

const TOPPLED: u32 = 35;
const CRASHING: u32 = 36;
const BURROWING: u32 = 37;
const FLYING: u32 = 38;
const COLOSSUS: u32 = 39;

/// The boss stands where it is put, on the middle one of three rows.
fn duel(row: &str, boss: u32, x: i32, change: impl FnOnce(&mut Setup, usize)) -> Sketch {
    let street = "#".repeat(row.len());
    let game = Sketch::with(&[&street, row, &street], |setup| {
        setup.mission.goal = goal(json!({"type": 6, "target": boss}));
        setup.tuning.rules.army.first_spawn = Seconds(600.0);
        setup.tuning.rules.army.standoff = 99.0;
        let kind = setup.tuning.place_of(EnemyId(boss));
        setup.tuning.enemies[kind].attacks.truncate(1);
        change(setup, kind);
    });
    game.enemy_at(boss, x, 1)
}

fn disarm(setup: &mut Setup, kind: usize) {
    setup.tuning.enemies[kind].attacks.clear();
}

fn harm(game: &Sketch) -> u32 {
    game.game.standing().done
}

#[test]
fn nothing_but_its_weakness_harms_a_boss() {
    for boss in [TOPPLED, CRASHING, BURROWING, FLYING, COLOSSUS] {
        let mut game = duel("M#######", boss, 3, disarm);
        game.run(1, roar());
        assert_eq!((harm(&game), game.count(is!(Glanced { .. }))), (0, 1), "{boss}");
    }
}

#[test]
fn a_tower_harms_the_boss_that_it_lands_on_once() {
    let mut game = duel("M7######", TOPPLED, 3, disarm);
    game.until(east(), is!(TowerLanded { .. }));
    assert_eq!(harm(game.run(30, wait())), 1);
}

#[test]
fn a_charge_into_a_tower_harms_the_boss_and_fells_the_tower() {
    let mut game = duel("#M#7#####", CRASHING, 6, |_, _| {});
    game.until(wait(), is!(EnemyHarmed { .. }));
    assert_eq!((harm(&game), game.row(1, 5)), (1, "_____".into()));
}

#[test]
fn a_roar_in_the_middle_of_a_leap_harms_the_boss_and_spoils_the_leap() {
    let mut game = duel("#M######", BURROWING, 4, |_, _| {});
    game.until(wait(), is!(EnemyFired { weapon: Weapon::Leap, .. }));
    game.run(10, wait()).run(1, roar());
    assert_eq!((harm(&game), game.state().marks.len()), (1, 0));
}

#[test]
fn a_fire_harms_the_boss_over_it_again_and_again() {
    let mut game = duel("M####7##", FLYING, 5, |setup, kind| {
        disarm(setup, kind);
        setup.tuning.enemies[kind].speed = 0.1;
        setup.tuning.rules.fire.burn_out = 0.0;
        setup.tuning.rules.fire.engines.most = 0;
        setup.mission.fire = true;
    });
    let tower = game.state().ground.standing(Tile::new(5, 1)).unwrap();
    fire::set_alight(&mut game.game.state, Seat::FIRST, tower);
    assert_eq!(harm(game.run(100, wait())), 2);
}

#[test]
fn only_a_titan_shoves_the_boss_and_each_building_on_the_way_harms_it() {
    for (growth, expected) in [(vec![0], 0), (vec![0, 1], 3)] {
        let mut game = duel("M#########1#############111#####", COLOSSUS, 17, |setup, kind| {
            disarm(setup, kind);
            setup.mission.growth = growth;
        });
        game.run(330, east()).run(90, wait());
        assert_eq!(harm(&game), expected);
    }
}

#[test]
fn the_combo_does_not_multiply_a_boss_and_its_death_wrecks_the_city() {
    let mut game = duel("M7######", TOPPLED, 3, |setup, kind| {
        let boss = &mut setup.tuning.enemies[kind];
        *boss = EnemyKind { health: 1, attacks: Vec::new(), ..boss.clone() };
        setup.tuning.rules.combo.step = 1;
    });
    game.until(east(), is!(Won));
    assert_eq!(game.state().outcome, Some(Outcome::Won));
    assert_eq!(game.count(is!(Scored { points: 5000, multiplier: 1, .. })), 1);
    assert_eq!(game.state().active_effects.iter().filter(|active| active.is_grand()).count(), 2);
}
