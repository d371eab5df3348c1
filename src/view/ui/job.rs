//! In a demolition job, the bites take the energy's place: those that are left, and the par.

use super::widgets::{Icon, icon};
use crate::rules::content::{Text, say};
use crate::rules::sim::Game;
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite};
use crate::view::iso::WARD;

const PITCH: i32 = 14;

/// They are spent from the left, and a notch stands after as many as make the par.
pub(super) fn draw_bites(game: &Game, text: &Text, area: Rect, sprites: &mut Vec<Sprite>) {
    let Some((job, solver)) = game.state().job.as_ref().zip(game.solver()) else { return };
    let allowed = solver.allowed();
    let left = allowed.saturating_sub(job.bites());
    let baseline = area.bottom - 8;
    let width = allowed as i32 * PITCH;
    let first = area.centre().x - width / 2;
    for bite in 0..allowed {
        let picture = if bite < job.bites() { Icon::RoarEmpty } else { Icon::RoarFull };
        sprites
            .push(icon(picture, Pixel::new(first + bite as i32 * PITCH + PITCH / 2, baseline - 4)));
    }
    let words = say!(text, "hud.bites", count = left);
    let color = if left == 0 { Color::DANGER } else { Color::MINT };
    Label::small(&words)
        .color(color)
        .align(Align::Right)
        .draw(Pixel::new(first - 5, baseline), sprites);

    let mut end = first + width + 6;
    if solver.answer().is_ok() {
        let notch = Rect::new(first + solver.par() as i32 * PITCH, baseline - 12, 1, 16);
        sprites
            .extend([Sprite::block(notch.grown(1), Color::INK), Sprite::block(notch, Color::GOLD)]);
        let words = say!(text, "hud.par", count = solver.par());
        let label = Label::small(&words).color(Color::GOLD);
        label.draw(Pixel::new(end, baseline), sprites);
        end += label.width() + 12;
    }
    if game.wards().next().is_some() {
        Label::small(text.get("hud.spare")).color(WARD).draw(Pixel::new(end, baseline), sprites);
    }
}

/// The key of a line that says why no more can be bitten, if that is so.
pub(super) fn dead_end(game: &Game) -> Option<&'static str> {
    let state = game.state();
    state.job.as_ref()?;
    if state.ground.find(game.setup().goal().wards(), false).next().is_some() {
        return Some("hint.spoilt");
    }
    (game.is_at_rest() && !game.may_bite()).then_some("hint.spent")
}
