//! A geocoder that answers as Photon's manual says, and the tiles that `tilemaker` makes of a town.

use std::io::Read;
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex};
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;
use tiny_http::{Header, Response, ResponseBox};

use crate::survey::{ORIGIN, Survey};

/// The tile at whose north-west corner the town's middle is, and that place.
pub const CORNER: [i32; 2] = [8693, 5696];
pub const MIDDLE: [f64; 2] = [47.989_921_7, 11.008_300_8];
pub const NAME: &str = "../../Ely <b>&";

/// Slanting, with a hall across the corner of four tiles, a pond and a church.
pub fn town() -> Survey {
    let mut survey = Survey::town(20.0);
    survey.square("building=yes|building:levels=9", [192.0, 192.0], 36.0);
    survey.square("natural=water", [436.0, 60.0], 300.0);
    survey.square("leisure=park|name=The Green", [-70.0, 100.0], 60.0);
    survey.square(
        "building=church|name=St Rex|amenity=place_of_worship|religion=christian",
        [100.0, 428.0],
        30.0,
    );
    let middle = survey.degrees([210.0, 210.0]);
    assert!((MIDDLE[0] - ORIGIN[0]).abs() < 0.02, "it keeps its shape");
    survey.moved([MIDDLE[0] - middle[0], MIDDLE[1] - middle[1]])
}

/// At zoom 14, by their x and y.
static TILES: LazyLock<Vec<([i32; 2], Vec<u8>)>> = LazyLock::new(|| {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("map.osm"), town().xml()).unwrap();
    let mut maker = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tools/tiles"));
    let output = maker.args(["map.osm", "tiles"]).current_dir(&dir).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let four = [[-1, -1], [0, -1], [-1, 0], [0, 0]].map(|[x, y]| [CORNER[0] + x, CORNER[1] + y]);
    four.map(|[x, y]| ([x, y], fs::read(dir.path().join(format!("tiles/14/{x}/{y}.pbf"))).unwrap()))
        .into()
});

/// Packed, as `tilemaker` leaves it.
pub fn tile(at: [i32; 2]) -> Option<Vec<u8>> {
    TILES.iter().find(|it| it.0 == at).map(|it| it.1.clone())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    Places,
    Index,
    Tile([i32; 2]),
}

pub struct Server {
    server: Arc<tiny_http::Server>,
    /// The address and the user agent of each request.
    log: Arc<Mutex<Vec<[String; 2]>>>,
}

pub fn reply(status: u16, body: impl Into<Vec<u8>>) -> ResponseBox {
    Response::from_data(body).with_status_code(status).boxed()
}

pub fn with_header(reply: ResponseBox, name: &str, value: &str) -> ResponseBox {
    reply.with_header(Header::from_bytes(name, value).unwrap())
}

pub fn stream(body: impl Read + Send + 'static) -> ResponseBox {
    Response::empty(200).with_data(body, None).boxed()
}

pub fn place(properties: Value, [lat, lon]: [f64; 2]) -> Value {
    json!({"type": "Feature", "geometry": {"type": "Point", "coordinates": [lon, lat]}, "properties": properties})
}

impl Server {
    pub fn start() -> Self {
        Self::but(|_| None)
    }

    /// It answers as it should wherever `fault` gives nothing.
    pub fn but(fault: impl Fn(Asked) -> Option<ResponseBox> + Send + Sync + 'static) -> Self {
        let server = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
        let own = Self { server: server.clone(), log: Arc::default() };
        let log = own.log.clone();
        let root = own.address("");
        let fault = Arc::new(fault);
        thread::spawn(move || {
            for request in server.incoming_requests() {
                let agent = request.headers().iter().find(|it| it.field.equiv("User-Agent"));
                let agent = agent.map_or(String::new(), |it| it.value.to_string());
                log.lock().unwrap().push([request.url().to_owned(), agent]);
                let asked = match Vec::from_iter(request.url().split(['/', '.']))[..] {
                    ["", "today", "14", x, y, "pbf"] => {
                        Asked::Tile([x, y].map(|it| it.parse().unwrap()))
                    }
                    ["", "planet"] => Asked::Index,
                    _ => Asked::Places,
                };
                let root = root.clone();
                let fault = fault.clone();
                thread::spawn(move || {
                    request.respond(fault(asked).unwrap_or_else(|| answer(asked, &root)))
                });
            }
        });
        own
    }

    pub fn address(&self, path: &str) -> String {
        format!("http://{}/{path}", self.server.server_addr())
    }

    pub fn flags(&self) -> String {
        format!("--geocoder {} --tiles {}", self.address("api"), self.address("planet"))
    }

    pub fn requests(&self) -> Vec<String> {
        self.log.lock().unwrap().iter().map(|it| it[0].clone()).collect()
    }

    pub fn agents(&self) -> Vec<String> {
        self.log.lock().unwrap().iter().map(|it| it[1].clone()).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

fn answer(asked: Asked, root: &str) -> ResponseBox {
    match asked {
        Asked::Places => {
            let features = [
                place(
                    json!({"name": NAME, "osm_value": "market_town", "state": "Fen", "country": "Nowhere"}),
                    MIDDLE,
                ),
                place(
                    json!({"housenumber": "7", "street": "Ice Row", "city": "Pole"}),
                    [89.0, 0.0],
                ),
            ];
            reply(200, json!({"type": "FeatureCollection", "features": features}).to_string())
        }
        Asked::Index => {
            let tiles = [format!("{root}today/{{z}}/{{x}}/{{y}}.pbf")];
            reply(200, json!({"tilejson": "3.0.0", "tiles": tiles, "maxzoom": 14}).to_string())
        }
        Asked::Tile(at) => tile(at).map_or(reply(404, ""), |tile| reply(200, tile)),
    }
}
