//! The goal, up the right side: the Destruct-O-Meter, or whatever else this level counts.

use super::widgets::{Icon, clock, icon, panel, plate};
use crate::rules::content::{Emblem, Standing, Text, say};
use crate::rules::sim::Game;
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};
use crate::view::iso::RIVAL;

/// The height of one cell of the meter.
const CELL: i32 = 5;
/// The clock turns red with this many seconds left.
pub(crate) const LAST_SECONDS: f32 = 10.0;

/// `shown` is how full it looks, and `glint` how bright its top cell is, both from 0 to 1.
pub(crate) fn draw_meter(
    game: &Game,
    text: &Text,
    shown: f32,
    glint: f32,
    area: Rect,
    sprites: &mut Vec<Sprite>,
) {
    let rect =
        Rect { left: area.right - 32, top: 22, right: area.right - 4, bottom: area.bottom - 4 };
    let cells = (rect.height() - 28) / CELL;
    let well = Rect::new(rect.left + 8, rect.bottom - 20 - cells * CELL, 12, cells * CELL);
    panel(rect, sprites);
    sprites.push(Sprite::block(well.grown(1), Color::INK));
    let lit = (shown * cells as f32 + 0.05) as i32;
    for cell in 0..cells {
        let color = Color(0xc0_6c_f0).towards(Color::GOLD, cell as f32 / cells as f32);
        let color = if cell + 1 == lit { color.towards(Color::WHITE, glint) } else { color };
        let block =
            Rect::new(well.left, well.bottom - (cell + 1) * CELL + 1, well.width(), CELL - 1);
        sprites.push(Sprite::block(block, color).faded(if cell < lit { 1.0 } else { 0.13 }));
    }

    let Standing { rival, total, countdown, .. } = game.standing();
    if let Some(eaten) = rival {
        let height = (well.height() as f32 * (eaten as f32 / total as f32).min(1.0)) as i32;
        let mark = Rect::new(well.left - 4, well.bottom - height - 1, well.width() + 8, 3);
        sprites.extend([Sprite::block(mark.grown(1), Color::INK), Sprite::block(mark, RIVAL)]);
        let name = Label::small(text.get("hud.rival")).color(RIVAL);
        tag(name, Pixel::new(rect.left - 2, mark.top - 6), 15, sprites);
    }
    if let Some(left) = countdown {
        let words = say!(text, "hud.nextTrain", time = clock(left.seconds().ceil()));
        tag(Label::small(&words), Pixel::new(rect.left - 3, 22), 15, sprites);
    }

    let goal = game.setup().goal();
    let heading = goal.heading(text, &game.setup().tuning, game.standing());
    sprites.push(icon(icon_of(goal.r#type.emblem), Pixel::new(rect.centre().x, rect.bottom - 12)));
    tag(Label::small(&heading).color(Color::GOLD), Pixel::new(rect.right, 4), 15, sprites);
    if let Some(left) = game.standing().time_left.map(|left| left.seconds().ceil()) {
        let is_urgent = left <= LAST_SECONDS && goal.has_deadline();
        let color = if is_urgent { Color::DANGER } else { Color::CREAM };
        tag(Label::large(&clock(left)).color(color), Pixel::new(rect.left - 3, 22), 22, sprites);
    }
}

fn icon_of(emblem: Emblem) -> Icon {
    match emblem {
        Emblem::Building => Icon::Building,
        Emblem::Person => Icon::Person,
        Emblem::Tank => Icon::Tank,
        Emblem::Car => Icon::Car,
        Emblem::Clock => Icon::Clock,
        Emblem::Star => Icon::Star,
    }
}

/// A label on a plate whose top right corner is at `corner`.
fn tag(label: Label, corner: Pixel, height: i32, sprites: &mut Vec<Sprite>) {
    let label = label.within(150).align(Align::Right);
    let width = label.width() + 11;
    plate(Rect::new(corner.x - width, corner.y, width, height), 1.0, sprites);
    label.draw(corner.offset(-6, height - 4), sprites);
}
