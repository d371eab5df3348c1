//! A boss's name, across the picture as it arrives.

use crate::rules::content::Text;
use crate::rules::sim::Game;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::iso::{ENTRANCE, entering};

const HEIGHT: i32 = 56;

pub(super) fn draw_boss_banner(game: &Game, text: &Text, area: Rect, sprites: &mut Vec<Sprite>) {
    let Some((boss, age)) = entering(game) else { return };
    let kind = game.setup().kind_of(boss);
    let opacity = (age.min(ENTRANCE.0 - age) * 5.0).min(1.0);
    let band = Rect::new(area.left, area.bottom - 34 - HEIGHT, area.width(), HEIGHT);
    sprites.push(Sprite::block(band, Color::INK).faded(opacity));
    let edges = [band.top, band.bottom].map(|y| Rect::new(band.left, y, band.width(), 2));
    sprites.extend(edges.map(|edge| Sprite::block(edge, Color::DANGER).faded(opacity)));

    let slide = ((1.0 - (age * 2.5).min(1.0)).powi(3) * area.width() as f32) as i32;
    let name = kind.name.to_uppercase();
    let briefing = game.setup().briefing(text);
    let lines = [
        (Label::large(&name).color(Color::DANGER), slide, 23),
        (Label::small(kind.epithet.as_deref().unwrap_or_default()), -slide, 36),
        (Label::small(&briefing).color(Color::GOLD), -slide, 49),
    ];
    for (label, x, y) in lines {
        let at = Pixel::new(band.centre().x + x, band.top + y);
        label.within(area.width() - 20).centred().faded(opacity).draw(at, sprites);
    }
}
