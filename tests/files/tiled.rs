//! A level whose city is a Tiled map.

use std::process::Command;
use std::sync::Arc;

use polterex::internal::content::{Blueprint, CitySource, Dials, EnemyId, Features, LevelId, Plan};
use polterex::internal::hometown::{Part, import};
use polterex::internal::load::builtin;
use polterex::internal::mapgen::{City, Terrain, generate};
use polterex::internal::replay::{Recorder, Replay};
use polterex::internal::sim::{Game, Setup};
use polterex::internal::tmx;
use polterex::internal::units::Tile;

use crate::files::folder::{Folder, fixture};
use crate::survey::Survey;

pub const LEVELS: &str = r#"{"levels": [{"id": 0, "type": 1, "style": 0, "map": "city.tmx",
    "enemies": [0], "spawnRate": 5, "destructGoal": 10}]}"#;

fn saved(city: &City) -> Folder {
    let (folder, tuning) = (Folder::empty().with("levels.json", LEVELS), builtin().tuning);
    tmx::save(&folder.path().join("city.tmx"), city, &tuning, &tmx::swatches(&tuning)).unwrap();
    folder
}

#[track_caller]
pub fn city_in(folder: &Folder) -> City {
    generate(&folder.first_level().city, 0)
}

fn generated(plan: Plan, size: u32, length: u32) -> City {
    let dials = Dials::planned([size, 5, 5, 4], plan, Some(length)).unwrap();
    let monuments = builtin()
        .tuning
        .monuments
        .iter()
        .take(if plan == Plan::Grid { 0 } else { 2 })
        .map(|it| it.footprint())
        .collect();
    let features = Features { river: 2, depots: 2, ..Features::default() };
    generate(&CitySource::Generated(Blueprint { dials, features, monuments }), 3)
}

fn real_town() -> City {
    let mut survey = Survey::town(10.0);
    survey.square("building=church|name=St <Rex> & 'Sons'", [190.0, 190.0], 30.0);
    survey.square("leisure=park|name=Парк", [20.0, 20.0], 40.0);
    let folder = Folder::empty().with("map.osm", survey.xml());
    import(&folder.path().join("map.osm"), Part::default(), &builtin().tuning, &|_| {})
        .unwrap()
        .city
}

