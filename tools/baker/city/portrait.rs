//! Draws a finished site: stamps, sunlight, cast shadows, lit windows and the outline.

use glam::{Vec3, Vec3Swizzles};
use image::{Rgba, RgbaImage, imageops};

use super::damage::Damage;
use super::kit::{DOTS, Grain, Material, Scheme, Site, ink};
use super::texture::{Skin, Texel};
use crate::recipe::Layout;
use crate::studio::color::{Color, INK, chance, hex, pixel};
use crate::studio::depths::depths;
use crate::studio::march::{Relief, Surface, ground_under, is_blocked, march};
use crate::studio::shade::{lit, shade, tone, toned};

/// Shadows on a building fall from here.
const TO_SUN: Vec3 = Vec3::new(-0.35, 0.6, 0.72);
/// Shadows on the ground fall from nearly overhead, to stay within their tile.
const TO_SKY: Vec3 = Vec3::new(-0.2, 0.12, 0.97);

const CLEAR: Rgba<u8> = Rgba([0; 4]);

/// The dim and bright glass of windows that are not lit.
const DARK: [Color; 2] = [hex(0x343458), hex(0x484c74)];
const BURNING: [Color; 2] = [hex(0x7c3c30), hex(0xf0a038)];
const BROKEN: [Color; 2] = [INK, hex(0x221c36)];

/// A grid of frames one tile wide, for things up to `height` dots tall.
pub fn standing(height: u32, columns: u32, rows: u32) -> Layout {
    standing_on(1, height, columns, rows)
}

/// The same for a lot of this side. The anchor is the lot's centre.
pub fn standing_on(side: u32, height: u32, columns: u32, rows: u32) -> Layout {
    let anchor = [24 * side, height + 12 * side].map(|along| along as i32);
    Layout { frame: [48 * side, height + 24 * side], anchor, columns, rows }
}

/// How deep a site is behind each pixel of its picture.
pub fn volume(site: &Site, layout: Layout, is_mirrored: bool) -> RgbaImage {
    let picture = depths(&site.model, layout);
    if is_mirrored { imageops::flip_horizontal(&picture) } else { picture }
}

/// How one frame shows its site.
pub struct Sitting {
    pub scheme: Scheme,
    pub damage: Damage,
    /// Swaps x and y, while the light stays where it is.
    pub mirrored: bool,
    /// Roughly the share of windows that are lit.
    pub occupancy: f32,
    /// Chooses which windows are lit.
    pub seed: i32,
}

impl Sitting {
    pub fn of(scheme: Scheme) -> Self {
        Self { scheme, damage: Damage::Whole, mirrored: false, occupancy: 1.0, seed: 0 }
    }

    pub fn draw(&self, site: &Site, layout: Layout) -> RgbaImage {
        let relief = march(&site.model, 0.0, layout);
        let mut picture = shade(&relief, CLEAR, |here| pixel(self.paint(site, &relief, here), 1.0));
        for (x, y, spot) in picture.enumerate_pixels_mut().filter(|(.., spot)| **spot == CLEAR) {
            let halo = self.halo(&relief, x as i32, y as i32);
            *spot = halo.unwrap_or_else(|| self.ground_shadow(site, ground_under(layout, x, y)));
        }
        if self.mirrored {
            imageops::flip_horizontal_in_place(&mut picture);
        }
        picture
    }

    fn reflect(&self, direction: Vec3) -> Vec3 {
        if self.mirrored { direction.yxz() } else { direction }
    }

    fn paint(&self, site: &Site, relief: &Relief<Material>, here: &Surface<Material>) -> Color {
        let across = here.pixel[0] as i32;
        let texel = Texel { point: here.point * DOTS, normal: here.normal, across };
        let skin = self.printed(site, texel).unwrap_or(texel.skin(here.material, self.scheme));
        match self.damage.scar(skin, texel, self.seed) {
            Skin::Glowing(color) => color,
            Skin::Pane { room, bright } => self.glass(room)[usize::from(bright)],
            // A wire is too thin to show a glint or a cast shadow.
            Skin::Matt(color) if here.material.grain == Grain::Wire => {
                lit(color, self.reflect(here.normal))
            }
            Skin::Matt(color) => {
                let color = color * dusk(site, texel) * edge_light(relief, here);
                toned(color, self.light(site, here))
            }
        }
    }

