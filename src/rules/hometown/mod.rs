//! A real town, from a map of it to a city.
//!
//! A [`RealPlace`] is what is known of the place. A *frame* lays a grid of tiles over it, turned so that
//! the main streets run along the grid. A row of passes then works on one [`TownMap`]:
//! the land and the water, the streets, the sights, the links between roads, the buildings,
//! and last the districts and the names.

mod buildings;
mod districts;
mod frame;
mod infill;
mod land;
mod naming;
mod raster;
mod real_place;
mod road_links;
mod shore;
mod sights;
mod sketch;
mod streets;
mod town_map;

use frame::Frame;
pub use frame::Part;
pub(crate) use frame::{Grain, METRES_A_TILE};
use image::RgbImage;
pub(crate) use raster::{encloses, joined, stretches};
pub(crate) use real_place::{Cover, Feature, Rank, RealPlace, Sight, Thing, Use};
pub(crate) use sketch::sketch;
use town_map::TownMap;

use crate::rules::content::Tuning;
use crate::rules::content::city::{City, Drawing, Layout, Names, picture};

#[derive(Clone, Debug)]
pub struct Hometown {
    pub city: City,
    /// Whether much of it is made up, since many of its blocks had no buildings mapped.
    pub is_filled_in: bool,
    /// The name of each stage, and the picture after it.
    pub stages: Vec<(&'static str, RgbImage)>,
}

/// Where a town gets its name.
#[derive(Clone, Copy)]
pub(crate) enum Naming<'a> {
    Given(&'a str),
    /// From the map, or if that has none, this.
    MapOr(&'a str),
}

/// Nothing if the part has no street to live on.
pub(crate) fn build(
    real_place: &RealPlace,
    part: Part,
    grain: Grain,
    naming: Naming<'_>,
    tuning: &Tuning,
) -> Option<Hometown> {
    let frame = Frame::choose(real_place, part, grain)?;
    let mut shapes = frame.shapes(real_place);
    shapes
        .retain(|it| !matches!(it.feature.thing, Thing::Street { rank, .. } if rank > grain.least));
    let mut map = TownMap::new(frame.extent);
    land::cover(&mut map, &shapes);
    let mut stages = vec![("Footprints", map.footprints()), ("Land", map.picture())];
    streets::lay(&mut map, &shapes, false);
    sights::raise(&mut map, &shapes, tuning);
    streets::lay(&mut map, &shapes, true);
    streets::name(&mut map, &shapes);
    stages.push(("Streets", map.picture()));
    let connections = road_links::link_up(&mut map)?;
    stages.push(("Mended", map.picture()));
    let mapped = buildings::raise(&mut map, &shapes);
    let is_filled_in = infill::fill(&mut map, mapped);
    map.terrain.cells().iter().find(|it| it.is_built())?;
    let districts = districts::zone(&mut map);
    let centre = districts::centre(&map);
    let start = districts::start(&map);

    let town = match naming {
        Naming::Given(name) => name,
        Naming::MapOr(unnamed) => naming::town(&shapes, frame.extent).unwrap_or(unnamed),
    };
    let names = Names {
        town: Some(town.to_owned()),
        credit: Some(real_place.credit.to_owned()),
        corners: Some(frame.corners()),
        areas: naming::areas(&shapes, frame.extent),
        ..map.names
    };
    stages.push(("Districts", picture(frame.extent, |tile| districts[tile].color())));
    let lanes = streets::lanes(&map.terrain);
    let layout = Some(Layout { districts, lanes, centre, railway: None, monuments: map.monuments });
    let TownMap { terrain, wide_lots, .. } = map;
    let drawing = Drawing { wide_lots, start, connections, layout, names, ..Drawing::of(terrain) };
    let city = City::try_from(drawing).expect("mending leaves one network with a way in");
    stages.push(("Lots", city.image()));
    Some(Hometown { city, is_filled_in, stages })
}
