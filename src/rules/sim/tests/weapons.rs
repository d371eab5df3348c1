use glam::Vec2;

use super::sketch::*;
use crate::rules::content::{Attack, EnemyId, Weapon};
use crate::rules::sim::Setup;
use crate::rules::sim::state::Stance;
use crate::rules::units::Tile;

const YARD: [&str; 7] =
    ["#########", "#########", "#########", "#M#######", "#########", "#########", "#########"];

#[test]
fn every_attack_of_every_enemy_warns_for_half_a_second_before_it_hurts() {
    for kind in CONTENT.tuning.enemies.iter().filter(|kind| !kind.attacks.is_empty()) {
        // Those two never hurt a monster that stands still.
        for attack in
            kind.attacks.iter().filter(|it| ![Weapon::Summon, Weapon::Ring].contains(&it.weapon))
        {
            let name = format!("{} {:?}", kind.name, attack.weapon);
            let only_this = |setup: &mut Setup| {
                let place = setup.tuning.place_of(kind.id);
                setup.tuning.enemies[place].attacks = vec![Attack { phase: None, ..*attack }];
            };
            let mut game = Sketch::with(&YARD, only_this).enemy_at(kind.id.0, 4, 3);
            game.until(wait(), is!(EnemyWoundUp { .. }));
            assert_eq!(game.run(30, wait()).state().tally.hurts, 0, "{name}");
            assert!(game.run(150, wait()).state().tally.hurts > 0, "{name}");
        }
    }
}

#[test]
fn a_shell_hurts_one_who_stands_and_misses_one_who_steps_aside() {
    for (answer, energy) in [(wait(), 89.0), (go(Vec2::Y), 100.0)] {
        let mut game = Sketch::new(&YARD).enemy_at(TANK, 4, 3);
        game.until(wait(), is!(EnemyFired { .. }));
        game.until(answer, is!(ShellBurst { .. }));
        assert_eq!(game.monster().energy, energy);
    }
}

#[test]
fn a_jeep_that_is_side_stepped_crashes_into_the_wall() {
    let mut game = Sketch::new(&["7M###", "7####"]).enemy_at(JEEP, 3, 0);
    game.until(wait(), is!(EnemyWoundUp { .. }));
    game.until(go(Vec2::Y), is!(EnemyWrecked { .. }));
    assert_eq!(game.state().tally.hurts, 0);
}

#[test]
fn artillery_marks_the_ground_from_behind_cover() {
    let mut game = Sketch::new(&["M777##"]).enemy_at(ARTILLERY, 5, 0);
    game.until(wait(), is!(EnemyFired { .. }));
    assert_eq!((game.state().marks.len(), game.state().marks[0].at), (3, game.monster().at));
    assert_eq!(game.until(wait(), is!(MonsterHurt { .. })), 66);
}

#[test]
fn a_strafing_line_catches_one_who_runs_along_it_but_not_across() {
    for (answer, hurts) in [(east(), 1), (go(Vec2::Y), 0)] {
        let mut game = Sketch::new(&YARD).enemy_at(JET, 15, 3);
        game.until(wait(), is!(EnemyFired { .. }));
        assert_eq!(game.run(40, answer).run(400, wait()).state().tally.hurts, hurts);
        assert!(game.enemies().is_empty(), "it should have flown on");
    }
}

#[test]
fn a_beam_holds_and_drains_until_a_phase_breaks_it() {
    let mut game = Sketch::new(&YARD).enemy_at(HUNTERS, 4, 3);
    game.until(wait(), is!(EnemyFired { .. }));
    let start = game.run(1, wait()).monster().at;
    game.run(59, go(Vec2::Y));
    assert!((game.monster().energy - 88.0).abs() < 0.01);
    assert!((game.monster().at.distance(start) - 3.5 * 0.35).abs() < 0.05);
    game.run(2, go(Vec2::NEG_Y).phasing(true));
    assert!(matches!(game.enemies()[0].stance, Stance::Reloading { .. }));
}

#[test]
fn a_boss_changes_its_attacks_as_it_is_worn_down() {
    let boss = &CONTENT.tuning.enemies[CONTENT.tuning.place_of(EnemyId(DEMOLISHER))];
    let second = |health: u32| boss.attacks[boss.attack_from(1, health)].weapon;
    assert_eq!(
        [second(boss.health), second(boss.health / 2), second(1)],
        [Weapon::Shell, Weapon::Ram, Weapon::Ram]
    );
}

#[test]
fn a_driver_with_a_leap_stays_in_its_berth_whatever_its_route() {
    let mut game = Sketch::with(&YARD, |setup| {
        let tank = setup.tuning.place_of(EnemyId(TANK));
        setup.tuning.enemies[tank].attacks[0].weapon = Weapon::Leap;
    })
    .enemy_at(TANK, 4, 3);
    game.until(wait(), is!(EnemyFired { .. }));
    game.game.state.army.enemies[0].route = vec![Tile::new(4, 4)];
    assert_eq!(game.run(60, wait()).enemies()[0].at, Tile::new(4, 3).centre());
}
