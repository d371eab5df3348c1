//! Made-up places, written in each of OpenStreetMap's formats. Places are metres east and south.

#![allow(dead_code, reason = "each test program uses a part")]

use serde_json::{Map, Value, json};

pub const ORIGIN: [f64; 2] = [48.0, 11.0];
/// Metres in a degree there, north and east.
const DEGREE: [f64; 2] = [111_190.0, 74_625.0];

type Tags = Vec<(String, String)>;

#[derive(Clone, Default)]
pub struct Survey {
    /// Clockwise, for all that is added from now on.
    pub turn: f64,
    pub nodes: Vec<(i64, [i64; 2], Tags)>,
    pub ways: Vec<(i64, Vec<i64>, Tags)>,
    relations: Vec<(i64, Vec<i64>, Tags)>,
}

fn tags(text: &str) -> Tags {
    let pairs = text.split('|').filter_map(|tag| tag.split_once('='));
    pairs.map(|(key, value)| (key.into(), value.into())).collect()
}

impl Survey {
    /// Six streets each way, 84 m apart. Those that run east are called "Row 0" and so on.
    pub fn streets(turn: f64) -> Self {
        let mut survey = Self { turn, ..Self::default() };
        for line in 0..6 {
            let points = (0..6).map(|step| [84.0 * f64::from(step), 84.0 * f64::from(line)]);
            survey.way(
                &format!("highway=residential|name=Row {line}"),
                &Vec::from_iter(points.clone()),
            );
            survey.way("highway=residential", &Vec::from_iter(points.map(|[x, y]| [y, x])));
        }
        survey
    }

    /// With houses round every block but the middle one, which starts at 168, 168.
    pub fn town(turn: f64) -> Self {
        let mut survey = Self::streets(turn);
        for block in (0..25).filter(|&it| it != 12) {
            for house in
                (0..36).filter(|it| [0, 5].contains(&(it % 6)) || [0, 5].contains(&(it / 6)))
            {
                let place = |block: i32, house: i32| f64::from(84 * block + 7 + 12 * house);
                survey.square(
                    "building=house",
                    [place(block % 5, house % 6), place(block / 5, house / 6)],
                    10.0,
                );
            }
        }
        survey.node("place=village|name=Œufstädt <&> \"Ü\"", [200.0, 200.0]);
        survey
    }

    /// So that its origin is this many degrees further north and east.
    pub fn moved(mut self, by: [f64; 2]) -> Self {
        for (_, at, _) in &mut self.nodes {
            *at = [0, 1].map(|axis| at[axis] + (by[axis] * 1e7) as i64);
        }
        self
    }

    pub fn degrees(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (sin, cos) = self.turn.to_radians().sin_cos();
        [ORIGIN[0] - (x * sin + y * cos) / DEGREE[0], ORIGIN[1] + (x * cos - y * sin) / DEGREE[1]]
    }

    pub fn node(&mut self, text: &str, at: [f64; 2]) -> i64 {
        let at = self.degrees(at).map(|it| (it * 1e7).round() as i64);
        let known = self.nodes.iter().position(|node| node.1 == at && text.is_empty());
        1 + known.unwrap_or_else(|| {
            self.nodes.push((self.nodes.len() as i64 + 1, at, tags(text)));
            self.nodes.len() - 1
        }) as i64
    }

    pub fn way(&mut self, text: &str, points: &[[f64; 2]]) -> i64 {
        let (id, nodes) =
            (self.ways.len() as i64 + 1, points.iter().map(|&at| self.node("", at)).collect());
        self.ways.push((id, nodes, tags(text)));
        id
    }

    pub fn square(&mut self, text: &str, [x, y]: [f64; 2], side: f64) -> i64 {
        self.way(text, &[[x, y], [x + side, y], [x + side, y + side], [x, y + side], [x, y]])
    }

    /// A way whose id is given as a negative is `inner`.
    pub fn area(&mut self, text: &str, ways: &[i64]) {
        let id = self.relations.len() as i64 + 1;
        self.relations.push((id, ways.into(), tags(&format!("type=multipolygon|{text}"))));
    }

