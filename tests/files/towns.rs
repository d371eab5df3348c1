//! Real towns, from OpenStreetMap's files.

use std::fs::File;

use polterex::internal::content::Size;
use polterex::internal::hometown::{Hometown, Part, import};
use polterex::internal::load::builtin;
use polterex::internal::mapgen::{City, Terrain};
use polterex::internal::units::{LatLon, Lot, Tile};

use crate::files::folder::{Folder, says, utf16};
use crate::survey::Survey;

pub fn imported(bytes: impl AsRef<[u8]>, part: Part) -> Result<Hometown, String> {
    let folder = Folder::empty().with("map.osm", bytes);
    import(&folder.path().join("map.osm"), part, &builtin().tuning, &|_| {})
        .map_err(|error| error.to_string())
}

pub fn city(survey: &Survey) -> City {
    imported(survey.xml(), Part::default()).unwrap().city
}

/// By the city's own corners.
pub fn tile(city: &City, survey: &Survey, at: [f64; 2]) -> Tile {
    let [origin, across, down] = city.names().corners.unwrap().map(LatLon::degrees);
    let [at, across, down] =
        [survey.degrees(at), across, down].map(|it| [it[0] - origin[0], it[1] - origin[1]]);
    let cross = |a: [f64; 2], b: [f64; 2]| a[0] * b[1] - a[1] * b[0];
    let (extent, whole) = (city.extent(), cross(across, down));
    Tile::new(
        (cross(at, down) / whole * f64::from(extent.columns)) as i32,
        (cross(across, at) / whole * f64::from(extent.rows)) as i32,
    )
}

pub fn terrain(survey: &Survey, places: &[[f64; 2]]) -> String {
    let city = city(survey);
    places.iter().map(|&at| city.terrain()[tile(&city, survey, at)].letter()).collect()
}

/// With a block of flats round a courtyard in the middle.
fn with_a_courtyard() -> Survey {
    let mut survey = Survey::town(20.0);
    let halves = [
        [[174.0, 174.0], [246.0, 174.0], [246.0, 246.0]],
        [[174.0, 174.0], [174.0, 246.0], [246.0, 246.0]],
    ];
    let [first, second] = halves.map(|half| survey.way("", &half));
    let yard = survey.square("", [198.0, 198.0], 24.0);
    survey.area("building=apartments|building:levels=5;6", &[first, -yard, second]);
    survey
}

#[test]
fn every_format_and_every_way_of_saving_gives_the_same_town() {
    let survey = with_a_courtyard();
    let xml = survey.xml();
    let deleted = r#"<way id='-1' action='delete'><nd ref='1'/><nd ref='20'/><tag k='highway' v='primary'/></way></osm>"#;
    let files = [
        survey.pbf(),
        survey.json(false).into(),
        survey.json(true).into(),
        format!("\u{feff}{}", xml.replace('\n', "\r\n")).into(),
        utf16(&format!("\u{feff}{}", survey.json(false)), u16::to_le_bytes),
        xml.replace("</osm>", deleted).into(),
    ];
    let expected = city(&survey);
    for (index, file) in files.iter().enumerate() {
        assert!(imported(file, Part::default()).unwrap().city == expected, "file {index}");
    }
    assert_eq!(expected.names().town.as_deref(), Some("Œufstädt <&> \"Ü\""));
}

#[test]
fn slanting_streets_are_turned_to_run_along_the_grid_and_keep_their_names() {
    for turn in [0.0, 20.0, -33.0] {
        let survey = Survey::town(turn);
        let city = city(&survey);
        let [west, east] = [0.0, 420.0].map(|x| tile(&city, &survey, [x, 252.0]));
        assert_eq!((east.x - west.x, east.y), (35, west.y), "turned {turn}");
        assert!(west.through(east).all(|tile| city.terrain()[tile] == Terrain::Road));
        assert_eq!(city.names().at(Tile::new(west.x + 3, west.y + 1).centre()), Some("Row 3"));
        assert!(city.connections().len() >= 2);
    }
}

#[test]
fn a_courtyard_is_open_and_heights_become_sizes() {
    assert_eq!(
        terrain(&with_a_courtyard(), &[[180.0, 180.0], [204.0, 204.0], [240.0, 216.0]]),
        "4,4"
    );
    for (height, size) in
        [("height=12 m", '3'), ("height=70", '7'), ("building:levels=1", '1'), ("height=tall", '3')]
    {
        let mut survey = Survey::town(0.0);
        survey.square(&format!("building=yes|{height}"), [186.0, 186.0], 36.0);
        assert_eq!(terrain(&survey, &[[204.0, 204.0]]), size.to_string(), "{height}");
    }
}

#[test]
fn a_tunnel_and_a_gap_in_a_way_are_no_road() {
    let mut survey = Survey::town(0.0);
    survey.square("leisure=park|name=The Green", [174.0, 174.0], 72.0);
    survey.way("highway=primary|tunnel=yes", &[[168.0, 204.0], [252.0, 204.0]]);
    survey.way(
        "highway=residential",
        &[[216.0, 168.0], [216.0, 180.0], [216.0, 211.0], [216.0, 240.0], [216.0, 252.0]],
    );
    let lost = survey.node("", [216.0, 211.0]);
    survey.nodes.retain(|node| node.0 != lost);
    assert_eq!(terrain(&survey, &[[192.0, 204.0], [216.0, 180.0], [216.0, 216.0]]), ".#.");
    let city = city(&survey);
    assert_eq!(city.names().at(tile(&city, &survey, [204.0, 216.0]).centre()), Some("The Green"));
}

