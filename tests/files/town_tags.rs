//! What mappers really write, and the files that servers and tools really give.

use polterex::internal::hometown::Part;
use polterex::internal::mapgen::{City, Terrain};

use crate::files::folder::says;
use crate::files::towns::{city, imported, terrain, tile};
use crate::survey::{Survey, blob, deltas, field, number};

const MIDDLE: [f64; 2] = [210.0, 210.0];

fn rows(city: &City) -> Vec<String> {
    city.rows(Terrain::letter)
}

/// With these in the middle block, each 36 m wide.
fn town_with(squares: &[&str]) -> Survey {
    let mut survey = Survey::town(0.0);
    survey.square("leisure=park", [174.0, 174.0], 72.0);
    squares.iter().for_each(|tags| _ = survey.square(tags, [192.0, 192.0], 36.0));
    survey
}

#[test]
fn an_inner_way_is_a_hole_whatever_else_is_tagged_or_missing() {
    let island = |outer_tags: &str, inner_tags: &str, relation: &str, has_outer: bool| {
        let mut survey = Survey::town(0.0);
        let inner = survey.square(inner_tags, [-12.0, -12.0], 444.0);
        let outer =
            if has_outer { survey.square(outer_tags, [-300.0, -300.0], 1000.0) } else { 9999 };
        survey.area(relation, &[outer, -inner]);
        survey
    };
    let water = "natural=water";
    let control = island("", "", water, true);
    assert_eq!(terrain(&control, &[[-22.0, 120.0], [120.0, 120.0]]), "~,");
    let ways = [
        ("", "", water, false),
        (water, "", water, true),
        (water, water, water, true),
        (water, "", "", true),
    ];
    for (outer, inner, relation, has_outer) in ways {
        let survey = island(outer, inner, relation, has_outer);
        let json = has_outer.then(|| survey.json(false).into());
        for file in [survey.xml().into(), survey.pbf()].into_iter().chain(json) {
            let city = imported(file, Part::default()).unwrap().city;
            assert_eq!(rows(&city), rows(&self::city(&control)), "{outer}|{inner}|{relation}");
        }
    }
}

#[test]
fn a_wood_that_is_partly_in_the_file_stays_outside_the_town() {
    let mut survey = Survey::town(0.0);
    let edge = survey.way("", &[[-12.0, -600.0], [-12.0, 432.0], [432.0, 432.0], [432.0, -600.0]]);
    survey.area("landuse=forest", &[edge, 9999]);
    assert_eq!(terrain(&survey, &[[-22.0, 120.0], [120.0, 120.0]]), ".,");
}

#[test]
fn a_building_is_as_tall_as_its_parts_and_stands_whatever_is_on_it_or_under_it() {
    for (squares, letter) in [
        (&["building=yes", "building:part=yes|height=130"][..], "7"),
        (&["building:part=yes|building:levels=9"], "5"),
        (&["building=retail|building:levels=4|parking=rooftop"], "3"),
        (&["building=train_station|building:levels=4|station=subway|name=Deep"], "3"),
        (&["building=apartments|parking=underground|building:levels=7"], "4"),
    ] {
        assert_eq!(terrain(&town_with(squares), &[MIDDLE]), letter, "{squares:?}");
    }
}

#[test]
fn what_is_not_on_the_surface_is_not_there() {
    let bare = rows(&city(&town_with(&[])));
    let mut cases = Vec::from(
        [
            "landuse=basin|basin=detention",
            "natural=water|intermittent=yes",
            "waterway=river|intermittent=yes",
            "building=yes|layer=-1|building:levels=0",
            "building=parking|parking=underground",
            "building=yes|location=underground|building:levels=2",
        ]
        .map(|tags| town_with(&[tags])),
    );
    for stop in ["disused=yes", "station=subway", "subway=yes"] {
        cases.push(town_with(&[]));
        cases.last_mut().unwrap().node(&format!("railway=station|name=Pine|{stop}"), MIDDLE);
    }
    for (index, survey) in cases.iter().enumerate() {
        assert_eq!(rows(&city(survey)), bare, "case {index}");
    }
}

#[test]
fn a_name_that_the_fonts_lack_gives_way_to_a_mappers_spelling() {
    for (tags, name) in [
        ("name=東山|name:en=Higashiyama", "Higashiyama"),
        ("name=گلستان|int_name=Golestan", "Golestan"),
        ("name=Москва|name:en=Moscow", "Москва"),
        ("name=東山", "東山"),
    ] {
        let mut survey = Survey::streets(0.0);
        survey.node(&format!("place=suburb|{tags}"), MIDDLE);
        assert_eq!(city(&survey).names().town.as_deref(), Some(name));
    }
}

