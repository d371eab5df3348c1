//! All that a server can do wrong gets a message that names the cause, and leaves no file.

use std::io::{self, Write};
use std::net::TcpListener;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use tiny_http::ResponseBox;

use crate::places::fetching::at;
use crate::places::server::{Asked, MIDDLE, Server, place, reply, stream, with_header};
use crate::programs::bench::Bench;
use crate::survey::{field, number};

type Fault = fn() -> ResponseBox;

#[track_caller]
fn refused(server: &Server, line: &str, cause: &str) {
    let bench = Bench::new();
    bench.fails(1, &format!("polterex-mapgen {} {line} -o town.tmx", server.flags()), cause);
    assert!(!bench.path("town.tmx").exists() && !bench.path("town.tsx").exists());
}

fn bomb() -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&vec![0; 20 << 20]).unwrap();
    packer.finish().unwrap()
}

/// One layer, with one shape that covers the whole tile.
fn tile_of(layer: &str) -> Vec<u8> {
    // 4096 is written as 8192, and its negative as 8191, each in two bytes.
    let square = [9, 0, 0, 26, 0x80, 0x40, 0, 0, 0x80, 0x40, 0xff, 0x3f, 0, 15];
    let feature = [number(3, 3), field(4, &square)].concat();
    field(
        3,
        &[number(15, 2), field(1, layer.as_bytes()), field(2, &feature), number(5, 4096)].concat(),
    )
}

#[test]
fn each_fault_is_named_at_whichever_step_it_comes() {
    let faults: [(Fault, &str); 8] = [
        (|| reply(500, "oops"), "a fault of its own (500)"),
        (|| reply(403, ""), "refused the request (403)"),
        (|| reply(404, "<html>"), "404"),
        (|| with_header(reply(429, ""), "Retry-After", "120"), "try again in 120 seconds"),
        (|| reply(200, "\n<!DOCTYPE html><p>Sign in"), "a web page"),
        (|| reply(200, ""), "empty"),
        (|| stream(io::repeat(b' ')), "more than the limit"),
        (|| with_header(reply(200, bomb()), "Content-Encoding", "gzip"), "more than the limit"),
    ];
    let steps: [fn(Asked) -> bool; 3] =
        [|it| it == Asked::Places, |it| it == Asked::Index, |it| matches!(it, Asked::Tile(_))];
    for (fault, cause) in faults {
        for is_faulty in steps {
            let server = Server::but(move |asked| is_faulty(asked).then(fault));
            refused(&server, "--place Ely", cause);
            assert!(server.requests().len() <= 6, "nothing is asked again");
        }
    }
}

#[test]
fn an_answer_of_the_wrong_shape_is_named() {
    let cases = [
        (Asked::Places, json!({"features": []}), "no place is called \"Ely\""),
        (
            Asked::Places,
            json!({"features": [7, place(json!({}), [91.0, 0.0])]}),
            "no place is called",
        ),
        (Asked::Places, json!([1]), "other than a list of places"),
        (Asked::Index, json!({"version": 8, "layers": []}), "other than a TileJSON"),
        (Asked::Index, json!({"tiles": []}), "names no tiles"),
        (Asked::Index, json!({"tiles": ["file:///{z}/{x}/{y}"]}), "is not an address"),
        (Asked::Index, json!({"tiles": ["/{z}/{x}/{y}"], "maxzoom": 12}), "buildings need 14"),
        (Asked::Index, json!({"tiles": ["/{z}/{x}/{y}"], "bounds": [0, 0, 1, 1]}), "has no map of"),
    ];
    for (step, body, cause) in cases {
        refused(
            &Server::but(move |it| (it == step).then(|| reply(200, body.to_string()))),
            "--place Ely",
            cause,
        );
    }
}

#[test]
fn a_tile_that_gives_no_town_says_why() {
    let cases = [
        (tile_of("water"), "only open water"),
        (tile_of("aeroway"), "no streets are mapped"),
        (tile_of("water")[..20].into(), "a damaged tile"),
        (bomb()[..300].into(), "a damaged tile"),
        (bomb(), "more than the limit of 8 MiB"),
        (b"{\"error\": 1}".into(), "a damaged tile"),
    ];
    for (body, cause) in cases {
        let server =
            Server::but(move |it| matches!(it, Asked::Tile(_)).then(|| reply(200, body.clone())));
        refused(&server, "--at -40,-130", cause);
    }
}

#[test]
fn a_pole_is_refused_before_anything_is_sent() {
    let server = Server::start();
    refused(&server, "--at 90,0", "too near a pole");
    refused(&server, "--at -86,10", "too near a pole");
    refused(&server, "--at 84,10 --metres 6000", "the limit is 64");
    assert_eq!(server.requests(), [""; 0]);
}

#[test]
fn a_server_that_is_gone_or_silent_is_given_up_on() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = Server::start();
    let silent = format!("http://{}/", listener.local_addr().unwrap());
    let line = at(&server, MIDDLE).replace(&server.address("planet"), &silent);
    Bench::new().fails(1, &line, "timed out");
    Bench::new().fails(1, &line.replace(&silent, "http://127.0.0.1:1/"), "cannot be reached");
}
