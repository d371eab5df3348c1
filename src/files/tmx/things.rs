//! What a drawing is in Tiled: the brush in each cell of its layers, and its objects.

use super::LAYERS;
use super::brush::Brush;
use super::markup::text;
use crate::rules::content::city::{Area, District, Drawing, Lane, Railway, Street, Terrain};
use crate::rules::units::{Extent, Grid, Lot, Tile};

/// The classes of objects that are shapes, and not tiles.
pub(super) const STREET: &str = "street";
pub(super) const AREA: &str = "area";
pub(super) const RAILWAY: &str = "railway";
/// The object layers that are written.
pub(super) const GROUPS: [&str; 3] = ["lots", "markers", "names"];

/// For each of [`LAYERS`], on each tile.
pub(super) fn cells(drawing: &Drawing) -> Grid<[Option<Brush>; LAYERS.len()]> {
    let Drawing { terrain, wide_lots, layout, .. } = drawing;
    let mut is_single = terrain.map(|it| it.is_built());
    wide_lots.iter().flat_map(|lot| lot.tiles()).for_each(|tile| is_single[tile] = false);
    Grid::from_fn(terrain.extent(), |tile| {
        let ground = if terrain[tile].is_built() { Terrain::Yard } else { terrain[tile] };
        let district =
            layout.as_ref().map(|it| it.districts[tile]).filter(|&it| it != District::None);
        let lane = layout.as_ref().map(|it| it.lanes[tile]).filter(|&it| it != Lane::None);
        [
            Some(Brush::Terrain(ground)),
            is_single[tile].then_some(Brush::Terrain(terrain[tile])),
            district.map(Brush::District),
            lane.map(Brush::Lane),
        ]
    })
}

/// One object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Thing {
    /// A wide building or a monument, with any name.
    Building(Brush, Lot, String),
    Marker(Brush, Tile),
    Railway([Tile; 2]),
    Street(Street),
    Area(Area),
}

impl Thing {
    /// In the order of [`GROUPS`].
    pub(super) fn all_of(drawing: &Drawing) -> Vec<Self> {
        let Drawing { terrain, wide_lots, start, connections, river_mouths, layout, posts, names } =
            drawing;
        let buildings = wide_lots.iter().map(|&lot| {
            let mut monuments = layout.iter().flat_map(|layout| &layout.monuments);
            let brush = match monuments.find(|(own, _)| *own == lot) {
                Some(&(_, id)) => Brush::Monument(id),
                None => Brush::Terrain(terrain[lot.corner]),
            };
            Self::Building(brush, lot, names.of_monument(lot.corner).unwrap_or("").into())
        });
        let markers = (start.iter().map(|&at| (Brush::Start, at)))
            .chain(connections.iter().map(|&at| (Brush::LandEntry, at)))
            .chain(river_mouths.iter().map(|&at| (Brush::WaterEntry, at)))
            .chain(layout.iter().map(|layout| (Brush::Centre, layout.centre)))
            .chain(posts.iter().map(|post| (Brush::Enemy(post.enemy), post.at)));
        let railway = layout
            .as_ref()
            .and_then(|it| it.railway)
            .map(|line| Self::of_railway(line, terrain.extent()));
        buildings
            .chain(markers.map(|(brush, at)| Self::Marker(brush, at)))
            .chain(railway)
            .chain(names.streets.iter().cloned().map(Self::Street))
            .chain(names.areas.iter().cloned().map(Self::Area))
            .collect()
    }

    pub(super) fn of_railway(line: Railway, extent: Extent) -> Self {
        Self::Railway([line.first, line.first.ahead(line.heading, line.length(extent) - 1)])
    }

    pub(super) fn group(&self) -> &'static str {
        match self {
            Self::Building(..) => GROUPS[0],
            Self::Marker(..) | Self::Railway(_) => GROUPS[1],
            Self::Street(_) | Self::Area(_) => GROUPS[2],
        }
    }

    /// Its line of XML. `unit` is a tile's size in the map's objects. A brush that has no `gid` is a rectangle of its class.
    pub(super) fn markup(
        &self,
        id: u32,
        unit: [i32; 2],
        gid: impl Fn(Brush) -> Option<u32>,
    ) -> String {
        let [across, down] = unit;
        let rectangle = |kind: String, [x, y, width, height]: [i32; 4]| {
            let place = format!(r#"x="{}" y="{}""#, x * across, y * down);
            format!(r#"{kind} {place} width="{}" height="{}"/>"#, width * across, height * down)
        };
        // Tiled places a tile by its bottom left corner.
        let stamp = |brush: Brush, Lot { corner, side }: Lot| match gid(brush) {
            Some(gid) => {
                rectangle(format!(r#"gid="{gid}""#), [corner.x, corner.y + side, side, side])
            }
            None => {
                rectangle(format!(r#"type="{}""#, brush.class()), [corner.x, corner.y, side, side])
            }
        };
        let line = |class: &str, course: &[Tile]| {
            let points: Vec<_> =
                course.iter().map(|it| format!("{},{}", it.x * across, it.y * down)).collect();
            let start = format!(r#"type="{class}" x="{}" y="{}">"#, across / 2, down / 2);
            format!(r#"{start}<polyline points="{}"/></object>"#, points.join(" "))
        };
        let (name, rest) = match self {
            Self::Building(brush, lot, name) => (&**name, stamp(*brush, *lot)),
            Self::Marker(brush, at) => ("", stamp(*brush, Lot::single(*at))),
            Self::Railway(ends) => ("", line(RAILWAY, ends)),
            Self::Street(Street { name, course }) => (&**name, line(STREET, course)),
            Self::Area(Area { name, first, last }) => {
                let place = [first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y];
                (&**name, rectangle(format!(r#"type="{AREA}""#), place))
            }
        };
        let name =
            if name.is_empty() { String::new() } else { format!(" name=\"{}\"", text(name)) };
        format!("  <object id=\"{id}\"{name} {rest}\n")
    }
}
