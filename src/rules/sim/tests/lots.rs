//! A building is one thing, however many tiles it stands on.

use super::sketch::{Sketch, east, is, roar, wait};

use crate::rules::sim::{Event, Setup};
use crate::rules::units::{Lot, Seconds, Tile};

fn lot(x: i32, y: i32, side: i32) -> Lot {
    Lot { corner: Tile::new(x, y), side }
}

fn with_lots(rows: &[&str], lots: &[Lot], change: fn(&mut Setup)) -> Sketch {
    Sketch::with(rows, |setup| {
        setup.city = setup.city.clone().with_lots(lots.to_vec(), None);
        change(setup);
    })
}

#[test]
fn a_wide_building_has_one_pool_of_hits_and_falls_and_pays_once() {
    let mut game = with_lots(&["M33", "#33"], &[lot(1, 0, 2)], |_| {});
    game.until(east(), is!(Hit { .. }));
    assert_eq!([game.row(0, 3), game.row(1, 3)], ["_55"; 2]);
    game.until(east(), is!(Collapsed { .. }));
    assert_eq!([game.row(0, 3), game.row(1, 3)], ["___"; 2]);
    let held = game.game.setup().city.destruction(&game.game.setup().tuning);
    assert_eq!((game.state().tally.buildings, game.state().tally.destruction, held), (1, 48, 48));
}

#[test]
fn what_covers_several_of_its_tiles_hits_it_once() {
    let mut game = with_lots(&["M33", "#33"], &[lot(1, 0, 2)], |setup| {
        setup.players[0].perks.roar_hits = 1;
        setup.players[0].perks.roar_radius = 4.0;
    });
    assert_eq!(game.run(1, roar()).row(1, 3), "_55");
}

#[test]
fn a_wide_tower_falls_as_wide_as_it_is_and_as_much_farther_and_harder() {
    let mut game = with_lots(&["M5577777", "#5577777", "###77777"], &[lot(1, 0, 2)], |_| {});
    game.until(east(), is!(Collapsed { .. }));
    game.until(wait(), is!(TowerLanded { .. }));
    assert_eq!([0, 1, 2].map(|y| game.row(y, 8)), ["___11117", "___11117", "___77777"]);
}

#[test]
fn it_grows_back_whole_and_is_the_same_building() {
    let mut game = with_lots(&["M11#####", "#11#####"], &[lot(1, 0, 2)], |setup| {
        setup.mission.renew = Some(Seconds(3.0))
    });
    let building = game.state().ground.standing(Tile::new(2, 1)).unwrap();
    game.until(east(), |event| *event == Event::Regrew { building });
    assert_eq!([game.row(0, 3), game.row(1, 3)], ["_22"; 2]);
}

#[test]
fn a_wall_takes_many_hits_and_can_be_phased_through() {
    let mut game = Sketch::new(&["MW##"]);
    game.until(east(), is!(Collapsed { topples: None, .. }));
    assert_eq!(game.count(is!(Hit { .. })), 14);
    let mut game = Sketch::new(&["MW##"]);
    assert_eq!(game.run(30, east().phasing(true)).monster().at.tile().x, 3);
}
