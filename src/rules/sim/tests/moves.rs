//! The titans' own moves. Here a monster is a titan from the start, and growing wrecks nothing.

use glam::Vec2;

use super::sketch::*;
use crate::rules::bot::{Bot, BotKind};
use crate::rules::content::{Cause, EnemyId, Form, MoveKind, TitanMove, Weakness};
use crate::rules::sim::state::MoveStage;
use crate::rules::sim::{Command, Setup};
use crate::rules::units::{Seconds, Tile};

fn rules(does: MoveKind) -> TitanMove {
    let (time, count) = match does {
        MoveKind::Hurl => (1.0, 2),
        MoveKind::Bulldoze => (2.0, 3),
        MoveKind::Cyclone => (5.0, 2),
        MoveKind::Knock => (0.5, 3),
    };
    let time = Seconds(time);
    TitanMove { does, rest: Seconds(10.0), time, count, reach: 10.0, radius: 0.7, hits: 9 }
}

fn titan_with(does: MoveKind, rows: &[&str], change: impl FnOnce(&mut Setup)) -> Sketch {
    let mut game = Sketch::with(rows, |setup| {
        setup.mission.growth = vec![0, 0];
        setup.mission.mutations = Some(Vec::new());
        setup.tuning.rules.forms.giant.burst.hits = 0;
        setup.tuning.rules.forms.titan.burst.hits = 0;
        setup.tuning.monsters[0].species.titan_move = Some(rules(does));
        change(setup);
    });
    game.run(150, wait()).monster().facing = Vec2::X;
    assert_eq!(game.run(1, wait()).state().form(), Form::Titan);
    game
}

fn titan(does: MoveKind, rows: &[&str]) -> Sketch {
    titan_with(does, rows, |_| {})
}

fn press() -> Command {
    wait().phasing(true)
}

fn stage(game: &Sketch) -> Option<&MoveStage> {
    game.state().moves[0].stage.as_ref()
}

fn stands(game: &Sketch, x: i32, y: i32) -> bool {
    game.state().ground.standing(Tile::new(x, y)).is_some()
}

fn is_all_the_moves(game: &Sketch) -> bool {
    game.state().causes.of(Cause::Move) == game.state().tally.destruction
}

#[test]
fn the_button_phases_unless_a_rested_titan_with_a_move_has_a_target() {
    let phases = |mut game: Sketch| game.run(1, press()).count(is!(Phased { .. })) == 1;
    let street = ["M##7##"];
    assert!(!phases(titan(MoveKind::Hurl, &street)));
    assert!(phases(titan(MoveKind::Hurl, &["M##1##"])), "a house is no tower");
    assert!(phases(titan(MoveKind::Hurl, &["7##M#####"])), "it is behind");
    assert!(phases(Sketch::new(&street)), "a ghost");
    let without = |setup: &mut Setup| setup.tuning.monsters[0].species.titan_move = None;
    assert!(phases(titan_with(MoveKind::Hurl, &street, without)));
}

#[test]
fn a_move_rests_after_its_throw() {
    let mut game = titan(MoveKind::Hurl, &["M##7###", "###7###"]);
    game.run(1, press()).run(60, wait()).run(1, press()).until(wait(), is!(MoveThrew { .. }));
    assert_eq!(game.run(599, wait()).state().moves[0].target, None);
    assert_eq!(game.until(wait(), is!(MoveReady { .. })), 1);
    assert!(game.state().moves[0].target.is_some());
}

#[test]
fn a_tower_is_carried_until_a_tap_lobs_it() {
    let mut game = titan(MoveKind::Hurl, &["M##7#1####1"]);
    game.run(300, press());
    assert!(
        matches!(stage(&game), Some(MoveStage::Carrying(_))),
        "holding the first press is no swing"
    );
    game.run(1, wait()).run(1, press()).run(90, wait());
    assert_eq!(game.row(0, 11), "__________1");
    assert!(is_all_the_moves(&game) && game.count(is!(Phased { .. })) == 0);
}

#[test]
fn a_full_swing_mows_all_round_and_throws_farther_and_a_button_still_held_does_not_phase() {
    let mut game = titan(MoveKind::Hurl, &["1#1##M##7#1####1"]);
    game.run(1, press()).run(60, wait()).run(180, press());
    assert_eq!(game.row(0, 16), "1_________1_____");
    assert!(is_all_the_moves(&game) && game.count(is!(Phased { .. })) == 0);
}

#[test]
fn a_hurled_tower_stops_at_a_boss_that_is_weak_to_toppling_and_harms_it() {
    let game = titan_with(MoveKind::Hurl, &["M##7##########"], |setup| {
        setup.mission.goal = goal(serde_json::json!({"type": 6, "target": DEMOLISHER}));
        let place = setup.tuning.place_of(EnemyId(DEMOLISHER));
        let boss = &mut setup.tuning.enemies[place];
        boss.weakness = Some(Weakness::Topple);
        boss.speed = 0.0;
        boss.attacks.clear();
    });
    let mut game = if game.enemies().is_empty() { game.enemy_at(DEMOLISHER, 8, 0) } else { game };
    game.game.state.army.enemies[0].at = Tile::new(8, 0).centre();
    let health = game.enemies()[0].health;
    game.run(1, press()).run(40, wait()).until(press(), is!(MoveThrew { .. }));
    game.until(wait(), is!(EffectEnded { .. }));
    assert_eq!(game.enemies()[0].health, health - 1);
    assert_eq!(game.count(is!(EffectEnded { at, .. } if at.tile().x == 8)), 1);
}

