//! Paints sprites into some of a picture's rows. Bands share nothing, so each can have a thread.

use super::color::Color;
use super::frame::Pictures;
use super::mark::{MARK, Marker, hider_of};
use super::raster::{Target, rasterise, rows};
use super::screen::{Pixel, Rect};
use super::sprite::{Paint, Shade, Sprite, Subject};

pub(super) struct Band<'a> {
    /// The picture, and the part of it that the pixels are.
    pub whole: Rect,
    pub area: Rect,
    pub pixels: &'a mut [u32],
    pub pictures: &'a Pictures<'a>,
    /// Whether the sprites are the HUD's, and so count as text.
    pub is_hud: bool,
}

impl Band<'_> {
    /// Each of their pixels becomes a square of `scale`, which divides the band's top and height.
    pub(super) fn draw(&mut self, sprites: &[Sprite], scale: i32) {
        let Rect { top, bottom, .. } = self.area.shrunk(scale);
        let is_seen = |sprite: &&Sprite| {
            let rows = rows(sprite.shape, sprite.at);
            sprite.alpha > 0 && rows.start < bottom && rows.end > top
        };
        for sprite in sprites.iter().filter(is_seen) {
            match sprite.shade {
                None => self.paint(sprite, scale, |color| color),
                Some(Shade { light, fog, depth }) => {
                    self.paint(sprite, scale, move |color| color.under(light).mix(fog, depth))
                }
            }
        }
    }

    fn paint(&mut self, sprite: &Sprite, scale: i32, seen: impl Fn(Color) -> Color + Copy) {
        let is_text = self.is_hud && sprite.subject != Subject::Film;
        let marker = Marker::of(&if is_text { sprite.showing(Subject::Text) } else { *sprite });
        let over = move |under: u32, color: Color, alpha: u8| {
            Color(under).mix(seen(color), alpha).0 | marker.over(under, alpha)
        };
        let is_plain = sprite.alpha == 255 && sprite.shade.is_none();
        match sprite.paint {
            Paint::Own => self.stamp(sprite, scale, is_plain.then_some(marker), over),
            Paint::Tint(tint) => self.stamp(sprite, scale, None, |under, own, alpha| {
                over(under, own.times(tint), alpha)
            }),
            Paint::Wash(wash, share) => {
                self.stamp(sprite, scale, None, |under, own, alpha| {
                    over(under, own.mix(wash, share), alpha)
                });
            }
            Paint::Ramp(ramp) => self.stamp(sprite, scale, None, |under, gray, alpha| {
                over(under, ramp[(usize::from(gray.0 as u8) + 32) / 64], alpha)
            }),
            Paint::Dye(dye, key) => self.stamp(sprite, scale, None, |under, own, alpha| {
                over(under, own.dyed(dye, key), alpha)
            }),
            Paint::Unlit => {
                self.stamp(sprite, scale, None, |under, own, alpha| over(under, own.unlit(), alpha))
            }
            Paint::Light(tint) => self.stamp(sprite, scale, None, |under, own, alpha| {
                Color(under).plus(Color(0).mix(own.times(tint), alpha)).0 | under & MARK
            }),
            Paint::Hidden(wash, share) => self.stamp(sprite, scale, None, |under, own, alpha| {
                if under & hider_of(sprite.subject) != 0 {
                    let mark = Marker::of_silhouette(sprite.subject).over(under, alpha);
                    Color(under).mix(own.mix(wash, share), alpha).0 | mark
                } else {
                    under
                }
            }),
        }
    }

    fn stamp(
        &mut self,
        sprite: &Sprite,
        scale: i32,
        copies: Option<Marker>,
        blend: impl Fn(u32, Color, u8) -> u32,
    ) {
        let [whole, clip] = [self.whole, self.area].map(|it| it.shrunk(scale).overlap(sprite.clip));
        let opacity = u32::from(sprite.alpha) + 1;
        let blend = |under: u32, pixel: u32| {
            blend(under, Color(pixel), (((pixel >> 24) * opacity) >> 8) as u8)
        };
        let pictures = self.pictures;
        let mut brush = Brush { band: self, copies, blend };
        let Sprite { shape, at, .. } = *sprite;
        match scale {
            _ if clip.is_empty() => {}
            1 => rasterise(shape, at, whole, clip, pictures, &mut brush),
            _ => {
                rasterise(shape, at, whole, clip, pictures, &mut Enlarger { target: brush, scale })
            }
        }
    }

    fn row(&mut self, at: Pixel, length: usize) -> &mut [u32] {
        let start = (at.y - self.area.top) as usize * self.area.width() as usize + at.x as usize;
        &mut self.pixels[start..start + length]
    }
}

struct Brush<'a, 'b, Blend> {
    band: &'a mut Band<'b>,
    /// If opaque pixels can simply be copied, how to mark them.
    copies: Option<Marker>,
    blend: Blend,
}

impl<Blend: Fn(u32, u32) -> u32> Target for Brush<'_, '_, Blend> {
    fn run(&mut self, at: Pixel, pixels: &[u32], is_opaque: bool) {
        let pairs = self.band.row(at, pixels.len()).iter_mut().zip(pixels);
        match self.copies {
            Some(marker) if is_opaque => {
                pairs.for_each(|(under, pixel)| *under = pixel & !MARK | marker.over(*under, 255))
            }
            _ => pairs.for_each(|(under, &pixel)| *under = (self.blend)(*under, pixel)),
        }
    }

    fn repeat(&mut self, at: Pixel, length: i32, pixel: u32) {
        self.band
            .row(at, length as usize)
            .iter_mut()
            .for_each(|under| *under = (self.blend)(*under, pixel));
    }
}

struct Enlarger<T> {
    target: T,
    scale: i32,
}

impl<T: Target> Target for Enlarger<T> {
    fn run(&mut self, at: Pixel, pixels: &[u32], _is_opaque: bool) {
        (0..).zip(pixels).for_each(|(x, &pixel)| self.repeat(at.offset(x, 0), 1, pixel));
    }

    fn repeat(&mut self, at: Pixel, length: i32, pixel: u32) {
        for row in 0..self.scale {
            let at = Pixel::new(at.x * self.scale, at.y * self.scale + row);
            self.target.repeat(at, length * self.scale, pixel);
        }
    }
}
