//! The goal, up the right side: the Destruct-O-Meter, or whatever else this level counts.

use super::widgets::{Icon, casing, clock, icon};
use crate::rules::content::{Emblem, Standing, Text, say};
use crate::rules::sim::Game;
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};
use crate::view::iso::RIVAL;

/// The height of one cell of the meter, and how many it has.
const CELL: i32 = 4;
const CELLS: i32 = 28;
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
    let well = Rect::new(area.right - 15, 20, 7, CELLS * CELL - 1);
    casing(well, sprites);
    let lit = (shown * CELLS as f32 + 0.05) as i32;
    for cell in 0..CELLS {
        let color = Color(0xc0_6c_f0).towards(Color::GOLD, cell as f32 / CELLS as f32);
        let color = if cell + 1 == lit { color.towards(Color::WHITE, glint) } else { color };
        let block =
            Rect::new(well.left, well.bottom - (cell + 1) * CELL + 1, well.width(), CELL - 1);
        sprites.push(Sprite::block(block, color).faded(if cell < lit { 1.0 } else { 0.13 }));
    }

    let Standing { rival, total, countdown, .. } = game.standing();
    if let Some(eaten) = rival {
        let height = (well.height() as f32 * (eaten as f32 / total as f32).min(1.0)) as i32;
        let mark = Rect::new(well.left - 3, well.bottom - height - 1, well.width() + 6, 2);
        sprites.extend([Sprite::block(mark.grown(1), Color::INK), Sprite::block(mark, RIVAL)]);
        let name = Label::small(text.get("hud.rival")).color(RIVAL);
        tag(name, Pixel::new(well.left - 6, mark.top + 5), sprites);
    }
    if let Some(left) = countdown {
        let words = say!(text, "hud.nextTrain", time = clock(left.seconds().ceil()));
        tag(Label::small(&words), Pixel::new(well.left - 6, 26), sprites);
    }

    let goal = game.setup().goal();
    let heading = goal.heading(text, &game.setup().tuning, game.standing());
    sprites.push(icon(icon_of(goal.r#type.emblem), Pixel::new(well.centre().x, well.bottom + 11)));
    tag(Label::small(&heading).color(Color::GOLD), Pixel::new(well.right + 2, 13), sprites);
    if let Some(left) = game.standing().time_left.map(|left| left.seconds().ceil()) {
        let is_urgent = left <= LAST_SECONDS && goal.has_deadline();
        let color = if is_urgent { Color::DANGER } else { Color::CREAM };
        tag(Label::large(&clock(left)).color(color), Pixel::new(well.left - 6, 34), sprites);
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

/// `end` is the right end of its baseline.
fn tag(label: Label, end: Pixel, sprites: &mut Vec<Sprite>) {
    label.within(150).align(Align::Right).draw(end, sprites);
}
