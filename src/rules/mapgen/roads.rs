//! Stage 5: roads.
//!
//! A ring road runs a little inside the edge. The land within is cut into blocks, always the
//! largest next, until the budget that `density` sets is spent. Every cut ends on the streets
//! round its block, so the roads are one network and most junctions are T-shaped. Last, a spur
//! runs from the ring to the edge for each connection.

use std::collections::BinaryHeap;

use image::RgbImage;

use crate::rules::content::city::Terrain;
use crate::rules::content::{Dial, Dials};
use crate::rules::dice::Dice;
use crate::rules::units::{Extent, Heading, Tile};

/// No block is thinner than this, in tiles.
const THINNEST: i32 = 2;

/// A rectangle of tiles: the first and last coordinate on each axis.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Block([[i32; 2]; 2]);

impl Block {
    fn length(self, axis: usize) -> i32 {
        self.0[axis][1] - self.0[axis][0] + 1
    }

    fn area(self) -> i32 {
        self.length(0) * self.length(1)
    }

    fn narrowed(mut self, axis: usize, span: [i32; 2]) -> Self {
        self.0[axis] = span;
        self
    }

    fn tiles(self) -> impl Iterator<Item = Tile> {
        let [[west, east], [north, south]] = self.0;
        Tile::new(west, north).through(Tile::new(east, south))
    }
}

pub(crate) fn carve(zoned: &RgbImage, dials: Dials, seed: u64) -> RgbImage {
    let mut dice = Dice::new(seed, "roads");
    let ring = place_ring(dials.extent(), &mut dice);
    let mut roads = ring_sides(ring);
    roads.extend(streets(ring, dials, &mut dice));
    roads.extend(spurs(ring, dials, &mut dice));

    let mut carved = zoned.clone();
    roads.into_iter().flat_map(Block::tiles).for_each(|tile| {
        carved.put_pixel(tile.x as u32, tile.y as u32, Terrain::Road.color());
    });
    carved
}

/// No seed gives more road tiles than this.
pub(crate) fn most_tiles(dials: Dials) -> u32 {
    let [nearest, farthest] = insets(dials.extent());
    let [across, down] = sides(dials.extent()).map(|side| side - 2 * nearest);
    let spurs = dials.get(Dial::Connections) as i32 * farthest;
    (2 * (across + down - 2) + street_budget((across - 2) * (down - 2), dials) + spurs) as u32
}

fn sides(extent: Extent) -> [i32; 2] {
    [extent.columns, extent.rows]
}

/// The fewest and most tiles between the ring and the edge. Even the shortest ring has room
/// for `size` spurs that do not touch.
fn insets(extent: Extent) -> [i32; 2] {
    if extent.shorter() < 16 { [1, 1] } else { [2, 3] }
}

fn place_ring(extent: Extent, dice: &mut Dice) -> Block {
    let [nearest, farthest] = insets(extent);
    let mut inset = || dice.between(nearest, farthest);
    Block(sides(extent).map(|size| [inset(), size - 1 - inset()]))
}

fn ring_sides(ring: Block) -> Vec<Block> {
    (0..2).flat_map(|axis| ring.0[axis].map(|end| ring.narrowed(axis, [end, end]))).collect()
}

/// Street tiles for this much land: from 17% at density 1 to 44% at 10.
fn street_budget(area: i32, dials: Dials) -> i32 {
    area * (14 + 3 * dials.get(Dial::Density) as i32) / 100
}

fn streets(ring: Block, dials: Dials, dice: &mut Dice) -> Vec<Block> {
    let inside = Block(ring.0.map(|[first, last]| [first + 1, last - 1]));
    let mut budget = street_budget(inside.area(), dials);
    let mut blocks = BinaryHeap::from([(inside.area(), inside)]);
    let mut streets = Vec::new();
    while let Some((_, block)) = blocks.pop() {
        let axis = match block.length(0) - block.length(1) {
            0 => dice.below(2),
            wider => usize::from(wider < 0),
        };
        let length = block.length(axis);
        let cost = block.length(1 - axis);
        if length <= 2 * THINNEST || cost > budget {
            continue;
        }
        budget -= cost;
        let [first, last] = block.0[axis];
        let margin = THINNEST.max(length / 4);
        let cut = dice.between(first + margin, last - margin);
        streets.push(block.narrowed(axis, [cut, cut]));
        for half in [[first, cut - 1], [cut + 1, last]].map(|span| block.narrowed(axis, span)) {
            blocks.push((half.area(), half));
        }
    }
    streets
}

/// One spur a connection, evenly spaced round the ring from a random start.
fn spurs(ring: Block, dials: Dials, dice: &mut Dice) -> Vec<Block> {
    let mut sites = Vec::new();
    for outward in Heading::ALL {
        let across = outward as usize % 2;
        let [near, far] = ring.0[across];
        let span = match outward {
            Heading::East | Heading::South => [far + 1, sides(dials.extent())[across] - 1],
            Heading::West | Heading::North => [0, near - 1],
        };
        // Every other tile of the side, so that two spurs never merge into one wide road.
        let [first, last] = ring.0[1 - across];
        let mut places: Vec<i32> = (first..=last).step_by(2).collect();
        if matches!(outward, Heading::South | Heading::West) {
            places.reverse();
        }
        let spur = |at: i32| ring.narrowed(across, span).narrowed(1 - across, [at, at]);
        sites.extend(places.into_iter().map(spur));
    }
    let count = dials.get(Dial::Connections) as usize;
    let start = dice.below(sites.len());
    (0..count).map(|spur| sites[(start + spur * sites.len() / count) % sites.len()]).collect()
}
