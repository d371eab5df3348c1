//! The sheets, by name.

use super::atlas::{BUILT_IN, BuiltInSheet, SheetKey, ShownAtlas};
use super::cells::Cell;
use super::frame::Frame;
use crate::files::sheets::names::SheetName;
use crate::files::sheets::{self, SheetGrid};

/// A grid of frames. It owns no pixels, so one that is kept through a reload shows the new ones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sheet {
    /// A record's own sheet, which only a pack has.
    own: Option<SheetKey>,
    /// What is shown while no pack has anything in its place.
    built_in: &'static BuiltInSheet,
}

/// The built-in sheet called `folder/name`. Names come from the code, never from users.
pub(crate) fn sheet(name: &str) -> Sheet {
    let built_in =
        BUILT_IN.get(name).unwrap_or_else(|| panic!("resources/sprites has no sheet {name}"));
    Sheet { own: None, built_in }
}

/// A record's own sheet if there is one, and else its model.
pub(crate) fn sheet_for(name: &SheetName) -> Sheet {
    own_sheet(name).unwrap_or_else(|| sheet(&name.model))
}

pub(crate) fn own_sheet(name: &SheetName) -> Option<Sheet> {
    let own = name.own.as_deref()?;
    if let Some(built_in) = BUILT_IN.get(own) {
        return Some(Sheet { own: None, built_in });
    }
    let key = SheetKey::of(own);
    ShownAtlas::now().get(key)?;
    Some(Sheet { own: Some(key), ..sheet(&name.model) })
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    sheets::BUILT_IN.keys().map(String::as_str)
}

/// Decodes the sheets with these names now, so that no frame of the game has to wait for one.
pub(crate) fn decode(is_wanted: impl Fn(&str) -> bool) {
    for name in names().filter(|name| is_wanted(name) && sheets::is_at_hand(name)) {
        sheet(name).frame(0, 0);
    }
}

impl Sheet {
    pub(crate) fn columns(self) -> u32 {
        self.grid().columns
    }

    pub(crate) fn rows(self) -> u32 {
        self.grid().rows
    }

    /// The name and the grid of the built-in sheet that it is, or stands in for.
    pub(crate) fn model(self) -> (&'static str, SheetGrid) {
        (self.built_in.name, self.built_in.cells.grid)
    }

    /// Whether a pack has a picture in place of the built-in one.
    pub(crate) fn is_repainted(self) -> bool {
        self.key().is_some_and(|key| ShownAtlas::now().get(key).is_some())
    }

    /// Before trimming.
    pub(crate) fn frame_width(self) -> i32 {
        self.grid().frame[0] as i32
    }

    /// Both numbers wrap round, so any counter loops and any hash picks a variant.
    pub(crate) fn frame(self, column: u32, row: u32) -> Frame {
        self.cell(column, row, false)
    }

    /// The frame at `share` of the way through a row that plays once.
    pub(crate) fn frame_at(self, share: f32, row: u32) -> Frame {
        self.frame(self.column_at(share), row)
    }

    /// As `frame_at`, for one of eight facings. A sheet of five rows has only those from down
    /// through left to up, and the rest are their mirror images.
    pub(crate) fn facing(self, share: f32, facing: u32) -> Frame {
        let column = self.column_at(share);
        match (self.rows(), facing % 8) {
            (5, left @ 1..=5) => self.frame(column, left - 1),
            (5, right) => self.cell(column, (10 - right) % 8 - 1, true),
            _ => self.frame(column, facing),
        }
    }

    /// Any frame, chosen by well-mixed bits.
    pub(crate) fn variant(self, bits: u32) -> Frame {
        self.frame(bits, bits >> 12)
    }

    fn column_at(self, share: f32) -> u32 {
        let columns = self.columns();
        ((share * columns as f32) as u32).min(columns - 1)
    }

    fn cell(self, column: u32, row: u32, is_mirrored: bool) -> Frame {
        let cell_in = |grid: &SheetGrid| {
            let index = row % grid.rows * grid.columns + column % grid.columns;
            Cell { index, is_mirrored }
        };
        if let Some(key) = self.key()
            && let Some(cells) = ShownAtlas::now().get(key)
        {
            let cell = cell_in(&cells.grid);
            return Frame::of_pack(key, cell, cells.bitmap(cell).bounds);
        }
        let cells = &self.built_in.cells;
        Frame::of(cells.bitmap(cell_in(&cells.grid)))
    }

    fn grid(self) -> SheetGrid {
        let repainted = self.key().and_then(|key| Some(ShownAtlas::now().get(key)?.grid));
        repainted.unwrap_or(self.built_in.cells.grid)
    }

    /// What to look for in the atlas.
    fn key(self) -> Option<SheetKey> {
        self.own.or_else(|| self.built_in.repaint())
    }
}
