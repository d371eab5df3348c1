//! Arrows round the edge of the picture, pointing to the goal, the other players and the nearest enemies beyond it.

use crate::rules::content::Special;
use glam::Vec2;

use crate::rules::sim::Game;
use crate::rules::units::Point;
use crate::view::art::{Paint, Pixel, Rect, Sprite, sheet};
use crate::view::iso::{Accessibility, View, facing_row, ghost_color};

/// Only the nearest few have arrows.
const MOST_THREATS: usize = 3;
const MOST_GOALS: usize = 2;
/// Enemies farther from the monster than this many tiles are no threat yet.
const RANGE: f32 = 20.0;

/// The arrows keep to `track`, and clear of the `minimap`.
pub(crate) fn draw_arrows(
    game: &Game,
    view: View,
    access: Accessibility,
    track: Rect,
    minimap: Rect,
    sprites: &mut Vec<Sprite>,
) {
    let monster = game.state().focus();
    let mut point_out = |name, paint, mut places: Vec<Point>, most, fades_by: f32| {
        places.retain(|&at| !view.area.contains(view.place(at)));
        places.sort_by(|a, b| a.distance(monster).total_cmp(&b.distance(monster)));
        for at in places.into_iter().take(most) {
            let arrow = arrow(name, view.on_hud(view.place(at)), track, minimap);
            sprites.push(arrow.painted(paint).faded(1.5 - at.distance(monster) / fades_by));
        }
    };
    let is_threat =
        |&at: &Point| at.distance(monster) < RANGE && !game.objectives().any(|goal| goal == at);
    let threats = game.state().army.enemies.iter().map(|enemy| enemy.at).filter(is_threat);
    point_out("ui/arrow", access.army_paint(), threats.collect(), MOST_THREATS, RANGE);
    point_out("ui/goal-arrow", Paint::Own, game.objectives().collect(), MOST_GOALS, f32::INFINITY);
    point_out("ui/goal-arrow", Paint::Own, game.crown().into_iter().collect(), 1, f32::INFINITY);
    for other in game
        .state()
        .party()
        .filter(|it| game.setup().mission.roaming && Some(it.at) != game.crown())
    {
        point_out(
            "ui/arrow",
            Paint::Dye(ghost_color(other.seat), 120),
            vec![other.at],
            1,
            f32::INFINITY,
        );
    }
    // With no other goal to point to, it shows the way to a monument.
    if game.objectives().next().is_none() && game.contest().is_none() {
        let monuments = game.state().ground.find(&[Special::Monument], true);
        let places = monuments.map(|it| it.lot.centre()).collect();
        point_out("ui/goal-arrow", Paint::Own, places, 1, f32::INFINITY);
    }
}

fn arrow(name: &str, target: Pixel, track: Rect, minimap: Rect) -> Sprite {
    let centre = track.centre();
    let sheet = sheet(name);
    let reach = Vec2::new(track.width() as f32, track.height() as f32) / 2.0;
    let way = Vec2::new((target.x - centre.x) as f32, (target.y - centre.y) as f32);
    let shift = (way / (way / reach).abs().max_element().max(1.0)).as_ivec2();
    let at = beside(centre.offset(shift.x, shift.y), minimap.grown(10));
    Sprite::new(sheet.frame(0, facing_row(way, sheet.rows())), at)
}

/// Moves a pixel out of a rectangle in the top left corner, by the shorter way.
fn beside(at: Pixel, corner: Rect) -> Pixel {
    match corner.contains(at) {
        false => at,
        true if corner.right - at.x < corner.bottom - at.y => Pixel::new(corner.right, at.y),
        true => Pixel::new(at.x, corner.bottom),
    }
}
