//! Monuments. The first that does not belong by the water or the works has the central square, and each of the
//! others a square of its own.

use super::builder::CityBuilder;
use super::land::shares;
use crate::rules::content::city::{District, Terrain};
use crate::rules::content::{Blueprint, Dial, Footprint, MonumentId, Plan, Setting, Special};
use crate::rules::dice::Dice;
use crate::rules::units::{Lot, Tile};

/// The places that are weighed for each.
const CANDIDATES: usize = 1500;
/// Monuments and their squares may have this percentage of the land.
const MOST_LAND: i32 = 20;
/// The side from which a walled city has room for a monument outside its wall.
const ROOMY_WALLED: i32 = 34;

/// Why the monuments do not fit the city, and what to do, if they do not.
pub fn monument_misfit(blueprint: &Blueprint) -> Option<(String, String)> {
    let plan = blueprint.dials.plan();
    let extent = blueprint.dials.extent();
    let widest = blueprint.monuments.iter().max_by_key(|it| it.side)?;
    let land = extent.area() * (100 - shares(plan).0) / 100;
    let wanted = area(blueprint);
    let room = land * MOST_LAND / 100;
    let least = widest.side * 5 - 1;
    let connections = blueprint.dials.get(Dial::Connections) as i32;
    let most_connections = (extent.columns + extent.rows) / 6;
    let count = blueprint.monuments.len();
    let shorter = extent.shorter();
    let (message, help);
    if plan == Plan::Grid {
        message = "a grid city has no squares for monuments".into();
        help = "give it another `plan`, such as `town`".into();
    } else if count > central(blueprint).iter().count() && connections > most_connections {
        message = format!(
            "{connections} connections leave room for no monument but one on the central square"
        );
        help = format!("lower `connections` to {most_connections} or less, or raise `size`");
    } else if plan == Plan::Walled && count > 1 && shorter < ROOMY_WALLED {
        message = "so small a walled city has room for only one monument".into();
        help = format!("keep one, or raise `size`, and any `length`, to {ROOMY_WALLED} or more");
    } else if shorter < least {
        let Footprint { id: MonumentId(id), side, .. } = widest;
        message = format!("monument {id} is {side} tiles wide, too wide for a city of {shorter}");
        help = format!("raise `size`, and any `length`, to {least} or more");
    } else if wanted > room {
        message = format!(
            "the monuments and their squares take {wanted} tiles, and this city has room for {room}"
        );
        help = "ask for fewer, or raise `size`".into();
    } else {
        return None;
    }
    Some((message, help))
}

/// The tiles that they take, with their squares.
pub(super) fn area(blueprint: &Blueprint) -> i32 {
    blueprint.monuments.iter().map(|it| (it.side + 2).pow(2)).sum()
}

fn central(blueprint: &Blueprint) -> Option<usize> {
    let Blueprint { monuments, dials, .. } = blueprint;
    let grand =
        monuments.iter().position(|it| !matches!(it.setting, Setting::Shore | Setting::Industry));
    grand.or((!monuments.is_empty() && !dials.plan().is_watery()).then_some(0))
}

pub(super) fn square_side(blueprint: &Blueprint) -> i32 {
    let empty = if blueprint.dials.extent().shorter() < 32 { 2 } else { 4 };
    central(blueprint).map_or(empty, |index| blueprint.monuments[index].side + 2)
}

/// Says whether there was room for all.
pub(super) fn place(builder: &mut CityBuilder, blueprint: &Blueprint, dice: &mut Dice) -> bool {
    blueprint.monuments.iter().enumerate().all(|(index, &monument)| {
        let is_central = Some(index) == central(blueprint);
        let square =
            if is_central { Some(builder.square) } else { find_square(builder, monument, dice) };
        let Some(square) = square else { return false };
        for tile in square.tiles() {
            if is_free(builder, tile) {
                builder.terrain[tile] = Terrain::Plaza;
            }
        }
        builder.raise(square.grown(-1), Terrain::Special(Special::Monument));
        builder.layout.monuments.push((square.grown(-1), monument.id));
        true
    })
}

fn is_free(builder: &CityBuilder, tile: Tile) -> bool {
    matches!(builder.terrain[tile], Terrain::Yard | Terrain::Park | Terrain::Field)
}

fn find_square(builder: &CityBuilder, monument: Footprint, dice: &mut Dice) -> Option<Lot> {
    let extent = builder.extent();
    let side = monument.side + 2;
    let mut any = |count: i32| dice.between(1, count - 1 - side);
    let squares = (0..CANDIDATES)
        .map(|_| Lot { corner: Tile::new(any(extent.columns), any(extent.rows)), side });
    // A road or the water may take the place of part of its square.
    squares
        .filter(|square| square.grown(-1).tiles().all(|tile| is_free(builder, tile)))
        .max_by_key(|&square| appeal(builder, monument.setting, square))
}

/// Its own setting comes first, then a whole square, a shore, the town, a road to its door, and distance from the others.
fn appeal(builder: &CityBuilder, setting: Setting, square: Lot) -> ([bool; 5], u32) {
    let middle = square.centre().tile();
    let district = builder.layout.districts[middle];
    let is_on_the_shore =
        square.neighbors().filter(|&tile| builder.is(tile, Terrain::Water)).count() >= 3;
    let is_at_home = match setting {
        Setting::Shore => is_on_the_shore,
        Setting::Downtown => district == District::Downtown,
        Setting::Old => district == District::Old,
        Setting::Suburb => district == District::Suburb,
        Setting::Industry => district == District::Industry,
        Setting::Park => district == District::Park,
    };
    let others =
        builder.layout.monuments.iter().map(|(lot, _)| lot.corner).chain([builder.layout.centre]);
    let gap = others
        .map(|other| other.steps_to(middle))
        .fold(builder.extent().shorter() as u32 / 3, u32::min);
    let is_inland = builder.extent().inset(middle) > square.side && district != District::None;
    let is_whole = square.tiles().all(|tile| is_free(builder, tile));
    let has_road = square.neighbors().any(|tile| builder.is_road(tile));
    ([is_at_home, is_whole, is_on_the_shore, is_inland, has_road], gap)
}
