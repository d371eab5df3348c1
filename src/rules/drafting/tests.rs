use std::collections::{BTreeMap, BTreeSet};

use super::{Ink, Stroke, Tool, blank, paths, resized};
use crate::rules::campaign::{end_of, faults, walk};
use crate::rules::content::city::{City, Drawing, Terrain};
use crate::rules::content::{Direction, LevelId, NodeId, Size, StyleId, World, WorldId};
use crate::rules::dice::Dice;
use crate::rules::units::{Extent, Tile};

const HOUSE: Ink = Ink::Building(Terrain::Building(Size::ALL[1]));

fn stroked(base: &Drawing, ink: Ink, tool: Tool, size: i32, trail: &[(i32, i32)]) -> Drawing {
    let mut stroke = Stroke::new(ink, tool, size, Tile::new(trail[0].0, trail[0].1));
    trail.iter().for_each(|&(x, y)| _ = stroke.drag_to(Tile::new(x, y)));
    stroke.laid_on(base)
}

fn rows(drawing: &Drawing) -> Vec<String> {
    drawing.terrain.rows(Terrain::letter)
}

fn paper() -> Drawing {
    blank(Extent::new(8, 8))
}

#[test]
fn water_across_a_road_leaves_a_bridge_and_a_second_stroke_takes_it_out() {
    let canal = |base: &Drawing| {
        stroked(base, Ink::Ground(Terrain::Water), Tool::Line, 1, &[(2, 0), (2, 7)])
    };
    assert_eq!(rows(&canal(&paper()))[3..6], [";;~;;;;;", "##=#####", ";;~;;;;;"]);
    assert_eq!(rows(&canal(&canal(&paper())))[4], "##~#####");
}

#[test]
fn a_brushed_road_is_joined_side_by_side_and_gets_an_entry_at_the_edge() {
    let drawing = stroked(&paper(), Ink::Ground(Terrain::Road), Tool::Brush, 1, &[(1, 4), (5, 0)]);
    assert_eq!(City::try_from(drawing).unwrap().connections().len(), 3);
}

#[test]
fn a_box_of_buildings_spares_the_road_and_a_road_through_a_lot_razes_all_of_it() {
    let built = stroked(&paper(), HOUSE, Tool::Box, 2, &[(0, 2), (4, 6)]);
    assert_eq!(rows(&built)[2..7], ["2222;;;;", "2222;;;;", "########", "2222;;;;", "2222;;;;"]);
    let cut = stroked(&built, Ink::Ground(Terrain::Road), Tool::Line, 1, &[(1, 3)]);
    assert_eq!(
        (&rows(&cut)[2..4], cut.wide_lots.len()),
        (&[",,22;;;;".into(), ",#22;;;;".into()][..], 3)
    );
}

#[test]
fn a_fill_stops_at_roads() {
    let filled = stroked(&paper(), HOUSE, Tool::Fill, 1, &[(3, 6)]);
    assert_eq!(rows(&filled)[3..6], [";;;;;;;;", "########", "22222222"]);
}

#[test]
fn a_wider_map_carries_its_road_on_to_the_new_edge() {
    let city = City::try_from(resized(&paper(), Extent::new(12, 8))).unwrap();
    assert_eq!(city.connections(), [Tile::new(0, 4), Tile::new(11, 4)]);
}

fn row_of(stops: u32) -> World {
    let id = WorldId(0);
    let style = StyleId(0);
    let nodes = BTreeMap::new();
    let empty = World { id, name: String::new(), style, nodes, patrol: None };
    (0..stops).fold(empty, |world, level| paths::with_stop(&world, LevelId(level)))
}

#[test]
fn a_stop_that_is_dragged_off_its_row_gains_a_corner_and_loses_it_on_the_way_back() {
    let bent = paths::moved(&row_of(2), NodeId(1), [3, 2]).unwrap();
    let walks = Direction::ALL.into_iter().filter_map(|key| walk(&bent, NodeId(0), key));
    assert_eq!(Vec::from_iter(walks), [[0, 2, 1].map(NodeId)]);
    assert_eq!(paths::moved(&bent, NodeId(1), [3, 0]).unwrap(), row_of(2));
}

#[test]
fn removing_a_stop_joins_its_neighbours() {
    let world = paths::without(&row_of(3), NodeId(1));
    assert_eq!(walk(&world, NodeId(0), Direction::Right).as_deref().map(end_of), Some(NodeId(2)));
}

#[test]
fn however_nodes_are_dragged_every_walk_arrives_and_has_a_way_back() {
    let mut dice = Dice::new(1, "drags");
    let mut world = row_of(5);
    let mut moves = 0;
    for _ in 0..400 {
        let id = dice.choose(world.nodes.keys().copied()).unwrap();
        if let Some(moved) = paths::moved(&world, id, [dice.between(0, 12), dice.between(0, 7)]) {
            world = moved;
            moves += 1;
        }
        assert_eq!(faults(&world, &BTreeSet::new()).len(), 0, "{world:?}");
    }
    assert!(moves > 150, "{moves}");
}
