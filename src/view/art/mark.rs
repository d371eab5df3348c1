//! The top byte of a picture's pixel: what is shown there, and what that hides.
//!
//! The window takes no notice of it.

use super::sprite::{Paint, Sprite, Subject};

pub(super) const MARK: u32 = 0xff << 24;
const SUBJECT: u32 = 0x0f << 24;
const HIDES_ENEMIES: u32 = 0x10 << 24;
/// Buildings, their pieces, props and bosses, through which a monster shows.
const HIDES_MONSTERS: u32 = 0x20 << 24;
/// The same less bosses and what is falling, which no warning or other sign may cover.
const HIDES_SIGNS: u32 = 0x40 << 24;
/// What is clearer than this, such as a shadow, leaves the mark as it was.
pub(super) const FAINT: i32 = 64;

/// What a sprite does to the marks of the pixels that it covers.
#[derive(Clone, Copy)]
pub(super) struct Marker {
    pub kept: u32,
    pub added: u32,
}

impl Marker {
    pub(super) fn of(sprite: &Sprite) -> Self {
        let hiding = match sprite.subject {
            _ if !sprite.hides => 0,
            Subject::Monster | Subject::Effect => HIDES_ENEMIES,
            Subject::Falling | Subject::Enemy => HIDES_ENEMIES | HIDES_MONSTERS,
            _ => HIDES_ENEMIES | HIDES_MONSTERS | HIDES_SIGNS,
        };
        let added = hiding | (sprite.subject as u32) << 24;
        match sprite.subject {
            Subject::Film => Self { kept: MARK, added: 0 },
            // What hides its owner goes on doing so, for the silhouette's other parts.
            subject if matches!(sprite.paint, Paint::Hidden(..)) => {
                Self { kept: MARK & !SUBJECT, added: (subject as u32) << 24 }
            }
            // What a building hides is still hidden when dust blows past.
            Subject::Effect => Self { kept: MARK & !SUBJECT, added },
            _ => Self { kept: 0, added },
        }
    }

    pub(super) fn is_idle(self) -> bool {
        self.kept == MARK && self.added == 0
    }

    /// All that is solid on the glass counts as text.
    pub(super) fn of_hud(sprite: &Sprite) -> Self {
        let marker = Self::of(sprite);
        match sprite.subject {
            Subject::Film => marker,
            _ => Self { added: marker.added & !SUBJECT | (Subject::Text as u32) << 24, ..marker },
        }
    }
}

/// The bit that a pixel must have for a silhouette of this to show there.
#[inline]
pub(super) fn hider_of(subject: Subject) -> u32 {
    match subject {
        Subject::Enemy => HIDES_ENEMIES,
        Subject::Monster => HIDES_MONSTERS,
        _ => HIDES_SIGNS,
    }
}

/// The number of the [`Subject`] that a pixel shows.
pub(super) fn label(pixel: u32) -> u8 {
    ((pixel & SUBJECT) >> 24) as u8
}
