//! A rough map with north at the top, to choose a part from.

use glam::DVec2;

use super::raster::{WHOLE, coverage, traced};
use super::real_place::{Cover, Feature, Rank, Shape, Thing};
use crate::rules::content::Size;
use crate::rules::content::city::Terrain;
use crate::rules::units::{Extent, Grid, LatLon};

/// Each lies over those before it.
const LAYERS: [Terrain; 6] = [
    Terrain::Field,
    Terrain::Park,
    Terrain::Water,
    Terrain::Building(Size::ALL[0]),
    Terrain::Rail,
    Terrain::Road,
];

/// `place` gives where a point is, in tiles.
pub(crate) fn sketch(
    features: &[Feature],
    extent: Extent,
    place: impl Fn(LatLon) -> DVec2,
) -> Grid<Terrain> {
    let mut layers = Grid::filled(extent, 0);
    for feature in features {
        let (layer, is_an_area) = match feature.thing {
            Thing::Cover(Cover::Park) => (1, true),
            Thing::Cover(Cover::Water) => (2, true),
            Thing::Stream { .. } => (2, false),
            Thing::Building { .. } => (3, true),
            Thing::Rail => (4, false),
            Thing::Street { rank, .. } if rank <= Rank::Street => (5, false),
            _ => continue,
        };
        let shape = Shape::of(feature, &place);
        let tiles: Vec<_> = if is_an_area {
            let covered = coverage(&shape.rings(), extent).into_iter();
            covered.filter(|&(_, samples)| samples >= WHOLE / 4).map(|(tile, _)| tile).collect()
        } else {
            traced(&shape.lines, extent).collect()
        };
        tiles.into_iter().for_each(|tile| layers[tile] = layers[tile].max(layer));
    }
    layers.map(|&layer| LAYERS[layer])
}
