//! Counts what a city has: on its tiles if it is drawn, and else from its dials.

use super::planned::Promise;
use super::{shift, threshold};
use crate::rules::content::city::{City, District, Terrain};
use crate::rules::content::{Blueprint, Census, Dial, Plan, Size, Special};
use crate::rules::units::Lot;

type BySize = [u32; Size::ALL.len()];

/// A planned city has a house for this many built tiles, and a tower of each size that its `level`
/// allows for that many.
const TILES_A_HOUSE: u32 = 2;
const TILES_A_TOWER: u32 = 100;
const LOWEST_TOWER: u32 = 4;

/// `spare_lots` is the fewest ordinary buildings that any seed leaves.
pub(super) fn of_blueprint(blueprint: &Blueprint, spare_lots: u32) -> Census {
    let Blueprint { dials, features, .. } = *blueprint;
    let area = dials.extent().area() as u32;
    let is_planned = dials.plan() != Plan::Grid;
    let mut most_by_size = [area; Size::ALL.len()];
    let mut usual_by_size;
    if is_planned {
        usual_by_size = planned_sizes(blueprint);
    } else {
        most_by_size = zoned_sizes(area, dials.get(Dial::Level));
        let kept = |tiles: u32| u64::from(tiles) * u64::from(spare_lots) / u64::from(area);
        usual_by_size = most_by_size.map(|tiles| kept(tiles) as u32);
    }
    let tallest = Size::ALL.len() - 1;
    most_by_size[tallest] += u32::from(features.towers);
    usual_by_size[tallest] += u32::from(features.towers);
    Census {
        extent: dials.extent(),
        most_by_size,
        usual_by_size,
        most_buildings: area,
        most_walls: if dials.plan() == Plan::Walled { area } else { 0 },
        most_roads: area,
        specials: Special::ALL.map(|special| match special {
            Special::Depot => features.depots.into(),
            Special::Barracks => features.barracks.into(),
            Special::Radar => features.radars.into(),
            Special::Plant => features.plants.into(),
            Special::Landmark => features.landmarks.into(),
            Special::Monument => blueprint.monuments.len() as u32,
        }),
        widest: if is_planned { Lot::WIDEST } else { 1 },
        may_have_railway: Promise::may_have_railway(blueprint),
        districts: [is_planned; District::ALL.len()],
    }
}

/// A grid's tiles of each size, before any is taken for a road.
pub(super) fn zoned_sizes(area: u32, level: u32) -> BySize {
    let mut sizes = BySize::default();
    for (brightness, tiles) in shift::histogram(area, level) {
        sizes[threshold::size_of(brightness).index()] += tiles;
    }
    sizes
}

fn planned_sizes(blueprint: &Blueprint) -> BySize {
    let promise = Promise::of(blueprint);
    let built = promise.built as u32;
    let level = blueprint.dials.get(Dial::Level);
    Size::ALL.map(|size| match u32::from(size.get()) {
        size if size > level => 0,
        ..LOWEST_TOWER => built / TILES_A_HOUSE / level.min(LOWEST_TOWER - 1),
        _ if promise.has_tower => built.div_ceil(TILES_A_TOWER),
        _ => 0,
    })
}

pub(super) fn of_city(city: &City) -> Census {
    let mut by_size = BySize::default();
    let mut specials = [0; Special::ALL.len()];
    let mut walls = 0;
    let mut widest = 1;
    for lot in city.lots() {
        widest = widest.max(lot.side);
        match city.terrain()[lot.corner] {
            Terrain::Building(size) => by_size[size.index()] += 1,
            // In a painted map, a monument's colour is only a tower.
            Terrain::Special(Special::Monument) if city.layout().is_none() => {
                by_size[Size::ALL.len() - 1] += 1;
            }
            Terrain::Special(special) => specials[special as usize] += 1,
            Terrain::Wall => walls += 1,
            _ => {}
        }
    }
    let mut districts = [false; District::ALL.len()];
    for &district in city.layout().into_iter().flat_map(|layout| layout.districts.cells()) {
        districts[district as usize] = true;
    }
    Census {
        extent: city.extent(),
        most_by_size: by_size,
        usual_by_size: by_size,
        most_buildings: by_size.iter().chain(&specials).sum::<u32>() + walls,
        most_walls: walls,
        most_roads: city.terrain().cells().iter().filter(|tile| tile.is_road()).count() as u32,
        specials,
        widest,
        may_have_railway: city.layout().is_some_and(|layout| layout.railway.is_some()),
        districts,
    }
}
