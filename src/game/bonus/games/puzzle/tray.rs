//! The pieces as they are seen: cut from the picture, bevelled, numbered and sliding.

use glam::{IVec2, Vec2};

use super::board::{GAP, SIDE, home, step};
use super::picture::draw_cutting;
use super::round::{LOOK, Round, SLIDE};
use crate::game::input::{Button, Spot};
use crate::rules::content::Direction;
use crate::rules::units::Ticks;
use crate::view::art::{Color, Label, Paint, Pixel, Rect, Sprite, sheet};
use crate::view::ui::widgets::{panel, plate};

/// Seconds that the picture takes to crack into pieces, or to heal.
const CRACK: f32 = 0.4;
/// In the order of [`Direction::ALL`].
const ARROWS: [&str; 4] = ["↑", "↓", "←", "→"];

pub(crate) struct Tray<'a> {
    pub round: &'a Round,
    pub picture: &'a [Sprite],
    pub rect: Rect,
    /// Seconds since the round began.
    pub time: f32,
}

impl Tray<'_> {
    pub(crate) fn draw(&self, sprites: &mut Vec<Sprite>) {
        panel(self.rect.grown(7), sprites);
        sprites.push(Sprite::block(self.rect.grown(1), Color::INK));
        let gap = self.cell(self.round.board.place(GAP).as_vec2());
        let apart = self.apartness();
        let soul = sheet("fx/soul").frame((self.time * 6.0) as u32, 0);
        sprites.push(Sprite::new(soul, gap.centre()).faded(0.35));
        if apart < 1.0 {
            self.cutting(GAP, gap, sprites);
            sprites.push(Sprite::block(gap, Color::INK).faded(apart));
        }
        (0..GAP).for_each(|piece| self.piece(piece, apart, sprites));
        match self.round.result() {
            Some(true) => self.gleam(sprites),
            Some(false) => sprites.push(Sprite::block(self.rect, Color::INK).faded(0.55)),
            None if self.round.is_shuffled() => self.arrows(gap, sprites),
            None => {}
        }
    }

    /// A click on a piece beside the gap slides it.
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> {
        let board = self.round.board;
        Direction::ALL.into_iter().filter_map(move |way| {
            Some(Spot::button(
                self.cell(board.place(board.mover(way)?).as_vec2()),
                Button::Move(way),
            ))
        })
    }

    /// Seconds since the latest slide came to rest; negative until then.
    fn rested(&self) -> f32 {
        self.time - (self.round.slid + SLIDE).seconds()
    }

    /// From 0, for one whole picture, to 1, for pieces.
    fn apartness(&self) -> f32 {
        let has_won = self.round.result() == Some(true);
        let whole_for = if has_won { self.rested() } else { LOOK.seconds() - self.time };
        (1.0 - whole_for / CRACK).clamp(0.0, 1.0)
    }

    fn cell(&self, place: Vec2) -> Rect {
        let size = IVec2::new(self.rect.width(), self.rect.height()) / SIDE;
        let corner = (place * size.as_vec2()).round().as_ivec2();
        Rect::new(self.rect.left + corner.x, self.rect.top + corner.y, size.x, size.y)
    }

    fn cutting(&self, piece: usize, window: Rect, sprites: &mut Vec<Sprite>) {
        let corner = self.cell(home(piece).as_vec2()).corner();
        let centre = self.rect.centre();
        draw_cutting(self.picture, corner.offset(-centre.x, -centre.y), window, sprites);
    }

    fn piece(&self, piece: usize, apart: f32, sprites: &mut Vec<Sprite>) {
        let [from, to] = [self.round.before, self.round.board].map(|board| board.place(piece));
        let to_go = (-self.rested() / SLIDE.seconds()).clamp(0.0, 1.0);
        let cell = self.cell(to.as_vec2().lerp(from.as_vec2(), to_go * to_go));
        self.cutting(piece, cell, sprites);
        sprites.extend(rim(cell, [Color::INK; 2]).map(|edge| edge.faded(apart)));
        let bevel = rim(cell.grown(-1), [Color::CREAM, Color::INK]);
        sprites.extend(bevel.map(|edge| edge.faded(0.5 * apart)));

        let color = if to == home(piece) { Color::MINT } else { Color::CREAM };
        let number = (piece + 1).to_string();
        let tag = cell.corner().offset(14, 14);
        plate(Rect::around(tag, 20, 20), apart, sprites);
        Label::large(&number).color(color).centred().faded(apart).draw(tag.offset(0, 7), sprites);
    }

    /// Each piece that can move shows its key, on the side that faces the gap.
    fn arrows(&self, gap: Rect, sprites: &mut Vec<Sprite>) {
        if self.rested() <= 0.0 {
            return;
        }
        for (direction, arrow) in Direction::ALL.into_iter().zip(ARROWS) {
            let Some(piece) = self.round.board.mover(direction) else {
                continue;
            };
            let is_hinted = self.round.hint == Some(direction);
            let pulse = if is_hinted { 0.5 + 0.5 * (self.time * 8.0).sin() } else { 0.0 };
            if is_hinted {
                let cell = self.cell(self.round.board.place(piece).as_vec2());
                sprites.extend(
                    [0, -1].into_iter().flat_map(|by| rim(cell.grown(by), [Color::GOLD; 2])),
                );
                sprites.push(light(cell, Color::GOLD).faded(0.18 * pulse));
            }
            let reach = IVec2::new(gap.width(), gap.height()) / 2 - 10 - (3.0 * pulse) as i32;
            let back = -step(direction) * reach;
            let color = if is_hinted { Color::GOLD } else { Color::DIM };
            let at = gap.centre().offset(back.x, back.y + 4);
            Label::small(arrow).color(color).centred().draw(at, sprites);
        }
    }

    /// A slanting band of light crosses the finished picture.
    fn gleam(&self, sprites: &mut Vec<Sprite>) {
        let lead = self.rect.left + (self.rested() / Ticks::STEP * 12.0).min(2000.0) as i32;
        for y in self.rect.top..self.rect.bottom {
            let x = lead - (y - self.rect.top) / 2;
            for streak in [Rect::new(x - 40, y, 40, 1), Rect::new(x - 58, y, 10, 1)] {
                sprites.push(light(streak, Color::MINT).faded(0.4).clipped(self.rect));
            }
        }
    }
}

fn light(rect: Rect, color: Color) -> Sprite {
    Sprite::block(rect, color).painted(Paint::Light(color))
}

/// A line just inside `rect`, in one colour along its top and left and another along the rest.
fn rim(rect: Rect, [lit, shaded]: [Color; 2]) -> [Sprite; 4] {
    let first = rect.corner();
    let last = Pixel::new(rect.right - 1, rect.bottom - 1);
    let right = Pixel::new(last.x, first.y);
    let below = Pixel::new(first.x, last.y);
    [(first, right, lit), (first, below, lit), (last, right, shaded), (last, below, shaded)]
        .map(|(from, to, color)| Sprite::line(from, to, color))
}
