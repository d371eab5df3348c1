//! Real towns and Tiled maps, as scripts see them.

use serde_json::{Value, json};

use crate::programs::bench::{Bench, level};
use crate::survey::Survey;

const TOWN: &str = "polterex-mapgen --osm map.osm";
const CREDIT: &str = "© OpenStreetMap contributors, ODbL";

fn with(survey: &Survey) -> Bench {
    let bench = Bench::with_levels(&[level(json!({}))]);
    bench.write("map.osm", survey.xml());
    bench
}

#[test]
fn a_town_is_written_as_a_map_and_a_level_that_is_won() {
    let bench = with(&Survey::town(15.0));
    let town = bench.record(TOWN);
    assert_eq!((&town["credit"], town["corners"].as_array().unwrap().len()), (&json!(CREDIT), 3));
    let mut level: Value =
        serde_json::from_str(&bench.run(&format!("{TOWN} --as-level -o data/home.tmx")).out)
            .unwrap();
    assert_eq!((&level["map"], &level["name"]), (&json!("home.tmx"), &town["name"]));
    assert_eq!(level["growth"].as_array().unwrap().len(), 2);
    level["id"] = 0.into();
    bench.write("data/levels.json", json!({"levels": [level]}).to_string());
    assert_eq!(bench.record("polterex-mapgen --data data --id 0 --seed 0"), town);
    assert_eq!(
        bench.record("polterex-tune play --data data --id 0 --seed 1 --record run")["outcome"],
        "won"
    );
    bench.run("polterex-tune replay run");
}

#[test]
fn every_view_that_applies_is_drawn_and_credited() {
    let bench = with(&Survey::streets(0.0));
    for view in ["", "--iso --style 3", "--stages", "--scale 2"] {
        assert!(bench.run(&format!("{TOWN} {view} -o town.png")).err.contains("filled in"));
        let reader =
            png::Decoder::new(std::io::Cursor::new(bench.read("town.png"))).read_info().unwrap();
        assert!(reader.info().utf8_text.iter().any(|chunk| chunk.get_text().unwrap() == CREDIT));
    }
    for flags in ["--size 30", "--sweep level", "--seeds 0..3"] {
        bench.fails(2, &format!("{TOWN} {flags}"), "a real town has no dials");
    }
    bench.fails(2, &format!("{TOWN} --around 91,0"), "latitude");
    bench.fails(2, &format!("{TOWN} --metres 6001"), "6000");
    bench.fails(2, "polterex-mapgen --metres 500", "--osm");
    bench.fails(
        1,
        &format!("{TOWN} --around -33.9,-70.1"),
        "map.osm: it has nothing near -33.9,-70.1",
    );
}

/// Makes this file the map of the one level.
fn play_on(bench: &Bench, map: &str) {
    let level =
        json!({"id": 0, "type": 1, "style": 0, "map": map, "enemies": [], "destructGoal": 30});
    bench.write("data/levels.json", json!({"levels": [level]}).to_string());
}

#[test]
fn a_town_that_is_painted_keeps_its_name_credit_and_licence() {
    let bench = with(&Survey::streets(0.0));
    let town = bench.record(&format!("{TOWN} --scale 1 -o data/home.png"));
    assert_eq!(bench.notes("data/home.png")["Copyright"], CREDIT);
    play_on(&bench, "home.png");
    let painted = bench.record("polterex-mapgen --data data --id 0 -o again.tmx");
    assert_eq!([&painted["name"], &painted["credit"]], [&town["name"], &json!(CREDIT)]);
    bench.run("polterex-tune play --data data --id 0 --max-ticks 9 --record run.replay");
    bench.run("polterex-tune replay run.replay");
    for file in ["again.tmx", "run.replay"] {
        assert!(String::from_utf8(bench.read(file)).unwrap().contains(CREDIT), "{file}");
    }
}

#[test]
fn a_map_that_credits_openstreetmap_alone_gains_the_licence_and_nothing_else() {
    let bench = with(&Survey::streets(0.0));
    bench.run(&format!("{TOWN} -o data/home.tmx"));
    play_on(&bench, "home.tmx");
    let city = || bench.record("polterex-mapgen --data data --id 0 --seed 0");
    let before = city();
    crate::programs::writing::edit(&bench, "data/home.tmx", ", ODbL", "");
    assert_eq!(city(), before);
}

#[test]
fn the_extension_decides_what_is_written() {
    let bench = Bench::new();
    bench.fails(2, "polterex-mapgen -o city.jpg", "must be .png, .tmx or .gpl");
    bench.fails(2, "polterex-mapgen --iso -o city.tmx", "takes no --iso");
    bench.fails(2, "polterex-tune world -o world.svg", "not a .svg");
    assert!(["city.jpg", "city.tmx", "world.svg"].iter().all(|name| !bench.path(name).exists()));
    bench.run("polterex-mapgen -o colours.gpl");
    assert_eq!(
        String::from_utf8(bench.read("colours.gpl")).unwrap(),
        include_str!("../../docs/map-colours.gpl")
    );
}

#[test]
fn the_manual_has_every_map_colour() {
    let manual = include_str!("../../docs/maps.md");
    for line in include_str!("../../docs/map-colours.gpl").lines().skip(4) {
        let (channels, name) = line.split_once('\t').unwrap();
        let hex = String::from_iter(
            channels.split_whitespace().map(|it| format!("{:02x}", it.parse::<u8>().unwrap())),
        );
        assert!(manual.contains(&format!("| `{name}` | `#{hex}` |")), "{line}");
    }
}

#[test]
fn a_member_of_no_known_type_is_an_error_and_nothing_more() {
    let mut survey = Survey::streets(0.0);
    survey.area("natural=water", &[1, 2]);
    // Field 10 holds the members' types.
    let (mut pbf, types) = (survey.pbf(), [10 << 3 | 2, 2, 1, 1]);
    let at = pbf.windows(types.len()).rposition(|bytes| bytes == types).unwrap();
    pbf[at + 2] = 47;
    let bench = Bench::new();
    bench.write("map.osm.pbf", pbf);
    let output = bench.command("polterex-mapgen --osm map.osm.pbf").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.starts_with("error: ") && said.contains("no known type"), "{said}");
}
