//! The monster as it is seen: a body over a skeleton, thinning to the bones as its energy falls.

use glam::Vec2;

use super::buildings::Buildings;
use super::draw_list::{DrawList, Pool, glow};
use super::effect_materials::draw_load;
use super::figure::{cruising_height, figure, stature};
use super::growths::add_growths;
use super::moves::{draw_move, posture};
use super::player_markers::{draw_fallen, ghost_color, seat_paint};
use super::projection::{RADIUS_PIXELS, facing_row, project};
use crate::rules::content::city::Terrain;
use crate::rules::content::{Boost, Form, Locomotion};
use crate::rules::sim::state::{Monster, Presence};
use crate::rules::sim::{Event, Game};
use crate::rules::units::{Point, Seconds, Ticks};
use crate::view::art::{Color, Paint, Pixel, Sprite, Subject};

/// Tiles covered by one loop of the walk, which is two steps.
const STRIDE: f32 = 1.9;
/// Tiles from a ghost's middle to each foot.
const STANCE: f32 = 0.17;
const FLINCH: Seconds = Seconds(0.25);
const FADE_OUT: Seconds = Seconds(1.1);
/// Seconds that a growth takes.
const SWELL: Seconds = Seconds(0.45);
/// The most pixels above the ground at which a flier perches.
const HIGHEST_PERCH: f32 = 60.0;
/// How strongly it shows through what stands in front of it.
const SILHOUETTE: f32 = 0.45;
const THINNEST: f32 = 0.55;
const WARD: Color = Color(0x70_a8_ff);

#[derive(Default)]
pub(crate) struct Ghost {
    grew: Option<Ticks>,
    /// Loops of the walk so far.
    walked: f32,
    /// A flier's landing counts as a step.
    has_stepped: bool,
    is_aloft: bool,
    /// In pixels: the roof that is under a flier, smoothed.
    perch: f32,
    /// The share of its opacity that it has given up, to show what is coming down behind it.
    thinness: f32,
    hurt: Option<Ticks>,
    ended: Option<Ticks>,
}

/// One frame of one monster.
#[derive(Clone, Copy)]
struct Shot<'a> {
    monster: &'a Monster,
    point: Point,
    /// Where its feet are in the picture, which for a flier is above `point`.
    feet: Pixel,
    act: &'static str,
    /// How far through the act it is.
    share: f32,
    facing: Vec2,
}

impl Ghost {
    pub(crate) fn observe(&mut self, game: &Game, buildings: &Buildings, monster: &Monster) {
        let state = game.state();
        let steps = |walked: f32| (walked * 2.0) as u32;
        let before = steps(self.walked);
        self.walked += monster.at.distance(monster.was)
            / (STRIDE
                * stature(state.forms[monster.seat]).powf(0.8)
                * (1.0 + 0.6 * monster.momentum));
        let was_aloft = std::mem::replace(&mut self.is_aloft, monster.is_aloft());
        self.has_stepped = (steps(self.walked) > before || was_aloft) && !self.is_aloft;
        let flies = game.setup().locomotion(monster.seat).flies();
        let below = if flies { state.ground.standing(monster.at.tile()) } else { None };
        let roof = below.map_or(0.0, |it| {
            (-buildings.facades.standing(game.setup(), it, 0.0).bounds.top - 14 * it.lot.side)
                as f32
        });
        self.perch += (roof.clamp(0.0, HIGHEST_PERCH) - self.perch) * 0.25;
        let is_behind = |at: Point| {
            let shift = project(at - monster.at) / stature(state.forms[monster.seat]);
            (-55.0..10.0).contains(&shift.y) && shift.x.abs() < 40.0
        };
        let thinness = if buildings.spectacles(game).any(is_behind) { THINNEST } else { 0.0 };
        self.thinness += (thinness - self.thinness) * 0.12;
        for event in game.events() {
            match event {
                Event::MonsterHurt { seat, .. } | Event::Struck { seat, .. }
                    if *seat == monster.seat =>
                {
                    self.hurt = Some(state.now)
                }
                Event::Grew { seat, .. } if *seat == monster.seat => self.grew = Some(state.now),
                Event::Won | Event::Lost => self.ended = Some(state.now),
                _ => {}
            }
        }
    }

    /// Where a foot came down in the last tick, if one did. Left and right take turns.
    pub(crate) fn footfall(&self, monster: &Monster, form: Form) -> Option<Point> {
        let side = if self.walked.fract() < 0.5 { STANCE } else { -STANCE };
        self.has_stepped.then(|| monster.at + monster.facing.perp() * side * stature(form))
    }