    fn printed(&self, site: &Site, texel: Texel) -> Option<Skin> {
        (0..).zip(&site.decals).find_map(|(room, decal)| {
            let letter = decal.letter(texel.point, texel.normal, self.mirrored)?;
            let pane = Skin::Pane { room, bright: letter == b'W' };
            Some(ink(letter).map_or(pane, |material| texel.skin(material, self.scheme)))
        })
    }

    fn glass(&self, room: i32) -> [Color; 2] {
        let luck = chance(&[self.seed, room]) / self.occupancy;
        let light = self.scheme.light;
        match self.damage {
            Damage::Whole if luck < 0.4 + self.occupancy / 2.0 => light,
            Damage::Whole if luck < 1.1 => light.map(|glass| glass.lerp(DARK[1], 0.4)),
            Damage::Damaged if luck < 0.35 => light,
            Damage::Damaged if luck < 0.9 => BROKEN,
            Damage::Falling if luck < 0.45 => BURNING,
            Damage::Falling => BROKEN,
            _ => DARK,
        }
    }

    fn light(&self, site: &Site, here: &Surface<Material>) -> usize {
        // Nothing that slopes to the right is in full light, so that even shallow roofs have form.
        let normal = self.reflect(here.normal);
        let tone = tone(normal).min(if normal.x > normal.y + 0.25 { 2 } else { 3 });
        let start = here.point + here.normal * 0.012;
        tone - usize::from(tone > 1 && is_blocked(&site.model, start, self.reflect(TO_SUN)))
    }

    /// Just outside the shape: an outline, or a glow beside a light.
    fn halo(&self, relief: &Relief<Material>, x: i32, y: i32) -> Option<Rgba<u8>> {
        let beside = [(0, 1), (1, 0), (-1, 0), (0, -1)].map(|(dx, dy)| relief.at(x + dx, y + dy));
        beside.into_iter().flatten().find_map(|other| match other.material.grain {
            Grain::Wire => None,
            Grain::Glow => Some(pixel(other.material.color(self.scheme), 0.3)),
            _ => {
                let height = other.point.z * DOTS.z;
                (height > 0.2).then(|| pixel(INK, if height < 4.0 { 0.45 } else { 0.8 }))
            }
        })
    }

    fn ground_shadow(&self, site: &Site, ground: Vec3) -> Rgba<u8> {
        let on_tile = ground.abs().max_element() < site.side as f32 / 2.0;
        let shaded = on_tile && is_blocked(&site.model, ground, self.reflect(TO_SKY));
        if shaded { pixel(INK, 0.3) } else { CLEAR }
    }
}

/// Walls sink into the dusk floor by floor, which parts a tower from the top of the one in front.
fn dusk(site: &Site, texel: Texel) -> Color {
    const LOSS_PER_FLOOR: Color = Color::new(0.055, 0.055, 0.035);
    let floors = ((site.body.top as f32 - texel.point.z) / 7.0).floor().clamp(0.0, 6.0);
    if texel.is_wall() {
        Color::new(1.04, 1.03, 0.98) - LOSS_PER_FLOOR * floors
    } else {
        Color::ONE
    }
}

/// A glint along the front edge of anything level or sloping, and gloom at the foot of walls.
fn edge_light(relief: &Relief<Material>, here: &Surface<Material>) -> f32 {
    let [x, y] = here.pixel.map(|along| along as i32);
    let is_brink = |below: &Surface<Material>| {
        below.normal.z < here.normal.z - 0.4 && below.point.z < here.point.z
    };
    if relief.at(x, y + 1).is_some_and(is_brink) {
        1.16
    } else if here.normal.z < 0.1 && here.point.z * DOTS.z < 1.0 {
        0.8
    } else {
        1.0
    }
}
