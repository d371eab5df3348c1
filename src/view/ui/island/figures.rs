//! What moves on the map: the marker and the patrol.

use glam::{DVec2, Vec2};

use super::outlook::{Figure, Island, Outlook};
use crate::view::art::{Color, Pixel, Rect, Sprite, sheet};
use crate::view::iso::{DrawList, Pool, facing_row, unproject};

/// Pixels that the marker sinks to be out of sight.
const DIVE: f32 = 52.0;

impl Island<'_> {
    /// As they meet, the patrol draws up beside the marker and raises the alarm.
    pub(super) fn draw_figures(&self, list: &mut DrawList, outlook: &Outlook) {
        let Outlook { marker, patrol, is_alarm, .. } = *outlook;
        if let Some(patrol) = patrol.filter(|patrol| self.shows(patrol.at)) {
            let closeness = (1.0 - patrol.at.distance(marker.at) / 40.0).max(0.0);
            let at = self.on_picture(patrol.at).offset((closeness * 30.0) as i32, -2);
            list.light(at, Pool::Wide, Color::DANGER, 0.3 + 0.15 * (list.time * 6.0).sin());
            let patrol = if is_alarm { Figure { facing: DVec2::NEG_X, ..patrol } } else { patrol };
            list.air.push(patrol.sprite("map/patrol", list.beat(6.0), at));
            if is_alarm {
                let hop = (list.time * 14.0).sin().abs() * -4.0;
                let at = at.offset(0, hop as i32 - 26);
                list.air.push(Sprite::new(sheet("fx/alert").frame(0, 0), at));
            }
        }
        let at = self.on_picture(marker.at);
        let sunk = at.offset(0, (marker.depth * marker.depth * DIVE) as i32);
        let above_ground = Rect { bottom: at.y + 8, ..Rect::EVERYWHERE };
        list.light(at, Pool::Small, Color::MINT, 0.5);
        let ghost = marker.sprite("monster/marker", list.beat(11.0), sunk);
        list.air.push(if marker.depth > 0.0 { ghost.clipped(above_ground) } else { ghost });
    }
}

impl Figure {
    fn sprite(self, name: &str, beat: u32, at: Pixel) -> Sprite {
        let facing = unproject(self.facing.as_vec2()).normalize_or(Vec2::X);
        Sprite::new(sheet(name).frame(beat, facing_row(facing, sheet(name).rows())), at)
    }
}
