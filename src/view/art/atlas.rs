//! The sheets, by name. Each is decoded when it is first drawn.
//!
//! Sprites point at their frames for good, so a pack's sheet is never freed. Each distinct one is
//! kept once, however often it is loaded.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError, RwLock};

use image::GenericImageView;

use super::frame::Frame;
use crate::files::load::Media;
use crate::files::sheets::names::SheetName;
use crate::files::sheets::{BUILT_IN, SheetGrid, built_in_png};

static SHEETS: LazyLock<BTreeMap<&str, Sheet>> = LazyLock::new(|| {
    let sheet = |name: &str, grid| Sheet::new(grid, built_in_png(name).unwrap_or_default());
    BUILT_IN.iter().map(|(name, &grid)| (name.as_str(), sheet(name, grid))).collect()
});
/// Those of the packs that are in use, and of all that have ever been.
static WORN: RwLock<BTreeMap<String, &Sheet>> = RwLock::new(BTreeMap::new());
static EVER_WORN: Mutex<Vec<&Sheet>> = Mutex::new(Vec::new());

/// A grid of frames.
#[derive(Debug)]
pub(crate) struct Sheet {
    grid: SheetGrid,
    png: &'static [u8],
    frames: OnceLock<Vec<Frame>>,
    mirrored: OnceLock<Vec<Frame>>,
    /// What a pack has put in its place. The flag spares every other sheet the lock.
    repaint: RwLock<Option<&'static Sheet>>,
    is_repainted: AtomicBool,
}

/// The built-in sheet called `folder/name`. Names come from the code, never from users.
pub(crate) fn sheet(name: &str) -> &'static Sheet {
    SHEETS.get(name).unwrap_or_else(|| panic!("resources/sprites has no sheet {name}"))
}

/// A record's own sheet if there is one, and else its model.
pub(crate) fn sheet_for(name: &SheetName) -> &'static Sheet {
    own_sheet(name).unwrap_or_else(|| sheet(&name.model))
}

pub(crate) fn own_sheet(name: &SheetName) -> Option<&'static Sheet> {
    let own = name.own.as_deref()?;
    SHEETS
        .get(own)
        .or_else(|| WORN.read().unwrap_or_else(PoisonError::into_inner).get(own).copied())
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    SHEETS.keys().copied()
}

/// Decodes the sheets with these names now, so that no frame of the game has to wait for one.
pub(crate) fn decode(is_wanted: impl Fn(&str) -> bool) {
    for (_, sheet) in SHEETS.iter().filter(|(name, _)| is_wanted(name)) {
        sheet.frame(0, 0);
    }
}

/// From now on the whole program draws with these sheets over the built-in ones.
pub(crate) fn wear(media: &Media) {
    let mut kept = EVER_WORN.lock().unwrap_or_else(PoisonError::into_inner);
    let worn = BTreeMap::from_iter(media.sheets.iter().map(|(name, (grid, png))| {
        let known = kept.iter().copied().find(|it| it.grid == *grid && *it.png == **png);
        let sheet = known.unwrap_or_else(|| {
            let new = &*Box::leak(Box::new(Sheet::new(*grid, png.to_vec().leak())));
            kept.push(new);
            new
        });
        (name.clone(), sheet)
    }));
    for (&name, sheet) in SHEETS.iter() {
        *sheet.repaint.write().unwrap_or_else(PoisonError::into_inner) = worn.get(name).copied();
        sheet.is_repainted.store(worn.contains_key(name), Ordering::Relaxed);
    }
    *WORN.write().unwrap_or_else(PoisonError::into_inner) = worn;
}

impl Sheet {
    fn new(grid: SheetGrid, png: &'static [u8]) -> Self {
        let (frames, mirrored, repaint, is_repainted) = Default::default();
        Self { grid, png, frames, mirrored, repaint, is_repainted }
    }

    fn shown(&self) -> &Self {
        if !self.is_repainted.load(Ordering::Relaxed) {
            return self;
        }
        self.repaint.read().unwrap_or_else(PoisonError::into_inner).unwrap_or(self)
    }

    pub(crate) fn columns(&self) -> u32 {
        self.shown().grid.columns
    }

    pub(crate) fn rows(&self) -> u32 {
        self.shown().grid.rows
    }

    /// Both numbers wrap round, so any counter loops and any hash picks a variant.
    pub(crate) fn frame(&self, column: u32, row: u32) -> &Frame {
        let shown @ Self { grid, frames, .. } = self.shown();
        let frames = frames.get_or_init(|| shown.cut());
        &frames[(row % grid.rows * grid.columns + column % grid.columns) as usize]
    }

    /// The frame at `share` of the way through a row that plays once.
    pub(crate) fn frame_at(&self, share: f32, row: u32) -> &Frame {
        self.frame(self.column_at(share), row)
    }

    /// As `frame_at`, for one of eight facings. A sheet of five rows has only those from down
    /// through left to up, and the rest are their mirror images.
    pub(crate) fn facing(&self, share: f32, facing: u32) -> &Frame {
        let shown @ Self { grid: SheetGrid { columns, rows, .. }, .. } = self.shown();
        let column = shown.column_at(share);
        match (rows, facing % 8) {
            (5, left @ 1..=5) => shown.frame(column, left - 1),
            (5, right) => {
                let cells = (0..5 * columns).map(|cell| shown.frame(cell, cell / columns));
                let mirrored = shown.mirrored.get_or_init(|| cells.map(Frame::mirrored).collect());
                &mirrored[(((10 - right) % 8 - 1) * columns + column) as usize]
            }
            _ => shown.frame(column, facing),
        }
    }

    /// Before trimming.
    pub(crate) fn frame_width(&self) -> i32 {
        self.shown().grid.frame[0] as i32
    }

    /// Any frame, chosen by well-mixed bits.
    pub(crate) fn variant(&self, bits: u32) -> &Frame {
        self.frame(bits, bits >> 12)
    }

    fn column_at(&self, share: f32) -> u32 {
        let columns = self.columns();
        ((share * columns as f32) as u32).min(columns - 1)
    }

    /// Loading has checked a pack's picture, and a test each built-in one.
    fn cut(&self) -> Vec<Frame> {
        let picture = image::load_from_memory(self.png).expect("a sheet is a PNG").into_rgba8();
        let SheetGrid { frame: [width, height], anchor, columns, rows, .. } = self.grid;
        let corners =
            (0..columns * rows).map(|cell| (cell % columns * width, cell / columns * height));
        corners.map(|(x, y)| Frame::new(&*picture.view(x, y, width, height), anchor)).collect()
    }
}

#[test]
fn every_sheet_fits_its_grid_and_shows_something() {
    for (name, sheet) in SHEETS.iter() {
        let size = image::load_from_memory(sheet.png).ok().map(|picture| picture.dimensions());
        assert_eq!(size, Some(sheet.grid.size()), "{name} is not the size that sheets.json gives");
        assert!(sheet.cut().iter().any(|frame| !frame.bounds.is_empty()), "{name} is blank");
    }
}