#[test]
fn paths_are_streets_only_where_there_is_little_else() {
    let town = Survey::town(0.0);
    let on_foot = imported(town.xml().replace("residential", "footway"), Part::default());
    assert_eq!(
        on_foot.unwrap().city.terrain().map(|it| it.is_road()),
        city(&town).terrain().map(|it| it.is_road())
    );
    let mut with_a_path = town_with(&[]);
    with_a_path.way("highway=footway", &[[168.0, 210.0], [252.0, 210.0]]);
    assert_eq!(terrain(&with_a_path, &[MIDDLE]), ".");
}

#[test]
fn a_campus_is_taken_whole_though_the_only_street_is_beside_it() {
    let mut survey = Survey::default();
    let halls: Vec<_> =
        (0..16).map(|it| [it % 4, it / 4].map(|step| 150.0 * f64::from(step) + 40.0)).collect();
    for line in (0..5).map(|step| 150.0 * f64::from(step)) {
        survey.way("highway=service", &[[0.0, line], [600.0, line]]);
        survey.way("highway=service", &[[line, 0.0], [line, 600.0]]);
    }
    halls.iter().for_each(|&at| _ = survey.square("building=university|height=70", at, 70.0));
    (0..8).for_each(|lane| {
        _ = survey
            .way("highway=secondary", &[-200.0, 0.0].map(|y| [760.0 + 6.0 * f64::from(lane), y]))
    });
    let city = city(&survey);
    for [x, y] in halls {
        let found = city.terrain().get(tile(&city, &survey, [x + 35.0, y + 35.0]));
        assert_eq!(found.map(|it| it.letter()), Some('7'), "at {x}, {y}");
    }
}

#[test]
fn a_pbf_may_keep_its_points_in_its_ways() {
    let mut survey = Survey::default();
    survey.square("highway=residential", [0.0; 2], 200.0);
    let (_, nodes, _) = &survey.ways[0];
    let axis = |axis: usize| {
        deltas(&Vec::from_iter(nodes.iter().map(|&id| survey.nodes[id as usize - 1].1[axis])))
    };
    let way = [
        number(1, 1),
        field(2, &[1]),
        field(3, &[2]),
        field(8, &deltas(nodes)),
        field(9, &axis(0)),
        field(10, &axis(1)),
    ];
    let strings = ["", "highway", "residential"].map(|it| field(1, it.as_bytes())).concat();
    let block = [field(1, &strings), field(2, &field(3, &way.concat()))].concat();
    let file = [blob("OSMHeader", &field(4, b"OsmSchema-V0.6")), blob("OSMData", &block)].concat();
    assert!(imported(file, Part::default()).unwrap().city == city(&survey));
}

#[test]
fn a_file_that_is_not_the_map_of_today_is_refused_for_its_true_cause() {
    let survey = Survey::town(0.0);
    let lost = "lost the database";
    let deleted =
        r#"<way id="9999" version="1"/><way id="9999" version="2" visible="false"/></osm>"#;
    // A blob's sixth field holds lz4.
    let mut lz4 = blob("OSMHeader", b"abc");
    *lz4.iter_mut().nth_back(4).unwrap() = 6 << 3 | 2;
    let centres = r#"{"elements": [{"type": "way", "id": 1, "center": {"lat": 48, "lon": 11}, "nodes": [1, 2], "tags": {"highway": "primary"}}]}"#;
    let cases: [(Vec<u8>, &str); 7] = [
        (survey.xml().replace("</osm>", &format!("<error>{lost}</error></osm>")).into(), lost),
        (
            survey.json(false).replace("}]}", &format!(r#"}}, {{"error": "{lost}"}}]}}"#)).into(),
            lost,
        ),
        (survey.xml().replace("</osm>", deleted).into(), "history file"),
        (
            [blob("OSMHeader", &field(4, b"HistoricalInformation")), survey.pbf()].concat(),
            "history file",
        ),
        (lz4, "lz4"),
        (centres.into(), "out geom"),
        (centres.replace(r#""nodes": [1, 2], "#, "").into(), "out geom"),
    ];
    for (file, cause) in cases {
        says(&imported(file, Part::default()).unwrap_err(), &[cause]);
    }
}