/// Has the real editor save the map. It writes every layer in the format of the last that it read.
fn saved_again(folder: Folder, format: &str, is_infinite: bool) -> Folder {
    let last =
        format!(r#"<layer name="format" width="0" height="0"><data{format}/></layer></map>"#);
    let bounds = format!(r#"infinite="{}""#, u8::from(is_infinite));
    let folder =
        folder.editing("city.tmx", "</map>", &last).editing("city.tmx", r#"infinite="0""#, &bounds);
    tiled(&folder, &["--export-map", "tmx", "city.tmx", "city.tmx"]);
    let saved = folder.text("city.tmx");
    assert_eq!(
        (saved.contains(&format!("<data{format}>")), saved.contains("<chunk")),
        (true, is_infinite)
    );
    let last = saved.rfind(" <layer").unwrap();
    folder.with("city.tmx", format!("{}</map>", &saved[..last]))
}

fn tiled(folder: &Folder, args: &[&str]) {
    run_tiled("tiled", folder, args);
}

/// The editor, or another of its programs.
pub fn run_tiled(program: &str, folder: &Folder, args: &[&str]) {
    let mut command = Command::new(program);
    command.args(args).current_dir(folder.path()).env("QT_QPA_PLATFORM", "offscreen");
    for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"] {
        command.env(variable, folder.path());
    }
    let output = command.output().expect("tools/test installs Tiled");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn every_kind_of_city_is_read_back_the_same() {
    let cities = Plan::ALL.iter().map(|&plan| generated(plan, 48, 60));
    for city in cities.chain([real_town(), generated(Plan::Town, 520, 520)]) {
        let folder = saved(&city);
        assert!(city_in(&folder) == city, "{:?}", city.extent());
        assert!(folder.load().unwrap().warnings.is_empty());
    }
}

#[test]
#[ignore = "needs Tiled"]
fn it_is_the_same_after_the_real_tiled_has_saved_it_in_every_way() {
    let compressed =
        ["gzip", "zlib", "zstd"].map(|it| format!(r#" encoding="base64" compression="{it}""#));
    let plain = ["", r#" encoding="csv""#, r#" encoding="base64""#].map(String::from);
    for city in [generated(Plan::Coast, 48, 60), real_town()] {
        for format in plain.iter().chain(&compressed) {
            for is_infinite in [false, true] {
                let folder = saved_again(saved(&city), format, is_infinite);
                assert!(city_in(&folder) == city, "{format}, infinite: {is_infinite}");
                tiled(&folder, &["--export-map", "json", "city.tmx", "city.tmj"]);
                let folder = folder.editing("levels.json", "city.tmx", "city.tmj");
                assert!(city_in(&folder) == city, "JSON, {format}, infinite: {is_infinite}");
            }
        }
        let folder = saved(&city).editing("city.tmx", "city.tsx", "city.tsj");
        tiled(&folder, &["--export-tileset", "json", "city.tsx", "city.tsj"]);
        assert!(city_in(&folder) == city);

        let folder = saved(&city);
        tiled(&folder, &["--embed-tilesets", "--export-map", "tmx", "city.tmx", "city.tmx"]);
        assert!(city_in(&folder.with("city.tsx", "")) == city);
    }
}

/// Eight by eight: houses, a road along row 3, and water along row 7. Its tileset is its own.
pub fn drawn(objects: &str) -> Folder {
    let row = |gid: u32| vec![gid.to_string(); 8].join(",");
    // The road is flipped and turned.
    let rows = [1, 1, 1, 2 | 0xa000_0000, 1, 1, 1, 3].map(row).join(",\n");
    let map = format!(
        r#"<map version="1.10" orientation="orthogonal" width="8" height="8" tilewidth="32" tileheight="32">
        <tileset firstgid="1" name="mine" tilewidth="32" tileheight="32" tilecount="4" columns="4">
          <image source="mine.png" width="128" height="32"/>
          <tile id="0" type="Size 1"/><tile id="1" class="road"/><tile id="2" type="water"/>
        </tileset>
        <group name="all" visible="0"><layer name="Ground" width="8" height="8"><data encoding="csv">{rows}</data></layer></group>
        <layer name="scenery" width="8" height="8"><data encoding="csv">{}</data></layer>
        <imagelayer name="sketch"/>
        <objectgroup name="things">{objects}</objectgroup></map>"#,
        [4; 8].map(row).join(",")
    );
    Folder::empty().with("levels.json", LEVELS).with("city.tmx", map)
}

fn point(class: &str, x: i32, y: i32) -> String {
    format!(r#"<object type="{class}" x="{}" y="{}"><point/></object>"#, 32 * x + 16, 32 * y + 16)
}

#[test]
fn markers_set_the_start_the_entries_enemies_and_areas_and_a_replay_keeps_them() {
    let area = r#"<object class="area" name="Docks" x="64" y="128" width="96" height="64"/>"#;
    let note = r#"<object name="remember the milk" x="1" y="1"/>"#;
    let markers = [
        point("start", 1, 3),
        point("land entry", 6, 3),
        point("water entry", 4, 7),
        point("enemy 0", 5, 3),
    ];
    let folder = drawn(&(markers.concat() + area + note));
    assert!(folder.load().unwrap().warnings.is_empty());
    let (content, city) = (folder.content(), city_in(&folder));
    assert_eq!(city.rows(Terrain::symbol)[2..5], ["11111111", "########", "11111111"]);
    assert_eq!(
        (city.start(), city.connections(), city.river_mouths()),
        (Tile::new(1, 3), &[Tile::new(6, 3)][..], &[Tile::new(4, 7)][..])
    );
    assert_eq!([4, 5].map(|x| city.names().at(Tile::new(x, 5).centre())), [Some("Docks"), None]);
    assert!(city_in(&saved(&city)) == city);

    let level = &content.levels[&LevelId(0)];
    let game = Game::new(Arc::new(Setup::for_level(&content, level, 1)));
    let army = Vec::from_iter(
        game.state().army.enemies.iter().map(|it| (game.setup().kind_of(it).id, it.at.tile())),
    );
    assert_eq!(army, [(EnemyId(0), Tile::new(5, 3))]);
    let replay = Recorder::new(&content, level, &game).finish(&game);
    assert!(Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap().setup.city == city);
}

#[test]
fn markers_that_are_out_of_place_are_reported_together() {
    let markers = [point("start", 0, 0), point("land entry", 2, 7), point("water entry", 20, 3)];
    drawn(&markers.concat()).fails(
        3,
        &[
            "start at x 0, y 0 must be on open ground",
            "must be on a road",
            "x 20, y 3 is off the map",
        ],
    );
    drawn(&(point("enemy 0", 0, 7) + &point("enemy 99", 0, 3)))
        .fails(2, &["must be on open ground", "enemy 99 at x 0, y 3 is not in enemies.json"]);
    drawn(&point("monument 99", 2, 1)).fails(1, &["not in monuments.json"]);
    drawn(&point("monument 5", 0, 0)).fails(1, &["partly off the map"]);
    drawn(&point("start", 1, 3).repeat(2)).fails(1, &["more than once"]);
}

#[test]
fn what_is_passed_over_is_warned_of() {
    drawn("").editing("city.tmx", ">4,4", ">2,4").warns(&["the layer `scenery` is not read"]);
    drawn("")
        .editing("city.tmx", ">1,1", ">1,4")
        .warns(&["no class that the game knows, as at x 1, y 0"]);
}

#[test]
fn ground_that_is_placed_as_an_object_is_warned_of() {
    drawn(&point("road", 2, 2)).warns(&["`road` is read only from tile layers", "x 2, y 2"]);
}

#[test]
fn what_the_game_does_not_read_cannot_stop_a_map_from_loading() {
    let plain = city_in(&drawn(&point("start", 1, 3)));
    let unset = r#"<properties><property name="name" type="color" value=""/></properties>"#;
    let collision = r#"<objectgroup><object template="gone.tx"/></objectgroup>"#;
    let edits = [
        (r#" tilecount="4" columns="4""#, String::new()),
        (r#" width="128" height="32""#, String::new()),
        (r#" version="1.10""#, r#" backgroundcolor="red""#.into()),
        ("<tileset", format!("{unset}<tileset")),
        ("<point/>", format!("{unset}<point/>")),
        (r#"type="water"/>"#, format!(r#"type="water">{collision}</tile>"#)),
        (r#""sketch"/>"#, r#""sketch"><image source="a.png"/></imagelayer>"#.into()),
        (
            r#""sketch"/>"#,
            r#""sketch"><image format="png"><data>AA==</data></image></imagelayer>"#.into(),
        ),
        (
            "</tileset>",
            r#"<wangsets><wangset><wangtile wangid="0x1"/></wangset></wangsets></tileset>"#.into(),
        ),
        ("</objectgroup>", r#"<object><polygon points=""/></object></objectgroup>"#.into()),
        (">1,1", "><!-- houses -->1,1".into()),
    ];
    for (old, new) in edits {
        let folder = drawn(&point("start", 1, 3)).editing("city.tmx", old, &new);
        assert!(city_in(&folder) == plain, "{old} to {new}");
    }
}

#[test]
fn a_property_of_several_lines_is_read() {
    let credit = "<properties><property name=\"credit\">Ann &amp;\nBo</property></properties>";
    let city = city_in(&drawn("").editing("city.tmx", "<tileset", &format!("{credit}<tileset")));
    let credit = city.names().credit.as_deref().unwrap();
    assert_eq!(credit.split_whitespace().collect::<Vec<_>>(), ["Ann", "&", "Bo"]);
}

#[test]
fn an_object_has_what_its_template_has_unless_it_says_otherwise() {
    let xml = r#"<template><tileset firstgid="1" source="kit.tsj"/>
        <object gid="1" class="size 3" width="64" height="64"/></template>"#;
    let json = r#"{"type": "template", "tileset": {"firstgid": 1, "source": "kit.tsj"},
        "object": {"gid": 1, "type": "size 3", "width": 64, "height": 64}}"#;
    let tileset = r#"{"tilewidth": 32, "tileheight": 32, "objectalignment": "topleft"}"#;
    let cases = [
        ("", "11331111"),
        (r#"class="size 6""#, "11661111"),
        (r#"type="size 6""#, "11661111"),
        (r#"type="" width="0" height="0""#, "11331111"),
        (r#"width="96" height="96""#, "11333111"),
        (r#"rotation="90""#, "33111111"),
    ];
    for template in [xml, json] {
        for (own, row) in cases {
            let folder = drawn(&format!(r#"<object template="kit/lot.tx" x="64" y="0" {own}/>"#))
                .with("kit/lot.tx", template)
                .with("kit/kit.tsj", tileset);
            assert_eq!(city_in(&folder).rows(Terrain::symbol)[0], row, "{own} over {template}");
        }
    }
}

#[test]
fn a_json_map_is_read_as_its_xml_is() {
    use serde_json::json;
    let cells: Vec<_> = [1, 1, 1, 2, 1, 1, 1, 3].into_iter().flat_map(|gid| [gid; 8]).collect();
    let objects = json!([
        {"class": "start", "x": 48, "y": 112, "point": true},
        {"type": "street", "name": "A & <B>", "x": 0, "y": 112, "polyline": [{"x": 0, "y": 0}, {"x": 200, "y": 0}]},
    ]);
    let street = r#"<object type="street" name="A &amp; &lt;B>" x="0" y="112"><polyline points="0,0 200,0"/></object>"#;
    let name = r#"<properties><property name="name" value="Ås"/></properties><tileset"#;
    let xml = drawn(&(point("start", 1, 3) + street)).editing("city.tmx", "<tileset", name);
    let listed = [
        json!([{"id": 0, "type": "size 1"}, {"id": 1, "type": "road"}, {"id": 2, "class": "water"}]),
        json!([{"name": "name", "type": "string", "value": "Ås"}, {"name": "x", "type": "class", "value": {}}]),
    ];
    // As Tiled's first JSON format has them.
    let keyed = [
        json!({"0": {"type": "size 1"}, "1": {"type": "road"}, "2": {"type": "water"}}),
        json!({"name": "Ås"}),
    ];
    for [tiles, properties] in [listed, keyed] {
        let map = json!({
            "orientation": "orthogonal", "width": 8, "height": 8, "tilewidth": 32, "tileheight": 32,
            "layers": [
                {"type": "tilelayer", "name": "ground", "width": 8, "height": 8, "data": cells},
                {"type": "imagelayer", "image": "sketch.png"},
                {"type": "group", "layers": [{"type": "objectgroup", "objects": objects}]},
            ],
            "tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 32, "tiles": tiles}],
            "properties": properties,
        });
        let levels = LEVELS.replace("city.tmx", "city.tmj");
        let folder =
            Folder::empty().with("levels.json", levels).with("city.tmj", format!("{map:#}"));
        assert!(city_in(&folder) == city_in(&xml), "{map}");
    }
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    let infinite = |chunks: &str| {
        let map = format!(
            r#"<map infinite="1"><layer><data encoding="csv">{chunks}</data></layer></map>"#
        );
        drawn("").with("city.tmx", map)
    };
    infinite(&r#"<chunk width="1" height="1">1</chunk>"#.repeat(70_000))
        .fails(1, &["more than the limit of 16777216 tiles"]);
    infinite(r#"<chunk x="2147483647" y="0" width="1" height="1">1</chunk>"#)
        .fails(1, &["from the origin"]);
    let objects = "{},".repeat(1 << 20);
    let map = format!(r#"{{"layers": [{{"type": "objectgroup", "objects": [{objects}{{}}]}}]}}"#);
    drawn("").with("city.tmx", map).fails(1, &["limit of 1048576 records"]);
}

#[test]
fn a_file_that_is_no_whole_map() {
    let edited = |old: &str, new: &str| drawn("").editing("city.tmx", old, new);
    edited(">1,1", ">1").fails(1, &["the layer `Ground` is damaged"]);
    edited("</map>", "").fails(1, &["cut short"]);
    edited("orthogonal", "hexagonal").fails(1, &["must be orthogonal or isometric"]);
    edited(r#"Ground" width="8""#, r#"Ground" width="99999""#).fails(1, &["99999 by 8"]);
    edited(r#"tilecount="4""#, r#"tilecount="4000000000""#)
        .fails(1, &["a tileset has more than the limit"]);
    edited("<imagelayer", &"<group>".repeat(100_000)).fails(1, &["nested too deeply"]);
    drawn("").with("city.tmx", "return {}").fails(1, &["save maps as .tmx"]);
    drawn("").with("city.tmx", "{}").fails(1, &["not a map, a tileset or a template"]);
    drawn("").with("city.tmx", r#"{"layers": ["#).fails(1, &["cut short"]);
    drawn("").with("city.tmx", r#"{"layers": 3}"#).fails(1, &["`layers` is not as Tiled"]);
    let groups = r#"{"type": "group", "layers": ["#.repeat(10_000) + &"]}".repeat(10_000);
    drawn("").with("city.tmx", groups).fails(1, &["nested too deeply"]);
    edited(r#"encoding="csv""#, r#"encoding="base64" compression="lz4""#).fails(1, &["choose CSV"]);
    let looping = r#"<template><object template="loop.tx"/></template>"#;
    drawn(r#"<object template="loop.tx"/>"#)
        .with("loop.tx", looping)
        .fails(1, &["it needs loop.tx"]);

    let city = generated(Plan::Grid, 16, 16);
    saved(&city).editing("city.tmx", "city.tsx", "gone.tsx").fails(1, &["it needs gone.tsx"]);
    saved(&city)
        .editing("city.tmx", "city.tsx", "../city.tsx")
        .fails(1, &["outside the data folder"]);
    saved(&city)
        .editing("city.tmx", r#"value="1""#, r#"value="2""#)
        .fails(1, &["a newer Polterex"]);
}

#[test]
fn a_map_of_the_first_format_opens_whole() {
    let content = polterex::internal::load::load(Some(&fixture("tiled-1"))).unwrap().content;
    let city = generate(&content.levels[&LevelId(0)].city, 0);
    let expected: serde_json::Value =
        serde_json::from_slice(&std::fs::read(fixture("tiled-1/city.txt")).unwrap()).unwrap();
    assert_eq!(serde_json::json!(city.rows(Terrain::symbol)), expected["rows"]);
    assert_eq!(serde_json::json!([city.start().x, city.start().y]), expected["start"]);
    assert_eq!(city.wide_lots().len(), expected["buildings"].as_array().unwrap().len());
}
