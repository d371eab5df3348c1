//! The ghost as it is seen: belly down in a sheath of cold fire, until it lands or fades away.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use super::descent::Descent;
use super::shot::halo;
use crate::view::art::{Color, Paint, Pixel, Rect, Sprite, sheet};

/// Seconds before the end at which it leaves its row for the ground.
const PLUNGE: f32 = 0.55;
/// Pixels from its feet to its middle, and from the foot of the picture to where it lands.
const WAIST: i32 = 27;
const ROOFTOPS: i32 = 26;
const FLINCH: f32 = 0.4;

/// `at` is where the rules have its middle.
pub(crate) fn draw_diver(
    descent: &Descent,
    at: Pixel,
    area: Rect,
    time: f32,
    is_calm: bool,
    sprites: &mut Vec<Sprite>,
) {
    let standing = |pose: &str, share: f32, at: Pixel| {
        Sprite::new(sheet(&format!("monster/{pose}")).frame_at(share, 0), at)
    };
    let ground = Pixel::new(at.x, area.bottom - ROOFTOPS);
    let end = descent.rules.time.0;
    match descent.ended.map(|ended| (time - ended.seconds()).max(0.0)) {
        Some(age) if descent.lives > 0 => {
            sprites.push(aura(ground.offset(0, -WAIST)));
            sprites.push(standing("victory", (age * 1.3).fract(), ground));
        }
        // Its bones go on falling without it.
        Some(age) => {
            let feet = at.offset(0, WAIST);
            let dropped = (age - 0.7).clamp(0.0, 4.0).powi(2) * 260.0;
            sprites.push(standing("fade-bones", age, feet.offset(0, dropped as i32)));
            sprites.push(standing("fade", age, feet));
        }
        None => {
            let plunge = (1.0 - (end - time) / PLUNGE).clamp(0.0, 1.0).powi(2);
            let entry = (1.0 - time).max(0.0).powi(3) * (at.y - area.top + 60) as f32;
            let drop = plunge * (ground.y - WAIST - at.y) as f32 - entry;
            dive(descent, at.offset(0, drop as i32), time, is_calm, sprites);
        }
    }
}

fn dive(descent: &Descent, at: Pixel, time: f32, is_calm: bool, sprites: &mut Vec<Sprite>) {
    let bank = -0.3 * descent.velocity.x / descent.rules.speed;
    let wake = Sprite::new(sheet("bonus/wake").frame((time * 20.0) as u32, 0), at);
    sprites.extend([aura(at), wake.warped([1.0; 2], bank)]);

    let hurt = descent.struck.map(|since| (time - since.seconds()) / FLINCH);
    let body = match hurt.filter(|&share| share < 1.0) {
        Some(share) => belly_down("hurt", share, at, bank + share * 4.0 * FRAC_PI_2).painted(
            Paint::Wash(Color::WHITE, (230.0 * (1.0 - share) * f32::from(!is_calm)) as u8),
        ),
        None => belly_down("walk", (time * 2.2).fract(), at, bank),
    };
    let is_faint = descent.is_spared() && (is_calm || descent.now.0 / 5 % 2 == 1);
    sprites.push(body.faded(if is_faint { 0.4 } else { 1.0 }));
}

/// Its side view, turned a quarter and then by `bank` radians, both about its middle.
fn belly_down(pose: &str, share: f32, at: Pixel, bank: f32) -> Sprite {
    const FACING_LEFT: u32 = 3;
    let angle = bank - FRAC_PI_2;
    let feet = Vec2::from_angle(angle).perp() * WAIST as f32;
    let frame = sheet(&format!("monster/{pose}")).frame_at(share, FACING_LEFT);
    Sprite::new(frame, at.offset(feet.x.round() as i32, feet.y.round() as i32))
        .warped([1.0; 2], angle)
}

fn aura(at: Pixel) -> Sprite {
    halo(at, 3, Color::MINT).faded(0.12)
}
