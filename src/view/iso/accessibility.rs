//! How gently the game is shown, and in which colours. None of it reaches the rules.

use super::tileset::size_color;
use crate::rules::content::Size;
use crate::view::art::{Color, Paint, Sprite};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Accessibility {
    /// The share of the shake that is shown, from 0 to 1.
    pub shake: f32,
    /// Nothing flashes, throbs or blinks.
    pub is_calm: bool,
    pub is_colour_blind: bool,
}

impl Default for Accessibility {
    fn default() -> Self {
        Self { shake: 1.0, is_calm: false, is_colour_blind: false }
    }
}

/// From dark blue through white to dark gray. They differ in lightness and in blueness, both of
/// which are seen without red or green cones, and they leave yellow to the army.
const SIZES: [Color; 7] = [
    Color(0x34_34_98),
    Color(0x40_68_d8),
    Color(0x68_a0_f8),
    Color(0xb0_d4_ff),
    Color(0xd0_cc_c4),
    Color(0x90_8c_88),
    Color(0x58_54_54),
];
/// Without red cones, red is as dark as a road.
const DANGER: Color = Color(0xff_d8_00);
const SIGNS: [(Color, Color); 2] = [(Color::DANGER, DANGER), (Color::GOLD, Color::WHITE)];

impl Accessibility {
    pub(crate) fn size_color(self, size: Size) -> Color {
        if self.is_colour_blind { SIZES[size.index()] } else { size_color(size) }
    }

    /// For a building's own sprite.
    pub(crate) fn size_paint(self, size: Size) -> Paint {
        if self.is_colour_blind {
            Paint::Dye(self.size_color(size), size_color(size).brightness())
        } else {
            Paint::Own
        }
    }

    /// For an enemy's own sprite.
    pub(crate) fn army_paint(self) -> Paint {
        if self.is_colour_blind {
            Paint::Dye(DANGER, Color::DANGER.brightness())
        } else {
            Paint::Own
        }
    }

    /// Swaps the colours of danger and of goals, wherever these sprites have them.
    pub(crate) fn recolour_signs(self, sprites: &mut [Sprite]) {
        if !self.is_colour_blind {
            return;
        }
        for sprite in sprites {
            if let Paint::Tint(color)
            | Paint::Light(color)
            | Paint::Wash(color, _)
            | Paint::Hidden(color, _) = &mut sprite.paint
            {
                *color =
                    SIGNS.iter().find(|(usual, _)| usual == color).map_or(*color, |sign| sign.1);
            }
        }
    }
}

#[test]
fn without_red_or_green_cones_the_sizes_are_twice_as_far_apart_in_that_palette() {
    // Each eye's weights for red and green, in which it sees both (Viénot, Brettel and Mollon, 1999).
    for red_weight in [0.112, 0.293] {
        let seen = |color: Color| {
            let [red, green, blue] = color.channels().map(|it| (f32::from(it) / 255.0).powf(2.2));
            glam::Vec2::new(red_weight * red + (1.0 - red_weight) * green, blue).powf(1.0 / 2.2)
        };
        let closest = |is_colour_blind: bool| {
            let access = Accessibility { is_colour_blind, ..Accessibility::default() };
            let colors = Size::ALL.map(|size| seen(access.size_color(size)));
            let gaps = (0..7).flat_map(|a| (0..a).map(move |b| colors[a].distance(colors[b])));
            gaps.fold(f32::MAX, f32::min)
        };
        assert!(closest(true) > 2.0 * closest(false), "{} {}", closest(true), closest(false));
    }
}
