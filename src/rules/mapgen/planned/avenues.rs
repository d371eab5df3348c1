//! The ways into town. The first connection on each side is an avenue, two tiles wide, that bends
//! on its way to the central square. Any more are country roads.

use super::builder::CityBuilder;
use super::land::Land;
use crate::rules::content::city::{District, Lane, Terrain};
use crate::rules::content::{Dial, Dials};
use crate::rules::dice::Dice;
use crate::rules::units::{Extent, Heading, Lot, Tile};

/// The start is at least this far from the edge, and this far short of the first houses.
const APPROACH: usize = 3;
/// Each avenue takes the driest of this many courses.
const COURSES: usize = 8;

/// Returns the start. No avenue bends within `straight` tiles of the square.
pub(super) fn lay(
    builder: &mut CityBuilder,
    land: &Land,
    dials: Dials,
    straight: i32,
    dice: &mut Dice,
) -> Tile {
    let mut sides: Vec<_> =
        Heading::ALL.into_iter().filter(|&it| Some(it) != land.seaward).collect();
    dice.shuffle(&mut sides);
    let connections = dials.get(Dial::Connections) as usize;
    sides.truncate(connections);
    // From the east or the south, the town lies up the screen, where its towers can be seen.
    sides.sort_by_key(|side| matches!(side, Heading::West | Heading::North));
    let ways_in: Vec<_> =
        sides.iter().map(|&side| avenue(builder, side, straight, land.seaward, dice)).collect();
    builder.connections.extend(ways_in.iter().map(|way| way[0]));

    country_roads(builder, connections - sides.len(), dice);
    for &shore in &land.far_shores {
        let shore = builder.extent().clamp(shore, 2);
        let inward = builder.layout.centre.centre() - shore.centre();
        builder.link(shore, Heading::nearest(inward));
    }
    let starts: Vec<_> = ways_in.iter().map(|way| outskirts(builder, way)).collect();
    let is_downtown = |start: &Tile| {
        start.around(4).any(|tile| builder.layout.districts.get(tile) == Some(&District::Downtown))
    };
    starts.iter().copied().find(|start| !is_downtown(start)).unwrap_or(starts[0])
}

/// Returns the lane that leads into town, from the edge.
fn avenue(
    builder: &mut CityBuilder,
    outward: Heading,
    straight: i32,
    seaward: Option<Heading>,
    dice: &mut Dice,
) -> Vec<Tile> {
    let extent = builder.extent();
    let square = builder.square;
    // It is drawn with a brush of 2 by 2, from the square outwards.
    let middle = (square.side - 2) / 2;
    let corner = Tile::new(square.corner.x + middle, square.corner.y + middle);
    let mut brush = Lot { corner, side: 2 };
    while brush.tiles().any(|tile| square.grown(1).contains(tile)) {
        brush.corner = brush.corner.step(outward);
    }
    let courses = (0..COURSES).map(|_| course(extent, brush, outward, straight, seaward, dice));
    let driest = courses.min_by_key(|course| wetness(builder, brush, course)).unwrap_or_default();
    let mut way_in = Vec::new();
    for (heading, tiles) in driest {
        sweep(builder, &mut brush, heading, tiles, &mut way_in);
    }
    way_in.reverse();
    way_in
}

/// Stretches from the brush to the edge. All its bends are to one side.
fn course(
    extent: Extent,
    mut brush: Lot,
    outward: Heading,
    straight: i32,
    seaward: Option<Heading>,
    dice: &mut Dice,
) -> Vec<(Heading, i32)> {
    let aside = [outward.left(), outward.right()][dice.below(2)];
    let aside = if Some(aside) == seaward { aside.reverse() } else { aside };
    let stride = (room_beyond(extent, brush, outward) / 4).max(3);
    let mut stretches = Vec::new();
    let mut length = straight.max(stride) + dice.between(0, stride);
    while room_beyond(extent, brush, outward) >= length + 4 {
        let shift = dice.between(3, 2 + stride).min(room_beyond(extent, brush, aside) - 3);
        for (heading, tiles) in
            [(outward, length), (aside, shift)].into_iter().filter(|it| it.1 >= 3)
        {
            stretches.push((heading, tiles));
            brush.corner = brush.corner.ahead(heading, tiles);
        }
        length = 2 + dice.between(stride, 2 * stride);
    }
    stretches.push((outward, room_beyond(extent, brush, outward)));
    stretches
}

