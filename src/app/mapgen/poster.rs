//! A page of square panels under a heading, each with a caption, and a legend below.

use crate::app::cli::{self, LONGEST_SIDE};
use crate::rules::content::city::{City, District, Terrain};
use crate::view::art::{Canvas, Color, Label, Pixel};
use image::{Rgb, RgbImage, imageops};

use super::legend::{Entry, Legend, Mark};

const MARGIN: u32 = 16;
/// Text is drawn at this many times the font's size, on lines this high.
const ZOOM: u32 = 2;
const LINE: u32 = 28;
/// The least width of a panel's place, and of the page inside its margins.
const NARROWEST_PANEL: u32 = 112;
const NARROWEST_PAGE: u32 = 640;
/// The legend's height with a line for every terrain and district and both marks, which it never passes.
const LEGEND_ROOM: u32 = ((Terrain::ALL.len() + District::ALL.len()) as u32 + 2) * LINE;
const SWATCH: u32 = 26;
/// Marks would hide a panel any smaller.
const SMALLEST_MARKED: u32 = 48;

pub(super) struct Poster {
    picture: RgbImage,
    grid: Grid,
    legend: Legend,
}

#[derive(Clone, Copy)]
struct Grid {
    columns: u32,
    rows: u32,
    /// Of each panel, in pixels.
    side: u32,
    /// How tall each is, in eighths of its width.
    eighths: u32,
}

impl Grid {
    /// Wider than it is tall, with its rows as even as they can be.
    fn new(panels: u32, side: u32) -> Self {
        let rows = panels.div_ceil((panels * 3 / 2).isqrt().max(5));
        Self { columns: panels.div_ceil(rows), rows, side, eighths: 8 }
    }

    fn height(self) -> u32 {
        self.side * self.eighths / 8
    }

    /// From one panel to the next, across and down.
    fn pitch(self) -> (u32, u32) {
        (self.side.max(NARROWEST_PANEL) + MARGIN, self.height() + LINE + MARGIN / 2)
    }

    fn corner(self, index: u32) -> (u32, u32) {
        let (across, down) = self.pitch();
        (MARGIN + index % self.columns * across, MARGIN + LINE + index / self.columns * down)
    }

    fn legend_top(self) -> u32 {
        self.corner(self.columns * self.rows).1
    }

    fn page(self) -> (u32, u32) {
        (MARGIN + self.columns * self.pitch().0, self.legend_top() + LEGEND_ROOM + MARGIN / 2)
    }

    /// Shrunk by the least whole factor that keeps the page within the size limit.
    fn fitted(self) -> Self {
        let shrunk = |factor: u32| Self { side: self.side / factor, ..self };
        let fits = |(width, height): (u32, u32)| width.max(height) <= LONGEST_SIDE;
        let factor = (1..self.side).find(|&by| fits(shrunk(by).page())).unwrap_or(self.side);
        note_shrinking(factor);
        shrunk(factor)
    }
}

impl Poster {
    /// The panels are `side` pixels wide, unless that would pass the size limit.
    pub(super) fn new(heading: &str, panels: u32, side: u32) -> Self {
        Self::on(Grid::new(panels, side).fitted(), heading)
    }

    /// For isometric pictures, which are wider than they are tall.
    pub(super) fn of_landscapes(heading: &str, panels: u32, side: u32) -> Self {
        Self::on(Grid { eighths: 5, ..Grid::new(panels, side) }.fitted(), heading)
    }

    fn on(grid: Grid, heading: &str) -> Self {
        let heading = Label::small(heading).color(Color::GOLD);
        let (across, down) = grid.page();
        let across = across.max(2 * MARGIN + width(&heading).max(NARROWEST_PAGE));
        let picture = RgbImage::from_pixel(across, down, Rgb(Color::INK.channels()));
        let mut poster = Self { picture, grid, legend: Legend::empty() };
        poster.write(heading, MARGIN, MARGIN / 2);
        poster
    }

    /// `tiles` has one pixel a tile.
    pub(super) fn panel(&mut self, index: u32, tiles: &RgbImage, caption: &str) {
        let (x, y) = self.grid.corner(index);
        let side = self.grid.side;
        imageops::replace(&mut self.picture, &enlarge(tiles, side), x.into(), y.into());
        let room = (self.grid.pitch().0 / ZOOM) as i32 - 2;
        self.write(Label::small(caption).within(room), x, y + side);
    }

    pub(super) fn side(&self) -> u32 {
        self.grid.side
    }

    /// It is shrunk if need be, and never enlarged.
    pub(super) fn landscape(&mut self, index: u32, picture: &RgbImage, caption: &str) {
        let (x, y) = self.grid.corner(index);
        let [width, height] = [self.grid.side, self.grid.height()];
        let longest = (picture.width() * height / picture.height()).min(width).min(picture.width());
        let picture =
            imageops::thumbnail(picture, longest, picture.height() * longest / picture.width());
        imageops::replace(
            &mut self.picture,
            &picture,
            x.into(),
            (y + height - picture.height()).into(),
        );
        self.write(Label::small(caption).within((width / ZOOM) as i32), x, y + height);
    }

    /// With no legend.
    pub(super) fn finish_bare(self) -> RgbImage {
        imageops::crop_imm(&self.picture, 0, 0, self.picture.width(), self.grid.legend_top())
            .to_image()
    }

