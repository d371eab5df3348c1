//! Fire. Here it is sure to catch, to spread and to jump, and the wind blows east.

use super::sketch::{Sketch, east, is, wait};
use crate::rules::sim::Setup;
use crate::rules::units::{Heading, Seconds};

/// The monster sets off a depot, whose blast deals one hit and lights all within 2.3 tiles.
fn alight(rows: &[&str], change: fn(&mut Setup)) -> Sketch {
    let mut game = Sketch::with(rows, |setup| {
        setup.mission.fire = true;
        let rules = &mut setup.tuning.rules;
        rules.specials.depot.radius = 1.0;
        rules.specials.depot.hits = 1;
        [rules.fire.kindling, rules.fire.spread, rules.fire.jump, rules.fire.wind] = [1.0; 4];
        rules.fire.burn_out = 0.0;
        rules.fire.veer = Seconds(600.0);
        rules.fire.engines.most = 0;
        change(setup);
    });
    game.game.state.fires.wind = Some(Heading::East);
    game.until(east(), is!(Collapsed { .. }));
    game
}

#[test]
fn it_burns_a_row_down_and_fills_the_meter_but_feeds_nobody() {
    let mut game = alight(&["MF22222222"], |_| {});
    game.monster().energy = 10.0;
    assert_eq!(game.run(900, wait()).row(0, 10), "__________");
    assert_eq!((game.state().tally.destruction, game.state().monsters[0].energy), (9 * 8, 10.0));
}

#[test]
fn there_is_none_in_a_level_without_it() {
    let mut game = alight(&["MF2222"], |setup| setup.mission.fire = false);
    assert_eq!(game.run(900, wait()).row(0, 6), "__1222");
}

#[test]
fn it_jumps_a_street_but_not_an_avenue_or_water_or_a_wall() {
    let left = |row: &str| alight(&[row], |_| {}).run(1200, wait()).row(0, 8).ends_with('2');
    assert_eq!(
        ["MF222#22", "MF22##22", "MF222~22", "MF222W22"].map(left),
        [false, true, true, true]
    );
}

#[test]
fn it_does_not_jump_against_the_wind() {
    let mut game = alight(&["MF222#22"], |_| {});
    game.game.state.fires.wind = Some(Heading::West);
    assert_eq!(game.run(1200, wait()).row(0, 8), "______22");
}

#[test]
fn a_fire_that_burns_out_leaves_its_building_standing_for_good() {
    let mut game = alight(&["MF33"], |setup| setup.tuning.rules.fire.burn_out = 1.0);
    assert_eq!(game.run(900, wait()).row(0, 4), "__23");
    assert!(game.state().fires.blazes.is_empty());
}

#[test]
fn an_engine_comes_and_puts_it_out_and_can_be_stepped_on() {
    let mut game = alight(&["~~~~~~~~~~", "~MF7~~~~~~", "~#########"], |setup| {
        setup.tuning.rules.fire.engines.most = 1;
        setup.tuning.rules.fire.engines.every = Seconds(1.0);
    });
    game.until(wait(), is!(Doused { .. }));
    let saved = game.row(1, 4);
    assert_eq!((game.run(600, wait()).row(1, 4), saved.ends_with('_')), (saved, false));
    game.monster().at = game.state().fires.engines[0].at;
    game.run(1, wait());
    assert_eq!((game.count(is!(EngineWrecked { .. })), game.state().tally.cars), (1, 1));
}
