//! What a part is made of: a hue, and a grain that patterns it.

use crate::studio::color::{Color, INK, hex};

/// The colours that differ from one building to the next.
#[derive(Clone, Copy)]
pub struct Scheme {
    pub wall: Color,
    pub trim: Color,
    /// The colour that tells the building's size.
    pub code: Color,
    /// The dim and bright glass of a lit window.
    pub light: [Color; 2],
}

#[derive(Clone, Copy)]
enum Hue {
    Wall,
    Trim,
    Code,
    /// The code, weathered halfway to gray.
    Faded,
    Fixed(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Plain,
    Brick,
    Boards,
    Ribs,
    Shingles,
    /// Awning cloth, striped with the trim.
    Stripes,
    /// Level bands of the trim.
    Hoops,
    /// Slanting stripes of ink.
    Hazard,
    Speckle,
    Leaves,
    /// A wall of glass, with some offices lit.
    Curtain,
    /// Narrow windows, for round walls that no stamp fits.
    Slits,
    /// Too thin to bear an outline.
    Wire,
    Glow,
    /// The inside of a broken building.
    Gutted,
}

#[derive(Clone, Copy)]
pub struct Material {
    hue: Hue,
    pub grain: Grain,
    /// 1 leaves the hue as it is; less sinks it towards ink.
    brightness: f32,
    /// Snow lies above this height, which `Site` sets to the middle of the part.
    pub snowline: Option<f32>,
}

pub const WALL: Material = Material::new(Hue::Wall);
pub const TRIM: Material = Material::new(Hue::Trim);
pub const CODE: Material = Material::new(Hue::Code);
pub const BRICKWORK: Material = WALL.with(Grain::Brick);
pub const CLAPBOARD: Material = WALL.with(Grain::Boards);
pub const TILES: Material = CODE.with(Grain::Shingles);
pub const TIN: Material = CODE.with(Grain::Ribs);
pub const CANVAS: Material = CODE.with(Grain::Stripes);
pub const FELT: Material = Material::new(Hue::Faded).with(Grain::Speckle);
pub const RED_BRICK: Material = paint(0x9a6660).with(Grain::Brick);
pub const STONE: Material = paint(0x8e8aa0);
pub const STEEL: Material = paint(0x7c84a0);
pub const IRON: Material = paint(0x3a3854);
pub const WOOD: Material = paint(0x86604c);
pub const SOOT: Material = paint(0x241e38);
pub const SNOW: Material = paint(0xbcc8e8);
pub const BRASS: Material = paint(0xc8a860);
pub const POOL: Material = paint(0x4c86b8).with(Grain::Speckle);
pub const LEAVES: Material = foliage(0x4c8a56);
pub const BLOSSOM: Material = foliage(0xc488a8);
pub const LAMPLIGHT: Material = paint(0xffe6a8).with(Grain::Glow);
pub const BEACON: Material = CODE.with(Grain::Glow);

pub const fn paint(rgb: u32) -> Material {
    Material::new(Hue::Fixed(rgb))
}

pub const fn foliage(rgb: u32) -> Material {
    paint(rgb).with(Grain::Leaves)
}

impl Material {
    const fn new(hue: Hue) -> Self {
        Self { hue, grain: Grain::Plain, brightness: 1.0, snowline: None }
    }

    pub const fn with(self, grain: Grain) -> Self {
        Self { grain, ..self }
    }

    pub const fn dimmed(self, brightness: f32) -> Self {
        Self { brightness, ..self }
    }

    pub const fn snowy(self) -> Self {
        Self { snowline: Some(0.0), ..self }
    }

    pub fn color(self, scheme: Scheme) -> Color {
        let color = match self.hue {
            Hue::Wall => scheme.wall,
            Hue::Trim => scheme.trim,
            Hue::Code => scheme.code,
            Hue::Faded => scheme.code.lerp(hex(0x484460), 0.55),
            Hue::Fixed(rgb) => hex(rgb),
        };
        INK.lerp(color, self.brightness)
    }
}