    pub fn xml(&self) -> String {
        let escape =
            |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        let tags = |tags: &Tags| {
            String::from_iter(
                tags.iter()
                    .map(|(key, value)| format!(r#"<tag k="{key}" v="{}"/>"#, escape(value))),
            )
        };
        let mut xml =
            String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">\n");
        for (id, at, own) in &self.nodes {
            let [lat, lon] = at.map(|it| it as f64 / 1e7);
            xml += &format!("<node id=\"{id}\" lat=\"{lat}\" lon=\"{lon}\">{}</node>\n", tags(own));
        }
        for (id, nodes, own) in &self.ways {
            let nodes = String::from_iter(nodes.iter().map(|id| format!(r#"<nd ref="{id}"/>"#)));
            xml += &format!("<way id=\"{id}\">{nodes}{}</way>\n", tags(own));
        }
        for (id, ways, own) in &self.relations {
            let member = |id: &i64| {
                format!(r#"<member type="way" ref="{}" role="{}"/>"#, id.abs(), role(*id))
            };
            let members = String::from_iter(ways.iter().map(member));
            xml += &format!("<relation id=\"{id}\">{members}{}</relation>\n", tags(own));
        }
        xml + "</osm>\n"
    }

    /// As Overpass lists them, with the nodes last; or with each way's places in the way.
    pub fn json(&self, has_geometry: bool) -> String {
        let tags = |tags: &Tags| {
            Map::from_iter(tags.iter().map(|(key, value)| (key.clone(), json!(value))))
        };
        let place = |id: &i64| self.nodes[*id as usize - 1].1.map(|it| it as f64 / 1e7);
        let geometry = |nodes: &[i64]| {
            Vec::from_iter(
                nodes
                    .iter()
                    .filter(|_| has_geometry)
                    .map(place)
                    .map(|[lat, lon]| json!({"lat": lat, "lon": lon})),
            )
        };
        let ways = self.ways.iter().filter(|way| !has_geometry || !way.2.is_empty());
        let ways = ways.map(|(id, nodes, own)| json!({"type": "way", "id": id, "nodes": nodes, "geometry": geometry(nodes), "tags": tags(own)}));
        let relations = self.relations.iter().map(|(id, ways, own)| {
            let member = |id: &i64| json!({"type": "way", "ref": id.abs(), "role": role(*id), "geometry": geometry(&self.ways[id.unsigned_abs() as usize - 1].1)});
            json!({"type": "relation", "id": id, "members": Vec::from_iter(ways.iter().map(member)), "tags": tags(own)})
        });
        let nodes = self.nodes.iter().filter(|node| !has_geometry || !node.2.is_empty());
        let nodes = nodes.map(|(id, _, own)| json!({"type": "node", "id": id, "lat": place(id)[0], "lon": place(id)[1], "tags": tags(own)}));
        let elements: Vec<Value> = relations.chain(ways).chain(nodes).collect();
        json!({"version": 0.6, "elements": elements}).to_string()
    }

    /// With a block, not compressed, for each kind of element.
    pub fn pbf(&self) -> Vec<u8> {
        let nodes = self.nodes.iter().map(|(id, [lat, lon], own)| {
            (
                1,
                [number(1, signed(*id)), number(8, signed(*lat)), number(9, signed(*lon))].concat(),
                own,
            )
        });
        let ways = self.ways.iter().map(|(id, nodes, own)| {
            (3, [number(1, *id as u64), field(8, &deltas(nodes))].concat(), own)
        });
        let relations = self.relations.iter().map(|(id, ways, own)| {
            let members = [
                field(8, &Vec::from_iter(ways.iter().map(|&id| u8::from(id < 0)))),
                field(9, &deltas(&Vec::from_iter(ways.iter().map(|id| id.abs())))),
                field(10, &vec![1; ways.len()]),
            ];
            (4, [number(1, *id as u64), members.concat()].concat(), own)
        });
        [
            blob("OSMHeader", &field(4, b"OsmSchema-V0.6")),
            block(nodes),
            block(ways),
            block(relations),
        ]
        .concat()
    }
}

fn role(id: i64) -> &'static str {
    if id < 0 { "inner" } else { "outer" }
}

fn block<'a>(elements: impl Iterator<Item = (u64, Vec<u8>, &'a Tags)>) -> Vec<u8> {
    let (mut strings, mut group, mut count) =
        ([field(1, b""), field(1, b"inner")].concat(), Vec::new(), 1);
    for (kind, body, tags) in elements {
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        for (key, value) in tags {
            strings.extend([field(1, key.as_bytes()), field(1, value.as_bytes())].concat());
            keys.extend(varint(count + 1));
            values.extend(varint(count + 2));
            count += 2;
        }
        group.extend(field(kind, &[body, field(2, &keys), field(3, &values)].concat()));
    }
    blob("OSMData", &[field(1, &strings), field(2, &group)].concat())
}

pub fn blob(kind: &str, raw: &[u8]) -> Vec<u8> {
    let blob = field(1, raw);
    let header = [field(1, kind.as_bytes()), number(3, blob.len() as u64)].concat();
    [&(header.len() as u32).to_be_bytes()[..], &header, &blob].concat()
}

pub fn deltas(ids: &[i64]) -> Vec<u8> {
    ids.iter()
        .zip([&0].into_iter().chain(ids))
        .flat_map(|(id, before)| varint(signed(id - before)))
        .collect()
}

pub fn field(key: u64, bytes: &[u8]) -> Vec<u8> {
    [&varint(key << 3 | 2), &varint(bytes.len() as u64), bytes].concat()
}

pub fn number(key: u64, value: u64) -> Vec<u8> {
    [varint(key << 3), varint(value)].concat()
}

fn signed(value: i64) -> u64 {
    (value << 1 ^ value >> 63) as u64
}

fn varint(value: u64) -> Vec<u8> {
    if value < 128 {
        vec![value as u8]
    } else {
        [vec![value as u8 | 128], varint(value >> 7)].concat()
    }
}
