//! The embedded sheets, by name. Each is decoded when it is first drawn.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use image::GenericImageView;
use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::frame::Frame;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/sprites");
static SHEETS: LazyLock<BTreeMap<String, Sheet>> = LazyLock::new(read_indexes);

/// A grid of frames, as its folder's `sheets.json` describes it.
#[derive(Debug, Deserialize)]
pub(crate) struct Sheet {
    frame: [u32; 2],
    anchor: [i32; 2],
    pub columns: u32,
    pub rows: u32,
    #[serde(skip)]
    name: String,
    #[serde(skip)]
    frames: OnceLock<Vec<Frame>>,
    #[serde(skip)]
    mirrored: OnceLock<Vec<Frame>>,
}

/// The sheet called `folder/name`. Names come from the code, never from users.
pub(crate) fn sheet(name: &str) -> &'static Sheet {
    SHEETS.get(name).unwrap_or_else(|| panic!("resources/sprites has no sheet {name}"))
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    SHEETS.keys().map(String::as_str)
}

/// Decodes the sheets with these names now, so that no frame of the game has to wait for one.
pub(crate) fn decode(is_wanted: impl Fn(&str) -> bool) {
    for sheet in SHEETS.values().filter(|sheet| is_wanted(&sheet.name)) {
        sheet.frame(0, 0);
    }
}

impl Sheet {
    /// Both numbers wrap round, so any counter loops and any hash picks a variant.
    pub(crate) fn frame(&self, column: u32, row: u32) -> &Frame {
        let frames = self.frames.get_or_init(|| self.cut());
        &frames[(row % self.rows * self.columns + column % self.columns) as usize]
    }

    /// The frame at `share` of the way through a row that plays once.
    pub(crate) fn frame_at(&self, share: f32, row: u32) -> &Frame {
        self.frame(((share * self.columns as f32) as u32).min(self.columns - 1), row)
    }

    /// As `frame_at`, for one of eight facings. A sheet of five rows has only those from down
    /// through left to up, and the rest are their mirror images.
    pub(crate) fn facing(&self, share: f32, facing: u32) -> &Frame {
        let column = ((share * self.columns as f32) as u32).min(self.columns - 1);
        match (self.rows, facing % 8) {
            (5, left @ 1..=5) => self.frame(column, left - 1),
            (5, right) => {
                let mirror = || {
                    (0..5 * self.columns)
                        .map(|cell| self.frame(cell, cell / self.columns).mirrored())
                        .collect()
                };
                &self.mirrored.get_or_init(mirror)
                    [(((10 - right) % 8 - 1) * self.columns + column) as usize]
            }
            _ => self.frame(column, facing),
        }
    }

    /// Before trimming.
    pub(crate) fn frame_width(&self) -> i32 {
        self.frame[0] as i32
    }

    /// Any frame, chosen by well-mixed bits.
    pub(crate) fn variant(&self, bits: u32) -> &Frame {
        self.frame(bits, bits >> 12)
    }

    fn cut(&self) -> Vec<Frame> {
        let path = format!("{}.png", self.name);
        let decoded =
            FILES.get_file(&path).and_then(|file| image::load_from_memory(file.contents()).ok());
        let picture =
            decoded.unwrap_or_else(|| panic!("{path} is missing or is not a PNG")).into_rgba8();
        let [width, height] = self.frame;
        let size = (width * self.columns, height * self.rows);
        assert_eq!(picture.dimensions(), size, "{path} is not the size that sheets.json gives");
        let corners = (0..self.columns * self.rows)
            .map(|cell| (cell % self.columns * width, cell / self.columns * height));
        corners.map(|(x, y)| Frame::new(&*picture.view(x, y, width, height), self.anchor)).collect()
    }
}

fn read_indexes() -> BTreeMap<String, Sheet> {
    let mut sheets = BTreeMap::new();
    for folder in FILES.dirs() {
        let folder = folder.path().display();
        let index =
            FILES.get_file(format!("{folder}/sheets.json")).map_or(&[][..], |file| file.contents());
        let entries: BTreeMap<String, Sheet> = serde_json::from_slice(index)
            .unwrap_or_else(|error| panic!("{folder}/sheets.json: {error}"));
        for (key, sheet) in entries {
            let name = format!("{folder}/{key}");
            sheets.insert(name.clone(), Sheet { name, ..sheet });
        }
    }
    sheets
}

#[test]
fn every_sheet_fits_its_grid_and_shows_something() {
    for name in names() {
        assert!(sheet(name).cut().iter().any(|frame| !frame.bounds.is_empty()), "{name} is blank");
    }
}
