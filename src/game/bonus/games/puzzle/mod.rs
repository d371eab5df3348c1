//! The sliding-tile puzzle. A `board` and a `round` are its rules; the `picture` of the wrecked
//! city is cut into the pieces of a `tray`.

mod board;
mod picture;
mod round;
#[cfg(test)]
mod tests;
mod tray;

use glam::IVec2;

use self::board::{GAP, SIDE, home};
use self::picture::{LARGEST, Picture, SHRINK};
use self::round::{Event, HURRY, Round};
use self::tray::Tray;
use super::game::{Bonus, bots_press, draw_banner};
use super::sky::Sky;
use crate::game::input::{Button, Input};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::content::{BonusRules, Style};
use crate::rules::sim::Game;
use crate::rules::units::{TICKS_PER_SECOND, Ticks};
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};
use crate::view::audio::{Cue, SoundEffect};
use crate::view::ui::widgets::{Icon, bar, clock, icon, panel};

/// Pixels above the tray for the banner, and between the tray and the panels beside it.
const HEADROOM: i32 = 52;
const GUTTER: i32 = 22;

pub(crate) struct Puzzle {
    round: Round,
    picture: Picture,
}

impl Puzzle {
    pub(crate) fn new(rules: &BonusRules, wrecked: &Game, style: &Style, seed: u64) -> Self {
        Self { round: Round::new(rules.puzzle, seed), picture: Picture::new(wrecked, style) }
    }

    /// A slide that brings a piece home also rings a note, higher as the picture comes together.
    fn sound(&self, event: Event, cues: &mut Vec<Cue>) {
        cues.push(match event {
            Event::Shuffled | Event::Slid => Cue::centred(SoundEffect::Slide),
            Event::Stuck => Cue { gain: 0.4, ..Cue::centred(SoundEffect::Denied) },
            Event::Hurried => Cue::centred(SoundEffect::ClockTick),
        });
        let [before, after] = [self.round.before, self.round.board]
            .map(|board| (0..GAP).filter(|&piece| board.place(piece) == home(piece)).count());
        if event == Event::Slid && after > before {
            let note = Cue::centred(SoundEffect::ComboNote);
            cues.push(Cue { step: after as u32, gain: 0.7, ..note });
        }
    }

    fn draw_reference(&self, window: Rect, sprites: &mut Vec<Sprite>) {
        panel(window.grown(7), sprites);
        self.picture.draw_reference(window, sprites);
        let cell = IVec2::new(window.width(), window.height()) / SIDE;
        for piece in 0..GAP {
            let corner = home(piece) * cell;
            let at = window.corner().offset(corner.x, corner.y);
            let edges = [
                Rect::new(at.x + cell.x, at.y, 1, cell.y),
                Rect::new(at.x, at.y + cell.y, cell.x, 1),
            ];
            sprites.extend(edges.map(|edge| Sprite::block(edge, Color::INK).clipped(window)));
            Label::small(&(piece + 1).to_string()).draw(at.offset(2, 10), sprites);
        }
    }

    fn draw_clock(&self, room: Rect, sprites: &mut Vec<Sprite>) {
        let left = self.round.left;
        let whole = self.round.rules.time.ticks();
        let color = if left <= HURRY { Color::DANGER } else { Color::GOLD };
        panel(room.grown(7), sprites);
        sprites.push(icon(Icon::Clock, room.corner().offset(11, 11)));
        let text = clock(left.0.div_ceil(TICKS_PER_SECOND) as f32);
        let at = Pixel::new(room.right - 4, room.top + 18);
        Label::large(&text).color(color).align(Align::Right).draw(at, sprites);
        let groove = Rect { top: room.bottom - 10, ..room.grown(-3) };
        let filled = (groove.width() as f32 * left.seconds() / whole.seconds()).ceil() as i32;
        sprites.push(Sprite::block(groove.grown(1), Color::INK));
        sprites.extend(bar(Rect { right: groove.left + filled, ..groove }, color));
    }
}

impl Bonus for Puzzle {
    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.picture.tick();
        for event in self.round.step(if input.is_repeat { None } else { input.direction() }) {
            self.sound(event, cues);
        }
    }

    fn result(&self) -> Option<bool> {
        self.round.result()
    }

    fn bot(&self, now: Ticks) -> Input {
        bots_press(now, || Some((Button::Move(self.round.board.best_slide()?), None)))
    }

    fn points(&self) -> u64 {
        u64::from(self.round.left.0)
    }

    fn draw(&self, ui: &Ui, blend: f32, page: &mut Page<'_>) {
        let area = page.area;
        let text = &ui.text;
        let sprites = &mut *page.sprites;
        let time = self.round.now.seconds() + blend * Ticks::STEP;
        Sky { area, depth: 1.0, sway: time * 90.0, time }.draw(sprites);
        sprites.push(Sprite::block(area, Color::INK).faded(0.35));

        let (rect, reference) = layout(area);
        let above = Pixel::new(area.centre().x, rect.top - 32);
        draw_banner(text.get("puzzle.banner"), text.get("puzzle.banner.help"), above, 1.0, sprites);
        let tray = Tray {
            round: &self.round,
            picture: &self.picture.sprites(blend, ui.access()),
            rect,
            time,
        };
        tray.draw(sprites);
        page.spots.extend(tray.spots());
        self.draw_reference(reference, sprites);
        let below = Rect::new(reference.left, reference.bottom + GUTTER, reference.width(), 36);
        self.draw_clock(below, sprites);
    }
}

/// The tray, as large as fits, and the reference picture beside it.
fn layout(area: Rect) -> (Rect, Rect) {
    /// Sizes are multiples of this, so that pieces are whole pixels in both pictures.
    const GRAIN: i32 = SIDE * SHRINK;
    let across = (area.width() - 3 * GUTTER) * SHRINK / (SHRINK + 1);
    let room = IVec2::new(across, area.height() - HEADROOM - 16);
    let size = room.clamp(IVec2::splat(GRAIN), LARGEST) / GRAIN * GRAIN;
    let small = size / SHRINK;
    let both = Rect::around(area.centre(), size.x + GUTTER + small.x, size.y + HEADROOM);
    let tray = Rect::new(both.left, both.top + HEADROOM - 2, size.x, size.y);
    (tray, Rect::new(tray.right + GUTTER, tray.top, small.x, small.y))
}
