use super::sketch::*;
use crate::rules::sim::Setup;
use crate::rules::units::Heading;

const RING: [&str; 7] = ["######", "#1111#", "######", "#1111#", "######", "~~~~~~", "~~~~~M"];

fn calm(setup: &mut Setup) {
    setup.tuning.rules.cars.fear = 0.0;
    setup.tuning.rules.people.fear = 0.0;
}

#[test]
fn bigger_buildings_let_out_more_people_who_run_in_a_panic() {
    for (rows, expected) in [(["M1"], 1..=2), (["M7"], 5..=10)] {
        let mut game =
            Sketch::with(&rows, |setup| setup.tuning.buildings = CONTENT.tuning.buildings.clone());
        game.until(east(), is!(Collapsed { .. }));
        assert!(expected.contains(&game.state().people.len()));
        assert!(game.state().people.iter().all(|person| person.panicking));
    }
}

#[test]
fn a_tank_runs_people_over_for_nobodys_score() {
    let mut game = Sketch::with(&["M###########"], |setup| {
        setup.mission.people = Some(60);
        setup.tuning.rules.people.fear = 20.0;
        setup.tuning.monsters[0].stats.body = 0.2;
    })
    .enemy_at(TANK, 11, 0);
    game.run(200, wait());
    assert!(game.count(is!(PersonSquashed { .. })) > game.state().tally.people as usize + 5);
}

#[test]
fn cars_keep_to_the_right_turn_at_crossings_and_never_share_a_lane() {
    let mut game = Sketch::with(&RING, |setup| {
        calm(setup);
        setup.mission.cars = Some(10);
    });
    let mut turns = 0;
    for _ in 0..3000 {
        let cars = &game.run(1, wait()).state().traffic.cars;
        for (index, car) in cars.iter().enumerate() {
            assert!(cars[..index].iter().all(|it| (it.tile, it.lane) != (car.tile, car.lane)));
            turns += usize::from(car.progress == 0.0 && car.exit != car.lane);
            if car.exit == car.lane && car.curve[0].distance(car.curve[2]) == 1.0 {
                let aside = (car.at - car.tile.centre()).dot(car.lane.right().vector());
                assert!((aside - 0.16).abs() < 0.01);
            }
        }
    }
    assert!(turns > 100, "the traffic should keep moving: {turns} turns");
}

#[test]
fn cars_queue_behind_a_standing_tank() {
    let mut game = Sketch::with(&["#####", "~~~~~", "M~~~~"], |setup| {
        calm(setup);
        setup.mission.cars = Some(1);
        setup.tuning.rules.cars.patience.0 = 60.0;
    });
    let free_end = if game.state().traffic.cars[0].tile.x < 3 { 4 } else { 0 };
    game = game.enemy_at(TANK, free_end, 0);
    let car = game.run(900, wait()).state().traffic.cars[0];
    assert_eq!((car.tile.step(car.exit).x, car.at), (free_end, car.was));
}

#[test]
fn a_car_turns_and_flees_from_the_monster() {
    let mut game = Sketch::with(&["M#######"], |setup| setup.mission.cars = Some(1));
    game.until(wait(), is!(CarAlarmed { .. }));
    let car = game.run(20, wait()).state().traffic.cars[0];
    assert_eq!((car.fleeing, car.exit), (true, Heading::East));
    assert_eq!(game.run(1200, wait()).state().tally.cars, 0);
}

#[test]
fn a_kicked_car_damages_the_building_that_it_hits() {
    let mut game = Sketch::with(&["3333", "M#.3", "3333"], |setup| {
        calm(setup);
        setup.mission.cars = Some(1);
        setup.tuning.rules.cars.speed = 0.1;
    });
    game.until(east(), is!(CarKicked { .. }));
    game.until(wait(), is!(CarWrecked { crashed: true, .. }));
    assert_eq!(game.count(is!(Hit { hits_left: 1, .. })), 1);
}
