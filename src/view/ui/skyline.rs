//! The backdrop of the title, the opening and the ending: a sky, and three layers of city.

use crate::rules::dice::scatter;
use crate::view::art::{Color, Paint, Pixel, Rect, Sprite, sheet};

/// From the top of the sky to the horizon.
type Sky = [Color; 4];

const DUSK: Sky = [Color::INK, Color(0x35_22_68), Color(0x7a_3c_8c), Color(0xe8_80_88)];
const NIGHT: Sky = [Color(0x0d_0b_1e), Color::INK, Color(0x23_1d_4e), Color(0x3a_2c_6e)];
const DAWN: Sky = [Color(0x3a_3f_8f), Color(0x8a_62_b4), Color(0xf4_92_96), Color(0xff_dc_8c)];
const BAND: i32 = 6;

/// At dusk, with the layers sliding past the monster at their own speeds.
pub(crate) fn draw_skyline(area: Rect, time: f32, sprites: &mut Vec<Sprite>) {
    let hero = Pixel::new(area.centre().x + area.width().min(720) * 5 / 18, area.bottom - 34);
    draw_sky(area, DUSK, 1.0, time, sprites);
    sprites.push(Sprite::new(sheet("title/moon").frame(0, 0), hero.offset(46, -228)));
    draw_clouds(area, time, sprites);
    layer("title/far", area, time * 3.0, sprites);
    layer("title/middle", area, time * 8.0, sprites);
    sprites.push(aura(hero.offset(0, -90)));
    let bob = ((time * 1.6).sin() * 3.0) as i32;
    let monster = sheet("title/monster").frame((time * 8.0) as u32, 0);
    sprites.push(Sprite::new(monster, hero.offset(0, bob)));
    layer("title/near", area, time * 20.0, sprites);
}

/// The monster asleep at `x`. As `dawn` goes from 0 to 1 the moon sets and the city grows back.
pub(crate) fn draw_bedtime(area: Rect, x: i32, time: f32, dawn: f32, sprites: &mut Vec<Sprite>) {
    let bed = Pixel::new(x, area.bottom - 36);
    let sky = std::array::from_fn(|band| NIGHT[band].towards(DAWN[band], dawn * dawn));
    draw_sky(area, sky, 1.0 - dawn * dawn, time, sprites);
    let moon = bed.offset(70, (dawn * 70.0) as i32 - area.height() * 5 / 9);
    sprites.push(Sprite::new(sheet("title/moon").frame(0, 0), moon).faded(3.0 - 3.0 * dawn));
    draw_clouds(area, time, sprites);
    let rebuilt = ((dawn - 0.8) / 0.18).clamp(0.0, 1.0);
    for (name, ruined) in [("title/far", 90.0), ("title/middle", 60.0), ("title/near", 12.0)] {
        let sunk = (ruined * (1.0 - rebuilt * rebuilt * (3.0 - 2.0 * rebuilt))) as i32;
        layer(name, Rect { bottom: area.bottom + sunk, ..area }, 0.0, sprites);
    }
    sprites.push(Sprite::block(Rect::new(0, bed.y + 12, area.right, 24), Color::INK));
    draw_embers(area, 1.0 - rebuilt, time, sprites);
    sprites.push(aura(bed.offset(0, -50)));
    sprites.push(Sprite::new(sheet("title/asleep").frame((time * 2.5) as u32, 0), bed));
    draw_little_ghosts(area, bed, time, sprites);
}

/// The monster asleep at `x`, while a city goes up round it as `built` goes from 0 to 1.
pub(crate) fn draw_awakening(area: Rect, x: i32, time: f32, built: f32, sprites: &mut Vec<Sprite>) {
    let bed = Pixel::new(x, area.bottom - 36);
    let sky = std::array::from_fn(|band| NIGHT[band].towards(DUSK[band], built));
    draw_sky(area, sky, 1.0, time, sprites);
    let moon = bed.offset(150, -area.height() * 5 / 9);
    sprites.push(Sprite::new(sheet("title/moon").frame(0, 0), moon));
    draw_clouds(area, time, sprites);
    for (name, delay) in [("title/far", 0.0), ("title/middle", 0.25), ("title/near", 0.5)] {
        let left = 1.0 - ((built - delay) * 2.0).clamp(0.0, 1.0);
        let risen = Rect { bottom: area.bottom + (260.0 * left * left) as i32, ..area };
        layer(name, risen, 0.0, sprites);
    }
    sprites.push(Sprite::block(Rect::new(0, bed.y + 12, area.right, 24), Color::INK));
    sprites.push(aura(bed.offset(0, -50)));
    let twitch = ((time * 31.0).sin() * 2.5 * built * built) as i32;
    let asleep = sheet("title/asleep").frame((time * 2.5) as u32, 0);
    sprites.push(Sprite::new(asleep, bed.offset(twitch, 0)));
}

