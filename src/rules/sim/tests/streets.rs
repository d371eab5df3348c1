//! What runs in a planned city: cars in an avenue's lanes, and trains.

use super::sketch::{Sketch, is, plan, wait};
use crate::rules::content::city::{Lane, Railway};
use crate::rules::sim::Setup;
use crate::rules::units::{Heading, Tile};

fn with_railway(setup: &mut Setup) {
    plan(setup, |layout| {
        layout.railway = Some(Railway { first: Tile::new(0, 1), heading: Heading::East })
    });
}

#[test]
fn cars_keep_to_their_own_side_of_an_avenue() {
    let mut game = Sketch::with(&["############", "############", "~", "~~~~~~~~~~~M"], |setup| {
        setup.mission.cars = Some(6);
        setup.tuning.rules.cars.fear = 0.0;
        plan(setup, |layout| {
            for x in 0..12 {
                layout.lanes[Tile::new(x, 0)] = Lane::OneWay(Heading::West);
                layout.lanes[Tile::new(x, 1)] = Lane::OneWay(Heading::East);
            }
        });
    });
    let mut rows_of_one = std::collections::BTreeSet::new();
    for _ in 0..1800 {
        let cars = &game.run(1, wait()).state().traffic.cars;
        assert!(
            cars.iter().all(|car| car.exit != [Heading::East, Heading::West][car.tile.y as usize])
        );
        rows_of_one.insert(cars[0].tile.y);
    }
    assert_eq!(rows_of_one.len(), 2, "it turns round at the end");
}

#[test]
fn a_train_passes_by_and_another_follows() {
    let mut game =
        Sketch::with(&["1111111111", "++++++++++", "1111111111", "M#########"], with_railway);
    let mut running: Vec<_> =
        (0..1800).map(|_| game.run(1, wait()).state().train.is_some()).collect();
    running.dedup();
    assert_eq!((&running[..3], game.state().tally.destruction), (&[true, false, true][..], 0));
}

#[test]
fn one_that_meets_the_monster_is_derailed_into_the_houses_and_does_it_no_harm() {
    let mut game = Sketch::with(
        &["1111#1111111111", "++++#++M+++++++", "1111#1111111111", "###############"],
        with_railway,
    );
    game.until(wait(), is!(Derailed { .. }));
    let tally = game.run(120, wait()).state().tally;
    assert_eq!((tally.cars, tally.hurts, game.state().train.is_none()), (5, 0, true));
    assert!(tally.buildings >= 6, "{} fell", tally.buildings);
}
