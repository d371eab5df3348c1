//! The sheets and colours of one style.

use crate::files::sheets::names;
use crate::rules::content::city::Terrain;
use crate::rules::content::{Art, Size, Style, Weather};
use crate::rules::dice::scatter;
use crate::rules::units::Tile;
use crate::view::art::{Color, Frame, Sheet, sheet_for};

/// No sprite reaches higher above its tile, in pixels.
pub(crate) const TALLEST: i32 = 250;

/// A kind of open land, and what stands on it.
#[derive(Clone, Copy)]
pub(crate) struct Land {
    pub ground: Sheet,
    pub props: Sheet,
}

#[derive(Clone, Copy)]
pub(crate) struct Tileset {
    pub(super) buildings: [Sheet; 7],
    pub(super) rubble: Sheet,
    pub lot: Sheet,
    pub road: Sheet,
    pub bridge: Sheet,
    pub water: Sheet,
    pub shore: Sheet,
    pub park: Land,
    pub plaza: Land,
    pub outskirts: Land,
    pub lamp: Sheet,
    pub fence: Sheet,
    pub coast: bool,
    pub lamplight: Color,
    pub haze: Color,
    pub weather: Weather,
    pub art: Art,
}

impl Tileset {
    pub(crate) fn new(style: &Style) -> Self {
        let own = |name: &str| scenery(style, &format!("/{name}"));
        let land = |name: &str| Land { ground: own(name), props: own(&format!("{name}-prop")) };
        Self {
            buildings: Size::ALL.map(|size| own(&format!("building-{}", size.get()))),
            rubble: own("rubble"),
            lot: own("lot"),
            road: own("road"),
            bridge: own("bridge"),
            water: own("water"),
            shore: own("shore"),
            park: land("park"),
            plaza: land("plaza"),
            outskirts: land("outskirts"),
            lamp: own("lamp"),
            fence: own("fence"),
            coast: style.coast,
            lamplight: Color(style.lamplight.0),
            haze: Color(style.haze.0),
            weather: style.weather,
            art: style.art,
        }
    }

    /// A tile always has the same shape of building.
    pub(crate) fn building(&self, tile: Tile, size: Size, hits_left: u8) -> Frame {
        self.buildings[size.index()].frame(damage(size.get(), hits_left), luck(tile) >> 8)
    }

    pub(crate) fn rubble(&self, tile: Tile, size: Size) -> Frame {
        self.rubble.frame(luck(tile) >> 4, size.index() as u32)
    }
}

/// One of a style's sheets, by all that follows the style's name.
pub(super) fn scenery(style: &Style, rest: &str) -> Sheet {
    sheet_for(&names::of_scenery(style.art, style.sprites.as_deref(), rest))
}

/// The bits from which all of a tile's variety is taken.
pub(crate) fn luck(tile: Tile) -> u32 {
    scatter(tile.x, tile.y)
}

/// From purple to red, as on the flat map.
pub(crate) fn size_color(size: Size) -> Color {
    Color::from_channels(Terrain::Building(size).color().0)
}

/// The column of a building's sheet. Any hit shows, and so does losing more than half.
pub(crate) fn damage(hits: u8, hits_left: u8) -> u32 {
    if hits_left == hits { 0 } else { 1 + u32::from(hits_left < hits.div_ceil(2)) }
}
