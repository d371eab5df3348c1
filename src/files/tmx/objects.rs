//! A Tiled map's objects: wide buildings, monuments, markers, the railway and names.

use glam::Vec2;
use tiled::{Map, Object, ObjectAlignment, ObjectShape, Orientation};

use super::brush::Brush;
use crate::rules::content::city::{
    Area, Drawing, Flaw, Layout, Post, Railway, Spots, Street, Terrain,
};
use crate::rules::content::{MonumentId, Special, Tuning};
use crate::rules::units::{Lot, Point, Tile};

/// The classes of objects that are shapes, and not tiles.
pub(super) const STREET: &str = "street";
pub(super) const AREA: &str = "area";
pub(super) const RAILWAY: &str = "railway";

/// An object farther off than this many tiles counts as being just so far.
const FARTHEST: f32 = 4000.0;

pub(super) struct Objects {
    pub drawing: Drawing,
    pub centre: Option<Tile>,
    pub railway: Option<Railway>,
    pub monuments: Vec<(Lot, MonumentId)>,
    is_isometric: bool,
    /// The pixels of a tile, as objects count them.
    tile_size: Vec2,
    origin: Vec2,
}

impl Objects {
    pub(super) fn new(map: &Map, origin: Tile, drawing: Drawing) -> Self {
        let is_isometric = map.orientation == Orientation::Isometric;
        let across = if is_isometric { map.tile_height } else { map.tile_width };
        Self {
            drawing,
            centre: None,
            railway: None,
            monuments: Vec::new(),
            is_isometric,
            tile_size: Vec2::new(across as f32, map.tile_height as f32).max(Vec2::ONE),
            origin: Vec2::new(origin.x as f32, origin.y as f32),
        }
    }