    /// A panel with its marks, counted in the legend. The aside is left out if there is no room.
    pub(super) fn city(&mut self, index: u32, city: &City, caption: &str, aside: &str) {
        self.panel(index, &city.image(), caption);
        self.legend.count(city);
        let (x, y) = self.grid.corner(index);
        let side = self.grid.side;
        let aside = Label::small(aside).color(Color::DIM);
        let aside_width = width(&aside);
        if width(&Label::small(caption)) + MARGIN / 2 + aside_width <= side {
            self.write(aside, x + side - aside_width, y + side);
        }
        if side >= SMALLEST_MARKED {
            self.mark(city, x, y);
        }
    }

    /// On the first panel, under each monument that has a name of its own.
    pub(super) fn name_monuments(&mut self, city: &City) {
        let (x, y) = self.grid.corner(0);
        let size = city.extent().longer();
        let pixels = |tiles: i32| i64::from(tiles) * i64::from(self.grid.side) / i64::from(size);
        for lot in &city.names().monuments {
            let tag = lettering(Label::small(&lot.name).color(Color::GOLD).within(160), 1);
            let left = (pixels(lot.first.x + lot.last.x + 1) - i64::from(tag.width())) / 2;
            imageops::replace(
                &mut self.picture,
                &tag,
                (i64::from(x) + left).max(0),
                i64::from(y) + pixels(lot.last.y + 1),
            );
        }
    }

    pub(super) fn explain_districts(&mut self) {
        self.legend.has_districts = true;
    }

    fn mark(&mut self, city: &City, x: u32, y: u32) {
        let size = city.extent().longer() as u32;
        let side = self.grid.side;
        let middle = |tile: i32| (2 * tile as u32 + 1) * side / (2 * size);
        let radius = (side / size / 2).max(side / 100).clamp(3, 10) as i32;
        let connections = city.connections().iter().map(|&tile| (Mark::Connection, tile));
        for (mark, tile) in connections.chain([(Mark::Start, city.start())]) {
            self.stamp(mark, x + middle(tile.x), y + middle(tile.y), radius);
        }
    }

    /// Adds the legend, and cuts off the room that it does not need.
    pub(super) fn finish(mut self) -> RgbImage {
        let entries = self.legend.entries();
        let widest = |entry: &Entry| width(&Label::small(&format!("{} 100.0%", entry.name)));
        let measured = entries.iter().filter(|entry| entry.share.is_some());
        let room = SWATCH + measured.map(widest).max().unwrap_or(0);
        let page = self.picture.width();
        let top = self.grid.legend_top();
        let pitch = room + 2 * MARGIN;
        let columns = (page / pitch).max(1);
        for (index, entry) in (0..).zip(&entries) {
            self.entry(entry, MARGIN + index % columns * pitch, top + index / columns * LINE, room);
        }
        let height = top + (entries.len() as u32).div_ceil(columns) * LINE + MARGIN / 2;
        let mut bytes = self.picture.into_raw();
        bytes.truncate(page as usize * height as usize * 3);
        RgbImage::from_raw(page, height, bytes).expect("the page had room for any legend")
    }

    fn entry(&mut self, entry: &Entry, x: u32, y: u32, room: u32) {
        let color = if entry.share == Some(0.0) { Color::DIM } else { Color::CREAM };
        self.stamp(entry.mark, x + 9, y + LINE / 2, 8);
        self.write(Label::small(&entry.name).color(color), x + SWATCH, y);
        if let Some(share) = entry.share {
            let text = format!("{:.1}%", share * 100.0);
            let label = Label::small(&text).color(color);
            let left = x + room - width(&label);
            self.write(label, left, y);
        }
    }

    fn write(&mut self, label: Label, x: u32, y: u32) {
        imageops::replace(&mut self.picture, &lettering(label, ZOOM), x.into(), y.into());
    }

    /// The margins are wider than any mark, so it lies within the page.
    fn stamp(&mut self, mark: Mark, x: u32, y: u32, radius: i32) {
        let rim = if matches!(mark, Mark::Swatch(_)) { 1 } else { 2 };
        for (radius, color) in [(radius + rim, mark.rim()), (radius, mark.color())] {
            let span = || -radius..=radius;
            let square = span().flat_map(|dy| span().map(move |dx| [dx, dy]));
            for [dx, dy] in square.filter(|&offset| mark.covers(offset, radius)) {
                let at = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
                self.picture[at] = Rgb(color.channels());
            }
        }
    }
}

/// A line of text on the page's colour.
pub(super) fn lettering(label: Label, zoom: u32) -> RgbImage {
    let mut canvas = Canvas::new(label.width() + 1, (LINE / ZOOM) as i32);
    let mut sprites = Vec::new();
    label.draw(Pixel::new(0, 10), &mut sprites);
    canvas.draw(&sprites);
    canvas.to_image(zoom)
}

fn width(label: &Label) -> u32 {
    label.width() as u32 * ZOOM
}

/// Until its longer side is `side` pixels, with no blending.
pub(super) fn enlarge(tiles: &RgbImage, side: u32) -> RgbImage {
    let longer = tiles.width().max(tiles.height());
    let [width, height] = [tiles.width(), tiles.height()].map(|it| (it * side / longer).max(1));
    RgbImage::from_fn(width, height, |x, y| tiles[(x * longer / side, y * longer / side)])
}

pub(super) fn note_shrinking(factor: u32) {
    if factor > 1 {
        cli::note(format!(
            "note: shrunk by a factor of {factor}, to keep within {LONGEST_SIDE} pixels a side"
        ));
    }
}
