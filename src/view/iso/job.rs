//! A demolition job as a board: all of it in view, each lot that stands marked, and what the bite
//! that is lined up would strike.

use glam::Vec2;

use super::draw_list::{DrawList, Pool};
use super::projection::{RADIUS_PIXELS, project, unproject};
use super::sights::Sight;
use crate::rules::content::{EffectKind, Special};
use crate::rules::sim::Game;
use crate::rules::sim::state::{Bite, Building};
use crate::rules::units::{Lot, Point, Portable};
use crate::view::art::{Color, Paint, Sprite, sheet};

/// The pixels of the usual picture that the lots must fit in, and those above a lot that its building may take.
const FRAME: Vec2 = Vec2::new(590.0, 320.0);
const HEADROOM: f32 = 80.0;
/// A job that needs a wider view than this is followed as any level is.
const WIDEST: f32 = 2.0;

/// A view of every lot, in a job that is small enough.
pub(super) fn whole_job(game: &Game) -> Option<Sight> {
    game.state().job.as_ref()?;
    let lots = game.state().ground.buildings().iter().map(|building| building.lot);
    let lots = lots.chain([Lot::single(game.setup().city.start())]);
    let places = lots.flat_map(|lot| corners(lot.grown(1), 0.3)).map(|at| project(at.0));
    let [low, high] =
        places.fold([Vec2::MAX, Vec2::MIN], |[low, high], at| [low.min(at), high.max(at)]);
    let low = low - Vec2::Y * HEADROOM;
    let zoom = (((high - low) / FRAME).max_element().max(1.0) * 4.0).ceil() / 4.0;
    let at = Point(unproject(low.midpoint(high) + Vec2::Y * 10.0));
    (zoom <= WIDEST).then_some(Sight { zoom, at, pull: 1.0 })
}

pub(super) fn draw_job(list: &mut DrawList, game: &Game) {
    let state = game.state();
    let Some(job) = &state.job else { return };
    let view = list.view;
    for building in state.ground.all_standing().filter(|it| view.shows(it.lot.centre())) {
        draw_lot(list, building.lot);
    }
    if game.may_bite()
        && let Some(aim) = job.aim
        && let Some(building) = state.ground.standing(aim.at)
    {
        draw_reach(list, game, building, aim);
        draw_victims(list, game, building, aim);
        draw_lean(list, building, job.lean());
    }
}

/// It shows through what stands in front, which gives away a house behind a tower.
fn draw_lot(list: &mut DrawList, lot: Lot) {
    let outline = corners(lot, 0.0).map(|at| list.view.place(at));
    for down in 0..list.thick(1) {
        for side in Sprite::outline(outline.map(|it| it.offset(0, down)), Color::CREAM) {
            list.lay(side.faded(0.9), 0.4);
        }
    }
}

/// The ground that its fall would strike.
fn draw_reach(list: &mut DrawList, game: &Game, building: Building, aim: Bite) {
    let setup = game.setup();
    let lot = building.lot;
    let way = aim.heading.vector();
    let half = lot.side as f32 / 2.0;
    if let Some(topple) = setup.topple(building, game.state().first_monster().seat) {
        draw_strip(list, lot.centre() + way * half, way * f32::from(topple.reach), half);
    }
    if building.special == Some(Special::Depot) {
        draw_circle(list, lot.centre(), setup.rules().specials.depot.radius);
    }
    for effect in setup.monument(building).into_iter().flat_map(|it| &it.effects) {
        let course = way.turned(effect.turn.to_radians()) * effect.reach;
        match effect.does {
            EffectKind::Roll | EffectKind::Skid => {
                draw_strip(list, lot.centre(), course, effect.radius)
            }
            EffectKind::Drop => draw_circle(list, lot.centre() + course, effect.radius),
            EffectKind::Blast => draw_circle(list, lot.centre(), effect.radius),
            _ => draw_circle(list, lot.centre(), effect.reach),
        }
    }
}

fn draw_strip(list: &mut DrawList, from: Point, course: Vec2, half_width: f32) {
    let aside = course.perp().normalize_or_zero() * half_width;
    let outline =
        [aside, course + aside, course - aside, -aside].map(|it| list.view.place(from + it));
    for down in 0..list.thick(2) {
        for side in Sprite::outline(outline.map(|it| it.offset(0, down)), Color::GOLD) {
            list.lay(side, 0.8);
        }
    }
}

fn draw_circle(list: &mut DrawList, centre: Point, radius: f32) {
    let radius = (radius * RADIUS_PIXELS) as i32;
    let ring =
        Sprite::ring(list.view.place(centre), radius, list.thick(2), Paint::Tint(Color::GOLD));
    list.lay(ring, 0.8);
}

/// A marker over each building that it would strike, which is red for one that must be spared.
fn draw_victims(list: &mut DrawList, game: &Game, building: Building, aim: Bite) {
    let victims = game.solver().map_or(Vec::new(), |it| it.victims(building, aim.heading));
    for victim in victims.into_iter().filter(|&it| game.state().ground.hits_of(it) > 0) {
        let at = victim.lot.centre();
        let height = (0.6 + 0.27 * f32::from(victim.size.get())) * (victim.lot.side as f32).sqrt();
        let marker = list.sprite_above(sheet("fx/goal").frame(list.beat(8.0), 0), at, height);
        let is_ward = game.wards().any(|ward| ward == victim);
        let color = if is_ward { Color::DANGER } else { Color::GOLD };
        list.air.push(marker.painted(Paint::Dye(color, 200)));
        list.light(list.view.place(at), Pool::Wide, color, 0.4);
    }
}

/// A ring that closes on the building as a push becomes a bite.
fn draw_lean(list: &mut DrawList, building: Building, lean: f32) {
    if lean > 0.0 {
        let radius = (0.7 * building.lot.side as f32 + 0.8 * (1.0 - lean)) * RADIUS_PIXELS;
        let at = list.view.place(building.lot.centre());
        let ring = Sprite::ring(at, radius as i32, list.thick(3), Paint::Tint(Color::WHITE));
        list.lay(ring.faded(0.3 + lean), 0.8);
    }
}

/// In order round it, and drawn in by so many tiles.
fn corners(lot: Lot, inset: f32) -> [Point; 4] {
    let half = lot.side as f32 / 2.0 - inset;
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|it| lot.centre() + Vec2::from(it) * half)
}
