//! The title's backdrop: a dusk sky, and three layers of city sliding past at their own speeds.

use crate::art::{Color, Paint, Pixel, Rect, Sprite, sheet};
use crate::dice::scatter;

/// From the top of the sky to the horizon.
const SKY: [Color; 4] = [Color::INK, Color(0x35_22_68), Color(0x7a_3c_8c), Color(0xe8_80_88)];
const BAND: i32 = 6;

pub fn draw_skyline(area: Rect, time: f32, sprites: &mut Vec<Sprite>) {
    for top in (0..area.bottom).step_by(BAND as usize) {
        let depth = (top as f32 / (area.bottom as f32 * 0.85)).min(0.999) * (SKY.len() - 1) as f32;
        let color = SKY[depth as usize].towards(SKY[depth as usize + 1], depth.fract());
        sprites.push(Sprite::block(Rect::new(0, top, area.right, BAND), color));
    }
    for star in 0..70 {
        let [x, y] = [area.right, area.bottom / 2 + 1]
            .map(|side| (scatter(star, side) % side as u32) as i32);
        let twinkle = 0.5 + 0.4 * (time * 1.7 + star as f32).sin();
        sprites.push(Sprite::block(Rect::new(x, y, 1, 1), Color::CREAM).faded(twinkle));
    }
    let hero = Pixel::new(area.centre().x + area.width().min(720) * 5 / 18, area.bottom - 34);
    sprites.push(Sprite::new(sheet("title/moon").frame(0, 0), hero.offset(46, -228)));
    for cloud in 0..5 {
        let x = (cloud as f32 * 197.0 - time * (3.0 + cloud as f32))
            .rem_euclid(area.right as f32 + 200.0) as i32;
        let at = Pixel::new(x - 100, area.bottom * (2 + cloud * 3 % 5) / 12);
        sprites.push(Sprite::new(sheet("title/cloud").frame(cloud as u32, 0), at).faded(0.8));
    }

    layer("title/far", area, time * 3.0, sprites);
    layer("title/middle", area, time * 8.0, sprites);
    let aura = Sprite::new(sheet("fx/glow").frame(0, 3), hero.offset(0, -90))
        .painted(Paint::Light(Color::MINT));
    sprites.push(aura.warped([2.0, 4.0], 0.0).faded(0.12));
    let bob = ((time * 1.6).sin() * 3.0) as i32;
    sprites.push(Sprite::new(
        sheet("title/monster").frame((time * 8.0) as u32, 0),
        hero.offset(0, bob),
    ));
    layer("title/near", area, time * 20.0, sprites);
}

fn layer(name: &str, area: Rect, scroll: f32, sprites: &mut Vec<Sprite>) {
    let (sheet, width) = (sheet(name), sheet(name).frame_width());
    let lefts = (-(scroll as i32 % width)..area.right).step_by(width as usize);
    sprites.extend(lefts.map(|x| Sprite::new(sheet.frame(0, 0), Pixel::new(x, area.bottom))));
}
