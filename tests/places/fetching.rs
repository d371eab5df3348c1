//! `--place` and `--at`, when all goes well.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::places::server::{Asked, CORNER, MIDDLE, NAME, Server, reply, tile, town, with_header};
use crate::programs::bench::{Bench, rows};

pub fn at(server: &Server, [lat, lon]: [f64; 2]) -> String {
    format!("polterex-mapgen {} --at {lat},{lon} --metres 600", server.flags())
}

#[test]
#[ignore = "needs tilemaker and osmium: run tools/test"]
fn a_town_from_four_tiles_is_nearly_that_from_a_file_with_no_seam_and_nothing_twice() {
    let bench = Bench::new();
    let server = Server::start();
    bench.write("map.osm", town().xml());
    let file =
        format!("polterex-mapgen --osm map.osm --around {},{} --metres 600", MIDDLE[0], MIDDLE[1]);
    let [from_file, from_tiles] = [file, at(&server, MIDDLE)].map(|line| bench.record(&line));
    let [ours, theirs] = [&from_tiles, &from_file].map(|city| rows(city).concat());
    let differences = ours.chars().zip(theirs.chars()).filter(|(a, b)| a != b).count();
    assert!(
        ours.len() == 2500 && differences <= 50,
        "{differences}: {:#?}{:#?}",
        rows(&from_tiles),
        rows(&from_file)
    );
    for letter in ['#', '~', '5', 'M'] {
        let [ours, theirs] = [&ours, &theirs].map(|it| it.matches(letter).count());
        assert!(
            theirs > 0 && ours.abs_diff(theirs) <= theirs / 30,
            "{letter}: {ours} and {theirs}"
        );
    }
    let wide = |city: &Value| {
        let lots = city["buildings"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["size"] == 5 || it["name"].is_string());
        Vec::from_iter(lots.map(|it| json!([it["size"] == 5, it["name"]])))
    };
    assert_eq!(wide(&from_tiles), wide(&from_file));
    assert_eq!(from_tiles["name"], from_file["name"]);
    assert_eq!(from_tiles["credit"], "© OpenMapTiles © OpenStreetMap contributors, ODbL");

    bench.run(&format!("{} -o town.tmx", at(&server, MIDDLE)));
    let map = String::from_utf8(bench.read("town.tmx")).unwrap();
    assert!(["Row 2", "The Green", "St Rex"].iter().all(|name| map.contains(name)));
}

#[test]
#[ignore = "needs tilemaker and osmium: run tools/test"]
fn it_asks_once_for_each_thing_that_it_needs_and_names_itself() {
    let bench = Bench::new();
    let server = Server::start();
    let city = bench.record(&format!("polterex-mapgen {} --place Łódź&x=1", server.flags()));
    assert_eq!(city["name"], NAME);
    let other = Server::start();
    let said = bench.run(&format!("polterex-mapgen {} --place Ely --json", other.flags())).err;
    assert!(said.contains("market town, Fen, Nowhere"), "{said}");
    let requests = server.requests();
    assert_eq!(requests[..2], ["/api?q=%C5%81%C3%B3d%C5%BA%26x%3D1&limit=5&lang=en", "/planet"]);
    assert_eq!([requests.len(), BTreeSet::from_iter(&requests).len()], [6, 6]);
    assert!(server.agents().iter().all(|agent| agent.starts_with("Polterex/")));

    let server = Server::start();
    let within_one = format!("{},{}", MIDDLE[0] - 0.001, MIDDLE[1] + 0.0015);
    bench.record(&format!("polterex-mapgen {} --place {within_one} --metres 120", server.flags()));
    assert_eq!(server.requests(), ["/planet", "/today/14/8693/5696.pbf"]);
}

#[test]
#[ignore = "needs tilemaker and osmium: run tools/test"]
fn the_town_is_the_same_across_the_180th_meridian_and_however_its_tiles_are_packed() {
    let bench = Bench::new();
    let usual = rows(&bench.record(&at(&Server::start(), MIDDLE)));
    let moved = Server::but(|asked| {
        let Asked::Tile([x, y]) = asked else { return None };
        let x = [(0, CORNER[0]), (16383, CORNER[0] - 1)].iter().find(|it| it.0 == x)?.1;
        Some(with_header(reply(200, tile([x, y])?), "Content-Encoding", "gzip"))
    });
    for lon in [180.0, -180.0] {
        let town = rows(&bench.record(&at(&moved, [MIDDLE[0], lon]))).concat();
        assert!(town.chars().zip(usual.concat().chars()).filter(|(a, b)| a != b).count() <= 10);
    }
}

#[test]
#[ignore = "needs tilemaker and osmium: run tools/test"]
fn a_tile_that_is_empty_or_missing_is_an_error_only_if_the_town_runs_into_it() {
    for (status, body) in [(404, "no"), (204, ""), (200, "")] {
        let server =
            Server::but(move |asked| (asked == Asked::Tile(CORNER)).then(|| reply(status, body)));
        Bench::new().fails(
            1,
            &format!("{} --json", at(&server, MIDDLE)),
            "in the middle of that town",
        );
    }
    let server = Server::start();
    Bench::new().record(&at(&server, MIDDLE).replace("600", "4000"));
    assert!(server.requests().len() > 8);
}

#[test]
fn the_addresses_are_settings_and_a_wrong_one_never_falls_back() {
    let bench = Bench::new();
    let server = Server::but(|_| Some(reply(500, "")));
    let file = if cfg!(target_os = "linux") { "polterex/settings.json" } else { return };
    let settings = |geocoder: &str| json!({"version": 1, "geocoder": geocoder, "tiles": server.address("planet")});
    // Loopback goes round a proxy, so even a fault here could reach no usual address.
    bench.write(file, settings(&server.address("api")).to_string());
    bench.fails(1, "polterex-mapgen --at 1,1", "127.0.0.1 has a fault");
    bench.fails(1, "polterex-mapgen --place Ely", "127.0.0.1 has a fault");
    assert_eq!(server.requests(), ["/planet", "/api?q=Ely&limit=5&lang=en"]);
    bench.write(file, settings("file:///etc/passwd").to_string());
    bench.fails(1, "polterex-mapgen --place Ely", "is not an address");
    bench.fails(2, "polterex-mapgen --at 1,1 --tiles ftp://127.0.0.1/", "is not an address");
    bench.fails(2, "polterex-mapgen --at 1,1 --place Ely", "cannot be used with");
}
