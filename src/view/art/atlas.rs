//! Where the pixels are: the built-in sheets, which never change, and an [`Atlas`] of the packs'.
//!
//! Everything else holds a pack's sheet only by its [`SheetKey`], so the atlas alone keeps it alive.

use std::borrow::Borrow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, PoisonError, RwLock, Weak};

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::cells::Cells;
use crate::files::bundle::Bytes;
use crate::files::load::Media;
use crate::files::sheets::{self, built_in_png};

pub(super) static BUILT_IN: LazyLock<FxHashMap<&str, BuiltInSheet>> = LazyLock::new(|| {
    let sheet = |name: &'static str, grid| BuiltInSheet {
        name,
        key: SheetKey::of(name),
        cells: Cells::new(grid, BuiltInPng(name)),
        is_repainted: AtomicBool::new(false),
    };
    sheets::BUILT_IN.iter().map(|(name, &grid)| (name.as_str(), sheet(name, grid))).collect()
});

/// The atlas that was loaded last, which is the one that is drawn with. This does not keep it alive.
static SHOWN: RwLock<Weak<PackSheets>> = RwLock::new(Weak::new());

type PackSheets = FxHashMap<SheetKey, Arc<Cells<Bytes>>>;

/// A digest of a sheet's name, so that it means the same sheet after a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SheetKey(u64);

#[derive(Debug)]
pub(super) struct BuiltInSheet {
    pub name: &'static str,
    key: SheetKey,
    pub cells: Cells<BuiltInPng>,
    /// Whether an atlas may have one in its place. It spares every other sheet the search.
    is_repainted: AtomicBool,
}

/// By its sheet's name. It is not read until it is drawn, since a page may have yet to fetch it.
#[derive(Debug)]
pub(super) struct BuiltInPng(&'static str);

impl Borrow<[u8]> for BuiltInPng {
    fn borrow(&self) -> &[u8] {
        built_in_png(self.0).unwrap_or_default()
    }
}

/// Owns the packs' sheets. They are drawn in place of the built-in ones until it is dropped.
#[derive(Default)]
pub struct Atlas(Arc<PackSheets>);

/// A loan of the atlas that is drawn with, if there is one, for as long as a picture takes to paint.
pub(super) struct ShownAtlas(Option<Arc<PackSheets>>);

impl Atlas {
    pub fn new(media: &Media) -> Self {
        let mut atlas = Self::default();
        atlas.load(media);
        atlas
    }

    /// Frees each sheet that has changed or gone. The rest stay decoded.
    pub fn load(&mut self, media: &Media) {
        let mut sheets = PackSheets::default();
        for (name, (grid, png)) in &media.sheets {
            let key = SheetKey::of(name);
            let cells = match self.0.get(&key) {
                Some(old) if old.grid == *grid && old.png == *png => Arc::clone(old),
                _ => Arc::new(Cells::new(*grid, Arc::clone(png))),
            };
            sheets.insert(key, cells);
        }
        self.0 = Arc::new(sheets);
        if !self.0.is_empty() {
            self.show();
        }
    }

    fn show(&self) {
        let mut shown = SHOWN.write().unwrap_or_else(PoisonError::into_inner);
        *shown = Arc::downgrade(&self.0);
        for sheet in BUILT_IN.values() {
            sheet.is_repainted.store(self.0.contains_key(&sheet.key), Ordering::Relaxed);
        }
    }
}

impl SheetKey {
    pub(super) fn of(name: &str) -> Self {
        Self(xxh3_64(name.as_bytes()))
    }
}

impl ShownAtlas {
    pub(super) fn now() -> Self {
        Self(SHOWN.read().unwrap_or_else(PoisonError::into_inner).upgrade())
    }

    pub(super) fn get(&self, key: SheetKey) -> Option<&Cells<Bytes>> {
        self.0.as_ref()?.get(&key).map(Arc::as_ref)
    }
}

impl BuiltInSheet {
    /// What to look for in the atlas, if a pack may have repainted it.
    pub(super) fn repaint(&self) -> Option<SheetKey> {
        self.is_repainted.load(Ordering::Relaxed).then_some(self.key)
    }
}

#[test]
fn every_sheet_fits_its_grid_and_shows_something() {
    use image::GenericImageView;

    for (name, BuiltInSheet { cells, .. }) in BUILT_IN.iter() {
        let size =
            image::load_from_memory(cells.png.borrow()).ok().map(|picture| picture.dimensions());
        assert_eq!(size, Some(cells.grid.size()), "{name} is not the size that sheets.json gives");
        assert!(cells.cut().iter().any(|bitmap| !bitmap.bounds.is_empty()), "{name} is blank");
    }
}
