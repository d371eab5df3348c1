//! The select tool, the clipboard, the eyedropper and the stamps, by mouse and keys.

use std::fs;

use polterex::internal::input::Grip;
use polterex::internal::mapgen::{City, Terrain};
use polterex::internal::units::Tile;

use super::{Maker, city, on_map};
use crate::campaign::tour::fixture;

/// On an empty map, with a pond of three tiles in its north.
fn maker() -> Maker {
    let mut maker = Maker::new();
    maker.click("Pack > + Empty map > water");
    maker.drag(on_map(4, 4), on_map(6, 4));
    maker
}

fn shown(maker: &Maker) -> City {
    city(maker.0.content(), 1)
}

fn water(maker: &Maker) -> Vec<[i32; 2]> {
    let city = shown(maker);
    city.terrain()
        .tiles()
        .filter(|&it| city.terrain()[it] == Terrain::Water)
        .map(|it| [it.x, it.y])
        .collect()
}

fn tap(maker: &mut Maker, x: i32, y: i32) {
    maker.drag(on_map(x, y), on_map(x, y));
}

#[test]
fn a_block_is_moved_turned_copied_pasted_and_deleted() {
    let mut maker = maker();
    maker.click("select");
    maker.drag(on_map(4, 4), on_map(6, 4));
    maker.drag(on_map(5, 4), on_map(9, 8));
    assert_eq!(water(&maker), [[8, 8], [9, 8], [10, 8]]);
    maker.pose("select");
    maker.click("Turn");
    assert_eq!(water(&maker), [[9, 7], [9, 8], [9, 9]]);
    maker.types("cvr");
    tap(&mut maker, 25, 25);
    maker.keys("Escape");
    maker.drag(on_map(9, 7), on_map(9, 9));
    maker.keys("Delete");
    assert_eq!(water(&maker), [[24, 25], [25, 25], [26, 25]]);
}

#[test]
fn an_enemy_a_monument_and_the_start_are_each_moved_alone() {
    let mut maker = maker();
    maker.click("enemies");
    maker.pose("enemies");
    maker.click("helicopter");
    tap(&mut maker, 5, 4);
    maker.click("monuments");
    maker.pose("monuments");
    maker.click("the Pyramid");
    tap(&mut maker, 24, 6);
    maker.types("m");
    maker.drag(on_map(5, 4), on_map(8, 24));
    maker.drag(on_map(16, 16), on_map(2, 16));
    tap(&mut maker, 24, 6);
    maker.drag(on_map(24, 6), on_map(24, 26));
    let city = shown(&maker);
    assert_eq!(
        (city.posts()[0].at, city.start(), water(&maker).len()),
        (Tile::new(8, 24), Tile::new(2, 16), 3)
    );
    assert!(
        matches!(city.layout().unwrap().monuments[..], [(lot, _)] if lot.contains(Tile::new(24, 26)))
    );
}

#[test]
fn the_eyedropper_takes_up_what_it_is_clicked_on() {
    let mut maker = maker();
    maker.click("road > eyedropper");
    tap(&mut maker, 5, 4);
    tap(&mut maker, 20, 25);
    assert!(water(&maker).contains(&[20, 25]));
}

#[test]
fn each_ready_made_stamp_is_laid_and_its_roads_are_joined_with_one_click() {
    let mut maker = maker();
    maker.click("stamps");
    maker.pose("stamps");
    let stamps = maker.captions();
    maker.keys("Escape");
    let before = shown(&maker);
    assert!(stamps.len() >= 8);
    for stamp in stamps {
        maker.click(&format!("stamps > {stamp}"));
        maker.mouse(on_map(22, 25), false, Grip::None);
        tap(&mut maker, 22, 25);
        maker.wait_for("Join the roads");
        maker.pose("fix");
        maker.click("Join the roads");
        assert_eq!(maker.findings(), "", "{stamp}");
        assert_ne!(shown(&maker), before);
        maker.types("zz");
    }
}

#[test]
fn a_stamp_of_ones_own_is_kept_in_the_profile_and_a_released_one_still_opens() {
    let mut maker = maker();
    maker.click("select");
    maker.drag(on_map(4, 4), on_map(6, 4));
    maker.click("Stamp");
    maker.types("../Pond");
    maker.keys("Enter");
    let stamps = maker.0.profile().join("stamps");
    fs::copy(fixture("stamps-1/keep.json"), stamps.join("keep.json")).unwrap();
    fs::write(
        stamps.join("wrong.json"),
        r#"{"version": 1, "name": "Wrong", "tiles": ["11"], "lots": [[1, 0, 2]]}"#,
    )
    .unwrap();
    maker.reopen();
    maker.keys("ArrowRight");
    maker.click("stamps > ../Pond");
    assert!(
        maker
            .0
            .screens
            .notice()
            .unwrap()
            .contains("wrong.json: its rows are uneven, or something lies outside")
    );
    tap(&mut maker, 25, 25);
    assert_eq!(water(&maker).len(), 6);
    maker.click("stamps > Keep");
    tap(&mut maker, 8, 24);
    let city = shown(&maker);
    assert_eq!(
        (city.posts().len(), &*city.names().areas[0].name, city.layout().unwrap().monuments.len()),
        (1, "the yard", 1)
    );
}