#[test]
fn a_bulldozer_runs_on_by_itself_keeps_the_greatest_and_tosses_them_ahead() {
    let mut game = titan(MoveKind::Bulldoze, &["M##1112231##########1###"]);
    game.run(1, press()).run(90, wait());
    let Some(MoveStage::Bulldozing(pile)) = stage(&game) else { panic!("it has stopped") };
    let mut sizes: Vec<_> = pile.iter().map(|it| it.size.get()).collect();
    sizes.sort();
    assert_eq!(sizes, [2, 2, 3]);
    game.until(wait(), is!(MoveThrew { .. }));
    assert!(is_all_the_moves(&game));
    let at = game.monster().at;
    game.run(60, wait());
    assert_eq!(game.count(is!(EffectEnded { at: landing, .. } if landing.0.x > at.0.x + 5.0)), 3);
}

#[test]
fn a_press_or_the_citys_edge_ends_a_shove_early() {
    let mut pressed = titan(MoveKind::Bulldoze, &["M##1################"]);
    assert!(stage(pressed.run(1, press()).run(20, wait()).run(1, press())).is_none());
    let mut stalled = titan(MoveKind::Bulldoze, &["M##1"]);
    stalled.run(1, press());
    assert!(stalled.until(wait(), is!(MoveThrew { .. })) < 60);
}

const BLOCK: [&str; 9] = [
    "M##########",
    "###########",
    "##13#######",
    "##22###1###",
    "###########",
    "###########",
    "###########",
    "###########",
    "#########1#",
];

#[test]
fn a_closed_loop_lifts_the_greatest_in_it_wrecks_the_rest_and_spares_what_is_far_outside() {
    for ways in [[Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y], [Vec2::Y, Vec2::X, -Vec2::Y, -Vec2::X]] {
        let mut game = titan(MoveKind::Cyclone, &BLOCK);
        game.monster().phase_held = true;
        game.run(20, press());
        for way in ways {
            game.run(66, go(way).phasing(true));
        }
        let Some(MoveStage::Spinning(cyclone)) = stage(&game) else { panic!("it did not rise") };
        assert_eq!(cyclone.buildings.iter().map(|it| it.size.get()).collect::<Vec<_>>(), [3, 2]);
        assert!(
            !stands(&game, 2, 2)
                && !stands(&game, 7, 3)
                && stands(&game, 9, 8)
                && is_all_the_moves(&game)
        );
        assert_eq!(game.run(200, wait()).count(is!(MoveThrew { .. })), 2);
    }
}

#[test]
fn a_tap_is_no_cyclone_and_still_phases() {
    let mut game = titan(MoveKind::Cyclone, &BLOCK);
    game.run(6, press()).run(60, wait());
    assert_eq!([game.count(is!(Phased { .. })), game.count(is!(MoveBegan { .. }))], [1, 0]);
}

#[test]
fn there_and_back_is_no_loop_and_costs_no_long_rest() {
    let mut game = titan(MoveKind::Cyclone, &BLOCK);
    game.monster().phase_held = true;
    game.run(20, press()).run(100, east().phasing(true)).run(100, go(-Vec2::X).phasing(true));
    assert!(matches!(stage(&game), Some(MoveStage::Circling(_))));
    assert!(game.until(wait(), is!(MoveReady { .. })) < 120);
    assert_eq!(game.state().tally.destruction, 0);
}

#[test]
fn each_storey_goes_the_way_of_the_stick_and_one_on_the_beat_goes_farther() {
    let far_house_stands = |pause: u32| {
        let mut rows = vec!["######"; 10];
        rows[0] = "M##7#1";
        rows[3] = "###1##";
        rows[9] = "###1##";
        let mut game = titan(MoveKind::Knock, &rows);
        game.run(1, press()).run(pause, go(Vec2::Y)).run(1, press()).run(60, wait());
        assert!(!stands(&game, 5, 0) && !stands(&game, 3, 3) && is_all_the_moves(&game));
        assert_eq!(game.monster().at.tile(), Tile::new(0, 0));
        assert!(stage(game.run(30, wait())).is_none(), "what is left caves in");
        stands(&game, 3, 9)
    };
    assert_eq!([12, 29, 50].map(far_house_stands), [true, false, true]);
}

#[test]
fn what_is_held_when_the_game_is_won_is_still_thrown() {
    for does in [MoveKind::Hurl, MoveKind::Bulldoze, MoveKind::Knock] {
        let mut game = titan_with(does, &["M##7####"], |setup| {
            setup.mission.goal = crate::rules::content::Goal::destruction(1);
        });
        game.until(press(), is!(Won));
        (0..120).for_each(|_| game.game.linger());
        assert!(stage(&game).is_none() && game.state().moves[0].ready > game.state().now);
    }
}

#[test]
fn the_expert_makes_every_move_and_the_novice_none() {
    let mut rows = vec!["2525252525252525252525252"; 25];
    rows[12] = "############M############";
    for (monster, does) in
        [MoveKind::Hurl, MoveKind::Bulldoze, MoveKind::Cyclone, MoveKind::Knock].iter().enumerate()
    {
        let throws = |kind: BotKind| {
            let mut game = titan_with(*does, &rows, |setup| {
                setup.players[0].monster = monster;
                setup.tuning.monsters[monster].species.titan_move = Some(rules(*does));
            });
            let mut bot = Bot::new(kind, 1);
            for _ in 0..600 {
                let command = bot.command(&game.game);
                game.run(1, command);
            }
            game.count(is!(MoveThrew { .. }))
        };
        assert!(throws(BotKind::Expert) > 0, "{does:?}");
        assert_eq!(throws(BotKind::Novice), 0, "{does:?}");
    }
}
