//! The monster as it is seen: a body over a skeleton, thinning to the bones as its energy falls.

use super::draw_list::{DrawList, Pool, glow};
use super::projection::{RADIUS_PIXELS, View, facing_row};
use crate::rules::content::{Boost, Form, Text, say};
use crate::rules::mapgen::Terrain;
use crate::rules::sim::state::{Monster, Outcome, Presence};
use crate::rules::sim::{Event, Game, Seat};
use crate::rules::units::{Point, Seconds, Ticks};
use crate::view::art::{Color, Label, Paint, Pixel, Rect, Shape, Sprite, sheet};

/// Tiles covered by one loop of the walk, which is two steps.
const STRIDE: f32 = 1.9;
const FLINCH: Seconds = Seconds(0.25);
const FADE_OUT: Seconds = Seconds(1.1);

/// How many times as large as a ghost each form is drawn, and the seconds that it takes to swell.
const STATURES: [f32; 3] = [1.0, 1.9, 3.1];
const SWELL: Seconds = Seconds(0.45);

/// The brightness of the body's main colour.
const BODY: u8 = 205;

/// Each player's own.
pub(crate) fn ghost_color(seat: Seat) -> Color {
    [Color::MINT, Color::AMBER, Color(0xff_9c_e0), Color(0x88_c0_ff)][seat]
}

pub(crate) fn stature(form: Form) -> f32 {
    STATURES[form as usize]
}

#[derive(Default)]
pub(crate) struct Ghost {
    grew: Option<Ticks>,
    /// Loops of the walk so far.
    walked: f32,
    has_stepped: bool,
    hurt: Option<Ticks>,
    ended: Option<Ticks>,
}

impl Ghost {
    pub(crate) fn observe(&mut self, game: &Game, monster: &Monster) {
        let steps = |walked: f32| (walked * 2.0) as u32;
        let before = steps(self.walked);
        self.walked +=
            monster.at.distance(monster.was) / (STRIDE * stature(game.state().form).powf(0.8));
        self.has_stepped = steps(self.walked) > before;
        for event in game.events() {
            match event {
                Event::MonsterHurt { seat, .. } if *seat == monster.seat => {
                    self.hurt = Some(game.state().now)
                }
                Event::Grew { .. } => self.grew = Some(game.state().now),
                Event::Won | Event::Lost => self.ended = Some(game.state().now),
                _ => {}
            }
        }
    }

    /// Whether a foot came down in the last tick.
    pub(crate) fn has_stepped(&self) -> bool {
        self.has_stepped
    }

    pub(crate) fn draw(&self, list: &mut DrawList, game: &Game, monster: &Monster, blend: f32) {
        let point = monster.was.lerp(monster.at, blend);
        let (at, now) = (list.view.place(point), game.state().now);
        let color = ghost_color(monster.seat);

        if let Presence::Fallen { helped } = monster.presence {
            return draw_fallen(list, game, at, color, helped);
        }
        let (pose, share) = self.pose(game, monster, list.time);
        let outcome = game.state().outcome;
        // It turns to the camera to celebrate.
        let row = if outcome == Some(Outcome::Won) { 0 } else { facing_row(monster.facing, 8) };
        if game.state().form != Form::Ghost {
            return self.draw_grown(list, game, monster, point, (pose, share));
        }
        let layer = |suffix: &str| {
            Sprite::new(sheet(&format!("monster/{pose}{suffix}")).frame_at(share, row), at)
        };

        let energy_share =
            if outcome == Some(Outcome::Won) { 1.0 } else { game.energy_share(monster) };
        let presence = if pose == "fade" { 1.0 - share.powi(3) } else { 1.0 };
        // What it bites from in front shows through it.
        let veil = if pose == "smash" && monster.facing.element_sum() < 0.0 { 0.72 } else { 1.0 };
        let paint = if monster.seat == Seat::FIRST { Paint::Own } else { Paint::Dye(color, BODY) };
        let mut body =
            layer("").painted(paint).faded((0.15 + 1.1 * energy_share).min(veil) * presence);
        if self.hurt.is_some_and(|since| now - since < Ticks(6)) && !list.access.is_calm {
            body = layer("").painted(Paint::Wash(Color::DANGER, 170));
        }
        let figure = [layer("-bones").painted(paint).faded(presence), body];
        list.light(at, Pool::Wide, color, (0.15 + 0.3 * energy_share) * presence);
        if monster.has(Boost::Ward, now) {
            for (height, phase) in [(14, 0.0), (40, 1.6)] {
                let hoop = Shape::Ring {
                    radius: 30 + (3.0 * (list.time * 5.0 + phase).sin()) as i32,
                    thickness: 2,
                };
                list.air.push(Sprite::shape(
                    hoop,
                    at.offset(0, -height),
                    Paint::Light(Color(0x70_a8_ff)),
                ));
            }
        }
        // At speed it leaves images of itself behind.
        if monster.phasing_to.is_some()
            || monster.has(Boost::Swift, now)
            || monster.has(Boost::Frenzy, now)
        {
            for behind in [3.0, 6.0] {
                let at = list
                    .view
                    .place(point + (monster.was - monster.at).clamp_length_max(0.15) * behind);
                list.stand(
                    point,
                    [Sprite { at, ..body }.painted(Paint::Light(color)).faded(1.0 / behind)],
                );
            }
        }
        list.stand(point, figure);
        list.air.extend(figure.map(|part| part.painted(Paint::Hidden(color, 0)).faded(0.6)));
        list.air.push(glow(at.offset(0, -26), Pool::Huge, color, 0.1 * energy_share * presence));
    }

