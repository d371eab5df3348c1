//! A whole building: its solid, and the colour of every face of every dot.

use std::sync::OnceLock;

use glam::{IVec2, IVec3};

use super::depths::{Depths, is_solid, stretches};
use super::face::{Face, dot_under, pixel_of};
use super::rooms;
use super::solid::{REACH, Solid, filled, span};
use super::support::supported;
use crate::view::art::{Bitmap, Color};

/// A face that is no farther than this behind its pixel's surface is what that pixel shows.
const SEEN_WITHIN: i32 = 4;
const DARK_GLASS: Color = Color(0x38_38_5c);

pub(crate) struct Volume {
    pub solid: Solid,
    /// Its outermost two dots: the roofs and the outer walls.
    pub shell: Solid,
    /// The box round all that rises above its yard.
    pub bounds: [IVec3; 2],
    /// The mean colours of its walls and of its roofs, in full light.
    pub wall: Color,
    pub roof: Color,
    supported: OnceLock<Solid>,
    pub(super) sprite: Bitmap,
    /// The x + y of the surface at each of the sprite's pixels.
    fronts: Vec<Option<i8>>,
    /// For each z and x, the greatest y that is filled.
    southmost: Vec<[i8; 2 * REACH as usize]>,
}

/// What a face of a dot shows. One that was inside shows what a cut there would.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Material {
    Skin,
    /// The broken edge of an outer wall or a roof.
    Masonry,
    /// The inner side of one.
    Lining,
    Rooms,
}

/// What has become of a building's colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finish {
    Lit,
    /// Its windows have gone out.
    Dark,
    Charred,
    Frozen,
}

impl Finish {
    #[inline]
    pub(super) fn on(self, color: Color, dot: IVec3, face: Face) -> Color {
        let luck = || rooms::noise(dot >> 1);
        match self {
            Self::Dark if face != Face::Top && color.is_lamplight() => DARK_GLASS,
            Self::Lit | Self::Dark => color,
            Self::Charred if luck().is_multiple_of(23) => Color(0xf0_78_28),
            Self::Charred => color.mix(Color(0x28_20_28), 150 + (luck() % 60) as u8),
            Self::Frozen if luck().is_multiple_of(19) => Color::ICE,
            Self::Frozen => {
                Color::INK.towards(Color::FROST, 0.25 + f32::from(color.brightness()) / 220.0)
            }
        }
    }
}

impl Volume {
    /// `sprite` is the frame in this column and row of the sheet that has these `depths`.
    pub(crate) fn new(sprite: Bitmap, depths: &Depths, cell: [u32; 2], side: i32) -> Self {
        let crossings = depths.behind(&sprite, cell, side);
        let half = (12 * side + 4).min(REACH);
        let mut solid = Solid::from_rows(-half..half, 0..half - sprite.bounds.top, |_, _| 0);
        for ((pixel, _), &crossings) in sprite.places().zip(&crossings) {
            for stretch in stretches(crossings) {
                stretch.for_each(|depth| solid.fill(dot_under(pixel, depth)));
            }
        }
        let solid = solid.trimmed();
        let [_, high] = solid.bounds();
        let mut shell = solid.clone();
        shell.remove(&solid.peeled().peeled());
        let yard = (high.z / 3).min(5);
        let front = |&crossings| stretches(crossings).next().map(|first| *first.end() as i8);
        let mut volume = Self {
            bounds: solid.layers(yard..high.z).bounds(),
            southmost: southmost(&solid, high.z),
            fronts: crossings.iter().map(front).collect(),
            supported: OnceLock::new(),
            wall: Color::DIM,
            roof: Color::DIM,
            solid,
            shell,
            sprite,
        };
        volume.wall = volume.mean(Face::South, yard).unwrap_or(volume.wall);
        volume.roof = volume.mean(Face::Top, yard).unwrap_or(volume.wall);
        volume
    }

    pub(crate) fn height(&self) -> i32 {
        self.bounds[1].z
    }

    /// Its part that is held up from below.
    pub(crate) fn supported(&self) -> &Solid {
        self.supported.get_or_init(|| supported(&self.solid))
    }

    /// Of its longer side.
    pub(crate) fn width(&self) -> i32 {
        (self.bounds[1] - self.bounds[0]).truncate().max_element()
    }

    /// The x + y of the surface that a pixel of the sprite shows.
    pub(super) fn front(&self, pixel: IVec2) -> Option<i32> {
        self.fronts[self.sprite.index(pixel.x, pixel.y)?].map(i32::from)
    }

