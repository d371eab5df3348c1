//! The monster's own gauges, along the bottom: energy, roars, and the boosts that are running.

use super::widgets::{Icon, bar, icon, panel, plate};
use crate::art::{Color, Label, Pixel, Rect, Sprite, sheet};
use crate::content::Boost;
use crate::sim::Game;

/// Below this share of its energy, the monster is warned.
pub const LOW_ENERGY: f32 = 0.3;

/// From -1 to 1, a little over once a second.
pub fn throb(game: &Game) -> f32 {
    (game.state().now.seconds() * 7.5).sin()
}

pub fn is_fading(game: &Game) -> bool {
    game.state().outcome.is_none() && game.vigour(&game.state().monsters[0]) < LOW_ENERGY
}

/// `trail` is where the energy stood before it last dropped, from 0 to 1.
pub fn draw_energy(game: &Game, trail: f32, area: Rect, sprites: &mut Vec<Sprite>) {
    let (monster, roar) = (&game.state().monsters[0], &game.setup().rules().roar);
    let rect = Rect::around(
        Pixel::new(area.centre().x, area.bottom - 17),
        300 + roar.charges as i32 * 14,
        26,
    );
    let well = Rect::new(rect.left + 64, rect.top + 7, 222, 12);
    let filled = |share: f32| Rect {
        right: well.left + (well.width() as f32 * share).ceil() as i32,
        ..well
    };
    let color = if is_fading(game) {
        Color::DANGER.towards(Color::GOLD, 0.25 + 0.25 * throb(game))
    } else {
        Color(0x4f_e0_b4)
    };
    panel(rect, sprites);
    sprites.push(icon(Icon::Energy, rect.corner().offset(14, 13)));
    Label::small("ENERGY").color(Color::MINT).draw(rect.corner().offset(22, 17), sprites);
    sprites.extend([
        Sprite::block(well.grown(1), Color::INK),
        Sprite::block(filled(trail), Color::CREAM),
    ]);
    sprites.extend(bar(filled(game.vigour(monster)), color));
    let notches = (1..10)
        .map(|tenth| Rect::new(well.left + well.width() * tenth / 10, well.top, 1, well.height()));
    sprites.extend(notches.map(|notch| Sprite::block(notch, Color::INK).faded(0.35)));

    // The next charge fills from below as people are squashed.
    for charge in 0..roar.charges {
        let at = Pixel::new(well.right + 12 + charge as i32 * 14, rect.top + 13);
        let filling = if charge == monster.charges {
            13 * monster.squashed / roar.people_per_charge
        } else {
            0
        };
        let (full, risen) =
            (icon(Icon::RoarFull, at), Rect { top: at.y + 7 - filling as i32, ..Rect::EVERYWHERE });
        sprites.extend([
            icon(Icon::RoarEmpty, at),
            if charge < monster.charges { full } else { full.clipped(risen).faded(0.6) },
        ]);
    }
}

/// Each with its seconds left, the soonest to run out first.
pub fn running_boosts(game: &Game) -> Vec<(Boost, f32)> {
    let (now, monster) = (game.state().now, &game.state().monsters[0]);
    let mut running: Vec<Boost> =
        Boost::ALL.into_iter().filter(|&boost| monster.has(boost, now)).collect();
    running.sort_by_key(|&boost| monster.boosts[boost as usize]);
    running
        .into_iter()
        .map(|boost| (boost, (monster.boosts[boost as usize] - now).seconds()))
        .collect()
}

/// In a column that starts at `corner`.
pub fn draw_boosts(game: &Game, corner: Pixel, sprites: &mut Vec<Sprite>) {
    for (row, (boost, left)) in (0..).zip(running_boosts(game)) {
        let rect = Rect::new(corner.x, corner.y + row * 24, 92, 22);
        let fuse = (62.0 * left / game.setup().rules().pickups.lasts.0) as i32;
        plate(rect, 1.0, sprites);
        sprites.push(Sprite::new(
            sheet("fx/pickup").frame(0, boost as u32),
            rect.corner().offset(12, 11),
        ));
        Label::small(&format!("{boost:?} {}", left.ceil()))
            .draw(rect.corner().offset(25, 12), sprites);
        sprites.push(Sprite::block(Rect::new(rect.left + 25, rect.top + 16, fuse, 2), Color::MINT));
    }
}