/// The last fires, along the foot of the picture.
fn draw_embers(area: Rect, strength: f32, time: f32, sprites: &mut Vec<Sprite>) {
    for left in (0..area.right).step_by(70) {
        let bits = scatter(left, 0);
        let at = Pixel::new(left + (bits % 56) as i32, area.bottom - 22);
        let glow = Sprite::new(sheet("fx/glow").frame(0, 1), at).painted(Paint::Light(Color::GOLD));
        let fire = Sprite::new(sheet("fx/fire").frame((time * 9.0) as u32 + bits % 8, 0), at);
        sprites.extend([glow.faded(0.2 * strength), fire.faded(strength)]);
    }
}

/// Some drift up the sky, and some keep watch round the bed.
fn draw_little_ghosts(area: Rect, bed: Pixel, time: f32, sprites: &mut Vec<Sprite>) {
    let soul =
        |ghost: u32, at| Sprite::new(sheet("fx/soul").frame((time * 5.0) as u32 + ghost, 0), at);
    for ghost in 0..22 {
        let bits = scatter(ghost as i32, 1);
        let risen = (time / (14.0 + (bits >> 20 & 7) as f32) + ghost as f32 / 22.0).fract();
        let x = (bits % area.right as u32) as i32 + ((time + ghost as f32).sin() * 7.0) as i32;
        let at = Pixel::new(x, ((1.0 - risen) * bed.y as f32) as i32);
        sprites.push(soul(ghost, at).faded((4.0 * risen).min(0.7 * (1.0 - risen))));
    }
    for ghost in 0..9 {
        let angle = time * 0.35 + ghost as f32 * 0.7;
        let reach = 96.0 + (ghost % 3) as f32 * 14.0;
        let height = 92.0 + 22.0 * angle.sin() + 7.0 * (time * 1.3 + ghost as f32 * 2.0).sin();
        let at = bed.offset((reach * angle.cos()) as i32, -height as i32);
        sprites.push(soul(ghost, at));
    }
}

fn draw_sky(area: Rect, sky: Sky, starlight: f32, time: f32, sprites: &mut Vec<Sprite>) {
    for top in (0..area.bottom).step_by(BAND as usize) {
        let depth = (top as f32 / (area.bottom as f32 * 0.85)).min(0.999) * (sky.len() - 1) as f32;
        let color = sky[depth as usize].towards(sky[depth as usize + 1], depth.fract());
        sprites.push(Sprite::block(Rect::new(0, top, area.right, BAND), color));
    }
    for star in 0..70 {
        let [x, y] = [area.right, area.bottom / 2 + 1]
            .map(|side| (scatter(star, side) % side as u32) as i32);
        let twinkle = 0.5 + 0.4 * (time * 1.7 + star as f32).sin();
        sprites.push(Sprite::block(Rect::new(x, y, 1, 1), Color::CREAM).faded(twinkle * starlight));
    }
}

fn draw_clouds(area: Rect, time: f32, sprites: &mut Vec<Sprite>) {
    for cloud in 0..5 {
        let x = (cloud as f32 * 197.0 - time * (3.0 + cloud as f32))
            .rem_euclid(area.right as f32 + 200.0) as i32;
        let at = Pixel::new(x - 100, area.bottom * (2 + cloud * 3 % 5) / 12);
        sprites.push(Sprite::new(sheet("title/cloud").frame(cloud as u32, 0), at).faded(0.8));
    }
}

fn aura(at: Pixel) -> Sprite {
    let glow = Sprite::new(sheet("fx/glow").frame(0, 3), at).painted(Paint::Light(Color::MINT));
    glow.warped([2.0, 4.0], 0.0).faded(0.12)
}

fn layer(name: &str, area: Rect, scroll: f32, sprites: &mut Vec<Sprite>) {
    let (sheet, width) = (sheet(name), sheet(name).frame_width());
    let lefts = (-(scroll as i32 % width)..area.right).step_by(width as usize);
    sprites.extend(lefts.map(|x| Sprite::new(sheet.frame(0, 0), Pixel::new(x, area.bottom))));
}
