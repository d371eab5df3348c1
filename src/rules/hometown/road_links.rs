//! Makes one network of the roads, with ways in for the army.

use pathfinding::prelude::{dijkstra, dijkstra_reach};

use super::raster::WHOLE;
use super::real_place::Rank;
use super::town_map::TownMap;
use crate::rules::content::Special;
use crate::rules::content::city::{Terrain, flood, one_gate_a_road, regions};
use crate::rules::units::{Grid, Heading, Tile};

const MOST_GATES: usize = 8;
/// What a stray piece of road may spend on a link, for each of its tiles. Open ground costs 2 a tile.
const LINK_BUDGET: u32 = 6;
const LANE_BUDGET: u32 = 1;

/// Returns the connections, or nothing if there is no road.
pub(super) fn link_up(map: &mut TownMap) -> Option<Vec<Tile>> {
    let extent = map.extent();
    let mut pieces = regions(extent, |tile| map.is_road(tile));
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
    let hub = pieces.first()?[0];
    let mut network = flood(extent, hub, |tile| map.is_road(tile));
    for piece in &pieces[1..] {
        let budget = piece
            .iter()
            .map(|&it| if map.ranks[it] == Some(Rank::Lane) { LANE_BUDGET } else { LINK_BUDGET });
        if !network[piece[0]] && link(map, piece[0], budget.sum(), |tile| network[tile]) {
            network = flood(extent, hub, |tile| map.is_road(tile));
        }
    }
    pieces.into_iter().flatten().filter(|&tile| !network[tile]).for_each(|tile| map.unpave(tile));

    for side in Heading::ALL {
        let is_on_side = |tile: Tile| !extent.contains(tile.step(side));
        let gates = one_gate_a_road(&map.terrain);
        if gates.len() < 2 && !gates.into_iter().any(is_on_side) {
            // Rather no second road than one that runs out to sea.
            let is_dry = Grid::from_fn(extent, |tile| map.ground[tile] != Terrain::Water);
            link(map, hub, u32::MAX, |tile| is_on_side(tile) && is_dry[tile]);
        }
    }
    let is_shut = one_gate_a_road(&map.terrain).is_empty();
    if is_shut && !link(map, hub, u32::MAX, |tile| extent.inset(tile) == 0) {
        return None;
    }
    Some(spread_out(map, one_gate_a_road(&map.terrain)))
}

/// Lays the cheapest road from one to a goal, if that is within the budget.
fn link(map: &mut TownMap, from: Tile, budget: u32, is_goal: impl Fn(Tile) -> bool) -> bool {
    let cost = |tile: Tile| match *map.terrain.get(tile)? {
        Terrain::Special(Special::Monument) => None,
        Terrain::Road | Terrain::Bridge => Some(0),
        Terrain::Water => Some(8),
        _ => Some(2 + 6 * u32::from(map.roofed[tile]) / u32::from(WHOLE)),
    };
    let onward = |&tile: &Tile| {
        tile.neighbors().into_iter().filter_map(move |next| Some((next, cost(next)?)))
    };
    let mut affordable = dijkstra_reach(&from, onward).take_while(|it| it.total_cost <= budget);
    let Some(end) = affordable.find(|it| is_goal(it.node)) else { return false };
    let (route, _) = dijkstra(&from, onward, |&tile| tile == end.node).expect("it was reached");
    for tile in route.into_iter().skip(1).rev() {
        map.pave(tile, Rank::Lane);
    }
    true
}

/// The greatest road, and then each time the one that is farthest from those chosen.
fn spread_out(map: &TownMap, mut gates: Vec<Tile>) -> Vec<Tile> {
    let mut chosen: Vec<Tile> = Vec::new();
    while chosen.len() < MOST_GATES {
        let merit = |gate: Tile| {
            let gap = chosen.iter().map(|it| it.steps_to(gate)).min().unwrap_or(1);
            gap * (5 - map.ranks[gate].unwrap_or(Rank::Lane) as u32)
        };
        let Some(best) = (0..gates.len()).max_by_key(|&index| merit(gates[index])) else { break };
        chosen.push(gates.remove(best));
    }
    chosen.sort_by_key(|gate| (gate.y, gate.x));
    chosen
}