    /// A grown form has fewer poses, and no skeleton of its own: it only pales as it starves.
    fn draw_grown(
        &self,
        list: &mut DrawList,
        game: &Game,
        monster: &Monster,
        point: Point,
        (pose, share): (&str, f32),
    ) {
        let (state, color) = (game.state(), ghost_color(monster.seat));
        let (act, presence) = match pose {
            "fade" => ("roar", 1.0 - share),
            "victory" => ("roar", 1.0),
            "hurt" => ("smash", 1.0),
            act => (act, 1.0),
        };
        let frame = sheet(&format!("{}/{act}", state.form.name()))
            .frame_at(share, facing_row(monster.facing, 8));
        // It swells from its last size, and a little past its new one.
        let swollen =
            self.grew.map_or(1.0, |since| ((state.now - since).seconds() / SWELL.0).min(1.0));
        let was = STATURES[state.form as usize - 1] / stature(state.form);
        let size = was + (1.0 - was) * swollen + 0.6 * swollen * (1.0 - swollen) * swollen;
        let is_stung = self.hurt.is_some_and(|since| state.now - since < Ticks(6));
        let paint = match monster.seat {
            _ if swollen < 1.0 && !list.access.is_calm => {
                Paint::Wash(Color::WHITE, (220.0 * (1.0 - swollen)) as u8)
            }
            _ if is_stung && !list.access.is_calm => Paint::Wash(Color::DANGER, 120),
            Seat::FIRST => Paint::Own,
            _ => Paint::Dye(color, BODY),
        };
        let at = list.view.place(point);
        let opacity = (0.45 + 0.8 * game.energy_share(monster)).min(1.0) * presence;
        let body = Sprite::new(frame, at).warped([size; 2], 0.0).painted(paint).faded(opacity);
        list.light(at, Pool::Huge, color, 0.45 * presence);
        if state.ground.terrain().get(point.tile()) == Some(&Terrain::Water) {
            let ripple = (list.time * 1.2).fract();
            let ring = Shape::Ring { radius: 36 + (40.0 * ripple) as i32, thickness: 3 };
            list.litter.push(
                Sprite::shape(ring, at, Paint::Light(Color::WHITE)).faded(0.6 * (1.0 - ripple)),
            );
        }
        if monster.has(Boost::Ward, state.now) {
            let hoop = Shape::Ring { radius: (30.0 * stature(state.form)) as i32, thickness: 3 };
            list.air.push(Sprite::shape(hoop, at.offset(0, -40), Paint::Light(Color(0x70_a8_ff))));
        }
        // It hides enemies as a tower does, so that they show through it.
        list.stand(
            point + glam::Vec2::splat(game.setup().half_bulk(monster.seat, state.form) / 2.0),
            [body.hiding()],
        );
        if matches!(paint, Paint::Own) {
            list.air.push(body.painted(Paint::Hidden(color, 0)).faded(0.5));
        }
    }

