//! What shows of a titan's own move besides the buildings: its sights, its wind, and its posture.

use glam::Vec2;

use super::draw_list::{DrawList, Pool, glow};
use super::effects::{DUST, Effects};
use super::player_markers::ghost_color;
use super::projection::RADIUS_PIXELS;
use crate::rules::content::{MoveKind, TitanMove};
use crate::rules::sim::Game;
use crate::rules::sim::state::{Building, Cyclone, Monster, MoveStage, Wielded};
use crate::rules::units::{Point, Ticks};
use crate::view::art::{Color, Paint, Sprite, sheet};

/// Seconds that the club takes to come round.
const SPIN: f32 = 0.35;
/// The height of a cyclone in tiles, and the bands of wind that it is drawn as.
const FUNNEL: f32 = 9.0;
const BANDS: u8 = 12;

/// The name of a sheet, how far through that it is, and the way that it faces.
pub(super) type Posture = (&'static str, f32, Vec2);

/// Nothing if the move leaves its body free.
pub(super) fn posture(game: &Game, monster: &Monster) -> Option<Posture> {
    let own = &game.state().moves[monster.seat];
    let age = (game.state().now - own.since).seconds();
    match own.stage.as_ref()? {
        MoveStage::Tearing(_) => {
            Some(("smash", 0.3 + 0.69 * age / MoveStage::TEARING.seconds(), monster.facing))
        }
        MoveStage::Swinging(wielded) => Some(("smash", 0.6, wielded.bearing)),
        MoveStage::Knocking { .. } if age < SPIN => Some(("roar", age / SPIN, monster.facing)),
        _ => None,
    }
}

pub(super) fn draw_move(list: &mut DrawList, game: &Game, monster: &Monster, point: Point) {
    let state = game.state();
    let Some(rules) = game.setup().titan_move(monster.seat, state.forms[monster.seat]) else {
        return;
    };
    let own = &state.moves[monster.seat];
    let age = state.now - own.since;
    let share = age.seconds() / rules.time.0;
    let mut signs = Signs { list, rules, color: ghost_color(monster.seat) };
    match (&own.stage, own.target) {
        (None, Some(target)) => signs.offer(target, point, monster.facing),
        (Some(MoveStage::Carrying(wielded)), _) => signs.landing(wielded),
        (Some(MoveStage::Swinging(wielded)), _) => {
            signs.landing(wielded);
            signs.swish(wielded, point, share);
        }
        (Some(MoveStage::Circling(wake)), _) => signs.wake(wake, point, share),
        (Some(MoveStage::Spinning(cyclone)), _) => signs.funnel(cyclone, age),
        (Some(MoveStage::Knocking { tower, .. }), _) => signs.beat(*tower, monster.facing, share),
        _ => {}
    }
}

struct Signs<'a> {
    list: &'a mut DrawList,
    rules: &'a TitanMove,
    color: Color,
}

