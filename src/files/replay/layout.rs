//! What a replay holds of a city, beyond its tiles and lots.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules::content::MonumentId;
use crate::rules::content::city::{City, District, Drawing, Lane, Layout, Names, Post, Railway};
use crate::rules::units::{Grid, Lot, Tile};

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
    #[schemars(length(max = Layout::MOST_MONUMENTS))]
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
        let layout = city.layout()?;
        let pair = |tile: Tile| [tile.x as u16, tile.y as u16];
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

    pub(crate) fn lay_over(self, drawing: &mut Drawing) -> Option<()> {
        let extent = drawing.terrain.extent();
        let tile = |[x, y]: [u16; 2]| Tile::new(x.into(), y.into());
        let placed = |it: &Placed| (Lot { corner: tile(it.corner), side: it.side.into() }, it.id);
        drawing.start = Some(tile(self.start));
        drawing.connections = self.connections.into_iter().map(tile).collect();
        drawing.layout = Some(Layout {
            districts: Grid::from_rows(extent, &self.districts, District::ALL, District::letter)?,
            lanes: Grid::from_rows(extent, &self.lanes, Lane::ALL, Lane::letter)?,
            centre: tile(self.centre),
            railway: self.railway.map(tile).map(Railway::starting_at),
            monuments: self.monuments.iter().map(placed).collect(),
        });
        Some(())
    }
}

/// All that is marked on a map, where that is more than its tiles and its layout say.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MarkersRecord {
    start: Tile,
    connections: Vec<Tile>,
    river_mouths: Vec<Tile>,
    posts: Vec<Post>,
    names: Names,
}

impl MarkersRecord {
    pub(crate) fn of(city: &City) -> Option<Self> {
        let Drawing { terrain, connections, river_mouths, posts, names, .. } = city.drawing();
        let has_usual_ways = || {
            let unmarked = City::try_from(Drawing::of(terrain));
            unmarked.is_ok_and(|it| it.start() == city.start() && it.connections() == connections)
        };
        let is_plain = river_mouths.is_empty()
            && posts.is_empty()
            && names == Names::default()
            && (city.layout().is_some() || has_usual_ways());
        (!is_plain).then_some(Self { start: city.start(), connections, river_mouths, posts, names })
    }

    pub(crate) fn lay_over(self, drawing: Drawing) -> Drawing {
        let Self { start, connections, river_mouths, posts, names } = self;
        Drawing { start: Some(start), connections, river_mouths, posts, names, ..drawing }
    }
}
