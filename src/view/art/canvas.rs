//! The picture that sprites are drawn into.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8};
use image::{GrayImage, Luma, Rgb, RgbImage};

use super::atlas::ShownAtlas;
use super::band::{Band, Layer};
use super::color::Color;
use super::frame::{LoosePictures, Pictures};
use super::lanes::LANES;
use super::mark::{MARK, label};
use super::raster::rows;
use super::screen::Rect;
use super::sprite::Sprite;
use super::stretch::Stretch;
use crate::platform::jobs;

/// The middle of a picture is the busiest, and smaller shares even that out.
const BANDS_EACH: usize = 3;
/// The most rows in a band, so that its pixels stay in the cache while it is painted.
const TALLEST_BAND: usize = 64;
/// In pixels.
const WORTH_SHARING: usize = 100_000;

pub struct Canvas {
    area: Rect,
    pixels: Vec<u32>,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        Self::strip(width, 0..height.max(1))
    }

    /// Some rows of a picture that is too large to hold at once.
    pub fn strip(width: i32, rows: Range<i32>) -> Self {
        let area = Rect::new(0, rows.start, width.max(1), rows.len() as i32);
        Self { area, pixels: vec![Color::INK.0; area.width() as usize * area.height() as usize] }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// `0xmmrrggbb`, row by row. The top byte is a mark, and no alpha.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Opaque, with red in the first byte of each pixel, as a page's canvas takes it.
    pub fn copy_as_rgba(&self, rgba: &mut Vec<u32>) {
        rgba.resize(self.pixels.len(), 0);
        let (vectors, rest) = self.pixels.as_chunks::<LANES>();
        let (places, last) = rgba.as_chunks_mut::<LANES>();
        dispatch!(Level::new(), simd => {
            for (place, pixels) in places.iter_mut().zip(vectors) {
                let pixels = u32x8::from_slice(simd, pixels);
                let red_and_blue = pixels & 0xff_00_ff;
                (red_and_blue << 16 | red_and_blue >> 16 | pixels & 0xff_00 | MARK).store_slice(place);
            }
        });
        last.iter_mut()
            .zip(rest)
            .for_each(|(place, pixel)| *place = pixel.swap_bytes() >> 8 | MARK);
    }

    /// Starts afresh if it is of another size.
    pub fn fit(&mut self, area: Rect) {
        if self.area != area {
            self.area = Rect::new(0, 0, area.width().max(1), area.height().max(1));
            self.pixels.clear();
            self.pixels
                .resize(self.area.width() as usize * self.area.height() as usize, Color::INK.0);
        }
    }

    /// Covers itself with another canvas.
    pub(crate) fn stretch(&mut self, source: &Self) {
        let size = |area: Rect| [area.width() as usize, area.height() as usize];
        let stretch = Stretch::new(size(source.area), size(self.area));
        let height = self.band_height(1);
        self.in_bands(height, |index, pixels| stretch.fill(&source.pixels, index * height, pixels));
    }

    /// Draws in order, over what is there.
    pub fn draw(&mut self, sprites: &[Sprite]) {
        self.draw_world(sprites, &LoosePictures::default());
    }

    pub(crate) fn draw_world(&mut self, sprites: &[Sprite], loose: &LoosePictures) {
        self.draw_layer(sprites, loose, Layer::World);
    }

    /// Each of their pixels becomes a square of `scale`.
    pub(super) fn draw_hud(&mut self, sprites: &[Sprite], loose: &LoosePictures, scale: i32) {
        self.draw_layer(sprites, loose, Layer::Hud { scale });
    }

    /// What each pixel shows, as the number of its [`Subject`](super::sprite::Subject).
    pub fn labels(&self) -> GrayImage {
        let width = self.area.width() as u32;
        GrayImage::from_fn(width, self.area.height() as u32, |x, y| {
            Luma([label(self.pixels[(y * width + x) as usize])])
        })
    }

    /// Each pixel becomes a square of `scale`.
    pub fn to_image(&self, scale: u32) -> RgbImage {
        let width = self.area.width() as u32;
        let height = self.area.height() as u32;
        if scale == 1 {
            let bytes: Vec<_> = self.pixels.iter().map(|&pixel| Color(pixel).channels()).collect();
            return RgbImage::from_raw(width, height, bytes.into_flattened()).unwrap_or_default();
        }
        RgbImage::from_fn(width * scale, height * scale, |x, y| {
            Rgb(Color(self.pixels[(y / scale * width + x / scale) as usize]).channels())
        })
    }

    /// Each square of `factor` becomes a pixel, of its mean colour.
    pub(crate) fn to_shrunk_image(&self, factor: u32) -> RgbImage {
        if factor == 1 {
            return self.to_image(1);
        }
        let width = self.area.width() as usize;
        let side = factor as usize;
        let mut image = RgbImage::new(width as u32 / factor, self.area.height() as u32 / factor);
        let mut sums = vec![[0; 3]; width / side];
        for (row, squares) in image.rows_mut().zip(self.pixels.chunks(width * side)) {
            for line in squares.chunks(width) {
                for (sum, run) in sums.iter_mut().zip(line.chunks_exact(side)) {
                    for &pixel in run {
                        let channels = Color(pixel).channels();
                        *sum = std::array::from_fn(|it| sum[it] + u32::from(channels[it]));
                    }
                }
            }
            for (pixel, sum) in row.zip(&mut sums) {
                *pixel = Rgb(std::mem::take(sum).map(|it| (it / (factor * factor)) as u8));
            }
        }
        image
    }

    fn draw_layer(&mut self, sprites: &[Sprite], loose: &LoosePictures, layer: Layer) {
        let whole = self.area;
        let pictures = &Pictures { atlas: ShownAtlas::now(), loose };
        let height = self.band_height(layer.scale());
        let shares = share_out(sprites, whole.shrunk(layer.scale()), height as i32 / layer.scale());
        self.in_bands(height, |index, pixels| {
            let top = whole.top + (index * height) as i32;
            let area = Rect { top, bottom: whole.bottom.min(top + height as i32), ..whole };
            if let Some(sprites) = shares.get(index) {
                Band { whole, area, pixels, pictures }.draw(sprites, layer);
            }
        });
    }

    /// A multiple of `unit`.
    fn band_height(&self, unit: i32) -> usize {
        let bands =
            if self.pixels.len() < WORTH_SHARING { 1 } else { BANDS_EACH * jobs::painters() };
        let height = (self.area.height() as usize).div_ceil(bands).clamp(1, TALLEST_BAND);
        height.next_multiple_of(unit as usize)
    }

    /// Gives `work` each band's index and pixels.
    fn in_bands(&mut self, height: usize, work: impl Fn(usize, &mut [u32]) + Sync) {
        let length = height * self.area.width() as usize;
        if self.pixels.len() < WORTH_SHARING || jobs::painters() == 1 {
            self.pixels.chunks_mut(length).enumerate().for_each(|(index, it)| work(index, it));
        } else {
            jobs::paint_chunks(&mut self.pixels, length, work);
        }
    }
}

