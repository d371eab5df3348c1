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

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;
    use crate::rules::content::{Goal, Mission};
    use crate::rules::sim::Command;
    use crate::rules::units::{Point, Seconds};
    use crate::view::art::{Canvas, Pixel, Rect};
    use crate::view::iso::tests::scene_of;

    const GENTLEST: Accessibility =
        Accessibility { shake: 0.0, is_calm: true, is_colour_blind: false };
    const AREA: Rect = Rect::new(0, 0, 320, 180);
    /// A tower that lands on a house and a depot, a block, and a house.
    const STREETS: [&str; 3] = ["#####M71F####", "#####M4######", "#####M1######"];

    /// Of one tick: where the camera puts the city's corner, and the mean brightness from 0 to 1.
    struct Shot {
        corner: Pixel,
        brightness: f32,
    }

    /// The ghost stands still from its last bite on, which is when this starts.
    fn collapse(street: &str, access: Accessibility) -> Vec<Shot> {
        let verge = "#".repeat(street.len());
        let (mut game, mut scene) = scene_of(&[&verge, street, &verge], |setup| {
            let quiet = Mission::new(Goal::destruction(99_999), Vec::new(), Seconds(5.0));
            setup.mission = Mission { people: Some(0), cars: Some(0), ..quiet };
        });
        while game.state().tally.buildings == 0 {
            game.step(&[Command::new(Vec2::X, false)]);
            scene.observe(&game);
        }
        let shoot = |_| {
            game.step(&[Command::default()]);
            scene.observe(&game);
            let view = scene.view(AREA, 1.0, 1.0, access);
            let mut sprites = Vec::new();
            let loose = scene.draw(&game, view, 1.0, access, &mut sprites);
            let mut canvas = Canvas::new(AREA.width(), AREA.height());
            canvas.draw_world(&sprites, &loose);
            let mean = Color::mean(canvas.pixels().iter().map(|&pixel| Color(pixel))).unwrap();
            let brightness = f32::from(mean.brightness()) / 255.0;
            Shot { corner: view.place(Point::default()), brightness }
        };
        (0..100).map(shoot).collect()
    }

    /// How often the camera turns back. Following the ghost, it does so once on each axis.
    fn reversals(shots: &[Shot]) -> usize {
        let along = |axis: fn(Pixel) -> i32| {
            let steps = shots.windows(2).map(|it| axis(it[1].corner) - axis(it[0].corner));
            let mut ways: Vec<_> = steps.map(i32::signum).filter(|&way| way != 0).collect();
            ways.dedup();
            ways.len().saturating_sub(1)
        };
        along(|pixel| pixel.x) + along(|pixel| pixel.y)
    }

    #[test]
    fn with_no_shake_no_collapse_shakes_the_picture() {
        for street in STREETS {
            assert!(reversals(&collapse(street, GENTLEST)) <= 2, "{street}");
        }
        assert!(reversals(&collapse(STREETS[0], Accessibility::default())) > 10);
    }

    /// The usual guideline counts a swing of a tenth of full brightness as a flash.
    #[test]
    fn with_reduced_flashes_no_collapse_flashes_the_picture() {
        for street in STREETS {
            let shots = collapse(street, GENTLEST);
            let swings = shots.windows(4).map(|it| (it[3].brightness - it[0].brightness).abs());
            let widest = swings.fold(0.0, f32::max);
            assert!(widest < 0.05, "{street}: {widest}");
        }
    }
}
