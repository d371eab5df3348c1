//! The monster as it is seen: a body over a skeleton, thinning to the bones as its energy falls.

use super::projection::facing_row;
use super::stage::{Pool, Stage, glow};
use crate::art::{Color, Paint, Shape, Sprite, sheet};
use crate::content::Boost;
use crate::sim::state::{Monster, Outcome};
use crate::sim::{Event, Game};
use crate::units::{Point, Seconds, Ticks};

/// Tiles covered by one loop of the walk, which is two steps.
const STRIDE: f32 = 1.9;
const FLINCH: Seconds = Seconds(0.25);
const FADE_OUT: Seconds = Seconds(1.1);

#[derive(Default)]
pub struct Ghost {
    /// Loops of the walk so far.
    walked: f32,
    has_stepped: bool,
    hurt: Option<Ticks>,
    ended: Option<Ticks>,
}

impl Ghost {
    pub fn observe(&mut self, game: &Game, monster: &Monster) {
        let steps = |walked: f32| (walked * 2.0) as u32;
        let before = steps(self.walked);
        self.walked += monster.at.distance(monster.was) / STRIDE;
        self.has_stepped = steps(self.walked) > before;
        for event in game.events() {
            match event {
                Event::MonsterHurt { at, .. } if *at == monster.at => {
                    self.hurt = Some(game.state().now)
                }
                Event::Won | Event::Lost => self.ended = Some(game.state().now),
                _ => {}
            }
        }
    }

    /// Whether a foot came down in the last tick.
    pub fn has_stepped(&self) -> bool {
        self.has_stepped
    }

    pub fn draw(&self, stage: &mut Stage, game: &Game, monster: &Monster, blend: f32) {
        let point = monster.was.lerp(monster.at, blend);
        let (at, now) = (stage.view.place(point), game.state().now);
        let (pose, share) = self.pose(game, monster, stage.time);
        let outcome = game.state().outcome;
        // It turns to the camera to celebrate.
        let row = if outcome == Some(Outcome::Won) { 0 } else { facing_row(monster.facing, 8) };
        let layer = |suffix: &str| {
            Sprite::new(sheet(&format!("monster/{pose}{suffix}")).frame_at(share, row), at)
        };

        let vigour = if outcome == Some(Outcome::Won) { 1.0 } else { game.vigour(monster) };
        let presence = if pose == "fade" { 1.0 - share.powi(3) } else { 1.0 };
        // What it bites from in front shows through it.
        let veil = if pose == "smash" && monster.facing.element_sum() < 0.0 { 0.72 } else { 1.0 };
        let mut body = layer("").faded((0.15 + 1.1 * vigour).min(veil) * presence);
        if self.hurt.is_some_and(|since| now - since < Ticks(6)) {
            body = layer("").painted(Paint::Wash(Color::DANGER, 170));
        }
        let figure = [layer("-bones").faded(presence), body];
        stage.light(at, Pool::Wide, Color::MINT, (0.15 + 0.3 * vigour) * presence);
        if monster.has(Boost::Ward, now) {
            for (height, phase) in [(14, 0.0), (40, 1.6)] {
                let hoop = Shape::Ring {
                    radius: 30 + (3.0 * (stage.time * 5.0 + phase).sin()) as i32,
                    thickness: 2,
                };
                stage.air.push(Sprite::shape(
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
                let at = stage
                    .view
                    .place(point + (monster.was - monster.at).clamp_length_max(0.15) * behind);
                stage.stand(
                    point,
                    [Sprite { at, ..body }.painted(Paint::Light(Color::MINT)).faded(1.0 / behind)],
                );
            }
        }
        stage.stand(point, figure);
        stage.air.extend(figure.map(|part| part.painted(Paint::Hidden(Color::MINT, 0)).faded(0.6)));
        stage.air.push(glow(at.offset(0, -26), Pool::Huge, Color::MINT, 0.1 * vigour * presence));
    }

    /// The name of its sheet, and how far through that it is.
    fn pose(&self, game: &Game, monster: &Monster, time: f32) -> (&'static str, f32) {
        let (now, rules) = (game.state().now, game.setup().rules());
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
        } else if let Some(share) = until(monster.swing_until, rules.monster.swing) {
            ("smash", share)
        } else if monster.at != monster.was {
            ("walk", self.walked.fract())
        } else {
            ("idle", (time * 0.8).fract())
        }
    }
}

/// A pale twin that walks a recorded path, on which `at` is its place now and `next` soon after.
pub fn draw_rival(stage: &mut Stage, at: Point, next: Point) {
    let (pose, pace) = if at == next { ("monster/smash", 16.0) } else { ("monster/walk", 14.0) };
    let frame = sheet(pose).frame(stage.beat(pace), facing_row(next - at, 8));
    stage.stand(
        at,
        [Sprite::new(frame, stage.view.place(at))
            .painted(Paint::Wash(Color(0xd0_a0_ff), 170))
            .faded(0.45)],
    );
}
