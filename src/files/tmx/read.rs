//! A Tiled map to a drawing.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::Path;

use glam::{IVec2, Vec2};
use tiled::{
    ChunkData, Layer, LayerTile, LayerType, Loader, Map, Orientation, PropertyValue, TileLayer,
};

use super::brush::Brush;
use super::objects::Objects;
use super::{LAYERS, VERSION, VERSION_KEY, guard};
use crate::files::disk::MOST_BYTES;
use crate::rules::content::Tuning;
use crate::rules::content::city::{
    District, Drawing, Lane, Layout, Names, Terrain, extent_of, one_gate_a_road,
};
use crate::rules::units::{Extent, Grid, Tile};

pub(crate) struct TiledMap {
    pub drawing: Drawing,
    /// What looks meant for the game, but was passed over.
    pub ignored: Vec<String>,
}

/// `fetch` gives the map's file, and those that it names.
pub(crate) fn read(
    path: &Path,
    fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>,
    tuning: &Tuning,
) -> Result<TiledMap, String> {
    let map = parse(path, fetch)?;
    if matches!(map.properties.get(VERSION_KEY), Some(&PropertyValue::IntValue(it)) if it > VERSION)
    {
        return Err("it is from a newer Polterex".into());
    } else if !matches!(map.orientation, Orientation::Orthogonal | Orientation::Isometric) {
        return Err(format!("it is {}, but must be orthogonal or isometric", map.orientation));
    }
    let layers = flattened(map.layers(), Vec2::ZERO);
    let tile_layers = Vec::from_iter(
        layers.iter().filter_map(|(it, _)| Some((it.name.as_str(), it.as_tile_layer()?))),
    );
    let is_ours = |name: &str| LAYERS.iter().any(|ours| ours.eq_ignore_ascii_case(name.trim()));
    let has_ours = tile_layers.iter().any(|(name, _)| is_ours(name));
    let (used, extra): (Vec<_>, Vec<_>) =
        tile_layers.iter().partition(|(name, _)| is_ours(name) || !has_ours);

    let (origin, extent) = bounds(&map, used.iter().map(|(_, layer)| layer))?;
    let mut canvas = Canvas::new(extent);
    let mut ignored = Vec::new();
    for (name, layer) in used {
        let unknown = canvas.paint(layer, origin);
        ignored.extend(unknown.map(|at| {
            format!(
                "the layer `{name}` has tiles of no class that the game knows, as at x {}, y {}",
                at.x, at.y
            )
        }));
    }
    for (name, _) in extra
        .into_iter()
        .filter(|(_, layer)| tiles_of(layer).any(|(_, tile)| brush_of(tile).is_some()))
    {
        ignored.push(format!("the layer `{name}` is not read; only {} are", LAYERS.join(", ")));
    }
    if !canvas.is_painted {
        return Err("it has no tile of a class that the game knows, such as `road`".into());
    }

    let mut objects =
        Objects::new(&map, origin, Drawing { names: names(&map), ..Drawing::of(canvas.terrain) });
    for (brush, tile) in canvas.markers {
        objects.mark(brush, tile.centre(), "", tuning)?;
    }
    for (layer, offset) in &layers {
        for object in layer.as_object_layer().iter().flat_map(|layer| layer.objects()) {
            objects.add(object, *offset, tuning)?;
        }
    }
    let Objects { mut drawing, centre, railway, monuments, .. } = objects;
    if canvas.districts.is_some()
        || canvas.lanes.is_some()
        || centre.is_some()
        || railway.is_some()
        || !monuments.is_empty()
    {
        drawing.layout = Some(Layout {
            districts: canvas.districts.unwrap_or_else(|| Grid::filled(extent, District::Suburb)),
            lanes: canvas.lanes.unwrap_or_else(|| Grid::filled(extent, Lane::None)),
            centre: centre.unwrap_or(extent.middle().tile()),
            railway,
            monuments,
        });
    }
    if drawing.connections.is_empty() {
        drawing.connections = one_gate_a_road(&drawing.terrain);
    }
    Ok(TiledMap { drawing, ignored })
}

fn parse(path: &Path, fetch: &dyn Fn(&Path) -> io::Result<Vec<u8>>) -> Result<Map, String> {
    let open = |path: &Path| {
        let bytes = fetch(path)?;
        if bytes.len() > MOST_BYTES {
            return Err(io::Error::other(format!(
                "it is larger than the limit of {} MiB; choose a compressed layer format",
                MOST_BYTES >> 20
            )));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        if !text.trim_start().starts_with('<') {
            return Err(io::Error::other("it is not XML; save maps as .tmx and tilesets as .tsx"));
        }
        guard::screened(&text).map(Cursor::new).map_err(io::Error::other)
    };
    Loader::with_reader(open).load_tmx_map(path).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { path: failed, err } if failed == path => {
            err.to_string()
        }
        tiled::Error::ResourceLoadingError { path, err } => {
            format!("it needs {}: {err}", path.display())
        }
        other => format!("it is not a whole Tiled map ({other})"),
    })
}