    /// The name of its sheet, and how far through that it is.
    fn pose(&self, game: &Game, monster: &Monster, time: f32) -> (&'static str, f32) {
        let (now, rules) = (game.state().now, game.setup().monster(monster.seat));
        let since = |start: Option<Ticks>, span: Seconds| {
            start.map(|start| (now - start).seconds() / span.0)
        };
        let until =
            |end: Ticks, span: Seconds| (now < end).then(|| 1.0 - (end - now).seconds() / span.0);
        if let Some(share) = since(self.ended, FADE_OUT) {
            let has_won = game.state().outcome == Some(Outcome::Won);
            if has_won { ("victory", (share * 1.4).fract()) } else { ("fade", share.min(1.0)) }
        } else if monster.phasing_to.is_some() {
            ("phase", (time * 5.0).fract())
        } else if let Some(share) = until(monster.roar_until, rules.roar.time) {
            ("roar", share)
        } else if let Some(share) = since(self.hurt, FLINCH).filter(|&share| share < 1.0) {
            ("hurt", share)
        } else if let Some(share) = until(monster.swing_until, rules.stats.swing) {
            ("smash", share)
        } else if monster.at != monster.was {
            ("walk", self.walked.fract())
        } else {
            ("idle", (time * 0.8).fract())
        }
    }
}

/// Its bones hang in the air, in a ring in which its partner must stand.
fn draw_fallen(list: &mut DrawList, game: &Game, at: Pixel, color: Color, helped: Ticks) {
    let rules = &game.setup().rules().coop;
    let ring = Shape::Ring { radius: (rules.reach * RADIUS_PIXELS) as i32, thickness: 2 };
    let bones = Sprite::new(
        sheet("monster/hurt-bones").frame(0, 0),
        at.offset(0, ((list.time * 2.5).sin() * 3.0) as i32 - 4),
    );
    let done = (30.0 * helped.seconds() / rules.revival.0).min(30.0) as i32;
    list.air.extend([
        Sprite::shape(ring, at, Paint::Tint(color)).faded(0.7),
        bones.painted(Paint::Wash(color, 90)),
        Sprite::block(Rect::new(at.x - 16, at.y + 4, 32, 5), Color::INK),
        Sprite::block(Rect::new(at.x - 15, at.y + 5, done, 3), color),
    ]);
}

/// Several ghosts are told apart by number as well as by colour, and a fallen one calls for help.
pub(crate) fn draw_tags(
    game: &Game,
    view: View,
    blend: f32,
    text: &Text,
    sprites: &mut Vec<Sprite>,
) {
    let state = game.state();
    for monster in state.party() {
        let feet = view.place(monster.was.lerp(monster.at, blend));
        let mut tag = |words: &str, at: Pixel| {
            Label::small(words).color(ghost_color(monster.seat)).centred().draw(at, sprites)
        };
        if state.party().len() > 1 && state.outcome.is_none() {
            tag(
                &seat_name(text, monster.seat),
                view.on_hud(feet.offset(0, (-68.0 * stature(state.form)) as i32)),
            );
        }
        if !monster.is_up() {
            tag(text.get("hud.reviveMe"), view.on_hud(feet).offset(0, 20));
        }
    }
}

pub(crate) fn seat_name(text: &Text, seat: Seat) -> String {
    say!(text, "hud.seat", number = seat.number())
}

/// A chain of wisps, which shows as two ghosts near the end of it.
pub(crate) fn draw_leash(list: &mut DrawList, game: &Game) {
    const LINKS: u32 = 24;
    let party = game.state().party();
    let pairs = party.iter().flat_map(|first| {
        party[first.seat.index() + 1..].iter().map(move |second| (first.at, second.at))
    });
    for (first, second) in pairs {
        let strain = first.distance(second) / game.setup().rules().coop.leash;
        for link in 1..LINKS {
            let at = list.view.place_above(first.lerp(second, link as f32 / LINKS as f32), 0.8);
            let wisp = Sprite::new(sheet("fx/wisp").frame(1, 0), at);
            list.air.push(wisp.faded((strain - 0.75) * 4.0));
        }
    }
}

/// A pale twin that walks a recorded path, on which `at` is its place now and `next` soon after.
pub(crate) fn draw_rival(list: &mut DrawList, at: Point, next: Point) {
    let (pose, pace) = if at == next { ("monster/smash", 16.0) } else { ("monster/walk", 14.0) };
    let frame = sheet(pose).frame(list.beat(pace), facing_row(next - at, 8));
    list.stand(
        at,
        [Sprite::new(frame, list.view.place(at))
            .painted(Paint::Wash(Color(0xd0_a0_ff), 170))
            .faded(0.45)],
    );
}
