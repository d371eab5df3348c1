//! A Tiled map's tile layers: the ground, one-tile buildings, districts and lanes.
//!
//! The city's grid is that of its ground as Tiled draws it. What is offset along with the ground
//! has not moved, and anything else lies on the tile that it is drawn over.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use tiled::{ChunkData, Layer, LayerTile, LayerType, Map, TileId, TileLayer};

use super::LAYERS;
use super::brush::Brush;
use super::projection::Projection;
use crate::rules::content::city::{District, Lane, Terrain, extent_of};
use crate::rules::units::{Extent, Grid, Tile};

/// In tiles. A longer offset counts as being just so long, which is off any map.
const LONGEST_SHIFT: f32 = 1e6;

/// Every layer that is not a group, bottom first, with its offset in pixels. Hidden ones count.
pub(super) fn flattened<'a>(
    layers: impl Iterator<Item = Layer<'a>>,
    offset: Vec2,
) -> Vec<(Layer<'a>, Vec2)> {
    let opened = layers.flat_map(|layer| {
        let offset = offset + Vec2::new(layer.offset_x, layer.offset_y);
        match layer.layer_type() {
            LayerType::Group(group) => flattened(group.layers(), offset),
            _ => vec![(layer, offset)],
        }
    });
    opened.collect()
}

/// What the tile layers hold. A tile that none fills is a field.
pub(super) struct Canvas {
    pub terrain: Grid<Terrain>,
    pub districts: Option<Grid<District>>,
    pub lanes: Option<Grid<Lane>>,
    /// Those that are painted as tiles, and not placed as objects.
    pub markers: Vec<(Brush, Tile)>,
    /// Where Tiled draws the city's corner, in tiles from the map's own.
    pub corner: Vec2,
    /// What looks meant for the game, but was passed over.
    pub ignored: Vec<String>,
}

impl Canvas {
    pub(super) fn of(
        map: &Map,
        layers: &[(Layer, Vec2)],
        projection: Projection,
    ) -> Result<Self, String> {
        let all: Vec<_> = layers.iter().filter_map(OffsetLayer::of).collect();
        let has_ours = all.iter().any(OffsetLayer::is_ours);
        let (used, unused): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|layer| layer.is_ours() || !has_ours);
        let ground = ground_offset(&used, projection)
            .ok_or("it has no tile of a class that the game knows, such as `road`")?;
        let cells = used.iter().flat_map(|layer| layer.cells(ground, projection));
        let (origin, extent) = bounds(map, cells)?;

        let mut canvas = Self {
            terrain: Grid::filled(extent, Terrain::Field),
            districts: None,
            lanes: None,
            markers: Vec::new(),
            corner: projection.to_tiles(ground) + origin.as_vec2(),
            ignored: Vec::new(),
        };
        for layer in &used {
            canvas.paint_layer(layer.name, layer.cells(ground, projection), origin)?;
        }
        for layer in &unused {
            if layer.cells(ground, projection).any(|cell| cell.brush.is_some()) {
                let read = LAYERS.join(", ");
                let remark = format!("the layer `{}` is not read; only {read} are", layer.name);
                canvas.ignored.push(remark);
            }
        }
        Ok(canvas)
    }

    fn paint_layer(
        &mut self,
        name: &str,
        cells: impl Iterator<Item = Cell>,
        origin: IVec2,
    ) -> Result<(), String> {
        // Each doubt is told once, with the first tile that raised it.
        let mut doubts = BTreeMap::new();
        for cell in cells {
            let IVec2 { x, y } = cell.at - origin;
            let at = Tile::new(x, y);
            let doubt = match (cell.brush, cell.fit) {
                (None, _) if !self.terrain.contains(at) => continue,
                (None, _) => "of no class that the game knows",
                (Some(_), Fit::Between) => {
                    return Err(format!(
                        "the layer `{name}` is drawn halfway between the ground's tiles, as at x \
                         {x}, y {y}; make its offset, and its tileset's, a whole number of tiles"
                    ));
                }
                (Some(_), _) if !self.terrain.contains(at) => "that are drawn off the map",
                (Some(brush), Fit::HalfOff) => {
                    self.paint(brush, at);
                    "that are drawn half a tile from where they count"
                }
                (Some(brush), Fit::On) => {
                    self.paint(brush, at);
                    continue;
                }
            };
            doubts.entry(doubt).or_insert(at);
        }
        self.ignored.extend(doubts.into_iter().map(|(doubt, Tile { x, y })| {
            format!("the layer `{name}` has tiles {doubt}, as at x {x}, y {y}")
        }));
        Ok(())
    }

    fn paint(&mut self, brush: Brush, at: Tile) {
        let extent = self.terrain.extent();
        match brush {
            Brush::Terrain(terrain) => self.terrain[at] = terrain,
            Brush::District(district) => {
                self.districts.get_or_insert_with(|| Grid::filled(extent, District::None))[at] =
                    district;
            }
            Brush::Lane(lane) => {
                self.lanes.get_or_insert_with(|| Grid::filled(extent, Lane::None))[at] = lane;
            }
            marker => self.markers.push((marker, at)),
        }
    }
}

