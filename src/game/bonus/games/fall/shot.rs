//! One frame of the fall: where the camera is, and everything that flies past it.

use glam::Vec2;

use super::course::{Asteroid, Flight, HALF_WIDTH};
use super::descent::Event;
use crate::game::bonus::games::sky::share;
use crate::rules::dice::scatter;
use crate::view::art::{Color, Paint, Pixel, Rect, Sprite, sheet};

/// Seconds for which an event shows.
pub(crate) const AFTERMATH: f32 = 0.9;
/// Seconds before a comet is due that its column is marked.
const WARNING: f32 = 1.5;
/// Pixels that the camera keeps between the ghost and the side of the picture.
const MARGIN: f32 = 40.0;
const SHEETS: [&str; 3] = ["bonus/asteroid-1", "bonus/asteroid-2", "bonus/asteroid-3"];
const STONE: Color = Color(0xb8_98_98);

pub(crate) struct Shot {
    area: Rect,
    /// Where the course's (0, 0) is on the picture.
    origin: Pixel,
    time: f32,
}

impl Shot {
    /// A picture too narrow for the whole course pans with the ghost. `shake` is in pixels.
    pub(crate) fn new(area: Rect, ghost: Vec2, shake: f32, time: f32) -> Self {
        let unseen = (HALF_WIDTH + MARGIN - area.width() as f32 / 2.0).max(0.0);
        let x = shake * (time * 71.0).sin() - unseen * ghost.x / HALF_WIDTH;
        let y = shake * (time * 53.0).cos() - 0.18 * area.height() as f32;
        Self { area, origin: area.centre().offset(x.round() as i32, y as i32), time }
    }

    pub(crate) fn place(&self, point: Vec2) -> Pixel {
        self.origin.offset(point.x.round() as i32, point.y.round() as i32)
    }

    /// Streaks of air rush up the picture.
    pub(crate) fn wind(&self, strength: f32, sprites: &mut Vec<Sprite>) {
        for streak in 0..16 {
            let laps = self.time * (1.3 + share(streak, 3)) + share(streak, 4);
            let x = share(streak, laps as i32) * self.area.width() as f32;
            let y = laps.fract() * (self.area.height() + 50) as f32;
            let left = self.area.left + x as i32;
            let top = self.area.bottom - y as i32;
            let line = Rect::new(left, top, 1, 18 + 2 * streak);
            sprites.push(Sprite::block(line, Color::CREAM).faded(0.22 * strength));
        }
    }

    pub(crate) fn soul(&self, soul: Flight, sprites: &mut Vec<Sprite>) {
        let at = self.place(soul.at(self.time));
        let frame = sheet("fx/soul").frame((self.time * 8.0 + soul.due * 4.0) as u32, 0);
        sprites.extend([halo(at, 0, Color::MINT).faded(0.3), Sprite::new(frame, at)]);
    }

    pub(crate) fn asteroid(&self, asteroid: Asteroid, sprites: &mut Vec<Sprite>) {
        let Asteroid { flight, size, is_comet } = asteroid;
        let at = self.place(flight.at(self.time));
        let luck = scatter(flight.x as i32, 0);
        if is_comet && at.y > self.area.bottom && flight.due - self.time < WARNING {
            self.warning(at.x, sprites);
        }
        if !self.area.grown(100).contains(at) {
            return;
        }
        if is_comet {
            let tail = sheet("bonus/comet").frame((self.time * 20.0) as u32, 0);
            sprites.push(Sprite::new(tail, at));
        }
        let tumble = (self.time * (9 + luck % 8) as f32) as u32;
        sprites.push(halo(at, size as u32, Color::DANGER).faded(0.16));
        sprites.push(Sprite::new(sheet(SHEETS[size]).frame(tumble, luck >> 8), at));
    }

    fn warning(&self, x: i32, sprites: &mut Vec<Sprite>) {
        const POINTING_UP: u32 = 12;
        let blink = 0.7 + 0.3 * (self.time * 25.0).sin();
        let column = Rect::new(x - 8, self.area.top, 16, self.area.height());
        let arrow = sheet("ui/arrow").frame(0, POINTING_UP);
        let beam = Sprite::block(column, Color::DANGER).painted(Paint::Light(Color::DANGER));
        sprites.push(beam.faded(0.3 * blink));
        sprites.push(Sprite::new(arrow, Pixel::new(x, self.area.bottom - (16.0 * blink) as i32)));
    }

    /// What is left of an event, `spent` of the way through its time. `ghost` is its middle.
    pub(crate) fn aftermath(
        &self,
        event: Event,
        spent: f32,
        ghost: Pixel,
        sprites: &mut Vec<Sprite>,
    ) {
        match event {
            Event::Struck(at) => {
                let at = self.place(at + Vec2::NEG_Y * 70.0 * spent);
                sprites.extend(once("fx/blast", spent * 1.7, 0, at));
                sprites.extend(burst(at, 14, 110.0, spent).map(|(chunk, at)| {
                    let frame = sheet("fx/debris").frame((spent * 16.0) as u32, chunk);
                    Sprite::new(frame, at).painted(Paint::Tint(STONE)).faded(3.0 - 3.0 * spent)
                }));
            }
            Event::Caught(at) => sprites.extend(wisps(self.place(at), 7, 26.0, spent * 2.0)),
            Event::Healed => sprites.extend(wisps(ghost, 30, 90.0, spent)),
            Event::Landed => {
                for puff in -4..=4 {
                    let x = puff as f32 * 30.0 * spent.sqrt();
                    let y = 24.0 * share(puff, 5) * spent;
                    let at = Pixel::new(ghost.x + x as i32, self.area.bottom - 24 - y as i32);
                    let dust = once("fx/dust", spent, 2, at);
                    sprites.extend(dust.map(|dust| dust.painted(Paint::Tint(Color::DIM))));
                }
            }
        }
    }
}

/// A round glow; each size is about twice as wide as the last.
pub(crate) fn halo(at: Pixel, size: u32, color: Color) -> Sprite {
    let glow = Sprite::new(sheet("fx/glow").frame(0, size), at);
    glow.painted(Paint::Light(color)).warped([1.0, 2.0], 0.0)
}

/// An animation that plays once, and is gone when `spent` reaches 1.
fn once(name: &str, spent: f32, row: u32, at: Pixel) -> Option<Sprite> {
    (spent < 1.0).then(|| Sprite::new(sheet(name).frame_at(spent, row), at))
}

/// The number and place of each of `count` bits that fly out as far as `reach` pixels.
fn burst(from: Pixel, count: u32, reach: f32, spent: f32) -> impl Iterator<Item = (u32, Pixel)> {
    (0..count).map(move |bit| {
        let out = reach * spent.sqrt() * (0.5 + 0.5 * share(bit as i32, 6));
        let shift = Vec2::from_angle(bit as f32 * 2.4) * out;
        (bit, from.offset(shift.x as i32, shift.y as i32))
    })
}

fn wisps(from: Pixel, count: u32, reach: f32, spent: f32) -> impl Iterator<Item = Sprite> {
    burst(from, count, reach, spent).filter_map(move |(_, at)| once("fx/wisp", spent, 0, at))
}
