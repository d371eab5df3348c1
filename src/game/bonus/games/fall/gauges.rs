//! The fall's HUD: lives, the souls that win one back, and the way still to go.

use super::descent::Descent;
use crate::rules::content::Text;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite, sheet};
use crate::view::ui::widgets::{Icon, bar, icon, panel, plate};

/// Pixels from one life to the next.
const PITCH: i32 = 16;

pub(crate) fn draw_lives(text: &Text, descent: &Descent, area: Rect, sprites: &mut Vec<Sprite>) {
    let rules = descent.rules;
    let label = Label::small(text.get("fall.lives")).color(Color::MINT);
    let width = label.width() + 22 + PITCH * rules.lives as i32;
    let rect = Rect::new(area.left + 5, area.top + 5, width, 27);
    panel(rect, sprites);
    label.draw(rect.corner().offset(10, 17), sprites);
    for life in 0..rules.lives {
        let at = rect.corner().offset(label.width() + 22 + PITCH * life as i32, 13);
        sprites.push(icon(if life < descent.lives { Icon::RoarFull } else { Icon::RoarEmpty }, at));
    }

    if descent.lives < rules.lives && descent.ended.is_none() {
        let strip = Rect::new(rect.left, rect.bottom + 2, width, 15);
        let groove = Rect { left: strip.left + 19, ..strip.grown(-4) };
        let filled = groove.width() * descent.souls as i32 / rules.souls_per_life as i32;
        plate(strip, 1.0, sprites);
        sprites.push(Sprite::new(sheet("fx/soul").frame(0, 0), strip.corner().offset(10, 7)));
        sprites.push(Sprite::block(groove, Color::PANEL));
        sprites.extend(bar(Rect { right: groove.left + filled, ..groove }, Color::MINT));
    }
}

/// The ghost's head slides down a line from a star to the city, as `depth` goes from 0 to 1.
pub(crate) fn draw_altimeter(depth: f32, area: Rect, sprites: &mut Vec<Sprite>) {
    let rect = Rect::new(area.right - 22, area.top + 5, 17, area.height() / 2);
    let [top, bottom] = [rect.top + 10, rect.bottom - 10].map(|y| Pixel::new(rect.centre().x, y));
    let ghost = top.offset(0, ((bottom.y - top.y) as f32 * depth) as i32);
    plate(rect, 1.0, sprites);
    sprites.extend([
        Sprite::line(top, bottom, Color::DIM).faded(0.5),
        Sprite::line(top, ghost, Color::MINT),
        icon(Icon::Star, top),
        icon(Icon::Building, bottom),
        icon(Icon::RoarFull, ghost),
    ]);
}
