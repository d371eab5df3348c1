use glam::Vec2;
use serde_json::json;

use super::sketch::{Sketch, east, go, goal, is, wait};
use crate::rules::content::{Arrival, EnemyId, EnemyKind, Weapon};
use crate::rules::sim::systems::fire;
use crate::rules::sim::{Cause, Seat, Setup};
use crate::rules::units::{Point, Seconds, Tile};

const TOPPLED: u32 = 35;
const CRASHING: u32 = 36;
const FLYING: u32 = 38;
const BODY: f32 = 3.0;

/// An unarmed boss is put on the middle row, and has made its entrance.
fn arena(rows: &[&str], boss: u32, x: i32, change: impl FnOnce(&mut Setup, usize)) -> Sketch {
    let game = Sketch::with(rows, |setup| {
        setup.mission.goal = goal(json!({"type": 6, "target": boss}));
        setup.tuning.rules.army.first_spawn = Seconds(600.0);
        setup.tuning.rules.army.standoff = 2.0;
        setup.assists.invincible = true;
        let place = setup.tuning.place_of(EnemyId(boss));
        let kind = &mut setup.tuning.enemies[place];
        *kind = EnemyKind { body: BODY, speed: 2.0, attacks: Vec::new(), ..kind.clone() };
        kind.solid = true;
        change(setup, place);
    });
    let mut game = game.enemy_at(boss, x, rows.len() as i32 / 2);
    game.run(Arrival::WHOLE.ticks().0 - 1, wait());
    game
}

fn arm(setup: &mut Setup, kind: usize, weapon: Weapon) {
    let attack = json!({
        "weapon": weapon, "range": 12, "windUp": 0.2, "reload": 60, "damage": 5, "speed": 8, "time": 2,
    });
    setup.tuning.enemies[kind].attacks = vec![serde_json::from_value(attack).unwrap()];
}

fn gap(game: &Sketch) -> f32 {
    game.state().monsters[0].at.distance(game.enemies()[0].at)
}

fn harm(game: &Sketch) -> u32 {
    game.game.standing().done
}

#[test]
fn no_monster_walks_or_flies_through_a_solid_boss() {
    for (monster, boss) in (0..4).flat_map(|monster| [(monster, TOPPLED), (monster, FLYING)]) {
        let mut game = arena(&["M###########"], boss, 4, |setup, _| {
            setup.players[0].monster = monster;
        });
        for _ in 0..100 {
            assert!(gap(game.run(1, east())) > BODY / 2.0, "monster {monster}, boss {boss}");
        }
    }
}

#[test]
fn a_phase_passes_through_it() {
    let mut game = arena(&["M###########"], TOPPLED, 3, |setup, _| {
        setup.tuning.monsters[0].phase.distance = 6.0;
    });
    game.run(1, east().phasing(true)).run(40, wait());
    assert!(game.monster().at.0.x > 6.0 && game.enemies()[0].at.0.x < 4.0);
}

#[test]
fn it_neither_shuts_a_monster_in_nor_presses_it_into_a_wall() {
    let rows = ["~~~#########", "~~~#########", "~M##########", "~~~#########", "~~~#########"];
    // It cannot back away by itself, and it starts on top of the monster.
    let mut game = arena(&rows, TOPPLED, 2, |setup, kind| setup.tuning.enemies[kind].speed = 0.0);
    assert!(gap(&game) > BODY / 2.0);
    assert_eq!(game.monster().at.tile(), Tile::new(1, 2));
    game.run(360, go(Vec2::X));
    assert!(game.monster().at.0.x > 4.0, "{:?}", game.monster().at);
}

#[test]
fn it_flattens_houses_at_once_and_wears_a_tower_down_and_neither_feeds_the_monster() {
    let mut game = arena(&["M#####7#11####"], TOPPLED, 13, |_, _| {});
    assert_eq!(game.run(180, wait()).row(0, 10)[7..], *"___");
    assert!(game.state().ground.standing(Tile::new(6, 0)).is_some());
    assert_eq!(game.run(240, wait()).row(0, 10), "__________");
    assert_eq!(game.count(is!(MonsterFed { .. })), 0);
}

#[test]
fn its_marks_strike_buildings_if_it_wrecks() {
    for (wrecks, expected) in [(None, "_5"), (Some(2), "_3")] {
        let mut game = arena(&["M5######"], TOPPLED, 6, |setup, kind| {
            arm(setup, kind, Weapon::Mortar);
            setup.tuning.enemies[kind].wrecks = wrecks;
        });
        game.until(wait(), is!(MarkLanded { .. }));
        assert_eq!(game.row(0, 2), expected);
    }
}

#[test]
fn it_crashes_only_into_a_tower_that_a_monster_hides_behind() {
    for (row, expected) in [("M#7#########", 1), ("M#####7#####", 0)] {
        let mut game = arena(&[row], CRASHING, 11, |setup, kind| arm(setup, kind, Weapon::Ram));
        game.until(wait(), is!(Collapsed { .. }));
        assert_eq!(harm(&game), expected, "{row}");
    }
}

#[test]
fn a_tower_stops_the_charge_of_one_that_towers_harm() {
    let mut game =
        arena(&["M#7#########"], TOPPLED, 11, |setup, kind| arm(setup, kind, Weapon::Ram));
    game.run(100, wait());
    assert_eq!(game.count(is!(MonsterHurt { .. })), 0);
    assert!(
        game.enemies()[0].at.0.x < 5.0 && game.state().ground.standing(Tile::new(2, 0)).is_some()
    );
}

#[test]
fn its_charge_hurts_once_and_ends_there() {
    let mut game =
        arena(&["######M#####"], CRASHING, 11, |setup, kind| arm(setup, kind, Weapon::Ram));
    game.run(150, wait());
    assert_eq!(game.count(is!(MonsterHurt { .. })), 1);
    assert!(game.enemies()[0].at.0.x > 7.0);
}

#[test]
fn fire_reaches_it_only_while_the_monster_stands_still() {
    let mut game = arena(&["#M###7##"], FLYING, 5, |setup, kind| {
        setup.tuning.enemies[kind].speed = 0.0;
        setup.tuning.rules.fire.burn_out = 0.0;
        setup.tuning.rules.fire.engines.most = 0;
    });
    let tower = game.state().ground.standing(Tile::new(5, 0)).unwrap();
    fire::set_alight(&mut game.game.state, Seat::FIRST, tower);
    for _ in 0..5 {
        game.run(10, east()).run(10, go(Vec2::NEG_X));
    }
    assert_eq!(harm(&game), 0);
    assert!(harm(game.run(100, wait())) > 0);
}

#[test]
fn mutations_leave_the_towers_that_its_answer_needs() {
    for (cause, expected) in [(Cause::Mutation, "__7_"), (Cause::Roar, "____")] {
        let mut game = arena(&["M17#########"], CRASHING, 11, |_, _| {});
        let quake = json!({"does": "quake", "time": 0.2, "reach": 3, "hits": 20});
        let quake = serde_json::from_value(quake).unwrap();
        game.game.state.set_off(quake, cause.by(Seat::FIRST), Point::new(0.5, 0.5), Vec2::X);
        assert_eq!(game.run(20, wait()).row(0, 4), expected);
    }
}
