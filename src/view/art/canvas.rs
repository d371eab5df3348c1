//! The picture that sprites are drawn into.

use image::{Rgb, RgbImage};

use super::color::Color;
use super::raster::{Target, rasterise};
use super::screen::{Pixel, Rect};
use super::sprite::{Paint, Shade, Sprite};

/// A pixel's top byte says whether the last thing drawn there hides what is under it. Either
/// value also serves as an opaque alpha.
const SHOWING: u32 = 0xff << 24;
const HIDING: u32 = 0xfe << 24;

pub struct Canvas {
    area: Rect,
    pixels: Vec<u32>,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let area = Rect::new(0, 0, width.max(1), height.max(1));
        Self {
            area,
            pixels: vec![SHOWING | Color::INK.0; area.width() as usize * area.height() as usize],
        }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// `0xaarrggbb`, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Starts afresh if it is of another size.
    pub fn fit(&mut self, area: Rect) {
        if self.area != area {
            *self = Self::new(area.width(), area.height());
        }
    }

    /// Covers itself with another canvas. Each pixel is the mean of four samples of that.
    pub fn stretch(&mut self, source: &Self) {
        let samples = |ours: i32, theirs: i32| {
            (0..ours).map(move |at| {
                [1, 3].map(|quarter| ((4 * at + quarter) * theirs / (4 * ours)) as usize)
            })
        };
        let mean = |a: u32, b: u32| (a & b) + (((a ^ b) & 0xfe_fe_fe_fe) >> 1);
        let columns = Vec::from_iter(samples(self.area.width(), source.area.width()));
        let rows = samples(self.area.height(), source.area.height());
        for (row, sampled) in self.pixels.chunks_mut(columns.len()).zip(rows) {
            let [upper, lower] =
                sampled.map(|y| &source.pixels[y * source.area.width() as usize..]);
            for (pixel, &[left, right]) in row.iter_mut().zip(&columns) {
                *pixel = SHOWING
                    | mean(mean(upper[left], upper[right]), mean(lower[left], lower[right]));
            }
        }
    }

    /// Draws in order, over what is there.
    pub fn draw(&mut self, sprites: &[Sprite]) {
        self.draw_enlarged(sprites, 1);
    }

    /// Each of their pixels becomes a square of `scale`.
    pub fn draw_enlarged(&mut self, sprites: &[Sprite], scale: i32) {
        for sprite in sprites.iter().filter(|sprite| sprite.alpha > 0) {
            match sprite.shade {
                None => self.paint(sprite, scale, |color| color),
                Some(Shade { light, fog, depth }) => {
                    self.paint(sprite, scale, move |color| color.under(light).mix(fog, depth))
                }
            }
        }
    }

    fn paint(&mut self, sprite: &Sprite, scale: i32, seen: impl Fn(Color) -> Color + Copy) {
        let mark = if sprite.hides { HIDING } else { SHOWING };
        // What is nearly clear, such as a shadow, leaves the mark as it was.
        let over = move |under: u32, color: Color, alpha: u8| {
            Color(under).mix(seen(color), alpha).0 | if alpha < 64 { under & SHOWING } else { mark }
        };
        match sprite.paint {
            Paint::Own => self.stamp(
                sprite,
                scale,
                (sprite.alpha == 255 && sprite.shade.is_none()).then_some(mark),
                over,
            ),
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
                Color(under).plus(Color(0).mix(own.times(tint), alpha)).0 | under & SHOWING
            }),
            Paint::Hidden(wash, share) => self.stamp(sprite, scale, None, |under, own, alpha| {
                if under & SHOWING == HIDING {
                    Color(under).mix(own.mix(wash, share), alpha).0 | HIDING
                } else {
                    under
                }
            }),
        }
    }

    /// Each pixel becomes a square of `scale`.
    pub fn to_image(&self, scale: u32) -> RgbImage {
        let (width, height) = (self.area.width() as u32, self.area.height() as u32);
        RgbImage::from_fn(width * scale, height * scale, |x, y| {
            Rgb(Color(self.pixels[(y / scale * width + x / scale) as usize]).channels())
        })
    }

    fn stamp(
        &mut self,
        sprite: &Sprite,
        scale: i32,
        copies: Option<u32>,
        blend: impl Fn(u32, Color, u8) -> u32,
    ) {
        let (clip, opacity) = (
            self.area.scaled(1.0 / scale as f32).overlap(sprite.clip),
            u32::from(sprite.alpha) + 1,
        );
        let blend = |under: u32, pixel: u32| {
            blend(under, Color(pixel), (((pixel >> 24) * opacity) >> 8) as u8)
        };
        let mut brush = Brush { canvas: self, copies, blend };
        match scale {
            _ if clip.is_empty() => {}
            1 => rasterise(sprite.shape, sprite.at, clip, &mut brush),
            _ => rasterise(sprite.shape, sprite.at, clip, &mut Enlarger { target: brush, scale }),
        }
    }

    fn row(&mut self, at: Pixel, length: usize) -> &mut [u32] {
        let start = at.y as usize * self.area.width() as usize + at.x as usize;
        &mut self.pixels[start..start + length]
    }
}

struct Brush<'a, Blend> {
    canvas: &'a mut Canvas,
    /// If opaque pixels can simply be copied, the mark to give them.
    copies: Option<u32>,
    blend: Blend,
}

impl<Blend: Fn(u32, u32) -> u32> Target for Brush<'_, Blend> {
    fn run(&mut self, at: Pixel, pixels: &[u32], is_opaque: bool) {
        let pairs = self.canvas.row(at, pixels.len()).iter_mut().zip(pixels);
        match self.copies {
            Some(mark) if is_opaque => {
                pairs.for_each(|(under, pixel)| *under = pixel & (mark | 0xff_ff_ff))
            }
            _ => pairs.for_each(|(under, &pixel)| *under = (self.blend)(*under, pixel)),
        }
    }

    fn repeat(&mut self, at: Pixel, length: i32, pixel: u32) {
        self.canvas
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

#[test]
fn a_silhouette_shows_only_where_something_hides_its_owner() {
    let (red, blue, green) = (Color(0xff_00_00), Color(0x00_00_ff), Color(0x00_ff_00));
    let tank = Sprite::block(Rect::new(1, 0, 2, 1), red);
    let behind = Sprite::block(Rect::new(0, 0, 2, 1), blue).hiding();
    let in_front = Sprite::block(Rect::new(2, 0, 9, 9), blue).hiding();
    let mut canvas = Canvas::new(4, 1);
    canvas.draw(&[behind, tank, in_front, tank.painted(Paint::Hidden(green, 255))]);
    let colors: Vec<Color> =
        canvas.to_image(1).pixels().map(|pixel| Color::from_channels(pixel.0)).collect();
    assert_eq!(colors, [blue, red, green, blue]);
}
