use super::sketch::*;
use crate::rules::content::Perks;

fn with(rows: &[&str], perk: impl FnOnce(&mut Perks)) -> Sketch {
    Sketch::with(rows, |setup| perk(&mut setup.players[0].perks))
}

#[test]
fn jaws_and_tail_add_hits() {
    assert_eq!(with(&["M7"], |perks| perks.tower_hits = 1).run(3, east()).row(0, 2), "_5");
    assert_eq!(with(&["M3"], |perks| perks.tower_hits = 1).run(3, east()).row(0, 2), "_2");
    assert_eq!(with(&["3M3"], |perks| perks.tail_hits = 1).run(3, east()).row(0, 3), "2_2");
}

#[test]
fn towers_fall_farther_and_harder() {
    let mut game = with(&["M4777"], |perks| (perks.topple_hits, perks.topple_reach) = (1, 1));
    game.until(east(), is!(Collapsed { .. }));
    assert_eq!(game.run(60, wait()).row(0, 5), "__337");
}

#[test]
fn a_phase_can_be_cheap_hit_what_it_crosses_and_swallow_shells() {
    let mut game = with(&["M77#"], |perks| {
        perks.phase_saving = 0.5;
        perks.phase_hits = 2;
        perks.energy = 20.0;
    });
    game.run(20, wait().phasing(true));
    assert_eq!((game.monster().energy, game.row(0, 3)), (117.0, "_55".into()));

    let mut game = with(&["M###"], |perks| perks.shell_energy = 4.0).enemy_at(TANK, 3, 0);
    game.until(wait(), is!(EnemyFired { .. }));
    assert_eq!(game.run(20, wait().phasing(true)).count(is!(MonsterFed { energy: 4.0, .. })), 1);
}

#[test]
fn a_roar_can_reach_farther_and_flatten_houses() {
    let mut game =
        with(&["M22#2", "~~~~#"], |perks| (perks.roar_radius, perks.roar_hits) = (1.0, 2))
            .enemy_at(TANK, 4, 1);
    game.run(1, roar());
    assert_eq!((game.row(0, 5), game.enemies().len()), ("____2".into(), 0));
}

#[test]
fn a_combo_can_last_longer_and_slow_the_drain() {
    let mut game = Sketch::with(&["M1"], |setup| {
        setup.players[0].perks.combo_window = 1.0;
        setup.players[0].perks.combo_relief = 0.5;
        setup.tuning.rules.combo.step = 1;
        setup.tuning.monsters[0].stats.drain = 10.0;
    });
    game.until(east(), is!(Collapsed { .. }));
    assert_eq!(game.until(wait(), is!(ComboEnded { .. })), 120);
    assert!((game.monster().energy - 90.0).abs() < 0.2);
}

#[test]
fn kicked_cars_can_explode_and_people_can_feed() {
    let mut game = Sketch::with(&["M#.3"], |setup| {
        setup.players[0].perks.car_blast = 1.5;
        setup.players[0].perks.people_energy = 0.5;
        setup.mission.cars = Some(1);
        setup.mission.people = Some(1);
        setup.tuning.rules.cars.speed = 0.1;
    });
    game.until(east(), is!(Exploded { .. }));
    assert_eq!(
        game.run(60, east()).count(is!(MonsterFed { energy: 0.5, .. })),
        game.state().tally.people as usize
    );
    assert_eq!(game.state().tally.people, 1);
}

#[test]
fn perks_add_up_to_their_most() {
    let half = Perks { phase_saving: 0.6, energy: 20.0, ..Perks::default() };
    assert_eq!(
        [half, half].into_iter().sum::<Perks>(),
        Perks { phase_saving: 1.0, energy: 40.0, ..Perks::default() }
    );
}