/// The sprites that reach each band of this height.
fn share_out(sprites: &[Sprite], area: Rect, height: i32) -> Vec<Vec<&Sprite>> {
    let mut shares = vec![Vec::new(); (area.height() as usize).div_ceil(height as usize)];
    for sprite in sprites.iter().filter(|sprite| sprite.alpha > 0) {
        let rows = rows(sprite.shape, sprite.at);
        let top = rows.start.max(area.top).max(sprite.clip.top);
        let bottom = rows.end.min(area.bottom).min(sprite.clip.bottom);
        if top < bottom {
            for band in (top - area.top) / height..=(bottom - 1 - area.top) / height {
                shares[band as usize].push(sprite);
            }
        }
    }
    shares
}

#[test]
fn a_silhouette_shows_only_where_something_hides_its_owner() {
    let red = Color(0xff_00_00);
    let blue = Color(0x00_00_ff);
    let green = Color(0x00_ff_00);
    let tank = Sprite::block(Rect::new(1, 0, 2, 1), red);
    let behind = Sprite::block(Rect::new(0, 0, 2, 1), blue).hiding();
    let in_front = Sprite::block(Rect::new(2, 0, 9, 9), blue).hiding();
    let mut canvas = Canvas::new(4, 1);
    canvas.draw(&[behind, tank, in_front, tank.painted(super::sprite::Paint::Hidden(green, 255))]);
    let colors: Vec<Color> =
        canvas.to_image(1).pixels().map(|pixel| Color::from_channels(pixel.0)).collect();
    assert_eq!(colors, [blue, red, green, blue]);
}

