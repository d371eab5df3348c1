//! Checks that a drawing's roads are one network, and finds its middle.

use super::flaw::{Flaw, Spots};
use super::legend::Terrain;
use super::regions::{flood, regions};
use crate::rules::units::{Extent, Grid, Tile};

/// A piece of road no longer than this is a slip of the pencil, and not a network.
const STRAY: usize = 4;

/// Marks the largest network that has one of the `gates`. Any other must be an island's own.
pub(super) fn network(terrain: &Grid<Terrain>, gates: &[Tile]) -> Result<Grid<bool>, Vec<Flaw>> {
    let extent = terrain.extent();
    let is_road = |tile: Tile| terrain[tile].is_road();
    let first = *gates.first().ok_or(vec![Flaw::NoConnection])?;
    let joined = flood(extent, first, is_road);
    if joined.cells().iter().zip(terrain.cells()).all(|(&is_joined, it)| is_joined == it.is_road())
    {
        return Ok(joined);
    }

    let mut is_gate = Grid::filled(extent, false);
    gates.iter().for_each(|&gate| is_gate[gate] = true);
    let has_gate = |piece: &[Tile]| piece.iter().any(|&tile| is_gate[tile]);
    let mut pieces = regions(extent, is_road);
    pieces.sort_by_cached_key(|piece| std::cmp::Reverse((has_gate(piece), piece.len())));
    let main = pieces.remove(0)[0];
    let joined = flood(extent, main, is_road);
    let mainland = flood(extent, main, |tile| terrain[tile] != Terrain::Water);
    pieces.retain(|piece| mainland[piece[0]] || has_gate(piece));

    let mut corners = Vec::new();
    let mut strays = Vec::new();
    let mut networks = Vec::new();
    for piece in pieces {
        let is_at_a_corner = |tile: &&Tile| tile.around(1).any(|it| joined.get(it) == Some(&true));
        match piece.iter().find(is_at_a_corner) {
            Some(&corner) => corners.push(corner),
            None if piece.len() <= STRAY => strays.push(piece[0]),
            None => networks.push(piece[0]),
        }
    }
    if !networks.is_empty() {
        networks.insert(0, main);
    }
    let flaws = [
        Spots::flaw(networks, Flaw::Networks),
        Spots::flaw(corners, Flaw::Corners),
        Spots::flaw(strays, Flaw::Strays),
    ];
    let flaws: Vec<_> = flaws.into_iter().flatten().collect();
    if flaws.is_empty() { Ok(joined) } else { Err(flaws) }
}

/// The middle tile of each stretch of road on the edge, however wide.
pub(crate) fn one_gate_a_road(terrain: &Grid<Terrain>) -> Vec<Tile> {
    let extent = terrain.extent();
    let stretches = regions(extent, |tile| extent.inset(tile) == 0 && terrain[tile].is_road());
    stretches.iter().map(|stretch| stretch[stretch.len() / 2]).collect()
}

/// The road tile nearest the middle. It is sought in a square that grows until one is near enough
/// for none outside to be nearer.
pub(super) fn middle(network: &Grid<bool>) -> Option<Tile> {
    let extent @ Extent { columns, rows } = network.extent();
    let off_centre =
        |tile: &Tile| (2 * tile.x + 1 - columns).pow(2) + (2 * tile.y + 1 - rows).pow(2);
    (3..=extent.longer().ilog2() + 1).map(|power| 1 << power).find_map(|reach: i32| {
        let square = Tile::new(columns / 2, rows / 2).around(reach);
        let roads = square.filter(|&tile| network.get(tile) == Some(&true));
        roads.min_by_key(off_centre).filter(|tile| off_centre(tile) < (2 * reach).pow(2))
    })
}
