//! The monsters that charge, fly and bat.

use glam::Vec2;

use super::sketch::*;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::Cause;
use crate::rules::content::{EnemyId, LevelId, Perks};
use crate::rules::dice::Dice;
use crate::rules::sim::state::Load;
use crate::rules::sim::{Command, Game, Player, Setup};

const TRIKE: usize = 1;
const PTERO: usize = 2;
const ANKY: usize = 3;

fn playing(monster: usize, rows: &[&str]) -> Sketch {
    Sketch::with(rows, |setup| setup.players[0].monster = monster)
}

#[test]
fn a_run_up_ploughs_a_row_that_a_standstill_only_nibbles() {
    let mut running = playing(TRIKE, &["M####212121#"]);
    running.until(east(), is!(Hit { .. }));
    assert_eq!(running.run(70, east()).row(0, 12), "____________");
    assert_eq!(running.state().causes.of(Cause::Plough), running.state().tally.destruction);
    assert_eq!(playing(TRIKE, &["M212121#"]).run(70, east()).row(0, 8), "___2121_");
}

#[test]
fn a_tower_stops_a_charge_dead() {
    let mut game = playing(TRIKE, &["M######7#"]);
    game.until(east(), is!(Slammed { .. }));
    assert_eq!(game.run(10, east()).row(0, 9), "_______4_");
    assert!(!game.monster().is_charging());
}

#[test]
fn at_full_tilt_it_turns_in_a_curve_and_skids_to_a_halt() {
    let street = "################";
    let mut game = playing(TRIKE, &["M###############", street, street, street]);
    let before = game.run(80, east()).monster().at;
    assert!((game.run(15, go(Vec2::Y)).monster().at - before).x > 1.0);
    let before = game.monster().at;
    assert!(game.run(60, wait()).monster().at.distance(before) > 0.5);
    assert_eq!(game.monster().momentum, 0.0);
}

#[test]
fn a_flier_crosses_towers_and_water_and_dives_when_it_is_let_go() {
    let mut game = playing(PTERO, &["M7~~2#"]);
    while game.monster().at.0.x < 4.4 {
        game.run(1, east());
    }
    assert_eq!(game.row(0, 6), "_7__2_");
    game.until(wait(), is!(Slammed { .. }));
    assert_eq!((game.row(0, 6), game.state().causes.of(Cause::Dive)), ("_7____".into(), 8));
}

#[test]
fn it_drops_a_tank_on_a_tower_and_feeds_only_once_it_has_landed() {
    let mut game = playing(PTERO, &["M####7####"]).enemy_at(TANK, 2, 0);
    game.monster().energy = 20.0;
    game.until(east(), is!(Snatched { .. }));
    assert!(matches!(game.monster().load, Some(Load::Enemy(_))) && game.enemies().is_empty());
    while game.monster().at.0.x < 4.4 {
        game.run(1, east());
    }
    game.run(1, east().phasing(true)).run(40, east());
    assert_eq!((game.row(0, 7), game.count(is!(Phased { .. }))), ("_______".into(), 0));
    assert_eq!((game.monster().energy, game.monster().crop), (20.0, 20.0));
    assert!((game.run(120, wait()).monster().energy - 40.0).abs() < 0.01);
}

#[test]
fn a_flier_never_lands_on_water_and_a_partner_who_joins_it_stands_on_a_road() {
    let mut game = playing(PTERO, &["M#~~~~"]);
    assert!(game.run(50, east()).run(60, wait()).monster().is_aloft());
    let partner = game.run_all(1, &[wait(); 2]).state().monsters[1].at;
    assert!(game.state().ground.is_road(partner.tile()));
}

#[test]
fn the_club_bats_a_house_down_the_street() {
    let mut game = playing(ANKY, &["M2##1#2#"]);
    game.until(east(), is!(Batted { .. }));
    assert_eq!(game.run(90, wait()).row(0, 8), "______1_");
    assert_eq!(game.state().causes.of(Cause::Bat), 13);
}

#[test]
fn the_club_returns_a_shell_to_its_tank() {
    let mut game = playing(ANKY, &["M~~#"]).enemy_at(TANK, 3, 0);
    game.until(east(), is!(EnemyWrecked { .. }));
    assert_eq!(game.count(is!(MonsterHurt { .. })), 0);
}

#[test]
fn a_spin_bats_all_round() {
    let mut game = playing(ANKY, &["#2#", "2M2", "#2#"]);
    assert_eq!(game.run(1, roar()).count(is!(Batted { .. })), 4);
}

#[test]
fn no_monster_in_any_form_sticks_among_walls_and_towers() {
    let rows = [
        "M1#W7777W7",
        "7W#7W77W77",
        "77#777W777",
        "W77W7W777W",
        "77W7777W77",
        "7777W77777",
        "W7W77W7W7W",
        "7777777777",
        "77W777W777",
        "7777W7777W",
    ];
    for (monster, rungs, seed) in (0..4)
        .flat_map(|it| (1..=2).flat_map(move |rungs| (0..10).map(move |seed| (it, rungs, seed))))
    {
        let mut game = Sketch::with(&rows, |setup| {
            setup.players[0].monster = monster;
            setup.mission.growth = vec![0; rungs];
            setup.mission.mutations = Some(Vec::new());
            setup.tuning.rules.forms.giant.burst.hits = 0;
            setup.tuning.rules.forms.titan.burst.hits = 0;
        });
        let mut dice = Dice::new(seed, "test");
        for _ in 0..6 {
            let goal = Vec2::new(dice.range(0.5, 9.5), dice.range(0.5, 9.5));
            // A charge would circle its goal for ever, so every second the stick is let go.
            let has_arrived = (0..3000).any(|tick| {
                let way = goal - game.monster().at.0;
                game.run(1, go(way.normalize_or_zero() * f32::from(tick % 60 < 45)));
                way.length() < 0.6
            });
            assert!(has_arrived, "monster {monster}, {rungs} growths, seed {seed}");
        }
    }
}

#[test]
fn every_upgrade_changes_every_monsters_game() {
    let play = |monster: usize, perks: Perks, seed: u64| {
        let mut setup = Setup::for_level(&CONTENT, &CONTENT.levels[&LevelId(27)], seed);
        setup.players[0] = Player { monster, perks, ..Player::default() };
        setup.mission.enemies = vec![EnemyId(0), EnemyId(1)];
        setup.mission.garrison = 12;
        let mut game = Game::new(setup.into());
        let mut bot = Bot::new(BotKind::Casual, seed);
        for tick in 0..1800 {
            let command: Command = bot.command(&game);
            let shells = &game.state().shells;
            let at = game.state().monsters[0].at;
            let is_shot_at = shells.iter().any(|shell| shell.at.within(1.0, at));
            game.step(&[command.phasing(tick % 100 == 0 || is_shot_at && tick % 2 == 0)]);
        }
        game.fingerprint()
    };
    for (monster, upgrade) in
        (0..4).flat_map(|monster| CONTENT.upgrades.values().map(move |it| (monster, it)))
    {
        let matters =
            |seed: u64| play(monster, upgrade.perks, seed) != play(monster, Perks::default(), seed);
        assert!((0..40).any(matters), "{} does nothing for monster {monster}", upgrade.name);
    }
}
