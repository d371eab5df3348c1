//! A level whose city is rows of letters.

use polterex::internal::content::{CitySource, LevelId};
use polterex::internal::load::{builtin, starter_files};
use polterex::internal::mapgen::{Terrain, generate};
use polterex::internal::units::Tile;

use crate::files::folder::Folder;

const TOWN: &str = "// A comment.
;;;;;;;;;
;aaaa;7;;
;aaaa;;;;
####@####
;;t;;;;;;
;;;;;:::;
;1;;;:::;
;;;;;;;;;

a: size 5
t: enemy 0
district: downtown
area the square: 7,6 5,5
";

fn folder(map: &str) -> Folder {
    let levels = r#"{"levels": [{"id": 0, "type": 1, "style": 0, "map": "maps/town.txt",
        "enemies": [], "destructGoal": 10}]}"#;
    Folder::empty().with("levels.json", levels).with("maps/town.txt", map)
}

#[test]
fn the_rows_and_the_key_give_the_city_with_either_line_ending() {
    for map in [TOWN.to_owned(), TOWN.replace('\n', "\r\n")] {
        let city = generate(&folder(&map).first_level().city, 1);
        let lots: Vec<_> = city.lots().map(|lot| (lot.corner.x, lot.corner.y, lot.side)).collect();
        assert_eq!(lots, [(1, 1, 2), (3, 1, 2), (6, 1, 1), (1, 6, 1)]);
        assert_eq!(city.start(), Tile::new(4, 3));
        assert_eq!(city.terrain()[city.start()], Terrain::Road);
        assert_eq!(city.posts()[0].at, Tile::new(2, 4));
        assert_eq!(city.district(city.start()).unwrap().name(), "downtown");
        assert_eq!(city.names().areas[0].first, Tile::new(5, 5));
    }
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let mistakes = [
        (";1;;;:::;", ";1;;;:::", "line 8 has 8 tiles"),
        (";1;", ";z;", "line 8 has 'z'"),
        ("size 5", "size 9", "line 11 names no tile"),
        ("t: enemy", "a: enemy", "line 12 gives `a` a second meaning"),
        ("downtown", "uptown", "line 13 names no district"),
        ("7,6 5,5", "7,6", "line 14 should be like"),
        ("size 5", "monument 5", "the monument at x 1, y 1 must be"),
        (";1;", ";@;", "the start is marked more than once"),
        (TOWN, "", "it is 0 by 0"),
    ];
    for (old, new, phrase) in mistakes {
        folder(&TOWN.replacen(old, new, 1)).fails(1, &[phrase]);
    }
}

#[test]
fn a_copy_of_the_built_in_levels_finds_their_maps_with_or_without_its_own() {
    let drawn = |content: polterex::internal::content::Content| -> Vec<(LevelId, CitySource)> {
        content.levels.into_iter().map(|(id, level)| (id, level.city)).collect()
    };
    for with_maps in [true, false] {
        let files = starter_files().into_iter();
        let files = files.filter(|file| with_maps || !file.path.starts_with("maps"));
        let folder = files
            .fold(Folder::empty(), |folder, it| folder.with(it.path.to_str().unwrap(), it.bytes));
        assert!(drawn(folder.content()) == drawn(builtin()));
    }
}

#[test]
fn a_district_between_two_corners_lies_over_those_before_it() {
    let districts = "district suburb: 0,0 4,4\ndistrict park: 3,3 5,5";
    let level = folder(&TOWN.replace("district: downtown", districts)).first_level();
    let city = generate(&level.city, 0);
    let names = [2, 3, 6].map(|it| city.district(Tile::new(it, it)).unwrap().name());
    assert_eq!(names, ["suburb", "park", "countryside"]);
    folder(&TOWN.replace("district:", "district park:")).fails(1, &["line 13 should be like"]);
}