#[test]
fn a_monster_shows_through_buildings_and_bosses_and_an_enemy_through_dust_and_monsters_too() {
    use super::sprite::{Paint, Subject::*};

    let label_of = |owner, covers: &[_]| {
        let dot = Sprite::block(Rect::new(0, 0, 1, 1), Color::WHITE);
        let mut sprites = vec![dot.showing(owner).hiding()];
        sprites.extend(covers.iter().map(|&cover| dot.showing(cover).hiding()));
        sprites.push(dot.showing(owner).painted(Paint::Hidden(Color::GOLD, 255)));
        let mut canvas = Canvas::new(1, 1);
        canvas.draw(&sprites);
        let is_silhouette = canvas.to_image(1)[(0, 0)].0 == Color::GOLD.channels();
        (canvas.labels()[(0, 0)][0], is_silhouette)
    };
    for covers in [&[Building][..], &[Falling], &[Ground], &[Enemy], &[Building, Effect]] {
        assert_eq!(label_of(Monster, covers), (Monster as u8, true), "{covers:?}");
    }
    assert_eq!(label_of(Monster, &[]), (Monster as u8, false));
    assert_eq!(label_of(Monster, &[Film]), (Monster as u8, false));
    assert_eq!(label_of(Monster, &[Effect]), (Effect as u8, false));
    for cover in [Building, Ground, Effect, Monster] {
        assert_eq!(label_of(Enemy, &[cover]), (Enemy as u8, true), "{cover:?}");
    }
}

#[test]
fn a_picture_is_the_same_however_it_is_cut_into_bands() {
    use super::screen::Pixel;
    use super::sprite::{Paint, Shape};

    let at = Pixel::new(150, 110);
    let gold = Color::GOLD;
    let monster = Sprite::new(super::sheet::sheet("monster/portrait").frame(0, 0), at);
    let sprites = [
        monster,
        monster.warped([-1.0, 2.5], 0.0).faded(0.5),
        monster.warped([2.0, -3.0], 1.0).faded(0.5),
        Sprite::line(Pixel::new(3, 200), Pixel::new(90, 7), gold),
        Sprite::shape(Shape::Ring { radius: 99, thickness: 3 }, at, Paint::Tint(gold)),
        Sprite::vignette(Color::DANGER, 1.0),
    ];
    for scale in [1, 2] {
        let [mut shared, mut alone] = [(); 2].map(|()| Canvas::new(640, 434));
        let loose = &LoosePictures::default();
        shared.draw_hud(&sprites, loose, scale);
        Band {
            whole: alone.area,
            area: alone.area,
            pixels: &mut alone.pixels,
            pictures: &Pictures { atlas: ShownAtlas::now(), loose },
        }
        .draw(&sprites.each_ref(), Layer::Hud { scale });
        assert!(shared.pixels == alone.pixels, "at {scale}");
    }
}

#[test]
fn skipping_what_is_hidden_changes_no_pixel() {
    use super::screen::Pixel;
    use super::sprite::Subject;
    use crate::rules::dice::scatter;

    let sheets =
        ["neon/building-7", "suburb/building-2", "neon-big/works"].map(super::sheet::sheet);
    let buildings = (0..80).map(|number| {
        let [x, y, look] = [0, 1, 2].map(|key| scatter(number, key));
        let at = Pixel::new((x % 260) as i32 - 30, (y % 260) as i32);
        let sprite = Sprite::new(sheets[look as usize % 3].variant(look >> 4), at);
        let sprite = sprite.showing(Subject::Building).hiding();
        match number % 5 {
            0 => sprite.faded(0.5),
            1 => sprite.warped([-1.0, 1.0], 0.0),
            2 => sprite.warped([1.0, 1.2], 0.3),
            3 => sprite.clipped(Rect::around(at, 30, 50)),
            _ => sprite,
        }
    });
    let buildings: Vec<_> = buildings.collect();
    let [mut together, mut one_by_one] = [(); 2].map(|()| Canvas::new(203, 150));
    together.draw(&buildings);
    buildings.chunks(1).for_each(|building| one_by_one.draw(building));
    assert!(together.pixels == one_by_one.pixels);
}

#[test]
fn a_page_gets_red_first_and_no_marks() {
    let mut canvas = Canvas::new(11, 1);
    canvas.draw(&[Sprite::block(canvas.area(), Color(0x11_22_33)).hiding()]);
    let mut rgba = Vec::new();
    canvas.copy_as_rgba(&mut rgba);
    assert_eq!(rgba, [u32::from_le_bytes([0x11, 0x22, 0x33, 0xff]); 11]);
}