    /// The dots of a row, sorted by what this face of each shows.
    #[inline(always)]
    pub(super) fn materials(&self, y: i32, z: i32, face: Face) -> [(Material, u128); 4] {
        let inside = if face == Face::Bottom { u128::MAX } else { self.solid.beside(y, z, face) };
        let shell = self.shell.row(y, z);
        let more_shell = self.shell.beside(y, z, face);
        [
            (Material::Skin, !inside),
            (Material::Masonry, inside & shell & more_shell),
            (Material::Lining, inside & shell & !more_shell),
            (Material::Rooms, inside & !shell),
        ]
    }

    /// As lit while it stands upright.
    pub(super) fn color(&self, dot: IVec3, face: Face) -> Color {
        let mut materials = self.materials(dot.y, dot.z, face).into_iter();
        let found = materials.find(|(_, dots)| dots & span(dot.x..dot.x + 1) != 0);
        self.color_of(found.map_or(Material::Skin, |(material, _)| material), dot, face)
    }

    #[inline(always)]
    pub(super) fn color_of(&self, material: Material, dot: IVec3, face: Face) -> Color {
        let inside = match material {
            Material::Skin => return self.skin(dot, face),
            Material::Masonry => rooms::masonry(dot, self.wall),
            Material::Lining => match self.through(dot, face.opposite()) {
                Some(outside) => return outside.scaled(0.85),
                None => self.wall,
            },
            Material::Rooms => rooms::section(dot, face, self.wall),
        };
        inside.scaled(face.baked_light())
    }

    /// The colour of the outside of the shell, if going this way through it comes out there.
    fn through(&self, dot: IVec3, way: Face) -> Option<Color> {
        let mut dots = [dot, dot + way.normal()].into_iter();
        let outermost = dots.find(|&dot| !self.solid.has(dot + way.normal()))?;
        (way != Face::Bottom).then(|| self.skin(outermost, way))
    }

    /// What the sprite does not show takes the colour of the other side of the building.
    fn skin(&self, dot: IVec3, face: Face) -> Color {
        let seen = face.seen();
        let opposite = || match seen {
            Face::East => {
                dot.with_x(REACH - 1 - self.solid.row(dot.y, dot.z).leading_zeros() as i32)
            }
            Face::South => {
                dot.with_y(self.southmost[dot.z as usize][(dot.x + REACH) as usize].into())
            }
            _ => (self.bounds[0] + self.bounds[1] - 1 - dot).with_z(dot.z),
        };
        let shown = if face == seen { self.shown(dot, seen) } else { None };
        let plain = if seen == Face::Top { self.roof } else { self.wall };
        shown
            .or_else(|| self.shown(opposite(), seen))
            .unwrap_or_else(|| plain.scaled(face.baked_light()))
    }

    /// Its pixel of the sprite, unless that shows something else.
    #[inline]
    fn shown(&self, dot: IVec3, face: Face) -> Option<Color> {
        let pixel = pixel_of(dot, face);
        let is_surface = (self.front(pixel)? - (dot.x + dot.y + 1)).abs() <= SEEN_WITHIN;
        let color = self.sprite.pixel(pixel.x, pixel.y);
        (is_surface && is_solid(color)).then_some(Color(color & 0xff_ff_ff))
    }

    /// Of the faces of one kind that are seen above the yard, lit windows apart.
    fn mean(&self, face: Face, yard: i32) -> Option<Color> {
        let rows = self.solid.rows().filter(|&(y, z, _)| z >= yard && (y + z) % 2 == 0);
        let dots = rows.flat_map(|(y, z, row)| {
            filled(row & !self.solid.beside(y, z, face)).map(move |x| IVec3::new(x, y, z))
        });
        let colors = dots.filter_map(|dot| self.shown(dot, face));
        let mean = Color::mean(colors.filter(|color| face == Face::Top || !color.is_lamplight()))?;
        Some(mean.scaled(1.0 / face.baked_light()))
    }
}

fn southmost(solid: &Solid, height: i32) -> Vec<[i8; 2 * REACH as usize]> {
    let mut layers = vec![[0; 2 * REACH as usize]; height as usize];
    for (y, z, row) in solid.rows() {
        for x in filled(row & !solid.beside(y, z, Face::South)) {
            layers[z as usize][(x + REACH) as usize] = y as i8;
        }
    }
    layers
}
