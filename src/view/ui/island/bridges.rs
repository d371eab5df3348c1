//! Boardwalks on piles, for the paths that run over water.

use glam::DVec2;

use super::outlook::Island;
use crate::view::art::{Color, Pixel, Rect, Sprite};
use crate::view::iso::{DrawList, Pool};
use crate::view::ui::chart::Leg;

/// Pixels between planks, and between piles.
const PLANK_GAP: f64 = 4.0;
const PILE_GAP: f64 = 19.0;
/// Half the width and depth of the deck, and how far it runs on over the shore, in pixels.
const DECK: DVec2 = DVec2::new(9.0, 6.0);
const LANDING: f64 = 16.0;
const TIMBERS: [Color; 3] = [Color(0x8a_62_4e), Color(0x7a_54_48), Color(0x96_6e_54)];
const DARK_TIMBER: Color = Color(0x3e_2a_3c);

impl Island<'_> {
    pub(super) fn draw_bridge(&self, list: &mut DrawList, leg: &Leg) {
        let across = leg.direction().perp() * DECK;
        let size = (across.abs() * 2.0).max(DVec2::splat(PLANK_GAP)).as_ivec2();
        let is_decked = |&(_, spot): &(f64, DVec2)| {
            let ends =
                [-LANDING, 0.0, LANDING].map(|by| self.on_picture(spot + leg.direction() * by));
            ends.iter().any(|&end| self.is_water(self.view.point(end).tile()))
        };
        for (along, spot) in self.marks(leg, PLANK_GAP).filter(is_decked) {
            let plank = Rect::around(self.on_picture(spot), size.x, size.y);
            draw_plank(list, plank, TIMBERS[along as usize * 7 / 5 % TIMBERS.len()]);
        }
        for (along, spot) in self.marks(leg, PILE_GAP).filter(is_decked) {
            let lantern = (self.flourish >= leg.opens + along).then_some(self.tileset.lamplight);
            for foot in [spot - across, spot + across] {
                draw_pile(list, self.on_picture(foot), lantern);
            }
        }
    }
}

fn draw_plank(list: &mut DrawList, plank: Rect, timber: Color) {
    let shadow = Rect::around(plank.centre().offset(2, 6), plank.width(), plank.height());
    // Only a plank that points down the picture shows its end.
    let thickness = if plank.width() < plank.height() { 2 } else { 0 };
    list.litter.extend([
        Sprite::block(shadow, Color::INK).faded(0.3),
        Sprite::block(Rect { bottom: plank.bottom + thickness, ..plank }, DARK_TIMBER),
        Sprite::block(Rect { right: plank.right - 1, bottom: plank.bottom - 1, ..plank }, timber),
    ]);
}

fn draw_pile(list: &mut DrawList, at: Pixel, lantern: Option<Color>) {
    list.litter.extend([
        Sprite::block(Rect::new(at.x - 1, at.y - 4, 3, 9), DARK_TIMBER),
        Sprite::block(Rect::new(at.x - 1, at.y - 4, 2, 2), lantern.unwrap_or(TIMBERS[2])),
    ]);
    if let Some(color) = lantern {
        list.light(at.offset(0, -3), Pool::Tiny, color, 0.25);
    }
}
