//! Monuments that take a fight, and towers that take a time of their own to land.

use glam::Vec2;

use super::sketch::{CONTENT, Sketch, east, is, plan, wait};
use crate::rules::content::{Form, Locomotion, MonumentId, Perks, Topple};
use crate::rules::sim::state::Building;
use crate::rules::sim::systems::demolition;
use crate::rules::sim::{Cause, Command, Event, Seat, Setup};
use crate::rules::units::{Heading, Lot, Seconds, Tile};
use crate::testing::BUILT_IN;

const STREET: [&str; 2] = ["M######**####", "#######**####"];
const LOT: Lot = Lot { corner: Tile::new(7, 0), side: 2 };

/// The first monument stands down the street.
fn street(change: impl FnOnce(&mut Setup)) -> Sketch {
    Sketch::with(&STREET, |setup| {
        plan(setup, |layout| layout.monuments.push((LOT, MonumentId(0))));
        setup.tuning.monuments[0].effects.clear();
        change(setup);
    })
}

fn fighting(hits: u8, fight: Option<f32>) -> Sketch {
    street(|setup| {
        setup.tuning.monuments[0].hits = hits;
        setup.tuning.monuments[0].fight = fight.map(Seconds);
    })
}

fn monument(game: &Sketch) -> Building {
    game.state().ground.building_at(LOT.corner).unwrap()
}

fn strike(game: &mut Sketch, tile: Tile, hits: u8) {
    let by = Cause::Roar.by(Seat::FIRST);
    demolition::strike(&mut game.game.state, &game.game.setup, by, tile, Heading::East, hits);
}

struct Fight {
    /// From the first blow to the last.
    seconds: f32,
    /// How many thirds of its hits were gone after each blow, without repeats.
    thirds: Vec<u32>,
    blows: usize,
}

/// The monster walks at the monument, or lands on it, until it falls.
fn fight(mut game: Sketch, form: Form) -> Fight {
    game.game.state.forms = [form; 4];
    let whole = u32::from(monument(&game).hits);
    let flies = matches!(game.game.setup.locomotion(Seat::FIRST), Locomotion::Flight(_));
    let mut first_blow = None;
    while game.state().ground.standing(LOT.corner).is_some() {
        assert!(game.state().now.seconds() < 60.0, "it never fell");
        let is_over_it = flies && LOT.contains(game.monster().at.tile());
        game.run(1, if is_over_it { wait() } else { east() });
        if game.game.events().iter().any(is!(Hit { .. })) {
            first_blow.get_or_insert(game.state().now);
        }
    }
    let third = |event: &Event| match *event {
        Event::Hit { hits_left, .. } => Some(3 * (whole - u32::from(hits_left)) / whole),
        _ => None,
    };
    let mut thirds: Vec<_> = game.events.iter().filter_map(third).collect();
    let blows = thirds.len();
    thirds.dedup();
    Fight { seconds: (game.state().now - first_blow.unwrap()).seconds(), thirds, blows }
}

#[test]
fn every_built_in_monument_stands_up_to_every_monster_and_shows_each_third() {
    let mutations: Vec<_> = BUILT_IN.tuning.mutations.iter().map(|it| it.id).collect();
    for monument in &BUILT_IN.tuning.monuments {
        let least = monument.fight.expect("it should take a fight").0;
        for monster in 0..BUILT_IN.tuning.monsters.len() {
            for (form, is_mutant) in [
                (Form::Ghost, false),
                (Form::Giant, false),
                (Form::Titan, false),
                (Form::Titan, true),
            ] {
                let game = street(|setup| {
                    setup.tuning = BUILT_IN.tuning.clone();
                    setup.tuning.monuments[0] = monument.clone();
                    setup.tuning.monuments[0].id = MonumentId(0);
                    setup.assists.invincible = true;
                    setup.players[0].monster = monster;
                    if is_mutant {
                        setup.players[0].mutations = mutations.clone();
                        setup.players[0].perks = Perks { tower_hits: 7, ..Perks::default() };
                    }
                });
                let Fight { seconds, thirds, .. } = fight(game, form);
                let case = format!("{}, monster {monster}, {form:?} {is_mutant}", monument.name);
                assert!(seconds >= least, "{case}: {seconds} s");
                assert_eq!(thirds, [0, 1, 2, 3], "{case}");
            }
        }
    }
}

