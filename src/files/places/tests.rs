//! Tiles as the public service writes them, which differ a little from `tilemaker`'s.

use std::sync::Arc;

use fast_mvt::{MvtGeometry, MvtLayerBuilder, MvtLineString, MvtMultiPolygon, MvtPolygon};
use glam::{DVec2, IVec2};

use super::mercator::{TileId, place_of};
use super::{MapTile, labels, seams};
use crate::rules::content::MonumentLook;
use crate::rules::dice::Dice;
use crate::rules::hometown::{Cover, Feature, Rank, Thing, Use};

const WEST: TileId = TileId { x: 100, y: 8000 };
const EAST: TileId = TileId { x: 101, y: 8000 };

fn square([x, y]: [i32; 2], side: i32) -> MvtPolygon {
    MvtPolygon::new(
        vec![(x, y), (x + side, y), (x + side, y + side), (x, y + side), (x, y)].into(),
        Vec::new(),
    )
}

fn line(points: &[(i32, i32)]) -> MvtGeometry {
    MvtLineString::from(points.to_vec()).into()
}

/// `attributes` are such as `class=minor|oneway=1`.
fn layer(name: &str, geometry: MvtGeometry, attributes: &str) -> Vec<u8> {
    let mut feature = MvtLayerBuilder::new(name).unwrap().feature(&geometry).unwrap();
    for (key, value) in attributes.split('|').filter_map(|it| it.split_once('=')) {
        match value.parse::<i64>() {
            Ok(number) => feature.tag(key, number).unwrap(),
            Err(_) => feature.tag(key, value).unwrap(),
        };
    }
    feature.end().encode()
}

fn features(tiles: &[(TileId, Vec<u8>)]) -> Vec<Feature> {
    let tiles: Vec<_> =
        tiles.iter().map(|(id, bytes)| Arc::new(MapTile::read(*id, bytes).unwrap())).collect();
    let plane = place_of(EAST.corner().as_dvec2()).plane();
    labels::attach(seams::sew(&tiles, plane), plane)
}

#[test]
fn attributes_mean_what_their_tags_did() {
    let street = |rank| Some(Thing::Street { rank, is_bridge: false });
    let storeys = |storeys| Some(Thing::Building { purpose: Use::Unknown, storeys });
    let cases = [
        ("transportation", "class=primary", street(Rank::Avenue)),
        ("transportation", "class=primary|oneway=-1", street(Rank::Main)),
        ("transportation", "class=path|subclass=pedestrian", street(Rank::Lane)),
        ("transportation", "class=path|subclass=footway", street(Rank::Path)),
        ("transportation", "class=minor|brunnel=tunnel", None),
        ("transportation", "class=minor_construction", None),
        ("transportation", "class=rail|subclass=rail", Some(Thing::Rail)),
        ("transportation", "class=transit|subclass=tram", None),
        ("waterway", "class=river|intermittent=1", None),
        ("building", "render_height=5", storeys(None)),
        ("building", "render_height=19", storeys(Some(5.0))),
        ("building", "render_height=32", storeys(Some(10.0))),
        (
            "building",
            "render_height=160|render_min_height=30",
            Some(Thing::BuildingPart { storeys: 50.0 }),
        ),
    ];
    for (name, attributes, thing) in cases {
        let geometry =
            if name == "building" { square([9, 9], 40).into() } else { line(&[(9, 9), (99, 9)]) };
        let found = features(&[(WEST, layer(name, geometry, attributes))]);
        assert!(found.first().map(|it| it.thing) == thing, "{attributes}");
    }
}

#[test]
fn a_ring_of_pedestrian_street_is_a_square() {
    let ring = line(&[(9, 9), (99, 9), (99, 99), (9, 9)]);
    let found =
        features(&[(WEST, layer("transportation_name", ring, "class=path|subclass=pedestrian"))]);
    assert!(found[0].thing == Thing::Cover(Cover::Square));
}

#[test]
fn merged_buildings_are_parted_and_what_crosses_an_edge_is_one_thing() {
    let tile = |shift: i32| {
        let houses =
            [[4076, 100], [4076, 140], [4040, 300]].map(|[x, y]| square([x - shift, y], 40));
        let street = line(&[(4000 - shift, 500), (4200 - shift, 501)]);
        [
            layer("building", MvtMultiPolygon::new(houses.into()).into(), ""),
            layer("transportation", street, "class=minor"),
        ]
        .concat()
    };
    let church = layer(
        "poi",
        MvtGeometry::Point((4, 120).into()),
        "class=place_of_worship|subclass=christian|name=東|name:latin=Azuma",
    );
    let found = features(&[(WEST, tile(0)), (EAST, [tile(4096), church].concat())]);
    let pieces: Vec<Vec<_>> =
        found.iter().map(|it| it.lines.iter().map(Vec::len).collect()).collect();
    assert_eq!(pieces, [vec![5, 5], vec![5, 5], vec![5], vec![2]]);
    assert_eq!(
        (found[0].name.as_deref(), found[0].sight.map(|it| it.look)),
        (Some("Azuma"), Some(MonumentLook::Minster))
    );
    let ends = found[3].lines[0]
        .iter()
        .map(|&at| (WEST.offset_of(at) * DVec2::splat(4096.0)).round().as_ivec2());
    assert_eq!(ends.map(|it: IVec2| it.x).sum::<i32>(), 8200);
}

#[test]
fn a_damaged_tile_is_refused_or_else_can_be_sewn() {
    let whole = [
        layer("building", square([4076, -10], 60).into(), "render_height=9"),
        layer("water", square([-64, -64], 4224).into(), "class=ocean"),
        layer("transportation", line(&[(-9, 9), (4200, 4200), (0, 4096)]), "class=minor"),
        layer("poi", MvtGeometry::Point((4090, 9).into()), "subclass=castle|name=A"),
    ];
    let mut dice = Dice::new(1, "damage");
    let mut refusals = 0;
    for _ in 0..3000 {
        let mut bytes = whole.concat();
        for _ in 0..dice.between(1, 3) {
            let at = dice.below(bytes.len());
            bytes[at] = dice.below(256) as u8;
        }
        if MapTile::read(WEST, &bytes).is_ok() {
            features(&[(WEST, bytes.clone()), (EAST, bytes)]);
        } else {
            refusals += 1;
        }
    }
    assert!((300..2700).contains(&refusals), "{refusals}");
}
