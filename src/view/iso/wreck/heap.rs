//! All that has come to rest, as one picture of the whole map in which each pixel knows its height.
//!
//! It is kept in pages, and only where there is something. However much has fallen, it costs one layer.

use std::sync::{Arc, OnceLock};

use glam::{IVec2, Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::crash::{ground_under, in_dots};
use crate::rules::content::city::Terrain;
use crate::rules::dice::scatter;
use crate::rules::sim::state::Ground;
use crate::rules::units::{Lot, Point};
use crate::view::art::{Bitmap, Color, Frame, Pixel, Rect, Sprite, Subject};
use crate::view::iso::draw_list::DrawList;
use crate::view::volume::{Relief, on_screen};

/// What a ruin's colours are multiplied by.
pub(crate) const RUINED: Color = Color(0x8e_88_98);
/// Past this brightness a ruin gains less than half of any more.
const KNEE: f32 = 50.0;
/// The side of a page, in pixels, and the most that are kept: 64 MiB of them.
const PAGE: i32 = 64;
const MOST_PAGES: usize = 4096;
/// Pages farther than this many pixels from the camera give up their sprites.
const IN_SIGHT: i32 = 1600;
/// The side of a stone of gravel in dots, the stones along a tile, and how steeply they pile up.
const STONE: i32 = 2;
const STONES: i32 = 24 / STONE;
const SLOPE: f32 = 0.55;

#[derive(Default)]
pub(super) struct Heap {
    pages: FxHashMap<IVec2, Page>,
    /// For each tile, the height of each stone's place on it.
    heights: FxHashMap<IVec2, [u8; (STONES * STONES) as usize]>,
}

struct Page {
    /// A pixel's top byte is one more than its height in dots, and 0 if nothing is there.
    pixels: Vec<u32>,
    sprite: OnceLock<Arc<Bitmap>>,
}

/// The tile that a stone is on, and its place in that tile's heights.
fn locate(stone: IVec2) -> (IVec2, usize) {
    let within = stone.rem_euclid(IVec2::splat(STONES));
    (stone.div_euclid(IVec2::splat(STONES)), (within.y * STONES + within.x) as usize)
}

/// Pale stone and snow lose the most, or their ruins would outshine a dark roof.
fn dulled(color: Color) -> Color {
    let dim = color.times(RUINED);
    let brightness = f32::from(dim.brightness());
    if brightness < KNEE { dim } else { dim.scaled(0.45 + 0.55 * KNEE / brightness) }
}

fn pixel_at(place: Vec3) -> IVec2 {
    on_screen(place).round().as_ivec2()
}

fn page_of(pixel: IVec2) -> IVec2 {
    pixel.div_euclid(IVec2::splat(PAGE))
}

impl Heap {
    /// In dots. A monster walks over a heap, so none is much higher than its knees.
    pub(super) const HIGHEST: f32 = 22.0;

    /// `place` and the answer are in dots.
    pub(super) fn height(&self, place: Vec2) -> f32 {
        let (tile, index) = locate((place / STONE as f32).floor().as_ivec2());
        self.heights.get(&tile).map_or(0.0, |heights| heights[index].into())
    }

    /// Whether anything has been painted near here, and not forgotten.
    pub(super) fn reaches(&self, at: Point) -> bool {
        self.pages.contains_key(&page_of(pixel_at(in_dots(at))))
    }

    /// Paints a piece whose pivot is at `place`.
    pub(super) fn lay(&mut self, relief: Relief, place: Vec3) {
        let anchor = pixel_at(place);
        for (pixel, color, height) in relief.points() {
            self.plot(anchor + pixel, color, place.z as i32 + height + 1);
        }
    }

    /// Paints a sprite flat, as if at this height.
    pub(super) fn spread(&mut self, frame: Frame, at: Point, height: i32) {
        let anchor = pixel_at(in_dots(at));
        for (pixel, color) in frame.to_bitmap().places().filter(|&(_, color)| color >> 24 > 127) {
            self.plot(anchor + pixel, Color(color), height);
        }
    }

    /// Colours the ground itself, under any rubble. `place` is in dots.
    pub(super) fn stain(&mut self, place: Vec2, color: Color) {
        self.plot(pixel_at(place.extend(0.0)), color, 0);
    }

    /// Pours gravel, out to `reach` dots, until it comes up to `peak`. `color` is given well-mixed bits.
    pub(super) fn pile(
        &mut self,
        ground: &Ground,
        peak: Vec3,
        reach: f32,
        color: impl Fn(u32) -> Color,
    ) {
        let middle = (peak.truncate() / STONE as f32).as_ivec2();
        let stones = (reach.min(peak.z / SLOPE) / STONE as f32) as i32;
        for off in Rect::new(-stones, -stones, 2 * stones + 1, 2 * stones + 1).places() {
            let stone = middle + off;
            let bits = scatter(stone.x, stone.y);
            let away = off.as_vec2().length();
            let top = (peak.z - SLOPE * STONE as f32 * away + (bits % 3) as f32 / 2.0) as u8;
            let foot = ((2 * stone + 1) * STONE / 2).as_vec2().extend(0.0);
            let is_wet =
                || ground.terrain().get(ground_under(foot).tile()) == Some(&Terrain::Water);
            if top == 0 || away > stones as f32 || is_wet() {
                continue;
            }
            let (tile, index) = locate(stone);
            let height = &mut self.heights.entry(tile).or_insert([0; _])[index];
            if top > *height {
                let below = std::mem::replace(height, top);
                // Neighbours share a colour, so that it reads as lumps and not as noise.
                let lump = color(scatter((stone.x + stone.y) / 3, (stone.x - stone.y) >> 2));
                self.plot_stone(
                    pixel_at(foot),
                    below.into(),
                    top.into(),
                    lump.mix(Color::PANEL, 25 + (bits >> 8) as u8 % 50),
                );
            }
        }
    }

    fn plot_stone(&mut self, foot: IVec2, below: i32, top: i32, color: Color) {
        for height in below..=top + 1 {
            let shades = if height >= top { [1.0; 2] } else { [0.75, 0.55] };
            for across in -STONE..STONE {
                let shade = shades[usize::from(across >= 0)];
                self.plot(foot + IVec2::new(across, -height), color.scaled(shade), height.min(top));
            }
        }
    }

    fn plot(&mut self, pixel: IVec2, color: Color, height: i32) {
        let blank = || Page { pixels: vec![0; (PAGE * PAGE) as usize], sprite: OnceLock::new() };
        let page = self.pages.entry(page_of(pixel)).or_insert_with(blank);
        let within = pixel.rem_euclid(IVec2::splat(PAGE));
        let old = &mut page.pixels[(within.y * PAGE + within.x) as usize];
        let level = height.clamp(0, 254) as u32 + 1;
        if level >= *old >> 24 {
            // The top of a heap catches more light, which shows how high it is.
            *old = level << 24 | dulled(color).scaled(0.9 + height.clamp(0, 24) as f32 / 80.0).0;
            page.sprite.take();
        }
    }

    /// Clears a lot for building on.
    pub(super) fn sweep(&mut self, lot: Lot) {
        for tile in lot.tiles() {
            self.heights.remove(&IVec2::new(tile.x, tile.y));
        }
        let middle = pixel_at(in_dots(lot.centre()));
        let around = Rect::around(
            Pixel::new(middle.x, middle.y),
            48 * lot.side,
            24 * lot.side + 4 * Self::HIGHEST as i32,
        );
        for pixel in around.places() {
            let Some(page) = self.pages.get_mut(&page_of(pixel)) else { continue };
            let within = pixel.rem_euclid(IVec2::splat(PAGE));
            let old = &mut page.pixels[(within.y * PAGE + within.x) as usize];
            let down = pixel.y - middle.y + (*old >> 24) as i32 - 1;
            if *old != 0 && (pixel.x - middle.x).abs() + 2 * down.abs() <= 24 * lot.side {
                *old = 0;
                page.sprite.take();
            }
        }
    }

    /// Frees the sprites of far pages, and past the limit the farthest pages themselves.
    pub(super) fn forget_far_from(&mut self, focus: Point) {
        let middle = page_of(pixel_at(in_dots(focus)));
        let distance = |page: &IVec2| (*page - middle).abs().max_element() * PAGE;
        for (_, page) in self.pages.iter_mut().filter(|(at, _)| distance(at) > IN_SIGHT) {
            page.sprite.take();
        }
        if self.pages.len() > MOST_PAGES {
            let mut distances: Vec<_> = self.pages.keys().map(distance).collect();
            let limit = *distances.select_nth_unstable(MOST_PAGES * 7 / 8).1;
            self.pages.retain(|at, _| distance(at) < limit);
            let is_kept = |tile: IVec2| {
                self.pages.contains_key(&page_of(pixel_at((tile * 24 + 12).as_vec2().extend(0.0))))
            };
            self.heights.retain(|&tile, _| is_kept(tile));
        }
    }

    pub(super) fn draw(&self, list: &mut DrawList) {
        let origin = list.view.place(Point::default());
        let first = page_of(-IVec2::new(origin.x, origin.y));
        let Rect { right, bottom, .. } = list.view.area;
        for at in Rect::new(first.x, first.y, right / PAGE + 2, bottom / PAGE + 2).places() {
            let Some(page) = self.pages.get(&at) else { continue };
            let sprite = page.sprite.get_or_init(|| {
                let opaque =
                    page.pixels.iter().map(|&it| if it == 0 { 0 } else { it | 0xff << 24 });
                Arc::new(Bitmap::of_pixels(Rect::new(0, 0, PAGE, PAGE), opaque.collect()))
            });
            let frame = list.hold(sprite);
            list.litter.push(
                Sprite::new(frame, origin.offset(at.x * PAGE, at.y * PAGE)).showing(Subject::Ruin),
            );
        }
    }
}
