//! Streets, and then lanes. Each grows at a right angle from a road that is already there, where it
//! has room beside it, until it meets another or the town ends.

use super::builder::CityBuilder;
use crate::rules::content::city::{District, Terrain};
use crate::rules::dice::Dice;
use crate::rules::units::{Heading, Tile};

#[derive(Clone, Copy, PartialEq)]
enum Tier {
    /// These cut the town into quarters,
    Street,
    /// and these cut the quarters into blocks.
    Lane,
}

/// The grain of a district at density 5.
struct Grain {
    /// Tenths of a tile between streets, and between lanes.
    gaps: [i32; 2],
    /// The tiles that one runs before it may turn.
    run: i32,
    /// The chance in 100 that a place for one is passed over, which makes the blocks uneven.
    whim: usize,
}

fn grain(district: District) -> Grain {
    match district {
        District::Downtown => Grain { gaps: [80, 42], run: 40, whim: 0 },
        District::Old => Grain { gaps: [55, 27], run: 7, whim: 25 },
        District::Industry => Grain { gaps: [105, 58], run: 24, whim: 10 },
        _ => Grain { gaps: [90, 33], run: 16, whim: 15 },
    }
}

/// It stops while there is still land for the `promised` buildings.
pub(super) fn grow(builder: &mut CityBuilder, density: u32, promised: i32, dice: &mut Dice) {
    let yards = builder.terrain.cells().iter().filter(|&&it| it == Terrain::Yard).count() as i32;
    let most = builder.roads.len() + (yards - promised).max(0) as usize;
    for tier in [Tier::Street, Tier::Lane] {
        // Streets grow from one another, but lanes only from streets.
        let roots = if tier == Tier::Lane { builder.roads.len() } else { usize::MAX };
        let mut next = 0;
        while next < roots.min(builder.roads.len()) && builder.roads.len() < most {
            let root = builder.roads[next];
            next += 1;
            let is_taken = root.neighbors().map(|tile| builder.is_road(tile));
            for heading in Heading::ALL.into_iter().filter(|&it| !is_taken[it as usize]) {
                let length = length_from(builder, root, heading, tier, density, dice);
                (1..length + 1).for_each(|step| builder.pave(root.ahead(heading, step)));
            }
        }
    }
}

/// Of the street that would grow from `root`, or 0.
fn length_from(
    builder: &CityBuilder,
    root: Tile,
    heading: Heading,
    tier: Tier,
    density: u32,
    dice: &mut Dice,
) -> i32 {
    let first = root.step(heading);
    if !has_room(builder, first, heading, 2) || !can_take(builder, first, heading) {
        return 0;
    }
    let grain = grain(builder.layout.districts[first]);
    let tenths = grain.gaps[tier as usize] * (145 - 9 * density as i32) / 100;
    let gap = ((tenths + dice.between(0, 9)) / 10).max(2);
    if !has_room(builder, first, heading, gap) || dice.below(100) < grain.whim {
        return 0;
    }
    let most = dice.between(grain.run / 2 + 1, grain.run).max(gap + 2);
    let berth = (gap * 2 / 3).max(2);
    let goes_on = |&step: &i32| {
        let tile = root.ahead(heading, step);
        // A road that runs alongside is long, so a far look at every third step finds it.
        can_take(builder, tile, heading)
            && has_room(builder, tile, heading, if step % 3 == 0 { berth } else { 2 })
    };
    // It runs a little past its length if that brings it to a road.
    let possible = (1..most + 4).take_while(goes_on).count() as i32;
    let joins = builder.is_road(root.ahead(heading, possible + 1));
    let length = if joins { possible } else { possible.min(most) };
    let ends_on_rails = builder.is(root.ahead(heading, length), Terrain::Rail) && !joins;
    // A short lane would only cut a narrow block into scraps.
    let least = if tier == Tier::Lane && joins { gap + 2 } else { 3 };
    if length < least { 0 } else { length - i32::from(ends_on_rails) }
}

/// Only a connection touches the edge, and a street only crosses the railway.
fn can_take(builder: &CityBuilder, tile: Tile, heading: Heading) -> bool {
    let is_free = match builder.terrain.get(tile) {
        Some(Terrain::Yard) => true,
        Some(Terrain::Rail) => {
            builder.layout.railway.is_some_and(|line| !line.carries(tile.step(heading)))
        }
        _ => false,
    };
    is_free && builder.extent().inset(tile) > 0
}

/// Whether no road lies within `gap` tiles on either side.
fn has_room(builder: &CityBuilder, tile: Tile, heading: Heading, gap: i32) -> bool {
    let aside = heading.right();
    // Nearest first, and both sides at once: this is where a huge city's time goes.
    (1..gap + 1).all(|step| {
        !(builder.is_road(tile.ahead(aside, step)) | builder.is_road(tile.ahead(aside, -step)))
    })
}
