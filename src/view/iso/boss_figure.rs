//! Which picture shows a solid boss: the large one of its look, less the parts that it has lost.

use glam::Vec2;

use super::army::sheet_of;
use super::projection::{facing_row, turned};
use crate::files::sheets::names;
use crate::rules::content::EnemyKind;
use crate::view::art::{Frame, Pixel, Sheet, Sprite, own_sheet, sheet};

/// How wide a boss should look for each tile of its body.
const PIXELS_PER_TILE: f32 = 46.0;
/// The facing that shows a machine from the side.
const SIDE_ON: Vec2 = Vec2::new(-1.0, 1.0);

/// It loses one after each third of its health.
pub(super) fn parts_lost(kind: &EnemyKind, health: u32) -> u32 {
    3 * (kind.health - health.max(1)) / kind.health
}

/// The sheet in `boss/` whose name ends so. There is none for a kind that a pack has painted only
/// at the usual size, since that painting should still be seen.
pub(super) fn large_sheet(kind: &EnemyKind, end: &str) -> Option<Sheet> {
    let start = names::of_boss(kind)?;
    let usual = names::of_enemy(kind, "");
    let is_outdone =
        sheet(&usual.model).is_repainted() && !sheet(&format!("{start}0")).is_repainted();
    let is_painted = own_sheet(&usual).is_some() || is_outdone;
    (!is_painted).then(|| sheet(&format!("{start}{end}")))
}

pub(super) fn wreck_frame(kind: &EnemyKind, facing: Vec2) -> Frame {
    match large_sheet(kind, "wreck") {
        Some(wreck) => wreck.facing(0.0, facing_row(facing, 8)),
        None => turned(sheet_of(kind, "-wreck"), 0, facing),
    }
}

/// One frame of a boss, and how many times its size it is drawn.
#[derive(Clone, Copy)]
pub(super) struct BossFigure {
    frame: Frame,
    scale: f32,
}

impl BossFigure {
    /// `pose` is `""` or `"-warn"`, and `column` loops.
    pub(super) fn new(
        kind: &EnemyKind,
        health: u32,
        pose: &str,
        column: u32,
        facing: Vec2,
    ) -> Self {
        if let Some(large) = large_sheet(kind, &format!("{}{pose}", parts_lost(kind, health))) {
            let share = ((column % large.columns()) as f32 + 0.5) / large.columns() as f32;
            return Self { frame: large.facing(share, facing_row(facing, 8)), scale: 1.0 };
        }
        let width = turned(sheet_of(kind, ""), 0, SIDE_ON).bounds.width().max(1);
        let scale = (kind.body * PIXELS_PER_TILE / width as f32).max(1.0);
        Self { frame: turned(sheet_of(kind, pose), column, facing), scale }
    }

    /// In pixels, when it is whole.
    pub(super) fn height(kind: &EnemyKind) -> f32 {
        let Self { frame, scale } = Self::new(kind, kind.health, "", 0, SIDE_ON);
        -frame.bounds.top as f32 * scale
    }

    pub(super) fn at(self, at: Pixel) -> Sprite {
        let sprite = Sprite::new(self.frame, at);
        if self.scale > 1.0 { sprite.warped([self.scale; 2], 0.0) } else { sprite }
    }
}