    /// An object is what its class says, or its tile's, or else its name. Any other is a note.
    pub(super) fn add(
        &mut self,
        object: Object,
        offset: Vec2,
        tuning: &Tuning,
    ) -> Result<(), String> {
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let classes = [object.user_type.as_str(), tile.as_ref().map_or("", |tile| &tile.user_type)];
        let (class, name) = classes
            .into_iter()
            .find(|it| !it.is_empty())
            .map_or((object.name.as_str(), ""), |class| (class, &object.name));
        let outline = self.outline(object, offset);
        let [low, high] = [Vec2::min, Vec2::max]
            .map(|pick| outline.iter().map(|it| it.0).reduce(pick).unwrap_or_default());
        let (middle, names) = (Point((low + high) / 2.0), &mut self.drawing.names);
        match (class.trim().to_lowercase().as_str(), Brush::of_class(class)) {
            (STREET, _) => names.streets.push(Street {
                name: name.into(),
                course: outline.iter().map(|it| it.tile()).collect(),
            }),
            (AREA, _) => {
                let first = Point(low.round()).tile();
                names.areas.push(Area {
                    name: name.into(),
                    first,
                    last: Point((high.round() - 1.0).max(low.round())).tile(),
                });
            }
            (RAILWAY, _) => {
                let Tile { x, y } = middle.tile();
                let runs_east = high.x - low.x >= high.y - low.y;
                self.railway = Some(Railway::starting_at(if runs_east {
                    Tile::new(0, y)
                } else {
                    Tile::new(x, 0)
                }));
            }
            (_, Some(Brush::Terrain(terrain)))
                if terrain.is_built() && !classes.concat().is_empty() =>
            {
                self.build(terrain, middle, (high - low).max_element().round().max(1.0) as i32)?;
            }
            (_, Some(brush)) => self.mark(brush, middle, name, tuning)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn mark(
        &mut self,
        brush: Brush,
        at: Point,
        name: &str,
        tuning: &Tuning,
    ) -> Result<(), String> {
        let (drawing, tile) = (&mut self.drawing, at.tile());
        match brush {
            Brush::Start => {
                if let Some(other) = drawing.start.replace(tile) {
                    return Err(Flaw::Starts(Spots(vec![other, tile])).to_string());
                }
            }
            Brush::LandEntry => drawing.connections.push(tile),
            Brush::WaterEntry => drawing.river_mouths.push(tile),
            Brush::Centre => self.centre = Some(drawing.terrain.extent().clamp(tile, 0)),
            Brush::Enemy(enemy) => drawing.posts.push(Post { enemy, at: tile }),
            Brush::Monument(id) => {
                let wrong = |fault| Flaw::Marker(brush.class(), tile, fault).to_string();
                let side = tuning
                    .monument(id)
                    .ok_or_else(|| wrong("is not in monuments.json"))?
                    .footprint()
                    .side;
                if self.monuments.len() == Layout::MOST_MONUMENTS {
                    return Err(format!(
                        "it has more than the limit of {} monuments",
                        Layout::MOST_MONUMENTS
                    ));
                }
                let lot = self.build(Terrain::Special(Special::Monument), at, side)?;
                self.monuments.push((lot, id));
                self.drawing
                    .names
                    .monuments
                    .extend((!name.is_empty()).then(|| Area::of(name, lot)));
            }
            Brush::Terrain(_) | Brush::District(_) | Brush::Lane(_) => {}
        }
        Ok(())
    }

    /// Over whatever the layers have there.
    fn build(&mut self, terrain: Terrain, middle: Point, side: i32) -> Result<Lot, String> {
        let lot = Lot { corner: Point((middle.0 - side as f32 / 2.0).round()).tile(), side };
        if side > Lot::WIDEST || !lot.tiles().all(|tile| self.drawing.terrain.contains(tile)) {
            let fault = if side > Lot::WIDEST {
                "is more than 5 tiles wide"
            } else {
                "is partly off the map"
            };
            return Err(Flaw::Marker("building".into(), lot.corner, fault).to_string());
        }
        lot.tiles().for_each(|tile| self.drawing.terrain[tile] = terrain);
        self.drawing.wide_lots.extend((side > 1).then_some(lot));
        Ok(lot)
    }

    /// Its corners, or the points of its line, in tiles.
    fn outline(&self, object: Object, offset: Vec2) -> Vec<Point> {
        let points = match &object.shape {
            ObjectShape::Polyline { points } | ObjectShape::Polygon { points } => {
                points.iter().map(|&it| Vec2::from(it)).collect()
            }
            &ObjectShape::Rect { width, height } | &ObjectShape::Ellipse { width, height } => {
                let anchor = object
                    .get_tile()
                    .map_or(Vec2::ZERO, |tile| self.anchor(tile.get_tileset().object_alignment));
                // A picture on an isometric map is twice as wide as its lot is deep, and of any height.
                let is_upright = self.is_isometric && object.get_tile().is_some();
                let size =
                    if is_upright { Vec2::splat(width / 2.0) } else { Vec2::new(width, height) };
                vec![-anchor * size, (1.0 - anchor) * size]
            }
            _ => vec![Vec2::ZERO],
        };
        let (at, turn) = (
            Vec2::new(object.x, object.y) + offset,
            Vec2::from_angle(object.rotation.to_radians()),
        );
        let place = |point: Vec2| {
            ((at + turn.rotate(point)) / self.tile_size - self.origin)
                .max(Vec2::splat(-FARTHEST))
                .min(Vec2::splat(FARTHEST))
        };
        points.into_iter().map(|point| Point(place(point))).collect()
    }

    /// Where in a tile object its position is, from 0 to 1 each way.
    fn anchor(&self, alignment: ObjectAlignment) -> Vec2 {
        use ObjectAlignment::*;
        match alignment {
            _ if self.is_isometric => Vec2::ONE,
            TopLeft => Vec2::ZERO,
            Top => Vec2::new(0.5, 0.0),
            TopRight => Vec2::X,
            Left => Vec2::new(0.0, 0.5),
            Center => Vec2::splat(0.5),
            Right => Vec2::new(1.0, 0.5),
            Unspecified | BottomLeft => Vec2::Y,
            Bottom => Vec2::new(0.5, 1.0),
            BottomRight => Vec2::ONE,
        }
    }
}
