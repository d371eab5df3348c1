//! The name of the town, and of its parks and squares.

use std::collections::BTreeMap;

use super::frame::METRES_A_TILE;
use super::raster::{tile_at, traced};
use super::real_place::{Cover, Shape, Thing};
use crate::rules::content::city::Area;
use crate::rules::units::Extent;

/// The place that it is most nearly the middle of, else what most addresses say, else its longest
/// street.
pub(super) fn town<'a>(shapes: &[Shape<'a>], extent: Extent) -> Option<&'a str> {
    let middle = extent.middle().0.as_dvec2();
    // A wide map is more than one of its neighbourhoods.
    let spread = middle.length() * METRES_A_TILE / 2.0;
    let places = shapes.iter().filter_map(|shape| {
        let Thing::Place { reach } = shape.feature.thing else { return None };
        let remoteness = shape.middle().distance(middle) * METRES_A_TILE / reach;
        (remoteness < 1.0).then_some((remoteness + spread / reach, shape.feature.name.as_deref()?))
    });
    let on_the_map = |shape: &Shape| traced(&shape.lines, extent).count();
    let addresses =
        shapes.iter().filter_map(|it| Some((it.feature.town.as_deref()?, on_the_map(it).min(1))));
    let streets = shapes
        .iter()
        .filter(|it| matches!(it.feature.thing, Thing::Street { .. } | Thing::StreetName));
    let streets = streets.filter_map(|it| Some((it.feature.name.as_deref()?, on_the_map(it))));
    (places.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name))
        .or_else(|| commonest(addresses))
        .or_else(|| commonest(streets))
}

fn commonest<'a>(votes: impl Iterator<Item = (&'a str, usize)>) -> Option<&'a str> {
    let mut totals = BTreeMap::<&str, usize>::new();
    votes.for_each(|(name, weight)| *totals.entry(name).or_default() += weight);
    let (name, total) = totals.into_iter().max_by_key(|&(_, total)| total)?;
    (total > 0).then_some(name)
}

pub(super) fn areas(shapes: &[Shape], extent: Extent) -> Vec<Area> {
    let open = shapes
        .iter()
        .filter(|it| matches!(it.feature.thing, Thing::Cover(Cover::Park | Cover::Square)));
    let areas = open.filter(|it| extent.contains(tile_at(it.middle()))).filter_map(|shape| {
        let [first, last] = shape.bounds().map(|corner| extent.clamp(tile_at(corner), 0));
        Some(Area { name: shape.feature.name.clone()?, first, last })
    });
    areas.collect()
}