/// Every layer that is not a group, bottom first, with its offset in pixels. Hidden ones count.
fn flattened<'a>(layers: impl Iterator<Item = Layer<'a>>, offset: Vec2) -> Vec<(Layer<'a>, Vec2)> {
    let opened = layers.flat_map(|layer| {
        let offset = offset + Vec2::new(layer.offset_x, layer.offset_y);
        match layer.layer_type() {
            LayerType::Group(group) => flattened(group.layers(), offset),
            _ => vec![(layer, offset)],
        }
    });
    opened.collect()
}

fn tiles_of<'a>(layer: &'a TileLayer<'a>) -> Box<dyn Iterator<Item = (Tile, LayerTile<'a>)> + 'a> {
    let filled = move |at: Tile| Some((at, layer.get_tile(at.x, at.y)?));
    match layer {
        TileLayer::Finite(finite) => Box::new(
            Extent::new(finite.width() as i32, finite.height() as i32).tiles().filter_map(filled),
        ),
        TileLayer::Infinite(infinite) => {
            let chunk = Extent::new(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            let mut corners = Vec::from_iter(
                infinite.chunks().map(|((x, y), _)| Tile::new(x * chunk.columns, y * chunk.rows)),
            );
            corners.sort();
            let places = corners.into_iter().flat_map(move |corner| {
                chunk.tiles().map(move |it| Tile::new(corner.x + it.x, corner.y + it.y))
            });
            Box::new(places.filter_map(filled))
        }
    }
}

fn brush_of(tile: LayerTile) -> Option<Brush> {
    Brush::of_class(&tile.get_tile()?.user_type)
}

/// The first tile and the extent. A map with no bounds is as large as what is drawn on it.
fn bounds<'a>(
    map: &Map,
    layers: impl Iterator<Item = &'a TileLayer<'a>>,
) -> Result<(Tile, Extent), String> {
    let (mut origin, mut sides) = (Tile::new(0, 0), [map.width, map.height]);
    if map.infinite() {
        let places = layers.flat_map(tiles_of).map(|(at, _)| [IVec2::new(at.x, at.y); 2]);
        let [low, high] =
            places.reduce(|[low, high], [at, _]| [low.min(at), high.max(at)]).unwrap_or_default();
        origin = Tile::new(low.x, low.y);
        sides = [high.x.abs_diff(low.x), high.y.abs_diff(low.y)].map(|gap| gap.saturating_add(1));
    }
    Ok((origin, extent_of(sides[0], sides[1]).map_err(|flaw| flaw.to_string())?))
}

fn names(map: &Map) -> Names {
    let text = |key: &str| match map.properties.get(key) {
        Some(PropertyValue::StringValue(text)) => Some(text.clone()),
        _ => None,
    };
    let corners = text("corners").and_then(|all| {
        let places: Vec<_> =
            all.split_whitespace().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        places.try_into().ok()
    });
    Names { town: text("name"), credit: text("credit"), corners, ..Names::default() }
}

/// What the tile layers hold. A tile that none fills is a field.
struct Canvas {
    terrain: Grid<Terrain>,
    districts: Option<Grid<District>>,
    lanes: Option<Grid<Lane>>,
    /// Those that are painted as tiles, and not placed as objects.
    markers: Vec<(Brush, Tile)>,
    is_painted: bool,
}

impl Canvas {
    fn new(extent: Extent) -> Self {
        Self {
            terrain: Grid::filled(extent, Terrain::Field),
            districts: None,
            lanes: None,
            markers: Vec::new(),
            is_painted: false,
        }
    }

    /// Returns the first tile that it could make nothing of.
    fn paint<'a>(&mut self, layer: &'a TileLayer<'a>, origin: Tile) -> Option<Tile> {
        let (extent, mut known, mut unknown) = (self.terrain.extent(), BTreeMap::new(), None);
        for (at, tile) in tiles_of(layer) {
            let at = Tile::new(at.x - origin.x, at.y - origin.y);
            match *known.entry((tile.tileset_index(), tile.id())).or_insert_with(|| brush_of(tile))
            {
                _ if !extent.contains(at) => {}
                Some(Brush::Terrain(terrain)) => {
                    self.terrain[at] = terrain;
                    self.is_painted = true;
                }
                Some(Brush::District(district)) => {
                    self.districts.get_or_insert_with(|| Grid::filled(extent, District::None))[at] =
                        district
                }
                Some(Brush::Lane(lane)) => {
                    self.lanes.get_or_insert_with(|| Grid::filled(extent, Lane::None))[at] = lane
                }
                Some(marker) => self.markers.push((marker, at)),
                None => unknown = unknown.or(Some(at)),
            }
        }
        unknown
    }
}
