//! Selecting, moving, turning and pasting, on a few rows of text.

use super::{Part, Selection, mended};
use crate::rules::content::EnemyId;
use crate::rules::content::city::{Area, City, Drawing, Post, Terrain};
use crate::rules::units::{Extent, Grid, Lot, Tile};

fn drawn(rows: [&str; 8]) -> Drawing {
    let letter = |tile: Tile| rows[tile.y as usize].as_bytes()[tile.x as usize] as char;
    Drawing::of(Grid::from_fn(Extent::new(8, 8), |tile| {
        Terrain::from_letter(letter(tile)).unwrap()
    }))
}

fn town() -> Drawing {
    let mut town = drawn([
        ";;;;;;;;", ";551;;;;", ";55~;;;;", "########", ";;;;;;;;", ";;;;;;;;", ";;;;;;;;",
        ";;;;;;;;",
    ]);
    town.wide_lots.push(Lot { corner: Tile::new(1, 1), side: 2 });
    town.posts.push(Post { enemy: EnemyId(1), at: Tile::new(3, 2) });
    town.names.areas.push(Area {
        name: "Dock".into(),
        first: Tile::new(3, 1),
        last: Tile::new(3, 2),
    });
    town
}

const BLOCK: [Tile; 2] = [Tile::new(1, 1), Tile::new(3, 2)];

#[test]
fn a_block_is_moved_and_turned_with_all_that_is_on_it() {
    let (moved, place) = Selection::between(BLOCK).moved(&town(), Tile::new(5, 5), 1);
    assert_eq!(
        moved.terrain.rows(Terrain::letter)[1..7],
        [";;;;;;;;", ";;;;;;;;", "########", ";;;;;55;", ";;;;;55;", ";;;;;~1;"]
    );
    assert_eq!(place.corners, [Tile::new(5, 4), Tile::new(6, 6)]);
    assert_eq!(moved.wide_lots, [Lot { corner: Tile::new(5, 4), side: 2 }]);
    assert_eq!(moved.posts[0].at, Tile::new(5, 6));
    assert_eq!(
        moved.names.areas,
        [Area { name: "Dock".into(), first: Tile::new(5, 6), last: Tile::new(6, 6) }]
    );
}

#[test]
fn four_turns_are_none_and_a_pasted_area_has_a_name_of_its_own() {
    let cutting = Selection::between(BLOCK).copy(&town());
    assert_eq!(cutting.turned().turned().turned().turned(), cutting);
    let pasted = cutting.laid_on(&town(), Tile::new(4, 5));
    assert_eq!(
        pasted.names.areas.iter().map(|it| &it.name).collect::<Vec<_>>(),
        ["Dock", "Dock 2"]
    );
    assert_eq!((pasted.wide_lots.len(), pasted.posts.len()), (2, 2));
}

#[test]
fn a_click_takes_the_topmost_thing_and_a_box_spares_a_building_that_it_cuts() {
    let town = town();
    let enemy = Selection::at(&town, Tile::new(3, 2));
    assert_eq!(enemy.part, Part::Enemy);
    assert_eq!(enemy.deleted_from(&town).terrain, town.terrain);
    assert_eq!(Selection::at(&town, Tile::new(2, 2)).corners, [Tile::new(1, 1), Tile::new(2, 2)]);
    let left = Selection::between([Tile::new(2, 0), Tile::new(4, 2)]).deleted_from(&town);
    assert_eq!(left.terrain.rows(Terrain::letter)[1..3], [";55;;;;;", ";55;;;;;"]);
}

#[test]
fn stray_roads_are_joined_and_a_closed_town_is_given_a_way_in() {
    let mut drawing = drawn([
        ";;;;;;;;", ";##;;;;;", ";;;;11;;", ";;;;11#;", ";;;;;;#;", ";#;;;;;;", ";;;;;;;;",
        ";;;;;;;;",
    ]);
    for _ in 0..3 {
        if let Err(flaws) = City::try_from(drawing.clone()) {
            drawing = mended(&drawing, &flaws[0]).unwrap();
        }
    }
    let city = City::try_from(drawing).unwrap();
    assert_eq!(city.terrain().cells().iter().filter(|it| it.is_built()).count(), 4);
}
