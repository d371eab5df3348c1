//! A Tiled map's objects: wide buildings, monuments, markers, the railway and names.

use tiled::Object;

use super::brush::Brush;
use super::catalogue::Catalogue;
use super::outline::Outline;
use super::things::{AREA, RAILWAY, STREET, Thing};
use crate::rules::content::city::{
    Area, District, Drawing, Flaw, Lane, Layout, Post, Railway, Spots, Street, Terrain,
    one_gate_a_road,
};
use crate::rules::content::{Footprint, MonumentId, Special};
use crate::rules::units::{Grid, Lot, Point, Tile};

pub(super) struct Objects {
    pub drawing: Drawing,
    centre: Option<Tile>,
    railway: Option<Railway>,
    monuments: Vec<(Lot, MonumentId)>,
    /// The first that looks meant for the game, but was passed over.
    pub ignored: Option<String>,
}

impl Objects {
    pub(super) fn on(drawing: Drawing) -> Self {
        Self { drawing, centre: None, railway: None, monuments: Vec::new(), ignored: None }
    }

    /// An object is what its class says, or its tile's, or else its name. Any other is a note.
    pub(super) fn add(
        &mut self,
        object: Object,
        outline: Outline,
        catalogue: &Catalogue,
    ) -> Result<Option<Thing>, String> {
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let classes = [object.user_type.as_str(), tile.as_ref().map_or("", |tile| &tile.user_type)];
        let given_class = classes.into_iter().find(|class| !class.is_empty());
        let class = given_class.unwrap_or(&object.name);
        let name = if given_class.is_some() { object.name.as_str() } else { "" };
        let Outline { low, high, side, .. } = outline;
        let middle = outline.middle();
        let Tile { x, y } = middle.tile();
        Ok(Some(match (class.trim().to_lowercase().as_str(), Brush::of_class(class)) {
            (STREET, _) => {
                let street = Street {
                    name: name.into(),
                    course: outline.course.iter().map(|it| it.tile()).collect(),
                };
                self.drawing.names.streets.push(street.clone());
                Thing::Street(street)
            }
            (AREA, _) => {
                let last = Point((high.round() - 1.0).max(low.round())).tile();
                let area = Area { name: name.into(), first: Point(low.round()).tile(), last };
                self.drawing.names.areas.push(area.clone());
                Thing::Area(area)
            }
            (RAILWAY, _) => {
                let runs_east = high.x - low.x >= high.y - low.y;
                let line =
                    Railway::starting_at(if runs_east { Tile::new(0, y) } else { Tile::new(x, 0) });
                self.railway = Some(line);
                Thing::of_railway(line, self.drawing.terrain.extent())
            }
            (_, Some(brush @ Brush::Terrain(terrain)))
                if terrain.is_built() && given_class.is_some() =>
            {
                Thing::Building(
                    brush,
                    self.build(terrain, middle, side.round().max(1.0) as i32)?,
                    String::new(),
                )
            }
            (_, Some(Brush::Terrain(_) | Brush::District(_) | Brush::Lane(_))) => {
                if given_class.is_some() {
                    let fault = "is read only from tile layers, but is an object";
                    self.ignored
                        .get_or_insert_with(|| format!("`{class}` {fault} at x {x}, y {y}"));
                }
                return Ok(None);
            }
            (_, Some(brush)) => {
                self.mark(brush, middle, side.round() as i32, name, catalogue)?;
                match (brush, self.monuments.last()) {
                    (Brush::Monument(_), Some(&(lot, _))) => {
                        Thing::Building(brush, lot, name.into())
                    }
                    _ => Thing::Marker(brush, middle.tile()),
                }
            }
            _ => return Ok(None),
        }))
    }

    pub(super) fn mark(
        &mut self,
        brush: Brush,
        at: Point,
        drawn_side: i32,
        name: &str,
        catalogue: &Catalogue,
    ) -> Result<(), String> {
        let drawing = &mut self.drawing;
        let tile = at.tile();
        match brush {
            Brush::Start => {
                if let Some(other) = drawing.start.replace(tile) {
                    return Err(Flaw::Starts(Spots(vec![other, tile])).to_string());
                }
            }
            Brush::LandEntry => drawing.connections.push(tile),
            Brush::WaterEntry => drawing.river_mouths.push(tile),
            Brush::Centre => self.centre = Some(drawing.terrain.extent().clamp(tile, 0)),
            Brush::Enemy(id) => {
                drawing.posts.extend(catalogue.enemy(id).map(|enemy| Post { enemy, at: tile }));
            }
            Brush::Monument(id) => {
                let terrain = Terrain::Special(Special::Monument);
                let Some(Footprint { id, side, .. }) = catalogue.monument(id, drawn_side) else {
                    if !catalogue.is_lenient {
                        let fault = "is not in monuments.json";
                        return Err(Flaw::Marker(brush.class(), tile, fault).to_string());
                    }
                    return self.build(terrain, at, drawn_side.max(1)).map(drop);
                };
                if self.monuments.len() == Layout::MOST_MONUMENTS {
                    let most = Layout::MOST_MONUMENTS;
                    return Err(format!("it has more than the limit of {most} monuments"));
                }
                let lot = self.build(terrain, at, side)?;
                self.monuments.push((lot, id));
                if !name.is_empty() {
                    self.drawing.names.monuments.push(Area::of(name, lot));
                }
            }
            Brush::Terrain(_) | Brush::District(_) | Brush::Lane(_) => {}
        }
        Ok(())
    }

    /// It has a layout if anything in it needs one.
    pub(super) fn finish(
        self,
        districts: Option<Grid<District>>,
        lanes: Option<Grid<Lane>>,
    ) -> Drawing {
        let Self { mut drawing, centre, railway, monuments, .. } = self;
        let extent = drawing.terrain.extent();
        let has_layers = districts.is_some() || lanes.is_some();
        if has_layers || centre.is_some() || railway.is_some() || !monuments.is_empty() {
            drawing.layout = Some(Layout {
                districts: districts.unwrap_or_else(|| Grid::filled(extent, District::Suburb)),
                lanes: lanes.unwrap_or_else(|| Grid::filled(extent, Lane::None)),
                centre: centre.unwrap_or(extent.middle().tile()),
                railway,
                monuments,
            });
        }
        if drawing.connections.is_empty() {
            drawing.connections = one_gate_a_road(&drawing.terrain);
        }
        drawing
    }

    /// Over whatever the layers have there.
    pub(super) fn build(
        &mut self,
        terrain: Terrain,
        middle: Point,
        side: i32,
    ) -> Result<Lot, String> {
        let lot = Lot { corner: Point((middle.0 - side as f32 / 2.0).round()).tile(), side };
        let flaw = |fault| Flaw::Marker("building".into(), lot.corner, fault).to_string();
        if side > Lot::WIDEST {
            return Err(flaw("is more than 5 tiles wide"));
        } else if !lot.tiles().all(|tile| self.drawing.terrain.contains(tile)) {
            return Err(flaw("is partly off the map"));
        }
        lot.tiles().for_each(|tile| self.drawing.terrain[tile] = terrain);
        self.drawing.wide_lots.extend((side > 1).then_some(lot));
        Ok(lot)
    }
}