impl Signs<'_> {
    fn ring(&mut self, centre: Point, radius: f32, opacity: f32) {
        let at = self.list.view.place(centre);
        let radius = (radius * RADIUS_PIXELS) as i32;
        let ring = Sprite::ring(at, radius, self.list.thick(2) + 1, Paint::Tint(self.color));
        self.list.lay(ring.faded(opacity), 1.0);
    }

    /// A thick line through the air, this many tiles up.
    fn streak(&mut self, ends: [Point; 2], height: f32, color: Color, opacity: f32) {
        let [from, to] = ends.map(|end| self.list.view.place_above(end, height));
        for (across, down) in [(0, 0), (1, 1), (-1, 1), (0, 2), (0, 1), (1, 0), (0, 3), (2, 1)] {
            let line = Sprite::line(from.offset(across, down), to.offset(across, down), color);
            self.list.air.push(line.faded(opacity));
        }
    }

    /// An arrowhead that points along `way`.
    fn chevron(&mut self, tip: Point, way: Vec2, opacity: f32) {
        for side in [way.perp(), -way.perp()] {
            self.streak([tip + (side - way) * 0.55, tip], 0.0, self.color, opacity);
        }
    }

    /// It shows that a press would begin the move, and on what.
    fn offer(&mut self, target: Building, point: Point, facing: Vec2) {
        let pulse = 0.75 + 0.25 * (self.list.time * 7.0).sin();
        match self.rules.does {
            MoveKind::Hurl | MoveKind::Knock => {
                let centre = target.lot.centre();
                self.ring(centre, 0.3 + 0.7 * target.lot.side as f32, pulse);
                let middle = self.list.view.place_above(centre, 1.5);
                self.list.air.push(glow(middle, Pool::Huge, self.color, 0.4 * pulse));
            }
            MoveKind::Bulldoze => {
                for ahead in [0.0, 0.7] {
                    self.chevron(
                        point + facing * (MoveStage::BLADE_AHEAD + 1.2 + ahead),
                        facing,
                        pulse,
                    );
                }
            }
            MoveKind::Cyclone => {
                for gust in [0.0, 2.1, 4.2] {
                    let bearing = Vec2::from_angle(self.list.time * 4.0 + gust);
                    self.gust(point, bearing * 2.3, 0.0, self.color, 0.8);
                }
            }
        }
    }

    /// An arc round `centre` that ends at `arm` from there, and fades towards its tail.
    fn gust(&mut self, centre: Point, arm: Vec2, height: f32, color: Color, opacity: f32) {
        let behind = |step: u8| centre + arm.rotate(Vec2::from_angle(-0.22 * f32::from(step)));
        for step in 0..6 {
            let faded = opacity * (1.0 - f32::from(step) / 6.0);
            self.streak([behind(step), behind(step + 1)], height, color, faded);
        }
    }

    fn landing(&mut self, wielded: &Wielded) {
        let radius = self.rules.radius_for(wielded.tower.lot.side);
        self.ring(wielded.landing, radius, 1.0);
        self.ring(wielded.landing, radius / 3.0, 1.0);
    }

    fn swish(&mut self, wielded: &Wielded, point: Point, share: f32) {
        let behind = wielded.bearing.rotate(Vec2::from_angle(-0.3));
        for out in [1.0, 0.8] {
            let arm = behind * MoveStage::sweep(wielded.tower) * out;
            self.gust(point, arm, 2.7, Color::WHITE, (2.0 * share).min(0.7) * out);
        }
    }

    /// It thins as its time runs out. A ring marks where it began.
    fn wake(&mut self, wake: &[Point], point: Point, share: f32) {
        let opacity = (3.0 * (1.0 - share)).min(0.9);
        let beat = self.list.beat(20.0) as usize;
        let ends = wake.iter().copied().skip(1).chain([point]);
        for (index, (&from, to)) in wake.iter().zip(ends).enumerate() {
            let color = if index % 6 == beat % 6 { Color::WHITE } else { self.color };
            self.streak([from, to], 0.0, color, opacity);
        }
        self.ring(wake[0], 0.7, opacity);
    }

    fn funnel(&mut self, cyclone: &Cyclone, age: Ticks) {
        let Cyclone { centre, radius, .. } = *cyclone;
        let dying = (cyclone.buildings.len() as f32 / 3.0).clamp(0.3, 1.0);
        let grown = (age.seconds() * 2.0).min(1.0);
        let frame = sheet("monument/whirlwind").frame(self.list.beat(16.0), 0);
        let size = FUNNEL * 29.0 / frame.bounds.height() as f32 * grown;
        let core = self.list.sprite(frame, centre).warped([0.6 * radius * size * dying, size], 0.0);
        self.list.stand(centre, [core.painted(Paint::Wash(Color::WHITE, 90)).faded(dying)]);
        for band in 0..BANDS {
            let level = f32::from(band) / f32::from(BANDS);
            let bearing = Vec2::from_angle(self.list.time * (9.0 - 4.0 * level) + 29.0 * level);
            let arm = bearing * radius * (0.7 + level);
            self.gust(centre, arm, FUNNEL * level * grown, Color::WHITE, 0.8 * dying);
        }
    }

    /// One ring closes on another, and meets it on the beat. Arrows show where the storey will go.
    fn beat(&mut self, tower: Building, facing: Vec2, share: f32) {
        let centre = tower.lot.centre();
        let radius = 0.3 + 0.7 * tower.lot.side as f32;
        self.ring(centre, radius, 1.0);
        if share < 1.0 {
            self.ring(centre, radius + 2.5 * (1.0 - share), 0.3 + 0.7 * share);
        }
        for ahead in [1.2, 2.2, 3.2] {
            self.chevron(centre + facing * (radius + ahead), facing, 0.9);
        }
    }
}

impl Effects<'_> {
    /// The dust that a move raises as it goes on.
    pub(super) fn stir(&mut self, stage: &MoveStage, monster: &Monster) {
        match stage {
            MoveStage::Tearing(tower) => {
                self.dust(tower.lot.centre(), 3, 2, DUST);
                self.knock(monster.at, 0.55);
            }
            MoveStage::Bulldozing(pile) => {
                for place in 0..pile.len().min(3) {
                    self.dust(monster.at + MoveStage::in_pile(place, monster.facing), 1, 2, DUST);
                }
                self.knock(monster.at, 0.5);
            }
            MoveStage::Spinning(cyclone) => {
                let edge = cyclone.centre + self.dice.direction() * cyclone.radius * 0.6;
                self.dust(edge, 2, 2, DUST);
                self.knock(cyclone.centre, 0.5);
            }
            _ => {}
        }
    }
}