#[test]
fn the_sea_is_right_of_the_coast_and_a_cut_lake_is_on_its_empty_side() {
    let shore = [[432.0, 700.0], [432.0, 210.0], [432.0, -300.0]];
    let mut coast = Survey::town(0.0);
    coast.way("natural=coastline", &shore);
    let lakes = [shore, [shore[2], shore[1], shore[0]]].map(|bank| {
        let mut survey = Survey::town(0.0);
        let bank = survey.way("", &bank);
        survey.area("natural=water", &[bank, 9999]);
        survey
    });
    for survey in lakes.iter().chain([&coast]) {
        assert_eq!(terrain(survey, &[[442.0, 300.0], [420.0, 300.0], [120.0, 120.0]]), "~#,");
    }
}

#[test]
fn streets_bridge_a_river_and_rails_are_laid() {
    let mut survey = Survey::town(0.0);
    survey.way("waterway=river|width=36", &[[204.0, -200.0], [204.0, 600.0]]);
    survey.way("railway=rail", &[[-200.0, 120.0], [600.0, 120.0]]);
    assert_eq!(terrain(&survey, &[[204.0, 204.0], [204.0, 252.0], [120.0, 120.0]]), "~=+");
}

#[test]
fn a_church_is_a_monument_under_its_own_name() {
    let mut survey = Survey::town(0.0);
    survey.square("building=church|name=St Rex", [190.0, 190.0], 30.0);
    let (city, tuning) = (city(&survey), builtin().tuning);
    let at = tile(&city, &survey, [204.0, 204.0]);
    let lot = *city.wide_lots().iter().find(|lot| lot.contains(at)).unwrap();
    assert_eq!(city.monument(lot, &tuning).unwrap().name, "the Minster");
    assert_eq!(city.names().of_monument(at), Some("St Rex"));
}

#[test]
fn blocks_are_filled_only_where_buildings_are_not_mapped() {
    let [bare, built] = [Survey::streets(0.0), Survey::town(0.0)]
        .map(|it| imported(it.xml(), Part::default()).unwrap());
    assert!(bare.is_filled_in && !built.is_filled_in);
    assert!(bare.city.lots().count() > 300);
    let [real, made_up]: [Vec<_>; 2] = [false, true].map(|is_in_the_middle| {
        let middle =
            |lot: &Lot| lot.corner.steps_to(tile(&built.city, &Survey::town(0.0), [210.0; 2])) <= 6;
        built.city.lots().filter(|lot| middle(lot) == is_in_the_middle).collect()
    });
    assert!(
        real.iter().all(|lot| built.city.terrain()[lot.corner] == Terrain::Building(Size::ALL[1]))
    );
    assert!(made_up.len() > 12, "the one empty block has {}", made_up.len());
}

#[test]
fn the_part_is_the_built_up_one_or_the_one_that_is_asked_for() {
    let mut survey = Survey::town(0.0);
    survey.way("highway=secondary", &[[420.0, 0.0], [2000.0, 0.0], [9000.0, 0.0]]);
    assert!((38..=56).contains(&city(&survey).extent().longer()));
    let [lat, lon] = survey.degrees([84.0, 84.0]);
    let part = imported(survey.pbf(), Part { around: LatLon::new(lat, lon), metres: Some(240) })
        .unwrap()
        .city;
    assert_eq!([part.extent().columns, part.extent().rows], [20, 20]);
    assert!(tile(&part, &survey, [84.0, 84.0]).steps_to(Tile::new(10, 10)) <= 2);
}

#[test]
fn a_file_that_gives_no_town_says_what_to_do() {
    let survey = Survey::town(0.0);
    let half = |file: Vec<u8>| file[..file.len() / 2].to_vec();
    let mut fields = Survey::default();
    fields.square("landuse=farmland", [0.0; 2], 300.0);
    let cases: [(Vec<u8>, &str); 12] = [
        (half(survey.xml().into()), "cut short"),
        (half(survey.json(false).into()), "cut short"),
        (half(survey.pbf()), "download it again"),
        (survey.xml().replace("</osm>", "").into(), "cut short"),
        (fields.xml().into(), "no streets; find your town"),
        (b"".into(), "it is empty"),
        (b"<!DOCTYPE html><html></html>".into(), "a web page"),
        (b"BZh91AY".into(), "bzip2; unpack it"),
        (br#"{"type": "FeatureCollection", "features": []}"#.into(), "GeoJSON"),
        (br#"{"levels": []}"#.into(), "press Export"),
        (
            b"<osm><remark> runtime error: Query timed out</remark></osm>".into(),
            "export a smaller area",
        ),
        (b"You requested too many nodes".into(), "not OpenStreetMap data"),
    ];
    for (file, phrase) in cases {
        says(&imported(file, Part::default()).unwrap_err(), &[phrase]);
    }
    let around = |[lat, lon]: [f64; 2]| {
        imported(survey.xml(), Part { around: LatLon::new(lat, lon), metres: Some(100) })
            .unwrap_err()
    };
    says(&around([11.0, 48.0]), &["nothing near 11,48", "latitude, then longitude"]);
    says(&around(survey.degrees([-400.0, 0.0])), &["no streets round", "raise --metres"]);
}

#[test]
fn a_huge_file_is_refused_unread() {
    let folder = Folder::empty().with("map.osm", "<osm>");
    let path = folder.path().join("map.osm");
    File::options().write(true).open(&path).unwrap().set_len(2 << 30).unwrap();
    let refusal =
        import(&path, Part::default(), &builtin().tuning, &|_| panic!("it is being read"));
    says(&refusal.unwrap_err().to_string(), &["larger than 1 GiB", "--around"]);
}
