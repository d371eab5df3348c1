//! What drifts through the air, and the haze at the edges of the view.
//!
//! Each speck's place follows from the clock and the camera, so weather keeps no state.

use glam::Vec2;

use super::draw_list::{DrawList, Pool, glow};
use crate::rules::content::Weather;
use crate::rules::dice::scatter;
use crate::rules::units::Point;
use crate::view::art::{Color, Pixel, Rect, Sprite, Subject};

/// Specks wrap round this far outside the picture, so that none is seen to appear.
const MARGIN: i32 = 80;

struct Fall {
    /// Specks in a picture of 640 by 360.
    count: i32,
    /// Pixels a second, and pixels of sideways flutter.
    velocity: Vec2,
    flutter: f32,
    /// Draws one, given how near it is from 0 to 1.
    speck: fn(Pixel, f32) -> Sprite,
}

pub(crate) fn draw_weather(list: &mut DrawList, weather: Weather, haze: Color) {
    list.air.push(Sprite::vignette(haze, 0.7));
    let Some(fall) = fall(weather) else { return };
    let area = list.view.area.grown(MARGIN);
    let size = Vec2::new(area.width() as f32, area.height() as f32);
    let origin = list.view.place(Point::default());
    for speck in 0..(fall.count as f32 * size.element_product() / (640.0 * 360.0)) as i32 {
        let [x, y, nearness] = [0, 1, 2].map(|key| (scatter(speck, key) % 1024) as f32 / 1024.0);
        let flutter = Vec2::X * fall.flutter * (list.time * (1.0 + nearness) + x * 40.0).sin();
        let drift = fall.velocity * list.time * (0.6 + 0.6 * nearness) + flutter;
        let scroll = Vec2::new(origin.x as f32, origin.y as f32) * (1.0 + 0.3 * nearness);
        let at = (Vec2::new(x, y) * size + drift + scroll).as_ivec2().rem_euclid(size.as_ivec2());
        let speck = (fall.speck)(area.corner().offset(at.x, at.y), nearness);
        list.air.push(speck.showing(Subject::Film));
    }
}

fn fall(weather: Weather) -> Option<Fall> {
    let fall = |count, x, y, flutter, speck| {
        Some(Fall { count, velocity: Vec2::new(x, y), flutter, speck })
    };
    match weather {
        Weather::Clear => None,
        Weather::Leaves => fall(22, 26.0, 16.0, 9.0, |at, nearness| {
            let leaf = Rect::new(at.x, at.y, 2, 1 + (at.x / 5 + at.y / 3).rem_euclid(2));
            Sprite::block(leaf, Color(0xb8_d0_6a).towards(Color(0xf4_b8_d8), nearness)).faded(0.85)
        }),
        Weather::Mist => fall(12, 11.0, 1.0, 6.0, |at, nearness| {
            glow(at, Pool::Huge, Color(0xb0_c8_e8), 0.08 + 0.09 * nearness)
        }),
        Weather::Sand => fall(60, 190.0, 34.0, 10.0, |at, nearness| {
            Sprite::line(at, at.offset(3 + (nearness * 9.0) as i32, 1), Color(0xff_dc_a0))
                .faded(0.15 + 0.3 * nearness)
        }),
        Weather::Snow => fall(150, -12.0, 34.0, 7.0, |at, nearness| {
            let side = 1 + i32::from(nearness > 0.65);
            Sprite::block(Rect::new(at.x, at.y, side, side), Color::WHITE)
                .faded(0.5 + 0.4 * nearness)
        }),
        Weather::Rain => fall(110, -80.0, 330.0, 0.0, |at, nearness| {
            Sprite::line(at, at.offset(-2, 8), Color(0xa8_c0_ff)).faded(0.15 + 0.25 * nearness)
        }),
    }
}