/// In pixels: that of the layer called `ground`, or else of the lowest that has any terrain.
fn ground_offset(layers: &[OffsetLayer], projection: Projection) -> Option<Vec2> {
    let named = layers.iter().filter(|layer| layer.is_called(LAYERS[0]));
    named.chain(layers).find_map(|layer| {
        let mut tiles = tiles_of(&layer.tiles).map(|(_, tile)| tile);
        let first = tiles.find(|&tile| matches!(brush_of(tile), Some(Brush::Terrain(_))))?;
        Some(layer.offset + projection.cell_offset(first.get_tileset(), first.id()))
    })
}

/// The first tile and the extent. An infinite map is as large as what is drawn on it.
fn bounds(map: &Map, cells: impl Iterator<Item = Cell>) -> Result<(IVec2, Extent), String> {
    let mut origin = IVec2::ZERO;
    let mut sides = [map.width, map.height];
    if map.infinite() {
        let places = cells.map(|cell| [cell.at; 2]);
        let [low, high] =
            places.reduce(|[low, high], [at, _]| [low.min(at), high.max(at)]).unwrap_or_default();
        origin = low;
        sides = (high - low + 1).as_uvec2().into();
    }
    Ok((origin, extent_of(sides[0], sides[1]).map_err(|flaw| flaw.to_string())?))
}

/// A tile of a layer, on the ground's grid.
struct Cell {
    at: IVec2,
    brush: Option<Brush>,
    fit: Fit,
}

/// How plain it is which of the ground's tiles a cell is drawn over.
#[derive(Clone, Copy)]
enum Fit {
    On,
    /// It is as much over the place where it was painted as over the next, and so stays there.
    HalfOff,
    /// It is as much over one place as over another, and was painted on neither.
    Between,
}

/// An offset in tiles, to the nearest whole ones.
fn whole_shift(offset: Vec2) -> (IVec2, Fit) {
    let length = offset.abs().min(Vec2::splat(LONGEST_SHIFT));
    let is_tie = length.fract().cmpeq(Vec2::splat(0.5));
    let fit = if (is_tie & length.cmpgt(Vec2::ONE)).any() {
        Fit::Between
    } else if is_tie.any() {
        Fit::HalfOff
    } else {
        Fit::On
    };
    ((length - 0.5).ceil().copysign(offset).as_ivec2(), fit)
}

struct OffsetLayer<'a> {
    name: &'a str,
    tiles: TileLayer<'a>,
    /// In pixels, with those of its groups.
    offset: Vec2,
}

impl<'a> OffsetLayer<'a> {
    fn of((layer, offset): &'a (Layer<'a>, Vec2)) -> Option<Self> {
        Some(Self { name: &layer.name, tiles: layer.as_tile_layer()?, offset: *offset })
    }

    fn is_called(&self, name: &str) -> bool {
        self.name.trim().eq_ignore_ascii_case(name)
    }

    fn is_ours(&self) -> bool {
        LAYERS.iter().any(|name| self.is_called(name))
    }

    fn cells(&self, ground: Vec2, projection: Projection) -> impl Iterator<Item = Cell> {
        // A layer has a million tiles at most, but of few kinds.
        let mut known: BTreeMap<(usize, TileId), _> = BTreeMap::new();
        tiles_of(&self.tiles).map(move |(at, tile)| {
            let kind = known.entry((tile.tileset_index(), tile.id())).or_insert_with(|| {
                let offset = self.offset + projection.cell_offset(tile.get_tileset(), tile.id());
                (brush_of(tile), whole_shift(projection.to_tiles(offset - ground)))
            });
            let (mut brush, (shift, fit)) = *kind;
            if let Some(Brush::Lane(Lane::OneWay(heading))) = &mut brush {
                *heading = projection.flipped(*heading, tile);
            }
            Cell { at: IVec2::new(at.x, at.y) + shift, brush, fit }
        })
    }
}

fn tiles_of<'a>(layer: &'a TileLayer<'a>) -> Box<dyn Iterator<Item = (Tile, LayerTile<'a>)> + 'a> {
    let filled = move |at: Tile| Some((at, layer.get_tile(at.x, at.y)?));
    match layer {
        TileLayer::Finite(finite) => Box::new(
            Extent::new(finite.width() as i32, finite.height() as i32).tiles().filter_map(filled),
        ),
        TileLayer::Infinite(infinite) => {
            let chunk = Extent::new(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            let mut corners: Vec<_> = infinite
                .chunks()
                .map(|((x, y), _)| Tile::new(x * chunk.columns, y * chunk.rows))
                .collect();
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
