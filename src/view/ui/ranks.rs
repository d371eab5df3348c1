//! How a mutation's rank is written and drawn.

use super::widgets::mutation_icon;
use crate::rules::content::{Mutation, Text, say};
use crate::view::art::{Color, Pixel, Rect, Sprite};

/// Pixels from one pip to the next.
const PITCH: i32 = 6;

/// Such as "Fire Breath II".
pub(crate) fn ranked_name(text: &Text, mutation: &Mutation, rank: usize) -> String {
    if rank < 2 {
        return mutation.name.clone();
    }
    say!(text, format!("pick.rank{rank}"), name = mutation.name)
}

/// A mutation's picture, with its pips.
pub(crate) fn draw_badge(mutation: &Mutation, rank: usize, at: Pixel, sprites: &mut Vec<Sprite>) {
    sprites.push(mutation_icon(mutation.icon, at));
    draw_pips(rank, at, sprites);
}

/// One for each rank, along the foot of the picture that is centred `at`. A first rank has none.
pub(super) fn draw_pips(rank: usize, at: Pixel, sprites: &mut Vec<Sprite>) {
    if rank < 2 {
        return;
    }
    let count = rank as i32;
    for index in 0..count {
        let pip = Rect::new(at.x + 1 + (2 * index - count) * PITCH / 2, at.y + 8, 4, 4);
        sprites.push(Sprite::block(pip.grown(1), Color::INK));
        sprites.push(Sprite::block(pip, Color::GOLD));
    }
}
