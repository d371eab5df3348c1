//! Sprite sheets as files: the built-in ones, their grids, and which belongs to what.
//!
//! A sheet is called `folder/name`, and is `folder/name.png` under `resources/sprites/` or under a
//! pack's `sprites/`.

pub(crate) mod letters;
pub(crate) mod names;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::platform::resources;

/// In each folder, the grids of its sheets.
pub(crate) const INDEX: &str = "sheets.json";

pub(crate) const FOLDER: &str = "resources/sprites/";

pub(crate) static BUILT_IN: LazyLock<BTreeMap<String, SheetGrid>> = LazyLock::new(read_indexes);

/// How a sheet is cut into frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
pub struct SheetGrid {
    /// The width and height of one frame, in pixels.
    #[schemars(inner(range(min = 1, max = 1024)))]
    pub frame: [u32; 2],
    /// The point, from a frame's top left, that lands on the thing's place.
    #[schemars(inner(range(min = -1024, max = 1024)))]
    pub anchor: [i32; 2],
    /// Frames across.
    #[schemars(range(min = 1, max = 256))]
    pub columns: u32,
    /// Frames down.
    #[schemars(range(min = 1, max = 256))]
    pub rows: u32,
    /// Whether the baker leaves it alone. It means nothing in a pack.
    #[serde(default)]
    pub repainted: bool,
}

impl SheetGrid {
    /// Of the whole picture, in pixels.
    pub(crate) fn size(self) -> (u32, u32) {
        (self.frame[0] * self.columns, self.frame[1] * self.rows)
    }
}

pub(crate) fn built_in_png(name: &str) -> Option<&'static [u8]> {
    resources::read(&format!("{FOLDER}{name}.png"))
}

/// Whether [`built_in_png`] would give it without waiting.
pub(crate) fn is_at_hand(name: &str) -> bool {
    resources::is_at_hand(&format!("{FOLDER}{name}.png"))
}

fn read_indexes() -> BTreeMap<String, SheetGrid> {
    let mut grids = BTreeMap::new();
    for path in resources::list(FOLDER) {
        let Some((folder, INDEX)) = path.split_once('/') else { continue };
        let index = resources::read(&format!("{FOLDER}{path}")).unwrap_or_default();
        let entries: BTreeMap<String, SheetGrid> = serde_json::from_slice(index)
            .unwrap_or_else(|error| panic!("{folder}/{INDEX}: {error}"));
        grids.extend(entries.into_iter().map(|(key, grid)| (format!("{folder}/{key}"), grid)));
    }
    grids
}