#[test]
fn a_titan_needs_the_whole_fight_and_no_longer_and_each_bite_is_reported() {
    let Fight { seconds, blows, .. } = fight(fighting(20, Some(4.0)), Form::Titan);
    assert!((4.0..4.3).contains(&seconds), "{seconds}");
    let swing = CONTENT.tuning.monsters[0].swing().0;
    assert_eq!(blows, 1 + (seconds / swing).round() as usize);
    assert!(fight(fighting(20, None), Form::Titan).seconds < 0.5);
}

#[test]
fn a_fight_does_not_slow_a_ghost_that_needs_longer_anyway() {
    let seconds = |least| fight(fighting(30, least), Form::Ghost).seconds;
    assert_eq!(seconds(Some(3.0)), seconds(None));
}

#[test]
fn no_blow_takes_more_than_a_fifth_however_long_it_is_waited_for() {
    let mut game = fighting(20, Some(3.0));
    let mut left = Vec::new();
    for pause in [600, 0, 600, 600] {
        game.run(pause, wait());
        strike(&mut game, LOT.corner, u8::MAX);
        left.push(game.state().ground.hits_of(monument(&game)));
    }
    assert_eq!(left, [16, 16, 12, 8]);
}

#[test]
fn a_monument_of_any_hits_can_be_felled_in_about_its_fight() {
    for hits in [1, 2, 4, 5, 9, 200] {
        let mut game = fighting(hits, Some(1.0));
        while game.state().ground.standing(LOT.corner).is_some() {
            assert!(game.state().now.seconds() < 1.1, "{hits} hits");
            strike(&mut game, LOT.corner, u8::MAX);
            game.run(1, wait());
        }
        assert!(hits == 1 || game.state().now.seconds() >= 1.0, "{hits} hits");
    }
}

#[test]
fn a_charge_that_a_monument_withstands_strikes_once_a_swing() {
    let game = street(|setup| {
        setup.tuning.monuments[0].fight = Some(Seconds(3.0));
        setup.players[0].monster = 1;
    });
    let Fight { seconds, blows, .. } = fight(game, Form::Titan);
    assert!(blows as f32 <= 3.0 + seconds / CONTENT.tuning.monsters[1].swing().0, "{blows}");
}

#[test]
fn a_phase_that_ends_in_a_monument_never_leaves_the_monster_in_its_wall() {
    let mut game = Sketch::with(&["M**", "#**"], |setup| {
        let lot = Lot { corner: Tile::new(1, 0), side: 2 };
        plan(setup, |layout| layout.monuments.push((lot, MonumentId(0))));
        setup.tuning.monuments[0].hits = 2;
        setup.tuning.monuments[0].fight = Some(Seconds(3.0));
    });
    game.run(1, Command::new(Vec2::X, false).phasing(true)).run(30, wait());
    assert_eq!((game.count(is!(Phased { .. })), game.row(0, 3)), (1, "___".into()));
}

#[test]
fn a_slow_fall_lands_in_its_own_time_holds_up_no_other_and_keeps_the_combo() {
    let mut game = Sketch::with(&["M######**####", "#######**####", "7############"], |setup| {
        plan(setup, |layout| layout.monuments.push((LOT, MonumentId(0))));
        let monument = &mut setup.tuning.monuments[0];
        monument.effects.clear();
        monument.topple = Some(Topple { reach: 2, hits: 1, time: Some(Seconds(3.0)) });
    });
    strike(&mut game, LOT.corner, u8::MAX);
    strike(&mut game, Tile::new(0, 2), u8::MAX);
    let usual = CONTENT.tuning.rules.topple_time.ticks().0;
    assert_eq!(game.until(wait(), is!(TowerLanded { .. })), usual);
    assert_eq!(game.until(wait(), is!(TowerLanded { .. })), 180 - usual);
    assert_eq!(game.state().tally.combo, 2);
}

#[test]
fn a_chain_of_the_built_in_towers_is_one_combo() {
    let mut game = Sketch::with(&["M7777777#"], |setup| {
        setup.tuning = BUILT_IN.tuning.clone();
        setup.tuning.tricks.clear();
        setup.assists.invincible = true;
        let tallest = setup.tuning.buildings.last_mut().unwrap();
        tallest.topple = Some(Topple { reach: 1, hits: 7, ..tallest.topple.unwrap() });
    });
    strike(&mut game, Tile::new(1, 0), u8::MAX);
    assert_eq!(game.run(900, wait()).state().tally.best_combo, 7);
}
