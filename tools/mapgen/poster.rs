//! A page of square panels under a heading, each with a caption, and a legend below.

use image::{Rgb, RgbImage, imageops};
use polterex::internal::art::{Canvas, Color, Label, Pixel};
use polterex::internal::cli::{self, LONGEST_SIDE};
use polterex::internal::mapgen::Terrain;

const MARGIN: u32 = 16;
/// The height of a line of text, which is drawn at twice the font's size.
const LINE: u32 = 28;
/// The width of an entry of the legend, and the least width of a panel's place.
const ENTRY: u32 = 176;
const NARROWEST: u32 = 112;

pub struct Poster {
    picture: RgbImage,
    columns: u32,
    /// Of each panel, in pixels.
    side: u32,
    legend_top: u32,
}

impl Poster {
    /// The panels are `side` pixels wide, unless that would pass the size limit.
    pub fn new(heading: &str, panels: u32, columns: u32, side: u32) -> Self {
        let legend_height = Terrain::ALL.len().div_ceil(3) as u32 * LINE;
        let size = |side: u32| {
            let (across, down) = Self::pitch(side);
            (
                MARGIN + columns * across,
                2 * MARGIN + LINE + panels.div_ceil(columns) * down + legend_height,
            )
        };
        let fits = |&factor: &u32| size(side / factor).0.max(size(side / factor).1) <= LONGEST_SIDE;
        let factor = (1..side).find(fits).unwrap_or(side);
        note_shrinking(factor);
        let (side, (width, height)) = (side / factor, size(side / factor));
        let width =
            width.max(2 * MARGIN + (3 * ENTRY).max(2 * Label::small(heading).width() as u32));
        let legend_top = height - legend_height - MARGIN / 2;
        let legend_rows = (Terrain::ALL.len() as u32).div_ceil((width - 2 * MARGIN) / ENTRY);
        let picture = RgbImage::from_pixel(
            width,
            legend_top + legend_rows * LINE + MARGIN / 2,
            Rgb(Color::INK.channels()),
        );
        let mut poster = Self { picture, columns, side, legend_top };
        poster.write(Label::small(heading).color(Color::GOLD), MARGIN, MARGIN / 2);
        poster
    }

    /// `tiles` has one pixel a tile.
    pub fn panel(&mut self, index: u32, tiles: &RgbImage, caption: &str) {
        let (x, y) = self.corner(index);
        imageops::replace(&mut self.picture, &enlarge(tiles, self.side), x.into(), y.into());
        self.write(
            Label::small(caption).within(Self::pitch(self.side).0 as i32 / 2 - 2),
            x,
            y + self.side,
        );
    }

    /// A ringed dot on a tile of the first panel, which is `size` tiles wide.
    pub fn mark(&mut self, [x, y]: [i32; 2], size: i32, color: Color) {
        let (left, top) = self.corner(0);
        let middle = |tile: i32| (2 * tile as u32 + 1) * self.side / (2 * size as u32);
        let (x, y, radius) =
            (left + middle(x), top + middle(y), (self.side / size as u32 / 3).clamp(3, 10));
        for (radius, color) in [(radius + 2, Color::WHITE), (radius, color)] {
            self.fill(x - radius, y - radius, 2 * radius, color);
        }
    }

    /// `tiles` is how many there are of each of [`Terrain::ALL`].
    pub fn finish(mut self, tiles: &[u64; Terrain::ALL.len()]) -> RgbImage {
        let (total, columns) =
            (tiles.iter().sum::<u64>() as f64, (self.picture.width() - 2 * MARGIN) / ENTRY);
        for (index, (terrain, &count)) in (0..).zip(Terrain::ALL.into_iter().zip(tiles)) {
            let (x, y) =
                (MARGIN + index % columns * ENTRY, self.legend_top + index / columns * LINE);
            let text = format!("{}  {:.1}%", terrain.name(), count as f64 * 100.0 / total);
            self.fill(x, y + 4, 20, Color::DIM);
            self.fill(x + 1, y + 5, 18, Color::from_channels(terrain.color().0));
            self.write(
                Label::small(&text).color(if count > 0 { Color::CREAM } else { Color::DIM }),
                x + 26,
                y,
            );
        }
        self.picture
    }

    /// From one panel to the next, across and down.
    fn pitch(side: u32) -> (u32, u32) {
        (side.max(NARROWEST) + MARGIN, side + LINE + MARGIN / 2)
    }

    fn corner(&self, index: u32) -> (u32, u32) {
        let (across, down) = Self::pitch(self.side);
        (MARGIN + index % self.columns * across, MARGIN + LINE + index / self.columns * down)
    }

    fn write(&mut self, label: Label, x: u32, y: u32) {
        let (mut canvas, mut sprites) =
            (Canvas::new(label.width() + 1, LINE as i32 / 2), Vec::new());
        label.draw(Pixel::new(0, 10), &mut sprites);
        canvas.draw(&sprites);
        imageops::replace(&mut self.picture, &canvas.to_image(2), x.into(), y.into());
    }

    fn fill(&mut self, x: u32, y: u32, side: u32, color: Color) {
        imageops::replace(
            &mut self.picture,
            &RgbImage::from_pixel(side, side, Rgb(color.channels())),
            x.into(),
            y.into(),
        );
    }
}

/// To `side` pixels, with no blending.
pub fn enlarge(tiles: &RgbImage, side: u32) -> RgbImage {
    RgbImage::from_fn(side, side, |x, y| {
        tiles[(x * tiles.width() / side, y * tiles.height() / side)]
    })
}

pub fn note_shrinking(factor: u32) {
    if factor > 1 {
        cli::note(format!(
            "note: shrunk by a factor of {factor}, to keep within {LONGEST_SIDE} pixels a side"
        ));
    }
}