/// How much bridge a course would need. A bend over water counts for much more.
fn wetness(builder: &CityBuilder, mut brush: Lot, course: &[(Heading, i32)]) -> usize {
    let mut wetness = 0;
    for &(heading, tiles) in course {
        for step in 1..=tiles {
            brush.corner = brush.corner.step(heading);
            let wet = brush.tiles().filter(|&tile| builder.is(tile, Terrain::Water)).count();
            wetness += wet * if step == tiles { 5 } else { 1 };
        }
    }
    wetness
}

/// The tiles between a lot and the edge of the map.
fn room_beyond(extent: Extent, Lot { corner, side }: Lot, heading: Heading) -> i32 {
    match heading {
        Heading::East => extent.columns - corner.x - side,
        Heading::South => extent.rows - corner.y - side,
        Heading::West => corner.x,
        Heading::North => corner.y,
    }
}

/// Paves under the brush as it moves. Traffic keeps to the right.
fn sweep(
    builder: &mut CityBuilder,
    brush: &mut Lot,
    heading: Heading,
    tiles: i32,
    way_in: &mut Vec<Tile>,
) {
    for step in 0..=tiles {
        if step > 0 {
            brush.corner = brush.corner.step(heading);
        }
        for tile in brush.tiles() {
            let is_on_the_left = brush.contains(tile.step(heading.right()));
            let lane = Lane::OneWay(if is_on_the_left { heading.reverse() } else { heading });
            let was = builder.layout.lanes[tile];
            builder.layout.lanes[tile] =
                if was == Lane::None || was == lane { lane } else { Lane::Junction };
            builder.pave(tile);
            if is_on_the_left && !brush.contains(tile.step(heading)) {
                way_in.push(tile);
            }
        }
    }
}

/// Spread evenly round the edge, over dry land as far as that goes. No two touch there.
fn country_roads(builder: &mut CityBuilder, count: usize, dice: &mut Dice) {
    let Extent { columns, rows } = builder.extent();
    let places = |side: i32| (2..side - 2).step_by(2);
    let gates = (places(columns).map(|x| (Tile::new(x, 0), Heading::South)))
        .chain(places(rows).map(|y| (Tile::new(columns - 1, y), Heading::West)))
        .chain(places(columns).map(|x| (Tile::new(columns - 1 - x, rows - 1), Heading::North)))
        .chain(places(rows).map(|y| (Tile::new(0, rows - 1 - y), Heading::East)));
    let is_clear = |gate: Tile, by: i32| {
        let beside = |tile: Tile| builder.is_road(tile) && builder.extent().inset(tile) == 0;
        !gate.around(by).any(beside)
    };
    let possible = Vec::from_iter(gates.filter(|&(gate, _)| is_clear(gate, 1)));
    let is_good = |&(gate, inward): &(Tile, Heading)| {
        let depth = (builder.layout.centre.centre() - gate.centre()).dot(inward.vector()) as i32;
        is_clear(gate, 7)
            && (0..depth).all(|step| !builder.is(gate.ahead(inward, step), Terrain::Water))
    };
    let good: Vec<_> = possible.iter().copied().filter(is_good).collect();
    let ashore: Vec<_> =
        possible.iter().copied().filter(|&(gate, _)| !builder.is(gate, Terrain::Water)).collect();
    let gates = [good, ashore].into_iter().find(|gates| gates.len() >= count).unwrap_or(possible);
    let first = dice.below(gates.len());
    for road in 0..count {
        let (gate, inward) = gates[(first + road * gates.len() / count) % gates.len()];
        builder.link(gate, inward);
        builder.connections.push(gate);
    }
}

fn outskirts(builder: &CityBuilder, way_in: &[Tile]) -> Tile {
    let is_in_town = |&tile: &Tile| builder.layout.districts[tile] != District::None;
    let first_houses = way_in.iter().position(is_in_town).unwrap_or(0);
    let onward =
        &way_in[first_houses.saturating_sub(APPROACH).max(APPROACH).min(way_in.len() - 1)..];
    let is_straight = |&&tile: &&Tile| builder.layout.lanes[tile] != Lane::Junction;
    *onward.iter().find(is_straight).unwrap_or(&onward[0])
}