    pub(crate) fn draw(&self, list: &mut DrawList, game: &Game, monster: &Monster, blend: f32) {
        let state = game.state();
        let point = monster.was.lerp(monster.at, blend);
        let ground = list.view.place(point);
        let color = ghost_color(monster.seat);
        if let Presence::Fallen { helped } = monster.presence {
            return draw_fallen(list, game, ground, monster.seat, helped);
        }
        let lift =
            self.perch + (cruising_height(state.forms[monster.seat]) - self.perch) * monster.height;
        let feet = ground.offset(0, -lift as i32);
        let (act, share, facing) = posture(game, monster).unwrap_or_else(|| {
            let (act, share) = self.act(game, monster, list.time);
            (act, share, monster.facing)
        });
        draw_move(list, game, monster, point);
        if monster.is_aloft() {
            draw_sights(list, game, monster, point);
        }
        if let Some(load) = monster.load {
            let sway = 0.12 * (list.time * 5.0).sin();
            draw_load(list, game, load, feet.offset(0, 14), monster.facing, sway);
        }
        let shot = Shot { monster, point, feet, act, share, facing };
        let parts = match state.forms[monster.seat] {
            Form::Ghost => self.ghostly(list, game, shot),
            _ => self.grown(list, game, shot),
        };
        let mut parts: Vec<_> = parts.iter().map(|part| part.showing(Subject::Monster)).collect();
        add_growths(&mut parts, game, monster.seat, facing, list.time);
        draw_trail(list, game, shot, parts[parts.len() - 1]);
        if lift > 4.0 {
            list.air.extend(parts);
        } else {
            let front = if state.forms[monster.seat] == Form::Ghost {
                0.0
            } else {
                game.setup().half_bulk(monster.seat, state.forms[monster.seat]) / 2.0
            };
            list.stand(point + Vec2::splat(front), parts.iter().copied());
            let through = |part: &Sprite| part.painted(Paint::Hidden(color, 90)).faded(SILHOUETTE);
            list.air.extend(parts.last().map(through));
        }
        if monster.has(Boost::Ward, state.now) {
            for (height, phase) in [(14.0, 0.0), (40.0, 1.6)] {
                let radius = ((30.0 + 3.0 * (list.time * 5.0 + phase).sin())
                    * stature(state.forms[monster.seat])) as i32;
                let at = feet.offset(0, (-height * stature(state.forms[monster.seat])) as i32);
                list.lay(Sprite::ring(at, radius, list.thick(2), Paint::Light(WARD)), 1.0);
            }
        }
    }

    fn is_stung(&self, list: &DrawList, game: &Game) -> bool {
        self.hurt.is_some_and(|since| game.state().now - since < Ticks(6)) && !list.access.is_calm
    }

    /// Its bones, and then its body.
    fn ghostly(
        &self,
        list: &mut DrawList,
        game: &Game,
        Shot { monster, point, feet, act, share, facing }: Shot,
    ) -> Vec<Sprite> {
        let has_won = game.has_won(monster.seat);
        let color = ghost_color(monster.seat);
        // It turns to the camera to celebrate.
        let facing = if has_won { 0 } else { facing_row(facing, 8) };
        let layer = |twin: &str| {
            let sheet = figure(
                &game.setup().monster(monster.seat).species,
                Form::Ghost,
                &format!("{act}{twin}"),
            );
            Sprite::new(sheet.facing(share, facing), feet).painted(seat_paint(monster.seat))
        };
        let energy = if has_won { 1.0 } else { game.energy_share(monster) };
        let presence = if act == "fade" { 1.0 - share.powi(3) } else { 1.0 };
        // What it bites from in front shows through it.
        let veil = if act == "smash" && monster.facing.element_sum() < 0.0 { 0.62 } else { 1.0 };
        let body = if self.is_stung(list, game) {
            layer("").painted(Paint::Wash(Color::DANGER, 170))
        } else {
            layer("").faded((0.15 + 1.1 * energy).min(veil) * presence)
        };
        list.light(list.view.place(point), Pool::Wide, color, (0.15 + 0.3 * energy) * presence);
        list.air.push(glow(feet.offset(0, -26), Pool::Huge, color, 0.1 * energy * presence));
        vec![layer("-bones").faded(presence), body]
    }

