//! What a replay holds of a planned city, beyond its tiles and lots.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::content::{MonumentId, Tuning};
use crate::rules::mapgen::{City, District, Flaw, Lane, Layout, Railway};
use crate::rules::units::{Grid, Heading, Lot, Tile};

/// Tiles are an x and a y.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LayoutRecord {
    start: [u16; 2],
    connections: Vec<[u16; 2]>,
    centre: [u16; 2],
    districts: Vec<String>,
    lanes: Vec<String>,
    /// Its first tile. From the western edge it runs east, and otherwise south.
    railway: Option<[u16; 2]>,
    #[schemars(length(max = 16))]
    monuments: Vec<Placed>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Placed {
    id: MonumentId,
    corner: [u16; 2],
    side: u8,
}

impl LayoutRecord {
    pub(crate) fn of(city: &City) -> Option<Self> {
        let (layout, pair) = (city.layout()?, |tile: Tile| [tile.x as u16, tile.y as u16]);
        let placed = |&(lot, id): &(Lot, MonumentId)| Placed {
            id,
            corner: pair(lot.corner),
            side: lot.side as u8,
        };
        Some(Self {
            start: pair(city.start()),
            connections: city.connections().iter().copied().map(pair).collect(),
            centre: pair(layout.centre),
            districts: layout.districts.rows(District::letter),
            lanes: layout.lanes.rows(Lane::letter),
            railway: layout.railway.map(|line| pair(line.first)),
            monuments: layout.monuments.iter().map(placed).collect(),
        })
    }

    pub(crate) fn lay_over(self, city: City, tuning: &Tuning) -> Result<City, Flaw> {
        let (extent, tile) = (city.extent(), |[x, y]: [u16; 2]| Tile::new(x.into(), y.into()));
        let placed = |it: &Placed| {
            Some((
                Lot { corner: tile(it.corner), side: it.side.into() },
                tuning.monument(it.id)?.id,
            ))
        };
        let railway = |first: Tile| Railway {
            first,
            heading: if first.x == 0 { Heading::East } else { Heading::South },
        };
        let layout = || {
            Some(Layout {
                districts: Grid::from_rows(
                    extent,
                    &self.districts,
                    District::ALL,
                    District::letter,
                )?,
                lanes: Grid::from_rows(extent, &self.lanes, Lane::ALL, Lane::letter)?,
                centre: tile(self.centre),
                railway: self.railway.map(tile).map(railway),
                monuments: self.monuments.iter().map(placed).collect::<Option<_>>()?,
            })
        };
        let connections = self.connections.iter().copied().map(tile).collect();
        city.with_layout(tile(self.start), connections, layout().ok_or(Flaw::BadLayout)?)
    }
}