    /// A grown form has fewer acts, and no skeleton of its own: it only pales as it starves.
    fn grown(
        &self,
        list: &mut DrawList,
        game: &Game,
        Shot { monster, point, feet, act, share, facing }: Shot,
    ) -> Vec<Sprite> {
        let state = game.state();
        let color = ghost_color(monster.seat);
        let (act, presence) = match act {
            "fade" => ("roar", 1.0 - share),
            "victory" => ("roar", 1.0),
            "hurt" => ("smash", 1.0),
            act => (act, 1.0),
        };
        let frame =
            figure(&game.setup().monster(monster.seat).species, state.forms[monster.seat], act)
                .facing(share, facing_row(facing, 8));
        // It swells from its last size, and a little past its new one.
        let swollen =
            self.grew.map_or(1.0, |since| ((state.now - since).seconds() / SWELL.0).min(1.0));
        let was = stature(if state.forms[monster.seat] == Form::Titan {
            Form::Giant
        } else {
            Form::Ghost
        }) / stature(state.forms[monster.seat]);
        let size = was + (1.0 - was) * swollen + 0.6 * swollen * (1.0 - swollen) * swollen;
        let paint = if swollen < 1.0 && !list.access.is_calm {
            Paint::Wash(Color::WHITE, (220.0 * (1.0 - swollen)) as u8)
        } else if self.is_stung(list, game) {
            Paint::Wash(Color::DANGER, 120)
        } else {
            seat_paint(monster.seat)
        };
        let ground = list.view.place(point);
        list.light(ground, Pool::Huge, color, 0.45 * presence);
        if state.ground.terrain().get(point.tile()) == Some(&Terrain::Water) && !monster.is_aloft()
        {
            let ripple = (list.time * 1.2).fract();
            let radius = 36 + (40.0 * ripple) as i32;
            list.litter.push(
                Sprite::ring(ground, radius, 3, Paint::Light(Color::WHITE))
                    .faded(0.6 * (1.0 - ripple)),
            );
        }
        let opacity = ((0.45 + 0.8 * game.energy_share(monster)).min(1.0) * presence)
            .min(1.0 - self.thinness);
        vec![Sprite::new(frame, feet).warped([size; 2], 0.0).painted(paint).faded(opacity).hiding()]
    }

    /// The name of its sheet, and how far through that it is.
    fn act(&self, game: &Game, monster: &Monster, time: f32) -> (&'static str, f32) {
        let now = game.state().now;
        let kind = game.setup().monster(monster.seat);
        let since = |start: Option<Ticks>, span: Seconds| {
            start.map(|start| (now - start).seconds() / span.0)
        };
        let until =
            |end: Ticks, span: Seconds| (now < end).then(|| 1.0 - (end - now).seconds() / span.0);
        if let Some(share) = since(self.ended, FADE_OUT) {
            let has_won = game.has_won(monster.seat);
            if has_won { ("victory", (share * 1.4).fract()) } else { ("fade", share.min(1.0)) }
        } else if game.contest().is_some_and(|(_, it)| it.is_stunned(monster.seat, now)) {
            ("hurt", 0.5)
        } else if monster.phasing_to.is_some() {
            ("phase", (time * 5.0).fract())
        } else if let Some(share) = until(monster.roar_until, kind.roar.time) {
            ("roar", share)
        } else if let Some(share) = since(self.hurt, FLINCH).filter(|&share| share < 1.0) {
            ("hurt", share)
        } else if monster.is_aloft()
            && monster.height < monster.momentum
            && monster.at == monster.was
            && game.state().ground.terrain().get(monster.at.tile()) != Some(&Terrain::Water)
        {
            ("dive", 1.0 - monster.height)
        } else if monster.is_aloft() {
            ("fly", (time * 2.0 / stature(game.state().forms[monster.seat]).sqrt()).fract())
        } else if monster.is_charging() {
            ("charge", self.walked.fract())
        } else if let Some(share) = until(monster.swing_until, kind.swing()) {
            ("smash", share)
        } else if monster.at != monster.was {
            ("walk", self.walked.fract())
        } else {
            ("idle", (time * 0.8).fract())
        }
    }
}

/// At speed it leaves images of itself behind.
fn draw_trail(
    list: &mut DrawList,
    game: &Game,
    Shot { monster, point, feet, .. }: Shot,
    body: Sprite,
) {
    let is_boosted =
        [Boost::Swift, Boost::Frenzy].into_iter().any(|boost| monster.has(boost, game.state().now));
    let is_fast = monster.phasing_to.is_some()
        || is_boosted
        || monster.is_charging() && monster.momentum > 0.9;
    let afterimages: &[f32] = if is_fast { &[3.0, 6.0] } else { &[] };
    for &behind in afterimages {
        let shift = project((monster.was - monster.at).clamp_length_max(0.15) * behind).as_ivec2();
        let image = Sprite { at: feet.offset(shift.x, shift.y), ..body };
        list.stand(
            point,
            [image.painted(Paint::Light(ghost_color(monster.seat))).faded(1.0 / behind)],
        );
    }
}

/// A ring on the ground shows what a flier's load would strike, or else its dive.
fn draw_sights(list: &mut DrawList, game: &Game, monster: &Monster, point: Point) {
    let setup = game.setup();
    let form = game.state().forms[monster.seat];
    let Locomotion::Flight(flight) = setup.locomotion(monster.seat) else { return };
    let drop = setup.grown(flight.drop, form);
    let (centre, radius) = match monster.load {
        Some(_) => (point + monster.facing * drop.reach, drop.radius),
        None => (point, setup.half_bulk(monster.seat, form) + flight.reach),
    };
    let radius = (radius * RADIUS_PIXELS) as i32;
    list.shadow(list.view.place(point), Pool::Huge);
    list.lay(
        Sprite::ring(
            list.view.place(centre),
            radius,
            list.thick(2),
            Paint::Tint(ghost_color(monster.seat)),
        )
        .faded(0.8 * monster.height),
        0.7,
    );
}
